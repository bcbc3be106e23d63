"""`Player`: plays Comball's modes on a save, as the scene does but with no screen."""

from collections.abc import Callable
from datetime import date
from random import Random

from games.comball.progress import Progress
from games.comball.rules.live_table import LiveTable
from games.comball.rules.physics.balls import Shot
from games.comball.rules.physics.events import Event
from games.comball.rules.round import TableRound
from games.comball.table_mode import AnyTableMode


class Player:
    def __init__(self, progress: Progress, random: Random, today: Callable[[], date]) -> None:
        self.progress = progress
        self._random = random
        self._today = today

    def open(self, mode: AnyTableMode, slot: str | None = None) -> None:
        """Goes to that slot's round, or to the mode's main one."""
        save = self.progress.modes.enter(mode)
        if slot is None:
            slot = mode.main_slot(save, self._today())
        self.take_up(mode, save.round_for(slot, self._random))

    def take_up(self, mode: AnyTableMode, round: TableRound) -> None:
        self.mode = mode
        self.save = self.progress.modes.enter(mode)
        self.save.take_up(round, self._today())
        self.game = LiveTable(round)

    def play_again(self) -> None:
        self.take_up(self.mode, self.mode.next_round(self.save, self._random))

    def shoot(self, shot: Shot) -> list[Event]:
        """Plays the shot to its end, and returns all that happened."""
        events = self.game.shoot(shot.rounded()) + self.game.settle()
        self.progress.has_shot = True
        self.progress.keep_feats(self.game.state.feats(self.game.happened))
        self.save.note_move(self._today())
        return events
