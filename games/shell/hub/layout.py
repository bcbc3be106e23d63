"""The hub's places. web/page/front.js works out the same for the logo and the cards."""

import math
from functools import lru_cache
from typing import NamedTuple

from games.engine.ui.box import Box
from games.engine.ui.flow import Span, column
from games.shell.frame import top_bar

_LOGO_ASPECT = 2.3
# A card's least and ideal. With less room than the least, the cards scroll.
_LEAST_WIDTH, _HEIGHTS_UPRIGHT, _HEIGHTS_WIDE = 146, (116, 250), (204, 470)
_WIDEST_DOCK = 380


class Layout(NamedTuple):
    header: Box
    window: Box  # on the cards
    cards: list[Box]
    dock: Box
    tagline: Box  # it has no height where there is no room for it
    toasts: Box


@lru_cache(2)
def lay_out(safe: Box, count: int) -> Layout:
    """The dock is under the cards on an upright screen, and beside the logo on a wide one."""
    bar, tall = top_bar(safe), safe.height >= safe.width
    page = bar.page.inset(4, 0).narrowed(560 if tall else 1080)
    columns = 1 if tall else min(count, int(page.width // _LEAST_WIDTH))
    rows = math.ceil(count / columns)
    least, ideal = (rows * height for height in (_HEIGHTS_UPRIGHT if tall else _HEIGHTS_WIDE))
    logo, foot = min(112, (bar.help.x - page.x - 4) / _LOGO_ASPECT), (58, 112) if tall else (28, 30)
    shown = Span(min(least, page.height - 58 - foot[0]), ideal)
    spans = Span(0, 4, grow=1), Span(54, logo), Span(4, 18), shown, Span(*foot, grow=1)
    _above, header, _gap, window, footer = column(page, *spans)
    gap = 12 if window.height >= least * 1.3 else 8
    grid = window._replace(height=max(window.height, least)).grid(columns, rows, gap)
    cards = [Box(*map(round, card)) for card in grid[:count]]
    beside_keys = header._replace(width=bar.help.x - 8 - header.x)
    if tall:
        dock, rest = footer.cut_top(gap - 2)[1].cut_top(round(min(60, 52 + (footer.height - foot[0]) / 4)), 4)
        tagline = rest._replace(height=min(rest.height, 24) * (rest.height >= 18))
        beneath = rest._replace(height=min(40, safe.bottom - 4 - rest.y))
        toasts = beneath if beneath.height >= 30 else beside_keys
        return Layout(header, window, cards, Box(*map(round, dock)), tagline, toasts)
    room = beside_keys.cut_left(header.height * _LOGO_ASPECT + 8)[1]
    dock = room.cut_right(min(room.width, _WIDEST_DOCK))[0]
    dock = (
        Box.around(dock.cx, dock.cy, dock.width, 60)
        if header.height > 90
        else dock._replace(y=bar.help.y, height=48)
    )
    tagline = footer.cut_top(min(footer.height, 40))[0].cut_top(2)[1]
    return Layout(header, window, cards, Box(*map(round, dock)), tagline, tagline)
