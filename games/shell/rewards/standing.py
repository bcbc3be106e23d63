"""`Standing`: the stars, trophies and friends that the games' saves add up to."""

from collections.abc import Sequence
from datetime import date
from typing import Any, NamedTuple

from games.engine.save.days import MOST_STARS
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
    played: bool

    @property
    def done(self) -> bool:
        """Whether the task has all its stars, or has been played to an end."""
        return self.stars == MOST_STARS or (self.played and not self.briefing.under_way)

    def can_be_played(self, day: date, today: date) -> bool:
        return self.task.any_date or day == today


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

    def best_streak(self) -> int:
        return dates.best_streak(self.played)

    def stars_on(self, day: date) -> tuple[int, ...]:
        """The date's stars in each task."""
        return tuple(log.get(day, 0) for log in self._logs.values())

    def tasks_on(self, day: date) -> list[DayTask]:
        if day not in self._tasks:
            self._tasks[day] = [
                DayTask(
                    game,
                    game.task,
                    stars=self._logs[game.name].get(day, 0),
                    briefing=game.task.briefing(state, day),
                    played=day in self._logs[game.name],
                )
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
