"""`Herald`: finds what a game's moves have earned, and holds the news until there is a quiet moment."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

from games.engine.text import _, ngettext
from games.engine.ui.theme import GOLD
from games.engine.ui.toast import Toast
from games.shell.manifest import Game, Mascot, Trophy
from games.shell.rewards.looks import LOOKS
from games.shell.rewards.standing import Standing


@dataclass
class Gains:
    stars: int = 0
    trophies: list[Trophy[Any]] = field(default_factory=list)


class Herald:
    """Only a saved move makes news. A reload, an import or another window changes saves without one."""

    def __init__(self, standing: Callable[[], Standing], buddy_wish: Callable[[], str]) -> None:
        self._standing, self._buddy_wish = standing, buddy_wish
        self._watched: tuple[Game[Any], Any] | None = None
        self._known, self._gains = Gains(), Gains()
        self._moved = False
        self._cheers: deque[Toast] = deque()

    @property
    def has_news(self) -> bool:
        return self._moved or bool(self._cheers)

    def watch(self, game: Game[Any], state: Any) -> None:
        self._watched, self._moved = (game, state), False
        self._known = Gains(game.stars(state), game.trophies_held(state))

    def note_move(self, *, saved: bool) -> None:
        self._moved = saved

    def review(self) -> None:
        """Looks at the moves since the last review."""
        if not (self._moved and self._watched):
            return
        before = self._known
        self.watch(*self._watched)
        trophies = [trophy for trophy in self._known.trophies if trophy not in before.trophies]
        if (stars := max(0, self._known.stars - before.stars)) or trophies:
            self._gains.stars += stars
            self._gains.trophies += trophies
            self._cheers += self._cheers_for(stars, trophies)

    def next_cheer(self) -> Toast | None:
        return self._cheers.popleft() if self._cheers else None

    def take_gains(self) -> Gains:
        """All since the hub last asked."""
        gains, self._gains = self._gains, Gains()
        return gains

    def forget(self) -> None:
        """For when the saves have been replaced."""
        self._watched, self._moved, self._gains = None, False, Gains()
        self._cheers.clear()

    def _cheers_for(self, stars: int, trophies: list[Trophy[Any]]) -> Iterator[Toast]:
        standing = self._standing()
        buddy = _picture(standing.buddy(self._buddy_wish()))
        if stars:
            words = ngettext("{count} star for Today!", "{count} stars for Today!", stars)
            yield Toast(words, GOLD, "star", buddy)
        for look in LOOKS:
            if standing.stars - stars < look.stars <= standing.stars:
                yield Toast(_("New look: {look}", look=_(look.name)), GOLD, "gift", buddy)
        for trophy in trophies:
            presenter = _picture(standing.mascots.get(trophy.presenter))
            yield Toast(_("Trophy: {title}", title=_(trophy.title)), GOLD, "trophy", presenter)


def _picture(mascot: Mascot | None) -> str | None:
    return mascot.picture if mascot else None
