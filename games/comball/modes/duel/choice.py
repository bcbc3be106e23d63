"""`OpponentChoice`: the computer's three characters and a friend, each with the player's record."""

from collections.abc import Callable

from games.comball.modes.duel import words
from games.comball.modes.duel.faces import Mood, face
from games.comball.modes.duel.opponents import CHARACTERS, Opponent
from games.comball.modes.duel.rules import DuelRecords, DuelRound
from games.engine.text import _
from games.engine.ui.box import Box
from games.engine.ui.frame import Ui
from games.engine.ui.theme import GOLD, GOLD_BUTTON, MINT_BUTTON, TextStyle
from games.engine.ui.view import view
from games.shell.dialogs.block import Block
from games.shell.dialogs.containers import Cell, Column, Plated, Row
from games.shell.dialogs.contents import Custom, DialogButton, Text
from games.shell.dialogs.dialog import Dialog
from games.shell.services import Shell

_FACE_SIZE = 56


class OpponentChoice(Dialog):
    widest = 420.0

    def __init__(
        self, shell: Shell, records: DuelRecords, round: DuelRound, on_choice: Callable[[Opponent], None]
    ) -> None:
        """Choosing the opponent of a `round` that is not over only closes the dialog."""
        super().__init__(shell, _("Opponent"))
        self._records = records
        self._in_play = None if round.over else round.opponent
        self._under_way = round.under_way
        self._on_choice = on_choice

    def body(self, width: float) -> Block:
        return Column([self._card(opponent) for opponent in Opponent], gap=8)

    def do_choose(self, key: str) -> None:
        self.shell.close()
        if Opponent(key) is not self._in_play:
            self._on_choice(Opponent(key))

    def _card(self, opponent: Opponent) -> Block:
        character = CHARACTERS.get(opponent)
        title = words.opponent_title(opponent)
        manner = _(character.manner) if character else _("Take turns with a friend on this device.")
        record = words.head_to_head(opponent, self._records.head_to_head(opponent))
        top = Row(
            [Text(title, TextStyle(17), height=44, role="heading"), Cell(self._button(opponent), 88)], gap=4
        )
        about = [top, Text(manner, TextStyle(13, self.palette.muted, 700)), Text(record, TextStyle(13, GOLD))]
        portrait = Cell(Custom(_FACE_SIZE, _draw_face, opponent), _FACE_SIZE)
        return Plated(Row([portrait, Column(about, gap=2)], gap=8), self.palette.tile(18), across=9, down=7)

    def _button(self, opponent: Opponent) -> DialogButton:
        title = words.opponent_title(opponent)
        action = f"choose:{opponent}"
        if opponent is self._in_play and self._under_way:
            name = _("Continue {title}", title=title)
            return DialogButton(action, _("Continue"), GOLD_BUTTON, name=name, sound=None)
        return DialogButton(action, _("Play"), MINT_BUTTON, name=_("Play {title}", title=title), sound=None)


@view
def _draw_face(ui: Ui, box: Box, opponent: Opponent) -> None:
    ui.image(face(opponent, Mood.CALM, _FACE_SIZE, ui.scale), box.cx, box.cy)
