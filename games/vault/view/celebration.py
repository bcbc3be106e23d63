"""Banners and confetti: for a first Extreme or Secret, a completed section, and the whole collection."""

import math
from collections.abc import Callable, Iterable
from typing import NamedTuple

from games.engine.render.cache import cached
from games.engine.render.color import alpha, mix
from games.engine.render.easing import overshoot, phase
from games.engine.render.particles import Burst
from games.engine.render.sprite import Sprite
from games.engine.render.vector import Drawing
from games.engine.text import N_, _, join_sentences
from games.engine.timeline import Animation, Timeline, Wait
from games.engine.ui.art.plates import plate_sprite
from games.engine.ui.box import Box
from games.engine.ui.flow import Span, row
from games.engine.ui.frame import LEFT, Ui
from games.engine.ui.lettering.typesetting import text_width
from games.engine.ui.theme import CYAN, GOLD, MINT, Plate, Shadow, TextStyle
from games.shell.services import Shell
from games.vault.rules.catalog import COMMON, EXTREME, SECRET, Item
from games.vault.rules.progress import SETS, WHOLE_SET
from games.vault.view import spotlight
from games.vault.view.art.canvas import Canvas
from games.vault.view.styles import CARD_STYLES, INK, PALE, PINK

_BANNER_WIDTH = 272
_BANNER_HEIGHT = 66
_BANNER_LEVEL = 0.72  # how far down the stage the banner stands
_TITLE = TextStyle(20)
_DETAIL = TextStyle(13, PALE, 800)
_CONFETTI = Burst((0, 0, 0), 36, 470, 560, 1.6)
_CONFETTI_COLORS = (GOLD, PINK, CYAN, MINT)
VOLLEY_SECONDS = 1.7
_FIND_SECONDS = 2.4
_FIND_TITLES = {EXTREME: N_("New Extreme!"), SECRET: N_("New Secret!")}


class Celebration(NamedTuple):
    """The banner and confetti for one completed set, or for one rare find."""

    set_name: str  # empty for a find
    title: str
    detail: str
    color: str
    volleys: int = 1
    find: Item | None = None

    @classmethod
    def of_find(cls, item: Item) -> "Celebration":
        title = _(_FIND_TITLES[item.rarity])
        volleys = 1 if item.rarity is SECRET else 0
        return cls("", title, _(item.name), CARD_STYLES[item.rarity].edge, volleys=volleys, find=item)

    @classmethod
    def of(cls, set_name: str) -> "Celebration":
        items = SETS[set_name]
        if set_name == WHOLE_SET:
            detail = _("{all} of {all}. You found them all.", all=len(items))
            return cls(set_name, _("Vault complete!"), detail, GOLD, volleys=3)
        rarity = items[0].rarity
        return cls(
            set_name,
            title=_("{rarity} complete!", rarity=_(rarity.label)),
            detail=_("{all} of {all} found.", all=len(items)),
            color=MINT if rarity is COMMON else CARD_STYLES[rarity].edge,
        )

    @property
    def seconds(self) -> float:
        return _FIND_SECONDS if self.find else self.volleys * VOLLEY_SECONDS + 1.2

    def draw_effects(self, ui: Ui, stage: Box, age: float) -> None:
        """Draws what goes behind the figures and buttons: a find's spotlight, and the confetti."""
        if self.find:
            spotlight.draw(ui, spotlight_area(stage), self.find, age)
        if age < self.volleys * VOLLEY_SECONDS:
            draw_confetti(ui, stage, age % VOLLEY_SECONDS)

    def draw_banner(self, ui: Ui, stage: Box, age: float) -> None:
        # A find has just been named by its card.
        ui.announce(self.title if self.find else join_sentences(self.title, self.detail))
        banner = _banner(self.title, self.detail, self.color, min(_BANNER_WIDTH, stage.width - 8), ui.scale)
        if not ui.calm:
            leaving = phase(age, self.seconds - 0.15, self.seconds)
            banner = banner.varied(overshoot(age / 0.3) * (1 - leaving))
        level = 0.86 if self.find else _BANNER_LEVEL
        y = min(stage.y + stage.height * level, stage.bottom - _BANNER_HEIGHT / 2)
        ui.image(banner, stage.cx, y)


def spotlight_area(stage: Box) -> Box:
    """The part of the stage that is above a find's banner."""
    return stage.cut_bottom(_BANNER_HEIGHT - 8)[1]


def draw_confetti(ui: Ui, area: Box, age: float) -> None:
    """Draws one volley, which stays within the area."""
    if ui.calm:
        return
    with ui.clipped(area):
        for index, (across, up, _depth), spent in _CONFETTI.at(age):
            color = _CONFETTI_COLORS[index % len(_CONFETTI_COLORS)]
            scrap = _scrap(color, (index + int(spent * 20)) % 6, ui.scale)
            ui.image(scrap, area.cx + across * 0.5, area.y + area.height * _BANNER_LEVEL - up)


class CelebrationQueue:
    """Shows celebrations one after another. `on_shown` is given a set's name as its banner rises."""

    def __init__(self, shell: Shell, timeline: Timeline, on_shown: Callable[[str], None]) -> None:
        self._shell = shell
        self._timeline = timeline
        self._on_shown = on_shown
        self._queue: list[Celebration] = []
        self._animation = Animation()  # of the first in the queue

    @property
    def shows_find(self) -> bool:
        return self._animation.playing and self._queue[0].find is not None

    def add(self, set_names: Iterable[str], finds: Iterable[Item] = ()) -> None:
        """Queues a celebration of each find, and then of each set that has none waiting."""
        waiting = {celebration.set_name for celebration in self._queue}
        self._queue += map(Celebration.of_find, finds)
        self._queue += [Celebration.of(name) for name in set_names if name not in waiting]
        if not self._animation.playing:
            self._start_first()

    def skip_current(self) -> None:
        """Ends the celebration that is on the screen, if there is one. Any others keep their turns."""
        if self._animation.playing and self._animation.age:
            self._move_on()

    def drop_finds(self) -> None:
        """Forgets the finds that are on the screen or waiting, as the player has moved on."""
        if self.shows_find:
            self._animation.stop()
        self._queue = [celebration for celebration in self._queue if not celebration.find]
        if not self._animation.playing:
            self._start_first()

    def draw_effects(self, ui: Ui, stage: Box) -> None:
        if self._animation.playing:
            self._queue[0].draw_effects(ui, stage, self._animation.age)

    def draw_banner(self, ui: Ui, stage: Box) -> None:
        if self._animation.playing:
            self._queue[0].draw_banner(ui, stage, self._animation.age)

    def _start_first(self) -> None:
        if self._queue:
            self._animation = self._timeline.play(
                self._raise_banner, Wait(self._queue[0].seconds), self._move_on
            )

    def _move_on(self) -> None:
        self._animation.stop()
        del self._queue[0]
        self._start_first()

    def _raise_banner(self) -> None:
        celebration = self._queue[0]
        self._shell.audio.play("medal" if celebration.find else "fanfare")
        if celebration.set_name:
            self._shell.vibrate(CARD_STYLES[SECRET].vibration)
            self._on_shown(celebration.set_name)


@cached(2)
def _banner(title: str, detail: str, color: str, width: float, scale: float) -> Sprite:
    plate = Plate(mix(INK, color, 0.22), INK, 22, color, 2, shadow=Shadow(alpha(color, 0.7), 14))
    canvas = Canvas(plate_sprite(plate, width, _BANNER_HEIGHT, scale), (width, _BANNER_HEIGHT), scale)
    words_width = max(text_width(title, _TITLE), text_width(detail, _DETAIL))
    inside = Box(12, 0, width - 24, _BANNER_HEIGHT)
    medal, words = row(inside, Span(38, spare=1), Span(words_width * 0.9, words_width), gap=8)
    if medal.width:
        canvas.icon("medal", medal.cx, medal.cy, medal.width, color)
    canvas.text(title, (words.x, 23), _TITLE, words.width, LEFT)
    canvas.text(detail, (words.x, 46), _DETAIL, words.width, LEFT)
    return canvas.sprite()


@cached(24)
def _scrap(color: str, tumble: int, scale: float) -> Sprite:
    """A scrap of confetti. Each step of `tumble` turns it by 30 degrees and changes how thick it looks."""
    angle = math.radians(30 * tumble)
    cos, sin = math.cos(angle), math.sin(angle)
    half_length = 5
    half_thickness = 1.2 + tumble % 3
    corners = [(x * half_length, y * half_thickness) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
    turned = [(7 + x * cos - y * sin, 7 + x * sin + y * cos) for x, y in corners]
    return Drawing(14, 14, scale).polygon(turned, color).sprite()
