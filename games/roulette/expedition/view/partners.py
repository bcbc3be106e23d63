"""The partners, who float over the stage in bubbles and leap out when their powers act."""

import math
from collections.abc import Iterator
from functools import lru_cache

from games.engine.render.cache import cached
from games.engine.render.color import BLACK, WHITE, alpha, mix
from games.engine.render.easing import bump, clamp, ease_in_out, ease_out, lerp, phase, stepped
from games.engine.render.glows import glow, sparkle
from games.engine.render.sprite import Sprite, picture
from games.engine.render.vector import Drawing, Radial
from games.engine.text import _
from games.engine.ui.box import Box
from games.engine.ui.flow import FILL, Span, row
from games.engine.ui.frame import LEFT, Ui
from games.engine.ui.lettering.typesetting import text_width
from games.engine.ui.theme import NAVY, TOUCH_TARGET, Plate, TextStyle
from games.engine.ui.view import view
from games.roulette.expedition.view.layout import ExpeditionLayout
from games.roulette.rules.monsters import name_of, picture_of
from games.roulette.rules.species import SPECIES
from games.roulette.view.art.emblems import badge
from games.roulette.view.powers import effect_of, name_of_power
from games.roulette.view.styles import family_style

_SWELL = 0.3  # how much a bubble grows as its partner acts
_SWELL_STEPS = 4
_TRAIL_SPARKS = 4
_BOB_RATE = 6  # steps a second


@lru_cache(2)
def _with_places(box: Box, partners: tuple[str, ...]) -> list[tuple[str, Box]]:
    places = row(box, *[Span(TOUCH_TARGET, box.height + 6)] * len(partners))
    return list(zip(partners, places, strict=True))


def draw(ui: Ui, box: Box, partners: tuple[str, ...], time: float, actors: tuple[str, ...] = ()) -> None:
    """Draws the partners in a row, but for the `actors`, who are left to `draw_acting`."""
    _draw(ui, box, partners, stepped(time, _BOB_RATE), actors)


@view
def _draw(ui: Ui, box: Box, partners: tuple[str, ...], time: float, actors: tuple[str, ...]) -> None:
    for index, (partner, place) in enumerate(_with_places(box, partners)):
        name = _("Partner {name}: {power}", name=name_of(partner), power=name_of_power(partner))
        ui.control(f"monster:{partner}", name, place, sound=None, playfield=True)
        if partner not in actors:
            bob = 1.5 * math.sin(time * 1.3 + index * 1.7)
            ui.image(bubble(partner, _size(ui, place)), place.cx, place.cy + bob)


@view
def draw_introduction(ui: Ui, box: Box, partner: str, *, bubble_side: float) -> None:
    """Draws the partner that an Expedition starts with, beside its sentence."""
    place, words = row(box.narrowed(340), bubble_side, FILL, gap=6)
    _draw(ui, place, (partner,), 0, ())
    ui.paragraph(effect_of(partner), words, TextStyle(14, weight=800, outline=2, ink=NAVY.well), LEFT)


def pictures_ahead(ui: Ui, box: Box, partners: tuple[str, ...]) -> Iterator[Sprite]:
    for partner, place in _with_places(box, partners):
        yield _halo(ui, partner, place)
        yield from (_spark(ui, partner, step) for step in range(_TRAIL_SPARKS))


def draw_acting(
    ui: Ui, layout: ExpeditionLayout, partners: tuple[str, ...], actors: tuple[str, ...], share: float
) -> None:
    """Draws the `actors`, `share` of the way through: each swells, and sends sparks to the squad's worth."""
    swell = 0.0
    if not ui.calm:
        swell = round(min(ease_out(share * 7), (1 - share) * 6, 1) * _SWELL_STEPS) / _SWELL_STEPS
    for partner, place in _acting(layout.partners, partners, actors):
        ui.image(_halo(ui, partner, place), place.cx, place.cy)
        ui.image(bubble(partner, _size(ui, place)).varied(1 + _SWELL * swell), place.cx, place.cy)
        if ui.decorated:
            _draw_trail(ui, partner, place, layout.worth, share)


def _acting(box: Box, partners: tuple[str, ...], actors: tuple[str, ...]) -> list[tuple[str, Box]]:
    return [(partner, place) for partner, place in _with_places(box, partners) if partner in actors]


def _draw_trail(ui: Ui, partner: str, start: Box, end: Box, share: float) -> None:
    for step in range(_TRAIL_SPARKS):
        flown = ease_in_out(phase(share - 0.02 * step, 0, 0.32))
        if 0 < flown < 1:
            x = lerp(start.cx, end.cx, flown) + 40 * bump(flown)
            ui.image(_spark(ui, partner, step), x, lerp(start.cy, end.cy, flown))


@view
def draw_powers(ui: Ui, box: Box, partners: tuple[str, ...], actors: tuple[str, ...]) -> None:
    """Names each acting partner's power on a pill beneath it, which is no wider than the gap to the next."""
    acting = _acting(box, partners, actors)
    for partner, place in acting:
        power = name_of_power(partner)
        color = family_style(partner).color
        style = TextStyle(13, mix(color, BLACK, 0.82))
        gaps = [abs(other.cx - place.cx) for _partner, other in acting if other != place]
        width = round(min(min(gaps, default=box.width), text_width(power, style) + 14))
        pill = Box.around(clamp(place.cx, width / 2, ui.safe.right - width / 2), box.bottom - 2, width, 19)
        ui.plate(Plate(mix(color, WHITE, 0.4), color, 8), pill)
        ui.label(power, pill.cx, pill.cy, style, fit=width - 5)


def _halo(ui: Ui, partner: str, place: Box) -> Sprite:
    return glow(round(0.9 * _size(ui, place)), family_style(partner).color)


def _spark(ui: Ui, partner: str, step: int) -> Sprite:
    return sparkle(round((14 - 3 * step) * ui.scale), family_style(partner).color)


def _size(ui: Ui, place: Box) -> int:
    """The diameter, in pixels, of a bubble in this place."""
    return round((min(place.width, place.height) - 2) * ui.scale)


@cached(12)
def bubble(partner: str, pixels: int) -> Sprite:
    """A monster in a glass ball, with its family's badge."""
    color = family_style(partner).color
    middle = pixels / 2
    glass = Radial((middle, middle), middle, ((0, "#0a163380"), (0.7, "#0a163399"), (1, alpha(color, 0.55))))
    ball = Drawing(pixels, pixels).circle((middle, middle), middle - 2, glass, alpha(color, 0.9), pixels / 36)
    image = ball.surface()
    picture(picture_of(partner), round(pixels * 0.8)).stamp(image, middle, middle - pixels * 0.02)
    badge(SPECIES[partner].family, round(pixels * 0.34), color).stamp(image, pixels * 0.82, pixels * 0.82)
    return Sprite(image)
