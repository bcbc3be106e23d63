"""Expeditions in known positions."""

from dataclasses import replace
from itertools import count

from games.roulette.rules.expedition.events import Caught
from games.roulette.rules.expedition.squad import Catch
from games.roulette.rules.expedition.trek import Trek

LEFT, MIDDLE, RIGHT = range(3)
OPEN = ("Open Left", "Open Middle", "Open Right")
LEAF, TIDE, SPARK = "sproutle", "puddlop", "embit"
FIVE_PARTNERS = ["mossnout", "pricklo", "wrigglet", "starwyrm", "woolump"]


def squad_of(*monsters, station=LEFT):
    return [Catch(monster, station) for monster in monsters]


def trek_with(*partners, **fields):
    return Trek(**{"route": len(partners), "partners": list(partners), **fields})


def copied(trek):
    return Trek.from_data(trek.to_data())


def rigged(trek, station, family=None, *, faints=False):
    """The same position, with the first seed that gives this capsule this family and this outcome."""

    def suits(found):
        survives = isinstance(copied(found).pull(station)[0], Caught)
        return survives != faints and family in (None, found.capsules[station].family)

    return copied(next(filter(suits, (replace(trek, seed=seed) for seed in count()))))


def section(trek, **fields):
    """The save of a player who is on this Expedition."""
    won = [{"ended": 1, "wins": 1, "routes": 6, "score": 3000, "squad": 720}] * trek.rank
    journal = {"own": trek.to_data(), "ranks": won + [{}] * (6 - trek.rank)}
    return {"mode": "expedition", "expedition": journal, **fields}
