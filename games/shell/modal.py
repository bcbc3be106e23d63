"""Panels over a dimmed, blurred picture of whatever was beneath."""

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
from games.engine.ui.box import Box
from games.engine.ui.buttons import button, icon_button
from games.engine.ui.flow import FILL, row
from games.engine.ui.frame import LEFT, Ui
from games.engine.ui.layer import Layer
from games.engine.ui.plates import panel_sprites
from games.engine.ui.scroll import FADE, Scroll
from games.engine.ui.text import paragraph_height
from games.engine.ui.theme import CORAL_BUTTON, PLUM, SUBDUED_BUTTON, TOUCH_TARGET, Palette, TextStyle
from games.engine.ui.view import view
from games.shell.services import Shell

PADDING = 12
_MARGIN = 10
_HEADER_GAP = 10
# Just short of the list's window, so that rounding leaves none of the gradient in it.
_GRADIENT = PADDING + TOUCH_TARGET + _HEADER_GAP - 2
_RISE_SECONDS = 0.16


class _Places(NamedTuple):
    panel: Box
    title: Box
    figure: Box
    close: Box
    window: Box
    content: float  # the height of the whole body


class Modal(Layer):
    """A titled panel with a close button and a body that scrolls when it has to.

    An action that it has no method for goes to the layers beneath.
    """

    widest = 440.0

    def __init__(self, shell: Shell, title: str) -> None:
        super().__init__()
        self.shell, self.title, self.scroll = shell, title, Scroll()

    @abstractmethod
    def body_height(self, width: float) -> float: ...

    @abstractmethod
    def draw_body(self, ui: Ui, body: Box) -> None:
        """`body` is as high as `body_height` said. The engine does the scrolling."""

    def figure_width(self) -> float:
        """The room that `draw_figure` needs beside the close button."""
        return 0

    def draw_figure(self, ui: Ui, box: Box) -> None:
        return

    @property
    def palette(self) -> Palette:
        return self.shell.scene.palette if self.shell.scene else PLUM

    @property
    def mid_move(self) -> bool:
        return self.scroll.gliding

    def draw(self, ui: Ui) -> None:
        sunk = round(_MARGIN * (1 - ease_out(ui.entrance("panel", _RISE_SECONDS))))
        panel, title, figure, close, window, content = self._places(ui, sunk)
        scrolls = content > window.height + 0.5
        _draw_panel(ui, panel, self.palette, self.title, scrolls)
        self.draw_figure(ui, figure)
        _draw_title(ui, "" if self.shell.toasts.current else self.title, title, close)
        with ui.scrolling(self.scroll, window, content if scrolls else 0) as body:
            self.draw_body(ui, body._replace(height=content))
        for more, y, way in (
            (self.scroll.shown, window.y, 1),
            (self.scroll.limit - self.scroll.shown, window.bottom, -1),
        ):
            if scrolls and more > 1:
                ui.screen.draw(
                    _fade(self.palette.bottom, window.width, way, ui.scale), window.x * ui.scale, y * ui.scale
                )

    def toast_area(self, ui: Ui) -> Box:
        return self._places(ui).title

    def on_tap(self, ui: Ui, x: float, y: float) -> None:
        if not self._places(ui).panel.contains(x, y):
            self.shell.close()

    def do_close(self) -> None:
        self.shell.close()

    do_cancel = do_back = do_close

    def _places(self, ui: Ui, sunk: int = 0) -> _Places:
        width = min(self.widest, ui.safe.width - 2 * _MARGIN)
        return _lay_out(ui.safe, width, self.body_height(width - 2 * PADDING), self.figure_width(), sunk)


@lru_cache(4)
def _lay_out(safe: Box, width: float, content: float, figure_width: float, sunk: int) -> _Places:
    height = min(safe.height - 2 * _MARGIN, content + 2 * PADDING + TOUCH_TARGET + _HEADER_GAP)
    panel = Box.around(safe.cx, safe.cy + sunk, width, height)
    header, window = panel.inset(PADDING).cut_top(TOUCH_TARGET, _HEADER_GAP)
    title, figure, close = row(header, FILL, figure_width, TOUCH_TARGET, gap=8)
    return _Places(panel, title, figure, close, window, content)


@cached(2)
def _fade(color: str, width: float, way: int, scale: float) -> Sprite:
    """It shows that a list goes on. Its origin is at the list's edge, and `way` is 1 if it fades downward."""
    strip = Drawing(1, FADE, scale)
    strip.rect((-2, -2, 5, FADE + 4), 0, vertical(0, FADE, *(color, alpha(color, 0))[::way]))
    image = pygame.transform.scale(strip.surface(), (round(width * scale), strip.size[1]))
    return Sprite(image, (0, image.height * (way < 0))).sealed()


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


def draw_answers(ui: Ui, box: Box, yes: str) -> None:
    no, agree = box.grid(2, gap=8)
    button(ui, "cancel", _("Cancel"), no, SUBDUED_BUTTON, sound=None)
    button(ui, "agree", yes, agree, CORAL_BUTTON, sound=None)


class Confirm(Modal):
    """Asks before it performs an action that cannot be undone."""

    widest = 360.0
    _TEXT = TextStyle(15, weight=700)

    def __init__(self, shell: Shell, title: str, question: str, yes: str, action: str) -> None:
        super().__init__(shell, title)
        self._question, self._yes, self._action = question, yes, action

    def body_height(self, width: float) -> float:
        return paragraph_height(self._question, self._TEXT, width - 12) + 68

    def draw_body(self, ui: Ui, body: Box) -> None:
        answers, question = body.cut_bottom(50, 16)
        ui.paragraph(self._question, question.inset(6, 0), self._TEXT.colored(self.palette.muted), LEFT)
        draw_answers(ui, answers, self._yes)

    def do_agree(self) -> None:
        self.shell.close()
        self.shell.perform(self._action)
