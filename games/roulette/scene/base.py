"""What both modes' scenes have: the Album, and the ways from one mode to another."""

import math
from datetime import date

from games.engine.text import _
from games.engine.timeline import Wait
from games.engine.ui.frame import Ui
from games.engine.ui.theme import SUBDUED_BUTTON
from games.roulette.dialogs.album import Album
from games.roulette.dialogs.modes import SeedPage, ways_to_play
from games.roulette.dialogs.portrait import Portrait
from games.roulette.dialogs.ranks import Ranks
from games.roulette.rules.expedition.seeds import Seed, read_seed
from games.roulette.rules.explorer import Explorer
from games.roulette.rules.progress import Mode, Progress
from games.roulette.view.art.shells import SHELLS
from games.roulette.view.layout import DOCK
from games.shell.frame import Extra, Theme
from games.shell.modal import Confirm
from games.shell.modes import Modes
from games.shell.scene import GameScene
from games.shell.services import Shell


class RouletteScene(GameScene[Progress]):
    theme = Theme(dock=SUBDUED_BUTTON, dock_dividers=True)

    def start(self) -> None:
        self.explorer = Explorer(self.state, self.random, self.shell.today)
        self._paint = SHELLS[self.shell.look.key]
        self._newcomer: str | None = None  # locked in since the Album was last open
        self._sway = self.timeline.play(Wait(math.inf))

    def update(self, seconds: float) -> None:
        # The slowest motions wait for a reveal to end, so that the scene behind it needs no repainting.
        self._sway.speed = float(not self.eventful)

    def extras(self, ui: Ui) -> tuple[Extra, ...]:
        return DOCK

    def modes(self) -> Modes:
        return ways_to_play(self.state, self.shell.today())

    def do_album(self) -> None:
        self.shell.open(Album(self.shell, self.state, self._newcomer))
        self._newcomer = None

    def do_monster(self, monster: str) -> None:
        self.shell.open(Portrait(self.shell, monster, self.state.album.get(monster, 0)))

    def do_mode(self, mode: str, day: str = "") -> None:
        if day:
            self.explorer.take_up(date.fromisoformat(day))
        else:
            self.explorer.switch(Mode(mode))
        self._reopen()

    def do_ranks(self) -> None:
        self.shell.open(Ranks(self.shell, self.state.expedition))

    def do_start_at(self, rank: str, sure: str = "") -> None:
        if (own := self.state.expedition.own) and own.under_way and not sure:
            question = _("This ends the Expedition that you have under way.")
            self.shell.open(
                Confirm(self.shell, _("Start afresh?"), question, _("Start"), f"start_at:{rank}:yes")
            )
        else:
            self.explorer.start(int(rank))
            self._reopen()

    def do_enter_seed(self) -> None:
        self.shell.open(SeedPage(self.shell))

    def do_follow(self, code: str, sure: str = "") -> None:
        if sure or not ask_to_follow(self.shell, self.explorer, read_seed(code)):
            self.explorer.follow(read_seed(code))
            self._reopen()

    def _reopen(self) -> None:
        self.play()
        self.shell.reopen()

    def _times(self, ui: Ui) -> tuple[float, float]:
        """The stage's two clocks."""
        return (0.0, 0.0) if ui.calm else (self.timeline.now, self._sway.age)


def ask_to_follow(shell: Shell, explorer: Explorer, seed: Seed) -> bool:
    """Returns whether it had to ask, as another shared Expedition would be lost."""
    if asks := explorer.would_replace(seed):
        question = _("This ends the shared Expedition that you have under way.")
        shell.open(Confirm(shell, _("Play this seed?"), question, _("Play"), f"follow:{seed.code}:yes"))
    return asks
