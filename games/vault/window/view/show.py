"""The timing of a move: the emoji lands, those that it affects count up in turn, and the box gives a pack."""

from collections.abc import Callable
from functools import partial

from games.engine.render.easing import lerp, phase
from games.engine.timeline import Timeline, Wait
from games.shell.services import Shell
from games.vault.window.rules.round import Placed

# All are seconds, from the move or from a place's turn to react.
LANDS_AT = 0.22
COUNTING = 0.24
REACTION = 0.75  # for which a place's change of score is shown over it
SLIDE = (0.16, 0.42)  # the next pack moves up to be the open one
FLIGHT = (0.36, 0.7)  # a new pack flies from the box
BOX_CLOSES_AT = 0.72
_BETWEEN_REACTIONS = 0.24
BOX_AT_REST = 1.36
_HIGHEST_NOTE = 4


class MoveShow:
    """One move as it plays or, with nothing `placed`, the opening of a deal's first two packs.

    No input waits for it, as the move is already made and saved.
    """

    def __init__(
        self,
        shell: Shell,
        timeline: Timeline,
        placed: Placed | None,
        *,
        from_slot: int = 0,
        opens_box: bool = True,
        on_counted: Callable[[], None] = lambda: None,
    ) -> None:
        self._shell = shell
        self.placed = placed
        self.from_slot = from_slot  # of the card that was kept
        self.opens_box = opens_box
        reacting = [placed.place, *placed.affected] if placed else []
        self.turns = {place: LANDS_AT + _BETWEEN_REACTIONS * order for order, place in enumerate(reacting)}
        self._counted_at = max(self.turns.values(), default=0.0) + REACTION
        self._animations = [
            timeline.play(Wait(max(self._counted_at, BOX_AT_REST))),
            timeline.play(Wait(self._counted_at), on_counted),
            *(timeline.play(Wait(turn), partial(self._sound, place)) for place, turn in self.turns.items()),
        ]
        if opens_box:
            shell.audio.play("unbox", 0.45)

    @property
    def time(self) -> float:
        return self._animations[0].age

    @property
    def playing(self) -> bool:
        return self._animations[0].playing

    @property
    def counting(self) -> bool:
        return self._animations[1].playing

    def stop(self) -> None:
        for animation in self._animations:
            animation.stop()

    def figure(self, placed: Placed, place: int) -> int:
        """The score that a reacting place shows now, on its way from the old to the new."""
        counted = phase(self.time, self.turns[place], self.turns[place] + COUNTING)
        return round(lerp(placed.scores_before[place], placed.scores_after[place], counted))

    def _sound(self, place: int) -> None:
        """Plays a higher note for each place that gains, and a low one for a loss."""
        assert self.placed
        if self.placed.scores_after[place] < self.placed.scores_before[place]:
            self._shell.audio.play("deny", 0.6)
        else:
            self._shell.audio.play(f"merge_{min(_HIGHEST_NOTE, list(self.turns).index(place))}")
        self._shell.vibrate((10,))
