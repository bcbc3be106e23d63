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
from games.engine.ui.flow import Span, row
from games.engine.ui.frame import Ui
from games.engine.ui.text import text_width
from games.engine.ui.theme import TOUCH_TARGET, Plate, TextStyle
from games.engine.ui.view import view
from games.roulette.rules.monsters import name_of
from games.roulette.rules.species import SPECIES
from games.roulette.view.art.emblems import badge
from games.roulette.view.looks import family_look
from games.roulette.view.powers import name_of_power

_SWELL, _SWELL_STEPS = 0.3, 4
_TRAIL = 4


@lru_cache(2)
def _places(box: Box, count: int) -> list[Box]:
    return row(box, *[Span(TOUCH_TARGET, box.height + 6)] * count)


def draw(ui: Ui, box: Box, partners: tuple[str, ...], time: float, actors: tuple[str, ...] = ()) -> None:
    """`actors` are left for `draw_acting`."""
    _draw(ui, box, partners, stepped(time, 6), actors)


@view
def _draw(ui: Ui, box: Box, partners: tuple[str, ...], time: float, actors: tuple[str, ...]) -> None:
    for index, (partner, place) in enumerate(zip(partners, _places(box, len(partners)), strict=True)):
        name = _("Partner {name}: {power}", name=name_of(partner), power=name_of_power(partner))
        ui.control(f"monster:{partner}", name, place, sound=None, playfield=True)
        if partner not in actors:
            ui.image(
                bubble(partner, _size(ui, place)),
                place.cx,
                place.cy + 1.5 * math.sin(time * 1.3 + index * 1.7),
            )


def pictures_ahead(ui: Ui, box: Box, partners: tuple[str, ...]) -> Iterator[Sprite]:
    for partner, place in zip(partners, _places(box, len(partners)), strict=True):
        yield _halo(ui, partner, place)
        yield from (_spark(ui, partner, step) for step in range(_TRAIL))


def draw_acting(
    ui: Ui, box: Box, partners: tuple[str, ...], actors: tuple[str, ...], share: float, tally: Box
) -> None:
    """Each swells, and sends a spark to the figure that it changed. Their powers are named beneath them."""
    acting = [
        (each, place)
        for each, place in zip(partners, _places(box, len(partners)), strict=True)
        if each in actors
    ]
    swell = (
        0 if ui.calm else round(min(ease_out(share * 7), (1 - share) * 6, 1) * _SWELL_STEPS) / _SWELL_STEPS
    )
    for partner, place in acting:
        ui.image(_halo(ui, partner, place), place.cx, place.cy)
        ui.image(bubble(partner, _size(ui, place)).varied(1 + _SWELL * swell), place.cx, place.cy)
        for step in range(_TRAIL * ui.decorated):
            if 0 < (flown := ease_in_out(phase(share - 0.02 * step, 0, 0.32))) < 1:
                x = lerp(place.cx, tally.cx, flown) + 40 * bump(flown)
                ui.image(_spark(ui, partner, step), x, lerp(place.cy, tally.cy, flown))
    _draw_powers(ui, box, tuple(acting))


@view
def _draw_powers(ui: Ui, box: Box, acting: tuple[tuple[str, Box], ...]) -> None:
    for partner, place in acting:
        power, color = name_of_power(partner), family_look(partner).color
        style = TextStyle(13, mix(color, BLACK, 0.82))
        room = min(
            (abs(other.cx - place.cx) for _partner, other in acting if other != place), default=box.width
        )
        width = round(min(room, text_width(power, style) + 14))
        pill = Box.around(clamp(place.cx, width / 2, ui.safe.right - width / 2), box.bottom - 2, width, 19)
        ui.plate(Plate(mix(color, WHITE, 0.4), color, 8), pill)
        ui.label(power, pill.cx, pill.cy, style, fit=width - 5)


def _halo(ui: Ui, partner: str, place: Box) -> Sprite:
    return glow(round(0.9 * _size(ui, place)), family_look(partner).color)


def _spark(ui: Ui, partner: str, step: int) -> Sprite:
    return sparkle(round((14 - 3 * step) * ui.scale), family_look(partner).color)


def _size(ui: Ui, place: Box) -> int:
    return round((min(place.width, place.height) - 2) * ui.scale)


@cached(12)
def bubble(partner: str, pixels: int) -> Sprite:
    look, middle = family_look(partner), pixels / 2
    glass = Radial(
        (middle, middle), middle, ((0, "#0a163380"), (0.7, "#0a163399"), (1, alpha(look.color, 0.55)))
    )
    image = (
        Drawing(pixels, pixels)
        .circle((middle, middle), middle - 2, glass, alpha(look.color, 0.9), pixels / 36)
        .surface()
    )
    picture(f"monsters/{partner}.png", round(pixels * 0.8)).stamp(image, middle, middle - pixels * 0.02)
    badge(SPECIES[partner].family, round(pixels * 0.34), look.color).stamp(
        image, pixels * 0.82, pixels * 0.82
    )
    return Sprite(image)
