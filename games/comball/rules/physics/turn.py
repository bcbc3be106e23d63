"""One shot from launch to rest: its merges, their points, and when the wait is over."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from games.comball.rules.physics.balls import STEP, TOP_NUMBER, Ball, gap
from games.comball.rules.physics.events import Event, Merge, Rest
from games.comball.rules.physics.scoring import CHAINED, Scoring
from games.comball.rules.physics.spacing import spread, wedged
from games.comball.rules.physics.table import Table

# At rest, equal balls this close look as if they touch, so they merge.
MERGE_REACH = 2.0

# The table is still when no ball has moved STILL_DISTANCE px from one check to the next.
STEPS_PER_CHECK = round(0.1 / STEP)
STILL_DISTANCE = 1.0
# The ramp starts a ball slowly, so one across the line gets longer to show that it is stuck.
CHECKS_ACROSS_LINE = 4
# The time limit of a shot.
MOST_STEPS = round(3.8 / STEP)


class Turn:
    """One shot on `table`. Call `step` until `rest` is set.

    Merged balls take their ids from `ids`.
    """

    def __init__(self, table: Table, ids: Iterator[int], scoring: Scoring = CHAINED) -> None:
        self.table = table
        self.points = 0
        self.highest = 0
        self.rest: Rest | None = None
        self._ids = ids
        self._scoring = scoring
        self._steps = 0
        self._chain = 0
        self._still_checks = 0
        self._last_seen: dict[int, Ball] = {}

    def step(self) -> list[Event]:
        """Moves the shot on by STEP seconds, and returns what happened. The Rest is left in `rest`."""
        events: list[Event] = [*self.table.step()]
        self._steps += 1
        if self.table.touching:
            events += self._merge(self.table.touching)
        if self.table.plan.pockets:
            events += self.table.sink()
        if self._steps % STEPS_PER_CHECK == 0 and self._check_stillness():
            events += self._try_to_rest(frozen=False)
        while self.rest is None and self._steps >= MOST_STEPS:
            events += self._try_to_rest(frozen=True)
        return events

    def _try_to_rest(self, *, frozen: bool) -> Sequence[Event]:
        """Sets `rest`, unless there are balls to pocket, neighbours to merge or wedged balls to free.

        Returns the events of any pocketing or merging. `frozen` says that the shot's time limit has come.
        """
        pocketed = self.table.sink()
        if pocketed:
            return pocketed
        merges = self._merge_neighbours()
        if merges:
            return merges
        balls = [self.table.plan.fitted(ball) for ball in self.table.balls()]
        jammed = wedged(balls)
        if jammed and self._try_to_spread(balls):
            self._still_checks = 0
        else:
            self.rest = Rest(self._steps * STEP, frozen, jammed)
        return []

    def _try_to_spread(self, balls: Sequence[Ball]) -> bool:
        """Moves wedged balls apart if the table has room for that, and returns whether it has."""
        freed = spread(balls, self.table.plan)
        if wedged(freed):
            return False
        for ball in freed:
            self.table.put(ball)
        return True

    def _check_stillness(self) -> bool:
        """Notes where the balls are, and returns whether they have now been still for long enough."""
        if self.table.approaching:
            return False
        balls = self.table.balls()
        before = self._last_seen
        self._last_seen = {ball.id: ball for ball in balls}
        if all(ball.id in before and _distance(ball, before[ball.id]) < STILL_DISTANCE for ball in balls):
            self._still_checks += 1
        else:
            self._still_checks = 0
        checks_needed = CHECKS_ACROSS_LINE if any(ball.across_line for ball in balls) else 1
        return self._still_checks >= checks_needed

    def _merge_neighbours(self) -> list[Merge]:
        return self._merge(
            (first, second)
            for first, second in combinations(self.table.balls(), 2)
            if first.number == second.number and gap(first, second) <= MERGE_REACH
        )

    def _merge(self, pairs: Iterable[tuple[Ball, Ball]]) -> list[Merge]:
        """Joins the equal pairs, closest first and each ball once."""
        merges = []
        used: set[int] = set()
        for first, second in sorted(pairs, key=lambda pair: gap(*pair)):
            if first.number == second.number and first.id not in used and second.id not in used:
                used |= {first.id, second.id}
                merges.append(self._join(first, second))
        return merges

    def _join(self, first: Ball, second: Ball) -> Merge:
        """Replaces two equal balls with the next number, and scores the merge."""
        number = first.number + 1
        x, y = (first.x + second.x) / 2, (first.y + second.y) / 2
        vx, vy = self.table.velocity(first.id)
        other_vx, other_vy = self.table.velocity(second.id)
        self.table.remove(first.id)
        self.table.remove(second.id)
        made_id = None
        if number <= TOP_NUMBER:
            made = self.table.plan.fitted(Ball(next(self._ids), number, x, y))
            self.table.add(made, ((vx + other_vx) / 2, (vy + other_vy) / 2))
            made_id = made.id
            x, y = made.x, made.y
        self._chain += 1
        points = self._scoring.points(number, self._chain)
        self.points += points
        self.highest = max(self.highest, min(number, TOP_NUMBER))
        return Merge(
            parents=(first, second),
            id=made_id,
            number=number,
            x=x,
            y=y,
            points=points,
            chain=self._chain,
            chain_factor=self._scoring.chain_factor(self._chain),
        )


def _distance(first: Ball, second: Ball) -> float:
    return math.hypot(first.x - second.x, first.y - second.y)
