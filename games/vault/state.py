"""The Vault's whole save: the collection and the purse, which its modes share, and what each mode keeps."""

from dataclasses import dataclass
from typing import Any

from games.shell.modes import StateWithModes
from games.vault.rules.progress import Progress


@dataclass
class VaultState(Progress, StateWithModes):
    def to_data(self) -> dict[str, Any]:
        return {**super().to_data(), "modes": self.modes.to_data()}
