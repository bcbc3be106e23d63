"""The script of a pack's opening: what may be seen and heard at each moment."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from games.vault.rules.catalog import COMMON, PACK_SIZE, SHOP_OWNER, Rarity
from games.vault.rules.game import Pack
from games.vault.rules.progress import Pull

# Seconds from the press.
POP = 0.22
CARD_TURNS = (0.56, 0.74, 0.92)
OPENED = 1.1
_FIRST_KICK = 2.1
_BETWEEN_KICKS = 0.8
_KICK_TO_SURPRISE = 1.5
_LINGER = 1.5
_QUICK_PACE = 2.5

UNBOXED_TITLE = f"You unboxed {PACK_SIZE} emojis!"
KICKED_TITLE = "The Shop Owner kicked the laughing emoji out of the way!"
SURPRISE_TITLE = "Surprise — you actually pulled the Shop Owner!"


class Face(NamedTuple):
    """What a card shows."""

    emoji: str
    name: str
    rarity: Rarity | None
    note: str
    new: bool = False

    @classmethod
    def of(cls, pull: Pull) -> "Face":
        item = pull.item
        return cls(item.id, item.name, item.rarity, "New find" if pull.new else owned(pull.owned), pull.new)

    @property
    def spoken(self) -> str:
        return ", ".join((self.name, *([self.rarity.label] if self.rarity else []), self.note))


MYSTERY = Face("gift", "Mystery Pack", None, f"{PACK_SIZE} emojis inside.")
DECOY = Face("laughing", "Laughing Emoji", COMMON, "Looks like an easy common...")


def owned(count: int) -> str:
    return f"Owned ×{count:,}"


class Beat(Enum):
    CARD = auto()
    KICK = auto()
    OUTCOME = auto()
    END = auto()


class Cue(NamedTuple):
    time: float
    beat: Beat
    slot: int = 0


class Reveal:
    def __init__(self, pack: Pack, found_before: int, quick: bool) -> None:
        self.pack = pack
        self.found_before = found_before
        self.time = 0.0
        self._pace = _QUICK_PACE if quick else 1.0
        disguised = [slot for slot, pull in enumerate(pack.pulls) if pull.item.rarity is SHOP_OWNER]
        self.kicks = {slot: _FIRST_KICK + order * _BETWEEN_KICKS for order, slot in enumerate(disguised)}
        self._outcome = min(self.kicks.values(), default=CARD_TURNS[-1])
        self._end = max(self.kicks.values()) + _KICK_TO_SURPRISE if self.kicks else OPENED
        self.closes_at = self._end + _LINGER
        self._cues = [
            *(Cue(time, Beat.CARD, slot) for slot, time in enumerate(CARD_TURNS)),
            *(Cue(time, Beat.KICK, slot) for slot, time in self.kicks.items()),
            Cue(self._outcome, Beat.OUTCOME),
            Cue(self._end, Beat.END),
        ]

    def advance(self, seconds: float) -> Iterator[Cue]:
        """Yields the cues passed. A quick reveal hurries only the opening, so a fake-out plays in full."""
        before = self.time
        self.time += seconds * (self._pace if before < OPENED else 1.0)
        return (cue for cue in self._cues if before < cue.time <= self.time)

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
            return "Unboxing..."
        if not (self.kicks and self.told):
            return UNBOXED_TITLE
        return KICKED_TITLE if self.locked else SURPRISE_TITLE

    def front(self, slot: int) -> Face:
        """The face that the slot's card has now, or will have when it turns."""
        return DECOY if self.time < self.kicks.get(slot, 0) else Face.of(self.pack.pulls[slot])

    def face(self, slot: int) -> Face:
        return self.front(slot) if self.time >= CARD_TURNS[slot] else MYSTERY


def title_for(pulls: tuple[Pull, ...]) -> str:
    """Of a pack that has been fully revealed."""
    return SURPRISE_TITLE if any(pull.item.rarity is SHOP_OWNER for pull in pulls) else UNBOXED_TITLE
