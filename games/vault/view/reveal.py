"""The script of a pack's opening: what may be seen and heard at each moment."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from games.engine.text import N_, _
from games.engine.timeline import Step, Timeline, Wait
from games.vault.rules.catalog import COMMON, SHOP_OWNER, Rarity
from games.vault.rules.game import Pack
from games.vault.rules.progress import Pull
from games.vault.view.messages import KICKED_TITLE, SURPRISE_TITLE, UNBOXED_TITLE

# Seconds from the press.
POP = 0.22
CARD_TURNS = (0.56, 0.74, 0.92)
OPENED = 1.1
_FIRST_KICK = 2.1
# Seconds that each takes.
_BETWEEN_KICKS, _KICK_TO_SURPRISE, _LINGER = 0.8, 1.5, 1.5
CLOSING, LANDING = 0.4, 0.22
_QUICK_PACE = 2.5

OWNED = N_("Owned ×{count}")


class Face(NamedTuple):
    """What a card shows. Its words are in English until they are drawn or spoken."""

    emoji: str
    name: str
    rarity: Rarity | None
    note: str
    copies: int = 0
    new: bool = False

    @classmethod
    def of(cls, pull: Pull) -> "Face":
        item = pull.item
        return cls(
            item.id, item.name, item.rarity, N_("New find") if pull.new else OWNED, pull.owned, pull.new
        )

    @property
    def spoken(self) -> str:
        rarity = [_(self.rarity.label)] if self.rarity else []
        return ", ".join((_(self.name), *rarity, _(self.note, count=self.copies)))


MYSTERY = Face("gift", N_("Mystery Pack"), None, N_("3 emojis inside."))
DECOY = Face("laughing", N_("Laughing Emoji"), COMMON, N_("Looks like an easy common..."))


class Beat(Enum):
    CARD = auto()
    KICK = auto()
    OUTCOME = auto()
    OPEN = auto()  # input is taken again
    SHUT = auto()


class Cue(NamedTuple):
    time: float
    beat: Beat
    slot: int = 0


class Reveal:
    def __init__(
        self, pack: Pack, timeline: Timeline, on_cue: Callable[["Reveal", Cue], None], *, quick: bool
    ) -> None:
        self.pack = pack
        disguised = [slot for slot, pull in enumerate(pack.pulls) if pull.item.rarity is SHOP_OWNER]
        self.kicks = {slot: _FIRST_KICK + order * _BETWEEN_KICKS for order, slot in enumerate(disguised)}
        self._outcome = min(self.kicks.values(), default=CARD_TURNS[-1])
        self._end = max(self.kicks.values()) + _KICK_TO_SURPRISE if self.kicks else OPENED
        self.closes_at = self._end + _LINGER
        self.animation = timeline.play(*self._steps(on_cue))
        self.animation.speed = _QUICK_PACE if quick else 1.0

    def _steps(self, on_cue: Callable[["Reveal", Cue], None]) -> Iterator[Step]:
        cues = [
            *(Cue(time, Beat.CARD, slot) for slot, time in enumerate(CARD_TURNS)),
            *(Cue(time, Beat.KICK, slot) for slot, time in self.kicks.items()),
            Cue(self._outcome, Beat.OUTCOME),
            Cue(self._end, Beat.OPEN),
            Cue(self.closes_at + CLOSING + LANDING, Beat.SHUT),
        ]
        calls: list[tuple[float, Step]] = [(cue.time, partial(on_cue, self, cue)) for cue in cues]
        # A quick reveal hurries only the opening, so a fake-out plays in full.
        calls.append((OPENED, lambda: setattr(self.animation, "speed", 1.0)))
        last = 0.0
        for time, call in sorted(calls, key=lambda timed: timed[0]):
            yield from (Wait(time - last), call)
            last = time

    @property
    def time(self) -> float:
        return self.animation.age

    @property
    def locked(self) -> bool:
        return self.time < self._end

    @property
    def told(self) -> bool:
        """Whether the player may know what the pack really held."""
        return self.time >= self._outcome

    @property
    def title(self) -> str:
        if self.time < CARD_TURNS[-1]:
            return _("Unboxing...")
        return _(
            UNBOXED_TITLE
            if not (self.kicks and self.told)
            else KICKED_TITLE
            if self.locked
            else SURPRISE_TITLE
        )

    @property
    def spoken(self) -> Iterator[str]:
        """A screen reader is told the cards once, when no disguise is left, and each twist as it comes."""
        if self.told and self.kicks:
            yield self.title
        if self.told and not (self.kicks and self.locked):
            yield "; ".join(Face.of(pull).spoken for pull in self.pack.pulls)

    def front(self, slot: int) -> Face:
        """The face that the slot's card has now, or will have when it turns."""
        return DECOY if self.time < self.kicks.get(slot, 0) else Face.of(self.pack.pulls[slot])

    def face(self, slot: int) -> Face:
        return self.front(slot) if self.time >= CARD_TURNS[slot] else MYSTERY
