"""`VaultScene`: what the screens of the Vault's modes share."""

from games.engine.save.fields import Data
from games.engine.text import N_
from games.engine.ui.frame import Ui
from games.shell.frame import Extra
from games.shell.mode_scene import ModeScene
from games.shell.modes.mode import RecordsT, RoundT
from games.vault.state import VaultState
from games.vault.view.hud import THEME


class VaultScene(ModeScene[VaultState, RoundT, RecordsT]):
    theme = THEME
    corner = Extra("modes", N_("Modes"), "grid")

    def start(self) -> None:
        self._checked_data: Data = self.state.to_data()  # the newest that is known to load

    def check_move(self, data: Data) -> None:
        self.state.check_changes(data, self._checked_data)
        self.state.modes.check_last_move()
        self._checked_data = data

    def extras(self, ui: Ui) -> tuple[Extra, ...]:
        """No dock, as Modes stands beside Home."""
        return ()
