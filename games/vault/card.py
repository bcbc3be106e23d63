"""Emoji Vault, as the hub sees it."""

from games.save.store import Saves
from games.ui.card import GameCard, Summary
from games.ui.shell import Scene, Shell
from games.ui.theme import PINK_BUTTON

NAME = "vault"


def _summary(saves: Saves) -> Summary:
    return Summary("Collection", "0 / 25", False, 0)


def _open(shell: Shell) -> Scene:
    from games.vault.scene import VaultScene

    return VaultScene(shell)


CARD = GameCard(
    NAME,
    "Emoji Vault",
    "Unbox all 25 emojis.",
    ("#2c1266", "#7226b8"),
    "#ecd2ff",
    PINK_BUTTON,
    _summary,
    _open,
)
