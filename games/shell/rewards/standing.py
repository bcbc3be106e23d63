"""`Standing`: the stars, trophies and friends that the games' saves add up to."""

from collections.abc import Sequence
from datetime import date
from typing import Any, NamedTuple

from games.shell.calendar import dates
from games.shell.manifest import Briefing, Game, Mascot, Task
from games.shell.rewards.looks import CLASSIC, LOOKS, Look

NO_BUDDY = "none"


class DayTask(NamedTuple):
    """A game's task on one date."""

    game: Game[Any]
    task: Task[Any]
    stars: int
    briefing: Briefing


class Standing:
    def __init__(self, games: Sequence[Game[Any]], states: Sequence[Any]) -> None:
        self.saves = list(zip(games, states, strict=True))
        self._logs = {game.name: game.task.stars(state) for game, state in self.saves if game.task}
        self._tasks: dict[date, list[DayTask]] = {}
        self.stars = sum(sum(log.values()) for log in self._logs.values())
        self.played = set[date]().union(*self._logs.values())  # the dates with a result in any task
        self.trophies = sum(len(game.trophies_held(state)) for game, state in self.saves)
        self.all_trophies = sum(len(game.trophies) for game in games)
        self.mascots = mascots_of(games)
        self.friends = [
            self.mascots[key] for game, state in self.saves if game.cast for key in game.cast.friends(state)
        ]

    def streak(self, today: date) -> int:
        return dates.streak(self.played, today)

    def tasks_on(self, day: date) -> list[DayTask]:
        if day not in self._tasks:
            self._tasks[day] = [
                DayTask(game, game.task, self._logs[game.name].get(day, 0), game.task.briefing(state, day))
                for game, state in self.saves
                if game.task
            ]
        return self._tasks[day]

    def look(self, wish: str) -> Look:
        return next((look for look in LOOKS if look.key == wish and look.stars <= self.stars), CLASSIC)

    def buddy(self, wish: str) -> Mascot | None:
        """The friend that the player has chosen or, until they choose, their first."""
        friends = [] if wish == NO_BUDDY else self.friends
        return min(friends, key=lambda friend: friend.key != wish, default=None)


def mascots_of(games: Sequence[Game[Any]]) -> dict[str, Mascot]:
    return {mascot.key: mascot for game in games if game.cast for mascot in game.cast.mascots}
