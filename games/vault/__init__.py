"""Emoji Vault: unbox, collect and sell emoji."""

from collections.abc import Iterator

from games.engine.actions import Hands
from games.engine.text import N_, _
from games.engine.ui.theme import PINK_BUTTON
from games.shell.manifest import Card, Game, Lesson, Summary
from games.vault.controls import PAGE_KEYS, QUICK_REVEAL, UNBOXING_KEYS
from games.vault.packs import PACKS
from games.vault.rewards import TASK, TROPHIES
from games.vault.rules.catalog import ITEMS, PACK_PRICE, PACK_SIZE, RARITIES
from games.vault.rules.progress import Progress
from games.vault.rules.skins import SKINS
from games.vault.state import VaultState
from games.vault.window import SHOP_WINDOW

_CARD_SOUNDS = tuple(rarity.id for rarity in RARITIES)
_RISING_NOTES = tuple(f"merge_{step}" for step in range(5))


def _summary(progress: VaultState) -> Summary:
    found = progress.found()
    total = len(ITEMS)
    window = progress.modes.of(SHOP_WINDOW)
    others = {
        _("Coins"): progress.coins,
        _("Packs opened"): progress.opened,
        _("Looks"): len(progress.skins),
        _("Stash value"): progress.stash_value,
        _("Stamps"): progress.stamps,
        _("Foils"): len(progress.foils),
        _("Best random window"): window.records.best_random,
    }
    return Summary(
        _("Collection"),
        f"{found} / {total}",
        under_way=progress.opened > 0 or any(round.under_way for round in window.rounds),
        others=others,
        progress=found / total,
    )


def _lessons(hands: Hands) -> list[Lesson]:
    unboxing = hands.choose(
        N_("Tap Unbox Pack. It costs {price} coins and holds {size} emojis."),
        N_("Click Unbox Pack. It costs {price} coins and holds {size} emojis."),
        N_("Choose Unbox Pack. It costs {price} coins and holds {size} emojis."),
    )
    finding = _("There are {total} to find. Odds shows how rare each kind is.", total=len(ITEMS))
    earning = _("They take spares, and pay coins and stamps. Stamps buy the rarest emojis, and then foils.")
    return [
        Lesson("gift", _("Unbox a pack"), _(unboxing, price=PACK_PRICE, size=PACK_SIZE)),
        Lesson("grid", _("Fill your Collection"), finding),
        Lesson("bag", _("Sell your spares"), _("The Shop pays coins for them, and far more for rare ones.")),
        Lesson("orders", _("Deliver the Owner’s orders"), earning),
        Lesson("coin", _("Out of coins?"), _("With nothing left to spare, the next pack is on the house.")),
        Lesson("star", _("Dress the Shop Window"), _("The Shop Window, under Modes, pays coins and stamps.")),
    ]


def _prepare(progress: Progress) -> Iterator[None]:
    """Builds the box's meshes a step at a time. The import is here because a manifest may not load numpy."""
    from games.vault.view.art import models

    return models.prepare(SKINS[progress.skin])


N_("Vault")  # as a notice about its save names it

GAME: Game[VaultState] = Game(
    __name__,
    title=N_("Emoji Vault"),
    pitch=N_("Unbox all 25 emojis."),
    state=VaultState,
    summary=_summary,
    lessons=_lessons,
    modes=(PACKS, SHOP_WINDOW),
    bindings=(*UNBOXING_KEYS, *PAGE_KEYS),
    options=(QUICK_REVEAL,),
    card=Card(("#2c1266", "#7226b8"), "#ecd2ff", PINK_BUTTON, icon=None),
    sounds=(
        "unbox",
        *_CARD_SOUNDS,
        "ally",
        "rare",
        "kick",
        "fanfare",
        "sell",
        "coin",
        "deny",
        "lock",
        "whoosh",
        *_RISING_NOTES,
    ),
    music="dream",
    assets=("emoji",),
    prepare=_prepare,
    task=TASK,
    trophies=TROPHIES,
    translated=True,
)
