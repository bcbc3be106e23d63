"""Blocks that show something: words, a meter, buttons, or a drawing of the dialog's own."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass

from games.engine.ui.box import Box
from games.engine.ui.buttons import button
from games.engine.ui.frame import LEFT, RIGHT, Ui
from games.engine.ui.lettering.typesetting import paragraph_height
from games.engine.ui.stats import progress_bar
from games.engine.ui.theme import DISABLED_BUTTON, GHOST_BUTTON, TOUCH_TARGET, ButtonStyle, TextStyle
from games.engine.ui.view import is_view
from games.shell.dialogs.block import Block, Placed

_HEADING = TextStyle(17)
_HEADING_NOTE = TextStyle(12.5, weight=800)


@dataclass(frozen=True)
class Text(Block):
    """A paragraph, as high as its lines. Given a `height`, its type shrinks to fit that instead."""

    words: str
    style: TextStyle
    _: KW_ONLY
    align: float = LEFT
    across: float = 0  # room to its left and right
    down: float = 0  # room above and below its lines
    height: float | None = None
    rounded: bool = True  # whether its lines' height is rounded to a whole number
    role: str | None = "text"  # in the accessible mirror; None leaves it out
    announced: bool = False  # whether a screen reader reads it out as it appears

    def measure(self, width: float) -> float:
        if self.height is not None:
            return self.height
        lines = paragraph_height(self.words, self.style, width - 2 * self.across)
        if self.rounded:
            lines = round(lines)
        return lines + 2 * self.down

    def draw(self, ui: Ui, box: Box) -> None:
        ui.paragraph(self.words, box.inset(self.across, 0), self.style, self.align, self.role)
        if self.announced:
            ui.announce(self.words)


@dataclass(frozen=True)
class Heading(Block):
    """The title of a section, with an optional `note` at its right."""

    words: str
    style: TextStyle = _HEADING
    _: KW_ONLY
    height: float = 36
    across: float = 6
    align: float = LEFT
    note: str = ""
    note_style: TextStyle = _HEADING_NOTE

    def measure(self, width: float) -> float:
        return self.height

    def draw(self, ui: Ui, box: Box) -> None:
        box = box.inset(self.across, 0)
        ui.paragraph(self.words, box, self.style, self.align, "heading")
        if self.note:
            ui.label(self.note, box.right, box.cy + 1, self.note_style, RIGHT)


@dataclass(frozen=True)
class Space(Block):
    """Empty room."""

    height: float = 0

    def measure(self, width: float) -> float:
        return self.height


@dataclass(frozen=True)
class Meter(Block):
    """A progress bar, filled by a `share` from 0 to 1."""

    share: float
    color: str
    _: KW_ONLY
    height: float = 6
    track: str = "#00000059"

    def measure(self, width: float) -> float:
        return self.height

    def draw(self, ui: Ui, box: Box) -> None:
        progress_bar(ui, box, self.share, self.color, self.track)


@dataclass(frozen=True)
class DialogButton(Block):
    """One button, which fills its box. Its values, but for `height`, are those of `button`."""

    action: str
    label: str
    style: ButtonStyle = GHOST_BUTTON
    _: KW_ONLY
    id: str | None = None
    height: float = TOUCH_TARGET
    size: float = 16
    icon: str | None = None
    icon_after: bool = False
    name: str | None = None
    enabled: bool = True
    refuses: bool = False
    disabled_style: ButtonStyle = DISABLED_BUTTON
    sound: str | None = "tap"
    switched_on: bool | None = None

    def measure(self, width: float) -> float:
        return self.height

    def draw(self, ui: Ui, box: Box) -> None:
        button(
            ui,
            self.action,
            self.label,
            box,
            self.style,
            id=self.id,
            size=self.size,
            icon=self.icon,
            icon_after=self.icon_after,
            name=self.name,
            enabled=self.enabled,
            refuses=self.refuses,
            disabled_style=self.disabled_style,
            sound=self.sound,
            switched_on=self.switched_on,
        )


@dataclass(frozen=True)
class Buttons(Block):
    """A line of equally wide buttons."""

    buttons: Sequence[DialogButton]
    _: KW_ONLY
    height: float = 50
    gap: float = 8

    def __post_init__(self) -> None:
        object.__setattr__(self, "buttons", tuple(self.buttons))

    def measure(self, width: float) -> float:
        return self.height

    def children(self, box: Box) -> Iterable[Placed]:
        places = box.grid(max(1, len(self.buttons)), gap=self.gap)
        return zip(self.buttons, places, strict=False)


@dataclass(frozen=True, init=False)
class Custom(Block):
    """A drawing of a fixed height, made by `paint(ui, box, *values, **named)`.

    `paint` is called in every frame, unless it is a `@view`.
    """

    height: float
    paint: Callable[..., None]
    values: tuple[object, ...]
    named: tuple[tuple[str, object], ...]

    def __init__(
        self, height: float, paint: Callable[..., None], /, *values: object, **named: object
    ) -> None:
        # The block is frozen, so its fields cannot be assigned in the usual way.
        vars(self).update(height=height, paint=paint, values=values, named=tuple(named.items()))

    @property
    def animated(self) -> bool:
        return not is_view(self.paint)

    def measure(self, width: float) -> float:
        return self.height

    def draw(self, ui: Ui, box: Box) -> None:
        self.paint(ui, box, *self.values, **dict(self.named))
