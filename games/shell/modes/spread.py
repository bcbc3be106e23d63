"""How many games a mode has seen, and how their results are spread."""

import re
from bisect import bisect_right
from collections.abc import Mapping
from typing import NamedTuple

from games.engine.save.fields import plus, require
from games.engine.text import N_, _, brief

# The number of finished games in each band, by the band's lowest result: {"0": 3, "500": 1}.
# A tally so keyed stays readable when a mode's bands are retuned.
Tally = dict[str, int]


class Bar(NamedTuple):
    label: str
    games: int


class Scale(NamedTuple):
    """The bands into which a mode's results are sorted. Up to seven fit a phone."""

    caption: str = ""  # what a result measures, marked with `N_`; without one, games are only counted
    bands: tuple[int, ...] = (0,)  # the lowest result of each, rising from 0
    names: tuple[str, ...] = ()  # marked with `N_`, for bands that are not numbers, such as Won and Lost

    def add(self, tally: Tally, result: int) -> None:
        key = str(self.bands[self._band_of(result)])
        tally[key] = plus(tally.get(key, 0), 1)

    def bars(self, tally: Mapping[str, int]) -> tuple[Bar, ...]:
        games = [0] * len(self.bands)
        for lowest, count in tally.items():
            games[self._band_of(int(lowest))] += count
        return tuple(Bar(self._label(index), count) for index, count in enumerate(games))

    def _band_of(self, result: int) -> int:
        return max(0, bisect_right(self.bands, result) - 1)

    def _label(self, index: int) -> str:
        """The words under a band's bar: its name, its one result, or its lowest result as in "500+"."""
        if self.names:
            return _(self.names[index])
        lowest = brief(self.bands[index], least=1000, terse=True)
        holds_one_result_each = self.bands[-1] == len(self.bands) - 1
        return lowest if holds_one_result_each else f"{lowest}+"


COUNT_ONLY = Scale()
STARS = Scale(N_("Stars"), (0, 1, 2, 3))


class Spread(NamedTuple):
    """A mode's finished games, as its chart shows them."""

    caption: str = ""
    bars: tuple[Bar, ...] = ()
    uncharted: int = 0  # games whose results are not known

    @property
    def games(self) -> int:
        return self.uncharted + sum(bar.games for bar in self.bars)

    @property
    def has_chart(self) -> bool:
        return bool(self.caption) and self.games > self.uncharted


def check_tally(tally: Tally) -> None:
    """Raises `ValueError` unless each band is named by a number."""
    sound = all(re.fullmatch("[0-9]{1,16}", lowest) for lowest in tally)
    require(sound, N_("{field} holds an unknown value"), "tally")
