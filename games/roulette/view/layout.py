"""Where Roulette's parts go, for any size of screen."""

from functools import lru_cache
from typing import NamedTuple

from games.engine.ui.box import Box
from games.engine.ui.theme import TOUCH_TARGET

# The room that the stage takes, in its own units: across, and above and below the camera's target.
WIDTH, ABOVE, BELOW = 12.6, 4.0, 2.85
_PAYOUTS_WIDTH = 88
_SIDE_ROOM = _PAYOUTS_WIDTH + TOUCH_TARGET + 6


class _Top(NamedTuple):
    panel: Box
    home: Box
    settings: Box
    title: Box | None
    subtitle: Box | None
    stats: tuple[Box, ...]
    medal: Box | None


class _Bottom(NamedTuple):
    message: Box
    opens: tuple[Box, ...]
    lock: Box
    new_run: Box
    hint: Box | None


class Layout(NamedTuple):
    top: _Top
    bottom: _Bottom
    scene: Box  # all between the two
    unit: float  # layout units to one of the 3D scene's
    target: tuple[float, float]  # where the camera's target lands
    medal: Box
    payouts: Box
    squad: Box
    squad_on_floor: bool
    album: Box
    how_to_play: Box
    result: Box


@lru_cache(2)
def lay_out(safe: Box) -> Layout:
    page = safe.inset(12 if safe.width > 340 else 8, 12 if safe.height > 700 else 8)
    low = safe.height < 520 and safe.width > 480
    top = _top_row(page) if low else _top_panel(page)
    bottom = _bottom_row(page) if low else _bottom_stack(page)
    scene = Box(safe.x, top.panel.bottom, safe.width, max(40, bottom.message.y - top.panel.bottom))
    strip = Box(page.x, scene.bottom - TOUCH_TARGET - 6, page.width, TOUCH_TARGET)

    # The squad, payouts and Album stand beside the stations if there is room, and else in front of them.
    unit = scene.height / (ABOVE + BELOW)
    beside = min(260.0, (page.width - (WIDTH - 0.6) * unit) / 2)
    on_floor = beside < _SIDE_ROOM
    if not on_floor:
        strip = strip.narrowed((WIDTH - 0.6) * unit + 2 * beside)
        squad, _ = strip.cut_left(min(beside, 200))
        album, rest = strip.cut_right(TOUCH_TARGET, 6)
        payouts, _ = rest.cut_right(_PAYOUTS_WIDTH)
        how_to_play = album.moved(0, -TOUCH_TARGET - 6)
        target_y = scene.y + ABOVE * unit
    else:
        strip = strip.narrowed(bottom.message.width)
        height = max(30, strip.y + 6 - scene.y)
        unit = min(safe.width / WIDTH, height / (ABOVE + BELOW))
        spare = height - (ABOVE + BELOW) * unit
        album, rest = strip.cut_right(TOUCH_TARGET, 6)
        how_to_play, rest = rest.cut_right(TOUCH_TARGET, 6)
        payouts, squad = rest.cut_left(_PAYOUTS_WIDTH, 6)
        target_y = scene.y + ABOVE * unit + spare * 0.85
    result = Box(strip.x, strip.bottom - 84, album.x - 6 - strip.x, 84)
    result = Box.around(scene.cx, result.cy, 380, 84) if scene.cx + 190 < album.x else result
    medal = top.medal or Box(page.x, scene.y + 6, 200 if on_floor else min(200, beside - 16), 36)
    return Layout(
        top,
        bottom,
        scene,
        unit,
        (scene.cx, target_y),
        medal,
        payouts,
        squad,
        on_floor,
        album,
        how_to_play,
        result,
    )


def _top_panel(page: Box) -> _Top:
    wide = page.width >= 600
    padding = 12 if page.height > 760 else 9
    described = page.height >= 620 and page.width >= 330
    header_height = 58 if described and not wide else TOUCH_TARGET
    card = 47 if page.height > 680 else 41
    cards_height = card if wide else 2 * card + 6
    height = 2 * padding + header_height + 6 + cards_height + 24
    panel, _ = page.narrowed(720).cut_top(height)
    header, rest = panel.inset(padding).cut_top(header_height, 6)
    home, header = header.cut_left(TOUCH_TARGET, 8)
    settings, title = header.cut_right(TOUCH_TARGET, 8)
    subtitle = None
    if described:
        title, subtitle = title.cut_top(26)
    cards, medal = rest.cut_top(cards_height, 7)
    stats = tuple(cards.grid(4, 1, 8) if wide else cards.grid(2, 2, 6))
    square = {"height": TOUCH_TARGET}
    return _Top(
        panel, home._replace(**square), settings._replace(**square), title, subtitle, stats, medal.inset(4, 0)
    )


def _top_row(page: Box) -> _Top:
    panel, _ = page.cut_top(TOUCH_TARGET + 12)
    home, rest = panel.inset(6).cut_left(TOUCH_TARGET, 8)
    settings, rest = rest.cut_right(TOUCH_TARGET, 6)
    title = None
    if rest.width > 560:
        title, rest = rest.cut_left(150, 8)
    return _Top(panel, home, settings, title, None, tuple(rest.grid(4, 1, 6)), None)


def _bottom_stack(page: Box) -> _Bottom:
    wide, tall = page.width >= 600, page.height > 760
    gap = 8 if tall else 6
    rest, hint = page.narrowed(620), None
    if tall or wide:
        hint, rest = rest.cut_bottom(14 if wide else 30, gap)
    actions, rest = rest.cut_bottom(50 if tall else 46, gap)
    opens, rest = rest.cut_bottom(60 if tall else 50, gap + 2)
    message, _ = rest.cut_bottom(36 if wide else 52 if tall else 46)
    lock, new_run = actions.grid(2, gap=8)
    return _Bottom(message, tuple(opens.grid(3, gap=8 if page.width > 330 else 6)), lock, new_run, hint)


def _bottom_row(page: Box) -> _Bottom:
    row, rest = page.cut_bottom(48, 6)
    *opens, lock, new_run = row.grid(5, gap=6)
    return _Bottom(rest.narrowed(620).cut_bottom(30)[0], tuple(opens), lock, new_run, None)
