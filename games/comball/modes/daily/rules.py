"""The Daily table's rules: a date's rack and balls, called shots, and Swap."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Annotated, Self

from games.comball.modes.daily import old_scoring, weekdays
from games.comball.rules.deal import HIGHEST_DEALT
from games.comball.rules.feats import Feat
from games.comball.rules.physics.balls import Ball, Shot
from games.comball.rules.physics.events import Call, Event
from games.comball.rules.physics.guide import trace
from games.comball.rules.physics.plan import Plan
from games.comball.rules.physics.scoring import Chained, Flat, Scoring
from games.comball.rules.round import CODE_FORM, TableRound
from games.comball.rules.tape import ALPHABET, PHYSICS
from games.engine.links import LinkError
from games.engine.save.fields import SPARSE, Within
from games.engine.text import _

DAILY_BALLS = 25
LEAST_MULTIPLIER = 2
TOP_MULTIPLIER = 5
# The start of a Daily's tape. It changes with the physics, and is never that of the old scoring.
_REVISION = ALPHABET[ALPHABET.index(PHYSICS) + len(ALPHABET) // 2]


@dataclass
class DailyRound(TableRound):
    """The seed is the date's digits, such as 20270314. The Swap slot's ball is the last to be shot."""

    letter = "c"
    usual_scorings = tuple(Flat(factor) for factor in range(1, TOP_MULTIPLIER + 1))
    _called = False  # whether the shot in flight is called; a reload fires it again

    multiplier: Annotated[int, Within(1, TOP_MULTIPLIER)] = 1  # read it through `called_factor`
    # The ball that a swap left in the slot. Until one has, the slot holds the deal's last.
    spare: Annotated[int, Within(0, HIGHEST_DEALT)] = field(default=0, metadata=SPARSE)
    swapped: bool = field(
        default=False, metadata=SPARSE
    )  # the loaded ball and the slot's have changed places
    retry: bool = field(default=False, metadata=SPARSE)  # the date had been played before this was dealt

    @classmethod
    def on(cls, day: date) -> Self:
        return cls.dealt(day.year * 10_000 + day.month * 100 + day.day)

    def dealt_for(self, tape: str) -> Self:
        fresh = super().dealt_for(tape)
        if tape.startswith(old_scoring.REVISION):
            fresh.tape = old_scoring.REVISION
        return fresh

    @classmethod
    def seed_in(cls, code: str) -> int:
        if not re.fullmatch("c[0-9]{8}", code):
            raise LinkError(_(CODE_FORM))
        try:
            date.fromisoformat(code[1:])
        except ValueError:
            raise LinkError(_("That code names a date that does not exist.")) from None
        return int(code[1:])

    @property
    def code(self) -> str:
        return f"c{self.seed:08d}"

    @property
    def day(self) -> date:
        return date(self.seed // 10_000, self.seed // 100 % 100, self.seed % 100)

    @property
    def weekday(self) -> weekdays.Weekday:
        return old_scoring.weekday(self.day) if self.has_old_scoring else weekdays.weekday(self.day)

    @property
    def has_old_scoring(self) -> bool:
        """Whether the round was begun under the old scoring, which it keeps to its end."""
        return self.tape.startswith(old_scoring.REVISION)

    @property
    def revision(self) -> str:
        return PHYSICS if self.has_old_scoring else _REVISION

    def in_todays_points(self, score: int) -> int:
        return old_scoring.converted(score, self.day) if self.has_old_scoring else score

    @property
    def called_factor(self) -> int:
        """What the next called shot's points are multiplied by."""
        return self.multiplier if self.has_old_scoring else max(self.multiplier, LEAST_MULTIPLIER)

    @property
    def plan(self) -> Plan:
        return self.weekday.plan

    @property
    def length(self) -> int:
        return DAILY_BALLS

    def rack(self) -> tuple[Ball, ...]:
        return weekdays.rack(self.plan, self.seed)

    @property
    def stars(self) -> int:
        return self.weekday.stars(self.score)

    @property
    def loaded_number(self) -> int | None:
        swapped_in = self.swapped and self.shot is None
        if self.balls_left == 1 or (swapped_in and self.balls_left):
            return self._set_aside
        return super().loaded_number

    @property
    def next_number(self) -> int | None:
        if self.balls_left == 2:
            return self.slot_number
        return super().next_number

    @property
    def slot_number(self) -> int | None:
        """The number of the ball in the Swap slot, or None once that ball has been loaded as the last."""
        if self.shots_fired >= DAILY_BALLS - 1:
            return None
        return self.ball_for(self.shots) if self.swapped else self._set_aside

    @property
    def can_swap(self) -> bool:
        return self.shot is None and not self.over and self.slot_number is not None

    def swap(self) -> bool:
        """Exchanges the loaded ball for the slot's. Returns whether that could be done."""
        if self.can_swap:
            self.swapped = not self.swapped
        return self.can_swap

    @property
    def aided(self) -> bool:
        return self.swapped

    def set_aided(self, *, aided: bool) -> None:
        if aided != self.swapped:
            self.swap()

    def start_shot(self, shot: Shot, ball: Ball) -> Scoring:
        """A called shot, whose dotted line ends on a match, is paid at the multiplier; any other at ×1."""
        self._called = trace(shot, ball.number, self.balls, self.plan).matches(ball.number)
        if self.has_old_scoring:
            return Chained(self.called_factor if self._called else 0)
        return Flat(self.called_factor if self._called else 1)

    def end_shot(self, happened: Sequence[Event]) -> list[Event]:
        if self._called:
            self.multiplier = min(self.called_factor + 1, TOP_MULTIPLIER)
        elif self.has_old_scoring:
            self.multiplier = 1
        else:
            self.multiplier = self.called_factor - 1
        if self.swapped:
            self.spare = self.ball_for(self.shots) or 0
            self.swapped = False
        return [Call(self._called, self.called_factor)]

    def feats(self, happened: Sequence[Event]) -> dict[Feat, int]:
        return {**super().feats(happened), Feat.MULTIPLIER: self.multiplier}

    @property
    def _set_aside(self) -> int | None:
        """The ball that the slot holds, leaving out a swap that can still be taken back."""
        if self.swapped and self.shot is not None:
            return self.ball_for(self.shots)
        return self.spare or self.ball_for(DAILY_BALLS - 1)
