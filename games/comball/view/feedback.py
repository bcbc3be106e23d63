"""Sound and vibration for the table's events, thinned so that a break-off is a rattle and not a roar."""

from collections.abc import Sequence

from games.comball.rules.physics.events import Clack, Cushion, Event, GameOver, Launch, Merge
from games.comball.view.look import CLACKS, MERGES
from games.engine.timeline import Timeline
from games.shell.services import Shell

LIGHT_PULSE = (8,)
HEAVY_PULSE = (45,)
CHAIN_PULSE = (45, 30, 60)

# In seconds.
IMPACT_GAP = 0.045
PULSE_GAP = 0.08
# In px/s.
_SOFTEST_HEARD = 15.0
_HARDEST_HIT = 900.0


class Feedback:
    def __init__(self, shell: Shell, timeline: Timeline) -> None:
        self._shell, self._timeline = shell, timeline
        self._next_impact = self._next_pulse = self._next_heavy_pulse = 0.0

    def play(self, events: Sequence[Event]) -> None:
        """Of one frame's impacts only the hardest is heard, and of its merges the last."""
        hardest: Clack | Cushion | None = None
        merge: Merge | None = None
        for event in events:
            match event:
                case Launch(shot=shot):
                    self._shell.audio.play("whoosh", 0.55 + 0.45 * shot.power)
                case Clack() | Cushion() if event.speed > (hardest.speed if hardest else _SOFTEST_HEARD):
                    hardest = event
                case Merge():
                    merge = event
                case GameOver(lost=lost):
                    self._shell.audio.play("game_over" if lost else "fanfare")
        if merge:
            self._merge(merge)
        if hardest:
            self._impact(hardest)

    def _merge(self, merge: Merge) -> None:
        self._shell.audio.play(MERGES[min(merge.chain, len(MERGES)) - 1])
        if self._timeline.now >= self._next_heavy_pulse:
            self._pulse(CHAIN_PULSE if merge.chain > 1 else HEAVY_PULSE)
            self._next_heavy_pulse = self._timeline.now + PULSE_GAP

    def _impact(self, hit: Clack | Cushion) -> None:
        if self._timeline.now >= self._next_impact:
            self._next_impact = self._timeline.now + IMPACT_GAP
            force = min(1.0, hit.speed / _HARDEST_HIT) ** 0.7
            name = CLACKS[round(force * (len(CLACKS) - 1))] if isinstance(hit, Clack) else "cushion"
            self._shell.audio.play(name, 0.12 + 0.88 * force)
        if self._timeline.now >= self._next_pulse:
            self._pulse(LIGHT_PULSE)

    def _pulse(self, pattern: Sequence[int]) -> None:
        """A new vibration cuts the last one short, so light ones wait their turn."""
        self._shell.vibrate(pattern)
        self._next_pulse = self._timeline.now + sum(pattern) / 1000 + PULSE_GAP
