"""A game of Comball: deal a ball, shoot it, wait for rest, and see whether the table has overflowed."""

from enum import Enum
from itertools import count

from games.comball.rules import tape
from games.comball.rules.deal import DAILY_BALLS
from games.comball.rules.physics.balls import CROWDED, LAUNCHER, STEP, Ball, Shot, crowding
from games.comball.rules.physics.events import Call, Event, GameOver, Launch, Rest
from games.comball.rules.physics.guide import Guide, trace
from games.comball.rules.physics.plan import Plan
from games.comball.rules.physics.table import Table
from games.comball.rules.physics.turn import Turn
from games.comball.rules.state import TOP_MULTIPLIER, GameState
from games.engine.save.fields import LARGEST

RAMP = 900.0
CROWDED_RAMP = 300.0
# A tab that was hidden reports one very long frame.
LONGEST_FRAME = 0.1
HURRIED_PACE = 3.0


class Danger(Enum):
    CLEAR = "clear"
    CROWDED = "crowded"
    CROSSED = "crossed"


class Game:
    """Plays `state`, which it changes only at a launch and at rest: the moments to save."""

    def __init__(self, state: GameState) -> None:
        self.state, self.plan = state, state.deal.plan
        self.pace = 1.0  # of the shot in flight, which takes the same steps at any
        self.happened: list[Event] = []  # in that shot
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
        number = None if self.over else self._hand()[0]
        return None if number is None else Ball(self._loaded_id, number, *LAUNCHER)

    @property
    def next_number(self) -> int | None:
        """The ball after the loaded one."""
        if self.spare and self.balls_left == 2 and not self.over:
            return self.spare
        return None if self.over else self.state.deal.number(min(self.shots + 1, LARGEST))

    @property
    def spare(self) -> int | None:
        """The ball in the Daily table's Swap slot. It is the last to be shot."""
        return self._hand()[1]

    @property
    def can_swap(self) -> bool:
        return self.can_shoot and self.spare is not None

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
        return None if loaded is None else trace(shot, loaded.number, self.balls(), self.plan)

    def shoot(self, shot: Shot) -> list[Event]:
        """Fire the loaded ball. While balls roll, or after the end, nothing happens."""
        if not self.can_shoot:
            return []
        state = self.state
        if not state.shots:
            state.tape = tape.PHYSICS if state.balls == state.deal.rack() else ""
        if shot != shot.rounded() or state.shots >= tape.MOST_SHOTS:
            state.tape = ""
        state.hint_shown = False
        return [self._launch(shot)]

    def swap(self) -> bool:
        """Exchange the loaded ball for the slot's. Returns whether that could be done."""
        if self.can_swap:
            self.state.swapped = not self.state.swapped
        return self.can_swap

    def hurry(self) -> None:
        self.pace = HURRIED_PACE

    def advance(self, dt: float) -> list[Event]:
        """Let `dt` seconds pass, in fixed steps."""
        events: list[Event] = []
        if self.rolling and dt > 0:
            self._unspent += min(dt, LONGEST_FRAME) * self.pace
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

    def _hand(self) -> tuple[int | None, int | None]:
        """The loaded ball's number, and the slot's."""
        state, deal = self.state, self.state.deal
        dealt = deal.number(self.shots)
        if not deal.weekday or dealt is None:
            return dealt, None
        spare = state.spare or deal.number(DAILY_BALLS - 1)
        if state.swapped and self.rolling:
            spare = deal.number(state.shots)
        if self.balls_left == 1:
            return spare, None
        return (spare, dealt) if state.swapped and not self.rolling else (dealt, spare)

    def _launch(self, shot: Shot) -> Launch:
        ball, state, factor = self.loaded, self.state, 1
        assert ball is not None
        if state.deal.weekday:
            factor = state.multiplier * trace(shot, ball.number, state.balls, self.plan).matches(ball.number)
        table = Table(CROWDED_RAMP if crowding(state.balls) >= CROWDED else RAMP, self.plan)
        table.launch(ball, shot.velocity, state.balls)
        state.shot = shot
        state.highest = max(state.highest, ball.number)
        self.turn = Turn(table, self._ids, factor)
        self._loaded_id = next(self._ids)
        self._unspent, self.pace, self.happened = 0.0, 1.0, []
        return Launch(ball, shot)

    def _step(self, turn: Turn) -> list[Event]:
        events = turn.step()
        self.happened += events
        if turn.rest is not None:
            self._record(turn, turn.rest)
            events.append(turn.rest)
            if self.state.deal.weekday:
                events.append(Call(turn.factor > 0, self.state.multiplier))
            if self.over:
                events.append(GameOver(self.score, self.highest, self.state.lost))
        return events

    def _record(self, turn: Turn, rest: Rest) -> None:
        state = self.state
        was_crowded = self.danger is not Danger.CLEAR
        # Play goes on from the rounded places, so the save is short and still exact.
        state.balls = tuple(_at_rest(ball, self.plan) for ball in turn.table.balls())
        if state.tape and state.shot:
            aided = state.swapped or state.hinted
            state.tape += tape.written(tape.Move(state.shot, aided, tape.check(self.score, state.balls)))
        if state.deal.weekday:
            state.multiplier = min(turn.factor + 1, TOP_MULTIPLIER)
            if state.swapped:
                state.spare, state.swapped = state.deal.number(state.shots) or 0, False
        state.shots, state.score, state.highest = self.shots, self.score, self.highest
        crossed = self.danger is Danger.CROSSED and not rest.frozen
        state.lost = was_crowded and (crossed or rest.jammed)
        if puzzle := state.deal.puzzle:
            state.solved = puzzle.goal.is_met(self.happened, state.balls)
        state.shot = self.turn = None


def _at_rest(ball: Ball, plan: Plan) -> Ball:
    """Fitted last, so that reading the save moves nothing."""
    ball = plan.fitted(ball)
    return plan.fitted(ball._replace(x=round(ball.x, 2), y=round(ball.y, 2)))
