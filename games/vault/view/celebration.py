"""A banner and confetti for a completed section, and for the whole collection."""

from collections.abc import Iterable
from typing import NamedTuple

from games.engine.render.cache import cached
from games.engine.render.color import alpha, mix
from games.engine.render.easing import overshoot, phase
from games.engine.render.particles import Burst
from games.engine.render.sprite import Sprite
from games.engine.render.vector import Drawing
from games.engine.text import _
from games.engine.timeline import Animation, Timeline, Wait
from games.engine.ui.box import Box
from games.engine.ui.flow import Span, row
from games.engine.ui.frame import LEFT, Ui
from games.engine.ui.plates import plate_sprite
from games.engine.ui.text import text_width
from games.engine.ui.theme import CYAN, GOLD, MINT, Plate, Shadow, TextStyle
from games.shell.services import Shell
from games.vault.rules.catalog import COMMON, ITEMS, SECRET, SECTIONS
from games.vault.rules.progress import WHOLE_SET
from games.vault.view.art.canvas import Canvas
from games.vault.view.looks import INK, LOOKS, PALE, PINK

_WIDEST, _HEIGHT, _DOWN = 272, 66, 0.72  # the banner, and how far down the stage it stands
_TITLE, _DETAIL = TextStyle(20), TextStyle(13, PALE, 800)
_CONFETTI = Burst((0, 0, 0), 36, 470, 560, 1.6)
_CONFETTI_COLORS = (GOLD, PINK, CYAN, MINT)
_VOLLEY_SECONDS = 1.7


class Celebration(NamedTuple):
    title: str
    detail: str
    color: str
    volleys: int = 1

    @classmethod
    def of(cls, completed: str) -> "Celebration":
        if completed == WHOLE_SET:
            return cls(
                _("Vault complete!"), _("{all} of {all}. You found them all.", all=len(ITEMS)), GOLD, 3
            )
        [(rarity, items)] = [section for section in SECTIONS.items() if section[0].id == completed]
        return cls(
            _("{rarity} complete!", rarity=_(rarity.label)),
            _("{all} of {all} found.", all=len(items)),
            MINT if rarity is COMMON else LOOKS[rarity].edge,
        )

    @property
    def lifetime(self) -> float:
        return self.volleys * _VOLLEY_SECONDS + 1.2

    def draw_confetti(self, ui: Ui, stage: Box, age: float) -> None:
        if ui.calm or age >= self.volleys * _VOLLEY_SECONDS:
            return
        with ui.clipped(stage):  # clear of the figures and the cards
            for number, (across, up, _depth), spent in _CONFETTI.at(age % _VOLLEY_SECONDS):
                color = _CONFETTI_COLORS[number % len(_CONFETTI_COLORS)]
                scrap = _scrap(color, (number + int(spent * 20)) % 6, ui.scale)
                ui.image(scrap, stage.cx + across * 0.5, stage.y + stage.height * _DOWN - up)

    def draw_banner(self, ui: Ui, stage: Box, age: float) -> None:
        ui.announce(f"{self.title} {self.detail}")
        banner = _banner(self.title, self.detail, self.color, min(_WIDEST, stage.width - 8), ui.scale)
        if not ui.calm:
            leaving = phase(age, self.lifetime - 0.15, self.lifetime)
            banner = banner.varied(overshoot(age / 0.3) * (1 - leaving))
        ui.image(banner, stage.cx, min(stage.y + stage.height * _DOWN, stage.bottom - _HEIGHT / 2))


class Celebrations:
    """They take turns."""

    def __init__(self, shell: Shell, timeline: Timeline) -> None:
        self._shell, self._timeline = shell, timeline
        self._queue: list[Celebration] = []
        self._first = Animation()

    def add(self, completed: Iterable[str]) -> None:
        self._queue += map(Celebration.of, completed)
        if not self._first.playing:
            self._begin()

    def cut_short(self) -> None:
        if self._first.playing and self._first.age:
            self._move_on()

    def draw_confetti(self, ui: Ui, stage: Box) -> None:
        if self._first.playing:
            self._queue[0].draw_confetti(ui, stage, self._first.age)

    def draw_banner(self, ui: Ui, stage: Box) -> None:
        if self._first.playing:
            self._queue[0].draw_banner(ui, stage, self._first.age)

    def _begin(self) -> None:
        if self._queue:
            self._first = self._timeline.play(
                self._sound_fanfare, Wait(self._queue[0].lifetime), self._move_on
            )

    def _move_on(self) -> None:
        self._first.stop()
        del self._queue[0]
        self._begin()

    def _sound_fanfare(self) -> None:
        self._shell.audio.play("fanfare")
        self._shell.vibrate(LOOKS[SECRET].pulse)


@cached(2)
def _banner(title: str, detail: str, color: str, width: float, scale: float) -> Sprite:
    plate = Plate(mix(INK, color, 0.22), INK, 22, color, 2, shadow=Shadow(alpha(color, 0.7), 14))
    canvas = Canvas(plate_sprite(plate, width, _HEIGHT, scale), (width, _HEIGHT), scale)
    words = max(text_width(title, _TITLE), text_width(detail, _DETAIL))
    medal, text = row(Box(12, 0, width - 24, _HEIGHT), Span(38, spare=1), Span(words * 0.9, words), gap=8)
    if medal.width:
        canvas.icon("medal", medal.cx, medal.cy, medal.width, color)
    canvas.text(title, text.x, 23, _TITLE, text.width, LEFT)
    canvas.text(detail, text.x, 46, _DETAIL, text.width, LEFT)
    return canvas.sprite()


@cached(24)
def _scrap(color: str, tumble: int, scale: float) -> Sprite:
    turn = 1j ** (tumble / 3)
    corners = (complex(x * 5, y * (1.2 + tumble % 3)) * turn for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1)))
    return Drawing(14, 14, scale).polygon([(7 + at.real, 7 + at.imag) for at in corners], color).sprite()
