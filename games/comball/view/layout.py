"""Where everything goes. The table takes all the room it can, and the HUD folds to fit what is left."""

from typing import NamedTuple

from games.comball.rules.physics.balls import DANGER_Y, HEIGHT, LAUNCHER, WIDTH, Point
from games.engine.render.cache import measured
from games.engine.text import N_
from games.engine.ui.box import NOWHERE, Box
from games.engine.ui.flow import FILL, Span, column, row
from games.engine.ui.theme import TOUCH_TARGET
from games.shell.frame import Bar, Extra, Frame, dock_span, top_bar

DAILY = Extra("modes", N_("Daily"), "calendar", N_("Daily table"))
TABLES = Extra("modes", N_("Tables"), "calendar")
SHARE = Extra("share", N_("Share"), "share")
LEVELS = Extra("levels", N_("Levels"), "grid")
# Nobody looks for puzzles behind Daily, so Endless shows them wherever there is room.
ROOMY_DOCK = (DAILY, Extra("levels", N_("Puzzles"), "grid"), SHARE)

# In the table's px.
RAIL = 14.0
LIP = 6.0
LAUNCHER_RADIUS = 37.0
_OUTER_WIDTH, _OUTER_HEIGHT = WIDTH + 2 * RAIL, HEIGHT + 2 * RAIL + LIP

_GAP = 6
_TALL_FIGURES, _TALL_STRIP = 78, 70
_NARROWEST_STRIP = 176
_NARROWEST_SIDE, _WIDEST_SIDE = 150, 300


class Layout(NamedTuple):
    frame: Frame
    felt: Box
    score: Box
    best: Box
    next_ball: Box
    meter: Box
    strip: Box
    heading: Box  # a puzzle's name
    goal: Box  # a puzzle's, in place of the best score and the meter

    @property
    def zoom(self) -> float:
        """Layout units to one of the table's px."""
        return self.felt.width / WIDTH

    @property
    def table(self) -> Box:
        """With its rails."""
        return self.felt.inset(-RAIL * self.zoom)

    @property
    def launcher(self) -> Box:
        side = max(44.0, 2 * LAUNCHER_RADIUS * self.zoom)
        return Box.around(*self.on_screen(*LAUNCHER), side, side)

    def beside_launcher(self, side: float) -> Box:
        """The felt behind the danger line, to the launcher's LEFT or RIGHT."""
        width, felt = (WIDTH / 2 - LAUNCHER_RADIUS) * self.zoom, self.felt
        height = DANGER_Y * self.zoom
        return Box(felt.x + (felt.width - width) * side, felt.bottom - height, width, height).inset(2)

    @property
    def has_roomy_dock(self) -> bool:
        return self.frame.dock.width > _roomy_dock() - 1

    def on_screen(self, x: float, y: float) -> Point:
        left, top, width, height = self.felt
        return left + x * width / WIDTH, top + height - y * height / HEIGHT

    def on_table(self, x: float, y: float) -> Point:
        return (x - self.felt.x) / self.zoom, (self.felt.bottom - y) / self.zoom


@measured(4)
def arrange(safe: Box) -> Layout:
    # Room for any mode's buttons, so that the table stays put when they change.
    docked = max(dock_span(pair) for pair in ((DAILY, SHARE), (TABLES, SHARE), (TABLES, LEVELS)))
    zoom = (safe.height - (8 if safe.height < 500 else 24)) / _OUTER_HEIGHT
    if (safe.width - zoom * _OUTER_WIDTH) / 2 - 16 >= _NARROWEST_SIDE:
        return _beside(safe, top_bar(safe), zoom)
    return _stacked(safe, top_bar(safe), docked.least + 12)


@measured(1)
def _roomy_dock() -> float:
    return dock_span(ROOMY_DOCK).least + 12


def _felt(room: Box, zoom: float) -> Box:
    return Box.around(room.cx, room.cy - LIP * zoom / 2, WIDTH * zoom, HEIGHT * zoom)


def _stacked(safe: Box, bar: Bar, dock_width: float) -> Layout:
    widest = (safe.width - 2) / _OUTER_WIDTH
    table = widest * _OUTER_HEIGHT
    # The figures, and then the strip, get their fuller forms only if that costs the table nothing.
    spare = bar.page.height - table - 2 * TOUCH_TARGET - 4 * _GAP
    tall, has_hint = spare >= _TALL_FIGURES, spare >= _TALL_FIGURES + _TALL_STRIP
    top, figures, room, strip, foot = column(
        bar.page,
        TOUCH_TARGET,
        _TALL_FIGURES if tall else 30,
        Span(0, table, grow=1),
        _TALL_STRIP * has_hint,
        Span(TOUCH_TARGET, 48),
        gap=_GAP if tall else 4,
    )
    zoom = max(0.2, min(widest, room.height / _OUTER_HEIGHT))
    figures, strip, foot = (box.narrowed(max(380, zoom * _OUTER_WIDTH)) for box in (figures, strip, foot))
    score = bar.between_pairs
    if tall:
        best, meter, next_ball = row(figures, bar.pair_width, FILL, bar.pair_width, gap=14)
        meter = meter.cut_bottom(38)[0].moved(0, -3)
        score = Box(meter.x - 4, top.y + 2, meter.width + 8, meter.y - top.y - 2).narrowed(score.width + 16)
    else:
        best, meter, next_ball = row(figures, Span(70, 96), Span(140, grow=1), 74, gap=_GAP)
    if foot.width - _roomy_dock() - _GAP >= _NARROWEST_STRIP:
        dock_width = max(dock_width, _roomy_dock())
    beside, dock = row(foot, FILL, dock_width, gap=_GAP)
    frame = Frame(NOWHERE, dock, beside if has_hint else NOWHERE, beside)
    goal = figures.cut_right(next_ball.width, _GAP)[1]
    strip = strip if has_hint else beside
    return Layout(frame, _felt(room, zoom), score, best, next_ball, meter, strip, bar.between_pairs, goal)


def _beside(safe: Box, bar: Bar, zoom: float) -> Layout:
    side, gap = Span(_NARROWEST_SIDE - 10, _WIDEST_SIDE), Span(6, 36)
    under_keys = bar.page.cut_top(TOUCH_TARGET, _GAP)[1]
    left, *_table, right = row(under_keys, side, gap, zoom * _OUTER_WIDTH, gap, side)
    step, foot = Span(4, 18), Span(0, 60)
    score, _, meter, _, best, _ = column(left, Span(60, 104), step, 38, step, Span(60, 104), foot)
    next_ball, _, strip, _, dock, hint = column(
        right, Span(46, 104), step, Span(52, 106), step, Span(TOUCH_TARGET, 50), Span(44, 66)
    )
    hint = hint.cut_top(4)[1]
    frame, goal = Frame(NOWHERE, dock, hint, hint), meter._replace(height=best.bottom - meter.y)
    return Layout(frame, _felt(safe, zoom), score, best, next_ball, meter, strip, score, goal)
