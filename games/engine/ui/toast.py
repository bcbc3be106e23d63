"""Short notices that come and go without taking input."""

from dataclasses import dataclass

from games.engine.render.cache import cached
from games.engine.render.color import alpha, mix
from games.engine.render.easing import ease_out, phase
from games.engine.render.sprite import Sprite
from games.engine.ui.box import Box
from games.engine.ui.frame import Ui
from games.engine.ui.icons import icon
from games.engine.ui.plates import Plate, Shadow, plate_sprite
from games.engine.ui.text import LINE_HEIGHT, TextStyle, text_sprite, text_width, wrap

_FADE = 0.18


@dataclass
class Toast:
    text: str
    color: str = "#e6e0ff"
    icon: str | None = None
    age: float = 0.0

    @property
    def lifetime(self) -> float:
        return 1.8 + len(self.text) / 22


class Toasts:
    """One at a time. A toast replaces the one showing; a notice waits its turn and is never cut short."""

    def __init__(self) -> None:
        self._toast: Toast | None = None
        self._notices: list[Toast] = []
        self._silent_frame = False

    @property
    def current(self) -> Toast | None:
        return self._notices[0] if self._notices else self._toast

    def show(self, toast: Toast | None) -> None:
        # The same words twice are only read out again if they leave the mirror in between.
        self._silent_frame = bool(toast and self._toast and toast.text == self._toast.text)
        self._toast = toast

    def notify(self, text: str) -> None:
        if all(notice.text != text for notice in self._notices):
            self._notices.append(Toast(text))

    def update(self, seconds: float) -> None:
        if not self.current:
            return
        for toast in filter(None, [self._toast, *self._notices[:1]]):
            toast.age += seconds
        if self._toast and self._toast.age > self._toast.lifetime:
            self._toast = None
        self._notices = [notice for notice in self._notices if notice.age <= notice.lifetime]

    def draw(self, ui: Ui, area: Box) -> None:
        """Hangs the toast from the top of `area`. One that is too tall for it grows upward."""
        for each in filter(None, [*self._notices[:1], None if self._silent_frame else self._toast]):
            ui.announce(each.text)
        self._silent_frame = False
        if toast := self.current:
            sprite, height = _pill(toast.text, toast.color, toast.icon, min(area.width, 460), ui.scale)
            arrived = ease_out(toast.age / _FADE)
            opacity = min(arrived, 1 - phase(toast.age, toast.lifetime - _FADE, toast.lifetime))
            slide = 0 if ui.calm else 10 * (1 - arrived)
            ui.image(
                sprite.varied(opacity=opacity),
                area.cx,
                min(area.y, area.bottom - height) + height / 2 - slide,
            )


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
