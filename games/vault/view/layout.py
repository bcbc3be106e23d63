"""Where everything on the main screen goes."""

from functools import lru_cache
from typing import NamedTuple

from games.engine.text import N_
from games.engine.ui.box import Box
from games.engine.ui.flow import FILL, Span, column, row
from games.engine.ui.theme import TOUCH_TARGET
from games.shell.frame import Extra, Frame, dock_span, top_bar
from games.vault.rules.catalog import PACK_SIZE

_GAP = 8
_LEAST_STAGE = 0.3  # of the height, where the rest leaves that much
_ACTIONS, _HINT = Span(50, 62), Span(32, 42)
# A wide screen with less height than this under its bar has the cards beside the stage.
_ROOM_TO_STACK = 480


class Layout(NamedTuple):
    frame: Frame
    stats: tuple[Box, ...]
    stage: Box
    panel: Box
    title: Box
    cards: tuple[Box, ...]
    actions: Box

    def places(self, count: int) -> tuple[Box, ...]:
        """For a pack's cards, or for the one card of what stamps have bought."""
        if count == PACK_SIZE:
            return self.cards
        middle = self.cards[1]
        return (
            Box.around(middle.cx, middle.cy, min(2.2 * middle.height, 2.8 * middle.width), middle.height),
        )


@lru_cache(2)
def dock(waiting: int = 0) -> tuple[Extra, ...]:
    return (
        Extra("page:collection", N_("Collection"), "grid", sound=None),
        Extra("page:shop", N_("Shop"), "bag", sound=None),
        Extra("page:orders", N_("Orders"), "orders", sound=None, waiting=waiting),
        Extra("page:odds", N_("Odds"), "chart", sound=None),
        Extra("page:skins", N_("Skins"), "gift", sound=None),
    )


@lru_cache(2)
def arrange(safe: Box) -> Layout:
    bar, docked = top_bar(safe), dock_span(dock())
    # The title mirrors the dock, so that the figures stand in the middle where there is room.
    mirrored = docked.least + bar.settings.x - bar.help.x
    title, stats, in_bar = row(
        bar.middle,
        Span(70, mirrored, grow=1),
        Span(290, 420, spare=2),
        Span(docked.least, grow=1, spare=1),
        gap=_GAP,
    )
    in_bar = in_bar.cut_right(min(in_bar.width, docked.ideal))[0]
    # What the bar had no room for gets a row above the stage.
    top = [Span(0) if stats.width else Span(44, 50), Span(0 if in_bar.width else TOUCH_TARGET)]
    body = bar.page.cut_top(TOUCH_TARGET, _GAP)[1]

    if body.width < body.height * 1.2:
        body = body.narrowed(560)
        square = Span(safe.height * _LEAST_STAGE, body.width * 0.95, grow=1)
        *rows, stage, lower = column(body, *top, square, Span(226, 306), gap=_GAP if body.height > 600 else 5)
        panel, hint, actions = column(lower, Span(144, 202), _HINT, _ACTIONS)
    elif body.height < _ROOM_TO_STACK:
        left, lower = row(body, Span(220, grow=1), Span(304, 420), gap=_GAP)
        *rows, stage = column(left, *top, FILL, gap=_GAP - 2)
        panel, hint, actions = column(lower, Span(150, 220), _HINT, _ACTIONS)
    else:
        *rows, stage, panel, actions = column(body.narrowed(760), *top, FILL, 134, 54, gap=_GAP)
        hint, actions = row(actions, FILL, Span(0, grow=1.2), gap=12)

    padding = 10 if panel.width > 330 else 6
    heading, cards = column(panel.inset(padding, 0), Span(34, 40), Span(90, 150, grow=1), padding)[:2]
    hint = hint.inset(0, max(1, (hint.height - 36) / 2))
    return Layout(
        Frame(title, in_bar if in_bar.width else rows[1], hint, hint),
        tuple((stats if stats.width else rows[0]).grid(3, gap=6)),
        stage,
        panel,
        heading,
        tuple(cards.grid(PACK_SIZE, gap=padding - 2)),
        actions,
    )
