"""Where everything goes. The table takes all the room it can, and the HUD folds to fit what is left."""

from typing import NamedTuple

from games.comball.rules.physics.balls import DANGER_Y, HEIGHT, LAUNCHER, WIDTH, Point
from games.engine.render.cache import measured
from games.engine.text import N_
from games.engine.ui.box import NOWHERE, Box
from games.engine.ui.flow import FILL, Span, column, row
from games.engine.ui.theme import TOUCH_TARGET
from games.shell.frame import Bar, Extra, Frame, dock_span, top_bar

MODES = Extra("modes", N_("Modes"), "grid")
SHARE = Extra("share", N_("Share"), "share")
ALL_TRICK_SHOTS = Extra("all_trick_shots", N_("Trick Shots"), "target")
# Modes comes last, so that it keeps its corner when the dock is wider.
USUAL_DOCK = (SHARE, MODES)
TRICK_SHOT_DOCK = (ALL_TRICK_SHOTS, MODES)

# In the table's px.
RAIL = 14.0
LIP = 6.0
LAUNCHER_RADIUS = 37.0
_OUTER_WIDTH = WIDTH + 2 * RAIL
_OUTER_HEIGHT = HEIGHT + 2 * RAIL + LIP
LESSON_START: Point = (268, 108)  # where the lesson's ghost finger comes down

# In layout units.
LESSON_DRAG = 64  # how far up the ghost finger drags, to where it then stays
_GAP = 6
_TALL_FIGURES = 78
_TALL_STRIP = 70
_NARROWEST_STRIP = 190
_NARROWEST_SIDE = 150
_WIDEST_SIDE = 300


class Layout(NamedTuple):
    """The boxes of Comball's screen, in layout units."""

    frame: Frame
    felt: Box
    score: Box
    best: Box
    next_ball: Box
    meter: Box
    strip: Box
    heading: Box  # for a puzzle's name
    goal: Box  # for a puzzle's goal, in place of the best score and the meter
    wide_dock: Box  # for TRICK_SHOT_DOCK, whose words are longer
    buttons: Box  # for Undo and Hint, in place of the strip and clear of the wide dock

    @property
    def zoom(self) -> float:
        """Layout units to one of the table's px."""
        return self.felt.width / WIDTH

    @property
    def table(self) -> Box:
        """The felt with its rails."""
        return self.felt.inset(-RAIL * self.zoom)

    @property
    def launcher(self) -> Box:
        """The launcher's square, which is never too small to tap."""
        side = max(44.0, 2 * LAUNCHER_RADIUS * self.zoom)
        return Box.around(*self.on_screen(*LAUNCHER), side, side)

    def beside_launcher(self, side: float) -> Box:
        """The felt behind the danger line, to the launcher's LEFT or RIGHT."""
        felt = self.felt
        width = (WIDTH / 2 - LAUNCHER_RADIUS) * self.zoom
        height = DANGER_Y * self.zoom
        return Box(felt.x + (felt.width - width) * side, felt.bottom - height, width, height).inset(2)

    @property
    def behind_line(self) -> Box:
        """The table's near end, from the danger line down, where no ball rests on a roomy table."""
        _, line_y = self.on_screen(0, DANGER_Y)
        return self.table.cut_bottom(self.table.bottom + LIP * self.zoom / 2 - line_y)[0]

    def starts_aim(self, view_height: float, x: float, y: float) -> bool:
        """Whether a finger's drag from (x, y) aims.

        A drag aims from the screen's bottom third, and from the table wherever the lesson's finger goes.
        """
        if y >= view_height * 2 / 3:
            return True
        _, lesson_y = self.on_screen(*LESSON_START)
        return self.table.contains(x, y) and y >= lesson_y - LESSON_DRAG - TOUCH_TARGET / 2

    def on_screen(self, x: float, y: float) -> Point:
        """A place on the table, as a place on the screen."""
        left, top, width, height = self.felt
        return left + x * width / WIDTH, top + height - y * height / HEIGHT

    def on_table(self, x: float, y: float) -> Point:
        """A place on the screen, as a place on the table."""
        return (x - self.felt.x) / self.zoom, (self.felt.bottom - y) / self.zoom


@measured(4)
def arrange(safe: Box) -> Layout:
    """The layout for a safe area: the HUD beside the table if it fits there, or else above and below it."""
    margins = 8 if safe.height < 500 else 24
    full_height_zoom = (safe.height - margins) / _OUTER_HEIGHT
    room_each_side = (safe.width - full_height_zoom * _OUTER_WIDTH) / 2 - 16
    if room_each_side >= _NARROWEST_SIDE:
        return _beside(safe, top_bar(safe), full_height_zoom)
    return _stacked(safe, top_bar(safe))


def _dock_width(extras: tuple[Extra, ...]) -> float:
    return dock_span(extras).least + 12


def _felt(room: Box, zoom: float) -> Box:
    """The felt of a table that stands in the middle of `room`."""
    return Box.around(room.cx, room.cy - LIP * zoom / 2, WIDTH * zoom, HEIGHT * zoom)


def _stacked(safe: Box, bar: Bar) -> Layout:
    """The layout for a tall screen: the figures above the table, and the strip and the dock below it."""
    full_width_zoom = (safe.width - 2) / _OUTER_WIDTH
    table_height = full_width_zoom * _OUTER_HEIGHT
    # The figures, and then the strip, get their fuller forms only if that costs the table nothing.
    spare = bar.page.height - table_height - 2 * TOUCH_TARGET - 4 * _GAP
    has_tall_figures = spare >= _TALL_FIGURES
    has_tall_strip = spare >= _TALL_FIGURES + _TALL_STRIP
    top, figures, table_room, strip, foot = column(
        bar.page,
        TOUCH_TARGET,
        _TALL_FIGURES if has_tall_figures else 30,
        Span(0, table_height, grow=1),
        _TALL_STRIP if has_tall_strip else 0,
        Span(TOUCH_TARGET, 48),
        gap=_GAP if has_tall_figures else 4,
    )
    zoom = max(0.2, min(full_width_zoom, table_room.height / _OUTER_HEIGHT))
    hud_width = max(380, zoom * _OUTER_WIDTH)
    figures = figures.narrowed(hud_width)
    strip = strip.narrowed(hud_width)
    foot = foot.narrowed(hud_width)

    if has_tall_figures:
        best, middle, next_ball = row(figures, bar.pair_width, FILL, bar.pair_width, gap=14)
        meter, _ = middle.cut_bottom(38)
        meter = meter.moved(0, -3)
        above_meter = Box(meter.x - 4, top.y + 2, meter.width + 8, meter.y - top.y - 2)
        score = above_meter.narrowed(bar.between_pairs.width + 16)
    else:
        best, meter, next_ball = row(figures, Span(70, 96), Span(140, grow=1), 74, gap=_GAP)
        score = bar.between_pairs
    _, goal = figures.cut_right(next_ball.width, _GAP)

    wide_dock_width = max(_dock_width(USUAL_DOCK), _dock_width(TRICK_SHOT_DOCK))
    beside_wide_dock, wide_dock = row(foot, FILL, wide_dock_width, gap=_GAP)
    if beside_wide_dock.width >= _NARROWEST_STRIP:
        beside_dock = beside_wide_dock
        dock = wide_dock
    else:
        beside_dock, dock = row(foot, FILL, _dock_width(USUAL_DOCK), gap=_GAP)
    # With no row of its own, the strip takes the hint's place beside the dock.
    hint = beside_dock if has_tall_strip else NOWHERE
    return Layout(
        frame=Frame(title=NOWHERE, dock=dock, hint=hint, toasts=beside_dock),
        felt=_felt(table_room, zoom),
        score=score,
        best=best,
        next_ball=next_ball,
        meter=meter,
        strip=strip if has_tall_strip else beside_dock,
        heading=bar.between_pairs,
        goal=goal,
        wide_dock=wide_dock,
        buttons=strip if has_tall_strip else beside_wide_dock,
    )


def _beside(safe: Box, bar: Bar, zoom: float) -> Layout:
    """The layout for a wide screen: the figures to the table's left, and the rest to its right."""
    side = Span(_NARROWEST_SIDE - 10, _WIDEST_SIDE)
    margin = Span(6, 36)
    _, under_bar = bar.page.cut_top(TOUCH_TARGET, _GAP)
    left, _, _table, _, right = row(under_bar, side, margin, zoom * _OUTER_WIDTH, margin, side)
    gap = Span(4, 18)
    score, _, meter, _, best, _ = column(left, Span(60, 104), gap, 38, gap, Span(60, 104), Span(0, 60))
    next_ball, _, strip, _, dock, under_dock = column(
        right, Span(46, 104), gap, Span(52, 106), gap, Span(TOUCH_TARGET, 50), Span(44, 66)
    )
    _, hint = under_dock.cut_top(4)
    return Layout(
        frame=Frame(title=NOWHERE, dock=dock, hint=hint, toasts=hint),
        felt=_felt(safe, zoom),
        score=score,
        best=best,
        next_ball=next_ball,
        meter=meter,
        strip=strip,
        heading=score,
        goal=meter._replace(height=best.bottom - meter.y),
        wide_dock=dock,
        buttons=strip,
    )
