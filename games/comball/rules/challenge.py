"""`ChallengeCheck`: finds the score of a friend's replay while the player gets on with the same deal."""

from collections.abc import Iterator

from games.comball.rules.playback import Playback
from games.comball.rules.replay import Replay
from games.comball.rules.round import TableRound
from games.engine.links import LinkError


class ChallengeCheck:
    def __init__(self, round: TableRound) -> None:
        self._round = round
        self._playback: Playback | None = None
        if round.unchecked_replay:
            try:
                self._playback = Playback(Replay.from_text(round, round.unchecked_replay))
            except LinkError:  # the physics have changed since it was saved
                round.take_challenge()

    @property
    def pending(self) -> bool:
        return self._playback is not None

    def steps(self) -> Iterator[None]:
        """Plays the replay unseen, a tenth of a second at a step."""
        while self._playback and not self._playback.ended:
            self._playback.skip(0.1)
            yield

    def conclude(self) -> bool:
        """Once the replay has ended, makes its score the one to beat. Returns whether the round changed."""
        playback = self._playback
        if playback is None or not playback.ended:
            return False
        self._round.take_challenge(score=playback.score_to_beat)
        self._playback = None
        return True
