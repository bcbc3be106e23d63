"""Lowers the picture's quality while frames run late, and raises it again when there is room."""

from typing import NamedTuple


class Level(NamedTuple):
    ratio: float  # the most device pixels drawn for a CSS pixel
    lean: bool  # whether to leave out decoration
    bounded: bool = True  # whether to limit the canvas's size, as a browser's heap never shrinks


LEVELS = (Level(2.0, lean=False), Level(1.5, lean=True), Level(1.0, lean=True))

_WINDOW_SECONDS = 1.5  # of moving picture behind each verdict
# The display's interval between frames. A faster one is judged as 60 a second; a battery saver allows 30.
_SHORTEST_INTERVAL = 1 / 60
_LONGEST_INTERVAL = 1 / 30
# The interval is read from this share of the gaps, the shortest. A single one may be a slip of the clock.
_PROMPT_SHARE = 0.1

# Gaps between frames, and the work in a frame, as multiples of the display's interval.
_LATE = 60 / 42
_VERY_LATE = 60 / 28
_LATE_ON_AVERAGE = 60 / 36  # light frames between very late ones can keep the median on time
_HEAVY = 0.66  # a late frame with less work than this is not late through our fault
_LIGHT = 0.48
# There is room only if the busy frames have it: most frames are light even on a slow device.
_LIGHT_SHARE = 0.9
_FIRST_PATIENCE = 4  # light windows in a row before stepping up


class Quality:
    def __init__(self, query: str = "") -> None:
        """Starts at the best automatic level of picture quality.

        `query` is the page's; `quality=full` in it pins the picture for this visit.
        """
        self._pinned = "quality=full" in query.split("&")
        self._step = 0  # the automatic level's place in LEVELS
        self._interval = _SHORTEST_INTERVAL
        self._gaps: list[float] = []
        self._works: list[float] = []
        self._elapsed = 0.0
        self._light_windows = 0
        self._patience = _FIRST_PATIENCE

    def level(self, setting: str = "auto") -> Level:
        if self._pinned or setting == "full":
            return LEVELS[0]
        if setting == "light":
            return LEVELS[-1]
        return LEVELS[self._step]

    def forget(self) -> None:
        """Drops the frames so far, which say nothing about another scene or size."""
        self._gaps = []
        self._works = []
        self._elapsed = 0.0

    def observe(self, gap: float, work: float) -> None:
        """Takes a painted frame: the seconds since the last, and those spent making it."""
        self._gaps.append(gap)
        self._works.append(work)
        self._elapsed += gap
        if self._elapsed >= _WINDOW_SECONDS:
            self._learn_interval()
            self._judge()
            self.forget()

    def _learn_interval(self) -> None:
        """Takes the shortest gaps for the display's interval, unless our own work may have caused them."""
        shortest_gap = _quantile(self._gaps, _PROMPT_SHARE)
        mostly_waiting = _quantile(self._works, 0.5) < shortest_gap / 2
        if shortest_gap < self._interval or mostly_waiting:
            self._interval = min(max(shortest_gap, _SHORTEST_INTERVAL), _LONGEST_INTERVAL)

    def _judge(self) -> None:
        """Steps down after a window of late frames, and up after enough windows of light ones."""
        gaps = [gap / self._interval for gap in self._gaps]
        works = [work / self._interval for work in self._works]
        if _quantile(works, _LIGHT_SHARE) < _LIGHT:
            self._light_windows += 1
        else:
            self._light_windows = 0
        median_gap = _quantile(gaps, 0.5)
        mostly_late = median_gap > _LATE and _quantile(works, 0.5) > _HEAVY
        late_on_average = _mean(gaps) > _LATE_ON_AVERAGE and _mean(works) > _HEAVY
        if mostly_late or late_on_average:
            steps_down = 2 if median_gap > _VERY_LATE else 1
            self._step = min(self._step + steps_down, len(LEVELS) - 1)
        elif self._step > 0 and self._light_windows >= self._patience:
            self._step -= 1
            self._light_windows = 0
            # Each change costs a pause to redraw, so every further try has to wait twice as long.
            self._patience *= 2


def _quantile(values: list[float], share: float) -> float:
    """The value that this share of the values lies below."""
    return sorted(values)[int(len(values) * share)]


def _mean(values: list[float]) -> float:
    return sum(values) / len(values)
