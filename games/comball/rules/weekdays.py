"""The Daily table of each weekday, its par, and the balls that a date racks on it."""

import math
from datetime import date
from typing import NamedTuple

from games.comball.rules.physics.balls import Ball, gap
from games.comball.rules.physics.pieces import Bumper, Ice, Pillar, Pocket, Rail
from games.comball.rules.physics.plan import Plan
from games.comball.rules.scramble import draw
from games.engine.text import N_


class Weekday(NamedTuple):
    title: str
    plan: Plan
    par: int  # from `python -m tools.daily --tune`

    @property
    def thresholds(self) -> tuple[int, int, int]:
        """The scores that earn one, two and three stars."""
        return self.par * 3 // 10, self.par * 6 // 10, self.par

    def stars(self, score: int) -> int:
        return sum(score >= threshold for threshold in self.thresholds)


WEEK = (
    Weekday(N_("Cut Corners"), Plan(left=80, right=80, cloth="green"), 3000),
    Weekday(N_("Twin Pillars"), Plan(Pillar(105, 250, 16), Pillar(255, 250, 16), cloth="blue"), 2000),
    Weekday(N_("The Rink"), Plan(Ice(20, 150, 340, 290), cloth="teal"), 3500),
    Weekday(N_("Pinball"), Plan(Bumper(22, 260), Bumper(338, 260), Bumper(180, 488), cloth="plum"), 3000),
    Weekday(N_("Side Pockets"), Plan(Pocket(34, 290), Pocket(326, 290), cloth="wine"), 2000),
    Weekday(
        N_("Hourglass"), Plan(Rail((0, 190), (52, 250)), Rail((360, 190), (308, 250)), cloth="green"), 2500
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
        3000,
    ),
)

# The largest first, as they have the fewest places to go.
RACKED = (7, 6, 6, 5, 5, 4, 4, 3, 3, 2, 2, 1, 1, 1)
# Staggered rows of five and four, from the far cushion down.
_SPOTS = [(x, 470 - 64 * row) for row in range(5) for x in range(38 + 35 * (row % 2), 330, 71)]
_LEAST_GAP, _LEAST_GAP_TO_EQUAL = 1.5, 24.5
# Where the rack's luck starts in a date's sequence, clear of the balls that it deals.
_RACK_DRAWS = 1000


def weekday(day: date) -> Weekday:
    return WEEK[day.weekday()]


def rack(plan: Plan, seed: int) -> tuple[Ball, ...]:
    """Each ball takes the first spot where it fits. The spots are shuffled until all have one."""
    for shuffle in range(1, 100):
        first = _RACK_DRAWS * shuffle
        spots = [spot for _, spot in sorted((draw(seed, first + at), spot) for at, spot in enumerate(_SPOTS))]
        balls: list[Ball] = []
        for index, number in enumerate(RACKED):
            tries = (Ball(index, number, float(x), float(y)) for x, y in spots)
            if ball := next((ball for ball in tries if _fits(ball, balls, plan)), None):
                balls.append(ball)
        if len(balls) == len(RACKED):
            break
    return tuple(balls)


def _fits(ball: Ball, others: list[Ball], plan: Plan) -> bool:
    return (
        all(
            gap(ball, other) > (_LEAST_GAP_TO_EQUAL if other.number == ball.number else _LEAST_GAP)
            for other in others
        )
        and plan.clearance(ball) > _LEAST_GAP
        and all(
            math.hypot(ball.x - hole.x, ball.y - hole.y) > hole.radius + ball.radius for hole in plan.pockets
        )
    )
