"""The tour's part for Comball's Duel."""

from games.comball.modes.duel.opponents import Opponent
from games.engine.host.events import Route
from tests.access.screens import choose, enter, settle
from tests.comball.duel.setups import about_to_end, duel
from tests.comball.screen import storage_with, until
from tests.harness import PLAY_DATE


def _enter(play, round):
    enter(play, "hub")
    play.storage.update(storage_with(round, today=PLAY_DATE))
    play.step(Route("comball", ""))
    settle(play, 0.5)


def duels(play):
    _enter(play, duel(Opponent.FRIEND, shots=5, score=1230, opponent_score=980))
    yield "duel, between friends"
    choose(play, "Opponent")
    yield "duel: Opponent"
    play.press("escape")
    _enter(play, about_to_end(Opponent.HARD, 620, 1040))
    yield "duel, the last shot"
    choose(play, "Shoot")
    until(play, lambda: play.scene.stage.ended)
    settle(play)
    yield "duel, lost"
