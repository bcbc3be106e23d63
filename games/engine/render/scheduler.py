"""Spends a frame's spare time on slow pictures, before they are wanted."""

import time
from collections.abc import Callable, Iterator
from itertools import count

# A job takes a small step each time that it is asked for a value.
Job = Iterator[object]

# The browser mixes sound on this thread, so even a still screen's frame must be shorter than the buffer.
_LONGEST_FRAME = 0.025
_LEAST_SPENT = 0.001
_FINISHED = object()


class Scheduler:
    def __init__(self) -> None:
        self.clock: Callable[[], float] = time.perf_counter
        self._jobs: list[Job] = []
        self._deadline = 0.0

    @property
    def busy(self) -> bool:
        return bool(self._jobs)

    def use_even_clock(self) -> None:
        """Makes every step seem as long as the last, so that a run can be repeated exactly."""
        self.clock = count(step=0.005).__next__

    def add(self, job: Job) -> None:
        """Puts a job ahead of the others, as the newest is wanted on screen now, or by the running job."""
        self._jobs.append(job)

    def add_last(self, job: Job) -> None:
        """Puts a job behind the others, as nothing on screen waits for it."""
        self._jobs.insert(0, job)

    def clear(self) -> None:
        self._jobs.clear()

    def begin_frame(self, seconds_since_last: float) -> None:
        """Sets the deadline to half the time between frames, so a still screen's few frames do more."""
        self._deadline = self.clock() + min(seconds_since_last / 2, _LONGEST_FRAME)

    def has_time(self) -> bool:
        return self.clock() < self._deadline

    def spend(self) -> None:
        """Steps the jobs until the deadline, and for a moment even past it, so a slow device gets ahead."""
        self._deadline = max(self._deadline, self.clock() + _LEAST_SPENT)
        while self._jobs:
            job = self._jobs[-1]
            if next(job, _FINISHED) is _FINISHED:
                self._jobs.remove(job)
            if not self.has_time():
                return


SCHEDULER = Scheduler()
