"""`Ui`: what a screen draws on. It gathers a frame's sprites, controls and accessible nodes."""

import math
from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

from games.engine.actions import Hands
from games.engine.host.protocol import Node, Viewport
from games.engine.render.allowance import OutOfTimeError
from games.engine.render.easing import DRIFT_RATE, clamp, stepped
from games.engine.render.screen import Clip, Screen
from games.engine.render.sprite import Sprite
from games.engine.text import _
from games.engine.ui.art.icons import icon
from games.engine.ui.art.plates import sealed_plate
from games.engine.ui.box import Box
from games.engine.ui.lettering.typesetting import TextLines, fitted_sprite, folded, set_block
from games.engine.ui.memory import Key, Memory, Picture, Pose
from games.engine.ui.quality import LEVELS, Level
from games.engine.ui.scroll import Scroll
from games.engine.ui.theme import Plate, TextStyle

LEFT = 0.0
CENTRE = 0.5
RIGHT = 1.0

# A window with more room than these shows the same layout, enlarged.
_ROOMY_UPRIGHT = (620, 844)
_ROOMY_WIDE = (900, 720)
# A window with less room than these shows it shrunk, so that no layout has to be smaller.
_CRAMPED_UPRIGHT = (320, 480)
_CRAMPED_WIDE = (568, 320)
# These keep the heap under 300 MB. The scale is that of a 768 × 1024 tablet at a ratio of 2.
_MOST_PIXELS = 2560 * 1440
_LARGEST_SCALE = 2.43
# The pixels of `lagging` pictures that a frame may make afresh.
_LAGGING_BUDGET = 28_000
_THUMB = Plate("#ffffff59", "#ffffff59", 2)


class DuplicateControlError(ValueError):
    """Two controls of one screen have the same id, so input could reach only one of them."""

    def __init__(self, id: str) -> None:
        super().__init__(f"Two controls have the id {id!r}. Give each its own, with `id=`.")


class Control(NamedTuple):
    id: str  # identifies the control from frame to frame, for the focus and in the accessible mirror
    action: str
    place: Box  # in a list, where it would be with the list at its top
    live: bool  # a disabled control is live only if it answers with a refusal
    sound: str | None
    scroll: Scroll | None
    playfield: bool  # whether it lies on the stage or table, where the game's keys leave it the focus

    @property
    def box(self) -> Box:
        return self.place.moved(0, -self.scroll.shown) if self.scroll else self.place


class Slider(NamedTuple):
    """A bar that a finger can set. Keys and screen readers need buttons beside it."""

    area: Box
    track: Box
    action: str  # performed with the step as its last argument
    steps: int

    def action_at(self, x: float) -> str:
        return f"{self.action}:{round(clamp((x - self.track.x) / self.track.width) * self.steps)}"


def _zoom(width: float, height: float) -> float:
    """The CSS pixels to a layout unit, in a window of this size."""
    upright = height > width
    roomy = _ROOMY_UPRIGHT if upright else _ROOMY_WIDE
    cramped = _CRAMPED_UPRIGHT if upright else _CRAMPED_WIDE
    enlarged = max(1.0, min(width / roomy[0], height / roomy[1]))
    return min(enlarged, width / cramped[0], height / cramped[1])


class Ui:
    def __init__(self, viewport: Viewport, quality: Level = LEVELS[0]) -> None:
        self.viewport = viewport
        self.quality = quality
        self.zoom = _zoom(max(1.0, viewport.width), max(1.0, viewport.height))
        # Device pixels to a layout unit. Where there is less than one, the host scales the picture down.
        sharp = max(1.0, min(viewport.ratio, quality.ratio) * self.zoom)
        width, height, _ratio, top, right, bottom, left = (max(0.0, side) / self.zoom for side in viewport)
        bound = min(_LARGEST_SCALE, math.sqrt(_MOST_PIXELS / max(1.0, width * height)))
        self.scale = min(sharp, bound) if quality.bounded else sharp
        self.view = Box(0, 0, width, height)
        self.safe = Box(left, top, width - left - right, height - top - bottom)
        self.screen = Screen(round(width * self.scale), round(height * self.scale))
        self.time = 0.0
        self.calm = False  # reduced motion
        self.hands = Hands()
        self.pressed: str | None = None
        self.hovered: str | None = None
        self.focused: str | None = None
        self.last_tap: tuple[float, float] | None = None  # None if a key or a gamepad has been used since
        self.inside: Scroll | None = None  # the list that is being described
        self.begin(Memory())

    @property
    def decorated(self) -> bool:
        """Whether to draw particles and the like, which reduced motion and a low quality both leave out."""
        return not (self.calm or self.quality.lean)

    @property
    def drift(self) -> float:
        """The time for slow motion. All of it moves in the same frames, so those between have less to do."""
        return stepped(self.time, DRIFT_RATE)

    @property
    def drifted(self) -> bool:
        """Whether this is one of the frames in which `drift` moves."""
        return self.drift != stepped(self.memory.time_before, DRIFT_RATE)

    def begin(self, memory: Memory) -> None:
        """Starts describing a layer. What the last description painted stays until the screen is finished."""
        self.memory = memory
        self.controls: dict[str, Control] = {}
        self.main_button: str | None = None  # the id of a result's button, which Enter and Space press
        self.sliders: list[Slider] = []
        self.nodes: list[Node] = []
        self.messages: list[str] = []
        self.scroll: Scroll | None = None
        self.listed = range(0)  # the nodes that are in the list
        memory.begin_frame(self.time)

    def forget(self) -> None:
        """Lets go of every picture that was drawn."""
        self.begin(Memory())
        self.screen.forget()

    def counted(self, name: Hashable, value: int) -> int:
        """The number to show while it runs toward a new `value`."""
        shown = self.memory.counted(name, value)
        return value if self.calm else shown

    def entrance(self, name: Hashable, seconds: float) -> float:
        """From 0 to 1 over the first seconds in which it is asked for; always 1 with reduced motion."""
        age = self.memory.age(name)
        return 1.0 if self.calm else clamp(age / seconds)

    def gradual_image(self, x: float, y: float, make: Callable[..., Sprite], *values: Hashable) -> None:
        """Draws a cached picture once a frame has had time to make it. Such pictures appear in order."""
        if sprite := self.memory.gradually(make, *values):
            self.image(sprite, x, y)

    def lagging(
        self,
        wanted: Mapping[Key, Pose],
        make: Callable[[Pose], tuple[Picture, int]],
        behind: Callable[[Pose, Pose], float],
    ) -> dict[Key, tuple[Pose, Picture]]:
        """Returns the pose and picture of each thing that is too slow to be made anew in every frame.

        Those furthest `behind` their wanted poses are made first. `make` also returns its cost, in pixels.
        """
        return self.memory.lagging(wanted, make, behind, 1 if self.quality.lean else _LAGGING_BUDGET)

    def image(self, sprite: Sprite, x: float, y: float) -> None:
        self.screen.draw(sprite, x * self.scale, y * self.scale)

    def plate(self, plate: Plate, box: Box) -> None:
        self.image(sealed_plate(plate, box.width, box.height, self.scale), box.cx, box.cy)

    def icon(self, name: str, x: float, y: float, size: float, color: str = "#ffffff") -> None:
        self.image(icon(name, size, color, self.scale), x, y)

    def label(
        self,
        text: str,
        x: float,
        y: float,
        style: TextStyle,
        align: float = CENTRE,
        *,
        fit: float | None = None,
    ) -> float:
        """Draws one line, shrunk to `fit` if need be, and returns its width. It is not mirrored."""
        room = math.inf if fit is None else fit
        sprite = fitted_sprite(text, style, self.scale, align, room)
        self.image(sprite, x, y)
        return sprite.width / self.scale

    def folded_label(
        self, text: str, x: float, y: float, style: TextStyle, align: float, *, fit: float
    ) -> None:
        """Draws a label that takes a second line, about the same middle, if a translation needs one."""
        self._lines(folded(text, style, fit), x, y, align, fit)

    def _lines(self, block: TextLines, x: float, y: float, align: float, fit: float) -> None:
        for index, line in enumerate(block.lines):
            lines_below_middle = index - (len(block.lines) - 1) / 2
            self.label(line, x, y + lines_below_middle * block.step, block.style, align, fit=fit)

    def paragraph(
        self, text: str, box: Box, style: TextStyle, align: float = CENTRE, role: str | None = "text"
    ) -> None:
        """Draws text wrapped and shrunk to fit the box, half-way down it, and mirrors it in its `role`."""
        block = set_block(text, style, box.width, box.height)
        self._lines(block, box.x + box.width * align, box.cy, align, box.width + 1)
        if role:
            self.describe(text.replace("\n", " "), box, role)

    def describe(self, text: str, box: Box, role: str = "text") -> None:
        """Mirrors something that is drawn another way."""
        self.nodes.append(Node(role, "", text, box))

    def figure(self, label: str, value: int | str, box: Box) -> None:
        """Mirrors a figure. Its English `label` is its key in every language."""
        self.nodes.append(Node("figure", label, _(label), box, str(value)))

    def announce(self, message: str) -> None:
        """Has a screen reader read the message once, when it first appears."""
        self.messages.append(message.replace("\n", " "))

    def control(
        self,
        action: str,
        name: str,
        box: Box,
        *,
        id: str | None = None,
        enabled: bool = True,
        refuses: bool = False,
        switched_on: bool | None = None,
        sound: str | None = "tap",
        playfield: bool = False,
    ) -> str:
        """Makes the box a control and returns how to draw it: `idle`, `hover`, `pressed` or `disabled`.

        Its `id` is its action unless one is given, as it must be where controls share an action.
        One that `refuses` performs its action even while disabled, so that the player can be told why.
        """
        id = id or action
        if id in self.controls:
            raise DuplicateControlError(id)
        self.controls[id] = Control(
            id=id,
            action=action,
            place=box,
            live=enabled or refuses,
            sound=sound if enabled else None,
            scroll=self.inside,
            playfield=playfield,
        )
        value = "" if switched_on is None else str(switched_on).lower()
        self.nodes.append(Node("button", id, name, box, value, disabled=not enabled))
        if not enabled:
            return "disabled"
        if id == self.pressed:
            return "pressed"
        return "hover" if id == self.hovered else "idle"

    def add_controls(self, controls: Mapping[str, Control]) -> None:
        """Adds controls that a view has made."""
        if not self.controls.keys().isdisjoint(controls.keys()):
            raise DuplicateControlError(next(id for id in controls if id in self.controls))
        self.controls.update(controls)

    def control_at(self, x: float, y: float) -> Control | None:
        for control in reversed(self.controls.values()):
            if control.box.contains(x, y) and (not control.scroll or control.scroll.window.contains(x, y)):
                return control
        return None

    def slider_at(self, x: float, y: float) -> Slider | None:
        if self.scroll and not self.scroll.window.contains(x, y):
            return None
        if self.scroll:
            y += self.scroll.shown
        return next((slider for slider in self.sliders if slider.area.contains(x, y)), None)

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        outer = self.screen.clip
        self.screen.clip = self._pixels(box)
        try:
            yield
        finally:
            self.screen.clip = outer

    @contextmanager
    def scrolling(self, scroll: Scroll, window: Box, content_height: float) -> Iterator[Box]:
        """Yields the content's box, to be described unscrolled. A screen has at most one list."""
        scroll.measure(window, content_height)
        self.scroll = scroll
        self.inside = scroll
        first_part = self.screen.mark()
        first_node = len(self.nodes)
        try:
            yield window._replace(height=content_height)
        except OutOfTimeError:
            self.screen.drop(first_part)  # only a whole list knows where it opens
            raise
        finally:
            self.inside = None
        self.listed = range(first_node, len(self.nodes))
        scroll.opened = True
        rows = round(scroll.offset * self.scale)
        rows_before = round(scroll.shown * self.scale)
        scroll.shown = rows / self.scale
        clip = self._pixels(Box(0, window.y, self.view.width, window.height))
        self.screen.slide(first_part, -rows, clip)
        self.screen.expect_scroll(self._pixels(window), rows_before - rows)
        if thumb := scroll.thumb():
            self.plate(_THUMB, thumb)

    def open_at(self, box: Box) -> None:
        """Has the list that is being described start with this part of it in view."""
        if self.inside and not self.inside.opened:
            self.inside.reveal(box)

    def _pixels(self, box: Box) -> Clip:
        left, top = round(box.x * self.scale), round(box.y * self.scale)
        return left, top, round(box.right * self.scale) - left, round(box.bottom * self.scale) - top
