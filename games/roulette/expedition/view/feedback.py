"""The sounds and the vibration of each moment of an Expedition."""

from typing import NamedTuple

from games.roulette.expedition.rules.events import (
    Bought,
    Caught,
    Cleared,
    Drafted,
    Ended,
    Fainted,
    Rerolled,
    SetOut,
    WentOn,
)
from games.roulette.expedition.view.playback import Counted, Cue, Landed, Rattled, Totalled
from games.roulette.expedition.view.suspense import Haul
from games.roulette.rules import monsters
from games.roulette.rules.roles import Role
from games.roulette.view.hud import LOCK_VIBRATION
from games.roulette.view.styles import ROLE_STYLES

_CHIMES = 5  # a landing's chime climbs with the multiplier, this far
_CLACKS = 6  # a rattle's sound grows with each shake, this far


class Feedback(NamedTuple):
    sounds: tuple[str, ...] = ()
    vibration: tuple[int, ...] = ()


_BY_KIND: dict[type, Feedback] = {
    Cleared: Feedback(("medal",)),
    Drafted: Feedback(("ally",)),
    Rerolled: Feedback(("whoosh",)),
    Bought: Feedback(("sell",), (25,)),
    WentOn: Feedback(("whoosh",)),
    SetOut: Feedback(("whoosh",)),
}
_BY_HAUL = {
    Haul.PLAIN: Feedback(("lock",), LOCK_VIBRATION),
    Haul.BIG: Feedback(("lock", "rare"), (30, 40, 30, 40, 90)),
    Haul.HUGE: Feedback(("lock", "extreme"), (50, 40, 50, 40, 50, 40, 220)),
}


def feedback_for(cue: Cue) -> Feedback:
    match cue:
        case Caught(catch=catch):
            return _of_opening(Role.RARE if catch.monster in monsters.RARE else Role.ALLY)
        case Fainted():
            return _of_opening(Role.FAINT)
        case Landed(multiplier, helped):
            chime = f"merge_{min(multiplier, _CHIMES) - 1}"
            return Feedback((chime, "coin") if helped else (chime,))
        case Rattled(number):
            return Feedback((f"clack_{min(number, _CLACKS - 1)}",), (10 + 8 * number,))
        case Counted(step):
            return Feedback((f"merge_{min(step, _CHIMES - 1)}",), (15,))
        case Totalled(haul):
            return _BY_HAUL[haul]
        case Ended(won=True):
            return Feedback(("fanfare",), (40, 60, 40, 60, 120))
        case Ended():
            return Feedback(("game_over",), (260,))
    return _BY_KIND.get(type(cue), Feedback())


def _of_opening(role: Role) -> Feedback:
    return Feedback(("capsule", role.value), ROLE_STYLES[role].vibration)
