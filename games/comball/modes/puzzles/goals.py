"""What a Trick Shot asks for. A goal is judged when a shot has come to rest."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.comball.rules.feats import is_banked
from games.comball.rules.physics.balls import Ball
from games.comball.rules.physics.events import Event, Merge, Pocketed


@dataclass(frozen=True)
class Goal:
    """What solves a puzzle. Each kind of goal says what its `number` counts."""

    number: int

    def is_met(self, shot: Sequence[Event], balls: Sequence[Ball]) -> bool:
        """Whether a shot solved the puzzle, given the shot's events and the balls that it left."""
        raise NotImplementedError


class Make(Goal):
    """Make a ball of that number."""

    def is_met(self, shot: Sequence[Event], balls: Sequence[Ball]) -> bool:
        return any(isinstance(event, Merge) and event.number == self.number for event in shot)


class Bank(Make):
    """Make a ball of that number, with a shot that bounces before it meets a ball."""

    def is_met(self, shot: Sequence[Event], balls: Sequence[Ball]) -> bool:
        return is_banked(shot) and super().is_met(shot, balls)


class Chain(Goal):
    """Make that number of merges in one shot."""

    def is_met(self, shot: Sequence[Event], balls: Sequence[Ball]) -> bool:
        merges = [event for event in shot if isinstance(event, Merge)]
        return len(merges) >= self.number


class Clear(Goal):
    """Leave no ball of that number."""

    def is_met(self, shot: Sequence[Event], balls: Sequence[Ball]) -> bool:
        return all(ball.number != self.number for ball in balls)


class Leave(Goal):
    """Leave no more than that number of balls."""

    def is_met(self, shot: Sequence[Event], balls: Sequence[Ball]) -> bool:
        return len(balls) <= self.number


class Sink(Goal):
    """Pocket a ball of that number."""

    def is_met(self, shot: Sequence[Event], balls: Sequence[Ball]) -> bool:
        return any(isinstance(event, Pocketed) and event.ball.number == self.number for event in shot)
