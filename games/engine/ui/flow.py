"""Rows and columns that share out a box by what their parts need."""

from typing import NamedTuple

from games.engine.ui.box import Box


class Span(NamedTuple):
    """One part's length. A plain number is a part that always has just that."""

    least: float
    ideal: float = 0.0  # what it would like, if that is more
    grow: float = 0.0  # its share of any room left over. Parts that grow also bear any shortage.
    spare: int = 0  # above 0, it is left out when room is short, the highest first


FILL = Span(0, grow=1)


def row(box: Box, *spans: Span | float, gap: float = 0) -> list[Box]:
    """A box for each part, left to right. One left out has no width. If none grows, all are centred."""
    return [Box(box.x + start, box.y, size, box.height) for start, size in _share(box.width, spans, gap)]


def column(box: Box, *spans: Span | float, gap: float = 0) -> list[Box]:
    """A box for each part, top to bottom, shared out as in `row`."""
    return [Box(box.x, box.y + start, box.width, size) for start, size in _share(box.height, spans, gap)]


def _share(room: float, wishes: tuple[Span | float, ...], gap: float) -> list[tuple[float, float]]:
    """Each part's start and length."""
    spans = [wish if isinstance(wish, Span) else Span(wish) for wish in wishes]
    # The parts that are shown, by index. Each starts at its least.
    sizes = {index: span.least for index, span in enumerate(spans) if span.least or span.ideal or span.grow}

    def left_over() -> float:
        return room - sum(sizes.values()) - gap * (len(sizes) - 1)

    for index in sorted(sizes, key=lambda index: -spans[index].spare):
        if spans[index].spare and left_over() < 0:
            del sizes[index]

    growing = {index: size for index, size in sizes.items() if spans[index].grow and size}
    shortage = min(0.0, left_over())
    _hand_out(sizes, shortage, growing or dict(sizes))
    wants = {index: max(0.0, spans[index].ideal - size) for index, size in sizes.items()}
    _hand_out(sizes, min(left_over(), sum(wants.values())), wants)
    _hand_out(sizes, left_over(), {index: spans[index].grow for index in sizes})

    places = []
    start = left_over() / 2
    for index in range(len(spans)):
        places.append((start, max(0.0, sizes.get(index, 0.0))))
        if index in sizes:
            start += sizes[index] + gap
    return places


def _hand_out(sizes: dict[int, float], amount: float, claims: dict[int, float]) -> None:
    """Adds the amount to the sizes, in proportion to their claims."""
    total = sum(claims.values())
    if total:
        for index, claim in claims.items():
            sizes[index] += amount * claim / total
