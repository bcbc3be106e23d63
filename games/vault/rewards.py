"""Emoji Vault's part in the arcade: the Shop Window, and eight trophies."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from functools import lru_cache
from itertools import zip_longest

from games.engine.save.days import by_date
from games.engine.text import N_
from games.shell.manifest import Task, Trophy
from games.vault.rules.catalog import COMMON, ITEMS, SECRET, SECTIONS, SHOP_OWNER, Item, Rarity
from games.vault.rules.progress import Progress, VaultFeat
from games.vault.state import VaultState
from games.vault.window import SHOP_WINDOW


def _stars(state: VaultState) -> Mapping[date, int]:
    """Each date's stars: its window's or, if those are more, what orders earned while they were the task."""
    return _best_of(tuple(state.modes.of(SHOP_WINDOW).history.stars.items()), tuple(state.stars.items()))


@lru_cache(2)
def _best_of(first: tuple[tuple[str, str], ...], second: tuple[tuple[str, str], ...]) -> Mapping[date, int]:
    """The higher of each date's stars, given the months of two logs."""
    months = dict(first)
    for month, marks in second:
        # The dash of a day that was not played sorts below 0.
        months[month] = "".join(map(max, zip_longest(marks, months.get(month, ""), fillvalue="-")))
    return by_date(months)


def _items_found(items: Sequence[Item]) -> Callable[[Progress], int]:
    """A trophy's count of how many of these items were ever held."""
    ids = {item.id for item in items}
    return lambda progress: len(progress.ever_held & ids)


def _finds_of(rarity: Rarity) -> Callable[[Progress], int]:
    """A trophy's count of the finds of a rarity. An older save may know of a pull, but not of which item."""
    items_found = _items_found(SECTIONS[rarity])
    return lambda progress: progress.pulls.get(rarity.id) or items_found(progress)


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
