"""`Dialog`: a titled panel over a dimmed, blurred picture of whatever was beneath."""

from abc import abstractmethod
from functools import lru_cache
from typing import NamedTuple

import pygame

from games.engine.render.cache import cached
from games.engine.render.color import alpha
from games.engine.render.easing import ease_out
from games.engine.render.sprite import Sprite
from games.engine.render.vector import Drawing, vertical
from games.engine.text import _
from games.engine.ui.art.plates import panel_sprites
from games.engine.ui.box import Box
from games.engine.ui.buttons import icon_button
from games.engine.ui.flow import FILL, row
from games.engine.ui.frame import LEFT, Ui
from games.engine.ui.layer import Layer
from games.engine.ui.scroll import FADE, Scroll
from games.engine.ui.theme import PLUM, TOUCH_TARGET, Palette, TextStyle
from games.engine.ui.view import view
from games.shell.dialogs.block import Block, LaidOut
from games.shell.services import Shell

PADDING = 12
_MARGIN = 10
_LEAST_MARGIN = 6
_HEADER_GAP = 10
# The panel's gradient ends just short of the list's window, so that rounding leaves none of it there.
_GRADIENT = PADDING + TOUCH_TARGET + _HEADER_GAP - 2
_RISE_SECONDS = 0.16
# How long a body is kept, while a decoration such as a foil's gleam has every frame drawn.
_DECORATED_SECONDS = 0.5


class _Places(NamedTuple):
    panel: Box
    title: Box
    figure: Box
    close: Box
    window: Box


class _MeasuredBody(NamedTuple):
    block: Block
    width: float
    height: float


class _LastFrame(NamedTuple):
    scroll_offset: float = 0.0
    action_count: int = 0
    animating: bool = False


class Dialog(Layer):
    """A panel with a title, a close button, and a body that scrolls when it has to.

    A subclass describes the body once, in `body`. An action with no method here goes to the layers beneath.
    """

    widest = 440.0
    # A body that needs this width, as a row of seven buttons does, may take the margins of a small screen.
    narrowest_body = 0.0

    def __init__(self, shell: Shell, title: str) -> None:
        super().__init__()
        self.shell = shell
        self.title = title
        self.scroll = Scroll()
        self.opening_tap: tuple[float, float] | None = None  # where the finger or mouse that opened it was
        self._body: _MeasuredBody | None = None
        self._laid_out: LaidOut | None = None
        self._laid_out_in: tuple[Box, int] | None = None  # the body's box, and how far it was sunk
        self._last_frame = _LastFrame()
        self._described_at = 0.0

    @abstractmethod
    def body(self, width: float) -> Block:
        """Describes the body from the present state, for a panel with this much room across.

        The dialog asks again whenever the state may have changed, so no copy of a figure need be kept.
        """

    def figure_width(self) -> float:
        """The room that `draw_figure` needs beside the close button."""
        return 0

    def draw_figure(self, ui: Ui, box: Box) -> None:
        """Draws a figure in the header, such as a count of coins."""
        return

    @property
    def palette(self) -> Palette:
        return self.shell.scene.palette if self.shell.scene else PLUM

    @property
    def mid_move(self) -> bool:
        return self.scroll.gliding

    def draw(self, ui: Ui) -> None:
        if self._body is None:
            self.opening_tap = ui.last_tap
        body = self._current_body(ui)
        sunk = round(_MARGIN * (1 - ease_out(ui.entrance("panel", _RISE_SECONDS))))
        places = _lay_out(ui.safe, body.width, body.height, self.figure_width(), sunk)
        scrolls = body.height > places.window.height + 0.5
        _draw_panel(ui, places.panel, self.palette, self.title, scrolls)
        self.draw_figure(ui, places.figure)
        _draw_title(ui, "" if self.shell.toasts.current else self.title, places.title, places.close)
        with ui.scrolling(self.scroll, places.window, body.height if scrolls else 0):
            self._draw_body(ui, body, places.window, sunk)
        if scrolls:
            self._draw_fades(ui, places.window)

    def toast_area(self, ui: Ui) -> Box:
        return self._resting_places(ui).title

    def on_tap(self, ui: Ui, x: float, y: float) -> None:
        if not self._resting_places(ui).panel.contains(x, y):
            self.shell.close()

    def on_close(self) -> None:
        # The blocks may hold this dialog's methods, and so keep it and its pictures from being freed.
        self._body = None
        self._laid_out = None

    def do_close(self) -> None:
        self.shell.close()

    do_cancel = do_back = do_close

    def _current_body(self, ui: Ui) -> _MeasuredBody:
        """The body as `body` now describes it. An unchanged one keeps its measurements and its layout."""
        width = min(self.widest, ui.safe.width - 2 * _MARGIN) - 2 * PADDING
        width = max(width, min(self.narrowest_body, ui.safe.width - 2 * _LEAST_MARGIN))
        known = self._body if self._body and self._body.width == width else None
        if not (known and self._may_keep_body(ui)):
            block = self.body(width)
            if not known or block != known.block:
                known = self._body = _MeasuredBody(block, width, block.measure(width))
                self._laid_out = None
            self._described_at = ui.time
        # Only now, as the frame may have run out of time on the way here.
        self._last_frame = _LastFrame(self.scroll.offset, self.shell.action_count, self.timeline.busy)
        return known

    def _may_keep_body(self, ui: Ui) -> bool:
        """Whether this frame may go without calling `body`, which long runs of frames cannot afford.

        It may while the list scrolls, and for a moment at a time while only a decoration moves. An action or
        an animation on the timeline is always shown at once.
        """
        last = self._last_frame
        if self.shell.action_count != last.action_count or self.timeline.busy or last.animating:
            return False
        if self.scroll.held or self.scroll.offset != last.scroll_offset:
            return True
        only_decoration_moves = not (self.at_rest or self.mid_move)
        return only_decoration_moves and ui.time - self._described_at < _DECORATED_SECONDS

    def _resting_places(self, ui: Ui) -> _Places:
        body = self._body or self._current_body(ui)
        return _lay_out(ui.safe, body.width, body.height, self.figure_width(), 0)

    def _draw_body(self, ui: Ui, body: _MeasuredBody, window: Box, sunk: int) -> None:
        if self._laid_out is None or self._laid_out_in != (window, sunk):
            resting = Box(window.x, window.y - sunk, window.width, body.height)
            self._laid_out = LaidOut(body.block, resting, sunk)
            self._laid_out_in = (window, sunk)
        self._laid_out.draw(ui)

    def _draw_fades(self, ui: Ui, window: Box) -> None:
        """Fades the list out at each edge beyond which it goes on."""
        left = window.x * ui.scale
        if self.scroll.shown > 1:
            fade = _fade(self.palette.bottom, window.width, ui.scale, at_top=True)
            ui.screen.draw(fade, left, window.y * ui.scale)
        if self.scroll.limit - self.scroll.shown > 1:
            fade = _fade(self.palette.bottom, window.width, ui.scale, at_top=False)
            ui.screen.draw(fade, left, window.bottom * ui.scale)


@lru_cache(4)
def _lay_out(safe: Box, body_width: float, body_height: float, figure_width: float, sunk: int) -> _Places:
    height = min(safe.height - 2 * _MARGIN, body_height + 2 * PADDING + TOUCH_TARGET + _HEADER_GAP)
    panel = Box.around(safe.cx, safe.cy + sunk, min(safe.width, body_width + 2 * PADDING), height)
    header, window = panel.inset(PADDING).cut_top(TOUCH_TARGET, _HEADER_GAP)
    if window.width < body_width - 0.5:
        window = Box.around(window.cx, window.cy, body_width, window.height)
    title, figure, close = row(header, FILL, figure_width, TOUCH_TARGET, gap=8)
    return _Places(panel, title, figure, close, window)


@cached(2)
def _fade(color: str, width: float, scale: float, *, at_top: bool) -> Sprite:
    """A strip that fades from `color` to nothing, with its origin at the list's top or bottom edge."""
    clear = alpha(color, 0)
    colors = (color, clear) if at_top else (clear, color)
    strip = Drawing(1, FADE, scale)
    strip.rect((-2, -2, 5, FADE + 4), 0, vertical(0, FADE, *colors))
    image = pygame.transform.scale(strip.surface(), (round(width * scale), strip.size[1]))
    return Sprite(image, (0, 0 if at_top else image.height)).sealed()


@view
def _draw_panel(ui: Ui, panel: Box, palette: Palette, title: str, scrolls: bool) -> None:
    # Behind a list the panel is one colour, so that the list's pixels can be moved.
    plate = palette.solid()._replace(fade=_GRADIENT if scrolls else None)
    ui.describe(title, panel, "dialog")
    ui.describe(title, panel.cut_top(TOUCH_TARGET + PADDING)[0], "heading")
    x, y = panel.cx * ui.scale, round(panel.cy * ui.scale)
    top, middle, bottom = panel_sprites(plate, panel.width, panel.height, ui.scale)
    ui.screen.draw(top, x, y)
    ui.screen.draw_cover(middle, x, y)
    ui.screen.draw(bottom, x, y)


@view
def _draw_title(ui: Ui, title: str, box: Box, close: Box) -> None:
    if title:
        ui.paragraph(title, box.cut_left(6)[1], TextStyle(25), LEFT, None)
    icon_button(ui, "close", _("Close"), "close", close)
