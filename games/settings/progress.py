"""Everything that the player has saved, taken as a whole."""

from collections.abc import Mapping, Sequence

from games.save import settings
from games.save.fields import Data
from games.save.settings import Settings
from games.save.store import Check
from games.save.transfer import Export, read_export
from games.ui.card import GameCard
from games.ui.shell import Shell


class AllProgress:
    def __init__(self, shell: Shell, games: Sequence[GameCard]) -> None:
        self.shell = shell
        self.games = games
        self._checks: dict[str, Check] = {game.name: game.summarise for game in games}
        self._checks[settings.SECTION] = Settings.from_data

    def sections(self) -> dict[str, Data]:
        return self.shell.saves.snapshot(self._checks)

    def read(self, offered: bytes) -> Export:
        return read_export(offered, self._checks)

    def replace(self, sections: Mapping[str, Data]) -> None:
        for section, data in sections.items():
            self.shell.saves.replace(section, data)
        self._start_over("Progress imported.")

    def erase(self) -> None:
        self.shell.saves.erase(self._checks)
        self._start_over("Progress and settings were reset.")

    def _start_over(self, notice: str) -> None:
        self.shell.reload_settings()
        self.shell.reopen()
        self.shell.toasts.notify(notice)
