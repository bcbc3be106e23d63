"""Numbers that count up to their value."""

from games.engine.render.easing import clamp, ease_out
from games.engine.ui.frame import Ui

COUNT_SECONDS = 0.45
# Each new number is a new picture, and the eye cannot read more than this anyway.
_COUNT_STEPS = 10


def count_steps(seconds: float) -> int:
    """How many steps a count has taken after so long."""
    return int(clamp(seconds / COUNT_SECONDS) * _COUNT_STEPS)


class Counter:
    """Runs a shown number toward its true value."""

    def __init__(self) -> None:
        self._start = self._changed_at = 0.0
        self._goal: int | None = None
        self._shown = 0

    def show(self, ui: Ui, value: int) -> int:
        if value != self._goal:
            self._start = value if self._goal is None or ui.calm else self._shown
            self._goal, self._changed_at = value, ui.time
        steps = count_steps(ui.time - self._changed_at)
        self._shown = value - round((value - self._start) * (1 - ease_out(steps / _COUNT_STEPS)))
        return self._shown
