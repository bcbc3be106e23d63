"""The hub's dock: the buddy, Today with its tasks' stars, and Trophies."""

from itertools import product
from typing import NamedTuple

from games.engine.render.color import alpha
from games.engine.render.glows import glow, sparkle
from games.engine.render.sprite import has_come
from games.engine.save.days import MOST_STARS
from games.engine.text import _
from games.engine.ui.box import Box
from games.engine.ui.buttons import button_face
from games.engine.ui.flow import Span, row
from games.engine.ui.frame import LEFT, RIGHT, Ui
from games.engine.ui.lettering.typesetting import text_width
from games.engine.ui.stats import progress_bar
from games.engine.ui.theme import GOLD, PLUM, ButtonStyle, Plate, TextStyle
from games.engine.ui.view import view
from games.engine.ui.widgets.cheering import draw_cheering
from games.engine.ui.widgets.rating import in_words, star
from games.shell.manifest import Mascot

_TILE = ButtonStyle(
    Plate("#2f2468", "#211852", 18, "#c9a8ff47", lip="#120c33", lip_depth=3, shine=0.1), "#ffffff"
)
_WORD = TextStyle(16)
_COUNT = TextStyle(14, GOLD)
_NARROWEST_TASK = 46


class Mark(NamedTuple):
    """A task, as the dock shows it."""

    title: str
    color: str  # its game's
    stars: int


def places(dock: Box) -> list[Box]:
    """The boxes of the buddy, Today and Trophies."""
    return row(dock, dock.height, Span(140, 210, grow=1), Span(68, 92), gap=8)


def out_of(some: int, most: int) -> str:
    return f"{some} / {most}"


@view
def draw_today(ui: Ui, box: Box, marks: tuple[Mark, ...]) -> None:
    face = button_face(ui, box, _TILE, ui.control("today", _("Today"), box, sound=None))
    words, tasks = face.inset(9 if face.width < 190 else 13, 5).grid(1, 2)
    stars = sum(mark.stars for mark in marks)
    most = MOST_STARS * len(marks)
    ui.label(_("Today"), words.x, words.cy, _WORD, LEFT, fit=words.width - 52)
    ui.label(out_of(stars, most), words.right, words.cy, _COUNT, RIGHT)
    for mark in marks:
        ui.describe(_("{task}: {stars}", task=_(mark.title), stars=in_words(mark.stars)), tasks)
    if not 0 < _NARROWEST_TASK * len(marks) <= tasks.width + 8:
        progress_bar(ui, Box.around(tasks.cx, tasks.cy, tasks.width, 6), stars / max(1, most), GOLD)
        return
    size = min(18, (tasks.width / len(marks) - 4) // MOST_STARS)
    spare = (tasks.width - len(marks) * MOST_STARS * size) / max(1, len(marks) - 1)
    for (index, mark), place in product(enumerate(marks), range(MOST_STARS)):
        x = tasks.x + (index * MOST_STARS + place + 0.5) * size + index * spare
        if place < mark.stars:
            ui.image(star(earned=True, size=size, scale=ui.scale), x, tasks.cy)
        else:
            ui.icon("star", x, tasks.cy, size, alpha(mark.color, 0.45))


@view
def draw_trophies(ui: Ui, box: Box, held: int, most: int) -> None:
    face = button_face(ui, box, _TILE, ui.control("trophies", _("Trophies"), box, sound=None))
    word, figure = face.inset(4, 5).grid(1, 2)
    count = out_of(held, most) if box.width > 84 else str(held)
    cup, number = row(figure, 19, text_width(count, _COUNT), gap=4)
    ui.icon("trophy", cup.cx, cup.cy, 19, GOLD)
    ui.label(count, number.cx, number.cy, _COUNT)
    ui.label(_("Trophies"), word.cx, word.cy, TextStyle(12 if box.width < 84 else 15), fit=word.width)
    ui.describe(_("{held} of {all} trophies", held=held, all=most), figure)


def draw_buddy(ui: Ui, box: Box, buddy: Mascot | None, cheered_for: float, proud: bool) -> None:
    """A `proud` buddy shines, for as long as all of the day's stars are in."""
    name = _("Buddy: {name}", name=_(buddy.name)) if buddy else _("Choose a buddy")
    state = ui.control("buddies", name, box, sound=None)
    face = button_face(ui, box, _TILE, state)
    if not (buddy and has_come(buddy.picture)):
        ui.icon("heart", face.cx, face.cy, 22, PLUM.muted)
        return
    if proud:
        ui.image(glow(round(box.width * 0.45 * ui.scale), alpha(GOLD, 0.65)), face.cx, face.cy)
    draw_cheering(ui, buddy.picture, face.inset(5), cheered_for)
    for across, down, size in ((0.08, 0.16, 7), (0.94, 0.3, 5)) if proud else ():
        ui.image(sparkle(round(size * ui.scale), GOLD), box.x + box.width * across, box.y + box.height * down)
