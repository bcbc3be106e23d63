"""Sound and vibration for the table's events. Sound is thinned, or a break-off would be a roar."""

from collections.abc import Sequence

from games.comball.rules.physics.events import (
    Call,
    Clack,
    Cushion,
    GameOver,
    Impact,
    Launch,
    Merge,
    Pocketed,
    Skid,
)
from games.comball.rules.physics.pieces import Pillar
from games.comball.view.look import CLACKS, MERGES
from games.engine.timeline import Timeline
from games.shell.services import Shell

LIGHT_PULSE = (8,)
KICK_PULSE = (25,)
HEAVY_PULSE = (45,)
CHAIN_PULSE = (45, 30, 60)

IMPACT_GAP = 0.045  # in seconds
# In px/s.
_SOFTEST_HEARD = 15.0
_HARDEST_HIT = 900.0


def _sound(hit: Impact, force: float) -> str:
    if isinstance(hit, Cushion):
        if hit.angled:
            return "rail"
        return "pillar" if isinstance(hit.piece, Pillar) else "cushion"
    return "ice" if isinstance(hit, Skid) else CLACKS[round(force * (len(CLACKS) - 1))]


class Feedback:
    def __init__(self, shell: Shell, timeline: Timeline) -> None:
        self._shell = shell
        self._timeline = timeline
        self._next_impact = 0.0
        self._pulse_ends = 0.0

    def play(self, events: Sequence[object], *, failed: bool) -> None:
        """Sounds one frame's events: of its impacts only the hardest, and of its merges only the last.

        A game that has `failed` gets no fanfare.
        """
        hardest: Impact | None = None
        top_speed = _SOFTEST_HEARD
        merge: Merge | None = None
        for event in events:
            match event:
                case Clack() | Cushion(kicked=False) | Skid() if event.speed > top_speed:
                    hardest = event
                    top_speed = event.speed
                case Merge():
                    merge = event
                case _:
                    self._play_unthinned(event, failed=failed)
        if merge:
            self._merge(merge)
        if hardest:
            self._impact(hardest)
        collided = any(isinstance(event, Clack | Cushion) for event in events)
        # A new pulse would cut short one that is still being felt.
        if collided and self._timeline.now >= self._pulse_ends:
            self._pulse(LIGHT_PULSE)

    def _play_unthinned(self, event: object, *, failed: bool) -> None:
        match event:
            case Launch(shot=shot):
                self._shell.audio.play("whoosh", 0.55 + 0.45 * shot.power)
            case Cushion(kicked=True):
                self._shell.audio.play("bumper")
                self._pulse(KICK_PULSE)
            case Pocketed():
                self._shell.audio.play("pocket")
                self._pulse(HEAVY_PULSE)
            case Call(called=called):
                self._shell.audio.play("coin" if called else "deny", 0.5)
            case GameOver():
                self._shell.audio.play("game_over" if failed else "fanfare")

    def _merge(self, merge: Merge) -> None:
        self._shell.audio.play(MERGES[min(merge.chain, len(MERGES)) - 1])
        self._pulse(CHAIN_PULSE if merge.chain > 1 else HEAVY_PULSE)

    def _impact(self, hit: Impact) -> None:
        if self._timeline.now >= self._next_impact:
            self._next_impact = self._timeline.now + IMPACT_GAP
            force = min(1.0, hit.speed / _HARDEST_HIT) ** 0.7
            self._shell.audio.play(_sound(hit, force), 0.12 + 0.88 * force)

    def _pulse(self, pattern: Sequence[int]) -> None:
        self._shell.vibrate(pattern)
        self._pulse_ends = self._timeline.now + sum(pattern) / 1000
