"""How long a capsule rattles, and how much is made of a lock. A rattle depends only on the printed risk."""

import math
from enum import Enum, auto

from games.roulette.expedition.rules.events import Pulled
from games.roulette.view.stage import Shake

RATTLE_SECONDS = 0.3

_RISK_PER_RATTLE = 10
_MOST_RATTLES = 7
_SHAKING_SHARE = 0.7  # of a rattle. For the rest, the capsule holds still


class Haul(Enum):
    """How large a lock is, against its route's target."""

    PLAIN = auto()
    BIG = auto()
    HUGE = auto()


def haul_of(value: int, target: int) -> Haul:
    if value >= 1.5 * target:
        return Haul.HUGE
    return Haul.BIG if value >= 0.75 * target else Haul.PLAIN


def rattles_at(risk: int) -> int:
    """How many times a capsule rattles before it opens. One with no risk opens at once."""
    return min(_MOST_RATTLES, math.ceil(risk / _RISK_PER_RATTLE))


def shake(pulled: Pulled, age: float) -> Shake:
    """Where a capsule is at this age of its rattling. Each rattle is wider than the last."""
    past, share = divmod(age / RATTLE_SECONDS, 1)
    swing = math.sin(2 * math.tau * min(1.0, share / _SHAKING_SHARE))
    return Shake(pulled.station, round((0.16 + 0.05 * past) * swing, 2))
