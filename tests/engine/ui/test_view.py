"""Views, and the check that every test makes of them."""

import pytest

from games.engine.host.protocol import Viewport
from games.engine.render.scheduler import SCHEDULER
from games.engine.render.sprite import Sprite, blank
from games.engine.ui import view as views
from games.engine.ui.box import Box
from games.engine.ui.frame import Ui
from games.engine.ui.memory import Memory
from games.engine.ui.theme import TextStyle
from games.engine.ui.view import view
from tests.views import unchecked_repeat

BOX = Box(0, 0, 90, 44)
outside = {"bank": 0, "calls": 0}


@view
def honest(ui, bank):
    outside["calls"] += 1
    ui.label(f"{bank} {ui.control('go', 'Go', BOX)}", 40, 20, TextStyle(14))


@view
def forgetful_picture(ui):
    ui.label(str(outside["bank"]), 40, 20, TextStyle(14))


@view
def forgetful_words(ui):
    ui.describe(str(outside["bank"]), BOX)


@pytest.fixture
def ui():
    return Ui(Viewport(390, 664))


def frame(ui, draw, *values):
    ui.begin(ui.memory)
    draw(ui, *values)
    return bool(ui.screen.finish())


def test_a_view_is_called_again_only_for_new_values_or_a_touch_on_its_controls(ui, monkeypatch):
    monkeypatch.setattr(views, "repeat", unchecked_repeat)
    outside["calls"] = 0
    assert [frame(ui, honest, bank) for bank in (1, 1, 2, 2)] == [True, False, True, False]
    assert outside["calls"] == 2 and list(ui.controls) == ["go"] and len(ui.nodes) == 1
    ui.pressed = "go"
    assert frame(ui, honest, 2)


@pytest.mark.parametrize("forgetful", [forgetful_picture, forgetful_words])
def test_a_view_that_reads_what_is_not_among_its_arguments_fails_any_test(ui, forgetful):
    frame(ui, forgetful)
    outside["bank"] += 1
    with pytest.raises(AssertionError, match="not among its arguments"):
        frame(ui, forgetful)


def test_a_view_that_is_given_a_value_that_could_change_fails_any_test(ui):
    frame(ui, honest, [1])
    with pytest.raises(TypeError, match="unhashable"):
        frame(ui, honest, [1])


def test_a_method_or_a_closure_cannot_be_a_view():
    bank = 1
    for draw in (lambda ui: bank, lambda self, ui: None):
        with pytest.raises(TypeError, match="plain function"):
            view(draw)


def test_pictures_arrive_gradually_only_as_a_layer_opens(ui):
    def tile(side):
        return Sprite(blank(side, side, "#ffffff"))

    def draw(ui, sides):
        for side in sides:
            ui.gradual_image(50, 50, tile, side)

    ui.memory = Memory()
    SCHEDULER.begin_frame(0)
    counts = [frame(ui, draw, sides) and len(ui.screen.items) for sides in [(1, 2, 3)] * 3 + [(4, 5, 6)]]
    assert counts == [1, 2, 3, 3]
