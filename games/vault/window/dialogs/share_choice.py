"""The choice between sharing a window's emoji, which spoil the deal, and only their kinds' colours."""

from collections.abc import Callable

from games.engine.text import _
from games.engine.ui.box import Box
from games.engine.ui.frame import CENTRE, Ui
from games.engine.ui.theme import GOLD_BUTTON, MINT_BUTTON, PLUM, ButtonStyle, Plate, TextStyle
from games.engine.ui.view import view
from games.shell.dialogs.block import Block
from games.shell.dialogs.containers import Column, Plated, Row, Stretch
from games.shell.dialogs.contents import Custom, DialogButton, Text
from games.shell.dialogs.dialog import Dialog
from games.shell.modes import Share
from games.shell.services import Shell
from games.vault.view.styles import emoji
from games.vault.window.rules.places import SIDE, Window
from games.vault.window.rules.round import WindowRound
from games.vault.window.rules.scoring import RULES
from games.vault.window.sharing import as_message
from games.vault.window.view.emblems import KIND_STYLES

_PREVIEW = 102


class ShareChoice(Dialog):
    widest = 400.0

    def __init__(self, shell: Shell, round: WindowRound, on_chosen: Callable[[Share], None]) -> None:
        super().__init__(shell, _("Share"))
        self._round = round
        self._on_chosen = on_chosen

    def body(self, width: float) -> Block:
        colours = self._card("colours", _("Share colours"), _("Spoils nothing."), MINT_BUTTON)
        emojis = self._card("emoji", _("Share emojis"), _("Shows your answer."), GOLD_BUTTON)
        return Row([colours, emojis], gap=8)

    def lead(self, ui: Ui) -> str:
        return "share_as:colours"

    def do_share_as(self, form: str) -> None:
        self.shell.close()
        self._on_chosen(as_message(self._round, shows_emoji=form == "emoji"))

    def _card(self, form: str, label: str, note: str, style: ButtonStyle) -> Block:
        preview = Custom(_PREVIEW, _draw_preview, self._round.window, shows_emoji=form == "emoji")
        words = Stretch(Text(note, TextStyle(13, PLUM.muted, 700), align=CENTRE))
        button = DialogButton(f"share_as:{form}", label, style, size=15)
        return Plated(Column([preview, words, button], gap=6), PLUM.tile(), across=6, down=8)


@view
def _draw_preview(ui: Ui, box: Box, window: Window, *, shows_emoji: bool) -> None:
    for name, cell in zip(window, box.narrowed(_PREVIEW).grid(SIDE, SIDE, gap=3), strict=True):
        if shows_emoji:
            ui.image(emoji(name, round(cell.width * ui.scale)), cell.cx, cell.cy)
        else:
            color = KIND_STYLES[RULES[name].kind].edge
            ui.plate(Plate(color, color, 6), cell)
