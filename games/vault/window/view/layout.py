"""Where everything in the Shop Window's screen goes."""

from typing import NamedTuple

from games.engine.render.cache import measured
from games.engine.text import N_
from games.engine.ui.box import NOWHERE, Box
from games.engine.ui.flow import FILL, Span, column, row
from games.engine.ui.theme import TOUCH_TARGET
from games.shell.frame import Extra, Frame, dock_span, top_bar
from games.vault.rules.catalog import PACK_SIZE
from games.vault.window.rules.places import SIDE

DOCK = (Extra("modes", N_("Modes"), "grid"),)

_LEAST_RESULT = 230  # where the parts under the window have less height, the result covers its sill too
_LEAST_FRONT = 208
_LEAST_UPRIGHT = 470  # with less height under the bar, the dock moves up beside Home
_ROOM_FOR_A_STAGE = 480  # the height under the bar from which a wide screen shows the box large


class Shopfront(NamedTuple):
    """The window's parts."""

    whole: Box
    awning: Box
    places: tuple[Box, ...]
    sill: Box  # holds the stars


class WindowLayout(NamedTuple):
    frame: Frame
    title: Box
    stats: tuple[Box, ...]
    front: Shopfront
    sign: Box
    cards: tuple[Box, ...]
    stage: Box
    next_label: Box
    next_cards: tuple[Box, ...]
    result: Box


class _Regions(NamedTuple):
    """The screen's main parts, which each shape of screen places in its own way."""

    title: Box
    stats: Box
    front: Box
    sign: Box
    cards: Box
    supply: Box  # the box, and the next pack beside it
    dock: Box
    result: Box


@measured(2)
def arrange(safe: Box) -> WindowLayout:
    regions = _regions(safe)
    front = _shopfront(regions.front)
    supply = regions.supply
    gap = 8 if safe.width > 360 else 6
    side = max(TOUCH_TARGET, min(supply.height - 22, supply.width * 0.18, 68))
    stage, tray = row(supply, FILL, PACK_SIZE * side + 2 * gap, gap=gap)
    next_label, next_cards = column(tray, 18, side, gap=1)
    return WindowLayout(
        frame=Frame(NOWHERE, regions.dock, NOWHERE, toasts=_toast_place(front)),
        title=regions.title,
        stats=tuple(regions.stats.grid(3, gap=gap)),
        front=front,
        sign=regions.sign,
        cards=tuple(regions.cards.grid(PACK_SIZE, gap=gap)),
        stage=_with_headroom(stage),
        next_label=next_label,
        next_cards=tuple(next_cards.grid(PACK_SIZE, gap=gap)),
        result=regions.result,
    )


def _toast_place(front: Shopfront) -> Box:
    """The top of the awning, raised if need be to stay clear of the places."""
    place = front.awning.cut_top(32)[0]
    return place.moved(0, min(0, front.places[0].y - 1 - place.bottom))


def _with_headroom(stage: Box) -> Box:
    """The stage made taller, as the lid may fly behind what is above it and the shut box is then larger."""
    headroom = stage.height * 0.16
    return Box(stage.x, stage.y - headroom, stage.width, stage.height + headroom)


def _shopfront(whole: Box) -> Shopfront:
    roomy = whole.height > 330
    if whole.height < _LEAST_FRONT:  # the sill is then too thin for its stars
        awning, glass, sill = column(whole, 26, FILL, 4)
    else:
        awning, glass, sill = column(whole, 46 if roomy else 32, FILL, 36 if roomy else 28)
    margin = 8 if roomy else 4
    places = glass.inset(margin + 6, margin - 1).grid(SIDE, SIDE, gap=margin)
    return Shopfront(whole, awning, tuple(places), sill)


def _regions(safe: Box) -> _Regions:
    bar = top_bar(safe)
    _keys, body = bar.page.cut_top(TOUCH_TARGET, 10 if safe.height > 700 else 6)
    if body.width < body.height * 1.2:
        if body.height < _LEAST_UPRIGHT:
            return _cramped_regions(bar.middle, body)
        return _upright_regions(_centred(bar.middle, safe), body.narrowed(500))
    if body.height < _ROOM_FOR_A_STAGE:
        return _sideways_phone_regions(bar.middle, body)
    return _desktop_regions(_centred(bar.middle, safe), body)


def _centred(room: Box, safe: Box) -> Box:
    """As much of the room as lies evenly about the screen's middle."""
    return Box.around(safe.cx, room.cy, 2 * (room.right - safe.cx), room.height)


def _dock_width() -> float:
    return min(72, max(52, dock_span(DOCK).least))


def _cut_dock(supply: Box) -> tuple[Box, Box]:
    """The row of the box and the next pack, less the dock at its right end, and then the dock."""
    end, rest = supply.cut_right(_dock_width(), 8)
    return rest, end.cut_bottom(TOUCH_TARGET)[0]


def _upright_regions(bar: Box, body: Box) -> _Regions:
    stats, front, sign, cards, supply = column(
        body,
        Span(44, 50),
        Span(_LEAST_FRONT, body.width * 1.12),
        Span(54, 84),
        Span(76, 124),
        Span(63, 120, grow=1),
        gap=8 if body.height > 700 else 4,
    )
    supply, dock = _cut_dock(supply)
    top = sign.y if dock.y - sign.y >= _LEAST_RESULT else _shopfront(front).sill.y
    result = Box(sign.x, top, sign.width, dock.y - 4 - top)
    return _Regions(
        title=bar, stats=stats, front=front, sign=sign, cards=cards, supply=supply, dock=dock, result=result
    )


def _cramped_regions(bar: Box, body: Box) -> _Regions:
    dock, title = bar.cut_left(_dock_width(), 8)
    stats, front, sign, cards, supply = column(
        body, 44, Span(176, 200), Span(50, 56), Span(68, 76), 63, gap=3
    )
    result = sign._replace(height=supply.bottom - sign.y)
    return _Regions(
        title=title, stats=stats, front=front, sign=sign, cards=cards, supply=supply, dock=dock, result=result
    )


def _sideways_phone_regions(bar: Box, body: Box) -> _Regions:
    title, stats = row(bar, Span(110, grow=1, spare=1), Span(290, 400), gap=8)
    front, side = row(body, Span(236, body.height * 1.25), Span(304, 400), gap=10)
    sign, cards, supply = column(side, Span(60, 84), Span(84, 116), Span(63, 100, grow=1), gap=5)
    supply, dock = _cut_dock(supply)
    result = side.cut_bottom(dock.height + 4)[1]
    return _Regions(
        title=title, stats=stats, front=front, sign=sign, cards=cards, supply=supply, dock=dock, result=result
    )


def _desktop_regions(bar: Box, body: Box) -> _Regions:
    front, side = row(body.inset(0, 6), Span(400, body.height * 0.98), Span(380, 520), gap=28)
    stats, supply, sign, cards, foot = column(side, 58, FILL, Span(84, 100), Span(120, 160), 48, gap=12)
    dock = foot.cut_right(dock_span(DOCK).ideal + 24)[0]
    result = supply._replace(height=cards.bottom - supply.y)
    return _Regions(
        title=bar, stats=stats, front=front, sign=sign, cards=cards, supply=supply, dock=dock, result=result
    )
