"""What a Trick Shot asks for. A goal is judged when a shot has come to rest."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.comball.rules.physics.balls import Ball
from games.comball.rules.physics.events import Clack, Cushion, Event, Merge, Pocketed


def is_banked(shot: Sequence[Event]) -> bool:
    """Whether it bounced before it met a ball."""
    first = next((event for event in shot if isinstance(event, Clack | Cushion | Merge)), None)
    return isinstance(first, Cushion)


@dataclass(frozen=True)
class Goal:
    number: int

    def is_met(self, shot: Sequence[Event], balls: Sequence[Ball]) -> bool:
        """`shot` is all that happened in it, and `balls` the table that it left."""
        raise NotImplementedError


class Make(Goal):
    """Make a ball of that number."""

    def is_met(self, shot: Sequence[Event], balls: Sequence[Ball]) -> bool:
        return any(isinstance(event, Merge) and event.number == self.number for event in shot)


class Bank(Make):
    """Make it with a shot that bounces before it meets a ball."""

    def is_met(self, shot: Sequence[Event], balls: Sequence[Ball]) -> bool:
        return is_banked(shot) and super().is_met(shot, balls)


class Chain(Goal):
    """So many merges in one shot."""

    def is_met(self, shot: Sequence[Event], balls: Sequence[Ball]) -> bool:
        return sum(isinstance(event, Merge) for event in shot) >= self.number


class Clear(Goal):
    """Leave no ball of that number."""

    def is_met(self, shot: Sequence[Event], balls: Sequence[Ball]) -> bool:
        return all(ball.number != self.number for ball in balls)


class Leave(Goal):
    """Leave no more than so many balls."""

    def is_met(self, shot: Sequence[Event], balls: Sequence[Ball]) -> bool:
        return len(balls) <= self.number


class Sink(Goal):
    """Pocket a ball of that number."""

    def is_met(self, shot: Sequence[Event], balls: Sequence[Ball]) -> bool:
        return any(isinstance(event, Pocketed) and event.ball.number == self.number for event in shot)
