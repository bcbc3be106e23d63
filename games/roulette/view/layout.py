"""Where Roulette's parts go: above and below the stage, or in two flat strips when the screen is low."""

from typing import NamedTuple

from games.engine.render.cache import measured
from games.engine.text import N_, _
from games.engine.ui.box import NOWHERE, Box
from games.engine.ui.flow import FILL, Span, column, row
from games.engine.ui.frame import CENTRE
from games.engine.ui.text import least_width
from games.engine.ui.theme import TOUCH_TARGET, TextStyle
from games.roulette.view.art.models import SPACING
from games.shell.frame import Bar, Extra, Frame, dock_span, top_bar

# The room that the stations take, in the stage's own units: across, and above and below the camera's target.
WIDTH, ABOVE, BELOW = 11.5, 3.4, 2.75
DOCK = (Extra("album", N_("Album"), "album"), Extra("modes", N_("Modes"), "grid"))
FIGURES = (N_("Trainer Bank"), N_("Catch Streak"), N_("Encounter"), N_("Best Lock-In"))

_GAP, _PADDING, _FLANK = 6, 10, 200
_SQUAD = Span(32, 48)
_PAYOUTS = Span(134, 140)


class Layout(NamedTuple):
    frame: Frame
    panel: Box
    subtitle: Box
    stats: tuple[Box, ...]
    medal: Box
    payouts: Box
    chip: Box  # behind those two, where they are not on the panel
    scene: Box  # all between the panel and the message
    unit: float  # layout units to one of the stage's
    target: tuple[float, float]  # where the camera's target lands
    squad: Box
    message: Box
    result: Box
    opens: tuple[Box, ...]
    lock: Box
    new_run: Box


@measured(2)
def lay_out(safe: Box) -> Layout:
    arrangement = _upright if safe.width < safe.height * 1.2 else _wide if safe.height >= 540 else _low
    return arrangement(safe, top_bar(safe), dock_span(DOCK))


def _upright(safe: Box, bar: Bar, docked: Span) -> Layout:
    page, roomy = bar.page, bar.page.width >= 520
    stations, gap = (ABOVE + BELOW) * safe.width / WIDTH, _GAP + 2 * (safe.height > 760)
    _bar, subtitle, stats, info, scene, message, opens, actions, hint = column(
        page,
        TOUCH_TARGET,
        Span(16 if roomy else 28, spare=2),
        Span(47) if roomy else Span(86, 96),
        Span(14, 20),
        Span(stations + 18, stations * 1.9, grow=1),
        Span(44, 52),
        Span(48, 52),
        Span(46, 50),
        Span(14 if roomy else 28, spare=1),
        gap=gap,
    )
    panel = _banner(safe, info.bottom + _PADDING - 2)
    scene = Box(safe.x, panel.bottom, safe.width, message.y - panel.bottom)
    stage, _gap, squad = column(scene, Span(stations - 14, stations * 1.6, grow=1), Span(0, 18), _SQUAD)
    unit = min(safe.width / WIDTH, stage.height / (ABOVE + BELOW))
    squad = squad.narrowed(page.width).moved(0, -9)
    lock, new_run, dock = row(actions, FILL, FILL, max(docked.least, (actions.width - 16) / 3), gap=_GAP + 2)
    medal, payouts = row(info.inset(10, 0), FILL, _PAYOUTS, gap=20)
    return Layout(
        Frame(bar.middle, dock, hint, bar.middle),
        panel,
        Box(bar.middle.x, subtitle.y - gap / 2, page.right - bar.middle.x, subtitle.height),
        tuple(stats.grid(4, 1, _GAP) if roomy else stats.grid(2, 2, _GAP)),
        medal,
        payouts,
        NOWHERE,
        scene,
        unit,
        (scene.cx, stage.bottom - BELOW * unit),
        squad,
        message.cut_bottom(2)[1],
        Box(message.x, squad.y + 4, message.width, message.bottom - squad.y - 6),
        tuple(opens.cut_bottom(2)[1].grid(3, gap=_GAP + 2)),
        lock,
        new_run,
    )


def _wide(safe: Box, bar: Bar, docked: Span) -> Layout:
    page = bar.page.narrowed(min(780, bar.between_pairs.width))
    panel, scene, message, opens, actions, hint = column(page, 128, FILL, 38, 50, 46, 14, gap=_GAP + 2)
    title, subtitle, stats = column(panel.inset(_PADDING + 2, _PADDING), 32, 24, 48, gap=2)
    subtitle = subtitle.moved(0, -3)
    medal, title, payouts = row(title.inset(8, 0), Span(150, 190), Span(220, grow=1), Span(150, 190), gap=12)
    scene = Box(safe.x, panel.bottom, safe.width, message.y - panel.bottom)
    unit = min(safe.width * 0.74 / WIDTH, scene.height / (ABOVE + BELOW + 0.2))
    message, opens, actions = (box.narrowed(3 * SPACING * unit - 16) for box in (message, opens, actions))
    lock, new_run, dock = actions.grid(3, gap=_GAP + 2)
    left, right = _sides(bar.page, scene, unit)
    squad, chip = left.cut_bottom(round(unit))[0], NOWHERE
    payouts = payouts.cut_right(_PAYOUTS.ideal)[0]
    if opens.x - bar.page.x >= _FLANK + 20:  # the squad and the prospects flank the buttons
        chip = Box(opens.right + 20, actions.bottom - 76, _FLANK, 76)
        squad = Box(opens.x - 20 - _FLANK, chip.y - 8, _FLANK, chip.height)
        medal, payouts = chip.inset(14, 10).grid(1, 2)
        panel = panel.narrowed(opens.width)
        stats, subtitle = (box.narrowed(opens.width - 24) for box in (stats, subtitle))
    return Layout(
        Frame(title, dock, hint, right.cut_top(90)[0], CENTRE),
        panel,
        subtitle,
        tuple(stats.grid(4, 1, _GAP + 2)),
        medal,
        payouts,
        chip,
        scene,
        unit,
        (scene.cx, scene.bottom - (BELOW + 0.32) * unit),
        squad,
        message,
        message.inset(0, -2),
        tuple(opens.grid(3, gap=_GAP + 2)),
        lock,
        new_run,
    )


def _low(safe: Box, bar: Bar, docked: Span) -> Layout:
    panel = _banner(safe, bar.middle.bottom + _GAP)
    # The figures' captions come before the title.
    needed = max(324, 4 * (max(least_width(_(name), TextStyle(12, weight=800)) for name in FIGURES) + 8))
    title, stats = row(bar.middle, Span(64, 190, spare=1), Span(needed, max(needed, 440), grow=1), gap=_GAP)
    below = bar.page.cut_top(panel.bottom - bar.page.y)[1]
    scene, strip, buttons = column(below, FILL, TOUCH_TARGET, 46, gap=4)
    scene = Box(safe.x, scene.y, safe.width, strip.y - scene.y)
    unit = scene.height / (ABOVE + BELOW)
    across = max(300.0, 3 * SPACING * unit)
    lock, opens, new_run = row(buttons, Span(96, 190), across, Span(96, 190), gap=_GAP)
    strip = strip.narrowed(new_run.right - lock.x)
    info, message, dock = row(
        strip, Span(150, lock.width), Span(240, across), Span(docked.least, lock.width), gap=_GAP
    )
    medal, payouts = info.inset(6, 4).grid(1, 2)
    left, right = _sides(bar.page, scene, unit)
    return Layout(
        Frame(title, dock, NOWHERE, right.cut_top(90)[0].cut_left(14)[1]),
        panel,
        NOWHERE,
        tuple(stats.grid(4, 1, 4)),
        medal,
        payouts,
        info,
        scene,
        unit,
        (scene.cx, scene.bottom - BELOW * unit),
        left.cut_bottom(44)[0].moved(0, -10),
        message,
        Box(info.x, info.y - 6, message.right - info.x, info.height + 6),
        tuple(opens.grid(3, gap=_GAP)),
        lock,
        new_run,
    )


def _banner(safe: Box, bottom: float) -> Box:
    """A panel from edge to edge. Its corners and its sides are off the screen."""
    return Box(-24, -24, 2 * safe.x + safe.width + 48, bottom + 24)


def _sides(page: Box, scene: Box, unit: float) -> tuple[Box, Box]:
    """Left and right of the stations."""
    room = Box(page.x, scene.y + 8, page.width, scene.height - 8)
    left, _stations, right = row(room, Span(0, 250), max(300, WIDTH * unit), Span(0, 250))
    return left, right
