"""One try at a window: its moves, its score and its stars."""

import re
from dataclasses import dataclass, field
from datetime import date
from typing import Annotated, Any, NamedTuple, Self

from games.engine.save.days import MOST_STARS
from games.engine.save.fields import SPARSE, Data, OneOf, Saved, Within, read, require
from games.engine.text import N_
from games.vault.window.rules.deal import PACKS, code_of, deal
from games.vault.window.rules.places import EMPTY_WINDOW, PLACES, Window, free_places, with_emoji
from games.vault.window.rules.scoring import RULES, scores, total

# A random deal's code has nine digits, so it is never a date's.
RANDOM_CODES = range(100_000_000, 1_000_000_000)
_STAR_PERCENTAGES = (70, 88, 100)  # of par
_LISTS = ("kept", "places", "owners_window")
_PLACES_BY_WORD = {str(place): place for place in PLACES}

Emoji = Annotated[str, OneOf(tuple(RULES))]


class Placed(NamedTuple):
    """An emoji was placed. The scores are those of all nine places."""

    emoji: str
    place: int
    scores_before: tuple[int, ...]
    scores_after: tuple[int, ...]

    @property
    def gain(self) -> int:
        return sum(self.scores_after) - sum(self.scores_before)

    @property
    def affected(self) -> list[int]:
        """The other places whose scores it changed."""
        changed = [place for place in PLACES if self.scores_after[place] != self.scores_before[place]]
        return [place for place in changed if place != self.place]


def star_scores(par: int) -> tuple[int, ...]:
    """The scores that earn one, two and three stars."""
    return tuple((par * percentage + 99) // 100 for percentage in _STAR_PERCENTAGES)


def gains(window: Window, emoji: str) -> dict[int, int]:
    """What the emoji would add to the window's score in each free place, counting its effect on the rest."""
    before = total(window)
    return {place: total(with_emoji(window, place, emoji)) - before for place in free_places(window)}


@dataclass
class WindowRound(Saved):
    code: Annotated[int, Within(0, RANDOM_CODES[-1])] = RANDOM_CODES[0]
    # The emoji kept from each pack so far, and where it was placed.
    kept: list[Emoji] = field(default_factory=list)
    places: list[Annotated[int, Within(0, PLACES[-1])]] = field(default_factory=list)
    owners_window: list[Emoji] = field(default_factory=list, metadata=SPARSE)  # empty until it is found
    stars_paid: Annotated[int, Within(0, MOST_STARS)] = field(default=0, metadata=SPARSE)  # for this try

    @classmethod
    def on(cls, day: date) -> Self:
        return cls(code_of(day))

    @property
    def day(self) -> date | None:
        """The date whose deal this is, or None for a random deal."""
        if self.code in RANDOM_CODES:
            return None
        return date(self.code // 10_000, self.code // 100 % 100, self.code % 100)

    @property
    def under_way(self) -> bool:
        return bool(self.kept) and not self.over

    @property
    def over(self) -> bool:
        return not self.packs_left

    @property
    def packs_left(self) -> int:
        """The packs that have yet to give an emoji, counting the open one."""
        return PACKS - len(self.kept)

    @property
    def pack(self) -> tuple[str, ...]:
        """The open pack, which is empty once the window is full."""
        return self._pack(len(self.kept))

    @property
    def next_pack(self) -> tuple[str, ...]:
        return self._pack(len(self.kept) + 1)

    @property
    def window(self) -> Window:
        return self._window_after(len(self.kept))

    @property
    def score(self) -> int:
        return total(self.window)

    @property
    def par(self) -> int | None:
        return total(tuple(self.owners_window)) if self.owners_window else None

    @property
    def stars(self) -> int:
        """The stars of the highest score so far, as a star is kept even if a later emoji costs points."""
        par = self.par
        if par is None:
            return 0
        highest = max(total(self._window_after(moves)) for moves in range(len(self.kept) + 1))
        return len([needed for needed in star_scores(par) if highest >= needed])

    def place(self, emoji: str, place: int) -> Placed:
        """Keeps an emoji of the open pack, and places it for good."""
        before = self.window
        if emoji not in self.pack or place not in free_places(before):
            raise ValueError(f"{emoji} cannot go in place {place}")
        self.kept.append(emoji)
        self.places.append(place)
        return Placed(emoji, place, tuple(scores(before)), tuple(scores(self.window)))

    @property
    def replay(self) -> str:
        """The moves as digits: for each, which emoji of its pack was kept, and then its place."""
        slots = [self._pack(number).index(emoji) for number, emoji in enumerate(self.kept)]
        return "".join(f"{slot}{place}" for slot, place in zip(slots, self.places, strict=True))

    def replayed(self, replay: str) -> "WindowRound | None":
        """The full window that a `replay` makes of this deal, or None if it is damaged."""
        if not re.fullmatch("([0-2][0-8]){9}", replay) or len(set(replay[1::2])) != PACKS:
            return None
        round = WindowRound(self.code)
        for slot, place in zip(replay[::2], replay[1::2], strict=True):
            round.place(round.pack[int(slot)], int(place))
        return round

    def to_data(self) -> dict[str, Any]:
        """Writes each list as one string of words, which is quicker: every move saves a week of windows."""
        data = super().to_data()
        return data | {name: " ".join(map(str, data[name])) for name in _LISTS if name in data}

    @classmethod
    def from_data(cls, data: Data) -> Self:
        lists: dict[str, Any] = {name: read(str, data.get(name, ""), name).split() for name in _LISTS}
        lists["places"] = [_PLACES_BY_WORD.get(word) for word in lists["places"]]
        return super().from_data({**data, **lists})

    def check(self) -> None:
        message = N_("{field} holds an unknown value")
        require(self._has_a_real_code(), message, "code")
        require(len(self.kept) == len(self.places) == len(set(self.places)), message, "places")
        require(all(emoji in self._pack(number) for number, emoji in enumerate(self.kept)), message, "kept")
        require(len(self.owners_window) in (0, PACKS), message, "owners_window")

    def _has_a_real_code(self) -> bool:
        try:
            return self.day is None or code_of(self.day) == self.code
        except ValueError:
            return False

    def _pack(self, number: int) -> tuple[str, ...]:
        return deal(self.code)[number] if number < PACKS else ()

    def _window_after(self, moves: int) -> Window:
        window = EMPTY_WINDOW
        for emoji, place in zip(self.kept[:moves], self.places[:moves], strict=True):
            window = with_emoji(window, place, emoji)
        return window
