"""Opens replays, and keeps the open one in the save, so that a reload returns to it."""

from collections.abc import Callable
from dataclasses import replace

from games.comball.dialogs.cinema import Cinema
from games.comball.dialogs.replays import Offer
from games.comball.rules.deal import Deal
from games.comball.rules.playback import Playback
from games.comball.rules.player import Player
from games.comball.rules.progress import Viewing
from games.comball.rules.replay import Replay
from games.comball.rules.state import GameState
from games.shell.services import Shell


class Projector:
    def __init__(self, shell: Shell, player: Player, save: Callable[[], None]) -> None:
        self._shell, self._player, self._save = shell, player, save
        self._offered: Replay | None = None
        self._open = False

    def offer(self, replay: Replay) -> None:
        self._offered = replay
        self._remember(replay, None)
        self._shell.open(Offer(self._shell, replay, self._player.today))

    def watch_offered(self) -> None:
        if self._offered:
            self._watch(Playback(self._offered))

    def watch(self, finished: GameState) -> None:
        if replay := Replay.of(finished):
            self._watch(Playback(replay))

    def resume(self) -> None:
        if not (viewing := self._player.progress.viewing):
            return
        try:
            replay = Replay.from_text(Deal.from_code(viewing.deal), viewing.replay)
        except ValueError:
            self._open = True  # the physics have changed since, so it is tidied away
            return
        self._open, self._offered = True, replay if viewing.offered else None
        if viewing.offered:
            self._shell.open(Offer(self._shell, replay, self._player.today))
        if viewing.reached and viewing.reached.deal == replay.deal:
            self._watch(Playback(replay, viewing.reached))

    def tidy(self) -> None:
        """For when nothing is open over the scene. The browser's Back closes a layer without telling it."""
        if self._open:
            self._open, self._offered, self._player.progress.viewing = False, None, None
            self._save()

    def _watch(self, playback: Playback) -> None:
        def keep(reached: GameState) -> None:
            self._remember(playback.replay, reached)

        keep(replace(playback.game.state))
        self._shell.open(Cinema(self._shell, playback, self._player.today, keep, offered=bool(self._offered)))

    def _remember(self, replay: Replay, reached: GameState | None) -> None:
        viewing, progress = (
            Viewing(replay.deal.code, replay.text, bool(self._offered), reached),
            self._player.progress,
        )
        self._open = True
        # Two windows that each saved on opening would keep reopening each other.
        if viewing != progress.viewing:
            progress.viewing = viewing
            self._save()
