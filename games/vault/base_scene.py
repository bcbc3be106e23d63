"""`VaultScene`: what the screens of the Vault's modes share."""

from games.engine.save.fields import Data
from games.shell.mode_scene import ModeScene
from games.shell.modes.mode import RecordsT, RoundT
from games.vault.state import VaultState


class VaultScene(ModeScene[VaultState, RoundT, RecordsT]):
    has_idle_motion = True

    def start(self) -> None:
        self._checked_data: Data = self.state.to_data()  # the newest that is known to load

    def check_move(self, data: Data) -> None:
        self.state.check_changes(data, self._checked_data)
        self.state.modes.check_last_move()
        self._checked_data = data
