"""Each emoji's rule, in words and as a function, and the scores that the rules give a window."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from games.engine.text import N_
from games.vault.window.rules.kinds import ALL_KINDS, BEAST, FACE, NO_KIND, SPACE, TOY, Kind
from games.vault.window.rules.places import (
    BELOW,
    BESIDE,
    COLUMN_OF,
    COLUMNS,
    CORNERS,
    EMPTY,
    OPPOSITE,
    PLACES,
    REST_OF_COLUMN,
    REST_OF_ROW,
    ROW_OF,
    ROWS,
    Window,
)

# The set of kinds that each place counts as.
Kinds = Sequence[int]
Points = Callable[[Kinds, int], int]

_GOBLIN = "coin_goblin"
_GOLFER = "hidden_golfer"


class Rule(NamedTuple):
    kind: Kind
    words: str  # marked with `N_`
    points: Points  # what it scores in a place, before any other emoji multiplies that
    multiplies: tuple[tuple[int, ...], ...] = ()  # for each place, the places whose scores it multiplies
    factor: int = 1


def _count(kinds: Kinds, places: Iterable[int], wanted: int) -> int:
    """How many of the places hold any of the wanted kinds."""
    count = 0
    for place in places:
        if kinds[place] & wanted:
            count += 1
    return count


def _variety(kinds: Kinds, places: Iterable[int]) -> int:
    """How many different kinds the places hold."""
    held = NO_KIND.bit
    for place in places:
        held |= kinds[place]
    return held.bit_count()


def _always(points: int) -> Points:
    return lambda kinds, place: points


def _for_each_beside(wanted: int, each: int, *, plus: int) -> Points:
    return lambda kinds, place: plus + each * _count(kinds, BESIDE[place], wanted)


def _shade_star(kinds: Kinds, place: int) -> int:
    return 5 if place in CORNERS else 1


def _party_pop(kinds: Kinds, place: int) -> int:
    return 1 + 2 * _variety(kinds, BESIDE[place])


def _wink_link(kinds: Kinds, place: int) -> int:
    return 8 if _count(kinds, OPPOSITE[place], FACE.bit) else 1


def _unicorn_dash(kinds: Kinds, place: int) -> int:
    return 9 if _count(kinds, PLACES, BEAST.bit) == 1 else 1


def _ghost_ping(kinds: Kinds, place: int) -> int:
    return 0 if _count(kinds, BESIDE[place], FACE.bit) else 6


def _rocket_zip(kinds: Kinds, place: int) -> int:
    return (1, 4, 12)[_count(kinds, REST_OF_COLUMN[place], SPACE.bit)]


def _alien_blink(kinds: Kinds, place: int) -> int:
    return 2 * _count(kinds, PLACES, BEAST.bit)


def _robot_buddy(kinds: Kinds, place: int) -> int:
    return 9 if _variety(kinds, ROW_OF[place]) >= 3 else 1


def _rainbow_arc(kinds: Kinds, place: int) -> int:
    return 12 if _variety(kinds, (place, *BESIDE[place])) == 4 else 2


def _goal_ball(kinds: Kinds, place: int) -> int:
    return 14 if _count(kinds, ROW_OF[place], TOY.bit) == 3 else 2


def _juggle_riot(kinds: Kinds, place: int) -> int:
    lines = [line for line in (*ROWS, *COLUMNS) if kinds[line[0]] & kinds[line[1]] & kinds[line[2]]]
    return 1 + 6 * len(lines)


def _orbit_hero(kinds: Kinds, place: int) -> int:
    return 3 * _variety(kinds, CORNERS)


def _purple_poop(kinds: Kinds, place: int) -> int:
    return 5 * _count(kinds, (*ROW_OF[place], *COLUMN_OF[place]), FACE.bit)


RULES = {
    "sunny_grin": Rule(FACE, N_("1, plus 3 for each Face beside it."), _for_each_beside(FACE.bit, 3, plus=1)),
    "shade_star": Rule(FACE, N_("5 in a corner, else 1."), _shade_star),
    "party_pop": Rule(FACE, N_("1, plus 2 for each different kind beside it."), _party_pop),
    "wink_link": Rule(FACE, N_("8 with a Face opposite, across the centre. Else 1."), _wink_link),
    "cool_cat": Rule(BEAST, N_("1, plus 3 for each Toy beside it."), _for_each_beside(TOY.bit, 3, plus=1)),
    "octo_ink": Rule(
        BEAST, N_("1, plus 3 for each Beast beside it."), _for_each_beside(BEAST.bit, 3, plus=1)
    ),
    "unicorn_dash": Rule(BEAST, N_("9 as the only Beast in the window, else 1."), _unicorn_dash),
    "ghost_ping": Rule(BEAST, N_("6 with no Face beside it, else 0."), _ghost_ping),
    "rocket_zip": Rule(SPACE, N_("1, 4 or 12 for one, two or three Space in its column."), _rocket_zip),
    "alien_blink": Rule(SPACE, N_("2 for each Beast in the window."), _alien_blink),
    "robot_buddy": Rule(SPACE, N_("9 if its row has three kinds, else 1."), _robot_buddy),
    "rainbow_arc": Rule(SPACE, N_("12 with a Face, a Beast and a Toy beside it, else 2."), _rainbow_arc),
    "pizza_slice": Rule(
        TOY,
        N_("1, plus 2 for each Face or Beast beside it."),
        _for_each_beside(FACE.bit | BEAST.bit, 2, plus=1),
    ),
    "goal_ball": Rule(TOY, N_("14 in a row of three Toys, else 2."), _goal_ball),
    "crystal_drop": Rule(
        TOY, N_("1, plus 3 for each Space beside it."), _for_each_beside(SPACE.bit, 3, plus=1)
    ),
    "juggle_riot": Rule(TOY, N_("1, plus 6 for each full row or column of one kind."), _juggle_riot),
    "you_got_it": Rule(
        FACE, N_("0, but doubles the emoji below it."), _always(0), multiplies=BELOW, factor=2
    ),
    "dragon_snout": Rule(
        BEAST, N_("16, but those beside it score 0."), _always(16), multiplies=BESIDE, factor=0
    ),
    _GOBLIN: Rule(FACE, N_("As much as the best Beast or Space beside it."), _always(0)),
    "sky_tram": Rule(
        SPACE, N_("0, but doubles the others in its row."), _always(0), multiplies=REST_OF_ROW, factor=2
    ),
    _GOLFER: Rule(TOY, N_("3 for each other emoji that scores 2 or less."), _always(0)),
    "melty_smile": Rule(ALL_KINDS, N_("0, but counts as all four kinds."), _always(0)),
    "fade_away": Rule(NO_KIND, N_("9, but counts as no kind."), _always(9)),
    "orbit_hero": Rule(SPACE, N_("3 for each different kind in the corners."), _orbit_hero),
    "purple_poop": Rule(BEAST, N_("5 for each Face in his row or column."), _purple_poop),
}

_COUNTS_AS = {EMPTY: NO_KIND.bit, **{emoji: rule.kind.bit for emoji, rule in RULES.items()}}
_POINTS = {EMPTY: _always(0), **{emoji: rule.points for emoji, rule in RULES.items()}}
_MULTIPLIERS = {emoji for emoji, rule in RULES.items() if rule.multiplies}
_CHANGE_OR_READ_SCORES = {*_MULTIPLIERS, _GOBLIN, _GOLFER}


def scores(window: Window) -> list[int]:
    """What each place scores. The window holds at most one of each emoji that is rarer than Common."""
    kinds = [_COUNTS_AS[emoji] for emoji in window]
    points = [_POINTS[emoji](kinds, place) for place, emoji in enumerate(window)]
    if _CHANGE_OR_READ_SCORES.isdisjoint(window):
        return points
    factors = _factors(window)
    points = [each * factor for each, factor in zip(points, factors, strict=True)]
    # These two read the others' final scores. The Goblin never reads the Golfer's, so he goes first.
    if _GOBLIN in window:
        place = window.index(_GOBLIN)
        copied = [points[other] for other in BESIDE[place] if kinds[other] & (BEAST.bit | SPACE.bit)]
        points[place] = max(copied, default=0) * factors[place]
    if _GOLFER in window:
        place = window.index(_GOLFER)
        low = [other for other in PLACES if other != place and window[other] and points[other] <= 2]
        points[place] = 3 * len(low) * factors[place]
    return points


def total(window: Window) -> int:
    return sum(scores(window))


def _factors(window: Window) -> list[int]:
    """What the score of each place is multiplied by."""
    factors = [1] * len(PLACES)
    for emoji in _MULTIPLIERS.intersection(window):
        rule = RULES[emoji]
        for place in rule.multiplies[window.index(emoji)]:
            factors[place] *= rule.factor
    return factors
