"""Where everything on the main screen goes: stacked, or beside the stage when the screen is low."""

from functools import lru_cache
from typing import NamedTuple

from games.engine.render.easing import clamp
from games.engine.ui.box import Box
from games.engine.ui.theme import TOUCH_TARGET
from games.vault.rules.catalog import PACK_SIZE

_GAP = 6
_BONUS_WIDTH = 78
_CORNER_BUTTON = 50


class Header(NamedTuple):
    home: Box
    logo: Box
    collection: Box
    shop: Box
    settings: Box
    stats: tuple[Box, ...]

    @property
    def bottom(self) -> float:
        return max(self.home.bottom, self.stats[0].bottom)


class Layout(NamedTuple):
    header: Header
    stage: Box
    odds: Box
    skins: Box
    how_to_play: Box
    toasts: Box
    panel: Box
    title: Box
    cards: tuple[Box, ...]
    hint: Box
    bonus: Box
    unbox: Box


@lru_cache(2)
def arrange(safe: Box) -> Layout:
    landscape = safe.width > safe.height * 1.15
    low = landscape and safe.height < 560
    page = safe.inset(20 if safe.width > 900 else 12, 12 if safe.height > 700 else 8)
    header = _header(page, landscape or safe.width >= 700)
    page = page.cut_top(header.bottom - page.y, 0)[1]

    if low:
        column, stage = page.cut_top(0, 8)[1].cut_right(round(clamp(page.width * 0.48, 296, 420)), 8)
        column = Box.around(column.cx, column.cy, column.width, min(column.height, 330))
        actions, column = column.cut_bottom(54)
        hint, panel = column.cut_bottom(28)
    elif landscape:
        actions, column = page.narrowed(760).cut_bottom(54, 10)
        actions, hint = actions.cut_right(round(actions.width * 0.53), 12)
        panel = column.cut_bottom(134)[0]
        stage = page._replace(height=panel.y - page.y)
    else:
        tall = safe.height > 700
        actions, column = page.narrowed(560).cut_bottom(62 if tall else 54)
        hint, column = column.cut_bottom(34 if tall else 26)
        panel = column.cut_bottom(round(clamp(safe.height * 0.24, 154, 216)))[0]
        stage = page._replace(height=panel.y - page.y)

    padding = 10 if panel.width > 330 else 6
    title, cards = panel.cut_top(40 if panel.height > 180 else 36)
    cards = Box(cards.x + padding, cards.y, cards.width - 2 * padding, cards.height - padding)
    bonus, unbox = actions.cut_left(_BONUS_WIDTH, 8)
    sides = stage if low else Box(panel.x, stage.y, panel.width, stage.height - 8)
    corners = sides.cut_bottom(_CORNER_BUTTON)[0]
    return Layout(
        header,
        stage,
        corners.cut_left(_CORNER_BUTTON)[0],
        corners.cut_right(_CORNER_BUTTON)[0],
        Box(stage.x, stage.y + (0 if low else 8), TOUCH_TARGET, TOUCH_TARGET),
        _toast_area(stage),
        panel,
        title.inset(padding, 0),
        tuple(cards.grid(PACK_SIZE, gap=padding - 2)),
        hint,
        bonus,
        unbox,
    )


def _toast_area(stage: Box) -> Box:
    """Clear of the emoji that rise from the box: beside them, above them, or else down on the ring."""
    sky = stage.cut_top(0, 10)[1]
    if stage.width > 1000:
        return sky.cut_right(340)[0]
    if stage.height > stage.width * 1.08:
        return sky.inset(TOUCH_TARGET + 4, 0)
    return stage.inset(_CORNER_BUTTON + 4, 0).cut_bottom(58)[0]


def _header(page: Box, one_row: bool) -> Header:
    row, below = page.cut_top(TOUCH_TARGET + (4 if one_row else 0), 9 if page.height > 700 else _GAP)
    buttons = Box.around(row.cx, row.cy, row.width, TOUCH_TARGET)
    roomy = page.width > 900
    home, buttons = buttons.cut_left(TOUCH_TARGET, _GAP)
    settings, buttons = buttons.cut_right(TOUCH_TARGET, _GAP)
    shop, buttons = buttons.cut_right(98 if roomy else 80, _GAP)
    collection, logo = buttons.cut_right(134 if roomy else 110, _GAP)
    if one_row:
        width = min(440, logo.width - (70 if logo.width > 400 else 0))
        stats = Box(min(row.cx - width / 2, logo.right - width), row.y, width, row.height)
        stats = stats._replace(x=max(stats.x, min(logo.x + 70, logo.right - width)))
        logo = logo._replace(width=stats.x - logo.x)
    else:
        stats = below.cut_top(50 if page.height > 700 else 44)[0]
    return Header(home, logo, collection, shop, settings, tuple(stats.grid(3, gap=_GAP)))
