"""Lowers the picture's quality while frames run late, and raises it again when there is room."""

from typing import NamedTuple


class Level(NamedTuple):
    ratio: float  # the most device pixels drawn for a CSS pixel
    lean: bool  # whether to leave out decoration


LEVELS = (Level(2.0, False), Level(1.5, True), Level(1.0, True))

_WINDOW = 1.5  # seconds of moving picture behind each verdict
_LATE, _VERY_LATE = 1 / 42, 1 / 28
# Late frames with less work than this are the device's own limit, such as a battery saver's 30 a second.
_HEAVY = 0.011
_LIGHT = 0.006
_FIRST_PATIENCE = 4  # light windows in a row before stepping up


class Quality:
    def __init__(self, query: str = "") -> None:
        """`query` is the page's; `quality=full` in it pins the picture for this visit."""
        self._pinned = "quality=full" in query.split("&")
        self._step = 0
        self._frames: list[tuple[float, float]] = []
        self._elapsed = 0.0
        self._light_windows = 0
        self._patience = _FIRST_PATIENCE

    def level(self, setting: str = "auto") -> Level:
        return LEVELS[0 if self._pinned else {"auto": self._step, "full": 0, "light": -1}[setting]]

    def forget(self) -> None:
        """The frames so far say nothing about those to come: the scene or its size changed."""
        self._frames, self._elapsed = [], 0.0

    def observe(self, gap: float, work: float) -> None:
        """Takes a painted frame: the seconds since the last, and those spent making it."""
        self._frames.append((gap, work))
        self._elapsed += gap
        if self._elapsed < _WINDOW:
            return
        gap, work = (_median(column) for column in zip(*self._frames, strict=True))
        self.forget()
        self._light_windows = self._light_windows + 1 if work < _LIGHT else 0
        if gap > _LATE and work > _HEAVY:
            self._step = min(len(LEVELS) - 1, self._step + (2 if gap > _VERY_LATE else 1))
        elif self._step and self._light_windows >= self._patience:
            # Each change costs a pause to redraw, so every further try has to wait twice as long.
            self._step, self._light_windows, self._patience = self._step - 1, 0, 2 * self._patience


def _median(values: tuple[float, ...]) -> float:
    return sorted(values)[len(values) // 2]
