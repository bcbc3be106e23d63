"""The frame round every game: Home, Mute, How to play and Settings in the top corners, and the dock."""

from functools import lru_cache
from typing import NamedTuple

from games.engine.render.color import WHITE, alpha
from games.engine.render.easing import clamp
from games.engine.text import _, number
from games.engine.ui.box import NOWHERE, Box
from games.engine.ui.buttons import button_face, icon_button
from games.engine.ui.flow import FILL, Span, row
from games.engine.ui.frame import CENTRE, LEFT, Ui
from games.engine.ui.lettering.typesetting import block_style, least_width, text_width, wrap
from games.engine.ui.theme import GHOST_BUTTON, MINT, TOUCH_TARGET, ButtonStyle, Plate, TextStyle
from games.engine.ui.view import view

TITLE = TextStyle(25)
_KEY_GAP = 5
_BAR_GAP = 10
_WIDTH_FOR_MUTE = 720
_SMALL_SCREEN = 340  # a screen whose shorter side is no longer than this gets narrower margins
_DOCK_MARGIN = 4
# A dock's label, beside its icon and beneath it.
_BESIDE = TextStyle(14)
_BENEATH = TextStyle(12)
_ICON = 18
_ICON_GAP = 6
_MARK = Plate(MINT, MINT, 10, "#07361f", 1.5)
_MARK_INK = TextStyle(12, "#07361f")


class Bar(NamedTuple):
    """The top of the screen, which is the same in the hub and in every game."""

    page: Box  # the screen within its margins
    home: Box
    corner: Box  # beside Home, for a game's own `corner` button
    middle: Box
    mute: Box  # it has no size on a narrow screen
    help: Box
    settings: Box

    @property
    def pair_width(self) -> float:
        return self.settings.right - self.help.x

    @property
    def between_pairs(self) -> Box:
        """The room in the middle, when there are two buttons at the left. It is centred on the page."""
        return self.page.cut_top(TOUCH_TARGET)[0].inset(self.page.right - self.middle.right, 0)


@lru_cache(2)
def top_bar(safe: Box) -> Bar:
    side = 12 if min(safe.width, safe.height) > _SMALL_SCREEN else 8
    page = safe.inset(side, round(clamp((safe.height - 600) / 12, 8, 18)))
    home, middle, keys = row(
        page.cut_top(TOUCH_TARGET)[0], TOUCH_TARGET, FILL, 2 * TOUCH_TARGET + _KEY_GAP, gap=_BAR_GAP
    )
    help_key, settings_key = keys.grid(2, gap=_KEY_GAP)
    corner = home.moved(TOUCH_TARGET + _KEY_GAP, 0)
    mute = NOWHERE
    if safe.width >= _WIDTH_FOR_MUTE:
        mute = help_key.moved(-TOUCH_TARGET - _KEY_GAP, 0)
        middle = middle.cut_right(TOUCH_TARGET + _KEY_GAP)[1]
    return Bar(
        page=page, home=home, corner=corner, middle=middle, mute=mute, help=help_key, settings=settings_key
    )


class Frame(NamedTuple):
    """The places that a game's layout leaves to the shell. A part whose place has no size is left out."""

    title: Box
    dock: Box
    hint: Box
    toasts: Box  # if this is the title's place or the hint's, that gives way to a toast
    title_align: float = LEFT


class Theme(NamedTuple):
    keys: ButtonStyle = GHOST_BUTTON
    dock: ButtonStyle = GHOST_BUTTON
    accent: str = WHITE  # of the title's last word
    dock_dividers: bool = False


class Extra(NamedTuple):
    """A secondary button. Its words are marked with `N_`."""

    action: str
    label: str
    icon: str
    name: str = ""  # what a screen reader says, where the label is not enough
    sound: str | None = "tap"
    waiting: int = 0  # things that are ready behind it, shown as a mark; the game says so to a screen reader
    id: str | None = None  # needed where another control on the screen has the same action
    values: tuple[tuple[str, int], ...] = ()  # for the label's placeholders, by name

    @property
    def caption(self) -> str:
        """The label, in the player's language."""
        return _(self.label, **dict(self.values))

    @property
    def spoken(self) -> str:
        """What a screen reader says, in the player's language."""
        return _(self.name) if self.name else self.caption


def dock_span(extras: tuple[Extra, ...]) -> Span:
    """The dock's width: at least with each icon above its label, and ideally with each beside it."""
    spans = [_span(extra) for extra in extras]
    return Span(sum(span.least for span in spans), sum(span.ideal for span in spans))


@view
def draw_keys(
    ui: Ui, style: ButtonStyle, corner: Extra | None, *, home: bool, can_help: bool, muted: bool
) -> None:
    """Draws the buttons in the top corners."""
    bar = top_bar(ui.safe)
    if home:
        icon_button(ui, "back", _("Home"), "home", bar.home, style=style)
    if corner:
        icon_button(ui, corner.action, corner.caption, corner.icon, bar.corner, style=style, id=corner.id)
    if bar.mute.width:
        state = ui.control("mute", _("Mute"), bar.mute, switched_on=muted, sound=None)
        face = button_face(ui, bar.mute, style, state)
        ui.icon("mute" if muted else "sound", face.cx, face.cy, 22, style.text)
    icon_button(ui, "help", _("How to play"), "help", bar.help, style=style, enabled=can_help)
    icon_button(ui, "settings", _("Settings"), "gear", bar.settings, style=style)


@view
def draw_title(ui: Ui, title: str, box: Box, align: float, accent: str) -> None:
    """Draws the title with its last word in the `accent`, or on two plain lines if one would be small."""
    style = block_style(title, TITLE, box.width, box.height)
    first, _space, last = title.rpartition(" ")
    if not first or len(wrap(title, style, box.width)) > 1:
        ui.paragraph(title, box, style, align, None)
        return
    width = text_width(title, style)
    left = box.x + (box.width - width) * align
    ui.label(first, left, box.cy, style, LEFT)
    ui.label(last, left + width - text_width(last, style), box.cy, style.colored(accent), LEFT)


@view
def draw_dock(ui: Ui, box: Box, extras: tuple[Extra, ...], theme: Theme, enabled: bool) -> None:
    """Draws the dock: one plate, divided among the buttons."""
    style = theme.dock
    beside = dock_span(extras).ideal <= box.width + 0.5
    face = button_face(ui, box, style, "idle")
    for index, (extra, place) in enumerate(zip(extras, _cells(box, extras, beside=beside), strict=True)):
        name = extra.spoken
        state = ui.control(extra.action, name, place, id=extra.id, enabled=enabled, sound=extra.sound)
        part = place._replace(height=face.height)
        if index and theme.dock_dividers:
            rule = alpha(style.text, 0.14)
            ui.plate(Plate(rule, rule, 0), Box.around(part.x, part.cy, 1, part.height * 0.55))
        if state in ("hover", "pressed"):
            tint = alpha(style.text, 0.1 if state == "hover" else 0.2)
            ui.plate(Plate(tint, tint, style.plate.radius - 3), part.inset(3))
        _draw_dock_caption(ui, part, extra, style.text, beside=beside)


def _draw_dock_caption(ui: Ui, box: Box, extra: Extra, color: str, *, beside: bool) -> None:
    """Draws a button's icon, its label `beside` or beneath that, and its mark if anything is waiting."""
    label = extra.caption
    if beside:
        style = _BESIDE.colored(color)
        icon, words = row(box, _ICON, text_width(label, style), gap=_ICON_GAP)
        ui.icon(extra.icon, icon.cx, icon.cy, _ICON, color)
        ui.label(label, words.x, words.cy, style, LEFT)
    else:
        spare = clamp((box.height - TOUCH_TARGET) / 4, 0, 2)
        ui.icon(extra.icon, box.cx, box.cy - 7 - spare, _ICON - 1 + 1.5 * spare, color)
        ui.label(label, box.cx, box.cy + 9 + spare, _BENEATH.colored(color), CENTRE, fit=box.width - 4)
    if extra.waiting:
        mark = Box.around(box.right - 8 if beside else box.cx + 20, box.y + 7, 20, 20)
        ui.plate(_MARK, mark)
        ui.label(number(extra.waiting), mark.cx, mark.cy, _MARK_INK)


def _cells(box: Box, extras: tuple[Extra, ...], *, beside: bool) -> list[Box]:
    """Each button's box, all equal if the widest label allows. `beside` is where the labels stand."""
    widths = [span.ideal if beside else span.least for span in map(_span, extras)]
    has_room_for_margins = sum(widths) < box.width - 2 * _DOCK_MARGIN
    inner = box.inset(_DOCK_MARGIN, 0) if has_room_for_margins else box
    if max(widths) * len(widths) <= box.width:
        return row(inner, *[FILL] * len(extras))
    spans = [Span(_narrowest(extra), width, grow=1) for extra, width in zip(extras, widths, strict=True)]
    return row(inner, *spans)


def _span(extra: Extra) -> Span:
    label = extra.caption
    least = max(TOUCH_TARGET + 2, text_width(label, _BENEATH) + 14)
    return Span(round(least), round(text_width(label, _BESIDE) + _ICON + _ICON_GAP + 22))


def _narrowest(extra: Extra) -> float:
    return max(TOUCH_TARGET, least_width(extra.caption, _BENEATH._replace(weight=700)) + 4)
