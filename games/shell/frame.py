"""The frame round every game: Home, How to play and Settings in the top corners, and the dock."""

from functools import lru_cache
from typing import NamedTuple

from games.engine.render.color import WHITE, alpha
from games.engine.render.easing import clamp
from games.engine.text import _, number
from games.engine.ui.box import Box
from games.engine.ui.buttons import button_face, icon_button
from games.engine.ui.flow import FILL, Span, row
from games.engine.ui.frame import CENTRE, LEFT, Ui
from games.engine.ui.text import block_style, least_width, text_width, wrap
from games.engine.ui.theme import GHOST_BUTTON, MINT, TOUCH_TARGET, ButtonStyle, Plate, TextStyle
from games.engine.ui.view import view

TITLE = TextStyle(25)
_KEY_GAP, _BAR_GAP = 5, 10
_BESIDE, _BENEATH = TextStyle(14), TextStyle(12)
_ICON, _ICON_GAP = 18, 6
_MARK, _MARK_INK = Plate(MINT, MINT, 10, "#07361f", 1.5), TextStyle(12, "#07361f")


class Bar(NamedTuple):
    """The top of the screen, which is the same in the hub and in every game."""

    page: Box  # the screen within its margins
    home: Box
    corner: Box  # beside Home, for a game's own `corner` button
    middle: Box
    help: Box
    settings: Box

    @property
    def pair_width(self) -> float:
        return self.settings.right - self.help.x

    @property
    def between_pairs(self) -> Box:
        """What is left between two buttons at either end."""
        return self.middle.cut_left(TOUCH_TARGET + _KEY_GAP)[1]


@lru_cache(2)
def top_bar(safe: Box) -> Bar:
    side = 12 if min(safe.width, safe.height) > 340 else 8
    page = safe.inset(side, round(clamp((safe.height - 600) / 12, 8, 18)))
    home, middle, keys = row(
        page.cut_top(TOUCH_TARGET)[0], TOUCH_TARGET, FILL, 2 * TOUCH_TARGET + _KEY_GAP, gap=_BAR_GAP
    )
    return Bar(page, home, home.moved(TOUCH_TARGET + _KEY_GAP, 0), middle, *keys.grid(2, gap=_KEY_GAP))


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


def dock_span(extras: tuple[Extra, ...]) -> Span:
    """Its width with each icon above its label, and beside it."""
    spans = [_span(extra) for extra in extras]
    return Span(sum(span.least for span in spans), sum(span.ideal for span in spans))


@view
def draw_keys(ui: Ui, style: ButtonStyle, corner: Extra | None, *, home: bool, can_help: bool) -> None:
    bar = top_bar(ui.safe)
    if home:
        icon_button(ui, "back", _("Home"), "home", bar.home, style)
    if corner:
        icon_button(ui, corner.action, _(corner.label), corner.icon, bar.corner, style)
    icon_button(ui, "help", _("How to play"), "help", bar.help, style, can_help)
    icon_button(ui, "settings", _("Settings"), "gear", bar.settings, style)


@view
def draw_title(ui: Ui, title: str, box: Box, align: float, accent: str) -> None:
    """On two lines where one would be small."""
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
    """One plate, divided among the buttons."""
    style, beside = theme.dock, dock_span(extras).ideal <= box.width + 0.5
    face, places = button_face(ui, box, style, "idle"), _cells(box, extras, beside)
    for index, (extra, place) in enumerate(zip(extras, places, strict=True)):
        label, part = _(extra.label), place._replace(height=face.height)
        state = ui.control(
            extra.action, _(extra.name or extra.label), place, enabled=enabled, sound=extra.sound
        )
        if index and theme.dock_dividers:
            rule = alpha(style.text, 0.14)
            ui.plate(Plate(rule, rule, 0), Box.around(part.x, part.cy, 1, part.height * 0.55))
        if state in ("hover", "pressed"):
            tint = alpha(style.text, 0.1 if state == "hover" else 0.2)
            ui.plate(Plate(tint, tint, style.plate.radius - 3), part.inset(3))
        if beside:
            words = _BESIDE.colored(style.text)
            icon, text = row(part, _ICON, text_width(label, words), gap=_ICON_GAP)
            ui.icon(extra.icon, icon.cx, icon.cy, _ICON, style.text)
            ui.label(label, text.x, text.cy, words, LEFT)
        else:
            air = clamp((part.height - 44) / 4, 0, 2)
            ui.icon(extra.icon, part.cx, part.cy - 7 - air, _ICON - 1 + 1.5 * air, style.text)
            ui.label(label, part.cx, part.cy + 9 + air, _BENEATH.colored(style.text), CENTRE, part.width - 4)
        if extra.waiting:
            mark = Box.around(part.right - 8 if beside else part.cx + 20, part.y + 7, 20, 20)
            ui.plate(_MARK, mark)
            ui.label(number(extra.waiting), mark.cx, mark.cy, _MARK_INK)


def _cells(box: Box, extras: tuple[Extra, ...], beside: bool) -> list[Box]:
    """Equal where the widest label allows it. `beside` is whether each icon stands beside its label."""
    widths = [span.ideal if beside else span.least for span in map(_span, extras)]
    inner = box.inset(4 * (sum(widths) < box.width - 8), 0)
    if max(widths) * len(widths) <= box.width:
        return row(inner, *[FILL] * len(extras))
    return row(inner, *(Span(*sides, grow=1) for sides in zip(map(_narrowest, extras), widths, strict=True)))


def _span(extra: Extra) -> Span:
    label = _(extra.label)
    least = max(TOUCH_TARGET + 2, text_width(label, _BENEATH) + 14)
    return Span(round(least), round(text_width(label, _BESIDE) + _ICON + _ICON_GAP + 22))


def _narrowest(extra: Extra) -> float:
    return max(TOUCH_TARGET, least_width(_(extra.label), _BENEATH._replace(weight=700)) + 4)
