"""A list's scroll position, with a phone's momentum and rubber band."""

import math
from collections import deque

from games.engine.render.easing import clamp
from games.engine.ui.box import Box

FADE = 24  # how far from its edges a list fades out

_GLIDE_SECONDS = 0.42  # momentum falls to a third in this time
_SETTLE_RATE = 16.0
_STOPPED = 12.0
_FASTEST = 5000.0
_FLICK_WINDOW = 0.1
_STRETCH = 110.0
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
        self._gearing = 1.0
        self._clock = 0.0
        self._trail: deque[tuple[float, float]] = deque(maxlen=16)

    @property
    def gliding(self) -> bool:
        """Moving fast enough that a touch means "stop", not "press"."""
        return abs(self._speed) > 4 * _STOPPED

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
        self._speed, self._goal = 0.0, None

    def grab(self, x: float, touch: bool) -> None:
        """Starts a drag. A mouse on the bar moves the thumb, anything else the content."""
        self.stop()
        thumb = self.thumb()
        on_bar = thumb and not touch and x > self.window.right
        self._gearing = (
            self.limit / max(1, self.window.height - 8 - thumb.height) if thumb and on_bar else -1.0
        )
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
        self._grabbed_at = None
        recent = [sample for sample in self._trail if self._clock - sample[0] <= _FLICK_WINDOW]
        if self._gearing < 0 and recent and recent[-1][0] > recent[0][0]:
            speed = (recent[-1][1] - recent[0][1]) / (recent[-1][0] - recent[0][0])
            self._speed = clamp(speed, -_FASTEST, _FASTEST)

    def nudge(self, distance: float) -> None:
        self._speed = 0.0
        self._goal = clamp((self.offset if self._goal is None else self._goal) + distance, 0, self.limit)

    def press_key(self, name: str) -> bool:
        page = self.window.height * _PAGE
        steps = {"up": -_KEY_STEP, "down": _KEY_STEP, "pageup": -page, "pagedown": page}
        steps |= {"home": -2 * self.limit, "end": 2 * self.limit}
        if name in steps and self.limit:
            self.nudge(steps[name])
            return True
        return False

    def turn_page(self, direction: int) -> None:
        """Goes round from either end to the other, as Tab does among controls."""
        heading_for = self.offset if self._goal is None else self._goal
        at_end = heading_for >= self.limit if direction > 0 else heading_for <= 0
        self.nudge(direction * (-self.limit if at_end else self.window.height * _PAGE))

    def reveal(self, box: Box) -> None:
        """Jumps so that the box, as last laid out, is in view."""
        self.stop()
        box, margin = (
            box.moved(0, self.shown - self.offset),
            clamp((self.window.height - box.height) / 2, 0, FADE),
        )
        shift = min(0.0, box.y - self.window.y - margin) or max(0.0, box.bottom - self.window.bottom + margin)
        self.offset = clamp(self.offset + shift, 0, self.limit)

    def update(self, seconds: float) -> None:
        self._clock += seconds
        if self._grabbed_at is not None:
            return
        inside = clamp(self.offset, 0, self.limit)
        if self._speed:
            glide = _GLIDE_SECONDS if inside == self.offset else 0.02
            kept = math.exp(-seconds / glide)
            self.offset = clamp(
                self.offset + self._speed * glide * (1 - kept), -_STRETCH, self.limit + _STRETCH
            )
            self._speed = self._speed * kept if abs(self._speed) > _STOPPED else 0.0
            return
        goal = inside if self._goal is None else min(self._goal, self.limit)
        self.offset += (goal - self.offset) * (1 - math.exp(-_SETTLE_RATE * seconds))
        if abs(goal - self.offset) < 0.3:
            self.offset, self._goal = goal, None
