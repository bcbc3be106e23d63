"""Where the Expedition's parts go: in one column, or partly beside the stage when the screen is low."""

from typing import NamedTuple

from games.engine.render.cache import measured
from games.engine.render.easing import clamp
from games.engine.ui.box import NOWHERE, Box
from games.engine.ui.flow import FILL, Span, column, row
from games.engine.ui.theme import TOUCH_TARGET
from games.roulette.view.art.models import SPACING
from games.roulette.view.layout import BELOW, DOCK, WIDTH
from games.shell.frame import Bar, Frame, dock_span, top_bar

TAG_HEIGHT = 44
CAPSULE_TOP = 2.05  # in the stage's units, above the camera's target

_GAP = 5
_PARTNERS = 5 * TOUCH_TARGET + 2
_RESULT = 172  # the least that its card needs
_SQUAD, _TALLY = Span(30, 56), Span(28, 46)


class Layout(NamedTuple):
    frame: Frame
    heading: Box
    standing: Box  # the target and the teams
    scene: Box
    unit: float  # layout units to one of the stage's
    target: tuple[float, float]  # where the camera's target lands
    dusk: tuple[float, float]  # between these the floor fades into the night
    partners: Box
    squad: Box
    tally: Box
    message: Box
    opens: tuple[Box, ...]
    lock: Box
    result: Box
    # Between routes:
    cards: Box
    bench: Box  # the partners, during a draft
    chart: Box
    onward: Box


@measured(2)
def lay_out(safe: Box) -> Layout:
    arrangement = _upright if safe.width < safe.height * 1.2 else _wide if safe.height >= 540 else _low
    return arrangement(safe, top_bar(safe), dock_span(DOCK))


def _upright(safe: Box, bar: Bar, docked: Span) -> Layout:
    page, stations = bar.page, TAG_HEIGHT + (CAPSULE_TOP + BELOW) * safe.width / WIDTH
    _bar, standing, partners, stage, squad, tally, message, opens, actions = column(
        page,
        TOUCH_TARGET,
        Span(34, 40),
        Span(TOUCH_TARGET, 56),
        Span(stations, stations * 1.2, grow=1),
        _SQUAD,
        _TALLY,
        Span(32, 42, spare=1),
        Span(50, 60),
        Span(48, 54),
        gap=_GAP,
    )
    unit = min(safe.width / WIDTH, _largest_unit(stage))
    lock, dock = row(actions.cut_top(2)[1], FILL, docked.least + 16, gap=8)
    return Layout(
        Frame(NOWHERE, dock, NOWHERE, bar.middle),
        bar.middle,
        standing.inset(4, 0),
        _between(safe, standing.bottom, tally.y),
        unit,
        (safe.cx, stage.bottom - BELOW * unit),
        (squad.cy, tally.bottom + 24),
        partners,
        squad,
        tally,
        message,
        tuple(opens.grid(3, gap=8)),
        lock,
        _between(page, min(stage.bottom - 6, opens.bottom - _RESULT), opens.bottom).narrowed(420),
        _between(page, partners.bottom + _GAP, opens.bottom).narrowed(480),
        partners,
        _between(page, standing.y + 3, opens.bottom - 2),
        lock,
    )


def _wide(safe: Box, bar: Bar, docked: Span) -> Layout:
    page = bar.page
    _bar, partners, stage, squad, tally, message, buttons = column(
        page, TOUCH_TARGET, 52, FILL, _SQUAD, _TALLY, 36, 58, gap=_GAP
    )
    unit = min(safe.width * 0.62 / WIDTH, _largest_unit(stage) * 0.88)
    lock, opens, dock = row(buttons, Span(110, 190), 3 * SPACING * unit - 12, Span(docked.least, 190), gap=12)
    standing = Box.around(page.cx, bar.middle.cy, clamp(page.width - 480, 240, 440), TOUCH_TARGET)
    heading = bar.middle._replace(width=standing.x - bar.middle.x - 10)
    return Layout(
        Frame(NOWHERE, dock, NOWHERE, heading),
        heading,
        standing,
        _between(safe, bar.middle.bottom + _GAP, tally.y),
        unit,
        (safe.cx, stage.bottom - BELOW * unit),
        (squad.cy, tally.bottom + 24),
        partners,
        squad,
        tally,
        message.narrowed(opens.width),
        tuple(opens.grid(3, gap=8)),
        lock,
        _between(opens, stage.bottom, page.bottom).narrowed(420),
        _between(page, partners.bottom + _GAP, message.bottom).narrowed(840),
        partners,
        _between(page, partners.y + 30, message.y).narrowed(1120),
        opens.narrowed(320),
    )


def _low(safe: Box, bar: Bar, docked: Span) -> Layout:
    below = bar.page.cut_top(TOUCH_TARGET, _GAP)[1]
    left, side = row(below, FILL, max(_PARTNERS, round(below.width * 0.36)), gap=8)
    stage, opens = column(left, FILL, 50, gap=_GAP)
    partners, _sky, squad, tally, message, actions = column(
        side, TOUCH_TARGET, FILL, Span(30, side.width / 5.6), _TALLY, Span(45, 48), 50, gap=4
    )
    unit = min((stage.width + 8) / WIDTH, _largest_unit(stage) * 0.88)
    lock, dock = row(actions, FILL, docked.least + 2, gap=6)
    heading, standing = row(bar.middle, Span(132, 170, grow=1), Span(240, 420), gap=10)
    body = _between(below, below.y + 2, opens.y - _GAP)
    return Layout(
        Frame(NOWHERE, dock, NOWHERE, heading),
        heading,
        standing,
        Box(safe.x, stage.y, stage.right + 8 - safe.x, stage.height),
        unit,
        (stage.cx, stage.bottom - BELOW * unit),
        (squad.cy, message.bottom + 10),
        partners,
        squad,
        tally,
        message,
        tuple(opens.grid(3, gap=6)),
        lock,
        _between(side, side.y, message.bottom),
        body,
        opens,
        body,
        _between(below, opens.y, opens.bottom).cut_right(dock.width, 6)[1].cut_right(240)[0],
    )


def _largest_unit(stage: Box) -> float:
    return (stage.height - TAG_HEIGHT) / (CAPSULE_TOP + BELOW)


def _between(across: Box, top: float, bottom: float) -> Box:
    return Box(across.x, top, across.width, bottom - top)
