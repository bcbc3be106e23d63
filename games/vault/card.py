"""Emoji Vault, as the hub sees it."""

from collections.abc import Iterator

from games.engine.actions import Hands
from games.engine.save.store import Saves
from games.engine.ui.theme import PINK_BUTTON
from games.shell.manifest import GameCard, Lesson, Summary, importing
from games.shell.services import Option, Scene, Shell
from games.vault.rules.catalog import ITEMS, PACK_PRICE, PACK_SIZE
from games.vault.rules.progress import Progress
from games.vault.rules.skins import SKINS, Skin

NAME = "vault"
QUICK_REVEAL = Option("quick_reveal", "Quick reveal", "Packs open in under half a second.")


def _summary(saves: Saves) -> Summary:
    progress = saves.load(NAME, Progress.from_data)
    found = progress.found()
    others = {
        "Coins": progress.coins,
        "Packs opened": progress.opened,
        "Skins": len(progress.skins),
        "Stash value": progress.stash_value,
    }
    return Summary("Collection", f"{found} / {len(ITEMS)}", progress.opened > 0, others, found / len(ITEMS))


def _prepare(saves: Saves) -> Iterator[None]:
    # Read now: a later read would hide from the hub what another window has saved since.
    return _prepare_with(SKINS[saves.load(NAME, Progress.from_data).skin])


def _prepare_with(skin: Skin) -> Iterator[None]:
    from games.vault.view.art import models

    yield from models.prepare(skin)
    yield from importing(NAME, "stage", "hud", "shop", "scene")


def _open(shell: Shell) -> Scene:
    from games.vault.scene import VaultScene

    return VaultScene(shell)


def _lessons(hands: Hands) -> list[Lesson]:
    lessons = [
        Lesson(
            "gift",
            "Unbox a pack",
            f"{hands.verb} Unbox Pack. It costs {PACK_PRICE} coins and holds {PACK_SIZE} emojis.",
        ),
        Lesson(
            "grid",
            "Fill your Collection",
            f"There are {len(ITEMS)} to find. Odds shows how rare each kind is.",
        ),
        Lesson("bag", "Sell your spares", "The Shop pays coins for them, and far more for rare ones."),
        Lesson("coin", "Out of coins?", "+1 coin is free, as often as you like."),
    ]
    keys = "Space, Enter or U unboxes. C opens the Collection and 3 the Shop. 4 gives a coin."
    return [*lessons, Lesson("play", "Shortcuts", keys)] if hands.wants_shortcuts else lessons


CARD = GameCard(
    NAME,
    "Emoji Vault",
    f"Unbox all {len(ITEMS)} emojis.",
    ("#2c1266", "#7226b8"),
    "#ecd2ff",
    PINK_BUTTON,
    _summary,
    _open,
    _lessons,
    (QUICK_REVEAL,),
    prepare=_prepare,
)
