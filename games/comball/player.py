"""One player's Comball: which of their games is on the table, and the records that it sets."""

from collections.abc import Callable
from datetime import date
from random import Random

from games.comball.balls import Shot
from games.comball.deal import Deal
from games.comball.events import Event, Rest
from games.comball.progress import Mode, Progress
from games.comball.rules import Game
from games.comball.share import share_text
from games.comball.state import GameState


class Player:
    """Read `game`, but act through this class: it calls `save` after each change to `progress`."""

    def __init__(
        self, progress: Progress, random: Random, today: Callable[[], date], save: Callable[[], None]
    ) -> None:
        self.progress = progress
        self._random = random
        self._today = today
        self._save = save
        if progress.mode is Mode.SHARED and Mode.SHARED not in progress.games:
            progress.mode = Mode.ENDLESS
        self.game = self._take_up(progress.mode)

    @property
    def mode(self) -> Mode:
        return self.progress.mode

    @property
    def best(self) -> int:
        """The score to beat on this table, or the present score once that is higher."""
        day = self.game.state.deal.day
        return max(self.game.score, self.progress.daily.best_on(day) if day else self.progress.best)

    @property
    def best_today(self) -> int:
        return self.progress.daily.best_on(self._today())

    @property
    def streak(self) -> int:
        return self.progress.daily.streak_on(self._today())

    def share_text(self) -> str:
        return share_text(self.game.state, self.streak if self.mode is Mode.DAILY else 0)

    def shoot(self, shot: Shot) -> list[Event]:
        events = self.game.shoot(shot)
        if events:
            self.progress.has_shot = True
            self._save()
        return events

    def advance(self, dt: float) -> list[Event]:
        return self._keep_records(self.game.advance(dt))

    def switch(self, mode: Mode) -> None:
        """Put this game aside and take up that of `mode`. SHARED needs a link to have been opened."""
        if mode is Mode.SHARED and mode not in self.progress.games:
            raise ValueError("no shared deal has been opened")
        self._settle()
        self.game = self._take_up(mode)
        self._save()

    def restart(self) -> None:
        """A new deal, today's deal or the shared deal again. Ask first if the game is under way."""
        self._settle()
        self.progress.games[self.mode] = GameState(self._new_deal(self.mode))
        self.switch(self.mode)

    def open(self, deal: Deal, *, replace: bool = False) -> bool:
        """Take up a link's deal. If that would end another game under way, refuse: ask, then `replace`."""
        self._settle()
        mode = Mode.DAILY if deal.day == self._today() else Mode.SHARED
        held = self.progress.games.get(mode)
        if held is None or held.deal != deal:
            if held is not None and held.under_way and not replace:
                return False
            self.progress.games[mode] = GameState(deal)
        self.switch(mode)
        return True

    def _take_up(self, mode: Mode) -> Game:
        state = self.progress.games.get(mode)
        if state is None or (mode is Mode.DAILY and not state.under_way and state.deal.day != self._today()):
            state = self.progress.games[mode] = GameState(self._new_deal(mode))
        self.progress.mode = mode
        return Game(state)

    def _new_deal(self, mode: Mode) -> Deal:
        if mode is Mode.SHARED:
            return self.progress.games[mode].deal
        return Deal.daily(self._today()) if mode is Mode.DAILY else Deal.endless(self._random)

    def _settle(self) -> None:
        """A shot counts even if the player leaves before it ends."""
        self._keep_records(self.game.settle())

    def _keep_records(self, events: list[Event]) -> list[Event]:
        if any(isinstance(event, Rest) for event in events):
            state = self.game.state
            if state.deal.day is None:
                self.progress.best = max(self.progress.best, state.score)
            elif state.over and self.mode is Mode.DAILY:
                self.progress.daily = self.progress.daily.after(state.deal.day, state.score)
            self._save()
        return events
