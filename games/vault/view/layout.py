"""Where everything on the main screen goes."""

from typing import NamedTuple

from games.engine.render.cache import measured
from games.engine.text import N_
from games.engine.ui.box import NOWHERE, Box
from games.engine.ui.flow import FILL, Span, column, row
from games.engine.ui.theme import TOUCH_TARGET
from games.shell.frame import Extra, Frame, dock_span, top_bar
from games.vault.rules.catalog import PACK_SIZE

_GAP = 8
_LEAST_STAGE = 0.3  # of the height, where the rest leaves that much
_ACTIONS, _HINT, _DOCK = Span(50, 56), Span(32, 34), Span(TOUCH_TARGET, 50)
_STATS = Span(44, 50)
# With less height under its bar, a wide screen has the figures in the bar and the dock under the stage.
_ROOM_FOR_ONE_COLUMN = 480


class Layout(NamedTuple):
    frame: Frame
    stats: tuple[Box, ...]
    stage: Box
    panel: Box
    title: Box
    cards: tuple[Box, ...]
    actions: Box
    tabs: Box  # behind the dock

    def places(self, count: int) -> tuple[Box, ...]:
        """For a pack's cards, or for the one card of what stamps have bought."""
        if count == PACK_SIZE:
            return self.cards
        middle = self.cards[1]
        return (
            Box.around(middle.cx, middle.cy, min(2.2 * middle.height, 2.8 * middle.width), middle.height),
        )


@measured(2)
def dock(waiting: int = 0) -> tuple[Extra, ...]:
    return (
        Extra("page:collection", N_("Collection"), "grid", sound=None),
        Extra("page:shop", N_("Shop"), "bag", sound=None),
        Extra("page:orders", N_("Orders"), "orders", sound=None, waiting=waiting),
        Extra("page:odds", N_("Odds"), "chart", sound=None),
        Extra("page:skins", N_("Skins"), "gift", sound=None),
    )


@measured(2)
def arrange(safe: Box) -> Layout:
    bar, docked = top_bar(safe), dock_span(dock())
    body = bar.page.cut_top(TOUCH_TARGET, _GAP + 2 * (safe.height > 700))[1]
    title, toasts, tabs = bar.middle, NOWHERE, None
    if body.width < body.height * 1.2:
        body, gap = body.narrowed(560), _GAP if body.height > 600 else 4
        body = body._replace(height=safe.bottom - 4 - body.y)
        square = Span(safe.height * _LEAST_STAGE, body.width * 0.95, grow=1)
        # Where the stage can spare it, toasts have a row of their own, and the hint stays.
        news = Span(32 if body.height > 700 else 0)
        stats, toasts, stage, lower, docked_at = column(
            body, _STATS, news, square, Span(226, 292), _DOCK, gap=gap
        )
        panel, hint, actions, _air = column(lower, Span(144, 196), _HINT, _ACTIONS, Span(0, 8))
        # A bar from edge to edge, whose sides and bottom are off the screen.
        tabs = Box(-20, docked_at.y - 2, 2 * safe.x + safe.width + 40, 140)
    elif body.height < _ROOM_FOR_ONE_COLUMN:
        title, stats = row(bar.middle, Span(70, grow=1), Span(290, 420), gap=_GAP)
        left, lower = row(body, Span(docked.least, grow=1), Span(284, 420), gap=_GAP)
        stage, docked_at = column(left, FILL, TOUCH_TARGET, gap=4)
        panel, hint, actions = column(lower, Span(150, 220), _HINT, _ACTIONS)
    else:
        stage, side, _margin = row(body.narrowed(1240), FILL, Span(380, 440), Span(0, 24), gap=_GAP)
        stats, lower, docked_at = column(side, Span(50, 58), 340, 60, gap=2 * _GAP)
        panel, hint, actions = column(lower, FILL, 52, 64)

    padding = 10 if panel.width > 330 else 6 if panel.width > 290 else 5
    heading, cards = column(panel.inset(padding, 0), Span(34, 44), Span(90, 150, grow=1), padding)[:2]
    hint = hint.inset(0, max(1, (hint.height - 30) / 2))
    return Layout(
        Frame(title, docked_at, hint, toasts if toasts.height else hint),
        tuple(stats.grid(3, gap=_GAP if safe.width > 360 else 6)),
        stage,
        panel,
        heading,
        tuple(cards.grid(PACK_SIZE, gap=padding - 2)),
        actions,
        tabs or docked_at,
    )
