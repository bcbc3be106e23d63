"""The sounds and the vibration of each moment of an Expedition."""

from typing import NamedTuple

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
from games.roulette.expedition.view.playback import Landed
from games.roulette.rules import monsters
from games.roulette.rules.roles import Role
from games.roulette.view.hud import LOCK_VIBRATION
from games.roulette.view.styles import ROLE_STYLES

_CHIMES = 5  # a landing's chime climbs with the multiplier, this far


class Feedback(NamedTuple):
    sounds: tuple[str, ...] = ()
    vibration: tuple[int, ...] = ()


_BY_KIND: dict[type, Feedback] = {
    Locked: Feedback(("lock",), LOCK_VIBRATION),
    Cleared: Feedback(("medal",)),
    Drafted: Feedback(("ally",)),
    SetOut: Feedback(("whoosh",)),
}


def feedback_for(cue: ExpeditionEvent | Landed) -> Feedback:
    match cue:
        case Caught(catch=catch):
            return _of_opening(Role.RARE if catch.monster in monsters.RARE else Role.ALLY)
        case Fainted():
            return _of_opening(Role.FAINT)
        case Landed(multiplier, helped):
            chime = f"merge_{min(multiplier, _CHIMES) - 1}"
            return Feedback((chime, "coin") if helped else (chime,))
        case Ended(won=won):
            return Feedback(("fanfare",), (40, 60, 40, 60, 120)) if won else Feedback()
    return _BY_KIND[type(cue)]


def _of_opening(role: Role) -> Feedback:
    return Feedback(("capsule", role.value), ROLE_STYLES[role].vibration)
