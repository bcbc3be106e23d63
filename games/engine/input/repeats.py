"""Keeps a double press from asking twice for something outside the arcade, such as a share sheet."""

from collections.abc import Callable

from games.engine.input.double_tap import QUIET_SECONDS


class RepeatGuard:
    """Such a request leaves its button where it was, so `DoubleTapGuard` lets the second tap through."""

    def __init__(self) -> None:
        self._last: object = None  # the request, and its arguments
        self._seconds_left = 0.0
        self._renewed = False

    def once(self, request: Callable[..., None], *arguments: str) -> None:
        """Makes the request, unless it repeats the last one without a pause."""
        is_repeat = self._seconds_left > 0 and self._last == (request, arguments)
        self._last = (request, arguments)
        self._seconds_left = QUIET_SECONDS
        self._renewed = True
        if not is_repeat:
            request(*arguments)

    def update(self, seconds: float) -> None:
        # The press may have come at the very end of a long frame.
        if not self._renewed:
            self._seconds_left -= seconds
        self._renewed = False
