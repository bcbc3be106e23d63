"""The Owner's own window, whose score is par. A search finds it, in steps that are too short to freeze."""

from games.vault.window.rules.deal import Luck, deal
from games.vault.window.rules.places import PLACES, Window
from games.vault.window.rules.scoring import total

_STEPS = 4000
_FIRST_SLACK = 9  # the points that a step may lose at the start of a climb; at its end, none
_CLIMBS = 2
# The Owner sees all nine packs, and a player only two. So he settles for this percentage of his best.
_SETTLES_FOR = 80


class OwnerSearch:
    """Climbs from a random window by small changes. The code alone decides where it ends."""

    def __init__(self, code: int) -> None:
        self._deal = deal(code)
        self._luck = Luck(code)
        self._steps_taken = 0
        self._by_score: dict[int, Window] = {}  # the last window seen with each score
        self._pack_at: list[int] = []  # the pack that each place's emoji came from
        self._window: Window = ()
        self._score = 0

    @property
    def done(self) -> bool:
        return self._steps_taken == _STEPS

    def advance(self, steps: int) -> None:
        for _step in range(min(steps, _STEPS - self._steps_taken)):
            self._step()

    def finish(self) -> Window:
        """Takes any steps that are left, and returns the Owner's window."""
        self.advance(_STEPS)
        aim = max(self._by_score) * _SETTLES_FOR // 100
        return self._by_score[min(score for score in self._by_score if score >= aim)]

    def _step(self) -> None:
        climb = _STEPS // _CLIMBS
        climbed = self._steps_taken % climb
        self._steps_taken += 1
        if not climbed:
            self._start_climb()
        window, pack_at = self._small_change()
        score = total(window)
        self._by_score[score] = window
        slack = _FIRST_SLACK * (climb - climbed) // climb
        if score >= self._score - self._luck.below(slack + 1):
            self._window = window
            self._pack_at = pack_at
            self._score = score

    def _start_climb(self) -> None:
        self._pack_at = self._luck.shuffled(PLACES)
        self._window = tuple(self._luck.pick(self._deal[pack]) for pack in self._pack_at)
        self._score = total(self._window)

    def _small_change(self) -> tuple[Window, list[int]]:
        """The window with two places swapped, or one emoji chosen anew from its pack, and its `_pack_at`."""
        window = list(self._window)
        pack_at = list(self._pack_at)
        first = self._luck.pick(PLACES)
        second = self._luck.pick(PLACES)
        if first == second or not self._luck.below(3):
            others = [emoji for emoji in self._deal[pack_at[first]] if emoji != window[first]]
            window[first] = self._luck.pick(others)
        else:
            window[first], window[second] = window[second], window[first]
            pack_at[first], pack_at[second] = pack_at[second], pack_at[first]
        return tuple(window), pack_at
