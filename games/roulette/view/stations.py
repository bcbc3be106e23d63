"""Draws the three stations, and the light and gems of the one that is being opened."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from games.engine.render.cache import cached
from games.engine.render.color import WHITE, mix
from games.engine.render.glows import sparkle
from games.engine.render.particles import Burst
from games.engine.render.sprite import Sprite
from games.engine.ui.frame import Ui
from games.engine.ui.view import view
from games.roulette.rules.roles import STATIONS
from games.roulette.view import catch
from games.roulette.view.art import models
from games.roulette.view.art.arena import STATION_XS
from games.roulette.view.art.effects import GEM_TURNS, gem
from games.roulette.view.reveal import Reveal
from games.roulette.view.stage import BURST_SIZES, HOVER, PULSE_STEPS, Moment, Stage
from games.roulette.view.styles import RevealStyle

# A particle's radius, in the stage's units.
_FRESH_SIZE = 0.22
_FADING_SIZE = 0.14


class StationColors(NamedTuple):
    cap: str
    light: str


class _ParticleSprites(NamedTuple):
    spark: Sprite
    gems: list[Sprite]  # one for each turn of a gem's tumbling
    accent_gems: list[Sprite]


def draw_sunburst(ui: Ui, moment: Moment, reveal: Reveal | None) -> None:
    """Draws the rays behind a capsule that is being opened."""
    if not reveal:
        return
    step = round(reveal.opened * len(BURST_SIZES))
    if not step:
        return
    rays = moment.stage.sunburst(BURST_SIZES[step - 1], reveal.opening.style.color)
    x, y = moment.camera.locate((STATION_XS[reveal.opening.station], HOVER + 1, 0))[:2]
    # The largest size is the one that lasts, and nothing behind it moves until the reveal ends.
    if step == len(BURST_SIZES) and not reveal.finished:
        ui.screen.draw_held(rays, x, y)
    else:
        ui.screen.draw(rays, x, y)


def draw(ui: Ui, moment: Moment, colors: Sequence[StationColors], reveal: Reveal | None) -> None:
    """Draws the closed stations, and over them the open one."""
    opened = reveal.opening.station if reveal else None
    for station, station_colors in enumerate(colors):
        if station != opened:
            _draw_station(ui, moment, station, station_colors, size=1, opened=0)
    if reveal:
        station = reveal.opening.station
        lit = StationColors(colors[station].cap, reveal.opening.style.color)
        _draw_station(ui, moment, station, lit, size=reveal.swell, opened=reveal.opened)
        if ui.decorated:
            _draw_particles(ui, moment, reveal)


@view
def _draw_station(
    ui: Ui, moment: Moment, station: int, colors: StationColors, *, size: float, opened: float
) -> None:
    stage, camera, time, slow_time, _shake = moment
    across = STATION_XS[station]
    x, y = camera.locate((across, 0, 0))[:2]
    lid = stage.lid(across, opened, size) if opened else None
    if lid:
        ui.screen.draw(stage.floor_glow(colors.light), x, y)
    ui.screen.draw(stage.pedestal(across, colors.light).varied(size), x, y)
    pulse = round((math.sin(time * 2.6) + 1) / 2 * PULSE_STEPS)
    pad = camera.locate((across, models.PAD_HEIGHT * size, 0))[:2]
    ui.screen.draw(stage.pad_glow(colors.light, pulse), *pad)
    stage.capsules_by_cap[colors.cap].draw(
        ui.screen,
        camera,
        moment.centre_of(station),
        time,
        colors.light,
        size=size,
        lid=lid,
        steady=stage.rest,
        wobble_time=slow_time,
    )


def _draw_particles(ui: Ui, moment: Moment, reveal: Reveal) -> None:
    station = reveal.opening.station
    fresh = _particles(reveal.opening.style, moment.stage.unit * _FRESH_SIZE)
    fading = _particles(reveal.opening.style, moment.stage.unit * _FADING_SIZE)
    tumble = int(reveal.age * 14)
    # The particles come out from behind the monster, and keep clear of it and of the tag above it.
    height, below_rim = catch.size_at(moment, station)
    middle_x, rim, _pixels = moment.camera.locate((STATION_XS[station], HOVER, 0))
    middle_y = rim + below_rim - height / 2
    clear_radius = height * 0.56 * min(1, reveal.emerged)
    head = middle_y - height / 2
    for number, position, spent in _BURSTS[station].at(reveal.age - 0.05):
        x, y, _pixels = moment.camera.locate(position)
        if math.hypot(x - middle_x, y - middle_y) <= clear_radius or y < head:
            continue
        sprites = fresh if spent < 0.8 else fading
        if number % 3 == 0:
            ui.screen.draw(sprites.spark, x, y)
        else:
            gems = sprites.accent_gems if number % 6 == 1 else sprites.gems
            ui.screen.draw(gems[(number + tumble) % GEM_TURNS], x, y)


def particles_ahead(stage: Stage, styles: Iterable[RevealStyle]) -> Iterator[Sprite]:
    """Makes the particles that reveals in these styles will draw."""
    for style, size in product(styles, (_FRESH_SIZE, _FADING_SIZE)):
        sprites = _particles(style, stage.unit * size)
        yield from (sprites.spark, *sprites.gems, *sprites.accent_gems)


@cached(14)
def _particles(style: RevealStyle, size: float) -> _ParticleSprites:
    radius = round(size)
    return _ParticleSprites(
        gems=[gem(radius, style.color, turn) for turn in range(GEM_TURNS)],
        accent_gems=[gem(radius, style.accent or style.color, turn) for turn in range(GEM_TURNS)],
        spark=sparkle(round(radius * 1.7), mix(style.color, WHITE, 0.6)),
    )


def _burst(station: int, particles: int = 18) -> Burst:
    return Burst(
        (STATION_XS[station], HOVER + 0.5, 0), particles, speed=15, gravity=18, life=1.15, seed=station
    )


_BURSTS = [_burst(station) for station in range(STATIONS)]
