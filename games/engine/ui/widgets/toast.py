"""Short messages that come and go without taking input."""

from itertools import pairwise
from typing import NamedTuple

from games.engine.render.cache import cached, measured
from games.engine.render.color import alpha, mix
from games.engine.render.easing import ease_out, phase
from games.engine.render.sprite import Sprite, has_come
from games.engine.text import Words, reworded
from games.engine.timeline import Animation, Wait
from games.engine.ui.art.icons import icon
from games.engine.ui.art.plates import plate_sprite
from games.engine.ui.box import Box
from games.engine.ui.frame import Ui
from games.engine.ui.lettering.breaks import phrases, sentences
from games.engine.ui.lettering.typesetting import (
    LINE_HEIGHT,
    SMALLEST,
    block_style,
    fits,
    fitted_sprite,
    text_width,
    wrap,
)
from games.engine.ui.theme import Plate, TextStyle
from games.engine.ui.widgets.cheering import draw_cheering

_FADE_SECONDS = 0.18
_STYLE = TextStyle(14)
_WIDEST = 460
_SIDE_PADDING = 9
_TOP_PADDING = 3
_ICON_ROOM = 22
_BEARER_SIZE = 52


class Toast(NamedTuple):
    text: str
    color: str = "#e6e0ff"
    icon: str | None = None
    bearer: str | None = None  # a picture in assets/ of someone who hops for joy beside the words
    spoken: str = ""  # for a screen reader, if `text` would repeat what it has just been told

    @property
    def lifetime(self) -> float:
        """The seconds for which the toast is shown: enough to read it."""
        return 1.8 + len(self.text) / 22


class _TimedToast(NamedTuple):
    toast: Toast
    life: Animation


def _timed(toast: Toast) -> _TimedToast:
    """The toast at the start of its life, in the language now in use, which it may not have been made in."""
    toast = toast._replace(text=reworded(toast.text))
    return _TimedToast(toast, Animation(Wait(toast.lifetime)))


class Toasts:
    """Shows one message at a time.

    A toast replaces the toast that is showing. A notice waits its turn, and is never cut short.
    """

    def __init__(self) -> None:
        self._toast: _TimedToast | None = None
        self._notices: list[_TimedToast] = []
        self._silent_frame = False

    @property
    def current(self) -> Toast | None:
        """The message on screen, if there is one."""
        showing = self._notices[0] if self._notices else self._toast
        return showing.toast if showing else None

    def show(self, toast: Toast | None) -> None:
        """Replaces the toast that is showing. None takes it away."""
        # The same words twice are only read out again if they leave the mirror in between.
        self._silent_frame = bool(toast and self._toast and toast.text == self._toast.toast.text)
        self._toast = _timed(toast) if toast else None

    def notify(self, text: str) -> None:
        """Queues a notice of plain words."""
        self.queue(Toast(text))

    def queue(self, toast: Toast) -> None:
        """Queues a toast as a notice, unless one with the same words is waiting already."""
        notice = _timed(toast)
        if all(waiting.toast.text != notice.toast.text for waiting in self._notices):
            self._notices.append(notice)

    def reword(self) -> None:
        """Puts the notices into the language now in use, and drops the toast, whose scene is made anew.

        A notice that did not come from `games.engine.text` is dropped too: the font may lack its letters.
        """
        self._toast = None
        self._notices = [_timed(each.toast) for each in self._notices if isinstance(each.toast.text, Words)]

    def update(self, seconds: float) -> None:
        if not self.current:
            return
        for running in self._running():
            running.life.advance(seconds)
        if self._toast and not self._toast.life.playing:
            self._toast = None
        self._notices = [notice for notice in self._notices if notice.life.playing]

    def draw(self, ui: Ui, area: Box) -> None:
        """Announces what is running, and draws the current message within `area`."""
        running = self._running()
        announced = self._notices[:1] if self._silent_frame else running
        for each in announced:
            ui.announce(each.toast.spoken or each.toast.text)
        self._silent_frame = False
        if running:
            _draw_toast(ui, running[0].toast, running[0].life.age, area)

    def _running(self) -> list[_TimedToast]:
        """The messages whose time is passing: the first notice, and the toast that it may be hiding."""
        running = self._notices[:1]
        if self._toast:
            running.append(self._toast)
        return running


def _draw_toast(ui: Ui, toast: Toast, age: float, area: Box) -> None:
    """Draws a toast that is `age` seconds old. Words that do not fit at once are shown in parts."""
    bearer_size = _bearer_size(toast, area)
    width = min(area.width, _WIDEST) - bearer_size
    parts = _parts(toast.text, width, area.height)
    part = parts[min(len(parts) - 1, int(age / toast.lifetime * len(parts)))]
    fading_in = ease_out(age / _FADE_SECONDS)
    fading_out = 1 - phase(age, toast.lifetime - _FADE_SECONDS, toast.lifetime)
    opacity = min(fading_in, fading_out)
    pill = _pill(toast._replace(text=part), width, area.height, ui.scale)
    ui.image(pill.varied(opacity=opacity), area.cx + bearer_size / 2, area.cy)
    if toast.bearer and bearer_size:
        place = Box.around(area.cx - pill.width / ui.scale / 2, area.cy, bearer_size, bearer_size)
        draw_cheering(ui, toast.bearer, place, age, opacity)


def _bearer_size(toast: Toast, area: Box) -> int:
    """The side of the bearer's picture, or 0 if there is none or the words do not all fit beside it."""
    if not (toast.bearer and has_come(toast.bearer)) or area.width < 3 * _BEARER_SIZE:
        return 0
    size = round(min(area.height + 2, _BEARER_SIZE))
    parts = _parts(toast.text, min(area.width, _WIDEST) - size, area.height)
    return size if len(parts) == 1 else 0


@measured(4)
def _parts(text: str, width: float, height: float) -> list[str]:
    """The text in parts that each fit the size: whole, or else by sentence, or else in as few as will do."""
    room = (width - 2 * _SIDE_PADDING, height - 2 * _TOP_PADDING)

    def all_fit(parts: list[str]) -> bool:
        return all(fits(part, _STYLE._replace(size=SMALLEST), *room) for part in parts)

    for parts in ([text.rstrip()], [each.rstrip() for each in sentences(text)]):
        if all_fit(parts):
            return parts
    words = phrases(text)
    for count in range(2, len(words)):
        parts = _even_parts(words, count)
        if all_fit(parts):
            return parts
    return words


def _even_parts(words: list[str], count: int) -> list[str]:
    """The words in `count` parts of about the same length. All but the last end with an ellipsis."""
    cuts = [round(len(words) * index / count) for index in range(count + 1)]
    *leading, last = ("".join(words[start:end]) for start, end in pairwise(cuts))
    return [*(part.rstrip(" .") + "…" for part in leading), last.rstrip(" ")]


@cached(4)
def _pill(toast: Toast, widest: float, tallest: float, scale: float) -> Sprite:
    """The picture of a toast: its words on a rounded plate, after its icon if there is room."""
    style = _STYLE.colored(toast.color)
    room = widest - 2 * _SIDE_PADDING
    headroom = tallest - 2 * _TOP_PADDING
    has_icon = toast.icon and fits(toast.text, style._replace(size=13), room - _ICON_ROOM, headroom)
    icon_room = _ICON_ROOM if has_icon else 0
    room -= icon_room
    style = block_style(toast.text, style, room, headroom)
    lines = wrap(toast.text, style, room)
    line_height = style.size * LINE_HEIGHT
    words_width = min(room, max(text_width(line, style) for line in lines))
    width = min(widest, words_width + icon_room + 30)
    height = min(tallest, len(lines) * line_height + 15)
    fill = mix("#170f38", toast.color, 0.12)
    plate = Plate(fill, fill, 17, alpha(toast.color, 0.75), 1.25)
    image = plate_sprite(plate, width, height, scale).image.copy()
    x, y = image.width / 2, image.height / 2
    if toast.icon and has_icon:
        icon_x = x + (8 - (words_width + icon_room) / 2) * scale
        icon(toast.icon, 16, toast.color, scale).stamp(image, icon_x, y)
    for index, line in enumerate(lines):
        line_y = y + (index - (len(lines) - 1) / 2) * line_height * scale
        fitted_sprite(line, style, scale, 0.5, room + 1).stamp(image, x + icon_room / 2 * scale, line_y)
    return Sprite(image)
