"""The former way to write a dialog, kept until the last of them is made of blocks."""

from abc import abstractmethod

from games.engine.text import _
from games.engine.ui.box import Box
from games.engine.ui.buttons import button
from games.engine.ui.frame import Ui
from games.engine.ui.theme import CORAL_BUTTON, SUBDUED_BUTTON
from games.shell.dialogs import confirm
from games.shell.dialogs.block import Block
from games.shell.dialogs.contents import Custom
from games.shell.dialogs.dialog import Dialog
from games.shell.services import Shell


class Modal(Dialog):
    @abstractmethod
    def body_height(self, width: float) -> float: ...

    @abstractmethod
    def draw_body(self, ui: Ui, body: Box) -> None: ...

    def body(self, width: float) -> Block:
        return Custom(self.body_height(width), self.draw_body)


def draw_answers(ui: Ui, box: Box, yes: str) -> None:
    no, agree = box.grid(2, gap=8)
    button(ui, "cancel", _("Cancel"), no, SUBDUED_BUTTON, sound=None)
    button(ui, "agree", yes, agree, CORAL_BUTTON, sound=None)


def Confirm(shell: Shell, title: str, question: str, yes: str, action: str) -> confirm.Confirm:
    return confirm.Confirm(shell, title, question, yes, lambda: shell.perform(action))
