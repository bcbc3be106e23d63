"""A screen whose pictures are made over several frames ends up as one that is made in a single frame."""

from itertools import count

import numpy as np
import pytest
from pygame.surfarray import array3d

from games.engine.host.events import Activate, Route, Visibility
from games.engine.host.protocol import Viewport
from games.engine.render.allowance import ALLOWANCE, OutOfTimeError, stepwise
from games.engine.render.cache import cached
from games.engine.render.scheduler import SCHEDULER
from games.engine.render.sprite import Sprite, blank
from games.engine.render.vector import Drawing, vertical
from tests.harness import Play

SIZE = (320, 568)


def slow_down(play, pictures_a_frame=8):
    """Each reading of the clock takes a second, and the clock is read before each new picture."""
    play.host.clock = count().__next__
    play.host.picture_seconds = pictures_a_frame


def finish(play):
    """Steps until the picture is whole, and returns how many frames that took."""
    frames = 0
    while play.host.drawing:
        play.step()
        frames += 1
    return frames


def enter(address):
    def act(play):
        play.step(Route(*address.split("?")))
        play.step()

    return act


def rotate(play):
    play.host.viewport = Viewport(*reversed(SIZE), 1)
    play.step()


def rotate_under_a_dialog(play):
    play.activate("Settings")
    finish(play)
    rotate(play)


CHANGES = {
    "classic": ("hub", enter("roulette")),
    "expedition": ("hub", enter("roulette?mode=expedition")),
    "vault": ("hub", enter("vault")),
    "comball": ("hub", enter("comball")),
    "rotation": ("comball", rotate),
    "dialog": ("hub", lambda play: play.activate("Settings")),
    "rotation under a dialog": ("comball", rotate_under_a_dialog),
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_screen_made_in_parts_is_the_same_screen(change, monkeypatch):
    monkeypatch.setattr(SCHEDULER, "spend", lambda: None)
    scene, act = CHANGES[change]

    def outcome(*, slow):
        play = Play(scene, SIZE, query="quality=full")
        if slow:
            slow_down(play)
        act(play)
        frames = finish(play)
        play.wait(0.3, frame=0.1)
        finish(play)
        return frames, play.pixels(), play.host.nodes

    monkeypatch.setattr("games.shell.arcade.LONGEST_FRAME", 0.0 if "rotation" in change else 0.1)
    frames, pixels, nodes = outcome(slow=True)
    _frames, expected_pixels, expected_nodes = outcome(slow=False)
    assert frames > 1 and nodes == expected_nodes
    assert np.abs(pixels - expected_pixels).mean() < 1


def test_nothing_half_made_is_shown_or_announced_on_a_rotation():
    play = Play("comball", SIZE)
    slow_down(play)
    nodes = play.host.nodes
    play.host.presented.clear()
    rotate(play)
    play.step()
    assert play.arcade.display.unfinished
    assert not play.host.presented and play.host.nodes is nodes


def test_a_dialog_shows_its_panel_first_and_then_takes_the_key_that_came_meanwhile():
    play = Play("hub", SIZE)
    slow_down(play)
    play.host.presented.clear()
    play.activate("Settings")
    assert play.host.presented and play.dialog is None
    play.step(Activate("close"))
    finish(play)
    assert play.dialog == "Settings"
    play.step()
    finish(play)
    assert play.dialog is None


def test_a_page_that_is_hidden_meanwhile_is_noticed_without_another_frame():
    play = Play("comball", SIZE)
    slow_down(play)
    rotate(play)
    play.host.events.append(Visibility(visible=False))
    play.arcade.answer()
    play.arcade.answer()
    assert play.arcade.dispatcher.hidden


def test_a_frame_with_no_time_at_all_is_finished_in_the_end():
    play = Play("comball", SIZE)
    slow_down(play, pictures_a_frame=0)
    rotate(play)
    assert finish(play) == 40


def test_steps_go_on_from_where_they_stopped_and_none_is_cut_short():
    taken = []
    part = cached(1)(taken.append)

    @stepwise
    def picture():
        for step in range(3):
            part(step)
            yield
        return "whole"

    making = picture()
    with pytest.raises(OutOfTimeError), ALLOWANCE.lasting_until(iter([False, False, True]).__next__):
        making.result()
    assert taken == [0, 1]
    assert making.result() == "whole" and taken == [0, 1, 2]


def test_a_large_drawing_is_painted_in_bands_that_leave_no_seam():
    drawing = Drawing(500, 700, 2).circle(
        (250, 350), 240, vertical(0, 700, "#ff0000", "#0000ff80"), "#ffffff", 3
    )
    whole, banded = (blank(1000, 1400, "#204020") for _ in range(2))
    Sprite(drawing.surface(), fleeting=True).draw(whole, 0, 0)
    assert len(list(drawing.paint_on(banded))) == 3
    difference = np.abs(array3d(whole).astype(int) - array3d(banded))
    assert difference.max() < 24 and difference.mean() < 0.01
