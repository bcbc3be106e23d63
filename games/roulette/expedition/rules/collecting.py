"""Enters the monsters of an Expedition's moves in the Album."""

from games.roulette.expedition.rules.events import Caught, Drafted, ExpeditionEvent, Fainted, Locked
from games.roulette.rules.album import Album


def collect(events: list[ExpeditionEvent], album: Album) -> list[ExpeditionEvent]:
    """Enters a move in the Album. Returns its events, which now say what was new to the player."""
    return [_collect_one(event, album) for event in events]


def _collect_one(event: ExpeditionEvent, album: Album) -> ExpeditionEvent:
    match event:
        case Caught(catch=catch):
            return event._replace(first_sight=album.meet(catch.monster))
        case Locked(squad=squad) | Fainted(squad=squad, rescued=True):
            return event._replace(newcomers=album.lock_in([catch.monster for catch in squad]))
        case Drafted(partner=partner):
            album.meet(partner)
    return event
