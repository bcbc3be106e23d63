"""What comes out of a capsule: the monster, lit from behind, under its role and name."""

from typing import NamedTuple

import pygame

from games.engine.render.cache import cached
from games.engine.render.color import BLACK, WHITE, alpha, mix
from games.engine.render.easing import bump, clamp, lerp
from games.engine.render.sprite import Point, Sprite, picture, silhouette
from games.engine.text import _
from games.engine.ui.frame import Ui
from games.engine.ui.plates import plate_sprite
from games.engine.ui.text import text_sprite, text_width
from games.engine.ui.theme import Plate, Shadow, TextStyle
from games.engine.ui.view import view
from games.roulette.rules.monsters import name_of
from games.roulette.view.art.arena import STATION_XS
from games.roulette.view.reveal import Reveal
from games.roulette.view.stage import HOVER, Moment

_LEAST, _MOST = 3.1, 4.3  # its height, in units
_ZOOM_STEPS = 12  # each is a new picture, and it grows too fast for steps to show
_TAG_ROOM, _TAG_RISE, _AIR = 48, 24, 18
_SMALL_UNIT = 30


class Stand(NamedTuple):
    """In pixels."""

    height: int
    below: float  # how far beneath the bowl's rim its feet are


def stand(moment: Moment, station: int) -> Stand:
    """As large as the room above the capsule allows. Where that is little, it leaps out in front."""
    stage = moment.stage
    rim = stage.rest.locate((STATION_XS[station], HOVER, 0))[1]
    room = rim - stage.live.top - _TAG_ROOM * stage.scale
    height = round(clamp(room - _AIR * stage.scale, _LEAST * stage.unit, _MOST * stage.unit))
    return Stand(height, max(0.0, height - room))


def draw(ui: Ui, moment: Moment, reveal: Reveal, squad_place: Point, squad_size: float) -> None:
    """At the end of the reveal it hops to its place in the squad."""
    _draw(ui, moment, reveal._replace(age=0), squad_place, squad_size)


@view
def _draw(ui: Ui, moment: Moment, reveal: Reveal, squad_place: Point, squad_size: float) -> None:
    opening, leaving, scale, look = reveal.opening, reveal.leaving, ui.scale, reveal.opening.look
    height, below = stand(moment, opening.station)
    x, y = moment.camera.locate(moment.centre_of(opening.station))[:2]
    sprite = _rim_lit(
        f"monsters/{opening.monster}.png" if opening.monster else "roulette/faint.png", height, look.color
    )
    x = lerp(x, moment.stage.keep_in_view(sprite, x), min(1, reveal.emerged))
    size = lerp(height * reveal.emerged, squad_size * scale, leaving)
    if size > height / _ZOOM_STEPS:
        foot = lerp(y + below * min(1, reveal.emerged), squad_place[1] * scale, leaving)
        middle = foot - moment.stage.unit * 0.9 * bump(leaving) - size / 2
        zoom = round(size / height * _ZOOM_STEPS) / _ZOOM_STEPS
        ui.screen.draw(sprite.varied(zoom), lerp(x, squad_place[0] * scale, leaving), middle)
    name = name_of(opening.monster) if opening.monster else ""
    # On a small stage the tag stands among the other labels, with no room for more than the name.
    roomy = moment.stage.unit > _SMALL_UNIT * scale
    name = _("NEW · {name}", name=name) if name and opening.first_sight and roomy else name
    tag = _tag(_(look.word), name, look.color, scale)
    rim = moment.camera.locate((STATION_XS[opening.station], HOVER, 0))[1]
    head = rim + below - height * min(1, 0.8 + 0.2 * reveal.emerged)
    ui.screen.draw(tag, moment.stage.keep_in_view(tag, x), head - _TAG_RISE * scale)


@cached(2)
def _rim_lit(name: str, height: int, color: str) -> Sprite:
    """Light from behind catches its upper edges, which sets a blue monster off from the blue arena."""
    image, reach = picture(name, height).image.copy(), max(1, round(height / 80))
    shade = silhouette(image, "#000000")
    for across in (-reach, reach):
        edge = silhouette(shade, alpha(mix(color, WHITE, 0.7), 0.6))
        edge.blit(shade, (across, reach), special_flags=pygame.BLEND_RGBA_SUB)
        image.blit(edge)
    return Sprite(image)


@cached(4)
def _tag(role: str, name: str, color: str, scale: float) -> Sprite:
    ink = mix(color, BLACK, 0.82)
    lines = [(role, TextStyle(15, ink, tracking=0.8)), (name, TextStyle(12, ink, 800))][: 1 + bool(name)]
    width = round(max(text_width(*line) for line in lines)) + 28
    plate = Plate(mix(color, WHITE, 0.4), color, 18, "#ffffffcc", shadow=Shadow(alpha(color, 0.5), 7))
    image = plate_sprite(plate, width, 43 if name else 32, scale).image.copy()
    for line, down in zip(lines, (-7.5, 9) if name else (0,), strict=True):
        text_sprite(*line, scale).stamp(image, image.width / 2, image.height / 2 + down * scale)
    return Sprite(image)
