"""The list of a game's modes."""

import pytest

from tests.harness import Play, assert_controls_fit


@pytest.mark.parametrize("game", ["comball", "roulette"])
@pytest.mark.parametrize("size", [(320, 568), (390, 664)])
def test_a_code_is_entered_without_scrolling(game, size):
    play = Play(game, size)
    play.tap("Modes")
    play.wait(0.3)
    assert_controls_fit(play)
    play.tap("Enter a code")
    assert play.dialog == "Enter a code"
