"""How to play: one game's lessons, or from the hub those of all. The keys come from each game's bindings."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from games.engine.actions import Hands, is_shortcut
from games.engine.render.color import alpha
from games.engine.text import _, as_sentence, join_sentences
from games.engine.ui.box import Box
from games.engine.ui.frame import LEFT, Ui
from games.engine.ui.theme import CYAN, GOLD, Plate, TextStyle
from games.engine.ui.view import view
from games.shell.dialogs.block import Block
from games.shell.dialogs.containers import Cell, Column, Plated, Row
from games.shell.dialogs.contents import Custom, Heading, Text
from games.shell.dialogs.dialog import Dialog
from games.shell.manifest import Game, Lesson
from games.shell.services import Shell

_GAP = 6
_BADGE = 36


class _Section(NamedTuple):
    title: str
    color: str
    lessons: Sequence[Lesson]


class HowToPlay(Dialog):
    widest = 480.0

    def __init__(self, shell: Shell, games: Sequence[Game[Any]]) -> None:
        super().__init__(shell, _("How to play"))
        self._has_headings = len(games) > 1
        # The words are settled now: text that changed with each input would jump under a scrolling finger.
        self._sections = [_game_section(game, shell.hands) for game in games]
        if len(games) > 1:
            self._sections.append(_Section(_("The arcade"), GOLD, _arcade_lessons()))
        if shell.hands.device == "pad":
            self._sections.append(_Section(_("Everywhere"), CYAN, [_gamepad_lesson(shell.hands)]))
        elif shell.hands.device != "touch":
            self._sections.append(_Section(_("Everywhere"), CYAN, [_keyboard_lesson(shell.hands)]))

    def body(self, width: float) -> Block:
        return Column([self._section(section) for section in self._sections if section.lessons], gap=_GAP)

    def _section(self, section: _Section) -> Block:
        cards = Column([self._lesson_card(lesson, section.color) for lesson in section.lessons], gap=_GAP)
        if not self._has_headings:
            return cards
        return Column([Heading(section.title, TextStyle(19, section.color), height=38), cards])

    def _lesson_card(self, lesson: Lesson, color: str) -> Block:
        badge = Cell(Custom(0, _draw_badge, lesson.icon, color), _BADGE)
        title = Custom(20, _draw_lesson_title, lesson.title)
        words = Text(lesson.text, TextStyle(14, self.palette.muted, 700), role=None)
        return Plated(
            Row([badge, Column([title, words])], gap=10),
            self.palette.tile(),
            spoken=join_sentences(as_sentence(lesson.title), "; ".join(lesson.text.splitlines())),
            across=10,
            down=9,
        )


def _game_section(game: Game[Any], hands: Hands) -> _Section:
    hands = hands._replace(bindings=game.bindings)
    lessons = list(game.lessons(hands))
    shortcuts = _shortcut_lines(hands)
    if shortcuts and hands.device != "touch":
        lessons.append(Lesson("play", _("Shortcuts"), "\n".join(shortcuts)))
    return _Section(_(game.title), game.card.button.plate.top, lessons)


def _arcade_lessons() -> list[Lesson]:
    tasks = _("Each day has a task in each game, worth up to three stars. A missed day costs nothing.")
    return [
        Lesson("star", _("Play Today"), tasks),
        Lesson("gift", _("Unlock looks"), _("Today’s stars add up to new felts and capsule shells.")),
        Lesson("trophy", _("Earn trophies"), _("Trophies lists the feats. Your buddy cheers each one.")),
    ]


def _gamepad_lesson(hands: Hands) -> Lesson:
    words = _(
        "The stick or the D-pad moves between the buttons, and so do {lb} and {rb}. {a} presses one and {b} "
        "goes back. {start} opens Settings, and {select} opens this page.",
        **{name: hands.button(name) for name in ("lb", "rb", "a", "b", "start", "select")},
    )
    return Lesson("pad", _("Gamepad"), words)


def _keyboard_lesson(hands: Hands) -> Lesson:
    words = _("Tab moves between the buttons, Enter presses one and Escape goes back.")
    if hands.shortcuts:
        words = join_sentences(words, _("M turns the sound off and on."))
    return Lesson("keys", _("Keyboard"), words)


def _shortcut_lines(hands: Hands) -> list[str]:
    """A line for each thing that a key or a gamepad's button does. Keys that do the same share a line."""
    keys: dict[str, list[str]] = {}
    for binding in hands.bindings:
        if hands.device == "pad":
            if binding.pad:
                keys.setdefault(binding.does, []).append(hands.button(binding.pad))
        elif hands.shortcuts or not any(map(is_shortcut, binding.keys.split())):
            keys.setdefault(binding.does, []).extend(binding.labels)
    return [_("{keys}: {action}", keys=", ".join(labels), action=_(does)) for does, labels in keys.items()]


@view
def _draw_badge(ui: Ui, box: Box, icon: str, color: str) -> None:
    badge = Box(box.x, box.y + 3, _BADGE, _BADGE)
    tint = alpha(color, 0.16)
    ui.plate(Plate(tint, tint, 12), badge)
    ui.icon(icon, badge.cx, badge.cy, 21, color)


@view
def _draw_lesson_title(ui: Ui, box: Box, title: str) -> None:
    ui.label(title, box.x, box.cy, TextStyle(16), LEFT, fit=box.width)
