"""The Daily table of each weekday, its par, and the balls that a date racks on it."""

import math
from datetime import date
from typing import NamedTuple

from games.comball.rules.physics.balls import Ball, gap
from games.comball.rules.physics.pieces import Bumper, Ice, Pillar, Pocket, Rail
from games.comball.rules.physics.plan import Plan
from games.comball.rules.scramble import random_bits
from games.engine.text import N_


class Weekday(NamedTuple):
    """The Daily table of one day of the week."""

    title: str
    plan: Plan
    par: int  # from `python -m tools.balance.comball.daily --tune`

    @property
    def thresholds(self) -> tuple[int, int, int]:
        """The scores that earn one, two and three stars."""
        return self.par * 3 // 10, self.par * 6 // 10, self.par

    def stars(self, score: int) -> int:
        return len([threshold for threshold in self.thresholds if score >= threshold])


WEEK = (
    Weekday(N_("Cut Corners"), Plan(left=80, right=80, cloth="green"), 5000),
    Weekday(N_("Twin Pillars"), Plan(Pillar(105, 250, 16), Pillar(255, 250, 16), cloth="blue"), 4000),
    Weekday(N_("The Rink"), Plan(Ice(20, 150, 340, 290), cloth="teal"), 6000),
    Weekday(N_("Pinball"), Plan(Bumper(22, 260), Bumper(338, 260), Bumper(180, 488), cloth="plum"), 4700),
    Weekday(N_("Side Pockets"), Plan(Pocket(34, 290), Pocket(326, 290), cloth="wine"), 3600),
    Weekday(
        N_("Hourglass"), Plan(Rail((0, 190), (52, 250)), Rail((360, 190), (308, 250)), cloth="green"), 4500
    ),
    Weekday(
        N_("Funfair"),
        Plan(
            Ice(90, 140, 270, 230),
            Bumper(22, 250),
            Pillar(338, 250),
            Pocket(180, 476),
            left=70,
            right=70,
            cloth="plum",
        ),
        4600,
    ),
)

# The numbers of a rack. The largest come first, as they have the fewest places to go.
RACKED = (7, 6, 6, 5, 5, 4, 4, 3, 3, 2, 2, 1, 1, 1)
# Staggered rows of five and four, from the far cushion down.
_SPOTS = [(x, 470 - 64 * row) for row in range(5) for x in range(73 if row % 2 else 38, 330, 71)]
_LEAST_GAP = 1.5
_LEAST_GAP_TO_EQUAL = 24.5
# Where the rack's luck starts in a date's sequence, clear of the balls that it deals.
_RACK_DRAWS = 1000


def weekday(day: date) -> Weekday:
    return WEEK[day.weekday()]


def rack(plan: Plan, seed: int) -> tuple[Ball, ...]:
    """The balls that a Daily table starts with. The spots are shuffled again until every ball has one."""
    for attempt in range(1, 100):
        balls = _fill(_shuffled_spots(seed, first_draw=_RACK_DRAWS * attempt), plan)
        if len(balls) == len(RACKED):
            break
    return tuple(balls)


def _shuffled_spots(seed: int, first_draw: int) -> list[tuple[int, int]]:
    drawn = [(random_bits(seed, first_draw + index), spot) for index, spot in enumerate(_SPOTS)]
    return [spot for _, spot in sorted(drawn)]


def _fill(spots: list[tuple[int, int]], plan: Plan) -> list[Ball]:
    """Puts each ball of the rack on the first spot where it fits, and leaves out any that fits nowhere."""
    balls: list[Ball] = []
    for index, number in enumerate(RACKED):
        for x, y in spots:
            ball = Ball(index, number, float(x), float(y))
            if _fits(ball, balls, plan):
                balls.append(ball)
                break
    return balls


def _fits(ball: Ball, others: list[Ball], plan: Plan) -> bool:
    """Whether the ball is clear of the other balls, the cushions, the solid pieces and the pockets."""
    for other in others:
        least_gap = _LEAST_GAP_TO_EQUAL if other.number == ball.number else _LEAST_GAP
        if gap(ball, other) <= least_gap:
            return False
    for pocket in plan.pockets:
        if math.hypot(ball.x - pocket.x, ball.y - pocket.y) <= pocket.radius + ball.radius:
            return False
    return plan.clearance(ball) > _LEAST_GAP
