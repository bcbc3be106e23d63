"""A round in motion: load a ball, shoot it, wait for rest, and see whether the table has overflowed."""

from enum import Enum
from itertools import count

from games.comball.rules import tape
from games.comball.rules.physics.balls import CROWDED, LAUNCHER, STEP, Ball, Shot, crowding
from games.comball.rules.physics.events import Event, GameOver, Launch, Rest
from games.comball.rules.physics.guide import Guide, trace
from games.comball.rules.physics.plan import Plan
from games.comball.rules.physics.table import Table
from games.comball.rules.physics.turn import Turn
from games.comball.rules.round import TableRound
from games.engine.save.fields import plus

# The slope behind the line rolls balls back out, in px/s², so that a rebound does not end a young game.
RAMP = 900.0
CROWDED_RAMP = 300.0
# A tab that was hidden reports one very long frame.
LONGEST_FRAME = 0.1
HURRIED_PACE = 3.0


class Danger(Enum):
    CLEAR = "clear"
    CROWDED = "crowded"
    CROSSED = "crossed"


class LiveTable:
    """Plays a round, which it changes only at a launch and at rest: the moments to save."""

    def __init__(self, state: TableRound) -> None:
        self.state = state
        self.plan = state.plan
        self.pace = 1.0  # of the shot in flight, which takes the same steps at any
        self.happened: list[Event] = []  # in that shot
        self.turn: Turn | None = None
        self._ids = count(max((ball.id for ball in state.balls), default=-1) + 1)
        self._loaded_id = next(self._ids)
        self._unspent = 0.0
        if state.shot is not None:
            # The saved shot is taken back, so that its ball is on the launcher, and fired again.
            shot = state.shot
            state.shot = None
            self._launch(shot)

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
        return self.state.shots_fired

    @property
    def score(self) -> int:
        return plus(self.state.score, self.turn.points if self.turn else 0)

    @property
    def highest(self) -> int:
        return max(self.state.highest, self.turn.highest if self.turn else 0)

    @property
    def loaded(self) -> Ball | None:
        """The ball waiting on the launcher, which keeps its id when fired."""
        number = None if self.over else self.state.loaded_number
        return None if number is None else Ball(self._loaded_id, number, *LAUNCHER)

    @property
    def next_number(self) -> int | None:
        """The number of the ball after the loaded one."""
        return None if self.over else self.state.next_number

    @property
    def crowding(self) -> float:
        return crowding(self.turn.table.balls() if self.turn else self.state.balls)

    @property
    def danger(self) -> Danger:
        """How things stood at the last rest, so that balls rolling over the line do not make it flicker."""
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
        return None if loaded is None else trace(shot, loaded.number, self.balls(), self.plan)

    def shoot(self, shot: Shot) -> list[Event]:
        """Fires the loaded ball. While balls roll, or after the end, nothing happens."""
        if not self.can_shoot:
            return []
        state = self.state
        if not state.shots:
            state.tape = state.revision if state.balls == state.rack() else ""
        if shot != shot.rounded() or state.shots >= tape.MOST_SHOTS:
            state.tape = ""
        return [self._launch(shot)]

    def hurry(self) -> None:
        self.pace = HURRIED_PACE

    def advance(self, seconds: float) -> list[Event]:
        """Lets so much time pass, in fixed steps."""
        events: list[Event] = []
        if self.rolling and seconds > 0:
            self._unspent += min(seconds, LONGEST_FRAME) * self.pace
        while self.turn is not None and self._unspent >= STEP:
            self._unspent -= STEP
            events += self._step(self.turn)
        return events

    def settle(self) -> list[Event]:
        """Plays out the shot in flight at once."""
        events: list[Event] = []
        while self.turn is not None:
            events += self._step(self.turn)
        return events

    def _launch(self, shot: Shot) -> Launch:
        state = self.state
        ball = self.loaded
        assert ball is not None
        scoring = state.start_shot(shot, ball)
        table = Table(CROWDED_RAMP if crowding(state.balls) >= CROWDED else RAMP, self.plan)
        table.launch(ball, shot.velocity, state.balls)
        state.shot = shot
        state.highest = max(state.highest, ball.number)
        self.turn = Turn(table, self._ids, scoring)
        self.pace = 1.0
        self.happened = []
        self._loaded_id = next(self._ids)
        self._unspent = 0.0
        return Launch(ball, shot)

    def _step(self, turn: Turn) -> list[Event]:
        events = turn.step()
        self.happened += events
        if turn.rest is not None:
            events.append(turn.rest)
            events += self._come_to_rest(turn, turn.rest)
            if self.over:
                events.append(GameOver(self.score, self.highest, self.state.lost))
        return events

    def _come_to_rest(self, turn: Turn, rest: Rest) -> list[Event]:
        """Writes the shot's outcome into the round. Returns any events of the mode's own."""
        state = self.state
        was_crowded = self.danger is not Danger.CLEAR
        # Play goes on from the rounded places, so the save is short and still exact.
        state.balls = tuple(_at_rest(ball, self.plan) for ball in turn.table.balls())
        state.score = self.score
        state.highest = self.highest
        if state.tape and state.shot:
            move = tape.Move(state.shot, state.aided, tape.table_digest(state.score, state.balls))
            state.tape += tape.write_move(move)
        events = state.end_shot(self.happened)
        crossed = self.danger is Danger.CROSSED and not rest.frozen
        state.lost = was_crowded and (crossed or rest.jammed)
        state.shots = state.shots_fired
        state.shot = None
        self.turn = None
        return events


def _at_rest(ball: Ball, plan: Plan) -> Ball:
    """The ball at its rounded place. It is fitted last, so that reading the save moves nothing."""
    ball = plan.fitted(ball)
    return plan.fitted(ball._replace(x=round(ball.x, 2), y=round(ball.y, 2)))
