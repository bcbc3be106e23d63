"""Emoji Vault's part in the arcade: the Shop Window, and eight trophies."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from functools import lru_cache
from itertools import zip_longest

from games.engine.save.days import REMEMBERED_MONTHS, by_date
from games.engine.text import N_
from games.shell.manifest import Task, Trophy
from games.vault.rules.catalog import COMMON, ITEMS, SECRET, SECTIONS, SHOP_OWNER, Item, Rarity
from games.vault.rules.progress import Progress, VaultFeat
from games.vault.state import VaultState
from games.vault.window import SHOP_WINDOW


def _stars(state: VaultState) -> Mapping[date, int]:
    """Each date's stars: its window's or, if those are more, what orders earned while they were the task."""
    stars = dict(state.modes.of(SHOP_WINDOW).history.stars)
    for month, marks in state.stars.items():
        stars[month] = _best_marks(marks, stars.get(month, ""))
    return by_date(stars)


@lru_cache(REMEMBERED_MONTHS)
def _best_marks(first: str, second: str) -> str:
    """The higher of each day's marks in one month of two logs. An unplayed day's dash sorts below 0."""
    return "".join(map(max, zip_longest(first, second, fillvalue="-")))


def _items_found(items: Sequence[Item]) -> Callable[[Progress], int]:
    """A trophy's count of how many of these items were ever held."""
    return lambda progress: len(progress.ever_held & {item.id for item in items})


def _finds_of(rarity: Rarity) -> Callable[[Progress], int]:
    """A trophy's count of the finds of a rarity. An older save may know of a pull, but not of which item."""
    return lambda progress: progress.pulls.get(rarity.id) or _items_found(SECTIONS[rarity])(progress)


def _feat_done(feat: VaultFeat) -> Callable[[Progress], int]:
    """A trophy's count that is 1 once the feat is done."""
    return lambda progress: 1 if feat in progress.feats_done else 0


TASK = Task[VaultState](
    title=SHOP_WINDOW.title,
    icon="gift",
    stars=_stars,
    briefing=lambda state, day: SHOP_WINDOW.briefing(state.modes.of(SHOP_WINDOW), day),
    query=SHOP_WINDOW.query_for,
    any_date=True,
)

TROPHIES: tuple[Trophy[VaultState], ...] = (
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
        N_("Buy a look for the box."),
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
