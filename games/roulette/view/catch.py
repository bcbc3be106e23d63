"""What comes out of a capsule: the monster, lit from behind, under its role and name."""

from typing import NamedTuple

import pygame

from games.engine.render.cache import cached
from games.engine.render.color import BLACK, WHITE, alpha, mix
from games.engine.render.easing import bump, clamp, lerp
from games.engine.render.sprite import Point, Sprite, picture, silhouette
from games.engine.text import _
from games.engine.ui.art.plates import plate_sprite
from games.engine.ui.frame import Ui
from games.engine.ui.lettering.typesetting import text_sprite, text_width
from games.engine.ui.theme import Plate, Shadow, TextStyle
from games.engine.ui.view import view
from games.roulette.rules.monsters import name_of, picture_of
from games.roulette.view.art.arena import STATION_XS
from games.roulette.view.reveal import Opening, Reveal
from games.roulette.view.stage import HOVER, Moment, Stage

FAINT_PICTURE = "roulette/faint.png"

# The monster's height, in the stage's units.
_LEAST_HEIGHT = 3.1
_MOST_HEIGHT = 4.3
_ZOOM_STEPS = 12  # each is a new picture, and the monster grows too fast for steps to show
# In layout units.
_TAG_ROOM = 48
_TAG_RISE = 24
_SPARE_ROOM = 18
_SMALL_STAGE_UNIT = 30


class CatchSize(NamedTuple):
    """How large a monster stands in its open capsule, in pixels."""

    height: int
    below_rim: float  # how far beneath the bowl's rim its feet are


def size_at(moment: Moment, station: int) -> CatchSize:
    """The largest size that the room above the capsule allows. With little room, it stands in front."""
    stage = moment.stage
    rim = stage.rest.locate((STATION_XS[station], HOVER, 0))[1]
    room = rim - stage.live.top - _TAG_ROOM * stage.scale
    wanted = room - _SPARE_ROOM * stage.scale
    height = round(clamp(wanted, _LEAST_HEIGHT * stage.unit, _MOST_HEIGHT * stage.unit))
    return CatchSize(height, max(0.0, height - room))


def draw(ui: Ui, moment: Moment, reveal: Reveal, squad_place: Point, squad_size: float) -> None:
    """Draws the monster and its tag. At the end of the reveal it hops to `squad_place`."""
    # The age is left out so that the view repeats while the monster stands still.
    _draw(ui, moment, reveal._replace(age=0), squad_place, squad_size)


@view
def _draw(ui: Ui, moment: Moment, reveal: Reveal, squad_place: Point, squad_size: float) -> None:
    opening = reveal.opening
    stage = moment.stage
    height, below_rim = size_at(moment, opening.station)
    path = picture_of(opening.monster) if opening.monster else FAINT_PICTURE
    sprite = _rim_lit(path, height, opening.style.color)

    x, y = moment.camera.locate(moment.centre_of(opening.station))[:2]
    x = lerp(x, stage.keep_in_view(sprite, x), min(1, reveal.emerged))
    size = lerp(height * reveal.emerged, squad_size * ui.scale, reveal.leaving)
    if size > height / _ZOOM_STEPS:
        foot = lerp(y + below_rim * min(1, reveal.emerged), squad_place[1] * ui.scale, reveal.leaving)
        middle = foot - stage.unit * 0.9 * bump(reveal.leaving) - size / 2
        zoom = round(size / height * _ZOOM_STEPS) / _ZOOM_STEPS
        ui.screen.draw(sprite.varied(zoom), lerp(x, squad_place[0] * ui.scale, reveal.leaving), middle)

    tag = _tag(_(opening.style.badge), _name_on_tag(opening, stage), opening.style.color, ui.scale)
    rim = moment.camera.locate((STATION_XS[opening.station], HOVER, 0))[1]
    head = rim + below_rim - height * min(1, 0.8 + 0.2 * reveal.emerged)
    ui.screen.draw(tag, stage.keep_in_view(tag, x), head - _TAG_RISE * ui.scale)


def _name_on_tag(opening: Opening, stage: Stage) -> str:
    if not opening.monster:
        return ""
    name = name_of(opening.monster)
    # On a small stage the tag stands among the other labels, with no room for more than the name.
    if opening.first_sight and stage.unit > _SMALL_STAGE_UNIT * stage.scale:
        return _("NEW · {name}", name=name)
    return name


@cached(2)
def _rim_lit(path: str, height: int, color: str) -> Sprite:
    """A picture with light on its upper edges, which sets a blue monster off from the blue arena."""
    image = picture(path, height).image.copy()
    reach = max(1, round(height / 80))
    shade = silhouette(image, "#000000")
    for across in (-reach, reach):
        edge = silhouette(shade, alpha(mix(color, WHITE, 0.7), 0.6))
        edge.blit(shade, (across, reach), special_flags=pygame.BLEND_RGBA_SUB)
        image.blit(edge)
    return Sprite(image)


@cached(4)
def _tag(badge: str, name: str, color: str, scale: float) -> Sprite:
    ink = mix(color, BLACK, 0.82)
    # Each line has its text, its style and its distance below the tag's middle.
    lines = [(badge, TextStyle(15, ink, tracking=0.8), -7.5 if name else 0)]
    if name:
        lines.append((name, TextStyle(12, ink, 800), 9))
    width = round(max(text_width(text, style) for text, style, _down in lines)) + 28
    plate = Plate(mix(color, WHITE, 0.4), color, 18, "#ffffffcc", shadow=Shadow(alpha(color, 0.5), 7))
    image = plate_sprite(plate, width, 43 if name else 32, scale).image.copy()
    for text, style, down in lines:
        text_sprite(text, style, scale).stamp(image, image.width / 2, image.height / 2 + down * scale)
    return Sprite(image)
