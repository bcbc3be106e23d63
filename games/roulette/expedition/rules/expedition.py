"""`Expedition`: the moves of an Expedition, which change its state and return events."""

from dataclasses import dataclass, replace

from games.engine.save.fields import plus
from games.roulette.expedition.rules.course import FIRST_ROUTE_WITH_CAMP, MOST_PARTNERS
from games.roulette.expedition.rules.events import (
    Bought,
    Caught,
    Cleared,
    Drafted,
    Ended,
    ExpeditionEvent,
    Fainted,
    Locked,
    Pulled,
    Rerolled,
    SetOut,
    WentOn,
)
from games.roulette.expedition.rules.route_rules import FULL_SQUAD
from games.roulette.expedition.rules.squad import Catch, families_of, tally, worth
from games.roulette.expedition.rules.state import (
    LOCK,
    MOST_BERRIES,
    ExpeditionState,
    Phase,
    RouteMove,
    trained,
)
from games.roulette.rules.effects import Case, Lever
from games.roulette.rules.powers import MOST_GROWTH, Partner, Scale
from games.roulette.rules.species import Family


@dataclass
class Expedition(ExpeditionState):
    @property
    def surest_moves(self) -> tuple[RouteMove, ...]:
        """The moves that are certain to meet the target or, with one capsule left, are likeliest to."""
        if self.phase is not Phase.ROUTE or not self.need:
            return ()
        if self.worth.value >= self.need:
            return (LOCK,)
        chances = self._finishing_chances()
        wanted = max(chances.values()) if self.capsules == 1 else 100
        return tuple(move for move, chance in chances.items() if chance == wanted)

    def pull(self, station: int) -> list[ExpeditionEvent]:
        """Opens a capsule."""
        self._expect(Phase.ROUTE)
        held = self._contents()[station]
        risk = self.rules.risk(station, held.family, families_of(self.squad))
        self.pulls += 1
        if held.roll < risk:
            events: list[ExpeditionEvent] = [self._faint(station, risk)]
        else:
            events = self._catch(Catch(held.monster, station))
        if not self.capsules:
            events += self._end_route()
        return [Pulled(station, risk), *events, *self._end_if_out_of_reach()]

    def lock(self) -> list[ExpeditionEvent]:
        """Banks the squad, which costs nothing."""
        if not self.can_lock:
            raise ValueError("there is no squad to lock")
        return [self._lock(), *self._end_if_out_of_reach()]

    def move_on(self) -> list[ExpeditionEvent]:
        """Leaves a route whose target is banked."""
        if not self.can_move_on:
            raise ValueError("the route cannot be left yet")
        return self._end_route()

    def draft(self, card: int) -> list[ExpeditionEvent]:
        """Takes one of the `cards` as a partner."""
        self._expect(Phase.DRAFT)
        monster = self.cards[card]
        self.partners.append(Partner(monster))
        self._approach_next_route()
        return [Drafted(monster)]

    def reroll(self) -> list[ExpeditionEvent]:
        """Pays berries for other `cards`."""
        self._expect(Phase.DRAFT)
        price = self.reroll_price
        if price is None or price > self.berries:
            raise ValueError("the draft cannot be rerolled")
        self.berries -= price
        self.rerolls += 1
        return [Rerolled(price)]

    def buy(self, index: int) -> list[ExpeditionEvent]:
        """Pays berries for one of the camp's `wares`."""
        self._expect(Phase.CAMP)
        ware = self.wares[index]
        if not self.can_buy(ware):
            raise ValueError("that cannot be bought")
        self.berries -= ware.price
        if ware.partner is None:
            self.extra_capsule = True
            return [Bought(None)]
        self.partners = trained(self.partners, ware.partner)
        return [Bought(self.partners[ware.partner].monster)]

    def leave_camp(self) -> list[ExpeditionEvent]:
        self._expect(Phase.CAMP)
        self.phase = Phase.MAP
        return [WentOn(self.route)]

    def set_out(self, branch: int = 0) -> list[ExpeditionEvent]:
        """Leaves the map for the route, by this branch of any `fork`."""
        self._expect(Phase.MAP)
        if self.fork:
            self.trail = self.fork[branch]
        self.phase = Phase.ROUTE
        return [SetOut(self.route)]

    def pass_summit(self) -> list[ExpeditionEvent]:
        """Goes on from a win, to routes whose targets keep rising."""
        if not self.can_pass_summit:
            raise ValueError("there is no summit to go on from")
        self._approach_next_route()
        return [WentOn(self.route)]

    def _finishing_chances(self) -> dict[RouteMove, int]:
        """The percent chance of meeting the target with the next capsule: by each, or by a lock first."""
        need = self.need
        is_met_by_a_faint = self.rescued >= need
        chances: dict[RouteMove, int] = {}
        for station, offer in enumerate(self.offers):
            by_a_catch = 100 - offer.risk if offer.worth.value >= need else 0
            by_a_faint = offer.risk if is_met_by_a_faint else 0
            chances[station] = by_a_catch + by_a_faint
        if self.squad:
            after_lock = replace(self, partners=list(self.partners))
            after_lock._lock()
            chances[LOCK] = max(after_lock._finishing_chances().values())
        return chances

    def _end_if_out_of_reach(self) -> list[ExpeditionEvent]:
        """Ends the Expedition, banking any squad, if no way of taking the last capsule meets the target."""
        if self.phase is not Phase.ROUTE or self.capsules > 1 or any(self._finishing_chances().values()):
            return []
        locked = [self._lock()] if self.squad else []
        return [*locked, *self._end_route()]

    def _faint(self, station: int, risk: int) -> Fainted:
        squad = tuple(self.squad)
        rules = self.rules
        value = worth(squad, rules).value
        kept = self.rescued
        rescuers = [effect.partner for effect in rules.on(Lever.RESCUE) if effect.partner and kept]
        self._bank(kept)
        acting = (*rescuers, *self._grow(Scale.FAINTS, 1))
        return Fainted(
            station, risk, squad, lost=max(0, value - kept), kept=kept, rescued=kept > 0, acting=acting
        )

    def _catch(self, catch: Catch) -> list[ExpeditionEvent]:
        before = worth(self.squad, self.rules)
        acting = self._acting_on(catch)
        self.squad.append(catch)
        caught = Caught(catch, before, self.worth, acting)
        if len(self.squad) >= FULL_SQUAD or not self.capsules:
            return [caught, self._lock()]
        return [caught]

    def _acting_on(self, catch: Catch) -> tuple[str, ...]:
        """The partners who bear on this capsule, or whose part in the multiplier its monster raises."""
        capsule = Case(families_of(self.squad), catch.station, catch.family)
        after = Case(families_of([*self.squad, catch]), last=not self.capsules)
        acting = []
        for lever, trigger, amount, partner in self.rules.effects:
            if lever in (Lever.BONUS, Lever.FACTOR):
                acts = trigger(after) > (trigger(Case(capsule.squad)) if self.squad else 0)
            else:
                acts = lever in (Lever.POINTS, Lever.SAFETY) and trigger(capsule) > 0
            if acts and amount and partner:
                acting.append(partner)
        return tuple(acting)

    def _lock(self) -> Locked:
        squad = tuple(self.squad)
        is_last = not self.capsules
        steps = tally(squad, self.rules, last=is_last)
        locked = Locked(squad, steps, full=len(squad) >= FULL_SQUAD, last=is_last)
        self.best_squad = max(self.best_squad, locked.value)
        self._bank(locked.value)
        self._grow(Scale.LOCKS, 1)
        self._grow(Scale.LEAVES, len([catch for catch in squad if catch.family is Family.LEAF]))
        return locked

    def _bank(self, value: int) -> None:
        self.squad = []
        self.banked = plus(self.banked, value)
        self.score = plus(self.score, value)

    def _grow(self, scale: Scale, steps: int) -> list[str]:
        """Adds to the growth of the partners whose powers have this scale. Returns who they are."""
        grown = []
        for index, partner in enumerate(self.partners):
            if partner.power.scale is scale:
                self.partners[index] = replace(partner, growth=min(MOST_GROWTH, partner.growth + steps))
                grown.append(partner.monster)
        return grown

    def _end_route(self) -> list[ExpeditionEvent]:
        if self.need:
            self.phase = Phase.LOST
            return [Ended(self.won)]
        cleared = Cleared(self.route, self.harvest)
        self.berries = min(MOST_BERRIES, self.berries + cleared.berries)
        self._grow(Scale.ROUTES, 1)
        if self.on_last_route:
            self.phase = Phase.WON
            return [cleared, Ended(won=True)]
        if len(self.partners) < MOST_PARTNERS:
            self.phase = Phase.DRAFT
        else:
            self._approach_next_route()
        return [cleared]

    def _approach_next_route(self) -> None:
        self.route += 1
        self.phase = Phase.CAMP if self.route >= FIRST_ROUTE_WITH_CAMP else Phase.MAP
        self.banked = 0
        self.pulls = 0
        self.rerolls = 0
        self.extra_capsule = False
        if self.fork:
            self.trail = None

    def _expect(self, phase: Phase) -> None:
        if self.phase is not phase:
            raise ValueError(f"that move belongs to the {phase}, not the {self.phase}")
