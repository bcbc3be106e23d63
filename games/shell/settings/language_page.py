"""`LanguagePage`: the list of languages, each in its own words."""

from games.engine import languages, text
from games.engine.text import _
from games.shell.dialogs.block import Block
from games.shell.dialogs.containers import Column, Grid
from games.shell.dialogs.dialog import Dialog
from games.shell.services import Shell
from games.shell.settings.rows import GAP, choice_button

_SAME_AS_DEVICE = ""


class LanguagePage(Dialog):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, _("Language"))
        self._before = shell.settings.language
        self._is_waiting = False  # for the files of a language that was chosen here

    def body(self, width: float) -> Block:
        same_as_device = self._button(_SAME_AS_DEVICE, _("Same as this device"))
        buttons = [self._button(code, name) for code, name in languages.NAMES.items()]
        return Column([same_as_device, Grid(buttons, columns=2, gap=GAP)], gap=GAP)

    def update(self, seconds: float) -> None:
        """Closes once the chosen language is in use, or takes the choice back if its files did not come."""
        if not self._is_waiting or self.shell.language.awaited:
            return
        self._is_waiting = False
        if self.shell.language.chosen in (_SAME_AS_DEVICE, text.language):
            self.shell.close()
        else:
            # The next visit may be offline too, and would wait for the same files.
            self.shell.settings.language = self._before
            self.shell.save_settings()

    def do_language(self, code: str) -> None:
        self._is_waiting = True
        self.shell.language.choose(code)
        self.shell.save_settings()

    def _button(self, code: str, name: str) -> Block:
        is_ticked = code == self._ticked_code()
        label = _("Loading…") if is_ticked and self.shell.language.awaited else name
        return choice_button(f"language:{code}", label, name, chosen=is_ticked)

    def _ticked_code(self) -> str:
        language = self.shell.language
        if language.chosen == _SAME_AS_DEVICE or language.awaited:
            return language.chosen
        return text.language
