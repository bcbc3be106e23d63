"""A double press asks the browser once."""

import pytest

from games.engine.host.events import Activate
from tests.comball.workshop.setups import solved, workshop
from tests.harness import Play


def today():
    play = Play(query="page=today")
    play.wait(0.3)
    return play


def settings_page(name):
    play = Play()
    play.activate("Settings")
    play.activate(name)
    return play


@pytest.mark.parametrize(
    ("opened", "name"),
    [
        (lambda: Play("comball"), "Share"),
        (lambda: workshop(own=[solved()]), "Share"),
        (today, "Share today’s result"),
    ],
    ids=["Endless", "Workshop", "Today"],
)
def test_share_is_asked_for_again_only_after_a_pause(opened, name):
    play = opened()
    for _ in range(4):
        play.activate(name)
        play.wait(0.2)
    assert len(play.host.shared) == 1
    play.wait(0.4)
    play.activate(name)
    assert len(play.host.shared) == 2


def test_the_long_frame_of_a_still_screen_is_no_pause():
    play = Play("comball")
    play.step(Activate(play.key("Share")), seconds=0.5)
    play.touch(*play.centre("Share"))
    assert len(play.host.shared) == 1


@pytest.mark.parametrize(
    ("page", "name", "request_name"),
    [("Export", "Save file", "save_file"), ("Import", "Choose file", "ask_for_file")],
)
def test_a_double_tap_saves_or_asks_for_one_file(page, name, request_name):
    play = settings_page(page)
    requests = []
    setattr(play.host.exchange, request_name, lambda *arguments: requests.append(arguments))
    play.tap(name)
    play.touch(*play.centre(name))
    assert len(requests) == 1
