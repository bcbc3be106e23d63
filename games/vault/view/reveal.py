"""The script of an opening: what may be seen and heard at each moment.

The fake-out is the Shop Owner's disguise: his card turns up as a laughing Common, which is kicked off a
second after the opening. The toast, the count, the sound and the accessible text wait for the kick, and
input waits for the last title.
"""

import math
from collections.abc import Callable, Iterator
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from games.engine.text import N_, _
from games.engine.timeline import Step, Timeline, Wait
from games.vault.rules.catalog import COMMON, PACK_SIZE, SHOP_OWNER, Rarity
from games.vault.rules.events import Pack
from games.vault.rules.progress import PulledItem
from games.vault.view.messages import INVITED_TITLE, KICKED_TITLE, PARCEL_TITLE, SURPRISE_TITLE, UNBOXED_TITLE

# All are seconds.
POP = 0.22  # from the press until the box pops
CLOSING = 0.4  # for the lid to come back
LANDING = 0.22  # for the box to take the lid's bump
_BEFORE_KICKS = 1.0
_BETWEEN_KICKS = 0.8
_KICK_TO_SURPRISE = 1.5
_LINGER = 1.5  # for which the box stays open after the last card

_QUICK_SPEED = 2.5  # with Quick reveal, which makes a pack's 1.1 s into 0.44 s
_HURRIED_SPEED = 5.0

OWNED = N_("Owned ×{count}")
WANTED = N_("Wanted")
FOIL = N_("Foil")
FOIL_READY = N_("Foil ready")


class CardFace(NamedTuple):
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
    def of(cls, pull: PulledItem) -> "CardFace":
        return cls(
            emoji=pull.item.id,
            name=pull.item.name,
            rarity=pull.item.rarity,
            note=N_("New find") if pull.new else OWNED,
            copies=pull.owned,
            new=pull.new,
            wanted=pull.wanted,
            foil=pull.foil,
        )

    @property
    def spoken(self) -> str:
        """The card in words, for a screen reader."""
        parts = [_(self.name)]
        if self.rarity:
            parts.append(_(self.rarity.label))
        parts.append(_(self.note, count=self.copies))
        if self.foil:
            parts.append(_(FOIL))
        if self.wanted:
            parts.append(_(WANTED))
        return ", ".join(parts)


MYSTERY = CardFace("gift", N_("Mystery Pack"), None, N_("3 emojis inside."))
DECOY = CardFace("laughing", N_("Laughing Emoji"), COMMON, N_("Looks like an easy common..."))


class Script(NamedTuple):
    """The timing and words of one kind of opening. Its times are seconds from the press."""

    turns: tuple[float, ...]  # when each card turns up
    opened: float  # when input is taken again, unless there is a fake-out
    title: str = UNBOXED_TITLE
    surprise_title: str = SURPRISE_TITLE  # in place of `title`, once a fake-out is over
    back: CardFace = MYSTERY
    flying_packs: int = 0  # the packs that fly out of the box, in place of emoji


PACK_SCRIPT = Script(turns=(0.56, 0.74, 0.92), opened=1.1)
PARCEL_SCRIPT = Script(
    turns=(1.1,),
    opened=1.4,
    title=PARCEL_TITLE,
    surprise_title=INVITED_TITLE,
    back=CardFace("gift", N_("Sealed Parcel"), None, N_("Paid for in stamps.")),
)


def burst_script(packs: int) -> Script:
    """The script of the box's part in opening several packs. Their cards turn on a page of their own."""
    return Script(turns=(), opened=0.85, flying_packs=packs)


def deal_script(cards: int) -> Script:
    """The script of that page: most of the cards ripple over, and then the best three take their time."""
    ripple = [0.25 + 0.06 * slot for slot in range(cards - PACK_SIZE)]
    best = [ripple[-1] + 0.35 * place for place in range(1, PACK_SIZE + 1)]
    return Script(turns=(*ripple, *best), opened=best[-1] + 0.2, title=N_("You unboxed {count} emojis!"))


class CueKind(Enum):
    POP = auto()  # the lid flies off
    CARD = auto()  # a card turns up
    KICK = auto()  # a disguise is kicked away
    OUTCOME = auto()  # the toast may say what the pack held
    UNLOCK = auto()  # input is taken again
    SHUT = auto()  # the box is at rest


class Cue(NamedTuple):
    time: float
    kind: CueKind
    slot: int = 0  # of the card that turns or is kicked


OnCue = Callable[["CardReveal", Cue], None]


class CardReveal:
    """One opening as it plays on a timeline. `on_cue` is called at each of its cues."""

    def __init__(self, pack: Pack, script: Script, timeline: Timeline, on_cue: OnCue, *, quick: bool) -> None:
        self.pack = pack
        self.script = script
        self._faces = tuple(map(CardFace.of, pack.pulls))
        self.kicks = _kick_times(pack, script)
        rarities = [pull.item.rarity for pull in pack.pulls if pull.item.rarity is not SHOP_OWNER]
        self._best_undisguised = max(rarities, default=COMMON)
        self._all_up_at = max(script.turns, default=math.inf)
        if self.kicks:
            self._outcome_at = min(self.kicks.values())
            self._unlocks_at = max(self.kicks.values()) + _KICK_TO_SURPRISE
        else:
            self._outcome_at = self._all_up_at
            self._unlocks_at = script.opened
        self.closes_at = self._unlocks_at if script.flying_packs else self._unlocks_at + _LINGER
        self.animation = timeline.play(*self._steps(on_cue))
        if quick:
            self.animation.speed = _QUICK_SPEED

    def hurry(self) -> None:
        """Speeds up the turning of the cards. A fake-out is never hurried."""
        if self.turning:
            self.animation.speed = _HURRIED_SPEED

    @property
    def time(self) -> float:
        return self.animation.age

    @property
    def turning(self) -> bool:
        """Whether the cards are still being turned up."""
        return self.time < self.script.opened

    @property
    def locked(self) -> bool:
        """Whether input must wait, for the cards or for a fake-out."""
        return self.time < self._unlocks_at

    @property
    def outcome_known(self) -> bool:
        """Whether the player may know what the pack really held."""
        return self.time >= min(self._outcome_at, self._unlocks_at)

    @property
    def best_rarity(self) -> Rarity:
        """The rarity that the box's light and sound tell of. The Shop Owner is a Common until his kick."""
        if self.kicks and self.outcome_known:
            return SHOP_OWNER
        return self._best_undisguised

    @property
    def title(self) -> str:
        if self.time < self._all_up_at:
            return _("Unboxing...")
        if self.kicks and self.outcome_known:
            return _(KICKED_TITLE if self.locked else self.script.surprise_title)
        return _(self.script.title, count=len(self._faces))

    @property
    def announcements(self) -> Iterator[str]:
        """What a screen reader hears: each twist as it comes, and the best cards once no disguise is left."""
        if not self.outcome_known:
            return
        if self.kicks or len(self.script.turns) > PACK_SIZE:
            yield self.title
        if self.script.turns and not (self.kicks and self.locked):
            yield "; ".join(face.spoken for face in self._faces[-PACK_SIZE:])

    def turn_time(self, slot: int) -> float:
        """When the slot's card turns up, which is never if its cards turn on another page."""
        return self.script.turns[slot] if self.script.turns else math.inf

    def front(self, slot: int) -> CardFace:
        """The face that the slot's card has now, or will have when it turns."""
        return DECOY if self.time < self.kicks.get(slot, 0) else self._faces[slot]

    def face(self, slot: int) -> CardFace:
        """The side of the slot's card that can be seen now."""
        return self.front(slot) if self.time >= self.turn_time(slot) else self.script.back

    def _cues(self) -> Iterator[Cue]:
        yield Cue(POP, CueKind.POP)
        for slot, time in enumerate(self.script.turns):
            yield Cue(time, CueKind.CARD, slot)
        for slot, time in self.kicks.items():
            yield Cue(time, CueKind.KICK, slot)
        if self.script.turns:
            yield Cue(self._outcome_at, CueKind.OUTCOME)
        yield Cue(self._unlocks_at, CueKind.UNLOCK)
        yield Cue(self.closes_at + CLOSING + LANDING, CueKind.SHUT)

    def _steps(self, on_cue: OnCue) -> Iterator[Step]:
        calls: list[tuple[float, Step]] = [(cue.time, partial(on_cue, self, cue)) for cue in self._cues()]
        calls.append((self.script.opened, self._resume_usual_speed))
        previous_time = 0.0
        for time, call in sorted(calls, key=lambda timed_call: timed_call[0]):
            yield Wait(time - previous_time)
            yield call
            previous_time = time

    def _resume_usual_speed(self) -> None:
        self.animation.speed = 1.0


def _kick_times(pack: Pack, script: Script) -> dict[int, float]:
    """When each Shop Owner's disguise is kicked away, by his card's slot."""
    disguised = [slot for slot in range(len(script.turns)) if pack.pulls[slot].item.rarity is SHOP_OWNER]
    first_kick = script.opened + _BEFORE_KICKS
    return {slot: first_kick + order * _BETWEEN_KICKS for order, slot in enumerate(disguised)}
