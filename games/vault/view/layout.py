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
_LEAST_STAGE_WIDTH = 260  # on a sideways phone
_STATS = Span(44, 50)
_HINT = Span(32, 34)
_ACTIONS = Span(50, 56)
_DOCK = Span(TOUCH_TARGET, 50)
# With less height under its bar, a wide screen has the figures in the bar and the dock under the stage.
_ROOM_FOR_ONE_COLUMN = 480
_GAME_TITLE = Span(62, grow=1, spare=1)

TOP_BUTTONS = (
    Extra("page:collection", N_("Collection"), "gem", sound=None),
    Extra("page:shop", N_("Shop"), "bag", sound=None),
)


class VaultLayout(NamedTuple):
    frame: Frame
    top_buttons: Box
    stats: tuple[Box, ...]
    stage: Box
    panel: Box  # behind the title and the cards
    title: Box
    cards: tuple[Box, ...]
    actions: Box
    dock_plate: Box

    def card_places(self, count: int) -> tuple[Box, ...]:
        """The places of a pack's three cards, or of the one card of what stamps have bought."""
        if count == PACK_SIZE:
            return self.cards
        middle = self.cards[1]
        width = min(2.2 * middle.height, 2.8 * middle.width)
        return (Box.around(middle.cx, middle.cy, width, middle.height),)


class _Regions(NamedTuple):
    """The screen's main parts, which each shape of screen places in its own way."""

    game_title: Box
    top_buttons: Box
    stats: Box
    stage: Box
    panel: Box
    hint: Box
    actions: Box
    dock: Box
    dock_plate: Box
    toasts: Box = NOWHERE  # without a place of their own, toasts take the hint's


@measured(2)
def dock_buttons(waiting_in_orders: int = 0) -> tuple[Extra, ...]:
    return (
        Extra("page:orders", N_("Orders"), "orders", sound=None, waiting=waiting_in_orders),
        Extra("page:odds", N_("Odds"), "chart", sound=None),
        Extra("page:skins", N_("Looks"), "gift", sound=None),
        Extra("modes", N_("Modes"), "grid"),
    )


@measured(2)
def arrange(safe: Box) -> VaultLayout:
    """The layout of the main screen within the safe area."""
    regions = _regions(safe)
    padding = _panel_padding(regions.panel.width)
    title, cards, _margin = column(
        regions.panel.inset(padding, 0), Span(34, 44), Span(90, 150, grow=1), padding
    )
    hint = regions.hint.inset(0, max(1, (regions.hint.height - 30) / 2))
    toasts = regions.toasts if regions.toasts.height else hint
    return VaultLayout(
        frame=Frame(regions.game_title, regions.dock, hint, toasts),
        top_buttons=regions.top_buttons,
        stats=tuple(regions.stats.grid(3, gap=_GAP if safe.width > 360 else 6)),
        stage=regions.stage,
        panel=regions.panel,
        title=title,
        cards=tuple(cards.grid(PACK_SIZE, gap=padding - 2)),
        actions=regions.actions,
        dock_plate=regions.dock_plate,
    )


def _regions(safe: Box) -> _Regions:
    bar = top_bar(safe)
    gap = _GAP + 2 if safe.height > 700 else _GAP
    _keys, body = bar.page.cut_top(TOUCH_TARGET, gap)
    if body.width < body.height * 1.2:
        return _upright_regions(safe, bar.middle, body)
    if body.height < _ROOM_FOR_ONE_COLUMN:
        return _sideways_phone_regions(bar.middle, body)
    return _desktop_regions(bar.middle, body)


def _upright_regions(safe: Box, bar: Box, body: Box) -> _Regions:
    game_title, top_buttons = row(bar, _GAME_TITLE, dock_span(TOP_BUTTONS), gap=_GAP)
    gap = _GAP if body.height > 600 else 4
    body = body.narrowed(560)._replace(height=safe.bottom - 4 - body.y)
    square_stage = Span(safe.height * _LEAST_STAGE, body.width * 0.95, grow=1)
    # Where the stage can spare it, toasts have a row of their own, and the hint stays.
    toast_row = Span(32 if body.height > 700 else 0)
    stats, toasts, stage, lower, dock = column(
        body, _STATS, toast_row, square_stage, Span(226, 292), _DOCK, gap=gap
    )
    panel, hint, actions, _margin = column(lower, Span(144, 196), _HINT, _ACTIONS, Span(0, 8))
    return _Regions(
        game_title=game_title,
        top_buttons=top_buttons,
        stats=stats,
        stage=stage,
        panel=panel,
        hint=hint,
        actions=actions,
        dock=dock,
        # A bar from edge to edge, whose sides and bottom are off the screen.
        dock_plate=Box(-20, dock.y - 2, 2 * safe.x + safe.width + 40, 140),
        toasts=toasts,
    )


def _sideways_phone_regions(bar: Box, body: Box) -> _Regions:
    buttons_width = dock_span(TOP_BUTTONS).least
    game_title, stats, top_buttons = row(bar, _GAME_TITLE, Span(250, 420), buttons_width, gap=_GAP)
    stage_width = max(_LEAST_STAGE_WIDTH, dock_span(dock_buttons()).least)
    left, right = row(body, Span(stage_width, grow=1), Span(284, 420), gap=_GAP)
    stage, dock = column(left, FILL, TOUCH_TARGET, gap=4)
    panel, hint, actions = column(right, Span(150, 220, grow=1), _HINT, _ACTIONS)
    return _Regions(
        game_title=game_title,
        top_buttons=top_buttons,
        stats=stats,
        stage=stage,
        panel=panel,
        hint=hint,
        actions=actions,
        dock=dock,
        dock_plate=dock,
    )


def _desktop_regions(bar: Box, body: Box) -> _Regions:
    """The stage beside a column of figures, cards and buttons that is as high as itself."""
    game_title, top_buttons = row(bar, _GAME_TITLE, dock_span(TOP_BUTTONS), gap=_GAP)
    stage, side = row(body.narrowed(1400), FILL, Span(380, body.width * 0.44), gap=_GAP)
    stats, lower, dock = column(side, Span(50, 68), Span(340, 500), Span(60, 76), gap=2 * _GAP)
    panel, hint, actions = column(lower, FILL, Span(52, 60), Span(64, 92))
    return _Regions(
        game_title=game_title,
        top_buttons=top_buttons,
        stats=stats,
        stage=stage,
        panel=panel,
        hint=hint,
        actions=actions,
        dock=dock,
        dock_plate=dock,
    )


def _panel_padding(width: float) -> int:
    if width > 330:
        return 10
    return 6 if width > 290 else 5
