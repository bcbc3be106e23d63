"""The hub's places."""

import math
from functools import lru_cache
from typing import NamedTuple

from games.engine.ui.box import Box
from games.engine.ui.flow import Span, column
from games.shell.frame import top_bar

_LOGO_ASPECT = 2.3
_NARROWEST_CARD = 160
# With less room than a card's least height, the cards scroll.
_CARD_HEIGHT_UPRIGHT = Span(134, 290)
_CARD_HEIGHT_WIDE = Span(204, 520)
_FOOTER_UPRIGHT = Span(58, 92, grow=1)
_FOOTER_WIDE = Span(28, 30, grow=1)
_WIDEST_DOCK = 380


class HubLayout(NamedTuple):
    header: Box
    window: Box  # through which the cards are seen
    cards: list[Box]
    dock: Box
    tagline: Box  # with no height where there is no room for it
    toasts: Box


@lru_cache(2)
def lay_out(safe: Box, count: int) -> HubLayout:
    """The places of `count` cards and of the rest. The dock is below them, or on a wide screen above."""
    bar = top_bar(safe)
    upright = safe.height >= safe.width
    page = bar.page.inset(4, 0).narrowed(560 if upright else 1080)
    columns = 1 if upright else min(count, int(page.width // _NARROWEST_CARD))
    rows = math.ceil(count / columns)
    card_height = _CARD_HEIGHT_UPRIGHT if upright else _CARD_HEIGHT_WIDE
    footer_span = _FOOTER_UPRIGHT if upright else _FOOTER_WIDE
    least_height = rows * card_height.least
    logo_height = min(112, (bar.help.x - page.x - 4) / _LOGO_ASPECT)
    window_span = Span(min(least_height, page.height - 58 - footer_span.least), rows * card_height.ideal)
    _above, header, _gap, window, footer = column(
        page, Span(0, 4, grow=1), Span(54, logo_height), Span(4, 18), window_span, footer_span
    )
    gap = 12 if window.height >= least_height * 1.2 else 8
    grid = window._replace(height=max(window.height, least_height)).grid(columns, rows, gap)
    beside_keys = header._replace(width=bar.middle.right + 2 - header.x)
    if upright:
        dock_height = round(min(60, 52 + (footer.height - footer_span.least) / 4))
        dock, below_dock = footer.cut_top(gap - 2)[1].cut_top(dock_height, 4)
        tagline = below_dock._replace(height=min(below_dock.height, 24) if below_dock.height >= 18 else 0)
        toasts = below_dock._replace(height=min(40, safe.bottom - 4 - below_dock.y))
        if toasts.height < 30:
            toasts = beside_keys
    else:
        dock = _dock_beside_logo(beside_keys, bar.help.y)
        tagline = footer.cut_top(min(footer.height, 40))[0].cut_top(2)[1]
        toasts = tagline
    cards = [_rounded(card) for card in grid[:count]]
    return HubLayout(
        header=header, window=window, cards=cards, dock=_rounded(dock), tagline=tagline, toasts=toasts
    )


def _dock_beside_logo(header: Box, keys_top: float) -> Box:
    """The dock's box at the right of the header. In a low header it lines up with the corner's buttons."""
    room = header.cut_left(header.height * _LOGO_ASPECT + 8)[1]
    dock = room.cut_right(min(room.width, _WIDEST_DOCK))[0]
    if header.height > 90:
        return Box.around(dock.cx, dock.cy, dock.width, 60)
    return dock._replace(y=keys_top, height=48)


def _rounded(box: Box) -> Box:
    return Box(*map(round, box))
