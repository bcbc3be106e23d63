"""The monsters that the player has met and locked in, in any mode."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated

from games.engine.save.fields import Saved, Within, plus
from games.roulette.rules.monsters import Monster


@dataclass
class Album(Saved):
    album: dict[Monster, Annotated[int, Within(1)]] = field(default_factory=dict)  # times locked in
    seen: list[Monster] = field(default_factory=list)

    def meet(self, monster: str) -> bool:
        """Marks a monster as seen. Returns whether this is the first time."""
        if monster in self.seen:
            return False
        self.seen.append(monster)
        return True

    def lock_in(self, squad: Sequence[str]) -> tuple[str, ...]:
        """Enters a squad. Returns those of its monsters that are new to the Album."""
        newcomers = tuple(monster for monster in dict.fromkeys(squad) if monster not in self.album)
        for monster in squad:
            self.album[monster] = plus(self.album.get(monster, 0), 1)
        return newcomers
