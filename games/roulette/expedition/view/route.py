"""A route's stage: its landscape, the capsules with what they show, and the squad."""

from collections.abc import Iterator
from functools import cache

from games.engine.render.allowance import Stepwise
from games.engine.render.cache import cached
from games.engine.render.color import BLACK, WHITE, alpha, mix
from games.engine.render.glows import glow
from games.engine.render.sprite import Sprite
from games.engine.ui.box import Box
from games.engine.ui.frame import Ui
from games.engine.ui.view import view
from games.engine.ui.widgets.starfield import Starfield
from games.roulette.expedition.rules.course import landscape_of
from games.roulette.expedition.rules.events import Fainted, Pulled, SetOut
from games.roulette.expedition.rules.squad import Catch
from games.roulette.expedition.view import hud, tags
from games.roulette.expedition.view.art import outdoors
from games.roulette.expedition.view.art.landscapes import LANDSCAPES
from games.roulette.expedition.view.layout import ExpeditionLayout, lay_out
from games.roulette.expedition.view.playback import MovePlayback
from games.roulette.rules.roles import STATIONS, Role
from games.roulette.rules.species import Family
from games.roulette.view import catch, squad, stations
from games.roulette.view.art.emblems import badge, emblem
from games.roulette.view.art.shells import Paint
from games.roulette.view.stage import Moment, Stage, stage_in
from games.roulette.view.stations import StationColors
from games.roulette.view.styles import FAMILY_STYLES, ROLE_STYLES

_FLASH_STEPS = 4
_STATION_COLORS = {
    family: StationColors(style.cap_color, style.color) for family, style in FAMILY_STYLES.items()
}


def stage_for(ui: Ui, paint: Paint) -> Stage:
    return stage_in(ui, lay_out(ui.safe).stage, _family_paints(paint))


@cache
def _family_paints(paint: Paint) -> tuple[Paint, ...]:
    return tuple(paint.capped(style.cap_color) for style in FAMILY_STYLES.values())


def backdrop(ui: Ui, stage: Stage, route: int) -> Sprite:
    return _painting(ui, stage, route).result()


def _painting(ui: Ui, stage: Stage, route: int) -> Stepwise[Sprite]:
    dusk, night = lay_out(ui.safe).dusk
    return outdoors.backdrop(
        landscape_of(route),
        stage.rest,
        stage.size,
        top=stage.live.top,
        dusk=(dusk * ui.scale, night * ui.scale),
        scale=ui.scale,
    )


def draw_motes(ui: Ui, moment: Moment, route: int) -> None:
    """Draws the specks of light that drift in the route's sky."""
    _motes(moment.stage, route).draw(ui, moment.camera, moment.slow_time)


@cached(1)
def _motes(stage: Stage, route: int) -> Starfield:
    return Starfield(stage.rest, stage.sky, 12, (LANDSCAPES[landscape_of(route)].light,), stage.scale)


def pictures_ahead(ui: Ui, stage: Stage, route: int) -> Iterator[Sprite | None]:
    styles = [ROLE_STYLES[Role.FAINT], *(family.common_reveal for family in FAMILY_STYLES.values())]
    yield from _painting(ui, stage, route).ahead()
    yield from stations.particles_ahead(stage, styles)
    yield from stage.pictures_ahead([style.color for style in styles])
    yield from (_flash(stage, step) for step in range(_FLASH_STEPS + 1))


def draw(ui: Ui, layout: ExpeditionLayout, moment: Moment, playback: MovePlayback) -> None:
    """Draws the stations, their tags and the squad."""
    position = playback.shown
    reveal = playback.reveal(calm=ui.calm)
    families = tuple(offer.family for offer in position.offers)
    stations.draw(ui, moment, [_STATION_COLORS[family] for family in families], reveal)
    _draw_emblems(ui, moment, families, opened=reveal.opening.station if reveal else None)
    arrived = playback.arrived(calm=ui.calm)
    if arrived < 1:
        _draw_flashes(ui, moment, arrived)
    if not playback.event or isinstance(playback.event, SetOut):
        tags.draw(ui, layout, moment.stage, position, sunk=round(8 * (1 - arrived)))
    elif isinstance(playback.event, Pulled):
        tags.draw_suspense(ui, layout, moment.stage, playback.event, playback.rattles)
    if playback.leaving.playing and playback.leaving.value and not ui.calm:
        _draw_departure(ui, layout, playback)
    else:
        draw_squad(ui, layout.squad, position.squad, arriving=reveal.opening.monster if reveal else None)


def draw_catch(ui: Ui, layout: ExpeditionLayout, moment: Moment, playback: MovePlayback) -> None:
    """Draws what comes out of the open capsule, if one is open."""
    reveal = playback.reveal(calm=ui.calm)
    if not reveal:
        return
    if reveal.opening.monster:
        place = squad.places(layout.squad, len(playback.shown.squad) + 1)[-1]
        catch.draw(ui, moment, reveal, place, layout.squad.height)
    else:  # a faint sinks back into its capsule
        x, y, _pixels = moment.camera.locate(moment.centre_of(reveal.opening.station))
        catch.draw(ui, moment, reveal, (x / ui.scale, y / ui.scale), squad_size=0)


def draw_squad(ui: Ui, box: Box, members: tuple[Catch, ...], arriving: str | None = None) -> None:
    """Draws a squad with its families' badges, and leaves a place for a monster that is `arriving`."""
    monsters = tuple(member.monster for member in members)
    if arriving:
        monsters = (*monsters, arriving)
    squad.draw_squad(ui, box, monsters, last_arriving=bool(arriving))
    _draw_badges(ui, box, members, places=len(monsters))


def station_at(ui: Ui, moment: Moment, x: float, y: float) -> int | None:
    """The station whose tag, capsule or pedestal is at this point of the layout."""
    layout = lay_out(ui.safe)
    for station in range(STATIONS):
        if tags.place_of(layout, moment.stage, station).contains(x, y):
            return station
    return moment.station_at(x * ui.scale, y * ui.scale)


def _draw_departure(ui: Ui, layout: ExpeditionLayout, playback: MovePlayback) -> None:
    """Draws the squad as it leaps into the target's bar, or as it topples if it is lost."""
    is_lost = isinstance(playback.event, Fainted) and not playback.event.kept
    bar, _capsules = hud.bar_and_capsules(layout.progress)
    monsters = [member.monster for member in playback.shown.squad]
    squad.draw_departure(ui, layout.squad, monsters, playback.leaving.value, None if is_lost else bar)


@view
def _draw_badges(ui: Ui, box: Box, members: tuple[Catch, ...], places: int) -> None:
    size = max(14, box.height * 0.34)
    for member, (x, y) in zip(members, squad.places(box, places), strict=False):
        sprite = badge(member.family, round(size * ui.scale), FAMILY_STYLES[member.family].color)
        ui.image(sprite, x + box.height * 0.27, y - size * 0.35)


@view
def _draw_emblems(ui: Ui, moment: Moment, families: tuple[Family, ...], opened: int | None) -> None:
    """Draws its family's emblem on the cap of each closed capsule."""
    for station, family in enumerate(families):
        if station != opened:
            x, y, unit = moment.camera.locate(moment.centre_of(station))
            ink = mix(FAMILY_STYLES[family].cap_color, BLACK, 0.35)
            ui.screen.draw(emblem(family, round(0.8 * moment.stage.unit), WHITE, ink), x, y - 0.52 * unit)


def _draw_flashes(ui: Ui, moment: Moment, arrived: float) -> None:
    """Draws a flash over each capsule, which hides its change of colour as it is dealt."""
    flash = _flash(moment.stage, round((1 - arrived) * _FLASH_STEPS))
    for station in range(STATIONS):
        ui.screen.draw(flash, *moment.camera.locate(moment.centre_of(station))[:2])


def _flash(stage: Stage, step: int) -> Sprite:
    return glow(round(1.7 * stage.unit), alpha(WHITE, step / _FLASH_STEPS))
