"""A game of Comball: deal a ball, shoot it, wait for rest, and see whether the table has overflowed."""

from enum import Enum
from itertools import count

from games.comball.rules.physics.balls import CROWDED, LAUNCHER, STEP, Ball, Shot, crowding
from games.comball.rules.physics.events import Event, GameOver, Launch, Rest
from games.comball.rules.physics.guide import Guide, trace
from games.comball.rules.physics.table import Table
from games.comball.rules.physics.turn import Turn
from games.comball.rules.state import GameState
from games.engine.save.fields import LARGEST

RAMP = 900.0
CROWDED_RAMP = 300.0
# A tab that was hidden reports one very long frame.
LONGEST_FRAME = 0.1


class Danger(Enum):
    CLEAR = "clear"
    CROWDED = "crowded"
    CROSSED = "crossed"


class Game:
    """Plays `state`, which it changes only at a launch and at rest: the moments to save."""

    def __init__(self, state: GameState) -> None:
        self.state = state
        self._ids = count(max((ball.id for ball in state.balls), default=-1) + 1)
        self._loaded_id = next(self._ids)
        self.turn: Turn | None = None
        self._unspent = 0.0
        if state.shot is not None:
            self._launch(state.shot)

    @property
    def rolling(self) -> bool:
        return self.turn is not None

    @property
    def over(self) -> bool:
        return self.state.over

    @property
    def can_shoot(self) -> bool:
        return not self.rolling and not self.over

    @property
    def shots(self) -> int:
        return min(self.state.shots + self.rolling, LARGEST)

    @property
    def score(self) -> int:
        return min(self.state.score + (self.turn.points if self.turn else 0), LARGEST)

    @property
    def highest(self) -> int:
        return max(self.state.highest, self.turn.highest if self.turn else 0)

    @property
    def loaded(self) -> Ball | None:
        """The ball waiting on the launcher. It keeps its id when fired."""
        number = None if self.over else self.state.deal.number(self.shots)
        return None if number is None else Ball(self._loaded_id, number, *LAUNCHER)

    @property
    def next_number(self) -> int | None:
        """The ball after the loaded one."""
        return None if self.over else self.state.deal.number(min(self.shots + 1, LARGEST))

    @property
    def balls_left(self) -> int | None:
        """Counts the loaded ball; None in an endless game."""
        length = self.state.deal.length
        return None if length is None else length - self.shots

    @property
    def crowding(self) -> float:
        return crowding(self.turn.table.balls() if self.turn else self.state.balls)

    @property
    def danger(self) -> Danger:
        """Judged at the last rest, so that balls rolling over the line do not make it flicker."""
        if crowding(self.state.balls) < CROWDED:
            return Danger.CLEAR
        return Danger.CROSSED if any(ball.across_line for ball in self.state.balls) else Danger.CROWDED

    def balls(self) -> list[Ball]:
        """The balls as they should be drawn now, without the loaded one."""
        if self.turn is None:
            return list(self.state.balls)
        return self.turn.table.balls_between_steps(self._unspent / STEP)

    def guide(self, shot: Shot) -> Guide | None:
        loaded = self.loaded
        return None if loaded is None else trace(shot, loaded.number, self.balls())

    def shoot(self, shot: Shot) -> list[Event]:
        """Fire the loaded ball. While balls roll, or after the end, nothing happens."""
        return [self._launch(shot)] if self.can_shoot else []

    def advance(self, dt: float) -> list[Event]:
        """Let `dt` seconds pass, in fixed steps."""
        events: list[Event] = []
        if self.rolling and dt > 0:
            self._unspent += min(dt, LONGEST_FRAME)
        while self.turn is not None and self._unspent >= STEP:
            self._unspent -= STEP
            events += self._step(self.turn)
        return events

    def settle(self) -> list[Event]:
        """Play out the shot in flight at once."""
        events: list[Event] = []
        while self.turn is not None:
            events += self._step(self.turn)
        return events

    def _launch(self, shot: Shot) -> Launch:
        ball = self.loaded
        assert ball is not None
        table = Table(CROWDED_RAMP if crowding(self.state.balls) >= CROWDED else RAMP)
        table.launch(ball, shot.velocity, self.state.balls)
        self.state.shot = shot
        self.state.highest = max(self.state.highest, ball.number)
        self.turn = Turn(table, self._ids)
        self._loaded_id = next(self._ids)
        self._unspent = 0.0
        return Launch(ball, shot)

    def _step(self, turn: Turn) -> list[Event]:
        events = turn.step()
        if turn.rest is not None:
            self._record(turn, turn.rest)
            events.append(turn.rest)
            if self.over:
                events.append(GameOver(self.score, self.highest, self.state.lost))
        return events

    def _record(self, turn: Turn, rest: Rest) -> None:
        state = self.state
        was_crowded = self.danger is not Danger.CLEAR
        # Play goes on from the rounded places, so the save is short and still exact.
        state.balls = tuple(
            ball._replace(x=round(ball.x, 2), y=round(ball.y, 2)).inside_walls()
            for ball in turn.table.balls()
        )
        state.shots, state.score, state.highest = self.shots, self.score, self.highest
        crossed = self.danger is Danger.CROSSED and not rest.frozen
        state.lost = was_crowded and (crossed or rest.jammed)
        state.shot = self.turn = None
