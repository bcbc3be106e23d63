"""Spreads the making of a screen's pictures over several frames, so that no frame lasts long.

Once a frame's allowance is spent, the next picture or measure to be made ends the description instead.
The following frame describes the screen again, finds the earlier pictures cached, and gets further.
"""

from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Generic, ParamSpec, TypeVar

Values = ParamSpec("Values")
Made = TypeVar("Made")
# Work that yields between its steps, and returns what it has made.
Steps = Generator[None, None, Made]


class OutOfTimeError(Exception):
    """The frame has no time to make another picture."""


class Allowance:
    def __init__(self) -> None:
        self._is_spent: Callable[[], bool] | None = None

    @contextmanager
    def lasting_until(self, is_spent: Callable[[], bool]) -> Iterator[None]:
        """Within this block, `checked` functions raise `OutOfTimeError` once the allowance `is_spent`."""
        self._is_spent = is_spent
        try:
            yield
        finally:
            self._is_spent = None

    def checked(self, make: Callable[Values, Made]) -> Callable[Values, Made]:
        """A decorator for a function that may start only while there is time. It is never cut short."""

        @wraps(make, updated=())
        def make_in_time(*values: Values.args, **named: Values.kwargs) -> Made:
            is_spent = self._is_spent
            if is_spent and is_spent():
                raise OutOfTimeError
            self._is_spent = None
            try:
                return make(*values, **named)
            finally:
                self._is_spent = is_spent

        return make_in_time


ALLOWANCE = Allowance()


class Stepwise(Generic[Made]):
    """Something too slow to make in one frame. The work goes on from wherever it last stopped."""

    def __init__(self, steps: Steps[Made]) -> None:
        self._steps: Steps[Made] | None = steps
        self._made: Made

    def result(self) -> Made:
        while self._steps:
            self._step(self._steps)
        return self._made

    def ahead(self) -> Iterator[None]:
        """Takes one step at a time, for `pictures_ahead`."""
        while self._steps:
            self._step(self._steps)
            yield

    @ALLOWANCE.checked
    def _step(self, steps: Steps[Made]) -> None:
        try:
            next(steps)
        except StopIteration as done:
            self._made = done.value
            self._steps = None


def stepwise(steps: Callable[Values, Steps[Made]]) -> Callable[Values, Stepwise[Made]]:
    """A decorator for a generator that makes a large picture, which goes beneath `@cached`."""

    @wraps(steps)
    def start(*values: Values.args, **named: Values.kwargs) -> Stepwise[Made]:
        return Stepwise(steps(*values, **named))

    return start
