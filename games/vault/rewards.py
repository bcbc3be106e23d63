"""Emoji Vault's part in the arcade: the day's orders, and eight trophies."""

from collections.abc import Callable, Sequence
from datetime import date

from games.engine.save.days import MOST_STARS, by_date, stars_on
from games.engine.text import N_, _, ngettext
from games.shell.manifest import Briefing, Task, Trophy
from games.vault.rules.catalog import COMMON, ITEMS, SECRET, SECTIONS, SHOP_OWNER, Item, Rarity
from games.vault.rules.progress import Progress, VaultFeat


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
        return Briefing(words, under_way=stars > 0)
    return Briefing(_("A star for each order that you deliver today."), under_way=stars > 0)


def _items_found(items: Sequence[Item]) -> Callable[[Progress], int]:
    """A trophy's count of how many of these items were ever held."""
    return lambda progress: len(progress.ever_held & {item.id for item in items})


def _finds_of(rarity: Rarity) -> Callable[[Progress], int]:
    """A trophy's count of the finds of a rarity. An older save may know of a pull, but not of which item."""
    return lambda progress: progress.pulls.get(rarity.id) or _items_found(SECTIONS[rarity])(progress)


def _feat_done(feat: VaultFeat) -> Callable[[Progress], int]:
    """A trophy's count that is 1 once the feat is done."""
    return lambda progress: 1 if feat in progress.feats_done else 0


TASK = Task[Progress](
    title=N_("Orders"),
    icon="gift",
    stars=lambda progress: by_date(progress.stars),
    briefing=_briefing,
    query=lambda day: "page=orders",
)

TROPHIES: tuple[Trophy[Progress], ...] = (
    Trophy(N_("Top Secret"), N_("Find a Secret emoji."), _finds_of(SECRET), presenter="glimp"),
    Trophy(
        N_("Common Ground"),
        N_("Find each of the {goal} Commons."),
        _items_found(SECTIONS[COMMON]),
        goal=len(SECTIONS[COMMON]),
        presenter="mossnout",
    ),
    Trophy(
        N_("Gift Wrapped"),
        N_("Buy a skin for the box."),
        lambda progress: len(progress.skins),
        presenter="woolump",
    ),
    Trophy(
        N_("Rush Hour"),
        N_("Have all three orders ready at once."),
        _feat_done(VaultFeat.RUSH),
        presenter="chirrup",
    ),
    Trophy(
        N_("Three of a Kind"),
        N_("Open a pack of one emoji, three times over."),
        _feat_done(VaultFeat.TRIPLE),
        presenter="wrigglet",
    ),
    Trophy(
        N_("Meet the Boss"),
        N_("Find the Shop Owner, or invite him."),
        _finds_of(SHOP_OWNER),
        presenter="foxtail",
    ),
    Trophy(
        N_("Full House"),
        N_("Find each of the {goal} emojis."),
        _items_found(ITEMS),
        goal=len(ITEMS),
        presenter="drakeling",
    ),
    Trophy(
        N_("Shine On"),
        N_("Turn an emoji into a foil."),
        lambda progress: len(progress.foils),
        presenter="prismarch",
    ),
)
