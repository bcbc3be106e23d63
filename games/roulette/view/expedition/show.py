"""Plays out a move's events one after another, and then catches up with the save."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from games.engine.render.easing import ease_out
from games.engine.timeline import Animation, Step, Timeline, Tween, Wait
from games.roulette.rules import monsters
from games.roulette.rules.expedition.events import Caught, Cleared, Drafted, Ended, Event, Fainted, Locked
from games.roulette.rules.expedition.trek import Trek
from games.roulette.rules.progress import Role
from games.roulette.view.expedition.sight import Sight
from games.roulette.view.looks import ROLES, family_look
from games.roulette.view.reveal import POSED, Opening, Reveal

_ACTING_SECONDS = 1.3
_COUNTING_SECONDS = 0.7  # a squad that locks itself is first seen to add up
_LEAVING_SECONDS = 0.55


class Landed(NamedTuple):
    """A caught monster has reached the squad."""

    multiplier: int
    helped: bool  # by a partner


class Show:
    def __init__(self, timeline: Timeline, trek: Trek, cue: Callable[[Event | Landed], None]) -> None:
        """`cue` is told of each moment as it comes on screen."""
        self._timeline, self._trek, self._cue = timeline, trek, cue
        self._queue: deque[Event] = deque()
        self.sight = self.truth = Sight.of(trek)
        self.event: Event | None = None  # the one on screen
        self.actors: tuple[str, ...] = ()
        self.opening: Opening | None = None
        self.beat = self.leaving = self.acting = self.arriving = Animation()

    def add(self, event: Event) -> None:
        self._queue.append(event)
        if not self.event:
            self.truth = Sight.of(self._trek)
            self._go_on()

    def reveal(self, *, calm: bool) -> Reveal | None:
        return self.opening and Reveal.at(self.opening, POSED if calm else self.beat.age)

    def _go_on(self) -> None:
        self.event = self._queue.popleft() if self._queue else None
        if self.event:
            self._cue(self.event)
            self.beat = self._timeline.play(*self._begin(self.event), self._go_on)
        else:
            self._catch_up()

    def _begin(self, event: Event) -> list[Step]:
        """Returns the steps that follow."""
        match event:
            case Caught(catch=catch):
                family = family_look(catch.monster)
                look = family.rare if catch.monster in monsters.RARE else family.caught
                self.opening = Opening(catch.station, look, catch.monster, event.first_sight)
                self.acting.stop()
                locks = not self.truth.squad
                return [Wait(look.seconds), lambda: self._land(event), Wait(_COUNTING_SECONDS * locks)]
            case Fainted(station=station, kept=kept):
                self.opening = Opening(station, ROLES[Role.FAINT])
                self._act(event.acting)
                self.leaving = self._timeline.play(
                    Wait(0.3), Tween(_LEAVING_SECONDS), lambda: self._spend(kept)
                )
                return [Wait(ROLES[Role.FAINT].seconds), self._shut]
            case Locked(value=value):
                self.leaving = self._timeline.play(Tween(_LEAVING_SECONDS), lambda: self._spend(value))
                return [Wait(_LEAVING_SECONDS + 0.2)]
            case Cleared():
                return [Wait(1.3)]
            case Ended():
                return []
        # What comes next is on screen at once, but waits a moment for input, in case of a double tap.
        self._catch_up()
        return [Tween(0.7 if isinstance(event, Drafted) else 0.4)]

    def _land(self, caught: Caught) -> None:
        self._shut()
        self.sight = self.sight._replace(squad=(*self.sight.squad, caught.catch), worth=caught.after)
        self._act(caught.acting)
        self._cue(Landed(caught.after.multiplier, bool(caught.acting)))

    def _act(self, partners: tuple[str, ...]) -> None:
        self.actors, self.acting = partners, self._timeline.play(*[Tween(_ACTING_SECONDS)] * bool(partners))

    def _shut(self) -> None:
        self.opening = None

    def _spend(self, banking: int) -> None:
        self.sight = self.sight.with_team_spent(banking)

    def _catch_up(self) -> None:
        before, self.sight = self.sight, self.truth
        if self.sight.phase is not before.phase:
            self.arriving = self._timeline.play(Tween(0.5))
        elif self.sight.pulls != before.pulls:
            self.arriving = self._timeline.play(Tween(0.25, ease_out))
