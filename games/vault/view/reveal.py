"""The script of an opening: what may be seen and heard at each moment."""

import math
from collections.abc import Callable, Iterator
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from games.engine.text import N_, _
from games.engine.timeline import Step, Timeline, Wait
from games.vault.rules.catalog import COMMON, PACK_SIZE, SHOP_OWNER, Rarity
from games.vault.rules.game import Pack
from games.vault.rules.progress import Pull
from games.vault.view.messages import KICKED_TITLE, SURPRISE_TITLE, UNBOXED_TITLE

POP = 0.22  # seconds from the press
# Seconds that each takes.
_BEFORE_KICKS, _BETWEEN_KICKS, _KICK_TO_SURPRISE, _LINGER = 1.0, 0.8, 1.5, 1.5
CLOSING, LANDING = 0.4, 0.22
_QUICK_PACE = 2.5

OWNED = N_("Owned ×{count}")
WANTED, FOIL = N_("Wanted"), N_("Foil")


class Face(NamedTuple):
    """What a card shows. Its words are in English until they are drawn or spoken."""

    emoji: str
    name: str
    rarity: Rarity | None
    note: str
    copies: int = 0
    new: bool = False
    wanted: bool = False
    foil: bool = False

    @classmethod
    def of(cls, pull: Pull) -> "Face":
        item = pull.item
        return cls(item.id, item.name, item.rarity, N_("New find") if pull.new else OWNED, *pull[1:])

    @property
    def spoken(self) -> str:
        rarity = [_(self.rarity.label)] if self.rarity else []
        tags = [_(FOIL)] * self.foil + [_(WANTED)] * self.wanted
        return ", ".join((_(self.name), *rarity, _(self.note, count=self.copies), *tags))


MYSTERY = Face("gift", N_("Mystery Pack"), None, N_("3 emojis inside."))
DECOY = Face("laughing", N_("Laughing Emoji"), COMMON, N_("Looks like an easy common..."))


class Script(NamedTuple):
    """Its times are seconds from the press."""

    turns: tuple[float, ...]  # when each card turns up
    opened: float
    title: str = UNBOXED_TITLE
    back: Face = MYSTERY
    gifts: int = 0  # packs that fly out of the box, in place of emoji


PACK = Script((0.56, 0.74, 0.92), 1.1)
PARCEL = Script(
    (1.1,), 1.4, N_("Special delivery!"), Face("gift", N_("Sealed Parcel"), None, N_("Paid for in stamps."))
)


def burst_of(packs: int) -> Script:
    """The box's part in opening several packs. Their cards turn on a page of their own."""
    return Script((), 0.85, gifts=packs)


def deal_of(cards: int) -> Script:
    """Most of the cards ripple over, and then the best three take their time."""
    ripple = [0.25 + 0.06 * slot for slot in range(cards - PACK_SIZE)]
    best = [ripple[-1] + 0.35 * place for place in range(1, PACK_SIZE + 1)]
    return Script((*ripple, *best), best[-1] + 0.2, N_("You unboxed {count} emojis!"))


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


OnCue = Callable[["Reveal", Cue], None]


class Reveal:
    def __init__(self, pack: Pack, script: Script, timeline: Timeline, on_cue: OnCue, *, quick: bool) -> None:
        self.pack, self.script = pack, script
        self._faces = tuple(map(Face.of, pack.pulls))
        disguised = [slot for slot in range(len(script.turns)) if pack.pulls[slot].item.rarity is SHOP_OWNER]
        first_kick = script.opened + _BEFORE_KICKS
        self.kicks = {slot: first_kick + order * _BETWEEN_KICKS for order, slot in enumerate(disguised)}
        self._all_up = max(script.turns, default=math.inf)
        self._outcome = first_kick if self.kicks else self._all_up
        self._end = max(self.kicks.values()) + _KICK_TO_SURPRISE if self.kicks else script.opened
        self.closes_at = self._end + (0 if script.gifts else _LINGER)
        self.animation = timeline.play(*self._steps(on_cue))
        self.animation.speed = _QUICK_PACE if quick else 1.0

    def _steps(self, on_cue: OnCue) -> Iterator[Step]:
        cues = [
            *(Cue(time, Beat.CARD, slot) for slot, time in enumerate(self.script.turns)),
            *(Cue(time, Beat.KICK, slot) for slot, time in self.kicks.items()),
            *([] if self.script.gifts else [Cue(self._outcome, Beat.OUTCOME)]),
            Cue(self._end, Beat.OPEN),
            Cue(self.closes_at + CLOSING + LANDING, Beat.SHUT),
        ]
        calls: list[tuple[float, Step]] = [(cue.time, partial(on_cue, self, cue)) for cue in cues]
        # Only the opening is ever hurried, so a fake-out plays in full.
        calls.append((self.script.opened, lambda: setattr(self.animation, "speed", 1.0)))
        last = 0.0
        for time, call in sorted(calls, key=lambda timed: timed[0]):
            yield from (Wait(time - last), call)
            last = time

    def hurry(self) -> None:
        if self.time < self.script.opened:
            self.animation.speed = 2 * _QUICK_PACE

    @property
    def time(self) -> float:
        return self.animation.age

    @property
    def locked(self) -> bool:
        return self.time < self._end

    @property
    def told(self) -> bool:
        """Whether the player may know what the pack really held."""
        return self.time >= min(self._outcome, self._end)

    @property
    def title(self) -> str:
        if self.time < self._all_up:
            return _("Unboxing...")
        if self.kicks and self.told:
            return _(KICKED_TITLE if self.locked else SURPRISE_TITLE)
        return _(self.script.title, count=len(self._faces))

    @property
    def spoken(self) -> Iterator[str]:
        """A screen reader hears each twist as it comes, and the best cards once no disguise is left."""
        if self.told and (self.kicks or len(self.script.turns) > PACK_SIZE):
            yield self.title
        if self.told and self.script.turns and not (self.kicks and self.locked):
            yield "; ".join(face.spoken for face in self._faces[-PACK_SIZE:])

    def turn(self, slot: int) -> float:
        """When the slot's card turns up, if it ever does."""
        return self.script.turns[slot] if self.script.turns else math.inf

    def front(self, slot: int) -> Face:
        """The face that the slot's card has now, or will have when it turns."""
        return DECOY if self.time < self.kicks.get(slot, 0) else self._faces[slot]

    def face(self, slot: int) -> Face:
        return self.front(slot) if self.time >= self.turn(slot) else self.script.back
