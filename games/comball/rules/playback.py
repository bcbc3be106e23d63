"""Shots played again: a replay, checked as it goes, and a puzzle's Undo and Hint."""

import math
from collections.abc import Iterable

from games.comball.rules.deal import Deal
from games.comball.rules.game import Game
from games.comball.rules.physics.balls import Shot
from games.comball.rules.physics.events import Event, GameOver, Rest
from games.comball.rules.replay import Replay, seal
from games.comball.rules.state import GameState
from games.comball.rules.tape import Move, read_moves

# A player's shot this close to the solution's is on the same track.
_SAME_ANGLE, _SAME_POWER = math.radians(5), 0.25


class Playback:
    """It stops at the first shot that does not end as it did for its player: it has then `drifted`."""

    def __init__(self, replay: Replay, reached: GameState | None = None) -> None:
        self.replay, self.moves = replay, read_moves(replay.tape)
        self.game = Game(reached or GameState.racked(replay.deal))
        self.drifted = False
        self._take_stock()

    @property
    def ended(self) -> bool:
        return self.drifted or self.game.over

    @property
    def coming(self) -> Move | None:
        """The move that `shoot` would make."""
        return None if self.ended or self.game.rolling else self.moves[self.game.shots]

    def shoot(self) -> list[Event]:
        return self.game.shoot(self.coming.shot) if self.coming else []

    def advance(self, dt: float) -> list[Event]:
        events = self.game.advance(dt)
        if any(isinstance(event, Rest) for event in events):
            self._take_stock()
        return [event for event in events if not (self.drifted and isinstance(event, GameOver))]

    def skip(self, seconds: float) -> None:
        """Plays so much of it unseen, in tenths of a second."""
        for _ in range(round(seconds * 10)):
            self.shoot()
            self.advance(0.1)

    def _take_stock(self) -> None:
        state = self.game.state
        last = state.shots >= len(self.moves)
        agrees = self.replay.tape.startswith(state.tape) and state.over == last
        self.drifted = not agrees or (last and seal(state) != self.replay.seal)
        if self.coming and state.deal.puzzle:
            state.hinted = self.coming.aided
        elif self.coming and self.coming.aided != state.swapped:
            self.game.swap()


def undone(state: GameState) -> GameState:
    """The puzzle before its last shot. A hint, once taken, still counts."""
    before = _played(state.deal, (move.shot for move in state.moves[:-1]))
    before.hinted = state.hinted
    return before


def hinted(state: GameState) -> GameState:
    """The stored solution, as far as the player has followed it, with its next shot on show."""
    assert state.deal.puzzle
    followed = []
    for move, shot in zip(state.moves, state.deal.puzzle.shots[:-1], strict=False):
        if abs(move.shot.angle - shot.angle) > _SAME_ANGLE or abs(move.shot.power - shot.power) > _SAME_POWER:
            break
        followed.append(shot)
    on_track = _played(state.deal, followed)
    on_track.hinted = on_track.hint_shown = True
    return on_track


def _played(deal: Deal, shots: Iterable[Shot]) -> GameState:
    game = Game(GameState.racked(deal))
    for shot in shots:
        game.shoot(shot)
        game.settle()
    return game.state
