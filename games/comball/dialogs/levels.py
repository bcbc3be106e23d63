"""The grid of Trick Shots, room by room."""

import math

from games.comball.rules.progress import Progress
from games.comball.rules.puzzles.puzzle import MOST_STARS, Room
from games.comball.rules.puzzles.rooms import PUZZLES, ROOMS
from games.comball.view.art.miniature import ASPECT, miniature
from games.comball.view.look import INK, TEAL, YELLOW
from games.engine.text import _
from games.engine.ui.box import Box
from games.engine.ui.frame import LEFT, RIGHT, Ui
from games.engine.ui.rating import draw_rating, in_words, star
from games.engine.ui.text import paragraph_height
from games.engine.ui.theme import GOLD, Plate, TextStyle
from games.engine.ui.view import view
from games.shell.modal import Modal
from games.shell.services import Shell

_IDEA = TextStyle(13, TEAL.muted, 700)
_GAP, _TITLE, _STARS, _PADDING, _AFTER_ROOM = 6, 26, 22, 5, 10
_NUMBERS = {puzzle: number for number, puzzle in PUZZLES.items()}


class Levels(Modal):
    widest = 640.0

    def __init__(self, shell: Shell, progress: Progress, current: int) -> None:
        super().__init__(shell, _("Trick Shots"))
        self._current, self._total = current, progress.puzzle_stars
        self._stars = [tuple(progress.stars_for(_NUMBERS[each]) for each in room.puzzles) for room in ROOMS]

    def figure_width(self) -> float:
        return 76

    def draw_figure(self, ui: Ui, box: Box) -> None:
        most = MOST_STARS * len(PUZZLES)
        width = ui.label(
            f"{self._total}/{most}", box.right, box.cy, TextStyle(15, GOLD), RIGHT, box.width - 20
        )
        ui.image(star(True, 20, ui.scale), box.right - width - 11, box.cy - 1)
        ui.describe(_("Stars {count} of {most}", count=self._total, most=most), box)

    def body_height(self, width: float) -> float:
        return sum(sum(_heights(room, width)) + _AFTER_ROOM for room in ROOMS) - _AFTER_ROOM

    def draw_body(self, ui: Ui, body: Box) -> None:
        for index, room in enumerate(ROOMS):
            box, body = body.cut_top(sum(_heights(room, body.width)), _AFTER_ROOM)
            if PUZZLES[self._current] in room.puzzles:
                ui.open_at(box)
            _draw_room(ui, box, index, self._stars[index], self._current)

    def do_choose(self, number: str) -> None:
        self.shell.close(down_to=0)
        self.shell.perform(f"puzzle:{number}")


def _columns(width: float) -> int:
    return 8 if width > 500 else 4


def _heights(room: Room, width: float) -> tuple[int, int]:
    """Of its words, and of its tiles."""
    columns = _columns(width)
    tile = ((width - _GAP * (columns - 1)) / columns - 2 * _PADDING) / ASPECT + _PADDING + _STARS
    words = _TITLE + paragraph_height(_(room.idea), _IDEA, width - 8) + _GAP
    return round(words), math.ceil(len(room.puzzles) / columns) * round(tile + _GAP) - _GAP


@view
def _draw_room(ui: Ui, box: Box, index: int, stars: tuple[int, ...], current: int) -> None:
    room, columns = ROOMS[index], _columns(box.width)
    words, tiles = box.cut_top(_heights(room, box.width)[0])
    title, idea = words.inset(4, 0).cut_bottom(_GAP)[1].cut_top(_TITLE)
    ui.paragraph(_(room.title), title, TextStyle(19), LEFT, "heading")
    ui.paragraph(_(room.idea), idea, _IDEA, LEFT)
    places = tiles.grid(columns, math.ceil(len(room.puzzles) / columns), _GAP)
    for puzzle, earned, place in zip(room.puzzles, stars, places, strict=False):
        _draw_tile(ui, place, _NUMBERS[puzzle], earned, _NUMBERS[puzzle] == current)


def _draw_tile(ui: Ui, box: Box, number: int, stars: int, current: bool) -> None:
    puzzle = PUZZLES[number]
    name = _(
        "Trick Shot {number}: {title}, {stars}", number=number, title=_(puzzle.title), stars=in_words(stars)
    )
    touched = ui.control(f"choose:{number}", name, box, sound=None) != "idle"
    plate = TEAL.tile(12)._replace(edge=YELLOW, edge_width=2.5) if current or touched else TEAL.tile(12)
    ui.plate(plate, box)
    rating, picture = box.cut_top(_PADDING)[1].cut_bottom(_STARS)
    ui.gradual_image(picture.cx, picture.cy, miniature, puzzle, round(picture.height * ui.scale))
    badge = Box.around(picture.cx, picture.bottom - 12, 28, 19)
    ui.plate(Plate(INK, INK, 8), badge)
    ui.label(str(number), badge.cx, badge.cy, TextStyle(14))
    draw_rating(ui, rating.inset(4, 3).moved(0, -1), stars)
