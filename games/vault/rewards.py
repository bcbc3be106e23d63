"""Emoji Vault's part in the arcade: the day's orders, and eight trophies."""

from collections.abc import Callable, Sequence
from datetime import date

from games.engine.save.days import MOST_STARS, by_date, stars_on
from games.engine.text import N_, _, ngettext
from games.shell.manifest import Briefing, Task, Trophy
from games.vault.rules.catalog import COMMON, ITEMS, SECRET, SECTIONS, SHOP_OWNER, Item, Rarity
from games.vault.rules.progress import Feat, Progress


def _briefing(progress: Progress, day: date) -> Briefing:
    stars = stars_on(progress.stars, day) or 0
    if stars == MOST_STARS:
        return Briefing(_("All three are delivered. The Owner thanks you."))
    if ready := progress.orders_ready:
        words = ngettext(
            "A star for each delivery. {count} order is ready.",
            "A star for each delivery. {count} orders are ready.",
            ready,
        )
        return Briefing(words, stars > 0)
    return Briefing(_("A star for each order that you deliver today."), stars > 0)


def _found(items: Sequence[Item]) -> Callable[[Progress], int]:
    return lambda progress: len(progress.ever_held & {item.id for item in items})


def _met(rarity: Rarity) -> Callable[[Progress], int]:
    """An older save may know of a pull, but not of which item."""
    return lambda progress: progress.pulls.get(rarity.id) or _found(SECTIONS[rarity])(progress)


def _done(feat: Feat) -> Callable[[Progress], int]:
    return lambda progress: feat in progress.feats_shown


TASK = Task[Progress](
    N_("Orders"), "gift", lambda progress: by_date(progress.stars), _briefing, lambda day: "page=orders"
)

TROPHIES: tuple[Trophy[Progress], ...] = (
    Trophy(N_("Top Secret"), N_("Find a Secret emoji."), _met(SECRET), presenter="glimp"),
    Trophy(
        N_("Common Ground"),
        N_("Find each of the {goal} Commons."),
        _found(SECTIONS[COMMON]),
        len(SECTIONS[COMMON]),
        "mossnout",
    ),
    Trophy(
        N_("Gift Wrapped"), N_("Buy a skin for the box."), lambda progress: len(progress.skins), 1, "woolump"
    ),
    Trophy(N_("Rush Hour"), N_("Have all three orders ready at once."), _done(Feat.RUSH), 1, "chirrup"),
    Trophy(
        N_("Three of a Kind"),
        N_("Open a pack of one emoji, three times over."),
        _done(Feat.TRIPLE),
        1,
        "wrigglet",
    ),
    Trophy(N_("Meet the Boss"), N_("Find the Shop Owner, or invite him."), _met(SHOP_OWNER), 1, "foxtail"),
    Trophy(N_("Full House"), N_("Find each of the {goal} emojis."), _found(ITEMS), len(ITEMS), "drakeling"),
    Trophy(
        N_("Shine On"), N_("Turn an emoji into a foil."), lambda progress: len(progress.foils), 1, "prismarch"
    ),
)
