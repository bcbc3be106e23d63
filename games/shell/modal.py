"""Panels over a dimmed, blurred picture of whatever was beneath."""

from abc import abstractmethod
from functools import lru_cache, partial

import pygame

from games.engine.render.easing import ease_out
from games.engine.render.sprite import Sprite, blank
from games.engine.ui.box import Box
from games.engine.ui.buttons import button, icon_button
from games.engine.ui.frame import LEFT, Action, Ui
from games.engine.ui.layer import Layer
from games.engine.ui.plates import panel_sprites
from games.engine.ui.scroll import Scroll
from games.engine.ui.text import TextStyle, paragraph_height
from games.engine.ui.theme import CORAL_BUTTON, SUBDUED_BUTTON, TOUCH_TARGET, Palette
from games.engine.ui.view import Replay
from games.shell.services import Shell

PADDING = 12
_MARGIN = 10
_HEADER_GAP = 10
# Just short of the list's window, so that rounding leaves none of the gradient in it.
_FADE = PADDING + TOUCH_TARGET + _HEADER_GAP - 2
_RISE_SECONDS = 0.16


def dimmed(picture: pygame.Surface) -> Sprite:
    small = pygame.transform.scale(picture, (picture.width // 6 + 2, picture.height // 6 + 2))
    small = pygame.transform.smoothscale(small, (small.width // 2 + 1, small.height // 2 + 1))
    small = pygame.transform.box_blur(pygame.transform.box_blur(small, 2), 2)
    small.blit(blank(*small.size, "#5a5a6e"), special_flags=pygame.BLEND_RGBA_MULT)
    # Smooth to a third of the size, then repeat pixels: the same to the eye at a fraction of the cost.
    third = pygame.transform.smoothscale(small, (picture.width // 3 + 1, picture.height // 3 + 1))
    return Sprite(pygame.transform.scale(third, picture.size), (0, 0), opaque=True)


@lru_cache(4)
def _arrange(room: Box, content_height: float, rise: int) -> tuple[Box, Box, Box, Box]:
    """The panel, its header, the close button and the body's window."""
    height = min(room.height, content_height + 2 * PADDING + TOUCH_TARGET + _HEADER_GAP)
    panel = Box.around(room.cx, room.cy + rise, room.width, height)
    header, window = panel.inset(PADDING).cut_top(TOUCH_TARGET, _HEADER_GAP)
    close, header = header.cut_right(TOUCH_TARGET, 8)
    return panel, header, close, window


class Modal(Layer):
    """A titled panel with a close button and a body that scrolls when it has to."""

    widest = 440.0

    def __init__(self, shell: Shell, title: str, palette: Palette) -> None:
        self.shell = shell
        self.title = title
        self.palette = palette
        self.scroll = Scroll()
        self.panel = Box(0, 0, 0, 0)
        self._age = 0.0
        self._top = Replay(counting=True)

    @abstractmethod
    def body_height(self, width: float) -> float: ...

    @abstractmethod
    def draw_body(self, ui: Ui, body: Box) -> None:
        """`body` is as high as `body_height` said, and already moved by the scroll."""

    def draw_header(self, ui: Ui, header: Box) -> None:
        """`header` is the row to the left of the close button."""
        ui.label(self.title, header.x + 6, header.cy, TextStyle(25), LEFT, header.width - 6)

    def header_state(self) -> object:
        """Whatever `draw_header` shows that can change while the modal is open."""
        return None

    @property
    def at_rest(self) -> bool:
        return True

    @property
    def mid_move(self) -> bool:
        return self.scroll.gliding

    def update(self, seconds: float) -> None:
        self._age += seconds

    def draw(self, ui: Ui) -> None:
        room = ui.safe.inset(_MARGIN).narrowed(self.widest)
        content = self.body_height(room.width - 2 * PADDING)
        rise = 0 if ui.calm else round(_MARGIN * (1 - ease_out(self._age / _RISE_SECONDS)))
        self.panel, header, close, window = _arrange(room, content, rise)
        ui.describe(self.title, self.panel, "dialog")
        scrolls, was_shown = content > window.height + 0.5, self.scroll.shown
        plain = self._draw_panel(ui, scrolls)
        state = (self.title, header, self.header_state())
        self._top.draw(ui, state, partial(self._draw_top, ui, header, close))
        with ui.scrolling(self.scroll, window, content if scrolls else 0) as body:
            self.draw_body(ui, Box(body.x, body.y, body.width, content))
            if scrolls:
                ui.screen.expect_scroll(plain, round((was_shown - self.scroll.shown) * ui.scale))

    def _draw_panel(self, ui: Ui, scrolls: bool) -> pygame.Rect:
        """Returns the pixels of its opaque slice, less the margins, where the scroll bar is."""
        # Behind a list the panel is one colour, so that the list's pixels can be moved.
        plate = self.palette.solid()._replace(fade=_FADE if scrolls else None)
        x, y = self.panel.cx * ui.scale, round(self.panel.cy * ui.scale)
        top, middle, bottom = panel_sprites(plate, self.panel.width, self.panel.height, ui.scale)
        ui.screen.draw(top, x, y)
        ui.screen.draw_cover(middle, x, y)
        ui.screen.draw(bottom, x, y)
        area = pygame.Rect(round(x - middle.left), y - middle.top, middle.width, middle.height)
        return area.inflate(-2 * round(PADDING * ui.scale), 0)

    def _draw_top(self, ui: Ui, header: Box, close: Box) -> None:
        ui.describe(self.title, header, "heading")
        self.draw_header(ui, header)
        icon_button(ui, "Close", "close", close, self.shell.close)

    def on_tap(self, x: float, y: float) -> None:
        if not self.panel.contains(x, y):
            self.shell.close()


class Confirm(Modal):
    """Asks before something that cannot be undone."""

    widest = 360.0
    _TEXT = TextStyle(15, weight=700)

    def __init__(
        self, shell: Shell, title: str, question: str, yes: str, action: Action, palette: Palette
    ) -> None:
        super().__init__(shell, title, palette)
        self._question, self._yes, self._action = question, yes, action

    def body_height(self, width: float) -> float:
        return paragraph_height(self._question, self._TEXT, width - 12) + 68

    def draw_body(self, ui: Ui, body: Box) -> None:
        answers, question = body.cut_bottom(50, 16)
        ui.paragraph(self._question, question.inset(6, 0), self._TEXT.colored(self.palette.muted), LEFT)
        no, yes = answers.grid(2, gap=8)
        button(ui, "Cancel", no, self.shell.close, SUBDUED_BUTTON, sound=None)
        button(ui, self._yes, yes, self._agree, CORAL_BUTTON, sound=None)

    def _agree(self) -> None:
        self.shell.close()
        self._action()
