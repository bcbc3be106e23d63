"""A list's scroll position, with a phone's momentum and rubber band."""

import math
from collections import deque

from games.engine.render.easing import clamp
from games.engine.ui.box import Box

FADE = 24  # how far from its edges a list fades out

_GLIDE_SECONDS = 0.42  # momentum falls to a third in this time
_OVERRUN_SECONDS = 0.02  # the same, beyond either end
_SETTLE_RATE = 16.0
_ARRIVED = 0.3  # a list this near to its goal snaps to it
_STOPPED = 12.0  # speeds are in layout units a second
_FASTEST = 5000.0
_FLICK_WINDOW = 0.1  # the last seconds of a drag, which give its speed
_STRETCH = 110.0  # the furthest that a list can be pulled beyond its end
_KEY_STEP = 64.0
_PAGE = 0.85  # of the window
_BAR_GUTTER = 12.0


class Scroll:
    def __init__(self) -> None:
        self.offset = 0.0
        self.shown = 0.0  # the offset as last drawn, on a whole pixel
        self.window = Box(0, 0, 0, 0)
        self.limit = 0.0
        self.opened = False  # whether it has been drawn
        self._speed = 0.0
        self._goal: float | None = None
        self._grabbed_at: float | None = None
        self._gearing = 1.0  # how far the offset moves for each unit of a drag
        self._clock = 0.0
        self._trail: deque[tuple[float, float]] = deque(maxlen=16)  # a drag's last times and offsets

    @property
    def gliding(self) -> bool:
        """Whether the list moves so fast that a touch is meant to stop it, not to press anything."""
        return abs(self._speed) > 4 * _STOPPED

    @property
    def held(self) -> bool:
        """Whether a finger or the mouse is dragging the list."""
        return self._grabbed_at is not None

    def measure(self, window: Box, content_height: float) -> None:
        self.window = window
        self.limit = max(0.0, content_height - window.height)

    def covers(self, x: float, y: float) -> bool:
        return self.window._replace(width=self.window.width + _BAR_GUTTER).contains(x, y)

    def thumb(self) -> Box | None:
        if not self.limit:
            return None
        track = self.window.height - 8
        length = max(28, round(track * self.window.height / (self.window.height + self.limit)))
        top = self.window.y + 4 + (track - length) * clamp(self.offset / self.limit)
        return Box(self.window.right + 4, top, 4, length)

    def stop(self) -> None:
        self._speed = 0.0
        self._goal = None

    def grab(self, x: float, *, touch: bool) -> None:
        """Starts a drag. A mouse on the bar moves the thumb, anything else the content."""
        self.stop()
        thumb = self.thumb()
        if thumb and not touch and x > self.window.right:
            self._gearing = self.limit / max(1, self.window.height - 8 - thumb.height)
        else:
            self._gearing = -1.0
        self._grabbed_at = self.offset
        self._trail.clear()
        self._trail.append((self._clock, self.offset))

    def drag(self, distance: float) -> None:
        if self._grabbed_at is None or not self.limit:
            return
        wanted = self._grabbed_at + distance * self._gearing
        inside = clamp(wanted, 0, self.limit)
        self.offset = inside + _STRETCH * math.tanh((wanted - inside) / (2.5 * _STRETCH))
        self._trail.append((self._clock, self.offset))

    def release(self) -> None:
        """Ends a drag. The content glides on at the speed of the drag's last moments."""
        self._grabbed_at = None
        recent = [(time, offset) for time, offset in self._trail if self._clock - time <= _FLICK_WINDOW]
        if self._gearing >= 0 or not recent:
            return
        first_time, first_offset = recent[0]
        last_time, last_offset = recent[-1]
        if last_time > first_time:
            speed = (last_offset - first_offset) / (last_time - first_time)
            self._speed = clamp(speed, -_FASTEST, _FASTEST)

    def nudge(self, distance: float) -> None:
        """Scrolls smoothly by a distance, as for the wheel or a key."""
        self._speed = 0.0
        self._goal = clamp(self._heading_for() + distance, 0, self.limit)

    def press_key(self, name: str) -> bool:
        """Scrolls for an arrow or a paging key. Returns whether the key was used."""
        page = self.window.height * _PAGE
        steps = {"up": -_KEY_STEP, "down": _KEY_STEP, "pageup": -page, "pagedown": page}
        steps |= {"home": -2 * self.limit, "end": 2 * self.limit}
        if name in steps and self.limit:
            self.nudge(steps[name])
            return True
        return False

    def turn_page(self, direction: int) -> None:
        """Scrolls by a page, or from either end round to the other, as Tab does among controls."""
        at_end = self._heading_for() >= self.limit if direction > 0 else self._heading_for() <= 0
        self.nudge(direction * (-self.limit if at_end else self.window.height * _PAGE))

    def reveal(self, box: Box) -> None:
        """Jumps so that the box, as last laid out, is in view."""
        self.stop()
        box = box.moved(0, self.shown - self.offset)
        margin = clamp((self.window.height - box.height) / 2, 0, FADE)
        if box.y < self.window.y + margin:
            shift = box.y - self.window.y - margin
        else:
            shift = max(0.0, box.bottom - self.window.bottom + margin)
        self.offset = clamp(self.offset + shift, 0, self.limit)

    def update(self, seconds: float) -> None:
        self._clock += seconds
        if self.held:
            return
        if self._speed:
            self._glide(seconds)
        else:
            self._settle(seconds)

    def _heading_for(self) -> float:
        return self.offset if self._goal is None else self._goal

    def _glide(self, seconds: float) -> None:
        """Moves on with fading momentum, which is lost at once beyond either end."""
        fading = _GLIDE_SECONDS if 0 <= self.offset <= self.limit else _OVERRUN_SECONDS
        kept = math.exp(-seconds / fading)
        self.offset = clamp(self.offset + self._speed * fading * (1 - kept), -_STRETCH, self.limit + _STRETCH)
        self._speed = self._speed * kept if abs(self._speed) > _STOPPED else 0.0

    def _settle(self, seconds: float) -> None:
        """Eases toward a nudge's goal, or back from beyond either end."""
        goal = clamp(self._heading_for(), 0, self.limit)
        self.offset += (goal - self.offset) * (1 - math.exp(-_SETTLE_RATE * seconds))
        if abs(goal - self.offset) < _ARRIVED:
            self.offset = goal
            self._goal = None
