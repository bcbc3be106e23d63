"""`Ui`: what a screen draws on. It gathers a frame's sprites, controls and accessible nodes."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from games.engine.actions import Hands
from games.engine.host.protocol import Node, Viewport
from games.engine.render.easing import DRIFT_RATE, clamp, stepped
from games.engine.render.screen import Screen
from games.engine.render.sprite import Sprite
from games.engine.ui.box import Box
from games.engine.ui.icons import icon
from games.engine.ui.plates import Plate, sealed_plate
from games.engine.ui.quality import LEVELS, Level
from games.engine.ui.scroll import Scroll
from games.engine.ui.text import LINE_HEIGHT, TextStyle, fitted, text_sprite, text_width, wrap

Action = Callable[[], object]

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0

# A window with more room than these shows the same layout, enlarged.
_ROOMY_UPRIGHT, _ROOMY_WIDE = (620, 844), (900, 720)
# One with less shows it shrunk, so that no layout has to go below these.
_CRAMPED_UPRIGHT, _CRAMPED_WIDE = (320, 480), (568, 320)
# These keep the heap under 300 MB. The scale is that of a 768 × 1024 tablet at a ratio of 2.
_MOST_PIXELS, _LARGEST_SCALE = 2560 * 1440, 2.43
_THUMB = Plate("#ffffff59", "#ffffff59", 2)


class Control(NamedTuple):
    key: str
    place: Box  # in a list, where it would be with the list at its top
    action: Action | None  # a disabled control has one only if it answers with a refusal
    sound: str | None
    scroll: Scroll | None
    playfield: bool  # part of the game itself: a drag may start on it, and the game's keys leave it the focus

    @property
    def box(self) -> Box:
        return self.place.moved(0, -self.scroll.shown) if self.scroll else self.place


class Slider(NamedTuple):
    """A bar that a finger can set. Keys and screen readers need buttons beside it."""

    area: Box
    track: Box
    set_share: Callable[[float], None]

    def move_to(self, x: float) -> None:
        self.set_share(clamp((x - self.track.x) / self.track.width))


def _zoom(width: float, height: float) -> float:
    roomy, cramped = (_ROOMY_UPRIGHT, _CRAMPED_UPRIGHT) if height > width else (_ROOMY_WIDE, _CRAMPED_WIDE)
    enlarged = max(1.0, min(width / roomy[0], height / roomy[1]))
    return min(enlarged, width / cramped[0], height / cramped[1])


class Ui:
    def __init__(self, viewport: Viewport, quality: Level = LEVELS[0]) -> None:
        self.viewport, self.quality = viewport, quality
        self.zoom = _zoom(max(1.0, viewport.width), max(1.0, viewport.height))
        # Device pixels to a layout unit. Where there is less than one, the host scales the picture down.
        sharp = max(1.0, min(viewport.ratio, quality.ratio) * self.zoom)
        width, height, _, top, right, bottom, left = (max(0.0, side) / self.zoom for side in viewport)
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
        self.controls: dict[str, Control] = {}
        self.sliders: list[Slider] = []
        self.nodes: list[Node] = []
        self.messages: list[str] = []
        self.scroll: Scroll | None = None
        self._inside: Scroll | None = None
        self._all_shown = False

    @property
    def lavish(self) -> bool:
        """Whether to draw particles and the like, which reduced motion and a low quality both leave out."""
        return not (self.calm or self.quality.lean)

    @property
    def drift(self) -> float:
        """The time for slow motion. All of it moves in the same frames, so those between have less to do."""
        return stepped(self.time, DRIFT_RATE)

    def begin(self) -> None:
        """Forgets the last description; what it painted stays until the screen is finished."""
        self.controls, self.sliders, self.nodes, self.messages, self.scroll = {}, [], [], [], None

    def retire(self) -> None:
        """Frees the picture and all that was drawn on it, whoever may still hold this `Ui`."""
        self.begin()
        self.screen = Screen(1, 1)

    def rehearse(self, draw: Action) -> None:
        """Has `draw` make its pictures for a later frame, with nothing shown, mirrored or tappable."""
        described = self.controls, self.sliders, self.nodes, self.messages, self.scroll
        self.begin()
        self.screen.rehearse(draw)
        self.controls, self.sliders, self.nodes, self.messages, self.scroll = described

    def image(self, sprite: Sprite, x: float, y: float) -> None:
        self.screen.draw(sprite, x * self.scale, y * self.scale)

    def plate(self, plate: Plate, box: Box) -> None:
        self.image(sealed_plate(plate, box.width, box.height, self.scale), box.cx, box.cy)

    def icon(self, name: str, x: float, y: float, size: float, color: str = "#ffffff") -> None:
        self.image(icon(name, size, color, self.scale), x, y)

    def label(
        self, text: str, x: float, y: float, style: TextStyle, align: float = CENTRE, fit: float | None = None
    ) -> float:
        """Draws one line, shrunk to `fit` if need be, and returns its width. It is not mirrored."""
        if fit is not None:
            style = fitted(text, style, fit)
        self.image(text_sprite(text, style, self.scale, align), x, y)
        return text_width(text, style)

    def paragraph(
        self, text: str, box: Box, style: TextStyle, align: float = CENTRE, role: str | None = "text"
    ) -> None:
        """Wrapped text in the middle of the box's height, mirrored as a `text` or `heading`."""
        lines = wrap(text, style, box.width)
        step = style.size * LINE_HEIGHT
        for index, line in enumerate(lines):
            self.label(
                line, box.x + box.width * align, box.cy + (index - (len(lines) - 1) / 2) * step, style, align
            )
        if role:
            self.describe(text.replace("\n", " "), box, role)

    def describe(self, text: str, box: Box, role: str = "text") -> None:
        """Mirrors something that is drawn another way."""
        self.nodes.append(Node(role, f"{role}{len(self.nodes)}", text, box))

    def figure(self, label: str, value: int | str, box: Box) -> None:
        self.nodes.append(Node("figure", label, label, box, str(value)))

    def announce(self, message: str) -> None:
        """A screen reader reads this once, when it first appears."""
        self.messages.append(message.replace("\n", " "))

    def control(
        self,
        name: str,
        box: Box,
        action: Action,
        *,
        enabled: bool = True,
        refusal: Action | None = None,
        key: str | None = None,
        switched_on: bool | None = None,
        sound: str | None = "tap",
        playfield: bool = False,
    ) -> str:
        """Makes the box a control and returns how to draw it: `idle`, `hover`, `pressed` or `disabled`.

        `key` identifies it from frame to frame where `name` changes or repeats.
        """
        key = key or name
        place = box.moved(0, self._inside.shown) if self._inside else box
        self.controls[key] = Control(
            key, place, action if enabled else refusal, sound if enabled else None, self._inside, playfield
        )
        value = "" if switched_on is None else str(switched_on).lower()
        self.nodes.append(Node("button", key, name, box, value, not enabled))
        if not enabled:
            return "disabled"
        return "pressed" if key == self.pressed else "hover" if key == self.hovered else "idle"

    def control_at(self, x: float, y: float) -> Control | None:
        for control in reversed(self.controls.values()):
            if control.box.contains(x, y) and (not control.scroll or control.scroll.window.contains(x, y)):
                return control
        return None

    def slider_at(self, x: float, y: float) -> Slider | None:
        in_view = not self.scroll or self.scroll.window.contains(x, y)
        return next((slider for slider in self.sliders if in_view and slider.area.contains(x, y)), None)

    def shows(self, box: Box) -> bool:
        """False for what has scrolled out of sight, which need not be drawn."""
        window = self._inside.window if self._inside else self.view
        return self._all_shown or (box.bottom > window.y - 8 and box.y < window.bottom + 8)

    @contextmanager
    def drawing_unseen(self) -> Iterator[None]:
        """For pictures that will be scrolled into sight without being described again."""
        self._all_shown = True
        yield
        self._all_shown = False

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        outer = self.screen.clip
        left, top = round(box.x * self.scale), round(box.y * self.scale)
        self.screen.clip = (
            left,
            top,
            round(box.right * self.scale) - left,
            round(box.bottom * self.scale) - top,
        )
        yield
        self.screen.clip = outer

    @contextmanager
    def scrolling(self, scroll: Scroll, window: Box, content_height: float) -> Iterator[Box]:
        """Yields the box of the whole content, moved by the scroll. A screen has at most one list."""
        scroll.measure(window, content_height)
        self.scroll = self._inside = scroll
        scroll.shown = round(scroll.offset * self.scale) / self.scale
        with self.clipped(Box(0, window.y, self.view.width, window.height)):
            yield Box(window.x, window.y - scroll.shown, window.width, content_height)
        self._inside = None
        if thumb := scroll.thumb():
            self.plate(_THUMB, thumb)
