"""The base of every mode's scene: the dock, the Album, and the stage's clocks."""

import math

from games.engine.timeline import Wait
from games.engine.ui.frame import Ui
from games.engine.ui.theme import SUBDUED_BUTTON
from games.roulette.dialogs.album import AlbumDialog
from games.roulette.dialogs.portrait import PortraitDialog
from games.roulette.progress import Progress
from games.roulette.view.art.shells import SHELLS
from games.roulette.view.hud import DOCK
from games.shell.frame import Extra, Theme
from games.shell.mode_scene import ModeScene
from games.shell.modes.mode import RecordsT, RoundT


class RouletteScene(ModeScene[Progress, RoundT, RecordsT]):
    theme = Theme(dock=SUBDUED_BUTTON, dock_dividers=True)
    has_idle_motion = True

    def start(self) -> None:
        self.paint = SHELLS[self.shell.look.key]
        self._newcomer: str | None = None  # a monster that has joined the Album since it was last open
        self._slow_clock = self.timeline.play(Wait(math.inf))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        # The slowest motions wait for a reveal to end, so that the scene behind it needs no repainting.
        self._slow_clock.speed = 0 if self.eventful else 1

    def extras(self, ui: Ui) -> tuple[Extra, ...]:
        return DOCK

    def stage_times(self, ui: Ui) -> tuple[float, float]:
        """The stage's time, and that of its slowest motions. With reduced motion both stand at 0."""
        if ui.calm:
            return 0.0, 0.0
        return self.timeline.now, self._slow_clock.age

    def note_newcomers(self, newcomers: tuple[str, ...]) -> None:
        """Has the Album open next at the first of these monsters, if there are any."""
        if newcomers:
            self._newcomer = newcomers[0]

    def do_album(self) -> None:
        # The Album is the same in every mode, and always shows Classic's records.
        records = self.state.modes.of(self.manifest.mode("classic")).records
        self.shell.open(AlbumDialog(self.shell, self.state, records, self._newcomer))
        self._newcomer = None

    def do_monster(self, monster: str) -> None:
        self.shell.open(PortraitDialog(self.shell, monster, self.state.album.get(monster, 0)))
