"""An Expedition ends before its last capsule if, and only if, no way of taking it meets the target."""

from random import Random

from games.roulette.expedition.rules.state import Phase
from games.roulette.rules.powers import POWERS
from tests.roulette.setups import LEAF, MIDDLE, copied, expedition_with, squad_of


def could_clear(expedition):
    """Tries each capsule, with and without a lock first, on every roll that its printed risk allows."""
    locked = copied(expedition)
    if locked.squad:
        locked._lock()
    for before in (expedition, locked):
        for offer in before.offers:
            if offer.risk < 100 and offer.worth.value >= before.need:
                return True
            if offer.risk > 0 and before.rescued >= before.need:
                return True
    return False


def test_only_a_hopeless_last_capsule_ends_the_expedition(monkeypatch):
    random = Random(1)
    endings = []
    for seed in range(200):
        partners = random.sample([each for each in POWERS if each != "foxtail"], 2)
        expedition = expedition_with(*partners, seed=seed, pulls=6, banked=random.randrange(600))
        unended = copied(expedition)
        monkeypatch.setattr(unended, "_end_if_out_of_reach", list, raising=False)
        for each in (expedition, unended):
            each.pull(MIDDLE)
        assert expedition.over != could_clear(unended)
        endings.append(expedition.over)
    assert 40 < sum(endings) < 160


def test_a_last_capsule_stays_if_only_a_rescued_faint_meets_the_target():
    expedition = expedition_with("capling", squad=squad_of(*[LEAF] * 4, station=2), pulls=7)
    expedition.route = 3
    expedition.banked = expedition.target - expedition.rescued
    assert expedition._end_if_out_of_reach() == []
    assert expedition.surest_moves


def test_a_lock_that_gives_up_the_last_chance_ends_the_expedition():
    expedition = expedition_with(squad=squad_of(LEAF, LEAF), pulls=7)
    expedition.lock()
    assert (expedition.phase, expedition.capsules, expedition.banked) == (Phase.LOST, 1, 40)
