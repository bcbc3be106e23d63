"""The games, in the order that the hub shows them."""

from games.comball.card import CARD as COMBALL
from games.roulette.card import CARD as ROULETTE
from games.vault.card import CARD as VAULT

GAMES = (ROULETTE, VAULT, COMBALL)
