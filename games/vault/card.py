"""Emoji Vault, as the hub sees it."""

from games.save.store import Saves
from games.ui.card import GameCard, Summary
from games.ui.shell import Option, Scene, Shell
from games.ui.theme import PINK_BUTTON
from games.vault.catalog import ITEMS
from games.vault.progress import Progress

NAME = "vault"
QUICK_REVEAL = Option("quick_reveal", "Quick reveal", "Emoji Vault’s packs open in under half a second.")


def _summary(saves: Saves) -> Summary:
    progress = saves.load(NAME, Progress.from_data)
    found = progress.found()
    return Summary("Collection", f"{found} / {len(ITEMS)}", progress.opened > 0, found / len(ITEMS))


def _open(shell: Shell) -> Scene:
    from games.vault.scene import VaultScene

    return VaultScene(shell)


CARD = GameCard(
    NAME,
    "Emoji Vault",
    f"Unbox all {len(ITEMS)} emojis.",
    ("#2c1266", "#7226b8"),
    "#ecd2ff",
    PINK_BUTTON,
    _summary,
    _open,
    (QUICK_REVEAL,),
)
