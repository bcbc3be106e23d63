"""The state, and the moves that change it. Each move returns an event."""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from games.engine.save.fields import Saved, plus


class Guessed(NamedTuple):
    right: bool


@dataclass
class State(Saved):
    shown: int = 7
    score: int = 0
    best: int = 0
    over: bool = False

    def guess(self, higher: bool, random: Random) -> Guessed:
        before = self.shown
        self.shown = random.choice([n for n in range(1, 14) if n != before])
        self.over = (self.shown > before) != higher
        self.score = plus(self.score, 0 if self.over else 1)
        self.best = max(self.best, self.score)
        return Guessed(right=not self.over)

    def restart(self) -> None:
        self.shown = 7
        self.score = 0
        self.over = False
