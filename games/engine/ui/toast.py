"""Short notices that come and go without taking input."""

from typing import NamedTuple

from games.engine.render.cache import cached
from games.engine.render.color import alpha, mix
from games.engine.render.easing import ease_out, phase
from games.engine.render.sprite import Sprite
from games.engine.timeline import Animation, Wait
from games.engine.ui.box import Box
from games.engine.ui.frame import Ui
from games.engine.ui.icons import icon
from games.engine.ui.plates import plate_sprite
from games.engine.ui.text import LINE_HEIGHT, text_sprite, text_width, wrap
from games.engine.ui.theme import Plate, Shadow, TextStyle

_FADE = 0.18


class Toast(NamedTuple):
    text: str
    color: str = "#e6e0ff"
    icon: str | None = None

    @property
    def lifetime(self) -> float:
        return 1.8 + len(self.text) / 22


class Toasts:
    """One at a time. A toast replaces the one showing; a notice waits its turn and is never cut short."""

    def __init__(self) -> None:
        self._toast: tuple[Toast, Animation] | None = None
        self._notices: list[tuple[Toast, Animation]] = []
        self._silent_frame = False

    @property
    def current(self) -> Toast | None:
        return next((toast for toast, _ in self._running()), None)

    def show(self, toast: Toast | None) -> None:
        # The same words twice are only read out again if they leave the mirror in between.
        self._silent_frame = bool(toast and self._toast and toast.text == self._toast[0].text)
        self._toast = toast and (toast, Animation(Wait(toast.lifetime)))

    def notify(self, text: str) -> None:
        if all(notice.text != text for notice, _ in self._notices):
            self._notices.append((Toast(text), Animation(Wait(Toast(text).lifetime))))

    def update(self, seconds: float) -> None:
        for _, life in self._running():
            life.advance(seconds)
        self._toast = self._toast if self._toast and self._toast[1].playing else None
        self._notices = [(notice, life) for notice, life in self._notices if life.playing]

    def draw(self, ui: Ui, area: Box) -> None:
        """Hangs the toast from the top of `area`. One that is too tall for it grows upward."""
        for each, _ in self._notices[:1] if self._silent_frame else self._running():
            ui.announce(each.text)
        self._silent_frame = False
        for toast, life in self._running()[:1]:
            sprite, height = _pill(*toast, min(area.width, 460), ui.scale)
            arrived = ease_out(life.age / _FADE)
            opacity = min(arrived, 1 - phase(life.age, toast.lifetime - _FADE, toast.lifetime))
            y = min(area.y, area.bottom - height) + height / 2 - (0 if ui.calm else 10 * (1 - arrived))
            ui.image(sprite.varied(opacity=opacity), area.cx, y)

    def _running(self) -> list[tuple[Toast, Animation]]:
        return self._notices[:1] + ([self._toast] if self._toast else [])


@cached(4)
def _pill(text: str, color: str, icon_name: str | None, widest: float, scale: float) -> tuple[Sprite, float]:
    style = TextStyle(14, color)
    icon_room = 22 if icon_name else 0
    lines = wrap(text, style, widest - 32 - icon_room)
    step = style.size * LINE_HEIGHT
    width = max(text_width(line, style) for line in lines) + 30 + icon_room
    height = len(lines) * step + 15
    fill = alpha(mix("#170f38", color, 0.1), 0.96)
    plate = Plate(fill, fill, 17, alpha(color, 0.7), shadow=Shadow("#00000073", 10, 3))
    image = plate_sprite(plate, width, height, scale).image.copy()
    x, y = image.width / 2, image.height / 2
    if icon_name:
        icon(icon_name, 16, color, scale).stamp(image, x + (22 - width / 2) * scale, y)
    for index, line in enumerate(lines):
        line_y = y + (index - (len(lines) - 1) / 2) * step * scale
        text_sprite(line, style, scale).stamp(image, x + icon_room / 2 * scale, line_y)
    return Sprite(image), height
