"""The picture: its size and quality, one scene sliding off another, and the time left when it is painted."""

import gc
import math
from collections.abc import Callable, Hashable, Iterator

from games.engine.display.mirror import Mirror
from games.engine.display.stack import Stack
from games.engine.host.protocol import Host
from games.engine.render.allowance import ALLOWANCE, OutOfTimeError
from games.engine.render.cache import clear_caches, clear_measures
from games.engine.render.easing import ease_out
from games.engine.render.scheduler import SCHEDULER, Job
from games.engine.render.screen import Screen
from games.engine.render.sprite import Sprite
from games.engine.timeline import Animation, Tween
from games.engine.ui.frame import Ui
from games.engine.ui.layer import Layer
from games.engine.ui.quality import Level, Quality

SLIDE_SECONDS = 0.2
# On a larger canvas, keeping one game's scenery while another is played takes too much memory.
_MOST_PIXELS_TO_KEEP = 2e6
# A screen with more pictures than their cache holds would never be finished in parts.
_MOST_TRIES = 40


class Display:
    def __init__(self, host: Host, quality_setting: Callable[[], str]) -> None:
        self._host = host
        self._setting = quality_setting
        self._quality = Quality(host.first_route.query)
        self.ui = Ui(host.viewport, self._level())
        self._stack = Stack()
        self._mirror = Mirror(host)
        self._leaving: tuple[Sprite, int] | None = None  # the last scene's picture, and the way it goes
        self._slide = Animation()
        self._scenery: Hashable = None
        self.baking_ahead = False  # whether the scene's pictures have been asked for since the caches emptied
        self._failed_tries = 0  # at describing this frame in time

    @property
    def unfinished(self) -> bool:
        """Whether the last description ran out of time. Nothing may change until one has got to its end."""
        return self._failed_tries > 0

    @property
    def sliding(self) -> bool:
        return self._leaving is not None

    def follow_viewport(self, *, may_pause: bool) -> bool:
        """Starts a new `Ui` if the size or the quality has changed, and returns whether it did.

        A change of quality alone waits for `may_pause`, as drawing everything anew takes a moment.
        """
        level = self._level()
        if self._host.viewport == self.ui.viewport and (level == self.ui.quality or not may_pause):
            return False
        self._leaving = None
        time = self.ui.time
        self.ui.screen = Screen(1, 1)  # frees the old one, whoever may still hold this `Ui`
        self._release(keep_lasting=False)
        self.ui = Ui(self._host.viewport, level)
        self.ui.time = time
        return True

    def leave_scene(self, direction: int) -> None:
        """Frees the scene's pictures for the next one's, and slides it to a side unless `direction` is 0."""
        self._release(keep_lasting=math.prod(self.ui.screen.surface.size) < _MOST_PIXELS_TO_KEEP)
        if direction:
            self._leaving = (self.ui.screen.snapshot(), direction)
            self._slide = Animation(Tween(SLIDE_SECONDS, ease_out))

    def forget_words(self) -> None:
        """Drops the pictures and measures of texts, for a change of language."""
        clear_measures()
        self._release(keep_lasting=True)

    def bake_ahead(self, pictures: Iterator[Sprite | None]) -> None:
        """Has these pictures made in spare time."""
        self.baking_ahead = True
        SCHEDULER.add_last(self._ready_each(pictures))

    def advance(self, seconds: float) -> None:
        self.ui.time += seconds
        self._slide.advance(seconds)
        if not self._slide.playing:
            self._leaving = None

    def describe(self, layers: list[Layer], is_late: Callable[[], bool]) -> None:
        """Has the top layer describe itself. A new picture cuts that short once the frame `is_late`."""
        if layers[0].scenery != self._scenery:
            self._scenery = layers[0].scenery
            self.baking_ahead = False
        try:
            with ALLOWANCE.lasting_until(lambda: self._failed_tries < _MOST_TRIES and is_late()):
                self._stack.draw(self.ui, layers)
        except OutOfTimeError:
            self._put_off(layers[-1])
        else:
            if self.unfinished:
                self._host.show_drawing(drawing=False)
            self._failed_tries = 0

    def _put_off(self, top: Layer) -> None:
        """Leaves the last picture on show, except that an opening dialog shows as much as it has."""
        self._failed_tries += 1
        self._host.show_drawing(drawing=True)
        self.ui.memory.unfinished = True
        if self._stack.is_opening(top) and not self._leaving:
            self._paint()
        else:
            self.ui.screen.drop()

    def present(self) -> bool:
        """Paints what has changed and hands it to the host. Returns whether there was anything."""
        if self._leaving:
            picture, direction = self._leaving
            self.ui.screen.draw(picture, direction * self._slide.value * picture.width, 0)
        else:
            self._mirror.sync(self.ui)
        return self._paint()

    def _paint(self) -> bool:
        screen = self.ui.screen
        if changed := screen.finish():
            self._host.present(screen.surface, changed)
        return bool(changed)

    def observe(self, gap: float, work: float) -> None:
        """Tells the automatic quality of a painted frame: the seconds since the last, and those it took."""
        # While a change of level waits, frames say nothing about the new one.
        if self._level() == self.ui.quality:
            self._quality.observe(gap, work)

    def _level(self) -> Level:
        """The quality to draw at. A host that cannot enlarge a frame for free gets one of its own size."""
        level = self._quality.level(self._setting())
        return level if self._host.can_upscale else level._replace(ratio=math.inf, bounded=False)

    def _release(self, *, keep_lasting: bool) -> None:
        """Frees the cached pictures, or all but those that are kept from one scene to the next."""
        self._stack = Stack()
        self.baking_ahead = False
        self._quality.forget()
        self.ui.forget()
        clear_caches(keep_lasting=keep_lasting)
        # Pictures are large, but too few for Python to come for them in time.
        gc.collect()

    def _ready_each(self, pictures: Iterator[Sprite | None]) -> Job:
        for picture in pictures:
            if picture:
                self.ui.screen.ready(picture)
            yield None
