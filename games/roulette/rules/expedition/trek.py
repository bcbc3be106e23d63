"""One Expedition: its state, which is the save, and its moves."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated, NamedTuple

from games.engine.save.fields import OneOf, Saved, Within, plus, require
from games.engine.text import N_
from games.roulette.rules import monsters
from games.roulette.rules.expedition import luck
from games.roulette.rules.expedition.course import RANKS, ROUTES, TEAMS, target_of, teams_for
from games.roulette.rules.expedition.events import (
    Caught,
    Cleared,
    Drafted,
    Ended,
    Event,
    Fainted,
    Locked,
    SetOut,
)
from games.roulette.rules.expedition.squad import Catch, Forecast, Worth, forecast, rescued, tally, worth
from games.roulette.rules.expedition.terms import Terms, terms_for
from games.roulette.rules.species import Family

SPARE_TEAM_SCORE = 50
_MOST_PULLS = 6 * TEAMS


class Phase(StrEnum):
    ROUTE = "route"
    DRAFT = "draft"  # after a cleared route
    MAP = "map"  # before the next
    WON = "won"
    LOST = "lost"


class Capsule(NamedTuple):
    """All that a closed capsule shows."""

    family: Family
    points: int
    risk: int
    worth: Worth  # of the squad, were its monster to join


@dataclass
class Trek(Saved):
    seed: Annotated[int, Within(0, luck.SEEDS - 1)] = 0
    rank: Annotated[int, Within(0, len(RANKS) - 1)] = 0
    routes: Annotated[int, Within(1, len(ROUTES))] = len(ROUTES)  # a shorter one takes the first few
    phase: Phase = Phase.ROUTE
    route: Annotated[int, Within(0, len(ROUTES) - 1)] = 0
    teams: Annotated[int, Within(0, TEAMS)] = TEAMS  # with the one that is out
    banked: int = 0  # on this route
    pulls: Annotated[int, Within(0, _MOST_PULLS)] = 0  # on this route
    squad: list[Catch] = field(default_factory=list)
    last_squad: list[Catch] = field(default_factory=list)
    partners: list[Annotated[str, OneOf(monsters.ALL)]] = field(default_factory=list)
    score: int = 0
    best_squad: int = 0

    @property
    def terms(self) -> Terms:
        return self._terms_with(self.partners)

    @property
    def target(self) -> int:
        return target_of(self.route, self.rank)

    @property
    def need(self) -> int:
        return max(0, self.target - self.banked)

    @property
    def worth(self) -> Worth:
        return worth(self.squad, self.terms)

    @property
    def over(self) -> bool:
        return self.phase in (Phase.WON, Phase.LOST)

    @property
    def under_way(self) -> bool:
        return bool(self.route or self.pulls) and not self.over

    @property
    def cleared(self) -> int:
        """How many routes are behind it."""
        return self.route + (self.phase in (Phase.DRAFT, Phase.WON))

    @property
    def can_lock(self) -> bool:
        """A squad that reaches the target locks itself, so locking the last team could only lose."""
        return self.phase is Phase.ROUTE and bool(self.squad) and self.teams > 1

    @property
    def capsules(self) -> tuple[Capsule, ...]:
        terms, aboard = self.terms, tally(self.squad)
        return tuple(
            Capsule(
                fate.family,
                terms.points(station, fate.family),
                terms.risk(station, fate.family, aboard),
                worth([*self.squad, Catch(fate.monster, station)], terms),
            )
            for station, fate in enumerate(self._fates())
        )

    @property
    def cards(self) -> tuple[str, ...]:
        return luck.cards(self.seed, self.route, self.partners, self.terms.cards)

    def forecast(self, card: str) -> Forecast:
        """What this partner would have added to the last squad."""
        return forecast(self.last_squad, self.terms, self._terms_with([*self.partners, card]))

    def pull(self, station: int) -> list[Event]:
        self._expect(Phase.ROUTE)
        fate, terms, before = self._fates()[station], self.terms, tuple(self.squad)
        risk = terms.risk(station, fate.family, tally(before))
        self.pulls += 1
        if fate.roll < risk:
            kept = rescued(before, terms)
            acting = self._acting(lambda terms: rescued(before, terms), alone=True)
            faint = Fainted(station, risk, before, self.worth.value - kept, kept, acting)
            return [faint, *self._end_team(kept)]

        self.squad.append(catch := Catch(fate.monster, station))

        def outcome(terms: Terms) -> object:
            gain = worth(self.squad, terms).multiplier - worth(before, terms).multiplier
            pay, danger = terms.points(station, fate.family), terms.risk(station, fate.family, tally(before))
            return gain, pay, danger, terms.weight(fate.family)

        caught = Caught(catch, worth(before, terms), self.worth, self._acting(outcome))
        if caught.after.value >= self.need or len(self.squad) >= terms.full_squad:
            return [caught, *self._lock()]
        return [caught]

    def lock(self) -> list[Event]:
        if not self.can_lock:
            raise ValueError("there is no team to lock")
        return self._lock()

    def draft(self, card: int) -> list[Event]:
        self._expect(Phase.DRAFT)
        self.partners.append(self.cards[card])
        self.phase, self.route = Phase.MAP, self.route + 1
        self.teams, self.banked, self.pulls = teams_for(self.route, self.rank, self.routes), 0, 0
        return [Drafted(self.partners[-1])]

    def set_out(self) -> list[Event]:
        self._expect(Phase.MAP)
        self.phase = Phase.ROUTE
        return [SetOut(self.route)]

    def check(self) -> None:
        unfit = N_("{field} does not fit the rest of the Expedition")
        full, last = self.terms.full_squad, self.route == self.routes - 1
        require(self.route < self.routes, unfit, "route")
        require(len(set(self.partners)) == len(self.partners) == self.route, unfit, "partners")
        require(len(self.squad) < full and len(self.last_squad) <= full, unfit, "squad")
        require(self.phase is not (Phase.DRAFT if last else Phase.WON), unfit, "phase")
        if self.phase in (Phase.ROUTE, Phase.MAP):
            require(self.teams, unfit, "teams")
            require(self.worth.value < self.need, unfit, "banked")
            require(self.pulls + self.teams * full - len(self.squad) <= _MOST_PULLS, unfit, "pulls")

    def _terms_with(self, partners: list[str]) -> Terms:
        return terms_for(partners, self.rank, self.route)

    def _fates(self) -> tuple[luck.Fate, ...]:
        return luck.fates(self.seed, self.route, self.pulls, self.terms)

    def _acting(self, outcome: Callable[[Terms], object], *, alone: bool = False) -> tuple[str, ...]:
        """The partners without whom the outcome would differ, or who would change it `alone`."""

        def acts(partner: str) -> bool:
            others = [each for each in self.partners if each != partner]
            if outcome(self._terms_with(others)) != outcome(self.terms):
                return True
            return alone and outcome(self._terms_with([partner])) != outcome(self._terms_with([]))

        return tuple(filter(acts, self.partners))

    def _lock(self) -> list[Event]:
        locked = Locked(tuple(self.squad), self.worth.value, len(self.squad) >= self.terms.full_squad)
        self.best_squad = max(self.best_squad, locked.value)
        return [locked, *self._end_team(locked.value)]

    def _end_team(self, value: int) -> list[Event]:
        self.last_squad, self.squad, self.teams = self.squad, [], self.teams - 1
        self.banked, self.score = plus(self.banked, value), plus(self.score, value)
        if self.need:
            self.phase = Phase.ROUTE if self.teams else Phase.LOST
            return [] if self.teams else [Ended(won=False)]
        self.score = plus(self.score, SPARE_TEAM_SCORE * self.teams)
        self.phase = Phase.WON if self.route == self.routes - 1 else Phase.DRAFT
        cleared = Cleared(self.route, self.teams)
        return [cleared, Ended(won=True)] if self.over else [cleared]

    def _expect(self, phase: Phase) -> None:
        if self.phase is not phase:
            raise ValueError(f"that move belongs to the {phase}, not the {self.phase}")
