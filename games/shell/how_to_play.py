"""How to play: one game's lessons, or from the hub those of all. The keys come from each game's bindings."""

from collections.abc import Iterator, Sequence
from typing import Any

from games.engine.actions import Hands, is_shortcut
from games.engine.render.color import alpha
from games.engine.text import _
from games.engine.ui.box import Box
from games.engine.ui.frame import LEFT, Ui
from games.engine.ui.text import paragraph_height
from games.engine.ui.theme import CYAN, GOLD, Palette, Plate, TextStyle
from games.engine.ui.view import view
from games.shell.manifest import Game, Lesson
from games.shell.modal import Modal
from games.shell.services import Shell

_WORDS = TextStyle(14, weight=700)
_HEADING, _TITLE, _PADDING, _GAP = 38, 20, 9, 6
_INDENT, _MARGIN = 56, 10


class HowToPlay(Modal):
    widest = 480.0

    def __init__(self, shell: Shell, games: Sequence[Game[Any]]) -> None:
        super().__init__(shell, _("How to play"))
        # Settled now: text that changed with each input would jump under the finger that scrolls it.
        self._sections, several = [], len(games) > 1
        for game in games:
            hands = shell.hands._replace(bindings=game.bindings)
            lessons = (*game.lessons(hands), *_shortcuts(hands))
            self._sections.append((_(game.title) * several, game.card.button.plate.top, lessons))
        if several:
            self._sections.append((_("The arcade"), GOLD, _arcade()))
        if shell.hands.device == "pad":
            self._sections.append((_("Everywhere") * several, CYAN, (_gamepad(shell.hands),)))
        elif shell.hands.device != "touch":
            words = _("Tab moves between the buttons, Enter presses one and Escape goes back.")
            self._sections.append((_("Everywhere") * several, CYAN, (Lesson("keys", _("Keyboard"), words),)))

    def body_height(self, width: float) -> float:
        return -_GAP + sum(
            _HEADING * bool(title) + sum(_height(lesson, width) + _GAP for lesson in lessons)
            for title, _color, lessons in self._sections
        )

    def draw_body(self, ui: Ui, body: Box) -> None:
        for title, color, lessons in self._sections:
            if title:
                heading, body = body.cut_top(_HEADING)
                ui.paragraph(title, heading.inset(6, 0), TextStyle(19, color), LEFT, "heading")
            for lesson in lessons:
                row, body = body.cut_top(_height(lesson, body.width), _GAP)
                _draw_lesson(ui, row, lesson, color, self.palette)


def _arcade() -> tuple[Lesson, ...]:
    tasks = _("Each day has a task in each game, worth up to three stars. A missed day costs nothing.")
    return (
        Lesson("star", _("Play Today"), tasks),
        Lesson("gift", _("Unlock looks"), _("Today’s stars add up to new felts and capsule shells.")),
        Lesson("trophy", _("Earn trophies"), _("Trophies lists the feats. Your buddy cheers each one.")),
    )


def _gamepad(hands: Hands) -> Lesson:
    words = _(
        "The stick or the D-pad moves between the buttons, and so do {lb} and {rb}. {a} presses one and {b} "
        "goes back. {start} opens Settings, and {select} opens this page.",
        **{name: hands.button(name) for name in ("lb", "rb", "a", "b", "start", "select")},
    )
    return Lesson("pad", _("Gamepad"), words)


def _shortcuts(hands: Hands) -> Iterator[Lesson]:
    """Bindings that do the same, such as 1, 2 and 3, share a line."""
    keys: dict[str, list[str]] = {}
    for binding in hands.bindings:
        if hands.device == "pad":
            if binding.pad:
                keys.setdefault(binding.does, []).append(hands.button(binding.pad))
        elif hands.shortcuts or not any(map(is_shortcut, binding.keys.split())):
            keys.setdefault(binding.does, []).extend(binding.labels)
    if keys and hands.device != "touch":
        lines = (
            _("{keys}: {action}", keys=", ".join(labels), action=_(does)) for does, labels in keys.items()
        )
        yield Lesson("play", _("Shortcuts"), "\n".join(lines))


@view
def _draw_lesson(ui: Ui, row: Box, lesson: Lesson, color: str, palette: Palette) -> None:
    ui.describe(f"{lesson.title}. {'; '.join(lesson.text.splitlines())}", row)
    ui.plate(palette.tile(), row)
    badge, tint = Box(row.x + _MARGIN, row.y + _MARGIN + 2, 36, 36), alpha(color, 0.16)
    ui.plate(Plate(tint, tint, 12), badge)
    ui.icon(lesson.icon, badge.cx, badge.cy, 21, color)
    column = Box(row.x + _INDENT, row.y, row.width - _INDENT - _MARGIN, row.height)
    title, words = column.inset(0, _PADDING).cut_top(_TITLE)
    ui.label(lesson.title, title.x, title.cy, TextStyle(16), LEFT, title.width)
    ui.paragraph(lesson.text, words, _WORDS.colored(palette.muted), LEFT, None)


def _height(lesson: Lesson, width: float) -> float:
    return round(paragraph_height(lesson.text, _WORDS, width - _INDENT - _MARGIN)) + _TITLE + 2 * _PADDING
