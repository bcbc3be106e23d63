"""`ComputerTurn`: the computer's turn as it is seen. Its aim wanders as it thinks, and then lines up."""

import math

from games.comball.modes.duel.opponents import Character
from games.comball.modes.duel.rules import DuelRound
from games.comball.modes.duel.search import Search, luck_for
from games.comball.rules.physics.balls import Shot
from games.engine.render.easing import ease_in_out

OPENING_AIM = Shot(0.0, 0.5)
_HOLD_SECONDS = 0.4  # for which the chosen aim is shown before the shot
_WANDER_RATE = 5.0  # how quickly the aim follows the shot that is being tried, per second
_HURRIED_PACE = 4.0


class ComputerTurn:
    def __init__(self, round: DuelRound, character: Character) -> None:
        self.search = Search(round, character.skill, luck_for(round))
        self.aim = OPENING_AIM
        self._aiming_seconds = character.aiming_seconds
        self._wandered_to = self.aim
        self._since_choice = 0.0
        self._pace = 1.0

    @property
    def shot_to_fire(self) -> Shot | None:
        """The chosen shot, once it has been lined up and held."""
        return self.search.choice if self._since_choice >= self._aiming_seconds + _HOLD_SECONDS else None

    def hurry(self) -> None:
        self._pace = _HURRIED_PACE

    def advance(self, seconds: float, *, calm: bool) -> None:
        """Moves the aim on. With `calm` motion it stays still, and then jumps to the chosen shot."""
        choice = self.search.choice
        if choice is not None:
            self._since_choice += seconds * self._pace
            share = 1.0 if calm else ease_in_out(min(1.0, self._since_choice / self._aiming_seconds))
            self.aim = _between(self._wandered_to, choice, share)
        elif self.search.considering is not None and not calm:
            self.aim = _between(self.aim, self.search.considering, 1 - math.exp(-_WANDER_RATE * seconds))
            self._wandered_to = self.aim


def _between(start: Shot, end: Shot, share: float) -> Shot:
    angle = start.angle + (end.angle - start.angle) * share
    return Shot.clamped(angle, start.power + (end.power - start.power) * share)
