"""The best bot. It sees only what a player sees, and plans each route to its last capsule."""

from dataclasses import replace
from functools import lru_cache
from random import Random

from games.roulette.expedition.rules.expedition import Expedition
from games.roulette.expedition.rules.route_rules import FULL_SQUAD, RouteRules
from games.roulette.expedition.rules.squad import families_of
from games.roulette.expedition.rules.state import LOCK, SURPLUS_BERRIES, Ware, trained
from games.roulette.rules.effects import with_one_more
from games.roulette.rules.powers import Partner, Scale
from tools.balance.expedition.plan import Grid, Plan

MOVE_ON = "move on"
Move = int | str  # a station to open, `LOCK` or `MOVE_ON`

_FINE = Grid(largest=5, points=4, needs=16)
_NEVER_LOCKING = _FINE._replace(largest=FULL_SQUAD)
_COARSE = Grid(largest=5, points=2, needs=6)  # for comparing partners
_GROWTH_PER_ROUTE = {Scale.LEAVES: 1.7, Scale.FAINTS: 1.3, Scale.LOCKS: 2.0, Scale.ROUTES: 1.0}
_SURPLUS_AIM = 0.6  # once the target is banked, it plays for this share of it again
_LEAST_GAIN_PER_BERRY = 0.006  # in a rating, below which berries are better kept
_POOR_DRAFT = 1.15  # a draft is rerolled if no card multiplies the rating by this much


@lru_cache(64)
def _plan(rules: RouteRules, target: int, grid: Grid) -> Plan:
    return Plan(rules, target, grid, may_lock=grid is not _NEVER_LOCKING)


def move(expedition: Expedition, random: Random) -> Move:
    return _best_move(expedition, _FINE)


def move_without_locking(expedition: Expedition, random: Random) -> Move:
    """The best move for a bot that knows that it may never lock by choice."""
    return _best_move(expedition, _NEVER_LOCKING)


def draft(expedition: Expedition, random: Random) -> int:
    ratings = _card_ratings(expedition)
    return ratings.index(max(ratings))


def rerolls(expedition: Expedition) -> bool:
    as_now = _rating(expedition, expedition.route + 1)
    return not expedition.rerolls and max(_card_ratings(expedition)) < as_now * _POOR_DRAFT


def buy(expedition: Expedition, random: Random) -> int | None:
    """The ware to buy next: training that is worth its price, or else a capsule that is needed."""
    affordable = {index: ware for index, ware in enumerate(expedition.wares) if expedition.can_buy(ware)}
    is_last_camp = expedition.route >= expedition.routes - 1
    gains = {index: _gain(expedition, ware) / ware.price for index, ware in affordable.items()}
    best = max(gains, key=lambda index: gains[index], default=None)
    if best is None or gains[best] <= (0 if is_last_camp else _LEAST_GAIN_PER_BERRY):
        return None
    return best


def branch(expedition: Expedition, random: Random) -> int:
    chances = [_chance(replace(expedition, trail=trail), _FINE) for trail in expedition.fork]
    return chances.index(max(chances))


def _best_move(expedition: Expedition, grid: Grid) -> Move:
    plan = _plan(expedition.rules, expedition.target, grid)
    capsules = expedition.capsules
    if expedition.can_move_on and not expedition.on_last_route:
        berries_to_gain = SURPLUS_BERRIES - (expedition.harvest - capsules)
        if min(berries_to_gain, SURPLUS_BERRIES * plan.fresh(capsules).mean()) <= capsules:
            return MOVE_ON
    need = expedition.need or round(expedition.target * _SURPLUS_AIM)
    value = expedition.worth.value
    squad = families_of(expedition.squad)
    if sum(squad) >= grid.largest:
        return LOCK
    may_lock = grid is not _NEVER_LOCKING
    fainted = plan.after_banking(capsules - 1, need - expedition.rescued)
    # Of moves that are as likely to clear the route, it takes the one that is expected to bank most.
    ratings: dict[Move, tuple[float, float]] = {}
    for station, offer in enumerate(expedition.offers):
        caught = plan.after_banking(capsules - 1, need - offer.worth.value)
        if capsules > 1 and sum(squad) + 1 < grid.largest:
            joined = with_one_more(squad, offer.family)
            going_on = plan.with_squad(capsules - 1, joined, offer.worth.points, need)
            caught = max(caught, going_on) if may_lock else going_on
        risk = offer.risk / 100
        ratings[station] = (round(caught + risk * (fainted - caught), 5), (1 - risk) * offer.worth.value)
    if may_lock and expedition.can_lock:
        ratings[LOCK] = (round(plan.after_banking(capsules, need - value), 5), value)
    return max(ratings, key=lambda each: ratings[each])


def _chance(expedition: Expedition, grid: Grid) -> float:
    """The chance of clearing the route that lies ahead."""
    return float(_plan(expedition.rules, expedition.target, grid).fresh(expedition.rules.capsules)[-1])


def _card_ratings(expedition: Expedition) -> list[float]:
    return [
        _rating(replace(expedition, partners=[*expedition.partners, Partner(card)]), expedition.route + 1)
        for card in expedition.cards
    ]


def _gain(expedition: Expedition, ware: Ware) -> float:
    """What a ware adds to the rating. A capsule lasts one route, so its gain is shared among those left."""
    paid = replace(expedition, berries=expedition.berries - ware.price)
    as_now = _rating(expedition, expedition.route)
    if ware.partner is not None:
        return _rating(replace(paid, partners=trained(paid.partners, ware.partner)), paid.route) - as_now
    routes_left = max(1, expedition.routes - expedition.route)
    return (_rating(replace(paid, extra_capsule=True), paid.route) - as_now) / routes_left


def _rating(expedition: Expedition, next_route: int) -> float:
    """The mean chance of banking amounts up to a later route's target, with partners grown as by then."""
    later = max(next_route, min(next_route + 1, expedition.routes - 1))
    routes_of_growth = max(1, expedition.routes - next_route) * 0.6
    partners = [
        replace(each, growth=each.growth + int(_GROWTH_PER_ROUTE[each.power.scale] * routes_of_growth))
        if each.power.scale in _GROWTH_PER_ROUTE
        else each
        for each in expedition.partners
    ]
    trail = None if expedition.fork else expedition.trail
    ahead = replace(expedition, partners=partners, route=later, trail=trail)
    reach = round(1.3 * ahead.target)
    return float(_plan(ahead.rules, reach, _COARSE).fresh(ahead.rules.capsules)[1:].mean())
