"""One Expedition: its state, which is the save, and its moves."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated, NamedTuple

from games.engine.save.fields import SPARSE, Saved, Within, plus, require
from games.engine.text import N_
from games.roulette.expedition.rules import luck
from games.roulette.expedition.rules.course import RANKS, ROUTES, TEAMS, target_of, teams_for
from games.roulette.expedition.rules.events import (
    Caught,
    Cleared,
    Drafted,
    Ended,
    ExpeditionEvent,
    Fainted,
    Locked,
    SetOut,
)
from games.roulette.expedition.rules.route_rules import LARGEST_SQUAD, RouteRules, rules_for
from games.roulette.expedition.rules.seeds import Seed
from games.roulette.expedition.rules.squad import (
    Catch,
    Forecast,
    Worth,
    families_of,
    forecast,
    rescued,
    worth,
)
from games.roulette.rules.monsters import Monster
from games.roulette.rules.species import Family

SPARE_TEAM_SCORE = 50
_MOST_PULLS = LARGEST_SQUAD * TEAMS  # on one route


class Phase(StrEnum):
    ROUTE = "route"
    DRAFT = "draft"  # after a cleared route
    MAP = "map"  # before the next
    WON = "won"
    LOST = "lost"


class Offer(NamedTuple):
    """All that a closed capsule shows."""

    family: Family
    points: int
    risk: int
    worth: Worth  # of the squad, were the capsule's monster to join


@dataclass
class Expedition(Saved):
    seed: Annotated[int, Within(0, luck.SEEDS - 1)] = 0
    rank: Annotated[int, Within(0, len(RANKS) - 1)] = 0
    routes: Annotated[int, Within(1, len(ROUTES))] = len(ROUTES)  # a shorter Expedition takes the first few
    phase: Phase = Phase.ROUTE
    route: Annotated[int, Within(0, len(ROUTES) - 1)] = 0
    teams: Annotated[int, Within(0, TEAMS)] = TEAMS  # that are left, counting the one in play
    banked: int = 0  # on this route
    pulls: Annotated[int, Within(0, _MOST_PULLS)] = 0  # on this route
    squad: list[Catch] = field(default_factory=list)
    last_squad: list[Catch] = field(default_factory=list)
    partners: list[Monster] = field(default_factory=list)
    score: int = 0
    best_squad: int = 0  # the most that one lock has banked
    shared: bool = field(default=False, metadata=SPARSE)  # someone has played its seed, so it sets no records
    counted: bool = field(default=False, metadata=SPARSE)  # its end is in its rank's record

    @property
    def code(self) -> str:
        """The code with which a friend can play the same Expedition."""
        return Seed(self.rank, self.seed).code

    @property
    def rules(self) -> RouteRules:
        return self._rules_with(self.partners)

    @property
    def target(self) -> int:
        return target_of(self.route, self.rank)

    @property
    def need(self) -> int:
        """How much more has to be banked to clear the route."""
        return max(0, self.target - self.banked)

    @property
    def worth(self) -> Worth:
        return worth(self.squad, self.rules)

    @property
    def won(self) -> bool:
        return self.phase is Phase.WON

    @property
    def over(self) -> bool:
        return self.phase in (Phase.WON, Phase.LOST)

    @property
    def under_way(self) -> bool:
        """Whether a capsule has been opened, and the Expedition has not ended."""
        return bool(self.route or self.pulls) and not self.over

    @property
    def on_last_route(self) -> bool:
        return self.route == self.routes - 1

    @property
    def cleared(self) -> int:
        """How many routes have been cleared."""
        return self.route + 1 if self.phase in (Phase.DRAFT, Phase.WON) else self.route

    @property
    def can_lock(self) -> bool:
        """Whether Lock Team is allowed. Locking the last team short of the target could only lose."""
        return self.phase is Phase.ROUTE and bool(self.squad) and self.teams > 1

    @property
    def offers(self) -> tuple[Offer, ...]:
        """What the three closed capsules show, left to right."""
        rules = self.rules
        families = families_of(self.squad)
        return tuple(
            Offer(
                family=held.family,
                points=rules.points(station, held.family),
                risk=rules.risk(station, held.family, families),
                worth=worth([*self.squad, Catch(held.monster, station)], rules),
            )
            for station, held in enumerate(self._contents())
        )

    @property
    def cards(self) -> tuple[str, ...]:
        """The monsters in the draft that follows this route."""
        return luck.cards(self.seed, self.route, self.partners, self.rules.draft_size)

    def forecast(self, card: str) -> Forecast:
        """What this partner would have added to the last squad."""
        return forecast(self.last_squad, self.rules, self._rules_with([*self.partners, card]))

    def pull(self, station: int) -> list[ExpeditionEvent]:
        """Opens a capsule."""
        self._expect(Phase.ROUTE)
        held = self._contents()[station]
        risk = self.rules.risk(station, held.family, families_of(self.squad))
        self.pulls += 1
        if held.roll < risk:
            return self._faint(station, risk)
        return self._catch(Catch(held.monster, station))

    def lock(self) -> list[ExpeditionEvent]:
        """Banks the squad, which uses up a team."""
        if not self.can_lock:
            raise ValueError("there is no team to lock")
        return self._lock()

    def draft(self, card: int) -> list[ExpeditionEvent]:
        """Takes one of the `cards` as a partner, and moves on to the map before the next route."""
        self._expect(Phase.DRAFT)
        partner = self.cards[card]
        self.partners.append(partner)
        self.phase = Phase.MAP
        self.route += 1
        self.teams = teams_for(self.route, self.rank, self.routes)
        self.banked = 0
        self.pulls = 0
        return [Drafted(partner)]

    def set_out(self) -> list[ExpeditionEvent]:
        """Leaves the map for the route."""
        self._expect(Phase.MAP)
        self.phase = Phase.ROUTE
        return [SetOut(self.route)]

    def check(self) -> None:
        """Refuses a save from which play could not go on."""
        unfit = N_("{field} does not fit the rest of the Expedition")
        full_squad = self.rules.full_squad
        impossible_phase = Phase.DRAFT if self.on_last_route else Phase.WON
        require(self.route < self.routes, unfit, "route")
        require(len(set(self.partners)) == len(self.partners) == self.route, unfit, "partners")
        require(len(self.squad) < full_squad and len(self.last_squad) <= full_squad, unfit, "squad")
        require(self.phase is not impossible_phase, unfit, "phase")
        if self.phase in (Phase.ROUTE, Phase.MAP):
            pulls_left = self.teams * full_squad - len(self.squad)
            require(self.teams, unfit, "teams")
            require(self.worth.value < self.need, unfit, "banked")
            require(self.pulls + pulls_left <= _MOST_PULLS, unfit, "pulls")

    def _faint(self, station: int, risk: int) -> list[ExpeditionEvent]:
        squad = tuple(self.squad)
        kept = rescued(squad, self.rules)
        acting = self._acting(lambda rules: rescued(squad, rules), even_alone=True)
        fainted = Fainted(station, risk, squad, lost=self.worth.value - kept, kept=kept, acting=acting)
        return [fainted, *self._end_team(kept)]

    def _catch(self, catch: Catch) -> list[ExpeditionEvent]:
        before = tuple(self.squad)
        self.squad.append(catch)

        def figures(rules: RouteRules) -> object:
            """All that a partner's power could have changed about this catch."""
            return (
                worth(self.squad, rules).multiplier - worth(before, rules).multiplier,
                rules.points(catch.station, catch.family),
                rules.risk(catch.station, catch.family, families_of(before)),
                rules.weight(catch.family),
            )

        caught = Caught(catch, worth(before, self.rules), self.worth, self._acting(figures))
        if caught.after.value >= self.need or len(self.squad) >= self.rules.full_squad:
            return [caught, *self._lock()]
        return [caught]

    def _acting(
        self, outcome: Callable[[RouteRules], object], *, even_alone: bool = False
    ) -> tuple[str, ...]:
        """The partners without whom the outcome would differ.

        Either of two partners may be enough. `even_alone` adds any who would change it on their own.
        """

        def acts(partner: str) -> bool:
            others = [each for each in self.partners if each != partner]
            if outcome(self._rules_with(others)) != outcome(self.rules):
                return True
            return even_alone and outcome(self._rules_with([partner])) != outcome(self._rules_with([]))

        return tuple(partner for partner in self.partners if acts(partner))

    def _lock(self) -> list[ExpeditionEvent]:
        locked = Locked(tuple(self.squad), self.worth.value, full=len(self.squad) >= self.rules.full_squad)
        self.best_squad = max(self.best_squad, locked.value)
        return [locked, *self._end_team(locked.value)]

    def _end_team(self, value: int) -> list[ExpeditionEvent]:
        """Uses up a team and banks `value`. Returns the events of any end that this brings."""
        self.last_squad = self.squad
        self.squad = []
        self.teams -= 1
        self.banked = plus(self.banked, value)
        self.score = plus(self.score, value)
        if not self.need:
            return self._clear_route()
        if not self.teams:
            self.phase = Phase.LOST
            return [Ended(won=False)]
        return []

    def _clear_route(self) -> list[ExpeditionEvent]:
        self.score = plus(self.score, SPARE_TEAM_SCORE * self.teams)
        cleared = Cleared(self.route, spare_teams=self.teams)
        if self.on_last_route:
            self.phase = Phase.WON
            return [cleared, Ended(won=True)]
        self.phase = Phase.DRAFT
        return [cleared]

    def _rules_with(self, partners: list[str]) -> RouteRules:
        return rules_for(partners, self.rank, self.route)

    def _contents(self) -> tuple[luck.CapsuleContents, ...]:
        return luck.contents(self.seed, self.route, self.pulls, self.rules)

    def _expect(self, phase: Phase) -> None:
        if self.phase is not phase:
            raise ValueError(f"that move belongs to the {phase}, not the {self.phase}")
