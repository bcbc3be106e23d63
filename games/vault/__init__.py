"""Emoji Vault: unbox, collect and sell emoji."""

from collections.abc import Iterator

from games.engine.actions import Binding, Hands
from games.engine.text import N_, _
from games.engine.ui.theme import PINK_BUTTON
from games.shell.manifest import Card, Game, Lesson, Option, Summary
from games.vault.rewards import TASK, TROPHIES
from games.vault.rules.catalog import ITEMS, PACK_PRICE, PACK_SIZE, RARITIES
from games.vault.rules.progress import Progress
from games.vault.rules.skins import SKINS

QUICK_REVEAL = Option("quick_reveal", N_("Quick reveal"), N_("Packs open in under half a second."))


def _summary(progress: Progress) -> Summary:
    found, total = progress.found(), len(ITEMS)
    others = {
        _("Coins"): progress.coins,
        _("Packs opened"): progress.opened,
        _("Skins"): len(progress.skins),
        _("Stash value"): progress.stash_value,
        _("Stamps"): progress.stamps,
        _("Foils"): len(progress.foils),
    }
    return Summary(_("Collection"), f"{found} / {total}", progress.opened > 0, others, found / total)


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
    ]


def _prepare(progress: Progress) -> Iterator[None]:
    from games.vault.view.art import models

    return models.prepare(SKINS[progress.skin])


N_("Vault")  # as a notice about its save names it

GAME = Game(
    __name__,
    N_("Emoji Vault"),
    N_("Unbox all 25 emojis."),
    Progress,
    _summary,
    _lessons,
    bindings=(
        Binding("unbox", "space enter u", N_("Unbox a pack")),
        Binding("unbox_many:5", "5", N_("Open 5 packs")),
        Binding("unbox_many:10", "0", N_("Open 10 packs")),
        Binding("page:collection", "c", N_("Open the Collection"), pad="y"),
        Binding("page:shop", "3", N_("Open the Shop")),
        Binding("page:orders", "o", N_("Open the Orders"), pad="x"),
        Binding("bonus", "4", N_("Take a coin")),
        Binding("top_up", "h", N_("Take a pack on the house")),
    ),
    options=(QUICK_REVEAL,),
    card=Card(("#2c1266", "#7226b8"), "#ecd2ff", PINK_BUTTON, icon=None),
    sounds=(
        *("unbox", *(rarity.id for rarity in RARITIES), "kick", "fanfare"),
        *("sell", "coin", "deny", "lock", "whoosh"),
    ),
    music="dream",
    assets=("emoji",),
    prepare=_prepare,
    task=TASK,
    trophies=TROPHIES,
    translated=True,
)
