"""Where the Expedition's parts go: in one column, or partly beside the stage when the screen is low."""

from typing import NamedTuple

from games.engine.render.cache import measured
from games.engine.render.easing import clamp
from games.engine.ui.box import NOWHERE, Box
from games.engine.ui.flow import FILL, Span, column, row
from games.engine.ui.theme import TOUCH_TARGET
from games.roulette.view.art.models import SPACING
from games.roulette.view.hud import DOCK, ScreenShape, shape_of
from games.roulette.view.stage import BELOW_TARGET, STAGE_WIDTH, StagePlace
from games.shell.frame import Bar, Frame, dock_span, top_bar

TAG_HEIGHT = 44  # of the tag over a capsule, which gives its family and points
CAPSULE_TOP = 2.05  # in the stage's units, above the camera's target

_GAP = 5
_PARTNERS_WIDTH = 5 * TOUCH_TARGET + 2
_BERRIES_WIDTH = 46
_LEAST_RESULT_HEIGHT = 240
_LOW_RESULT_WIDTH = 290  # at which its lines do not wrap, which leaves room for the next step
_LOW_INTRODUCTION_HEIGHT = 60  # for a fourth line, which reaches into the sky
_SQUAD_HEIGHT = Span(30, 56)
_WORTH_HEIGHT = Span(44, 56)


class ExpeditionLayout(NamedTuple):
    frame: Frame
    heading: Box
    progress: Box  # the bar that leads to the target, and the capsules that are left
    stage: StagePlace
    dusk: tuple[float, float]  # the rows between which the floor fades into the night
    partners: Box
    introduction: Box  # of the partner that an Expedition starts with, while no berries are shown
    berries: Box
    squad: Box
    worth: Box  # the squad's points, multiplier and value
    message: Box
    opens: tuple[Box, ...]
    lock: Box
    result: Box
    # Between routes:
    cards: Box
    partners_in_draft: Box
    route_map: Box
    set_out: Box


@measured(2)
def lay_out(safe: Box) -> ExpeditionLayout:
    arrangements = {ScreenShape.UPRIGHT: _upright, ScreenShape.WIDE: _wide, ScreenShape.LOW: _low}
    return arrangements[shape_of(safe)](safe, top_bar(safe), dock_span(DOCK))


def _upright(safe: Box, bar: Bar, dock_width: Span) -> ExpeditionLayout:
    page = bar.page
    stations_height = TAG_HEIGHT + (CAPSULE_TOP + BELOW_TARGET) * page.width / STAGE_WIDTH
    _bar, progress, partners, stations, squad, worth, message, opens, actions = column(
        page,
        TOUCH_TARGET,
        Span(34, 40),
        Span(TOUCH_TARGET, 56),
        Span(stations_height, stations_height * 1.2, grow=1),
        _SQUAD_HEIGHT,
        _WORTH_HEIGHT,
        Span(32, 42, spare=1),
        Span(50, 60),
        Span(48, 54),
        gap=_GAP,
    )
    unit = min(page.width / STAGE_WIDTH, _largest_unit(stations))
    lock, dock = row(actions.cut_top(2)[1], FILL, dock_width.least + 16, gap=8)
    scene = _between(safe, progress.bottom, worth.y)
    # The partners keep to the middle as far as five of them leave room for the berries.
    _margin, on_route, berries = row(
        partners, Span(0, _BERRIES_WIDTH), Span(_PARTNERS_WIDTH, grow=1), _BERRIES_WIDTH
    )
    result_top = min(stations.bottom - 6, opens.bottom - _LEAST_RESULT_HEIGHT)
    return ExpeditionLayout(
        frame=Frame(title=NOWHERE, dock=dock, hint=NOWHERE, toasts=bar.middle),
        heading=bar.middle,
        progress=progress.inset(4, 0),
        stage=StagePlace(scene, unit, target=(safe.cx, stations.bottom - BELOW_TARGET * unit)),
        dusk=(squad.cy, worth.bottom + 24),
        partners=on_route,
        introduction=partners,
        berries=berries,
        squad=squad,
        worth=worth,
        message=message,
        opens=tuple(opens.grid(3, gap=8)),
        lock=lock,
        result=_between(page, result_top, opens.bottom).narrowed(420),
        cards=_between(page, partners.bottom + _GAP, opens.bottom).narrowed(480),
        partners_in_draft=partners,
        route_map=_between(page, progress.y + 3, opens.bottom - 2),
        set_out=lock,
    )


def _wide(safe: Box, bar: Bar, dock_width: Span) -> ExpeditionLayout:
    page = bar.page
    _bar, partners, stations, squad, worth, message, buttons = column(
        page, TOUCH_TARGET, 52, FILL, _SQUAD_HEIGHT, _WORTH_HEIGHT, 36, 58, gap=_GAP
    )
    unit = min(safe.width * 0.62 / STAGE_WIDTH, _largest_unit(stations) * 0.88)
    opens_width = 3 * SPACING * unit - 12
    lock, opens, dock = row(buttons, Span(110, 190), opens_width, Span(dock_width.least, 190), gap=12)
    progress = Box.around(page.cx, bar.middle.cy, clamp(page.width - 480, 240, 440), TOUCH_TARGET)
    heading = bar.middle._replace(width=progress.x - bar.middle.x - 10)
    scene = _between(safe, bar.middle.bottom + _GAP, worth.y)
    return ExpeditionLayout(
        frame=Frame(title=NOWHERE, dock=dock, hint=NOWHERE, toasts=heading),
        heading=heading,
        progress=progress,
        stage=StagePlace(scene, unit, target=(safe.cx, stations.bottom - BELOW_TARGET * unit)),
        dusk=(squad.cy, worth.bottom + 24),
        partners=partners,
        introduction=partners,
        berries=partners.narrowed(440).cut_right(_BERRIES_WIDTH)[0],
        squad=squad,
        worth=worth,
        message=message.narrowed(opens.width),
        opens=tuple(opens.grid(3, gap=8)),
        lock=lock,
        result=_between(
            opens, min(stations.bottom, page.bottom - _LEAST_RESULT_HEIGHT), page.bottom
        ).narrowed(420),
        cards=_between(page, partners.bottom + _GAP, message.bottom).narrowed(840),
        partners_in_draft=partners,
        route_map=_between(page, partners.y + 30, message.y).narrowed(1120),
        set_out=opens.narrowed(320),
    )


def _low(safe: Box, bar: Bar, dock_width: Span) -> ExpeditionLayout:
    below = bar.page.cut_top(TOUCH_TARGET, _GAP)[1]
    left, side = row(below, FILL, max(_PARTNERS_WIDTH, round(below.width * 0.36)), gap=8)
    stations, opens = column(left, FILL, 50, gap=_GAP)
    partners, sky, squad, worth, message, actions = column(
        side,
        TOUCH_TARGET,
        Span(16, grow=1),
        Span(30, side.width / 5.6),
        _WORTH_HEIGHT,
        Span(45, 48),
        50,
        gap=4,
    )
    unit = min((stations.width + 8) / STAGE_WIDTH, _largest_unit(stations) * 0.88)
    lock, dock = row(actions, FILL, dock_width.least + 2, gap=6)
    heading, progress = row(bar.middle, Span(132, 170, grow=1), Span(240, 420), gap=10)
    scene = Box(safe.x, stations.y, stations.right + 8 - safe.x, stations.height)
    body = _between(below, below.y + 2, opens.y - _GAP)
    beside_dock = _between(below, opens.y, opens.bottom).cut_right(dock.width, 6)[1]
    return ExpeditionLayout(
        frame=Frame(title=NOWHERE, dock=dock, hint=NOWHERE, toasts=heading),
        heading=heading,
        progress=progress,
        stage=StagePlace(scene, unit, target=(stations.cx, stations.bottom - BELOW_TARGET * unit)),
        dusk=(squad.cy, message.bottom + 10),
        partners=partners,
        introduction=partners._replace(height=_LOW_INTRODUCTION_HEIGHT),
        berries=sky.cut_right(_BERRIES_WIDTH)[0].cut_top(min(sky.height, TOUCH_TARGET))[0],
        squad=squad,
        worth=worth,
        message=message,
        opens=tuple(opens.grid(3, gap=6)),
        lock=lock,
        result=_between(below, side.y - 3, message.bottom + 1).cut_right(max(side.width, _LOW_RESULT_WIDTH))[
            0
        ],
        cards=body,
        partners_in_draft=opens,
        route_map=body,
        set_out=beside_dock.cut_right(240)[0],
    )


def _largest_unit(stations: Box) -> float:
    """The length of the stage's unit at which the stations and their tags fill this box's height."""
    return (stations.height - TAG_HEIGHT) / (CAPSULE_TOP + BELOW_TARGET)


def _between(across: Box, top: float, bottom: float) -> Box:
    """A box as wide as `across`, from `top` to `bottom`."""
    return Box(across.x, top, across.width, bottom - top)
