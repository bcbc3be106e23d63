"""`RewardNotifier`: finds what a game's moves have earned, and holds the news for a quiet moment."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from games.engine.text import _, ngettext, short_date
from games.engine.ui.theme import GOLD
from games.engine.ui.widgets.toast import Toast
from games.shell.manifest import Game, Mascot, Trophy
from games.shell.rewards.looks import LOOKS
from games.shell.rewards.standing import Standing


@dataclass
class Gains:
    stars: int = 0
    trophies: list[Trophy[Any]] = field(default_factory=list)


class RewardNotifier:
    """Only a saved move makes news. A reload, an import or another window changes saves without one."""

    def __init__(
        self,
        standing: Callable[[], Standing],
        buddy_wish: Callable[[], str],
        today: Callable[[], date],
    ) -> None:
        self._standing = standing
        self._buddy_wish = buddy_wish
        self._today = today
        self._watched: tuple[Game[Any], Any] | None = None
        self._known_stars: Mapping[date, int] = {}
        self._unearned: list[Trophy[Any]] = []  # only these are looked at after a move
        self._moved = False
        self._gains = Gains()
        self._cheers: deque[Toast] = deque()

    @property
    def has_news(self) -> bool:
        return self._moved or bool(self._cheers)

    def watch(self, game: Game[Any], state: Any) -> None:
        """Takes what the state holds now as already known."""
        self._watched = (game, state)
        self._moved = False
        self._known_stars = game.stars_by_date(state)
        self._unearned = [trophy for trophy in game.trophies if not trophy.is_held(state)]

    def note_move(self, *, saved: bool) -> None:
        self._moved = saved

    def review(self) -> None:
        """Queues a cheer for all that the moves since the last review have earned."""
        if not (self._moved and self._watched):
            return
        game, state = self._watched
        self._moved = False
        stars_before = self._known_stars
        self._known_stars = game.stars_by_date(state)
        stars = _new_stars(stars_before, self._known_stars)
        trophies = [trophy for trophy in self._unearned if trophy.is_held(state)]
        for trophy in trophies:
            self._unearned.remove(trophy)
        if stars or trophies:
            self._gains.stars += sum(stars.values())
            self._gains.trophies += trophies
            self._cheers += self._cheers_for(stars, trophies)

    def next_cheer(self) -> Toast | None:
        return self._cheers.popleft() if self._cheers else None

    def take_gains(self) -> Gains:
        """All that was earned since the hub last asked."""
        gains = self._gains
        self._gains = Gains()
        return gains

    def forget(self) -> None:
        """Drops all news, for when the saves have been replaced."""
        self._watched = None
        self._moved = False
        self._gains = Gains()
        self._cheers.clear()

    def _cheers_for(self, new_stars: Mapping[date, int], trophies: list[Trophy[Any]]) -> Iterator[Toast]:
        """A toast for each date's new stars, each look that they unlock, and each new trophy."""
        standing = self._standing()
        buddy = _picture(standing.buddy(self._buddy_wish()))
        for day, count in new_stars.items():
            yield self._stars_cheer(day, count, buddy)
        stars_before = standing.stars - sum(new_stars.values())
        for look in LOOKS:
            if stars_before < look.stars <= standing.stars:
                yield Toast(_("New look: {look}", look=_(look.name)), GOLD, "gift", buddy)
        for trophy in trophies:
            presenter = _picture(standing.mascots.get(trophy.presenter))
            yield Toast(_("Trophy: {title}", title=_(trophy.title)), GOLD, "trophy", presenter)

    def _stars_cheer(self, day: date, count: int, buddy: str | None) -> Toast:
        today = self._today()
        if day == today:
            words = ngettext("{count} star for Today!", "{count} stars for Today!", count)
        else:
            named = short_date(day, today)
            words = ngettext("{count} star for {date}!", "{count} stars for {date}!", count, date=named)
        return Toast(words, GOLD, "star", buddy)


def _new_stars(before: Mapping[date, int], after: Mapping[date, int]) -> dict[date, int]:
    """How many stars each date has gained."""
    if after is before:
        return {}
    return {day: stars - before.get(day, 0) for day, stars in after.items() if stars > before.get(day, 0)}


def _picture(mascot: Mascot | None) -> str | None:
    return mascot.picture if mascot else None
