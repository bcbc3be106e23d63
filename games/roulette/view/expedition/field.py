"""A route's stage: its landscape, the capsules with what they show, and the squad."""

from collections.abc import Iterator
from functools import cache

from games.engine.render.cache import cached
from games.engine.render.color import BLACK, WHITE, alpha, mix
from games.engine.render.glows import glow
from games.engine.render.sprite import Sprite
from games.engine.text import _, number
from games.engine.ui.box import Box
from games.engine.ui.frame import LEFT, Ui
from games.engine.ui.plates import plate_sprite
from games.engine.ui.stars import Starfield
from games.engine.ui.text import text_sprite, text_width
from games.engine.ui.theme import GOLD, MINT, Plate, TextStyle
from games.engine.ui.view import view
from games.roulette.rules.expedition.events import Fainted, SetOut
from games.roulette.rules.expedition.squad import Catch
from games.roulette.rules.expedition.terms import POINTS
from games.roulette.rules.progress import Role
from games.roulette.rules.species import Family
from games.roulette.view import catch, squad, stations
from games.roulette.view.art import outdoors
from games.roulette.view.art.arena import STATION_XS
from games.roulette.view.art.emblems import badge, emblem
from games.roulette.view.art.landscapes import LANDSCAPES
from games.roulette.view.art.models import SPACING
from games.roulette.view.art.shells import Paint
from games.roulette.view.expedition import hud, words
from games.roulette.view.expedition.layout import CAPSULE_TOP, TAG_HEIGHT, Layout, lay_out
from games.roulette.view.expedition.show import Show
from games.roulette.view.expedition.sight import Sight
from games.roulette.view.looks import FAMILIES, ROLES
from games.roulette.view.stage import HOVER, Moment, Stage, staged

_RISK_COLORS = ((40, "#ff8fa1"), (20, "#ffc08a"), (1, WHITE), (0, MINT))  # from each risk up
_FLASH_STEPS = 4


def stage_for(ui: Ui, paint: Paint) -> Stage:
    layout = lay_out(ui.safe)
    return staged(layout.scene, layout.unit, layout.target, ui.screen.surface.size, ui.scale, _shells(paint))


@cache
def _shells(paint: Paint) -> tuple[Paint, ...]:
    return tuple(paint.capped(look.shell) for look in FAMILIES.values())


def backdrop(ui: Ui, stage: Stage, route: int) -> Sprite:
    dusk, night = lay_out(ui.safe).dusk
    return outdoors.backdrop(
        route, stage.rest, stage.size, stage.live.top, (dusk * ui.scale, night * ui.scale), ui.scale
    )


def draw_motes(ui: Ui, moment: Moment, route: int) -> None:
    _motes(moment.stage, route).draw(ui, moment.camera, moment.slow_time)


@cached(1)
def _motes(stage: Stage, route: int) -> Starfield:
    return Starfield(stage.rest, stage.sky, 12, (LANDSCAPES[route].light,), stage.scale)


def pictures_ahead(ui: Ui, stage: Stage, route: int) -> Iterator[Sprite | None]:
    looks = [ROLES[Role.FAINT], *(look.caught for look in FAMILIES.values())]
    yield backdrop(ui, stage, route)
    yield from stations.particles_ahead(stage, looks)
    yield from stage.pictures_ahead([look.color for look in looks])
    yield from (_flash(stage, step) for step in range(_FLASH_STEPS + 1))


def draw(ui: Ui, layout: Layout, moment: Moment, show: Show) -> None:
    sight, reveal = show.sight, show.reveal(calm=ui.calm)
    looks = [FAMILIES[capsule.family] for capsule in sight.capsules]
    stations.draw_stations(ui, moment, [(look.shell, look.color) for look in looks], reveal)
    opened = reveal.opening.station if reveal else None
    _draw_emblems(ui, moment, tuple(capsule.family for capsule in sight.capsules), opened)
    arrived = 1.0 if ui.calm else show.arriving.value
    if arrived < 1:
        _draw_flashes(ui, moment, arrived)
    if not show.event or isinstance(show.event, SetOut):
        _draw_offers(ui, layout, moment.stage, sight, round(8 * (1 - arrived)))
    if show.leaving.playing and show.leaving.value and not ui.calm:
        lost = isinstance(show.event, Fainted) and not show.event.kept
        members, bar = [each.monster for each in sight.squad], hud.split(layout.standing)[0]
        squad.draw_departure(ui, layout.squad, members, show.leaving.value, None if lost else bar)
    else:
        draw_squad(ui, layout.squad, sight.squad, reveal and reveal.opening.monster)


def draw_catch(ui: Ui, layout: Layout, moment: Moment, show: Show) -> None:
    if reveal := show.reveal(calm=ui.calm):
        place, size = squad.places(layout.squad, len(show.sight.squad) + 1)[-1], layout.squad.height
        if not reveal.opening.monster:  # a faint sinks back into its capsule
            x, y, _pixels = moment.camera.locate(moment.centre_of(reveal.opening.station))
            place, size = (x / ui.scale, y / ui.scale), 0
        catch.draw(ui, moment, reveal, place, size)


def draw_squad(ui: Ui, box: Box, members: tuple[Catch, ...], arriving: str | None = None) -> None:
    names = tuple(filter(None, (*(each.monster for each in members), arriving)))
    squad.draw_squad(ui, box, names, last_arriving=bool(arriving))
    _draw_badges(ui, box, members, len(names))


def station_at(ui: Ui, moment: Moment, x: float, y: float) -> int | None:
    """A capsule's tag is part of it."""
    layout = lay_out(ui.safe)
    tagged = (station for station in range(3) if _tag_place(layout, moment.stage, station).contains(x, y))
    return next(tagged, moment.station_at(x * ui.scale, y * ui.scale))


@view
def _draw_badges(ui: Ui, box: Box, members: tuple[Catch, ...], places: int) -> None:
    size = max(14, box.height * 0.34)
    for each, (x, y) in zip(members, squad.places(box, places), strict=False):
        sprite = badge(each.family, round(size * ui.scale), FAMILIES[each.family].color)
        ui.image(sprite, x + box.height * 0.27, y - size * 0.35)


@view
def _draw_emblems(ui: Ui, moment: Moment, families: tuple[Family, ...], opened: int | None) -> None:
    for station, family in enumerate(families):
        if station != opened:
            x, y, unit = moment.camera.locate(moment.centre_of(station))
            sprite = emblem(
                family, round(0.8 * moment.stage.unit), WHITE, mix(FAMILIES[family].shell, BLACK, 0.35)
            )
            ui.screen.draw(sprite, x, y - 0.52 * unit)


def _draw_flashes(ui: Ui, moment: Moment, arrived: float) -> None:
    """They hide the capsules' change of colour as they are dealt."""
    flash = _flash(moment.stage, round((1 - arrived) * _FLASH_STEPS))
    for station in range(3):
        ui.screen.draw(flash, *moment.camera.locate(moment.centre_of(station))[:2])


def _flash(stage: Stage, step: int) -> Sprite:
    return glow(round(1.7 * stage.unit), alpha(WHITE, step / _FLASH_STEPS))


@view
def _draw_offers(ui: Ui, layout: Layout, stage: Stage, sight: Sight, sunk: int) -> None:
    zoom = _zoom(layout)
    for station, (capsule, offer) in enumerate(zip(sight.capsules, words.offers(sight), strict=True)):
        box, multiplier = _tag_place(layout, stage, station), capsule.worth.multiplier
        boosted = capsule.points > POINTS[station]
        raised = multiplier if multiplier > max(1, sight.worth.multiplier) else 0
        ui.image(
            _tag(capsule.family, capsule.points, boosted, raised, box.width / zoom, ui.scale * zoom),
            box.cx,
            box.cy + sunk,
        )
        x, y, _pixels = stage.rest.locate((STATION_XS[station] * 0.94, 0.15, 1.3))
        ui.screen.draw(_risk(capsule.risk, ui.scale * zoom), x, y)
        ui.describe(offer, box)


def _tag_place(layout: Layout, stage: Stage, station: int) -> Box:
    x = stage.rest.locate((STATION_XS[station], HOVER, 0))[0] / stage.scale
    width, height = round(min(96 * _zoom(layout), SPACING * layout.unit - 6)), TAG_HEIGHT * _zoom(layout)
    return Box.around(x, layout.target[1] - CAPSULE_TOP * layout.unit - height / 2, width, height)


def _zoom(layout: Layout) -> float:
    """Tags grow with a large stage."""
    return 1.25 if layout.unit > 50 else 1


@cached(18)
def _tag(family: Family, points: int, boosted: bool, multiplier: int, width: float, scale: float) -> Sprite:
    """Points that a partner or the route has `boosted` take the family's colour.

    The multiplier is there only if it would rise."""
    look = FAMILIES[family]
    plate = Plate("#14264f", "#0a1633", 13, alpha(look.color, 0.85), 1.25)
    image = plate_sprite(plate, width, TAG_HEIGHT, scale).image.copy()
    word, style = _(look.caught.word), TextStyle(12, look.color, tracking=0.8)
    left = (width - text_width(word, style) - 17) / 2
    emblem(family, round(13 * scale), look.color).stamp(image, (left + 6.5) * scale, 12 * scale)
    text_sprite(word, style, scale, LEFT).stamp(image, (left + 17) * scale, 12 * scale)
    figures = [(f"+{number(points)}", TextStyle(20 if width > 90 else 17, look.color if boosted else WHITE))]
    figures += [(f" ×{multiplier}", TextStyle(16, GOLD))] * bool(multiplier)
    left = (width - sum(text_width(*figure) for figure in figures)) / 2
    for figure in figures:
        text_sprite(*figure, scale, LEFT).stamp(image, left * scale, 30 * scale)
        left += text_width(*figure)
    return Sprite(image)


@cached(18)
def _risk(risk: int, scale: float) -> Sprite:
    color = next(color for least, color in _RISK_COLORS if risk >= least)
    text, style = _("{risk}% risk", risk=risk), TextStyle(13, color)
    plate = Plate("#0a1228", "#0a1228", 99, alpha(color, 0.55))
    image = plate_sprite(plate, round(text_width(text, style)) + 18, 23, scale).image.copy()
    text_sprite(text, style, scale).stamp(image, image.width / 2, image.height / 2)
    return Sprite(image)
