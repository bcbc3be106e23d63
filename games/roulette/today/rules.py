"""Today's Expedition as it is saved: three routes at the first rank, with a date's partner and trail."""

import re
from dataclasses import dataclass
from datetime import date
from typing import Annotated, Self

from games.engine.save.days import MOST_STARS
from games.engine.save.fields import Within, require
from games.engine.text import N_
from games.roulette.expedition.rules import luck
from games.roulette.expedition.rules.course import round_target
from games.roulette.expedition.rules.events import ExpeditionEvent
from games.roulette.expedition.rules.expedition import Expedition
from games.roulette.expedition.rules.state import Phase
from games.roulette.rules.powers import POWERS, Partner, Scale

TARGETS = (250, 410, 730)
# A trail bends a small squad's worth otherwise than a late one's, so as a twist each has its own percentage.
TWIST_TARGETS = {
    "grove": 230, "pools": 140, "storm": 130, "middle": 280, "rainbow": 145, "crowd": 220,
    "long": 150, "fog": 55, "bridge": 65, "short": 38, "cliff": 68, "rivals": 60,
}  # fmt: skip
_SAVERS_BERRIES = 3  # to start with, for a partner who would do nothing without any

# A move is one digit: 0 to 2 for a capsule, a card or a ware, and these for the rest.
_BUTTON = 3  # Lock Team, Reroll, Leave camp or Set out, whichever the phase has
_MOVE_ON = 4
_MOVES = "[0-4]{0,300}"  # more than three routes can take
_REPLAY = re.compile(f"([0-9]{{8}})({_MOVES})s([0-9]{{1,9}})")


@dataclass
class DatedExpedition(Expedition):
    """A date's Expedition. Its trail is the date's twist, which lasts, as there is no fork so early."""

    routes: Annotated[int, Within(MOST_STARS, MOST_STARS)] = MOST_STARS  # one for each star
    day: date = date.min
    moves: str | None = None  # so far; None for one begun in a version that did not record them

    @classmethod
    def on(cls, day: date, seed: int | None = None) -> Self:
        """Deals the date's partner and twist, with this `seed`'s luck or else everyone's first try's."""
        partner, trail = luck.outset(luck.seed_of(day))
        if seed is None:
            seed = luck.seed_of(day)
        berries = _SAVERS_BERRIES if POWERS[partner].scale is Scale.BERRIES else 0
        return cls(seed=seed, day=day, partners=[Partner(partner)], trail=trail, berries=berries, moves="")

    @classmethod
    def replayed(cls, day: date, words: str) -> Self | None:
        """The finished try of the `replay` that these words start with, or None if it plays otherwise."""
        parts = _REPLAY.match(words)
        if parts is None:
            return None
        seed, moves, score = parts.groups()
        expedition = cls.on(day, int(seed))
        try:
            for move in moves:
                expedition.repeat(move)
        except (ValueError, IndexError):
            return None
        return expedition if expedition.over and expedition.score == int(score) else None

    @property
    def replay(self) -> str:
        """The try's seed and moves, and its score as a check on them; "" if the moves are not known."""
        return f"{self.seed:08}{self.moves}s{self.score}" if self.moves else ""

    @property
    def is_first_try(self) -> bool:
        return self.seed == luck.seed_of(self.day)

    def target_by(self, route: int, trail: str | None) -> int:
        share = TWIST_TARGETS[trail] / 100 if trail else 1
        return round_target(TARGETS[route] * share)

    def repeat(self, move: str) -> list[ExpeditionEvent]:
        """Makes the move that a digit of `moves` stands for."""
        choice = int(move)
        if choice == _MOVE_ON:
            return self.move_on()
        match self.phase:
            case Phase.ROUTE:
                return self.lock() if choice == _BUTTON else self.pull(choice)
            case Phase.DRAFT:
                return self.reroll() if choice == _BUTTON else self.draft(choice)
            case Phase.CAMP:
                return self.leave_camp() if choice == _BUTTON else self.buy(choice)
        return self.set_out()

    def pull(self, station: int) -> list[ExpeditionEvent]:
        return self._recorded(station, super().pull(station))

    def lock(self) -> list[ExpeditionEvent]:
        return self._recorded(_BUTTON, super().lock())

    def move_on(self) -> list[ExpeditionEvent]:
        return self._recorded(_MOVE_ON, super().move_on())

    def draft(self, card: int) -> list[ExpeditionEvent]:
        return self._recorded(card, super().draft(card))

    def reroll(self) -> list[ExpeditionEvent]:
        return self._recorded(_BUTTON, super().reroll())

    def buy(self, index: int) -> list[ExpeditionEvent]:
        return self._recorded(index, super().buy(index))

    def leave_camp(self) -> list[ExpeditionEvent]:
        return self._recorded(_BUTTON, super().leave_camp())

    def set_out(self, branch: int = 0) -> list[ExpeditionEvent]:
        return self._recorded(_BUTTON, super().set_out(branch))

    def check(self) -> None:
        super().check()
        require(bool(re.fullmatch(_MOVES, self.moves or "")), N_("{field} holds an unknown value"), "moves")

    def _recorded(self, move: int, events: list[ExpeditionEvent]) -> list[ExpeditionEvent]:
        """Adds a move that has been made to `moves`, and passes its events on."""
        if self.moves is not None:
            self.moves += str(move)
        return events
