"""Draws the stage: the arena, three stations, and a reveal when there is one."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import product

from games.engine.render.cache import cached
from games.engine.render.color import WHITE, mix
from games.engine.render.glows import sparkle
from games.engine.render.particles import Burst
from games.engine.render.sprite import Point, Sprite
from games.engine.text import N_, _
from games.engine.ui.frame import Ui
from games.engine.ui.theme import CYAN, TOUCH_TARGET
from games.engine.ui.view import view
from games.roulette.rules.game import Pull
from games.roulette.rules.monsters import name_of
from games.roulette.rules.progress import Role
from games.roulette.view import catch
from games.roulette.view.art import arena, models
from games.roulette.view.art.arena import STATION_XS
from games.roulette.view.art.effects import GEM_TURNS, gem
from games.roulette.view.layout import lay_out
from games.roulette.view.looks import ROLES, RoleLook
from games.roulette.view.reveal import Reveal
from games.roulette.view.stage import BURST_SIZES, HOVER, PULSE_STEPS, Moment, Stage, hinted

_LABEL_RISE = 1.78  # in units, from a capsule's middle
_PARTICLE_SIZES = (0.22, 0.14)  # in units: fresh, and fading
_HELD = N_("Left held {left}, Middle held {middle}, Right held {right}.")
_TELLS = N_("Tells: Left hints at {left}, Middle hints at {middle}, Right hints at {right}.")
_SIDES = ("left", "middle", "right")


def draw_arena(ui: Ui, moment: Moment, reveal: Reveal | None) -> None:
    stage, camera = moment.stage, moment.camera
    arena.draw_floor(ui, stage.arena, camera)
    if not ui.quality.lean:
        stage.stars.draw(ui, camera, moment.slow_time)
    draw_sunburst(ui, moment, reveal)
    if not ui.quality.lean:
        arena.draw_glints(ui, stage.arena, camera, moment.time)


def draw_sunburst(ui: Ui, moment: Moment, reveal: Reveal | None) -> None:
    stage, camera = moment.stage, moment.camera
    if reveal and (step := round(reveal.opened * len(BURST_SIZES))):
        # The largest size is the one that lasts, and nothing behind it moves until the reveal ends.
        draw = ui.screen.draw_held if step == len(BURST_SIZES) and not reveal.finished else ui.screen.draw
        centre = camera.locate((STATION_XS[reveal.opening.station], HOVER + 1, 0))[:2]
        draw(stage.sunburst(BURST_SIZES[step - 1], reveal.opening.look.color), *centre)


def draw(ui: Ui, moment: Moment, tells: tuple[Role, ...], pull: Pull | None, reveal: Reveal | None) -> None:
    """Only a reveal or the tells let what the capsules hold affect the picture."""
    known, [shell] = pull.roles if pull else tells, moment.stage.shells
    draw_stations(ui, moment, [(shell, _light(station, known)) for station in range(3)], reveal)
    _draw_labels(ui, moment._replace(time=0, slow_time=0), tells, pull)


def draw_stations(ui: Ui, moment: Moment, colors: Sequence[tuple[str, str]], reveal: Reveal | None) -> None:
    """`colors` are those of each capsule's shell and lights."""
    for station, (shell, light) in enumerate(colors):
        if not (reveal and reveal.opening.station == station):
            _draw_station(ui, moment, station, shell, light, 1, 0)
    if reveal:
        station, light = reveal.opening.station, reveal.opening.look.color
        _draw_station(ui, moment, station, colors[station][0], light, reveal.swell, reveal.opened)
        if ui.decorated:
            _draw_particles(ui, moment, reveal)


def label_at(moment: Moment, tells: tuple[Role, ...], x: float, y: float) -> int | None:
    """The station whose label, grown to a finger's height, has this pixel."""
    for station in range(len(STATION_XS)):
        label, (across, down) = _label(moment, station, tells, None)
        if abs(x - across) <= label.width / 2 and abs(y - down) <= TOUCH_TARGET / 2 * moment.stage.scale:
            return station
    return None


@view
def _draw_station(
    ui: Ui, moment: Moment, station: int, shell: str, light: str, size: float, opened: float
) -> None:
    (stage, camera, time, slow_time), screen, across = moment, ui.screen, STATION_XS[station]
    x, y = camera.locate((across, 0, 0))[:2]
    lid = stage.lid(across, opened, size) if opened else None
    if lid:
        screen.draw(stage.floor_glow(light), x, y)
    screen.draw(stage.pedestal(across, light).varied(size), x, y)
    pulse = round((math.sin(time * 2.6) + 1) / 2 * PULSE_STEPS)
    screen.draw(stage.pad_glow(light, pulse), *camera.locate((across, models.PAD_HEIGHT * size, 0))[:2])
    centre = moment.centre_of(station)
    stage.shells[shell].draw(
        screen, camera, centre, time, light, size, lid, steady=stage.rest, wobble_time=slow_time
    )


@view
def _draw_labels(ui: Ui, moment: Moment, tells: tuple[Role, ...], pull: Pull | None) -> None:
    for station in range(len(STATION_XS)):
        if not (pull and pull.station == station):
            label, place = _label(moment, station, tells, pull)
            ui.screen.draw(label, *place)
    if pull:
        came_out = _("{name} came out.", name=name_of(pull.monster)) if pull.monster else ""
        held = _(_HELD, **{side: _(ROLES[role].word) for side, role in zip(_SIDES, pull.roles, strict=True)})
        ui.describe(f"{came_out} {held}".strip(), lay_out(ui.safe).scene)
    elif tells:
        hints = {side: _(ROLES[role].name) for side, role in zip(_SIDES, tells, strict=True)}
        ui.describe(_(_TELLS, **hints), lay_out(ui.safe).scene)


def _label(moment: Moment, station: int, tells: tuple[Role, ...], pull: Pull | None) -> tuple[Sprite, Point]:
    text, color = _("CAPSULE {number}", number=station + 1), _light(station, tells)
    if pull:
        text, color = _(ROLES[pull.roles[station]].word), ROLES[pull.roles[station]].color
    elif tells:  # in words too, for those who cannot tell the colours apart
        text = _("{role}?", role=_(ROLES[tells[station]].name).upper())
    label = moment.stage.label(text, color)
    x, y = moment.camera.locate((STATION_XS[station], HOVER, 0))[:2]
    # On a very short screen the stations stand closer together than their labels can.
    x += (station - 1) * max(0, label.width + 2 - models.SPACING * moment.stage.unit)
    return label, (
        moment.stage.keep_in_view(label, x),
        y - _LABEL_RISE * moment.stage.unit - label.height / 2,
    )


def _light(station: int, known: tuple[Role, ...]) -> str:
    return hinted(known[station]) if known else CYAN


def _draw_particles(ui: Ui, moment: Moment, reveal: Reveal) -> None:
    locate, draw, tumble = moment.camera.locate, ui.screen.draw, int(reveal.age * 14)
    fresh, fading = (_particles(reveal.opening.look, moment.stage.unit * size) for size in _PARTICLE_SIZES)
    # They come out from behind the monster, and leave its outline clear.
    height, below = catch.stand(moment, reveal.opening.station)
    middle_x, rim, _pixels = locate((STATION_XS[reveal.opening.station], HOVER, 0))
    middle_y, clear = rim + below - height / 2, height * 0.56 * min(1, reveal.emerged)
    for number, position, spent in _BURSTS[reveal.opening.station].at(reveal.age - 0.05):
        spark, gems, accents = fresh if spent < 0.8 else fading
        turns = accents if number % 6 == 1 else gems
        x, y, _pixels = locate(position)
        if math.hypot(x - middle_x, y - middle_y) > clear:
            draw(turns[(number + tumble) % GEM_TURNS] if number % 3 else spark, x, y)


def pictures_ahead(stage: Stage) -> Iterator[Sprite | None]:
    looks = ROLES.values()
    yield from particles_ahead(stage, looks)
    yield from (stage.label(_(look.word), look.color) for look in looks)
    yield from stage.pictures_ahead([look.color for look in looks], [hinted(role) for role in ROLES])


def particles_ahead(stage: Stage, looks: Iterable[RoleLook]) -> Iterator[Sprite]:
    for look, size in product(looks, _PARTICLE_SIZES):
        spark, gems, accents = _particles(look, stage.unit * size)
        yield from (spark, *gems, *accents)


@cached(14)
def _particles(look: RoleLook, size: float) -> tuple[Sprite, list[Sprite], list[Sprite]]:
    """A spark, and gems of two colours at each turn of their tumbling."""
    color, radius = look.color, round(size)
    colors = (color, look.accent or color)
    gems, accents = ([gem(radius, each, turn) for turn in range(GEM_TURNS)] for each in colors)
    return sparkle(round(radius * 1.7), mix(color, WHITE, 0.6)), gems, accents


def _burst(station: int, particles: int = 18) -> Burst:
    return Burst((STATION_XS[station], HOVER + 0.5, 0), particles, 15, 18, 1.15, station)


_BURSTS = [_burst(station) for station in range(len(STATION_XS))]
