"""What the engine remembers of one layer's last frames, so that the layer need remember nothing."""

from collections.abc import Callable, Hashable, Mapping
from typing import Any, NamedTuple, TypeVar

from games.engine.host.protocol import Node
from games.engine.render.easing import clamp, ease_out
from games.engine.render.scheduler import SCHEDULER
from games.engine.render.screen import Part
from games.engine.render.sprite import Sprite

Key = TypeVar("Key")
Pose = TypeVar("Pose")
Picture = TypeVar("Picture")

COUNT_SECONDS = 0.45
# Each new number is a new picture, and the eye cannot read more than this anyway.
_COUNT_STEPS = 10


class Drawn(NamedTuple):
    """All that one call of a view did."""

    key: tuple[object, ...]
    touched: tuple[str | None, str | None]  # the controls pressed and hovered at the time
    parts: list[Part]
    controls: dict[str, Any]
    sliders: list[Any]
    nodes: list[Node]
    messages: list[str]


class Memory:
    def __init__(self) -> None:
        self.incomplete = False  # this frame lacks a picture that is arriving gradually
        self.unfinished = False  # this frame's description ran out of time, and will be tried again
        self._made_one = False
        self._frame = 0
        self._time = 0.0
        self.time_before = 0.0
        self._views: dict[object, tuple[int, list[Drawn], list[Drawn]]] = {}
        self._counts: dict[Hashable, tuple[int, int, float]] = {}  # start, goal, and when it set out
        self._shown: dict[Hashable, tuple[float, int]] = {}  # since when, and the last frame
        self._arrived: set[Hashable] | None = set()  # gradual pictures; None once a frame has had them all
        self._lagging: dict[object, dict[Any, tuple[Any, Any]]] = {}

    def begin_frame(self, time: float) -> None:
        if self.unfinished:
            self._try_again()
            return
        if self._frame and not self.incomplete:
            self._arrived = None
        self.time_before = self._time
        self._frame += 1
        self._time = time
        self.incomplete = False
        self._made_one = False

    def _try_again(self) -> None:
        """Starts the same frame anew. The views that it got through can be repeated."""
        self.unfinished = False
        self.incomplete = False
        for view, (frame, recent, current) in self._views.items():
            if frame == self._frame:
                self._views[view] = (frame, current + recent, [])

    def calls_of(self, view: object) -> tuple[list[Drawn], list[Drawn]]:
        """What a view drew in the last frame that called it, and the list for this frame's."""
        frame, recent, current = self._views.get(view) or (0, [], [])
        if frame != self._frame:
            recent = current
            current = []
            self._views[view] = (self._frame, recent, current)
        return recent, current

    def age(self, name: Hashable) -> float:
        """The seconds for which every frame has asked about this name."""
        since, frame = self._shown.get(name, (self._time, 0))
        if frame < self._frame - 1:
            since = self._time
        self._shown[name] = (since, self._frame)
        return self._time - since

    def counted(self, name: Hashable, value: int) -> int:
        """The number to show while it runs toward a new `value`."""
        start, goal, began = self._counts.setdefault(name, (value, value, 0.0))
        if start == goal == value:
            return value
        step = int(clamp((self._time - began) / COUNT_SECONDS) * _COUNT_STEPS)
        share = ease_out(step / _COUNT_STEPS)
        shown = goal - round((goal - start) * (1 - share))
        if value != goal:
            self._counts[name] = (shown, value, self._time)
        elif shown == goal:
            self._counts[name] = (goal, goal, began)
        return shown

    def gradually(self, make: Callable[..., Sprite], *values: Hashable) -> Sprite | None:
        """The picture that `make` gives for the values, or None until a frame has had time to make it."""
        if self._arrived is not None and (make, values) not in self._arrived:
            if self.incomplete or (self._made_one and not SCHEDULER.has_time()):
                self.incomplete = True
                return None
            self._arrived.add((make, values))
            self._made_one = True
        return make(*values)

    def lagging(
        self,
        wanted: Mapping[Key, Pose],
        make: Callable[[Pose], tuple[Picture, int]],
        behind: Callable[[Pose, Pose], float],
        budget: int,
    ) -> dict[Key, tuple[Pose, Picture]]:
        """Makes each missing picture, then renews the most outdated until the `budget` is spent."""
        held = self._lagging.setdefault(make, {})
        for key, pose in wanted.items():
            if key not in held:  # kept at once, as the frame may run out of time
                held[key] = (pose, make(pose)[0])
        now = {key: held[key] for key in wanted}
        self._lagging[make] = now
        lags = {key: behind(now[key][0], pose) for key, pose in wanted.items() if now[key][0] != pose}
        for key in sorted(lags, key=lags.__getitem__, reverse=True):
            if budget > 0 and lags[key] > 0:
                picture, cost = make(wanted[key])
                now[key] = (wanted[key], picture)
                budget -= cost
        return now
