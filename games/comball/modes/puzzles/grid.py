"""The grid of Trick Shots, room by room."""

from collections.abc import Callable
from dataclasses import dataclass

from games.comball.modes.puzzles.miniature import ASPECT, miniature
from games.comball.modes.puzzles.puzzle import MOST_STARS, Room
from games.comball.modes.puzzles.rooms import PUZZLES, ROOMS
from games.comball.modes.puzzles.rules import PuzzleRecords
from games.comball.view.look import INK, TEAL, YELLOW
from games.engine.text import _
from games.engine.ui.box import Box
from games.engine.ui.frame import RIGHT, Ui
from games.engine.ui.theme import GOLD, Plate, TextStyle
from games.engine.ui.widgets.rating import draw_rating, in_words, star
from games.shell.dialogs.block import Block
from games.shell.dialogs.containers import Column, Grid, StartInView
from games.shell.dialogs.contents import Heading, Text
from games.shell.dialogs.dialog import Dialog
from games.shell.services import Shell

_IDEA = TextStyle(13, TEAL.muted, 700)
_GAP = 6
_STARS_HEIGHT = 22
_PADDING = 5
_NUMBERS = {puzzle: number for number, puzzle in PUZZLES.items()}


class TrickShotGrid(Dialog):
    widest = 640.0

    def __init__(
        self, shell: Shell, records: PuzzleRecords, current: int, on_choose: Callable[[str], None]
    ) -> None:
        super().__init__(shell, _("Trick Shots"))
        self._records = records
        self._current = current
        self._on_choose = on_choose

    def figure_width(self) -> float:
        return 76

    def draw_figure(self, ui: Ui, box: Box) -> None:
        total = self._records.total
        most = MOST_STARS * len(PUZZLES)
        style = TextStyle(15, GOLD)
        width = ui.label(f"{total}/{most}", box.right, box.cy, style, RIGHT, fit=box.width - 20)
        ui.image(star(earned=True, size=20, scale=ui.scale), box.right - width - 11, box.cy - 1)
        ui.describe(_("Stars {count} of {most}", count=total, most=most), box)

    def body(self, width: float) -> Block:
        return Column([self._room(room, width) for room in ROOMS], gap=10)

    def do_choose(self, number: str) -> None:
        self._on_choose(number)

    def _room(self, room: Room, width: float) -> Block:
        numbers = [_NUMBERS[puzzle] for puzzle in room.puzzles]
        tiles = [
            _Tile(number, self._records.stars_for(number), number == self._current) for number in numbers
        ]
        title = Heading(_(room.title), TextStyle(19), height=26, across=4)
        words = Column([title, Text(_(room.idea), _IDEA, across=4)])
        block = Column([words, Grid(tiles, columns=8 if width > 500 else 4, gap=_GAP)], gap=_GAP)
        return StartInView(block) if self._current in numbers else block


@dataclass(frozen=True)
class _Tile(Block):
    """A puzzle's table in miniature, over its stars."""

    number: int
    stars: int
    current: bool

    def measure(self, width: float) -> float:
        return round((width - 2 * _PADDING) / ASPECT + _PADDING + _STARS_HEIGHT)

    def draw(self, ui: Ui, box: Box) -> None:
        puzzle = PUZZLES[self.number]
        name = _(
            "Trick Shot {number}: {title}, {stars}",
            number=self.number,
            title=_(puzzle.title),
            stars=in_words(self.stars),
        )
        touched = ui.control(f"choose:{self.number}", name, box, sound=None) != "idle"
        plate = TEAL.tile(12)
        if self.current or touched:
            plate = plate._replace(edge=YELLOW, edge_width=2.5)
        ui.plate(plate, box)
        rating, picture = box.cut_top(_PADDING)[1].cut_bottom(_STARS_HEIGHT)
        ui.gradual_image(picture.cx, picture.cy, miniature, puzzle, round(picture.height * ui.scale))
        badge = Box.around(picture.cx, picture.bottom - 12, 28, 19)
        ui.plate(Plate(INK, INK, 8), badge)
        ui.label(str(self.number), badge.cx, badge.cy, TextStyle(14))
        draw_rating(ui, rating.inset(4, 3).moved(0, -1), self.stars)
