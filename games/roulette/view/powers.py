"""Each power's name, and what it does in one sentence."""

from games.engine.text import _
from games.roulette.rules.powers import POWERS, Partner, Strength, strengths


def name_of_power(monster: str) -> str:
    return _(POWERS[monster].name)


def effect_of(monster: str, strength: Strength | None = None) -> str:
    """A sentence on what this monster does as a partner: at this strength, or else as it is drafted."""
    strength = strength or strengths([Partner(monster)], berries=0)[0]
    return _(POWERS[monster].sentence, n=strength.each, total=strength.total)
