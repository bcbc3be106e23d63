"""How to play: one game's lessons, or from the hub those of all."""

from collections.abc import Sequence

from games.engine.render.color import alpha
from games.engine.ui.box import Box
from games.engine.ui.frame import LEFT, Ui
from games.engine.ui.plates import Plate
from games.engine.ui.text import TextStyle, paragraph_height
from games.engine.ui.theme import CYAN, Palette
from games.shell.manifest import GameCard, Lesson
from games.shell.modal import Modal
from games.shell.services import Shell

HOW_TO_PLAY = "How to play"

_WORDS = TextStyle(14, weight=700)
_HEADING, _TITLE, _PADDING, _GAP = 38, 20, 9, 6
_INDENT, _MARGIN = 56, 10
_KEYBOARD = Lesson(
    "keys", "Keyboard", "Tab moves between the buttons, Enter presses one and Escape goes back."
)


class HowToPlay(Modal):
    widest = 480.0

    def __init__(self, shell: Shell, games: Sequence[GameCard], palette: Palette) -> None:
        super().__init__(shell, HOW_TO_PLAY, palette)
        # Settled now: text that changed with each input would jump under the finger that scrolls it.
        hands, several = shell.hands, len(games) > 1
        self._sections = [
            (game.title if several else "", game.button.plate.top, game.lessons(hands)) for game in games
        ]
        if hands.device != "touch":
            self._sections.append(("Everywhere" if several else "", CYAN, [_KEYBOARD]))

    def body_height(self, width: float) -> float:
        return -_GAP + sum(
            _HEADING * bool(title) + sum(_height(lesson, width) + _GAP for lesson in lessons)
            for title, _, lessons in self._sections
        )

    def draw_body(self, ui: Ui, body: Box) -> None:
        for title, color, lessons in self._sections:
            if title:
                heading, body = body.cut_top(_HEADING)
                ui.paragraph(title, heading.inset(6, 0), TextStyle(19, color), LEFT, "heading")
            for lesson in lessons:
                row, body = body.cut_top(_height(lesson, body.width), _GAP)
                ui.describe(f"{lesson.title}. {lesson.text}", row)
                if ui.shows(row):
                    self._draw_lesson(ui, row, lesson, color)

    def _draw_lesson(self, ui: Ui, row: Box, lesson: Lesson, color: str) -> None:
        ui.plate(self.palette.card(16), row)
        badge, tint = Box(row.x + _MARGIN, row.y + _MARGIN + 2, 36, 36), alpha(color, 0.16)
        ui.plate(Plate(tint, tint, 12), badge)
        ui.icon(lesson.icon, badge.cx, badge.cy, 21, color)
        column = Box(row.x + _INDENT, row.y, row.width - _INDENT - _MARGIN, row.height)
        title, words = column.inset(0, _PADDING).cut_top(_TITLE)
        ui.label(lesson.title, title.x, title.cy, TextStyle(16), LEFT, title.width)
        ui.paragraph(lesson.text, words, _WORDS.colored(self.palette.muted), LEFT, None)


def _height(lesson: Lesson, width: float) -> float:
    return round(paragraph_height(lesson.text, _WORDS, width - _INDENT - _MARGIN)) + _TITLE + 2 * _PADDING
