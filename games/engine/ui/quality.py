"""Lowers the picture's quality while frames run late, and raises it again when there is room."""

from typing import NamedTuple


class Level(NamedTuple):
    ratio: float  # the most device pixels drawn for a CSS pixel
    lean: bool  # whether to leave out decoration
    bounded: bool = True  # every picture grows with the canvas, and a browser's heap never shrinks


LEVELS = (Level(2.0, False), Level(1.5, True), Level(1.0, True))

_WINDOW = 1.5  # seconds of moving picture behind each verdict
_LATE, _VERY_LATE = 1 / 42, 1 / 28
_LATE_ON_AVERAGE = 1 / 36  # light frames between very late ones can keep the median on time
# Late frames with less work than this are the device's own limit, such as a battery saver's 30 a second.
_HEAVY = 0.011
# There is room only if the busy frames have it: most frames are light even on a slow device.
_LIGHT, _LIGHT_SHARE = 0.008, 0.9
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
        gaps, works = zip(*self._frames, strict=True)
        self.forget()
        self._light_windows = self._light_windows + 1 if _quantile(works, _LIGHT_SHARE) < _LIGHT else 0
        gap = _quantile(gaps, 0.5)
        mostly_late = gap > _LATE and _quantile(works, 0.5) > _HEAVY
        if mostly_late or (_mean(gaps) > _LATE_ON_AVERAGE and _mean(works) > _HEAVY):
            self._step = min(len(LEVELS) - 1, self._step + (2 if gap > _VERY_LATE else 1))
        elif self._step and self._light_windows >= self._patience:
            # Each change costs a pause to redraw, so every further try has to wait twice as long.
            self._step, self._light_windows, self._patience = self._step - 1, 0, 2 * self._patience


def _quantile(values: tuple[float, ...], share: float) -> float:
    return sorted(values)[int(len(values) * share)]


def _mean(values: tuple[float, ...]) -> float:
    return sum(values) / len(values)
