"""Turns the states that a host reports of its gamepads into presses, and a vibration into rumble."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence

from games.engine.actions import PAD_DIRECTIONS, PadMake
from games.engine.host.events import Button, Event, Pad, Unplugged
from games.engine.host.protocol import Host

# A stick counts as a direction once it is PUSHED so far, until it falls back below RELEASED.
PUSHED = 0.6
RELEASED = 0.4
# The dead zone is on each axis, so that a turn which is not quite level leaves the other alone.
DEAD_ZONE = 0.25
REPEAT_DELAY = 0.4
REPEAT_SECONDS = 0.11
# Steam Input and the like list one pad twice. A press on another pad this soon is the same press again.
ECHO_SECONDS = 0.15
# A pad's motors are heavier than a phone's, and need this long before they are felt.
SPIN_UP_MS = 40
_STRONGEST_MS = 80
_MAKES: dict[PadMake, str] = {
    "playstation": r"054c|dualshock|dualsense|playstation|\bps[345]\b",
    "nintendo": r"057e|nintendo|joy-con",
}


class Gamepads:
    """The pads that are plugged in. Only the active one is listened to: the last that was used."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._pads: dict[int, Pad] = {}
        self._active: int | None = None
        self._held: set[str] = set()
        self._echo_seconds_left = 0.0
        self._leaning: str | None = None  # the direction that the stick stands for
        self._repeating: tuple[str, float] | None = None  # a held direction, and the seconds to its repeat
        self._pulses: list[tuple[float, int]] = []  # the seconds until each, and its length
        self.make: PadMake = "xbox"
        self.stick = (0.0, 0.0)  # right and up, from -1 to 1

    @property
    def can_rumble(self) -> bool:
        return any(pad.rumbles for pad in self._pads.values())

    @property
    def busy(self) -> bool:
        """Whether frames are needed although nothing new is reported."""
        return bool(self._repeating or self._pulses or any(self.stick))

    def translate(self, events: Iterable[Event]) -> Iterator[Event]:
        """Puts `Button` in place of `Pad`, and passes on `Unplugged` only for the pad in use."""
        for event in events:
            if isinstance(event, Pad):
                yield from self._read(event)
            elif isinstance(event, Unplugged):
                self._pads.pop(event.slot, None)
                if event.slot == self._active:
                    yield from self._drop_active()
                    yield event
            else:
                yield event

    def advance(self, seconds: float) -> Iterator[Button]:
        """Plays the rumble that is due, and repeats a direction that is held."""
        self._echo_seconds_left -= seconds
        if self._pulses:
            self._play_pulses(seconds)
        if not self._repeating:
            return
        name, wait = self._repeating
        if wait > seconds:
            self._repeating = (name, wait - seconds)
        else:
            self._repeating = (name, REPEAT_SECONDS)
            yield Button(name, repeated=True)

    def rumble(self, pattern_ms: Sequence[int]) -> None:
        """Starts a pattern of pulses and pauses in turn. Like a phone's, a new pattern ends the last."""
        self._pulses = []
        start_ms = 0
        for index, length in enumerate(pattern_ms):
            if index % 2 == 0:
                self._pulses.append((start_ms / 1000, length))
                start_ms += SPIN_UP_MS
            start_ms += length

    def let_go(self) -> None:
        """Stops repeating, so that a direction held on one screen does not run on in the next."""
        self._repeating = None

    def _play_pulses(self, seconds: float) -> None:
        for wait, length in self._pulses:
            if wait <= seconds and self._active is not None:
                strength = min(1.0, 0.3 + 0.7 * length / _STRONGEST_MS)
                self._host.rumble(self._active, strength, length + SPIN_UP_MS)
        self._pulses = [(wait - seconds, length) for wait, length in self._pulses if wait > seconds]

    def _read(self, pad: Pad) -> Iterator[Button]:
        """Yields the presses and releases in a pad's new state. A new press makes that pad the active one."""
        before = self._pads.get(pad.slot, Pad(pad.slot, pad.name))
        self._pads[pad.slot] = pad
        if pad.slot != self._active:
            if self._echo_seconds_left > 0 or not _has_new_press(before, pad):
                return
            self._activate(pad, already_held=before.held)
        self._leaning = _lean(pad, self._leaning)
        self.stick = (_past_dead_zone(pad.x), _past_dead_zone(-pad.y))
        held = set(pad.held)
        if self._leaning:
            held.add(f"stick_{self._leaning}")
        yield from self._hold(held)

    def _activate(self, pad: Pad, already_held: Sequence[str]) -> None:
        """Listens to another pad. What either pad was holding is not pressed again: they may be one."""
        self._active = pad.slot
        self._held.update(already_held)
        self._pulses = []
        self.make = _make_of(pad)

    def _drop_active(self) -> Iterator[Button]:
        """Releases all that the active pad held, and listens to none."""
        yield from self._hold(set())
        self._active = None
        self._echo_seconds_left = 0.0
        self._leaning = None
        self._pulses = []
        self.stick = (0.0, 0.0)

    def _hold(self, held: set[str]) -> Iterator[Button]:
        """Yields the releases and presses that lead to these buttons being held."""
        before = self._held
        self._held = held
        if self._repeating and self._repeating[0] not in held:
            self._repeating = None
        yield from (Button(name, down=False) for name in sorted(before - held))
        for name in sorted(held - before):
            self._echo_seconds_left = ECHO_SECONDS
            if name.removeprefix("stick_") in PAD_DIRECTIONS:
                self._repeating = (name, REPEAT_DELAY)
            yield Button(name)


def _make_of(pad: Pad) -> PadMake:
    """Whose letters or shapes are printed on the pad's buttons."""
    for make, pattern in _MAKES.items():
        if re.search(pattern, pad.name.lower()):
            return make
    return "xbox"


def _has_new_press(before: Pad, after: Pad) -> bool:
    """Whether a button has come down, or the stick has been pushed from rest."""
    if _lean(after, None) and not _lean(before, None):
        return True
    return not set(after.held) <= set(before.held)


def _lean(pad: Pad, before: str | None) -> str | None:
    """The stick's direction, if any. It stays `before` while it can, so that a wobble is no new press."""
    pushes = {"left": -pad.x, "right": pad.x, "up": -pad.y, "down": pad.y}
    if before and pushes[before] >= RELEASED:
        return before
    strongest = max(pushes, key=pushes.__getitem__)
    return strongest if pushes[strongest] >= PUSHED else None


def _past_dead_zone(axis: float) -> float:
    """An axis from -1 to 1, rescaled to start at the edge of the dead zone."""
    past = max(0.0, min(1.0, abs(axis)) - DEAD_ZONE)
    return math.copysign(past / (1 - DEAD_ZONE), axis)
