"""The Endless table's screen. It is the first that a player sees, so its dock leads to the other modes."""

from games.comball import scene
from games.comball.modes.endless.rules import EndlessRound
from games.comball.modes.puzzles.levels import open_levels
from games.comball.table_mode import BestScore
from games.comball.view.layout import DAILY, ROOMY_DOCK, SHARE, arrange
from games.engine.ui.frame import Ui
from games.shell.frame import Extra


class Scene(scene.Scene[EndlessRound, BestScore]):
    def extras(self, ui: Ui) -> tuple[Extra, ...]:
        if self.round.shared:
            return super().extras(ui)
        return ROOMY_DOCK if arrange(ui.safe).has_roomy_dock else (DAILY, SHARE)

    def do_levels(self) -> None:
        open_levels(self)
