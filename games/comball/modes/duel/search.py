"""How the computer chooses a shot: it sweeps the dotted line, and plays a few shots through on a copy."""

import math
from collections.abc import Generator, Iterator, Sequence
from dataclasses import replace
from itertools import chain, zip_longest
from random import Random
from typing import NamedTuple, TypeVar

from games.comball.modes.duel.opponents import Skill
from games.comball.modes.duel.rules import CALLED_FACTOR, DuelRound, points_in
from games.comball.rules.live_table import LONGEST_FRAME, LiveTable
from games.comball.rules.physics.balls import TOP_NUMBER, Ball, Shot, gap
from games.comball.rules.physics.guide import Guide, trace
from games.comball.rules.physics.scoring import FLAT_POINTS
from games.comball.rules.scramble import random_bits

_Item = TypeVar("_Item")

_SWEPT_DEGREES = range(-70, 71, 2)
_REPLY_AIMS = [Shot.of(degrees, 80) for degrees in range(-69, 70, 3)]
# One step of the search traces so many aims, or moves a tried shot on by so many of the longest frames.
_AIMS_A_STEP = 18
_FRAMES_A_STEP = 2
# A new ball this near to its equal, in px, is likely to be knocked into it.
_CHAIN_REACH = 45.0
# What a match adds to a good player's next shot, as shares of its points. They were fitted to played games.
_HIDDEN_MATCH_CHANCE = 0.25
_OPEN_MATCH_CHANCE = 0.8
_CHAIN_CHANCE = 0.5
_WORTH_OF_OVERFLOW = -10_000
# Where the computer's luck starts in a seed's sequence, clear of the deal and the rack.
_SEARCH_DRAWS = 500


class _Aim(NamedTuple):
    shot: Shot
    guide: Guide


def luck_for(round: DuelRound) -> Random:
    """The computer's luck for the coming shot. The round fixes it, so a reload cannot change the shot."""
    return Random(random_bits(round.seed, _SEARCH_DRAWS + round.shots))


class Search:
    """The choice of the round's next shot, made in small steps. It sees only the balls that a player sees."""

    def __init__(self, round: DuelRound, skill: Skill, random: Random) -> None:
        self.considering: Shot | None = None  # the shot that is being tried
        self.choice: Shot | None = None
        self._round = replace(round)
        self._skill = skill
        # Only its `random` method is used, as the others may change between Python versions.
        self._random = random
        self._work = self._choose()

    def steps(self) -> Iterator[None]:
        """Does a few milliseconds' work at each step. If it is dropped, the next one goes on from there."""
        while self.choice is None:
            yield next(self._work, None)

    def finish(self) -> Shot:
        """Does all the work that is left, and returns the choice."""
        while self.choice is None:
            next(self._work, None)
        return self.choice

    def _choose(self) -> Iterator[None]:
        shots = yield from self._shots_to_try()
        best = shots[0]
        best_value = -math.inf
        for shot in shots[: self._skill.tries]:
            self.considering = shot
            yield
            value = yield from self._try(shot, to_beat=best_value)
            if value > best_value:
                best = shot
                best_value = value
        slip = math.radians(self._skill.wobble) * (2 * self._random.random() - 1)
        self.choice = Shot.clamped(best.angle + slip, best.power).rounded()

    def _shots_to_try(self) -> Generator[None, None, list[Shot]]:
        """The green lines, taking each ball and route in turn, and then all other aims."""
        round = self._round
        number = round.loaded_number
        assert number is not None
        routes: dict[tuple[Ball | None, bool], list[Shot]] = {}
        others = []
        aims = []
        for degrees in self._shuffled(_SWEPT_DEGREES):
            aims.append(self._aim(degrees, number))
            if len(aims) % _AIMS_A_STEP == 0:
                yield
        if self._skill.prefers_banks:
            aims.sort(key=lambda aim: not _banks(aim.guide))
        for shot, guide in aims:
            if guide.matches(number):
                routes.setdefault((guide.target, _banks(guide)), []).append(shot)
            else:
                others.append(shot)
        green = [shot for shot in chain.from_iterable(zip_longest(*routes.values())) if shot]
        return green + others

    def _aim(self, degrees: int, number: int) -> _Aim:
        powers = self._skill.powers
        shot = Shot.of(degrees, powers[int(self._random.random() * len(powers))])
        return _Aim(shot, trace(shot, number, self._round.balls, self._round.plan))

    def _shuffled(self, items: Sequence[_Item]) -> list[_Item]:
        return sorted(items, key=lambda _item: self._random.random())

    def _try(self, shot: Shot, *, to_beat: float) -> Generator[None, None, float]:
        """Plays the shot through, and returns its worth: its points, less what it leaves the other player."""
        after = replace(self._round)
        table = LiveTable(after)
        table.shoot(shot)
        while table.rolling:
            for _ in range(_FRAMES_A_STEP):
                table.advance(LONGEST_FRAME)
            yield
        if after.lost:
            return _WORTH_OF_OVERFLOW
        points = points_in(table.happened)
        if not self._skill.defends or points <= to_beat:
            return points
        return points - likely_points(after)


def likely_points(round: DuelRound) -> float:
    """A quick guess at what the loaded ball will score, from its green lines and the balls at their ends."""
    number = round.loaded_number
    if number is None or all(ball.number != number for ball in round.balls):
        return 0
    merge_points = FLAT_POINTS * (number + 1)
    guides = (trace(shot, number, round.balls, round.plan) for shot in _REPLY_AIMS)
    targets = {guide.target for guide in guides if guide.target and guide.matches(number)}
    if not targets:
        return _HIDDEN_MATCH_CHANCE * merge_points
    chain_points = max(_chain_points(target, round.balls) for target in targets)
    return CALLED_FACTOR * (_OPEN_MATCH_CHANCE * merge_points + _CHAIN_CHANCE * chain_points)


def _chain_points(target: Ball, balls: Sequence[Ball]) -> int:
    """The points of the further merges that could follow one with `target`, from neighbour to neighbour."""
    if target.number == TOP_NUMBER:
        return 0
    made = target._replace(number=target.number + 1)
    for ball in balls:
        if ball.number == made.number and gap(ball, made) < _CHAIN_REACH:
            return FLAT_POINTS * (made.number + 1) + _chain_points(ball, balls)
    return 0


def _banks(guide: Guide) -> bool:
    return len(guide.path) > 2
