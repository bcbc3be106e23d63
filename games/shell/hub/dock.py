"""The hub's dock: one plate, with three like buttons for Today, Trophies and the buddy."""

from typing import NamedTuple

from games.engine.render.color import WHITE, alpha
from games.engine.render.glows import glow, sparkle
from games.engine.render.sprite import has_come
from games.engine.save.days import MOST_STARS
from games.engine.text import _
from games.engine.ui.box import Box
from games.engine.ui.buttons import button_face
from games.engine.ui.flow import Span, row
from games.engine.ui.frame import Ui
from games.engine.ui.lettering.typesetting import text_width
from games.engine.ui.theme import GOLD, PLUM, ButtonStyle, Plate, TextStyle
from games.engine.ui.view import view
from games.engine.ui.widgets.cheering import draw_cheering
from games.engine.ui.widgets.rating import in_words, star
from games.shell.manifest import Mascot

_PLATE = ButtonStyle(
    Plate("#2f2468", "#211852", 20, "#c9a8ff47", lip="#120c33", lip_depth=3, shine=0.1), "#ffffff"
)
_RULE = Plate("#ffffff24", "#ffffff24", 0)
_WORD = TextStyle(13)
_COUNT = TextStyle(15, GOLD)
_ICON = 20


class Mark(NamedTuple):
    """A task, as the dock tells of it."""

    title: str
    stars: int


def places(dock: Box) -> list[Box]:
    """The boxes of Today, Trophies and the buddy. They are equal, unless a word needs more."""
    words = (_("Today"), _("Trophies"), _("Buddy"))
    widths = [text_width(word, _WORD) + 8 for word in words]
    if max(widths) * len(words) <= dock.width:
        return dock.grid(len(words))
    return row(dock, *(Span(60, width, grow=1) for width in widths))


def out_of(some: int, most: int) -> str:
    return f"{some} / {most}"


@view
def draw_plate(ui: Ui, dock: Box) -> None:
    face = button_face(ui, dock, _PLATE, "idle")
    for place in places(dock)[1:]:
        ui.plate(_RULE, Box.around(place.x, face.cy, 1, face.height * 0.55))


@view
def draw_today(ui: Ui, box: Box, marks: tuple[Mark, ...]) -> None:
    """The star is hollow until the day's first has been earned."""
    top = _draw_button(ui, box, "today", word=_("Today"), name=_("Today"))
    stars = sum(mark.stars for mark in marks)
    icon = _draw_count(ui, top, out_of(stars, MOST_STARS * len(marks)))
    ui.image(star(earned=stars > 0, size=_ICON, scale=ui.scale), icon.cx, icon.cy - 1)
    for mark in marks:
        ui.describe(_("{task}: {stars}", task=_(mark.title), stars=in_words(mark.stars)), top)


@view
def draw_trophies(ui: Ui, box: Box, held: int, most: int) -> None:
    top = _draw_button(ui, box, "trophies", word=_("Trophies"), name=_("Trophies"))
    icon = _draw_count(ui, top, out_of(held, most))
    ui.icon("trophy", icon.cx, icon.cy, _ICON - 1, GOLD if held else PLUM.muted)
    ui.describe(_("{held} of {all} trophies", held=held, all=most), top)


def draw_buddy(ui: Ui, box: Box, buddy: Mascot | None, cheered_for: float, *, proud: bool) -> None:
    """A `proud` buddy shines, for as long as all of the day's stars are in."""
    name = _("Buddy: {name}", name=_(buddy.name)) if buddy else _("Choose a buddy")
    top = _draw_button(ui, box, "buddies", word=_("Buddy"), name=name)
    if not (buddy and has_come(buddy.picture)):
        ui.icon("heart", top.cx, top.cy, _ICON, PLUM.muted)
        return
    place = Box.around(top.cx, top.cy - 2, top.height + 6, top.height + 6)
    if proud:
        ui.image(glow(round(place.width * 0.7 * ui.scale), alpha(GOLD, 0.65)), place.cx, place.cy)
        ui.image(sparkle(round(7 * ui.scale), GOLD), place.x - 5, place.y + 9)
        ui.image(sparkle(round(5 * ui.scale), GOLD), place.right + 5, place.cy)
    draw_cheering(ui, buddy.picture, place, cheered_for)


def _draw_button(ui: Ui, box: Box, action: str, *, word: str, name: str) -> Box:
    """Makes the box a control with its word at the foot, and returns the room above the word."""
    state = ui.control(action, name, box, sound=None)
    face = box.cut_bottom(_PLATE.plate.lip_depth)[1]
    if state != "idle":
        tint = alpha(WHITE, 0.1 if state == "hover" else 0.2)
        ui.plate(Plate(tint, tint, 17), face.inset(3))
    foot, top = face.inset(3, 4).cut_bottom(16)
    ui.label(word, foot.cx, foot.cy, _WORD, fit=foot.width)
    return top


def _draw_count(ui: Ui, box: Box, count: str) -> Box:
    """Draws a count, and returns the place of the icon before it."""
    width = min(text_width(count, _COUNT), box.width - _ICON - 3)
    icon, figure = row(box, _ICON, width, gap=3)
    ui.label(count, figure.cx, figure.cy, _COUNT, fit=figure.width + 1)
    return icon
