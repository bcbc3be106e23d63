"""The window's nine places, numbered from 0 in reading order, and how they lie to one another."""

SIDE = 3
PLACES = range(SIDE * SIDE)
CORNERS = (0, 2, 6, 8)
ROWS = ((0, 1, 2), (3, 4, 5), (6, 7, 8))
COLUMNS = ((0, 3, 6), (1, 4, 7), (2, 5, 8))

# Each of these is indexed by a place.
ROW_OF = tuple(ROWS[place // SIDE] for place in PLACES)
COLUMN_OF = tuple(COLUMNS[place % SIDE] for place in PLACES)
BESIDE = ((1, 3), (0, 2, 4), (1, 5), (0, 4, 6), (1, 3, 5, 7), (2, 4, 8), (3, 7), (4, 6, 8), (5, 7))
REST_OF_ROW = tuple(tuple(other for other in ROW_OF[place] if other != place) for place in PLACES)
REST_OF_COLUMN = tuple(tuple(other for other in COLUMN_OF[place] if other != place) for place in PLACES)
BELOW = ((3,), (4,), (5,), (6,), (7,), (8,), (), (), ())
OPPOSITE = ((8,), (7,), (6,), (5,), (), (3,), (2,), (1,), (0,))  # through the centre, which has none

# The id of the emoji in each place, or EMPTY.
Window = tuple[str, ...]
EMPTY = ""
EMPTY_WINDOW: Window = (EMPTY,) * len(PLACES)


def with_emoji(window: Window, place: int, emoji: str) -> Window:
    """A copy of the window with that emoji in that place."""
    return (*window[:place], emoji, *window[place + 1 :])


def free_places(window: Window) -> list[int]:
    return [place for place in PLACES if window[place] == EMPTY]
