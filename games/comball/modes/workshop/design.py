"""`Design`: a Trick Shot as its maker holds it, and the limits that every one keeps to."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import combinations
from typing import Self

from games.comball.modes.puzzles.goals import Bank, Chain, Clear, Goal, Leave, Make, Sink
from games.comball.modes.puzzles.puzzle import Puzzle
from games.comball.modes.workshop import things
from games.comball.modes.workshop.things import Corner, PlacedBall, Sizes, Thing
from games.comball.rules.physics.balls import HEIGHT, TOP_NUMBER, WIDTH, Ball, Point, Shot, crowding
from games.comball.rules.physics.pieces import Piece, Pocket
from games.comball.rules.physics.plan import Cloth, Plan
from games.engine.text import _

MOST_BALLS = 12
MOST_PIECES = 10
LONGEST_HAND = 3
HAND_NUMBERS = Sizes(1, 7, step=1)  # a larger ball does not fit on the launcher
# Two more balls from the hand still leave the table short of crowded, so no try can end by the line.
MOST_CROWDING = 0.37
GOAL_NUMBERS: dict[type[Goal], Sizes] = {
    Make: Sizes(2, TOP_NUMBER, step=1),
    Bank: Sizes(2, TOP_NUMBER, step=1),
    Chain: Sizes(2, 9, step=1),
    Clear: Sizes(1, TOP_NUMBER, step=1),
    Leave: Sizes(0, MOST_BALLS - 1, step=1),
    Sink: Sizes(1, TOP_NUMBER, step=1),
}

# A free place is looked for at these distances, in so many directions.
_SEARCH_DISTANCES = (3, 7, 12, 19, 28, 40, 56, 76, 100, 130, 165, 205, 250)
_SEARCH_DIRECTIONS = 12


@dataclass(frozen=True)
class Design:
    things: tuple[Thing, ...]
    hand: tuple[int, ...]
    goal: Goal
    cloth: Cloth = "green"
    solution: tuple[Shot, ...] = ()  # the maker's shots; empty until Test has been passed

    @classmethod
    def copy_of(cls, puzzle: Puzzle) -> Self:
        """A Trick Shot as a starting point. It has no solution, as that must be its new maker's."""
        plan = puzzle.table
        corners = [
            Corner(on_right=side.normal[0] > 0, cut=abs(side.end[0] - side.start[0])) for side in plan.angled
        ]
        balls = [PlacedBall(*ball) for ball in puzzle.balls]
        return cls((*balls, *plan.pieces, *corners), tuple(puzzle.hand), puzzle.goal, plan.cloth)

    @property
    def balls(self) -> list[PlacedBall]:
        return [thing for thing in self.things if isinstance(thing, PlacedBall)]

    @property
    def rack(self) -> list[Ball]:
        return [ball.as_ball(index) for index, ball in enumerate(self.balls)]

    @property
    def puzzle(self) -> Puzzle:
        """The design as the game plays it. Equal designs give the same object, which caches rely on."""
        return _as_puzzle(self)

    # What is wrong with it.

    def over_limit(self) -> str:
        """Which limit the design passes, in words; empty if none."""
        if len(self.balls) > MOST_BALLS:
            return _("A table holds {count} balls at most.", count=MOST_BALLS)
        if len(self.things) - len(self.balls) > MOST_PIECES:
            return _("A table holds {count} pieces at most.", count=MOST_PIECES)
        if not all(map(things.is_within_limits, self.things)):
            return _("Something is off the felt, or of the wrong size.")
        if crowding(self.rack) > MOST_CROWDING:
            return _("The balls would crowd the table.")
        has_legal_hand = 1 <= len(self.hand) <= LONGEST_HAND and all(map(HAND_NUMBERS.holds, self.hand))
        has_legal_goal = GOAL_NUMBERS[type(self.goal)].holds(self.goal.number)
        if not (has_legal_hand and has_legal_goal and len(self.solution) <= len(self.hand)):
            return _("The hand or the goal is beyond the limits.")
        return ""

    def unplayable(self) -> str:
        """Why a design that is within the limits cannot be tested, in words; empty if it can."""
        if any(things.overlap(first, second) for first, second in combinations(self.things, 2)):
            return _("Two things on the table overlap.")
        if self.goal.is_met([], self.rack):
            return _("The goal is met before any shot.")
        if isinstance(self.goal, Sink) and not any(isinstance(thing, Pocket) for thing in self.things):
            return _("That goal needs a pocket.")
        return ""

    # Changes. Each makes another puzzle, which has yet to be solved.

    def with_thing(self, index: int, thing: Thing) -> Self:
        """The design with another thing at that index, or with one more if the index is past the last."""
        return replace(self, things=(*self.things[:index], thing, *self.things[index + 1 :]), solution=())

    def without(self, index: int) -> Self:
        return replace(self, things=(*self.things[:index], *self.things[index + 1 :]), solution=())

    def with_hand(self, hand: tuple[int, ...]) -> Self:
        return replace(self, hand=hand, solution=())

    def with_goal(self, kind: type[Goal], number: int) -> Self:
        """The design with a goal of that kind, whose number is the nearest that the kind allows."""
        return replace(self, goal=kind(GOAL_NUMBERS[kind].stepped(number, 0)), solution=())

    # Finding things, and room for them.

    def has_room(self, index: int, thing: Thing) -> bool:
        """Whether the thing could lie where it is, in place of the one at that index."""
        others = (other for each, other in enumerate(self.things) if each != index)
        return not any(things.overlap(thing, other) for other in others)

    def nearest_room(self, index: int, thing: Thing) -> Thing | None:
        """The thing at the nearest place where it `has_room`, or None if there is none."""
        return next(self._rooms_round(index, thing), None)

    def out_of_the_way(self, thing: Thing) -> Thing:
        """A new thing at the nearest room that leaves open the straight shot at every ball, if any does."""
        shots = [replace(ball, number=max(self.hand)) for ball in self.balls]
        for moved in self._rooms_round(len(self.things), thing):
            if not any(things.is_in_line_of_fire(moved, shot) for shot in shots):
                return moved
        return thing

    def _rooms_round(self, index: int, thing: Thing) -> Iterator[Thing]:
        """The thing at each place where it `has_room`, nearest first."""
        moved = (things.moved_to(thing, x, y) for x, y in _places_round(things.middle(thing)))
        return (each for each in moved if self.has_room(index, each))


STARTER = Design((PlacedBall(1, WIDTH / 2, HEIGHT * 2 / 3),), hand=(1,), goal=Make(2))


def _places_round(centre: Point) -> Iterator[Point]:
    yield centre
    for distance in _SEARCH_DISTANCES:
        for direction in range(_SEARCH_DIRECTIONS):
            angle = math.tau * direction / _SEARCH_DIRECTIONS
            yield centre[0] + distance * math.cos(angle), centre[1] + distance * math.sin(angle)


@lru_cache(64)
def _as_puzzle(design: Design) -> Puzzle:
    cuts = {thing.on_right: thing.cut for thing in design.things if isinstance(thing, Corner)}
    pieces = [thing for thing in design.things if isinstance(thing, Piece)]
    plan = Plan(*pieces, left=cuts.get(False, 0), right=cuts.get(True, 0), cloth=design.cloth)
    return Puzzle(
        "",
        design.goal,
        plan,
        balls=[(ball.number, ball.x, ball.y) for ball in design.balls],
        hand=design.hand,
        solution=[(math.degrees(shot.angle), round(shot.power * 100)) for shot in design.solution],
    )
