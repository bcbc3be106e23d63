"""A save from the release keeps the games that it had counted."""

from pathlib import Path

import pytest

from tests.access.screens import choose
from tests.harness import MemoryStorage, Play

RELEASED = Path(__file__).parents[1] / "engine/save/samples/v2/folder"


@pytest.mark.parametrize(
    ("game", "counts"),
    [("roulette", {"expedition": 8, "today": 8}), ("comball", {"daily": 8, "puzzles": 8})],
)
def test_the_games_that_the_release_counted_are_carried_over(game, counts):
    play = Play(game, storage=MemoryStorage(**{game: (RELEASED / f"{game}.json").read_text()}))
    play.scene.save()
    play = play.reopened()
    modes = play.scene.state.modes
    assert {key: modes.of(play.scene.manifest.mode(key)).spread.games for key in counts} == counts
    choose(play, "Modes")
    assert "8 games played" in play.texts
