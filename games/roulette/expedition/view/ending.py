"""The stage as a route or the Expedition ends: fireworks, and the partners round a cup or a faint."""

import math

from games.engine.render.easing import bump, ease_out, overshoot
from games.engine.render.glows import sparkle
from games.engine.render.solid.space import Vector
from games.engine.render.sprite import Sprite, picture
from games.engine.text import _
from games.engine.ui.frame import Ui
from games.engine.ui.lettering.typesetting import fitted_sprite
from games.engine.ui.theme import CORAL, CYAN, GOLD, MINT, TextStyle
from games.roulette.expedition.view.art.cup import RIM_HEIGHT, cup
from games.roulette.expedition.view.layout import CAPSULE_TOP
from games.roulette.expedition.view.position import Position
from games.roulette.rules.monsters import picture_of
from games.roulette.view.art.arena import STATION_XS
from games.roulette.view.art.models import PAD_HEIGHT
from games.roulette.view.catch import FAINT_PICTURE
from games.roulette.view.stage import BURST_SIZES, Stage

# Where the partners at the sides stand, across the stage: two have a pedestal each, and four share them.
_SPOTS_FOR_TWO = (STATION_XS[0], STATION_XS[-1])
_SPOTS_FOR_FOUR = (-2.9, 2.9, -4.45, 4.45)
_SLUMPS = (24, -24)  # in degrees, of the partners of a lost Expedition
_UNLIT = "#55607a"
_ROCKET_SECONDS = 1.5
_SPARKS = 24
# Every other spark flies less far, so that a rocket bursts as a ball and not as a ring.
_SPARK_REACHES = (1, 0.55, 0.85, 0.4)
# Each rocket's place, as shares of the sky across and down, and its colour.
_ROCKETS = (
    (0.2, 0.3, GOLD),
    (0.78, 0.2, "#ff9ad5"),
    (0.42, 0.12, CYAN),
    (0.86, 0.5, MINT),
    (0.1, 0.55, "#c9a8ff"),
)


def draw(ui: Ui, stage: Stage, position: Position, time: float, arrived: float) -> None:
    """Draws the end of an Expedition. Its partners and its cup or faint grow as they have `arrived`."""
    won = position.won
    grown = overshoot(arrived)

    def place(sprite: Sprite, at: Vector) -> None:
        ui.screen.draw(sprite, *stage.rest.locate(at)[:2])

    def place_partner(partner: str, x: float, floor: float, turn: int) -> None:
        hop = 0.4 * abs(math.sin(time * 4 + turn * 1.1)) if won else 0
        slump = 0 if won else _SLUMPS[turn % len(_SLUMPS)]
        sprite = picture(picture_of(partner), round(2.2 * stage.unit)).varied(grown, degrees=slump)
        place(sprite, (x, floor + hop + 1, 0))

    if won:
        ui.screen.draw_held(stage.sunburst(BURST_SIZES[-1], GOLD), *stage.rest.locate((0, 3, 0))[:2])
        draw_fireworks(ui, stage, time)
    lights = (GOLD, GOLD, GOLD) if won else (_UNLIT, CORAL, _UNLIT)
    for x, light in zip(STATION_XS, lights, strict=True):
        place(stage.pedestal(x, light), (x, 0, 0))

    # Of an odd number of partners the first, who has come furthest, gets the middle.
    at_sides = list(position.monsters)
    in_middle = at_sides.pop(0) if len(at_sides) % 2 else None
    spots = _SPOTS_FOR_FOUR if len(at_sides) > len(_SPOTS_FOR_TWO) else _SPOTS_FOR_TWO
    for turn in reversed(range(len(at_sides))):
        place_partner(at_sides[turn], spots[turn], PAD_HEIGHT, turn)

    if won:
        place(cup(stage.rest).varied(grown), (0, PAD_HEIGHT, 0))
    else:
        height = (4.1 if in_middle else 2.6) + 0.1 * math.sin(time * 1.7)
        place(picture(FAINT_PICTURE, round(2.6 * stage.unit)).varied(grown), (0, height, 0))
    if in_middle:
        floor = (RIM_HEIGHT - 0.3) * min(1, grown) if won else PAD_HEIGHT
        place_partner(in_middle, 0, floor, turn=len(_SPOTS_FOR_FOUR))


def draw_cleared(ui: Ui, stage: Stage, age: float) -> None:
    """Draws the fireworks and the banner of a cleared route, in the place of the capsules' tags."""
    draw_fireworks(ui, stage, age)
    style = TextStyle(34, GOLD, outline=3, ink="#2b1503", drop=2)
    banner = fitted_sprite(_("Route cleared!"), style, ui.scale, 0.5, stage.live.width / ui.scale - 40)
    size = 1 if ui.calm else overshoot(age / 0.25)
    x, y = stage.rest.centre
    ui.screen.draw(banner.varied(size), x, y - CAPSULE_TOP * stage.unit - banner.height / 2)


def draw_fireworks(ui: Ui, stage: Stage, time: float) -> None:
    """Draws the rockets that are bursting. The first goes off at a `time` of 0, and each then repeats."""
    if not ui.decorated:
        return
    for index in range(len(_ROCKETS)):
        since_launch = time - index * 0.22
        period = _ROCKET_SECONDS + 0.13 * index
        spent = since_launch % period / 1.1
        if since_launch > 0 and spent < 1:
            _draw_rocket(ui, stage, index, spent)


def _draw_rocket(ui: Ui, stage: Stage, index: int, spent: float) -> None:
    across, down, color = _ROCKETS[index]
    sky_height = stage.rest.centre[1] - stage.live.top
    x = stage.live.x + stage.live.width * across
    y = stage.live.top + 1.2 * stage.unit + sky_height * down + 0.7 * stage.unit * spent**2
    radius = 2 * stage.unit * ease_out(spent)
    size = stage.unit * 0.3 * bump(spent**0.6)
    for number in range(_SPARKS):
        angle = math.tau * number / _SPARKS + index
        reach = _SPARK_REACHES[number % len(_SPARK_REACHES)]
        spark = sparkle(max(2, round(size * (0.4 + 0.6 * reach) / 2) * 2), color)
        ui.screen.draw(spark, x + reach * radius * math.cos(angle), y + reach * radius * math.sin(angle))
