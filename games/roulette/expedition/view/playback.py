"""Plays out a move's events one after another, and then catches up with the save."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from games.engine.render.easing import ease_out
from games.engine.timeline import Animation, Step, Timeline, Tween, Wait
from games.roulette.expedition.rules.events import (
    Caught,
    Cleared,
    Drafted,
    Ended,
    ExpeditionEvent,
    Fainted,
    Locked,
    Pulled,
    Rerolled,
)
from games.roulette.expedition.rules.expedition import Expedition
from games.roulette.expedition.view.position import Position
from games.roulette.expedition.view.suspense import RATTLE_SECONDS, Haul, haul_of, rattles_at
from games.roulette.rules import monsters
from games.roulette.rules.roles import Role
from games.roulette.view.reveal import STILL_AGE, Opening, Reveal
from games.roulette.view.styles import ROLE_STYLES, family_style

_ACTING_SECONDS = 1.3
_COUNTING_SECONDS = 0.5  # of each step of a tally
_TOTAL_SECONDS = {Haul.PLAIN: 0.2, Haul.BIG: 0.8, Haul.HUGE: 1.5}  # before the squad leaves
_HURRIED = 5  # how many times as fast a tap makes a rattle or a tally
_LEAVING_SECONDS = 0.55


class Landed(NamedTuple):
    """A caught monster has reached the squad."""

    multiplier: int
    helped: bool  # by a partner


class Rattled(NamedTuple):
    """A capsule has begun another shake."""

    number: int  # from 1


class Counted(NamedTuple):
    """A tally has reached one of its steps."""

    step: int


class Totalled(NamedTuple):
    """A tally has ended."""

    haul: Haul


Cue = ExpeditionEvent | Landed | Rattled | Counted | Totalled


class MovePlayback:
    """What the screen shows of an Expedition, which lags behind the save while a move is played out."""

    def __init__(self, timeline: Timeline, expedition: Expedition, on_cue: Callable[[Cue], None]) -> None:
        """`on_cue` is told of each event, and of each of its beats, as it comes on screen."""
        self._timeline = timeline
        self._expedition = expedition
        self._on_cue = on_cue
        self._queue: deque[ExpeditionEvent] = deque()
        self.saved = Position.of(expedition)  # where the move ends
        self.shown = self.saved  # where the screen has got to
        self.event: ExpeditionEvent | None = None  # the one on screen
        self.opening: Opening | None = None
        self.rattles = 0  # that the capsule being opened has begun
        self.tally_step = 0  # of the lock on screen
        self.haul: Haul | None = None  # once its tally has ended
        self.beat = Animation()  # of the latest step of a tally
        self.actors: tuple[str, ...] = ()  # the partners whose powers acted last
        self.event_animation = Animation()
        self.leaving = Animation()  # of the squad, as it is locked or faints
        self.acting = Animation()  # of the `actors`
        self.arriving = Animation()  # of new capsules, or of a new phase's screen

    def add(self, event: ExpeditionEvent) -> None:
        self._queue.append(event)
        if not self.event:
            self.saved = Position.of(self._expedition)
            self._play_next()

    @property
    def in_suspense(self) -> bool:
        """Whether a capsule is rattling, or a tally has yet to reach its total."""
        return isinstance(self.event, Pulled) or (isinstance(self.event, Locked) and not self.haul)

    def hurry(self) -> None:
        """Speeds up the rattle or the tally that is on screen, if one is."""
        if isinstance(self.event, Pulled | Locked):
            self.event_animation.speed = _HURRIED
            self.leaving.speed = _HURRIED

    def reveal(self, *, calm: bool) -> Reveal | None:
        """The state of the capsule that is open, if one is. With `calm` it holds one pose."""
        if not self.opening:
            return None
        return Reveal.at(self.opening, STILL_AGE if calm else self.event_animation.age)

    def arrived(self, *, calm: bool) -> float:
        """How far new capsules or a new screen have come in, from 0 to 1. With `calm` it is always 1."""
        return 1.0 if calm else self.arriving.value

    def _play_next(self) -> None:
        self.event = self._queue.popleft() if self._queue else None
        if self.event:
            self._on_cue(self.event)
            self.event_animation = self._timeline.play(*self._begin(self.event), self._play_next)
        else:
            self._catch_up()

    def _begin(self, event: ExpeditionEvent) -> list[Step]:
        """Starts to show an event, and returns the steps that the next one has to wait for."""
        match event:
            case Pulled():
                return self._begin_rattle(event)
            case Caught():
                return self._begin_catch(event)
            case Fainted():
                return self._begin_faint(event)
            case Locked():
                return self._begin_tally(event)
            case Cleared():
                return [Wait(1.3)]
            case Ended():
                return []
        # What follows is on screen at once, but waits a moment for input, in case of a double tap.
        self._catch_up()
        if isinstance(event, Rerolled):
            self.arriving = self._timeline.play(Tween(0.5))
        return [Tween(0.7 if isinstance(event, Drafted) else 0.4)]

    def _begin_rattle(self, pulled: Pulled) -> list[Step]:
        self.rattles = 0
        self.acting.stop()
        self.shown = self.shown._replace(capsules=self.shown.capsules - 1)
        steps: list[Step] = []
        for number in range(1, rattles_at(pulled.risk) + 1):
            steps += [partial(self._rattle, number), Wait(RATTLE_SECONDS)]
        return steps

    def _rattle(self, number: int) -> None:
        self.rattles = number
        self._on_cue(Rattled(number))

    def _begin_tally(self, locked: Locked) -> list[Step]:
        haul = haul_of(locked.value, self.shown.target)
        self.tally_step = 0
        self.haul = None
        steps: list[Step] = []
        for index, step in enumerate(locked.tally):
            steps += [partial(self._count, index, step.partner), Wait(_COUNTING_SECONDS)]
        steps += [partial(self._total, haul), Wait(_TOTAL_SECONDS[haul]), self._send_squad]
        return [*steps, Wait(_LEAVING_SECONDS), partial(self._bank_squad, locked.value)]

    def _count(self, step: int, partner: str | None) -> None:
        self.tally_step = step
        self.beat = self._timeline.play(Tween(0.25))
        self._act((partner,) if partner else ())
        self._on_cue(Counted(step))

    def _total(self, haul: Haul) -> None:
        self.haul = haul
        self.beat = self._timeline.play(Tween(0.25), Wait(_TOTAL_SECONDS[haul] + _LEAVING_SECONDS))
        self._act(())
        self._on_cue(Totalled(haul))

    def _send_squad(self) -> None:
        self.leaving = self._timeline.play(Tween(_LEAVING_SECONDS), Wait(_LEAVING_SECONDS))
        self.leaving.speed = self.event_animation.speed

    def _begin_catch(self, caught: Caught) -> list[Step]:
        monster = caught.catch.monster
        family = family_style(monster)
        style = family.rare_reveal if monster in monsters.RARE else family.common_reveal
        self.opening = Opening(caught.catch.station, style, monster, caught.first_sight)
        return [Wait(style.seconds), lambda: self._land(caught)]

    def _begin_faint(self, fainted: Fainted) -> list[Step]:
        style = ROLE_STYLES[Role.FAINT]
        self.opening = Opening(fainted.station, style)
        self._act(fainted.acting)
        self.leaving = self._timeline.play(
            Wait(0.3), Tween(_LEAVING_SECONDS), lambda: self._bank_squad(fainted.kept)
        )
        return [Wait(style.seconds), self._shut_capsule]

    def _land(self, caught: Caught) -> None:
        self._shut_capsule()
        self.shown = self.shown._replace(squad=(*self.shown.squad, caught.catch), worth=caught.after)
        self._act(caught.acting)
        self._on_cue(Landed(caught.after.multiplier, helped=bool(caught.acting)))

    def _act(self, partners: tuple[str, ...]) -> None:
        self.actors = partners
        self.acting = self._timeline.play(Tween(_ACTING_SECONDS)) if partners else Animation()

    def _shut_capsule(self) -> None:
        self.opening = None

    def _bank_squad(self, banking: int) -> None:
        self.leaving = Animation()
        self.shown = self.shown.with_squad_gone(banking)

    def _catch_up(self) -> None:
        if self.saved.phase is not self.shown.phase:
            self.arriving = self._timeline.play(Tween(0.5))
        elif self.saved.pulls != self.shown.pulls:
            self.arriving = self._timeline.play(Tween(0.25, ease_out))
        self.shown = self.saved
