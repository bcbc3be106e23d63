"""Classic's stage: the arena, and its three stations under their labels."""

from collections.abc import Iterator

from games.engine.render.color import mix
from games.engine.render.sprite import Point, Sprite
from games.engine.text import N_, _, join_sentences
from games.engine.ui.frame import Ui
from games.engine.ui.theme import CYAN, TOUCH_TARGET
from games.engine.ui.view import view
from games.roulette.classic.rules.game import Pull
from games.roulette.classic.view.layout import lay_out
from games.roulette.rules.monsters import name_of
from games.roulette.rules.roles import STATIONS, Role
from games.roulette.view import stations
from games.roulette.view.art import arena, models
from games.roulette.view.art.arena import STATION_XS
from games.roulette.view.art.shells import PLAIN, Paint
from games.roulette.view.reveal import Opening, Reveal
from games.roulette.view.stage import HOVER, Moment, Stage, stage_in
from games.roulette.view.stations import StationColors
from games.roulette.view.styles import ROLE_STYLES

_LABEL_RISE = 1.78  # in the stage's units, from a capsule's middle
_HELD = N_("Left held {left}, Middle held {middle}, Right held {right}.")
_TELLS = N_("Tells: Left hints at {left}, Middle hints at {middle}, Right hints at {right}.")
# A capsule's light with only a trace of its role's colour.
_HINTED_LIGHTS = {role: mix(style.color, "#5a8fc0", 0.3) for role, style in ROLE_STYLES.items()}


def stage_for(ui: Ui, paint: Paint = PLAIN) -> Stage:
    return stage_in(ui, lay_out(ui.safe).stage, (paint,))


def opening_of(pull: Pull) -> Opening:
    """What a pull shows. A trap's capsule stays open until the next run."""
    style = ROLE_STYLES[pull.role]
    return Opening(pull.station, style, pull.monster, pull.first_sight, stays_open=pull.role is Role.FAINT)


def pictures_ahead(stage: Stage) -> Iterator[Sprite | None]:
    styles = ROLE_STYLES.values()
    yield from stations.particles_ahead(stage, styles)
    yield from (stage.label(_(style.badge), style.color) for style in styles)
    yield from stage.pictures_ahead([style.color for style in styles], list(_HINTED_LIGHTS.values()))


def draw(ui: Ui, moment: Moment, tells: tuple[Role, ...], pull: Pull | None, reveal: Reveal | None) -> None:
    """Draws the whole stage. What the capsules hold reaches it only through `tells` or a `pull`."""
    _draw_backdrop(ui, moment, reveal)
    known_roles = pull.roles if pull else tells
    [cap] = moment.stage.capsules_by_cap
    colors = [StationColors(cap, _light(station, known_roles)) for station in range(STATIONS)]
    stations.draw(ui, moment, colors, reveal)
    # The labels do not bob, so their view is given no time and can repeat.
    _draw_labels(ui, moment._replace(time=0, slow_time=0), tells, pull)


def label_at(moment: Moment, tells: tuple[Role, ...], x: float, y: float) -> int | None:
    """The station whose label, grown to a finger's height, has this pixel."""
    for station in range(STATIONS):
        label, (across, down) = _label(moment, station, tells, None)
        if abs(x - across) <= label.width / 2 and abs(y - down) <= TOUCH_TARGET / 2 * moment.stage.scale:
            return station
    return None


def _draw_backdrop(ui: Ui, moment: Moment, reveal: Reveal | None) -> None:
    stage = moment.stage
    arena.draw_floor(ui, stage.arena, moment.camera)
    if not ui.quality.lean:
        stage.stars.draw(ui, moment.camera, moment.slow_time)
    stations.draw_sunburst(ui, moment, reveal)
    if not ui.quality.lean:
        arena.draw_glints(ui, stage.arena, moment.camera, moment.time)


@view
def _draw_labels(ui: Ui, moment: Moment, tells: tuple[Role, ...], pull: Pull | None) -> None:
    opened = pull.station if pull else None
    for station in range(STATIONS):
        if station != opened:
            label, place = _label(moment, station, tells, pull)
            ui.screen.draw(label, *place)
    box = lay_out(ui.safe).stage.box
    if pull:
        left, middle, right = (_(ROLE_STYLES[role].badge) for role in pull.roles)
        held = _(_HELD, left=left, middle=middle, right=right)
        came_out = _("{name} came out.", name=name_of(pull.monster)) if pull.monster else ""
        ui.describe(join_sentences(came_out, held), box)
    elif tells:
        left, middle, right = (_(ROLE_STYLES[role].name) for role in tells)
        ui.describe(_(_TELLS, left=left, middle=middle, right=right), box)


def _label(moment: Moment, station: int, tells: tuple[Role, ...], pull: Pull | None) -> tuple[Sprite, Point]:
    """A station's label, and the pixel at its middle."""
    stage = moment.stage
    if pull:
        style = ROLE_STYLES[pull.roles[station]]
        label = stage.label(_(style.badge), style.color)
    elif tells:  # in words too, for those who cannot tell the colours apart
        guess = _("{role}?", role=_(ROLE_STYLES[tells[station]].name).upper())
        label = stage.label(guess, _light(station, tells))
    else:
        label = stage.label(_("CAPSULE {number}", number=station + 1), CYAN)
    x, y = moment.camera.locate((STATION_XS[station], HOVER, 0))[:2]
    # On a very short screen the stations stand closer together than their labels can.
    x += (station - 1) * max(0, label.width + 2 - models.SPACING * stage.unit)
    return label, (stage.keep_in_view(label, x), y - _LABEL_RISE * stage.unit - label.height / 2)


def _light(station: int, known_roles: tuple[Role, ...]) -> str:
    return _HINTED_LIGHTS[known_roles[station]] if known_roles else CYAN
