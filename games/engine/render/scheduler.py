"""Slow pictures are made ahead, a little in each frame that has time."""

from collections import deque
from collections.abc import Iterator


class Oven:
    def __init__(self) -> None:
        self._jobs: deque[Iterator[None]] = deque()

    @property
    def busy(self) -> bool:
        return bool(self._jobs)

    def add(self, job: Iterator[None]) -> None:
        self._jobs.append(job)

    def step(self) -> None:
        """Does one small share of the waiting work. Call it once a frame."""
        if self._jobs:
            try:
                next(self._jobs[0])
            except StopIteration:
                self._jobs.popleft()
