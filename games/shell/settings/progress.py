"""Everything that the player has saved, taken as a whole."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from games.engine.save import fields, settings
from games.engine.save.document import REPLACED
from games.engine.save.fields import Data
from games.engine.save.settings import Settings
from games.engine.save.store import Check
from games.engine.save.transfer import Export, read_export
from games.engine.text import _
from games.shell.manifest import Game
from games.shell.services import Shell


class AllProgress:
    def __init__(self, shell: Shell, games: Sequence[Game[Any]]) -> None:
        self.shell = shell
        self.games = games
        self._checks: dict[str, Check] = {game.name: game.summarise for game in games}
        self._checks[settings.SECTION] = Settings.from_data

    def sections(self) -> dict[str, Data]:
        return self.shell.saves.snapshot(self._checks)

    def replaced(self) -> dict[str, Data]:
        """What `restore` would bring back; empty if nothing is kept."""
        return self.shell.saves.load(REPLACED, self._read_replaced)

    def read(self, offered: bytes) -> Export:
        return read_export(offered, self._checks)

    def replace(self, sections: Mapping[str, Data]) -> None:
        self._keep_a_copy(sections)
        self._write(sections)
        self._start_over(_("Progress imported."))

    def restore(self, sections: Mapping[str, Data]) -> None:
        """Swaps the copy with what is there, so that restoring can itself be undone."""
        swapped = self._keep_a_copy(sections)
        self._write(sections)
        if not (swapped or self.shell.saves.at_risk):
            self.discard()
        self._start_over(_("Progress restored."))

    def erase(self) -> None:
        kept = self._keep_a_copy(self._checks)
        self.shell.saves.erase(self._checks)
        notices = (_("Progress and settings were reset."), _("Settings can restore them."))
        self._start_over(" ".join(notices[: 1 + kept]))

    def discard(self) -> None:
        self.shell.saves.erase([REPLACED])

    def _keep_a_copy(self, names: Iterable[str]) -> bool:
        """With nothing to keep, as on a second Reset in a row, the last copy stays."""
        present = self.sections()
        copy = {name: present.get(name, {}) for name in names}
        if worth_keeping := any(copy.values()):
            self.shell.saves.replace(REPLACED, copy)
        return worth_keeping

    def _read_replaced(self, data: Data) -> dict[str, Data]:
        sections = {name: fields.read(dict, data[name], name) for name in self._checks if name in data}
        for name, section in sections.items():
            self._checks[name](section)
        return sections

    def _write(self, sections: Mapping[str, Data]) -> None:
        for section, data in sections.items():
            self.shell.saves.replace(section, data)

    def _start_over(self, notice: str) -> None:
        self.shell.reload_settings()
        self.shell.herald.forget()
        self.shell.reopen()
        self.shell.toasts.notify(notice)
