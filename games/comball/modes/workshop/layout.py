"""Where the editor's parts go. On a tall screen, every tool is beneath the table, in reach of a thumb."""

from typing import NamedTuple

from games.comball.rules.physics.balls import HEIGHT, WIDTH
from games.comball.view.layout import LIP, MODES, RAIL, Layout, arrange
from games.engine.render.cache import measured
from games.engine.text import N_
from games.engine.ui.box import NOWHERE, Box
from games.engine.ui.flow import FILL, Span, column, row
from games.engine.ui.theme import TOUCH_TARGET
from games.shell.frame import Extra, Frame, dock_span, top_bar

SHELF = Extra("shelf", N_("Shelf"), "album")

_GAP = 4
_TOOLS = 6
_WIDEST_ROW = 420


class EditorLayout(NamedTuple):
    table: Layout  # with the editor's own frame, felt, heading and goal
    tools: tuple[Box, ...]
    add: Box
    test: Box

    @property
    def behind_line(self) -> list[Box]:
        """The boxes of Goal, Move and Hand, which lie on the felt behind the danger line."""
        launcher = self.table.launcher
        height = min(max(launcher.height - 1, TOUCH_TARGET), 64)
        strip = Box.around(launcher.cx, launcher.cy, self.table.felt.width - 2 * _GAP, height)
        return row(strip, FILL, height, FILL, gap=_GAP)


@measured(4)
def arrange_editor(safe: Box) -> EditorLayout:
    playing = arrange(safe)
    is_wide = playing.goal.right < playing.felt.x
    return _beside(safe, playing) if is_wide else _stacked(safe, playing)


def _stacked(safe: Box, playing: Layout) -> EditorLayout:
    outer_height = HEIGHT + 2 * RAIL + LIP
    full_width_zoom = (safe.width - 2) / (WIDTH + 2 * RAIL)
    _bar, goal, room, tools, foot = column(
        top_bar(safe).page,
        TOUCH_TARGET,
        36,
        Span(0, full_width_zoom * outer_height, grow=1),
        Span(TOUCH_TARGET, 52),
        Span(TOUCH_TARGET, 52),
        gap=_GAP,
    )
    zoom = max(0.2, min(full_width_zoom, room.height / outer_height))
    felt = Box.around(room.cx, room.cy - LIP * zoom / 2, WIDTH * zoom, HEIGHT * zoom)
    goal = goal.narrowed(_WIDEST_ROW)
    dock_width = dock_span((SHELF, MODES)).least + 12
    add, test, dock = row(foot.narrowed(_WIDEST_ROW), FILL, FILL, dock_width, gap=_GAP)
    frame = Frame(title=NOWHERE, dock=dock, hint=NOWHERE, toasts=goal.inset(0, -2))
    table = playing._replace(frame=frame, felt=felt, goal=goal)
    return EditorLayout(table, tuple(tools.narrowed(_WIDEST_ROW).grid(_TOOLS, gap=_GAP)), add, test)


def _beside(safe: Box, playing: Layout) -> EditorLayout:
    _bar, under_bar = top_bar(safe).page.cut_top(TOUCH_TARGET, 6)
    side = Box(playing.strip.x, under_bar.y, playing.strip.width, under_bar.height)
    tools, main, dock, hint = column(
        side,
        Span(2 * TOUCH_TARGET + _GAP, 128),
        Span(TOUCH_TARGET, 60),
        Span(TOUCH_TARGET, 50),
        Span(44, 84),
        gap=2 * _GAP if side.height > 400 else _GAP,
    )
    add, test = main.grid(2, gap=_GAP)
    table = playing._replace(frame=Frame(title=NOWHERE, dock=dock, hint=hint, toasts=hint))
    return EditorLayout(table, tuple(tools.grid(_TOOLS // 2, 2, _GAP)), add, test)
