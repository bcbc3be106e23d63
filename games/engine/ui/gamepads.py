"""Turns the states that a host reports of its gamepads into presses, and a vibration into rumble."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate

from games.engine.actions import PAD_DIRECTIONS, PadMake
from games.engine.host.events import Button, Event, Pad, Unplugged
from games.engine.host.protocol import Host

# A stick counts as a direction from the first of these, until it falls back to the second.
PUSHED, RELEASED = 0.6, 0.4
# On each axis, so that a turn which is not quite level leaves the other alone.
DEAD_ZONE = 0.25
REPEAT_DELAY, REPEAT_SECONDS = 0.4, 0.11
# A pad's motors are heavier than a phone's, and need this long before they are felt.
SPIN_UP_MS = 40
_STRONGEST_MS = 80
_MAKES: dict[PadMake, str] = {
    "playstation": r"054c|dualshock|dualsense|playstation|\bps[345]\b",
    "nintendo": r"057e|nintendo|joy-con",
}


class Gamepads:
    """Of several, the last one that was used is listened to."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._pads: dict[int, Pad] = {}
        self._active: int | None = None
        self._held: set[str] = set()
        self._leaning: str | None = None  # the direction that the stick stands for
        self._repeating: tuple[str, float] | None = None
        self._pulses: list[tuple[float, int]] = []  # the seconds until each, and its length
        self.make: PadMake = "xbox"
        self.stick = (0.0, 0.0)  # right and up, from -1 to 1

    @property
    def can_rumble(self) -> bool:
        return any(pad.rumbles for pad in self._pads.values())

    @property
    def busy(self) -> bool:
        """Whether it needs frames although nothing new is reported."""
        return bool(self._repeating or self._pulses or any(self.stick))

    def translate(self, events: Iterable[Event]) -> Iterator[Event]:
        """Puts `Button` in place of `Pad`, and passes on `Unplugged` only for the pad in use."""
        for event in events:
            if isinstance(event, Pad):
                yield from self._read(event)
            elif isinstance(event, Unplugged):
                self._pads.pop(event.slot, None)
                if event.slot == self._active:
                    yield from self._hand_over(None)
                    yield event
            else:
                yield event

    def advance(self, seconds: float) -> Iterator[Button]:
        """Plays the rumble that is due, and repeats a direction that is held."""
        for wait, length in self._pulses:
            if wait <= seconds and self._active is not None:
                strength = min(1.0, 0.3 + 0.7 * length / _STRONGEST_MS)
                self._host.rumble(self._active, strength, length + SPIN_UP_MS)
        self._pulses = [(wait - seconds, length) for wait, length in self._pulses if wait > seconds]
        if self._repeating:
            name, wait = self._repeating
            self._repeating = (name, wait - seconds if wait > seconds else REPEAT_SECONDS)
            if wait <= seconds:
                yield Button(name, repeated=True)

    def rumble(self, pattern_ms: Sequence[int]) -> None:
        """Pulses and pauses in turn. Like a phone's, a new pattern ends the last."""
        spans = (length + SPIN_UP_MS * (index % 2 == 0) for index, length in enumerate(pattern_ms))
        starts = [start / 1000 for start in accumulate(spans, initial=0)]
        self._pulses = list(zip(starts[::2], pattern_ms[::2], strict=False))

    def let_go(self) -> None:
        """A direction that was held on one screen does not run on in the next."""
        self._repeating = None

    def _read(self, pad: Pad) -> Iterator[Button]:
        before, self._pads[pad.slot] = self._pads.get(pad.slot, pad._replace(held=(), x=0, y=0)), pad
        if pad.slot != self._active:
            pushed = _lean(pad, None) and not _lean(before, None)
            if not (pushed or set(pad.held) - set(before.held)):
                return
            yield from self._hand_over(pad)
        self._leaning = _lean(pad, self._leaning)
        self.stick = (_past_dead_zone(pad.x), _past_dead_zone(-pad.y))
        yield from self._hold({*pad.held, *[f"stick_{self._leaning}"] * bool(self._leaning)})

    def _hand_over(self, pad: Pad | None) -> Iterator[Button]:
        yield from self._hold(set())
        self._active, self._leaning, self._pulses, self.stick = pad and pad.slot, None, [], (0.0, 0.0)
        if pad:
            self.make = next((make for make in _MAKES if re.search(_MAKES[make], pad.name.lower())), "xbox")

    def _hold(self, held: set[str]) -> Iterator[Button]:
        before, self._held = self._held, held
        if self._repeating and self._repeating[0] not in held:
            self._repeating = None
        yield from (Button(name, down=False) for name in sorted(before - held))
        for name in sorted(held - before):
            if name.removeprefix("stick_") in PAD_DIRECTIONS:
                self._repeating = (name, REPEAT_DELAY)
            yield Button(name)


def _lean(pad: Pad, before: str | None) -> str | None:
    """It keeps its direction while it can, so that a wobble near a diagonal is no new press."""
    pushes = {"left": -pad.x, "right": pad.x, "up": -pad.y, "down": pad.y}
    if before and pushes[before] >= RELEASED:
        return before
    strongest = max(pushes, key=pushes.__getitem__)
    return strongest if pushes[strongest] >= PUSHED else None


def _past_dead_zone(axis: float) -> float:
    return math.copysign(max(0.0, min(1.0, abs(axis)) - DEAD_ZONE) / (1 - DEAD_ZONE), axis)
