"""`Playback`: a replay's shots played again, and checked as they go."""

from games.comball.rules.live_table import LiveTable
from games.comball.rules.physics.events import Event, GameOver, Rest
from games.comball.rules.replay import Replay, seal
from games.comball.rules.round import TableRound
from games.comball.rules.tape import Move, read_moves


class Playback:
    """Playback stops at the first shot that does not end as it did for its player: it has then `drifted`."""

    def __init__(self, replay: Replay, reached: TableRound | None = None) -> None:
        self.replay = replay
        self.moves = read_moves(replay.tape)
        self.game = LiveTable(reached if reached and reached.shots else replay.deal.dealt_for(replay.tape))
        self.drifted = False
        self._take_stock()

    @property
    def ended(self) -> bool:
        return self.drifted or self.game.over

    @property
    def score_to_beat(self) -> int:
        """What the ended replay asks of a friend who plays its deal; 0 if it has drifted."""
        return 0 if self.drifted else self.game.state.in_todays_points(self.game.score)

    @property
    def coming(self) -> Move | None:
        """The move that `shoot` would make."""
        return None if self.ended or self.game.rolling else self.moves[self.game.shots]

    def shoot(self) -> list[Event]:
        return self.game.shoot(self.coming.shot) if self.coming else []

    def advance(self, seconds: float) -> list[Event]:
        events = self.game.advance(seconds)
        if any(isinstance(event, Rest) for event in events):
            self._take_stock()
        return [event for event in events if not (self.drifted and isinstance(event, GameOver))]

    def skip(self, seconds: float) -> None:
        """Plays so much of the game unseen, in tenths of a second."""
        for _ in range(round(seconds * 10)):
            self.shoot()
            self.advance(0.1)

    def _take_stock(self) -> None:
        """Compares the table with the replay's record of it, and readies the next shot."""
        state = self.game.state
        is_last = state.shots >= len(self.moves)
        agrees = self.replay.tape.startswith(state.tape) and state.over == is_last
        self.drifted = not agrees or (is_last and seal(state) != self.replay.seal)
        if self.coming:
            state.set_aided(aided=self.coming.aided)
