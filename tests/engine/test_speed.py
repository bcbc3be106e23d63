"""Holding, moving and baking ahead save work, and must change nothing that a player sees."""

import zlib

import numpy as np
import pytest

from games.comball.view.art import ball_art
from games.engine.host.events import Key
from games.engine.render.scheduler import SCHEDULER
from games.engine.render.screen import Screen
from games.engine.render.solid.impostor import Impostor
from games.engine.render.vector import Drawing
from games.engine.ui import view
from tests.harness import FRAME, Play, bake_all, saved
from tools.bench.moments import saves


def flick_the_shop(play):
    play.tap("Shop")
    play.wait(1)
    play.drag(*((195, 760 - 25 * step) for step in range(6)))


MOMENTS = {
    "reveal": ("roulette", lambda play: play.tap("Open Middle")),
    "pack": ("vault", lambda play: play.tap("Unbox Pack — 20")),
    "shop": ("vault", flick_the_shop),
    "merges": ("comball", lambda play: play.tap("Shoot")),
}


def watch(moment):
    """The picture, the controls' places and the announcements of every third frame."""
    scene, start = MOMENTS[moment]
    play = Play(scene, storage=saved(**saves()))
    play.wait(2, 1 / 60)
    start(play)
    seen = []
    for _ in range(36):
        play.wait(3 / 60, 1 / 60)
        ui = play.arcade.ui
        places = {key: pytest.approx(tuple(control.box)) for key, control in ui.controls.items()}
        seen.append((play.pixels(), places, play.status))
    return seen


def record_calls(monkeypatch, owner, name):
    """Returns a list that gets the arguments of each later call to the named function."""
    calls = []
    real = getattr(owner, name)

    def recorded(*given):
        calls.append(given)
        return real(*given)

    monkeypatch.setattr(owner, name, recorded)
    return calls


def checksum(play):
    return zlib.crc32(play.arcade.ui.screen.surface.get_buffer())


def assert_alike(one, other):
    assert not np.array_equal(one[0][0], one[5][0])
    for frame, ((pixels, places, words), expected) in enumerate(zip(one, other, strict=True)):
        assert np.array_equal(pixels, expected[0]), frame
        assert {key: place.expected for key, place in places.items()} == expected[1], frame
        assert words == expected[2], frame


@pytest.mark.parametrize("moment", MOMENTS)
def test_a_busy_moment_looks_the_same_with_nothing_held_or_covered(moment, monkeypatch):
    usual = watch(moment)
    monkeypatch.setattr(Screen, "draw_held", Screen.draw)
    monkeypatch.setattr(Screen, "draw_cover", Screen.draw)
    assert_alike(usual, watch(moment))


@pytest.mark.parametrize(("size", "ratio"), [((390, 844), 2), ((360, 640), 1.5), ((844, 390), 1)])
def test_moving_a_lists_pixels_gives_the_picture_that_painting_would(size, ratio, monkeypatch):
    def scroll_under_a_toast():
        play = Play("vault", size, ratio, storage=saved(**saves()))
        play.tap("Shop")
        play.wait(1)
        play.press("4", "pagedown")
        painted = record_calls(monkeypatch, Screen, "_repaint")
        events_by_frame = {20: [Key("up")], 35: [Key("end")]}
        seen = []
        for frame in range(50):
            play.step(*events_by_frame.get(frame, []))
            seen.append(checksum(play))
        return seen, sum(patch.w * patch.h for _, patches, _ in painted for patch in patches)

    pictures, pixels_painted = scroll_under_a_toast()
    monkeypatch.setattr(Screen, "expect_scroll", lambda *_: None)
    expected, without = scroll_under_a_toast()
    assert pictures == expected and len(set(pictures)) > 40
    assert pixels_painted < without / 2


def idle(scene, seconds):
    """A game that has been left alone for so many seconds."""
    play = Play(scene, storage=saved(**saves()))
    play.wait(seconds, FRAME)
    return play


@pytest.mark.parametrize("scene", ["roulette", "vault", "comball"])
def test_baking_ahead_cannot_be_seen_heard_or_tapped(scene, monkeypatch):
    def first_seconds():
        play = idle(scene, 0)
        seen = []
        for _ in range(70):
            play.step()
            seen.append((checksum(play), play.host.nodes, play.status))
        return seen

    usual = first_seconds()
    skipped = []
    monkeypatch.setattr(Screen, "ready", lambda _, sprite: skipped.append(sprite))
    assert first_seconds() == usual and skipped


def test_a_reopened_table_bakes_ahead_again_only_after_a_resize():
    play = idle("comball", 0)
    bake_all()
    play.arcade.shell.reopen()
    play.step()
    assert not SCHEDULER.busy
    play.resize((360, 640))
    assert SCHEDULER.busy


@pytest.mark.parametrize("moment", ["reveal", "pack", "merges"])
def test_nothing_is_baked_ahead_during_a_move(moment, monkeypatch):
    scene, start = MOMENTS[moment]
    play = idle(scene, 0)
    start(play)
    spent = record_calls(monkeypatch, type(SCHEDULER), "spend")
    play.wait(1, FRAME)
    assert not spent
    play.wait(3, 0.1)
    assert spent


def calls_in_a_reveal(monkeypatch, owner, name):
    """The calls to the named function during a reveal, once all has been baked ahead."""
    play = idle("roulette", 0)
    bake_all()
    calls = record_calls(monkeypatch, owner, name)
    play.tap("Open Middle")
    play.wait(1.5, FRAME)
    return calls


def test_a_reveal_finds_its_large_pictures_made(monkeypatch):
    made = calls_in_a_reveal(monkeypatch, Drawing, "surface")
    assert max(drawing.size[1] for (drawing,) in made) < 80


def test_a_reveal_blends_its_sunburst_once(monkeypatch):
    assert len(calls_in_a_reveal(monkeypatch, Screen, "_flattened")) == 1


def test_a_counting_streak_describes_only_its_own_card(monkeypatch):
    play = idle("roulette", 0)
    play.tap("Open Middle")
    monkeypatch.setattr(view, "repeat", lambda *_: None)
    described = record_calls(monkeypatch, view, "record")
    play.wait(1, FRAME)
    cards = [key[0][0].label for _, draw, key in described if draw.__name__ == "_draw_card"]
    assert set(cards) == {"Catch Streak"} and len(cards) > 3
    assert "_draw_panel" not in {draw.__name__ for _, draw, _ in described}


@pytest.mark.parametrize("moment", ["reveal", "pack"])
def test_a_move_made_on_arrival_rasterises_no_mesh(moment, monkeypatch):
    scene, start = MOMENTS[moment]
    play = idle(scene, 0)
    meshes = record_calls(monkeypatch, Impostor, "make")
    start(play)
    play.wait(1, FRAME)
    assert play.scene.mid_move and not meshes


def test_a_shot_finds_its_tokens_made(monkeypatch):
    play = idle("comball", 0.5)
    monkeypatch.setattr(ball_art, "print_number", lambda *given: pytest.fail("a token was made"))
    play.press("space")
    play.wait(0.3, FRAME)
    assert play.stat("Shots") == "2"
