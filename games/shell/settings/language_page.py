"""The list of languages, each in its own words."""

import math

from games.engine import languages, text
from games.engine.text import _
from games.engine.ui.box import Box
from games.engine.ui.frame import Ui
from games.engine.ui.theme import TOUCH_TARGET
from games.shell.modal import Modal
from games.shell.services import Shell
from games.shell.settings.rows import GAP, Choice, draw_choice

_ROWS = 1 + math.ceil(len(languages.NAMES) / 2)


class LanguagePage(Modal):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, _("Language"))
        self._before, self._picked = shell.settings.language, False

    def body_height(self, width: float) -> float:
        return _ROWS * (TOUCH_TARGET + GAP) - GAP

    def update(self, seconds: float) -> None:
        if self._picked and not self.shell.language.awaited:
            self._picked = False
            if self.shell.language.chosen in ("", text.language):
                self.shell.close()
            else:
                # It did not arrive, and the next visit may be offline too.
                self.shell.settings.language = self._before
                self.shell.save_settings()

    def draw_body(self, ui: Ui, body: Box) -> None:
        language = self.shell.language
        first, rest = body.cut_top(TOUCH_TARGET, GAP)
        places = [first, *rest.grid(2, _ROWS - 1, gap=GAP)]
        ticked = language.chosen and (language.chosen if language.awaited else text.language)
        names = {"": _("Same as this device"), **languages.NAMES}
        for place, (code, name) in zip(places, names.items(), strict=False):
            label = _("Loading…") if code == ticked and language.awaited else name
            draw_choice(ui, Choice(f"language:{code}", label, name=name, chosen=code == ticked), place)

    def do_language(self, code: str) -> None:
        self._picked = True
        self.shell.language.choose(code)
        self.shell.save_settings()
