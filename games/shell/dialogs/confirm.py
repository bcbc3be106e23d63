"""The question that comes before something that cannot be undone, and its two answers."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from games.engine.text import _
from games.engine.ui.box import Box
from games.engine.ui.theme import CORAL_BUTTON, SUBDUED_BUTTON, TextStyle
from games.shell.dialogs.block import Block, Placed
from games.shell.dialogs.containers import Column
from games.shell.dialogs.contents import DialogButton, Text
from games.shell.dialogs.dialog import Dialog
from games.shell.services import Shell

# A finger that taps on and on strays about this far from where it last came down.
FINGER_REACH = 28
_ANSWER_HEIGHT = 50
_ANSWER_GAP = 8


@dataclass(frozen=True)
class Answers(Block):
    """Cancel, and a destructive answer that performs `agree` and never opens under the finger that asked."""

    yes: str
    opening_tap: tuple[float, float] | None  # the dialog's attribute of that name

    def measure(self, width: float) -> float:
        return _ANSWER_HEIGHT

    def children(self, box: Box) -> Iterable[Placed]:
        cancel_box, agree_box = self._boxes(box)
        return [
            (DialogButton("cancel", _("Cancel"), SUBDUED_BUTTON, sound=None), cancel_box),
            (DialogButton("agree", self.yes, CORAL_BUTTON, sound=None), agree_box),
        ]

    def _boxes(self, box: Box) -> tuple[Box, Box]:
        """The boxes of Cancel and of the answer. Where the finger would be on the answer, it is on Cancel."""
        left, right = box.grid(2, gap=_ANSWER_GAP)
        if self.opening_tap is None:
            return left, right
        finger = Box.around(*self.opening_tap, 2 * FINGER_REACH, 2 * FINGER_REACH)
        if not finger.overlaps(right):
            return left, right
        if finger.cx <= box.cx:
            agree, cancel = box.cut_right(box.right - finger.right, _ANSWER_GAP)
        else:
            agree, cancel = box.cut_left(min(left.width, finger.x - box.x), _ANSWER_GAP)
        return cancel, agree


class Confirm(Dialog):
    """Asks a `question`. If the player presses the button labelled `yes`, it closes and calls `on_yes`."""

    widest = 360.0

    def __init__(
        self, shell: Shell, title: str, question: str, yes: str, on_yes: Callable[[], object]
    ) -> None:
        super().__init__(shell, title)
        self._question = question
        self._yes = yes
        self._on_yes = on_yes

    def body(self, width: float) -> Block:
        style = TextStyle(15, self.palette.muted, 700)
        question = Text(self._question, style, across=6, down=1, rounded=False)
        return Column([question, Answers(self._yes, self.opening_tap)], gap=16)

    def do_agree(self) -> None:
        self.shell.close()
        self._on_yes()
