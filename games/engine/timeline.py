"""Animation is composed from waits, tweens and calls, and never counted by hand."""

import math
from collections import deque
from collections.abc import Callable
from typing import NamedTuple


class Wait(NamedTuple):
    """A step that lets time pass."""

    seconds: float


class Tween(NamedTuple):
    """A step that takes its animation's `value` from 0 to 1."""

    seconds: float
    ease: Callable[[float], float] = float


Step = Wait | Tween | Callable[[], object]


class Animation:
    """Steps in sequence. An animation without steps has already ended."""

    def __init__(self, *steps: Step) -> None:
        self.age = 0.0
        self._step_began = 0.0
        self.value = 0.0 if steps else 1.0
        self.speed = 1.0
        self._steps = deque(steps)

    @property
    def playing(self) -> bool:
        return bool(self._steps)

    @property
    def endless(self) -> bool:
        """Whether the animation only waits for ever, so that its `age` can serve as a clock."""
        return self.playing and self._steps[0] == Wait(math.inf)

    def stop(self) -> None:
        """Ends the animation where it is, without taking its later steps."""
        self._steps.clear()

    def advance(self, seconds: float) -> None:
        self.age += seconds * self.speed
        while self._steps:
            step = self._steps[0]
            if isinstance(step, Wait | Tween):
                spent = self.age - self._step_began
                if isinstance(step, Tween):
                    self.value = step.ease(min(1.0, spent / step.seconds))
                if spent < step.seconds:
                    return
                self._step_began += step.seconds
            self._steps.popleft()
            if callable(step):
                step()


class Timeline:
    """Advances a layer's animations together."""

    def __init__(self) -> None:
        self.now = 0.0
        self._playing: list[Animation] = []

    @property
    def busy(self) -> bool:
        return any(animation.playing for animation in self._playing)

    @property
    def only_keeps_time(self) -> bool:
        """Whether no animation is playing that will end."""
        return all(animation.endless for animation in self._playing if animation.playing)

    def play(self, *steps: Step) -> Animation:
        """Starts an animation of these steps, and returns it."""
        animation = Animation(*steps)
        self._playing.append(animation)
        return animation

    def advance(self, seconds: float) -> None:
        self.now += seconds
        self._playing = [animation for animation in self._playing if animation.playing]
        for animation in self._playing.copy():
            animation.advance(seconds)
