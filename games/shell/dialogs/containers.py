"""Blocks that arrange other blocks, and take their height from them."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass

from games.engine.ui.box import Box
from games.engine.ui.flow import FILL, Span, row
from games.engine.ui.frame import Ui
from games.engine.ui.theme import Plate
from games.shell.dialogs.block import Block, Placed


@dataclass(frozen=True)
class _Group(Block):
    blocks: Sequence[Block]

    def __post_init__(self) -> None:
        object.__setattr__(self, "blocks", tuple(self.blocks))


@dataclass(frozen=True)
class _Wrapper(Block):
    block: Block

    def measure(self, width: float) -> float:
        return self.block.measure(width)

    def children(self, box: Box) -> Iterable[Placed]:
        return [(self.block, box)]


@dataclass(frozen=True)
class Column(_Group):
    """Blocks one below another. Spare height goes to each `Stretch`; with none, they stand in the middle."""

    gap: float = 0

    def measure(self, width: float) -> float:
        gaps = self.gap * max(0, len(self.blocks) - 1)
        return sum(block.measure(width) for block in self.blocks) + gaps

    def children(self, box: Box) -> Iterator[Placed]:
        spare = box.height - self.measure(box.width)
        stretching = sum(isinstance(block, Stretch) for block in self.blocks)
        top = box.y if stretching else box.y + spare / 2
        for block in self.blocks:
            height = block.measure(box.width)
            if isinstance(block, Stretch):
                height += spare / stretching
            yield block, Box(box.x, top, box.width, height)
            top = top + height + self.gap


@dataclass(frozen=True)
class Stretch(_Wrapper):
    """Marks the block of a `Column` that takes any spare height."""


@dataclass(frozen=True)
class Row(_Group):
    """Blocks side by side, all as high as the highest. They share the width that each `Cell` leaves."""

    gap: float = 0

    def measure(self, width: float) -> float:
        placed = self.children(Box(0, 0, width, 0))
        return max((block.measure(place.width) for block, place in placed), default=0)

    def children(self, box: Box) -> Iterable[Placed]:
        widths = [block.width if isinstance(block, Cell) else FILL for block in self.blocks]
        return zip(self.blocks, row(box, *widths, gap=self.gap), strict=True)


@dataclass(frozen=True)
class Cell(_Wrapper):
    """Gives a block of a `Row` a width of its own."""

    width: Span | float


@dataclass(frozen=True)
class Grid(_Group):
    """Blocks in equal cells, in reading order. Every cell is as high as the highest block."""

    _: KW_ONLY
    columns: int = 1  # with `narrowest`, the fewest
    narrowest: float | None = None  # if given, the grid has as many columns of this width as fit
    gap: float = 0
    whole_widths: bool = False  # rounds the cells' width down, for tiles that are baked as one picture

    def measure(self, width: float) -> float:
        if not self.blocks:
            return 0
        columns, rows = self.shape(width)
        cell_width = self._cell_width(width, columns)
        highest = max(block.measure(cell_width) for block in self.blocks)
        return rows * (highest + self.gap) - self.gap

    def children(self, box: Box) -> Iterable[Placed]:
        return zip(self.blocks, self.cells(box), strict=False)

    def shape(self, width: float) -> tuple[int, int]:
        """The numbers of columns and of rows at this width."""
        columns = self.columns
        if self.narrowest:
            columns = max(columns, int((width + self.gap) // (self.narrowest + self.gap)))
        return columns, max(1, math.ceil(len(self.blocks) / columns))

    def cells(self, box: Box) -> list[Box]:
        """Every cell's box, with any empty ones at the end of the last row."""
        columns, rows = self.shape(box.width)
        cells = box.grid(columns, rows, self.gap)
        if not self.whole_widths:
            return cells
        width = self._cell_width(box.width, columns)
        step = (box.width - width) / max(1, columns - 1)
        return [
            Box(box.x + index % columns * step, cell.y, width, cell.height)
            for index, cell in enumerate(cells)
        ]

    def _cell_width(self, width: float, columns: int) -> float:
        exact = (width - self.gap * (columns - 1)) / columns
        return math.floor(exact) if self.whole_widths else exact


@dataclass(frozen=True)
class Overlay(_Group):
    """Blocks drawn over one another in the same box, the first at the back."""

    def measure(self, width: float) -> float:
        return max((block.measure(width) for block in self.blocks), default=0)

    def children(self, box: Box) -> Iterable[Placed]:
        return [(block, box) for block in self.blocks]


@dataclass(frozen=True)
class Padded(_Wrapper):
    """A block with room to its left and right (`across`), and above and below it (`down`)."""

    _: KW_ONLY
    across: float = 0
    down: float = 0

    def measure(self, width: float) -> float:
        return self.block.measure(width - 2 * self.across) + 2 * self.down

    def children(self, box: Box) -> Iterable[Placed]:
        return [(self.block, box.inset(self.across, self.down))]


@dataclass(frozen=True)
class Plated(Padded):
    """A padded block on a plate."""

    plate: Plate
    spoken: str = ""  # what a screen reader says of the whole card

    def draw(self, ui: Ui, box: Box) -> None:
        if self.spoken:
            ui.describe(self.spoken, box)
        ui.plate(self.plate, box)


@dataclass(frozen=True)
class StartInView(_Wrapper):
    """Marks the block to which the list is scrolled when the dialog opens."""

    def draw(self, ui: Ui, box: Box) -> None:
        ui.open_at(box)
