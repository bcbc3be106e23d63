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
    """A part that is left out has no width. If none grows, the parts stand in the middle."""
    return [Box(box.x + start, box.y, size, box.height) for start, size in _share(box.width, spans, gap)]


def column(box: Box, *spans: Span | float, gap: float = 0) -> list[Box]:
    return [Box(box.x, box.y + start, box.width, size) for start, size in _share(box.height, spans, gap)]


def _share(room: float, wishes: tuple[Span | float, ...], gap: float) -> list[tuple[float, float]]:
    """Each part's start and length."""
    spans = [wish if isinstance(wish, Span) else Span(wish) for wish in wishes]
    shown = {index: span for index, span in enumerate(spans) if span.least or span.ideal or span.grow}

    def left_over(sizes: dict[int, float]) -> float:
        return room - sum(sizes.values()) - gap * (len(sizes) - 1)

    sizes = {index: span.least for index, span in shown.items()}
    for index in sorted(shown, key=lambda index: -shown[index].spare):
        if shown[index].spare and left_over(sizes) < 0:
            del sizes[index]

    def hand_out(amount: float, claims: dict[int, float]) -> None:
        total = sum(claims.values())
        for index, claim in claims.items():
            sizes[index] += amount * claim / total if total else 0

    growing = {index: size for index, size in sizes.items() if shown[index].grow and size}
    hand_out(min(0.0, left_over(sizes)), growing or dict(sizes))
    wants = {index: max(0.0, shown[index].ideal - size) for index, size in sizes.items()}
    hand_out(min(left_over(sizes), sum(wants.values())), wants)
    hand_out(left_over(sizes), {index: shown[index].grow for index in sizes})

    places, start = [], left_over(sizes) / 2
    for index in range(len(spans)):
        places.append((start, max(0.0, sizes.get(index, 0.0))))
        start += sizes[index] + gap if index in sizes else 0
    return places
