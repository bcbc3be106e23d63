"""`Block`, the base of every part of a dialog's body, and `LaidOut`, a body whose blocks have their boxes."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from itertools import groupby

from games.engine.ui.box import Box
from games.engine.ui.frame import Ui
from games.engine.ui.view import view


class Block(ABC):
    """A value that measures and draws itself. Equal blocks draw the same: each kind is a frozen dataclass."""

    @abstractmethod
    def measure(self, width: float) -> float:
        """The height that the block needs at this width."""

    def draw(self, ui: Ui, box: Box) -> None:
        """Draws the block itself, beneath its children. A row or a grid may make `box` higher than asked."""
        return

    def children(self, box: Box) -> Iterable["Placed"]:
        """The blocks inside this one, each with its share of `box`."""
        return ()

    @property
    def animated(self) -> bool:
        """Whether `draw` reads more than the block's own values, and so must be called in every frame."""
        return False


Placed = tuple[Block, Box]


class LaidOut:
    """A body's blocks in drawing order. Those that are not animated are drawn as views, many at a time."""

    def __init__(self, body: Block, box: Box, sunk: float = 0) -> None:
        """Gives each block of `body` its place in `box`.

        `sunk` moves every block down from its place in `box`, while the dialog is rising.
        """
        placed = [(block, place.moved(0, sunk)) for block, place in _walk(body, box)]
        runs = groupby(placed, key=lambda each: each[0].animated)
        self._runs = [(animated, tuple(run)) for animated, run in runs]

    def draw(self, ui: Ui) -> None:
        for animated, run in self._runs:
            if animated:
                _draw_blocks(ui, run)
            else:
                _draw_still_blocks(ui, run)


def _walk(block: Block, box: Box) -> Iterator[Placed]:
    """Yields the block, and then all that is inside it."""
    yield block, box
    for child, place in block.children(box):
        yield from _walk(child, place)


def _draw_blocks(ui: Ui, run: tuple[Placed, ...]) -> None:
    for block, box in run:
        block.draw(ui, box)


@view
def _draw_still_blocks(ui: Ui, run: tuple[Placed, ...]) -> None:
    _draw_blocks(ui, run)
