"""The Workshop's Trick Shots, and the things on their tables, in words."""

import math

from games.comball.modes.workshop.design import Design
from games.comball.modes.workshop.things import Corner, PlacedBall, Thing, bearing, middle
from games.comball.rules.physics.pieces import Bumper, Ice, Pillar, Pocket, Rail
from games.engine.text import N_, _, as_sentence, join_sentences

_PIECES: dict[type, str] = {
    Pillar: N_("Pillar"),
    Bumper: N_("Bumper"),
    Rail: N_("Rail"),
    Ice: N_("Ice"),
    Pocket: N_("Pocket"),
    Corner: N_("Cut corner"),
}


def own_title(number: int) -> str:
    return _("Design {number}", number=number)


def received_title(number: int) -> str:
    return _("Received {number}", number=number)


def progress(design: Design) -> str:
    """The design's par, or that it has none yet."""
    return _("Par {count}", count=len(design.solution)) if design.solution else _("Not solved yet")


def name(thing: Thing) -> str:
    if isinstance(thing, PlacedBall):
        return _("Ball {number}", number=thing.number)
    return _(_PIECES[type(thing)])


def whereabouts(thing: Thing) -> str:
    """The thing's name, place and size, for a screen reader. The table is 360 across and 510 up."""
    x, y = middle(thing)
    place = _("{thing}: {x} across, {y} up.", thing=name(thing), x=round(x), y=round(y))
    return join_sentences(place, _size(thing))


def _size(thing: Thing) -> str:
    match thing:
        case Pillar() | Bumper():
            return as_sentence(_("Size {size}", size=round(2 * thing.radius)))
        case Corner():
            return as_sentence(_("Size {size}", size=round(thing.cut)))
        case Rail():
            degrees = round(math.degrees(bearing(thing))) % 180
            return _("{length} long, at {degrees}°.", length=round(math.dist(*thing.ends)), degrees=degrees)
        case Ice(left, bottom, right, top):
            return _("{width} by {height}.", width=round(right - left), height=round(top - bottom))
        case _:
            return ""


def shelf_is_full() -> str:
    return _("The shelf is full. Remove one to make room.")
