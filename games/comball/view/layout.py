"""Where everything goes. The table takes all the room it can, and the HUD folds to fit what is left."""

from functools import lru_cache
from typing import NamedTuple

from games.comball.rules.physics.balls import HEIGHT, LAUNCHER, WIDTH, Point
from games.engine.ui.box import Box

# In the table's px.
RAIL = 14.0
LIP = 6.0
LAUNCHER_RADIUS = 37.0
_OUTER_WIDTH, _OUTER_HEIGHT = WIDTH + 2 * RAIL, HEIGHT + 2 * RAIL + LIP

_KEY = 46  # a square button
_TALL_HEADER, _WIDE_HEADER, _SHORT_HEADER = 148, 84, 70
_TALL_FOOTER, _SHORT_FOOTER = 120, 48
_FOUR_KEY_HEADER = 340  # the least width of a short header that has How to play
_NARROWEST_SIDE, _WIDEST_SIDE = 156, 300


class Header(NamedTuple):
    restart: Box
    home: Box
    settings: Box
    score: Box
    best: Box
    next_ball: Box
    meter: Box


class Footer(NamedTuple):
    strip: Box
    daily: Box
    share: Box | None
    hint: Box | None


class Layout(NamedTuple):
    felt: Box
    header: Header
    footer: Footer
    how_to_play: Box

    @property
    def zoom(self) -> float:
        """Layout units to one of the table's px."""
        return self.felt.width / WIDTH

    @property
    def launcher(self) -> Box:
        side = max(44.0, 2 * LAUNCHER_RADIUS * self.zoom)
        return Box.around(*self.on_screen(*LAUNCHER), side, side)

    def on_screen(self, x: float, y: float) -> Point:
        left, top, width, height = self.felt
        return left + x * width / WIDTH, top + height - y * height / HEIGHT

    def on_table(self, x: float, y: float) -> Point:
        return (x - self.felt.x) / self.zoom, (self.felt.bottom - y) / self.zoom


@lru_cache(4)
def arrange(safe: Box) -> Layout:
    zoom = (safe.height - (8 if safe.height < 500 else 24)) / _OUTER_HEIGHT
    side = (safe.width - zoom * _OUTER_WIDTH) / 2 - 16
    return _beside(safe, zoom, side) if side >= _NARROWEST_SIDE else _stacked(safe)


def _felt(room: Box, zoom: float) -> Box:
    return Box.around(room.cx, room.cy - LIP * zoom / 2, WIDTH * zoom, HEIGHT * zoom)


def _stacked(safe: Box) -> Layout:
    widest = (safe.width - 2) / _OUTER_WIDTH
    spare = safe.height - widest * _OUTER_HEIGHT
    wide = safe.width >= 600
    tall = spare >= _TALL_HEADER + _SHORT_FOOTER + 24 and safe.width >= 350
    top = _WIDE_HEADER if wide else _TALL_HEADER if tall else _SHORT_HEADER
    bottom = _TALL_FOOTER if spare >= top + _TALL_FOOTER + 24 else _SHORT_FOOTER
    gap = 7 if wide else max(4.0, min(14.0, (spare - top - bottom) / 4))
    zoom = max(0.2, min(widest, (safe.height - top - bottom - 4 * gap) / _OUTER_HEIGHT))
    page = safe.inset(12 if tall else 6, gap).narrowed(max(590 if wide else 380, zoom * _OUTER_WIDTH))
    header, page = page.cut_top(top)
    footer, page = page.cut_bottom(bottom)
    above = (_wide_header if wide else _tall_header if tall else _short_header)(header)
    below = _tall_footer(footer) if bottom == _TALL_FOOTER else _short_footer(footer)
    if top == _SHORT_HEADER and header.width < _FOUR_KEY_HEADER and below.share:
        # Share gives way, as the choice of table offers it too.
        return Layout(_felt(page, zoom), above, below._replace(share=None), below.share)
    return Layout(_felt(page, zoom), above, below, _facing_home(above))


def _facing_home(header: Header) -> Box:
    """Beside Settings, as Home is beside Restart."""
    return header.settings.moved(header.restart.x - header.home.x, 0)


def _corners(row: Box, gap: float = 5) -> tuple[Box, Box, Box]:
    restart = Box(row.x, row.y, _KEY - 2, _KEY + 2)
    return restart, restart.moved(restart.width + gap, 0), restart._replace(x=row.right - restart.width)


def _tall_header(box: Box) -> Header:
    lower, _ = box.cut_bottom(80)
    best, lower = lower.cut_left(86, 12)
    next_ball, lower = lower.cut_right(86, 12)
    score = Box(lower.x - 4, box.y + 10, lower.width + 8, 86)
    return Header(*_corners(box), score, best, next_ball, lower.cut_bottom(38)[0].moved(0, -3))


def _wide_header(box: Box) -> Header:
    restart, home, settings = _corners(box)
    best = Box(home.right + 10, box.y, 96, box.height - 6)
    next_ball = best._replace(x=settings.x - 155)
    middle = Box(best.right + 16, box.y, next_ball.x - best.right - 32, box.height - 2)
    meter, score = middle.cut_bottom(20, 4)
    return Header(restart, home, settings, score, best, next_ball, meter)


def _short_header(box: Box) -> Header:
    restart, home, settings = _corners(box, 3)
    keys = 47 if box.width >= _FOUR_KEY_HEADER else 0
    next_ball = Box(settings.x - keys - 3 - 76, box.y, 76, settings.height)
    score = Box(home.right + 2, box.y, next_ball.x - home.right - 4, settings.height)
    best, meter = box.cut_bottom(19)[0].cut_left(104, 4)
    return Header(restart, home, settings, score, best, next_ball, meter)


def _tall_footer(box: Box) -> Footer:
    strip, row = box.cut_top(68, 5)
    daily, row = row.cut_left(90, 4)
    share, hint = row.cut_right(90, 4)
    return Footer(strip, daily, share, hint)


def _short_footer(box: Box) -> Footer:
    width = 50 if box.width < 560 else 96
    daily, box = box.cut_left(width, 4)
    share, strip = box.cut_right(width, 4)
    return Footer(strip, daily, share, None)


def _beside(safe: Box, zoom: float, side: float) -> Layout:
    gap = min(36.0, 8 + (side - _NARROWEST_SIDE) / 8)
    width = min(_WIDEST_SIDE, side + 8 - gap)
    page = Box.around(safe.cx, safe.cy, zoom * _OUTER_WIDTH + 2 * (gap + width), zoom * _OUTER_HEIGHT - 8)
    left, right = page.cut_left(width)[0], page.cut_right(width)[0]
    step = min(24.0, (page.height - 280) / 5)
    top = page.cy - 140 - step if page.height > 480 else page.y + _KEY + 2 + step

    score = Box(left.x, top, width, 104 if page.height > 480 else 84)
    meter = Box(left.x, score.bottom + step, width, 38)
    best = Box(left.x, meter.bottom + step, width, 104 if page.height > 480 else 76)
    next_ball = Box(right.x, top, width, score.height - (0 if page.height > 480 else 8))
    buttons = Box(right.x, best.bottom - 50, width, 50)
    strip = Box(right.x, next_ball.bottom + step / 2, width, buttons.y - next_ball.bottom - step)
    hint = Box(right.x, buttons.bottom + 4, width, 40) if page.bottom - buttons.bottom >= 36 else None
    daily, share = buttons.grid(2, gap=8)
    header = Header(*_corners(page), score, best, next_ball, meter)
    return Layout(_felt(safe, zoom), header, Footer(strip, daily, share, hint), _facing_home(header))
