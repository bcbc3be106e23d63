"""Where Classic's parts go: above and below the stage, or in two flat strips when the screen is low."""

from typing import NamedTuple

from games.engine.render.cache import measured
from games.engine.text import N_, _
from games.engine.ui.box import NOWHERE, Box
from games.engine.ui.flow import FILL, Span, column, row
from games.engine.ui.frame import CENTRE
from games.engine.ui.lettering.typesetting import least_width
from games.engine.ui.theme import TOUCH_TARGET, TextStyle
from games.roulette.view.art.models import SPACING
from games.roulette.view.hud import DOCK, ScreenShape, shape_of
from games.roulette.view.stage import ABOVE_TARGET, BELOW_TARGET, STAGE_WIDTH, StagePlace
from games.shell.frame import Bar, Frame, dock_span, top_bar

FIGURES = (N_("Trainer Bank"), N_("Catch Streak"), N_("Encounter"), N_("Best Lock-In"))

_STAGE_HEIGHT = ABOVE_TARGET + BELOW_TARGET
_GAP = 6
_WIDE_GAP = 8
_PADDING = 10
_FLANK_WIDTH = 200  # of the squad, where it stands beside the buttons
_SQUAD_HEIGHT = Span(32, 48)
_PAYOUTS_WIDTH = Span(134, 140)


class ClassicLayout(NamedTuple):
    frame: Frame
    panel: Box
    subtitle: Box
    stats: tuple[Box, ...]
    medal: Box
    payouts: Box
    chip: Box  # behind the medal and the payouts, unless they flank the title
    stage: StagePlace
    squad: Box
    message: Box
    result: Box
    opens: tuple[Box, ...]
    lock: Box
    new_run: Box


@measured(2)
def lay_out(safe: Box) -> ClassicLayout:
    arrangements = {ScreenShape.UPRIGHT: _upright, ScreenShape.WIDE: _wide, ScreenShape.LOW: _low}
    return arrangements[shape_of(safe)](safe, top_bar(safe), dock_span(DOCK))


def _upright(safe: Box, bar: Bar, dock_width: Span) -> ClassicLayout:
    page = bar.page
    roomy = page.width >= 520
    stations_height = _STAGE_HEIGHT * page.width / STAGE_WIDTH
    gap = _WIDE_GAP if safe.height > 760 else _GAP
    _bar, subtitle, stats, prospects, _scene, message, opens, actions, hint = column(
        page,
        TOUCH_TARGET,
        Span(16 if roomy else 28, spare=2),
        Span(47) if roomy else Span(86, 96),
        Span(20, 28),
        Span(stations_height + 18, stations_height * 1.9, grow=1),
        Span(44, 52),
        Span(48, 52),
        Span(46, 50),
        Span(14 if roomy else 28, spare=1),
        gap=gap,
    )
    panel = page._replace(height=prospects.bottom - page.y).inset(-_GAP)
    scene = Box(safe.x, panel.bottom, safe.width, message.y - panel.bottom)
    stations, _gap, squad = column(
        scene, Span(stations_height - 14, stations_height * 1.6, grow=1), Span(0, 18), _SQUAD_HEIGHT
    )
    unit = min(page.width / STAGE_WIDTH, stations.height / _STAGE_HEIGHT)
    squad = squad.narrowed(page.width).moved(0, -9)
    third = (actions.width - 2 * _WIDE_GAP) / 3
    lock, new_run, dock = row(actions, FILL, FILL, max(dock_width.least, third), gap=_WIDE_GAP)
    medal, payouts = row(prospects.inset(10, 0), FILL, _PAYOUTS_WIDTH, gap=20)
    return ClassicLayout(
        frame=Frame(title=bar.middle, dock=dock, hint=hint, toasts=bar.middle),
        panel=panel,
        subtitle=Box(bar.middle.x, subtitle.y - gap / 2, page.right - bar.middle.x, subtitle.height),
        stats=tuple(stats.grid(4, 1, _GAP) if roomy else stats.grid(2, 2, _GAP)),
        medal=medal,
        payouts=payouts,
        chip=prospects,
        stage=StagePlace(scene, unit, target=(scene.cx, stations.bottom - BELOW_TARGET * unit)),
        squad=squad,
        message=message.cut_bottom(2)[1],
        result=Box(message.x, squad.y + 4, message.width, message.bottom - squad.y - 6),
        opens=tuple(opens.cut_bottom(2)[1].grid(3, gap=_WIDE_GAP)),
        lock=lock,
        new_run=new_run,
    )


def _wide(safe: Box, bar: Bar, dock_width: Span) -> ClassicLayout:
    page = bar.page.narrowed(min(780, bar.between_pairs.width))
    panel, _scene, message, opens, actions, hint = column(page, 128, FILL, 38, 50, 46, 14, gap=_WIDE_GAP)
    title, subtitle, stats = column(panel.inset(_PADDING + 2, _PADDING), 32, 24, 48, gap=2)
    subtitle = subtitle.moved(0, -3)
    medal, title, payouts = row(title.inset(8, 0), Span(150, 190), Span(220, grow=1), Span(150, 190), gap=12)
    payouts = payouts.cut_right(_PAYOUTS_WIDTH.ideal)[0]
    scene = Box(safe.x, panel.bottom, safe.width, message.y - panel.bottom)
    unit = min(safe.width * 0.74 / STAGE_WIDTH, scene.height / (_STAGE_HEIGHT + 0.2))
    message, opens, actions = (box.narrowed(3 * SPACING * unit - 16) for box in (message, opens, actions))
    lock, new_run, dock = actions.grid(3, gap=_WIDE_GAP)
    left, right = _beside_stations(bar.page, scene, unit)
    squad = left.cut_bottom(round(unit))[0]
    if opens.x - bar.page.x >= _FLANK_WIDTH + 20:
        squad = Box(opens.x - 20 - _FLANK_WIDTH, actions.bottom - 84, _FLANK_WIDTH, 76)
    return ClassicLayout(
        frame=Frame(title=title, dock=dock, hint=hint, toasts=right.cut_top(90)[0], title_align=CENTRE),
        panel=panel,
        subtitle=subtitle,
        stats=tuple(stats.grid(4, 1, _WIDE_GAP)),
        medal=medal,
        payouts=payouts,
        chip=NOWHERE,
        stage=StagePlace(scene, unit, target=(scene.cx, scene.bottom - (BELOW_TARGET + 0.32) * unit)),
        squad=squad,
        message=message,
        result=message.inset(0, -2),
        opens=tuple(opens.grid(3, gap=_WIDE_GAP)),
        lock=lock,
        new_run=new_run,
    )


def _low(safe: Box, bar: Bar, dock_width: Span) -> ClassicLayout:
    panel = _banner(safe, bar.middle.bottom + _GAP)
    # The figures' captions get their room before the title does.
    widest_caption = max(least_width(_(name), TextStyle(12, weight=800)) for name in FIGURES)
    needed = max(324, 4 * (widest_caption + 8))
    title, stats = row(bar.middle, Span(64, 190, spare=1), Span(needed, max(needed, 440), grow=1), gap=_GAP)
    below = bar.page.cut_top(panel.bottom - bar.page.y)[1]
    scene, strip, buttons = column(below, FILL, TOUCH_TARGET, 46, gap=4)
    scene = Box(safe.x, scene.y, safe.width, strip.y - scene.y)
    unit = scene.height / _STAGE_HEIGHT
    opens_width = max(300.0, 3 * SPACING * unit)
    lock, opens, new_run = row(buttons, Span(96, 190), opens_width, Span(96, 190), gap=_GAP)
    strip = strip.narrowed(new_run.right - lock.x)
    chip, message, dock = row(
        strip, Span(150, lock.width), Span(240, opens_width), Span(dock_width.least, lock.width), gap=_GAP
    )
    medal, payouts = chip.inset(6, 4).grid(1, 2)
    left, right = _beside_stations(bar.page, scene, unit)
    return ClassicLayout(
        frame=Frame(title=title, dock=dock, hint=NOWHERE, toasts=right.cut_top(90)[0].cut_left(14)[1]),
        panel=panel,
        subtitle=NOWHERE,
        stats=tuple(stats.grid(4, 1, 4)),
        medal=medal,
        payouts=payouts,
        chip=chip,
        stage=StagePlace(scene, unit, target=(scene.cx, scene.bottom - BELOW_TARGET * unit)),
        squad=left.cut_bottom(44)[0].moved(0, -10),
        message=message,
        result=Box(chip.x, chip.y - 6, message.right - chip.x, chip.height + 6),
        opens=tuple(opens.grid(3, gap=_GAP)),
        lock=lock,
        new_run=new_run,
    )


def _banner(safe: Box, bottom: float) -> Box:
    """A panel from edge to edge. Its corners and its sides are off the screen."""
    return Box(-24, -24, 2 * safe.x + safe.width + 48, bottom + 24)


def _beside_stations(page: Box, scene: Box, unit: float) -> tuple[Box, Box]:
    """The free boxes to the left and to the right of the stations."""
    room = Box(page.x, scene.y + 8, page.width, scene.height - 8)
    left, _stations, right = row(room, Span(0, 250), max(300, STAGE_WIDTH * unit), Span(0, 250))
    return left, right
