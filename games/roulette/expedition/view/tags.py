"""What a closed capsule shows: its family and points on a tag above it, and its risk on one below."""

from games.engine.render.cache import cached
from games.engine.render.color import WHITE, alpha
from games.engine.render.sprite import Sprite
from games.engine.text import _, number
from games.engine.ui.art.plates import plate_sprite
from games.engine.ui.box import Box
from games.engine.ui.flow import row
from games.engine.ui.frame import LEFT, Ui
from games.engine.ui.lettering.typesetting import text_sprite, text_width
from games.engine.ui.theme import GOLD, MINT, Plate, TextStyle
from games.engine.ui.view import view
from games.roulette.expedition.rules.events import Pulled
from games.roulette.expedition.rules.route_rules import POINTS
from games.roulette.expedition.view import messages
from games.roulette.expedition.view.layout import CAPSULE_TOP, TAG_HEIGHT, ExpeditionLayout
from games.roulette.expedition.view.position import Position
from games.roulette.expedition.view.suspense import rattles_at
from games.roulette.rules.species import Family
from games.roulette.view.art.arena import STATION_XS
from games.roulette.view.art.emblems import emblem
from games.roulette.view.art.models import SPACING
from games.roulette.view.stage import HOVER, Stage
from games.roulette.view.styles import FAMILY_STYLES

_RISK_COLORS = ((40, "#ff8fa1"), (20, "#ffc08a"), (1, WHITE), (0, MINT))  # each from its risk up
_SUSPENSE_ZOOM = 1.35
_LIT_PIP = Plate(WHITE, GOLD, 99)
_DARK_PIP = Plate("#0a1228", "#0a1228", 99, "#ffffff80")


@view
def draw(ui: Ui, layout: ExpeditionLayout, stage: Stage, position: Position, sunk: int) -> None:
    """Draws the three capsules' tags. The upper ones are `sunk` below their places while they arrive."""
    zoom = _zoom(layout)
    sentences = messages.offers(position)
    for station, offer in enumerate(position.offers):
        box = place_of(layout, stage, station)
        raises_multiplier = offer.worth.multiplier > max(1, position.worth.multiplier)
        tag = _points_tag(
            offer.family,
            offer.points,
            boosted=offer.points > POINTS[station],
            multiplier=offer.worth.multiplier if raises_multiplier else None,
            width=box.width / zoom,
            scale=ui.scale * zoom,
        )
        ui.image(tag, box.cx, box.cy + sunk)
        x, y, _pixels = stage.rest.locate((STATION_XS[station] * 0.94, 0.15, 1.3))
        ui.screen.draw(_risk_tag(offer.risk, ui.scale * zoom), x, y)
        ui.describe(sentences[station], box)


@view
def draw_suspense(ui: Ui, layout: ExpeditionLayout, stage: Stage, pulled: Pulled, rattled: int) -> None:
    """Draws the risk over a rattling capsule, with a pip for each rattle. Those that are past are lit."""
    box = place_of(layout, stage, pulled.station)
    tag = _risk_tag(pulled.risk, ui.scale * _zoom(layout) * _SUSPENSE_ZOOM)
    ui.screen.draw(tag, stage.keep_in_view(tag, box.cx * ui.scale), (box.y + 10) * ui.scale)
    for index, place in enumerate(row(box, *[9] * rattles_at(pulled.risk), gap=4)):
        ui.plate(_LIT_PIP if index < rattled else _DARK_PIP, Box.around(place.cx, box.bottom - 8, 9, 9))


def place_of(layout: ExpeditionLayout, stage: Stage, station: int) -> Box:
    """The box of the tag above a station."""
    _scene, unit, (_target_x, target_y) = layout.stage
    x = stage.rest.locate((STATION_XS[station], HOVER, 0))[0] / stage.scale
    width = round(min(96 * _zoom(layout), SPACING * unit - 6))
    height = TAG_HEIGHT * _zoom(layout)
    return Box.around(x, target_y - CAPSULE_TOP * unit - height / 2, width, height)


def _zoom(layout: ExpeditionLayout) -> float:
    """The tags' size, which is larger on a large stage."""
    return 1.25 if layout.stage.unit > 50 else 1


@cached(18)
def _points_tag(
    family: Family, points: int, *, boosted: bool, multiplier: int | None, width: float, scale: float
) -> Sprite:
    """The upper tag. Points that a partner or the route has `boosted` take the family's colour."""
    color = FAMILY_STYLES[family].color
    plate = Plate("#14264f", "#0a1633", 13, alpha(color, 0.85), 1.25)
    image = plate_sprite(plate, width, TAG_HEIGHT, scale).image.copy()

    name = _(FAMILY_STYLES[family].common_reveal.badge)
    name_style = TextStyle(12, color, tracking=0.8)
    left = (width - text_width(name, name_style) - 17) / 2
    emblem(family, round(13 * scale), color).stamp(image, (left + 6.5) * scale, 12 * scale)
    text_sprite(name, name_style, scale, LEFT).stamp(image, (left + 17) * scale, 12 * scale)

    points_style = TextStyle(20 if width > 90 else 17, color if boosted else WHITE)
    figures = [(f"+{number(points)}", points_style)]
    if multiplier:
        figures.append((f" ×{multiplier}", TextStyle(16, GOLD)))
    left = (width - sum(text_width(text, style) for text, style in figures)) / 2
    for text, style in figures:
        text_sprite(text, style, scale, LEFT).stamp(image, left * scale, 30 * scale)
        left += text_width(text, style)
    return Sprite(image)


@cached(18)
def _risk_tag(risk: int, scale: float) -> Sprite:
    color = next(color for least, color in _RISK_COLORS if risk >= least)
    text = _("{risk}% risk", risk=risk)
    style = TextStyle(13, color)
    plate = Plate("#0a1228", "#0a1228", 99, alpha(color, 0.55))
    image = plate_sprite(plate, round(text_width(text, style)) + 18, 23, scale).image.copy()
    text_sprite(text, style, scale).stamp(image, image.width / 2, image.height / 2)
    return Sprite(image)
