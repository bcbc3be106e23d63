"""Rectangles for layout."""

from typing import NamedTuple


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> "Box":
        return cls(x - width / 2, y - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def cx(self) -> float:
        return self.x + self.width / 2

    @property
    def cy(self) -> float:
        return self.y + self.height / 2

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x <= self.x + self.width and self.y <= y <= self.y + self.height

    def overlaps(self, other: "Box") -> bool:
        across = min(self.right, other.right) - max(self.x, other.x)
        down = min(self.bottom, other.bottom) - max(self.y, other.y)
        return across > 0 and down > 0

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def moved(self, across: float, down: float) -> "Box":
        return Box(self.x + across, self.y + down, self.width, self.height)

    def narrowed(self, widest: float) -> "Box":
        """The box made no wider than `widest`, about the same centre."""
        return Box.around(self.cx, self.cy, min(widest, self.width), self.height)

    def cut_top(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        """Returns the strip cut off, and then what remains. The other `cut_` methods do likewise."""
        rest = Box(self.x, self.y + height + gap, self.width, self.height - height - gap)
        return Box(self.x, self.y, self.width, height), rest

    def cut_bottom(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        rest = Box(self.x, self.y, self.width, self.height - height - gap)
        return Box(self.x, self.bottom - height, self.width, height), rest

    def cut_left(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        rest = Box(self.x + width + gap, self.y, self.width - width - gap, self.height)
        return Box(self.x, self.y, width, self.height), rest

    def cut_right(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        rest = Box(self.x, self.y, self.width - width - gap, self.height)
        return Box(self.right - width, self.y, width, self.height), rest

    def grid(self, columns: int, rows: int = 1, gap: float = 0) -> list["Box"]:
        """Equal cells in reading order."""
        width = (self.width - gap * (columns - 1)) / columns
        height = (self.height - gap * (rows - 1)) / rows
        return [
            Box(self.x + column * (width + gap), self.y + row * (height + gap), width, height)
            for row in range(rows)
            for column in range(columns)
        ]


NOWHERE = Box(0, 0, 0, 0)
