"""Short notices that come and go without taking input."""

from itertools import pairwise
from typing import NamedTuple

from games.engine.render.cache import cached, measured
from games.engine.render.color import alpha, mix
from games.engine.render.easing import ease_out, phase
from games.engine.render.sprite import Sprite, has_come
from games.engine.timeline import Animation, Wait
from games.engine.ui.box import Box
from games.engine.ui.breaks import phrases, sentences
from games.engine.ui.cheering import draw_cheering
from games.engine.ui.frame import Ui
from games.engine.ui.icons import icon
from games.engine.ui.plates import plate_sprite
from games.engine.ui.text import LINE_HEIGHT, SMALLEST, block_style, fits, fitted_sprite, text_width, wrap
from games.engine.ui.theme import Plate, TextStyle

_FADE = 0.18
_WORDS = TextStyle(14)
_WIDEST, _SIDE, _ABOVE, _ICON_ROOM, _BEARER = 460, 9, 3, 22, 52


class Toast(NamedTuple):
    text: str
    color: str = "#e6e0ff"
    icon: str | None = None
    bearer: str | None = None  # a picture in assets/ of someone who hops for joy beside the words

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
        showing = self._notices[0] if self._notices else self._toast
        return showing and showing[0]

    def show(self, toast: Toast | None) -> None:
        # The same words twice are only read out again if they leave the mirror in between.
        self._silent_frame = bool(toast and self._toast and toast.text == self._toast[0].text)
        self._toast = toast and (toast, Animation(Wait(toast.lifetime)))

    def notify(self, text: str) -> None:
        self.queue(Toast(text))

    def queue(self, toast: Toast) -> None:
        """As a notice."""
        if all(notice.text != toast.text for notice, _ in self._notices):
            self._notices.append((toast, Animation(Wait(toast.lifetime))))

    def update(self, seconds: float) -> None:
        if not self.current:
            return
        for _, life in self._running():
            life.advance(seconds)
        self._toast = self._toast if self._toast and self._toast[1].playing else None
        self._notices = [(notice, life) for notice, life in self._notices if life.playing]

    def draw(self, ui: Ui, area: Box) -> None:
        """Keeps within `area`: what does not fit there at once is shown in parts, one after another."""
        for each, _ in self._notices[:1] if self._silent_frame else self._running():
            ui.announce(each.text)
        self._silent_frame = False
        for toast, life in self._running()[:1]:
            beside = _bearer_room(toast, area)
            size = (min(area.width, _WIDEST) - beside, area.height)
            parts = _parts(toast.text, *size)
            part = parts[min(len(parts) - 1, int(life.age / toast.lifetime * len(parts)))]
            opacity = min(
                ease_out(life.age / _FADE), 1 - phase(life.age, toast.lifetime - _FADE, toast.lifetime)
            )
            pill = _pill(toast._replace(text=part), *size, ui.scale)
            ui.image(pill.varied(opacity=opacity), area.cx + beside / 2, area.cy)
            if toast.bearer and beside:
                place = Box.around(area.cx - pill.width / ui.scale / 2, area.cy, beside, beside)
                draw_cheering(ui, toast.bearer, place, life.age, opacity)

    def _running(self) -> list[tuple[Toast, Animation]]:
        return self._notices[:1] + ([self._toast] if self._toast else [])


def _bearer_room(toast: Toast, area: Box) -> int:
    """None unless the words still fit at once."""
    if not (toast.bearer and has_come(toast.bearer)) or area.width < 3 * _BEARER:
        return 0
    side = round(min(area.height + 2, _BEARER))
    return side * (len(_parts(toast.text, min(area.width, _WIDEST) - side, area.height)) == 1)


@measured(4)
def _parts(text: str, width: float, height: float) -> list[str]:
    """The whole, or else its sentences, or else as few parts as fit, of about the same length."""
    words, room = phrases(text), (width - 2 * _SIDE, height - 2 * _ABOVE)

    def all_fit(parts: list[str]) -> bool:
        return all(fits(part, _WORDS._replace(size=SMALLEST), *room) for part in parts)

    for parts in ([text.rstrip()], [each.rstrip() for each in sentences(text)]):
        if all_fit(parts):
            return parts
    for count in range(2, len(words)):
        cuts = [round(len(words) * index / count) for index in range(count + 1)]
        parts = [
            "".join(words[start:end]).rstrip(" ." if end < len(words) else " ") + "…" * (end < len(words))
            for start, end in pairwise(cuts)
        ]
        if all_fit(parts):
            return parts
    return words


@cached(4)
def _pill(toast: Toast, widest: float, tallest: float, scale: float) -> Sprite:
    text, color, style = toast.text, toast.color, _WORDS.colored(toast.color)
    room, headroom = widest - 2 * _SIDE, tallest - 2 * _ABOVE
    has_icon = toast.icon and fits(text, style._replace(size=13), room - _ICON_ROOM, headroom)
    icon_room = _ICON_ROOM if has_icon else 0
    room -= icon_room
    style = block_style(text, style, room, headroom)
    lines, step = wrap(text, style, room), style.size * LINE_HEIGHT
    written = min(room, max(text_width(line, style) for line in lines))
    width, height = min(widest, written + icon_room + 30), min(tallest, len(lines) * step + 15)
    fill = mix("#170f38", color, 0.12)
    image = plate_sprite(Plate(fill, fill, 17, alpha(color, 0.75), 1.25), width, height, scale).image.copy()
    x, y = image.width / 2, image.height / 2
    if toast.icon and has_icon:
        icon(toast.icon, 16, color, scale).stamp(image, x + (8 - (written + icon_room) / 2) * scale, y)
    for index, line in enumerate(lines):
        line_y = y + (index - (len(lines) - 1) / 2) * step * scale
        fitted_sprite(line, style, scale, 0.5, room + 1).stamp(image, x + icon_room / 2 * scale, line_y)
    return Sprite(image)
