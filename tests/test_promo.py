"""The publisher's kit keeps up with the games that it shows."""

import pytest

from games.engine.host.protocol import Viewport
from tools.promo.filming import film
from tools.promo.store import store_page
from tools.promo.takes import TAKES

SMALL_PHONE = Viewport(320, 568, 1)
# For a take that taps nothing, a button that only its mode has.
MODES_BUTTONS = {"duel": "Opponent", "workshop": "Test", "hub": "Today"}


@pytest.mark.slow
@pytest.mark.parametrize("name", TAKES)
def test_a_take_opens_its_mode_and_finds_each_button_ready(name):
    take = TAKES[name]()
    taps = take.taps or {0: MODES_BUTTONS[name]}
    frames = film(take._replace(taps=taps), SMALL_PHONE, max(taps) + 0.2)
    assert frames[0].size == (320, 568)
    assert frames[0] != frames[-1]


def test_the_stores_text_names_the_best_modes_and_says_that_nothing_is_for_sale():
    page = store_page()
    for words in ("Expedition", "Shop Window", "Trick Shots", "Duel", "Workshop"):
        assert words in page
    assert "There is no money in them and no advertising" in page


def test_the_store_gets_no_more_tags_than_itch_io_takes():
    tags = store_page().partition("== Tags\n")[2].partition("\n")[0].split(", ")
    assert 1 < len(set(tags)) == len(tags) <= 10
