"""Repeated, slid, held and rehearsed drawing saves work, and must change nothing that a player sees."""

import zlib

import numpy as np
import pytest

from games.comball.view import rolling as ball_view
from games.comball.view.art import ball_art
from games.engine.host.events import Key
from games.engine.render.cache import clear_caches
from games.engine.render.scheduler import Oven
from games.engine.render.screen import Screen, Still
from games.engine.render.solid.impostor import Impostor
from games.engine.render.solid.live import Solid
from games.engine.render.vector import Drawing
from games.engine.ui.frame import Ui
from games.engine.ui.stats import StatCard
from games.engine.ui.view import Replay
from games.roulette.view import hud
from games.roulette.view.stage import Stage, lights_after
from games.vault.view.art.ring import Ring
from tests.harness import Play, bake_all, saved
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
    calls, real = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *given: calls.append(given) or real(*given))
    return calls


def calls_by_frame(play, calls, frames):
    counts = []
    for _ in range(frames):
        calls.clear()
        play.step(seconds=1 / 60)
        counts.append(len(calls))
    return counts


def assert_alike(one, other):
    assert not np.array_equal(one[0][0], one[5][0])
    for frame, ((pixels, places, words), expected) in enumerate(zip(one, other, strict=True)):
        assert np.array_equal(pixels, expected[0]), frame
        assert {key: place.expected for key, place in places.items()} == expected[1], frame
        assert words == expected[2], frame


@pytest.mark.parametrize("moment", MOMENTS)
def test_a_busy_moment_looks_the_same_when_every_frame_is_described_afresh(moment, monkeypatch):
    usual = watch(moment)
    monkeypatch.setattr(Still, "draw", lambda _, screen, state, draw, *arguments: draw(*arguments))
    monkeypatch.setattr(Replay, "draw", lambda _, ui, state, draw: draw())
    monkeypatch.setattr(Replay, "draw_list", lambda _, ui, scroll, state, draw: draw())
    monkeypatch.setattr(Screen, "draw_held", Screen.draw)
    monkeypatch.setattr(Screen, "draw_cover", Screen.draw)
    monkeypatch.setattr(ball_view._Figure, "look", property(lambda _: None, lambda _, look: None))
    assert_alike(usual, watch(moment))


@pytest.mark.parametrize(("size", "ratio"), [((390, 844), 2), ((360, 640), 1.5), ((844, 390), 1)])
def test_moving_a_lists_pixels_gives_the_picture_that_painting_would(size, ratio, monkeypatch):
    def scroll_under_a_toast():
        play = Play("vault", size, ratio, storage=saved(**saves()))
        play.tap("Shop")
        play.wait(1)
        play.press("4", "pagedown")
        seen, painted = [], record_calls(monkeypatch, Screen, "_repaint")
        for frame in range(50):
            play.step(*[Key("up")] * (frame == 20), *[Key("end")] * (frame == 35))
            seen.append(zlib.crc32(play.arcade.ui.screen.surface.get_buffer()))
        return seen, sum(patch.w * patch.h for _, patches, _ in painted for patch in patches)

    pictures, pixels_painted = scroll_under_a_toast()
    monkeypatch.setattr(Screen, "expect_scroll", lambda *_: None)
    expected, without = scroll_under_a_toast()
    assert pictures == expected and len(set(pictures)) > 40
    assert pixels_painted < without / 2


@pytest.mark.parametrize("scene", ["roulette", "vault", "comball"])
def test_rehearsals_cannot_be_seen_heard_or_tapped(scene, monkeypatch):
    def first_seconds():
        play = Play(scene, storage=saved(**saves()))
        seen = []
        for _ in range(70):
            play.step()
            seen.append((play.pixels().tobytes(), play.host.nodes, play.status, [*play.arcade.ui.controls]))
        return seen

    usual, skipped = first_seconds(), []
    for owner in (Ui, Screen):
        monkeypatch.setattr(owner, "rehearse", lambda _, draw: skipped.append(draw))
    assert first_seconds() == usual and skipped


def test_a_reopened_table_rehearses_again_only_after_a_resize(monkeypatch):
    play = Play("comball", storage=saved(**saves()))
    play.wait(5, 1 / 60)
    rehearsed = []
    monkeypatch.setattr(Ui, "rehearse", lambda _, draw: rehearsed.append(draw))
    play.arcade.shell.reopen()
    play.wait(5, 1 / 60)
    assert not rehearsed
    play.resize((360, 640))
    play.wait(5, 1 / 60)
    assert rehearsed


def test_a_reveal_blends_its_sunburst_with_the_arena_once(monkeypatch):
    play = Play("roulette", storage=saved(**saves()))
    play.wait(3, 1 / 60)
    blends = record_calls(monkeypatch, Screen, "_flattened")
    play.tap("Open Middle")
    play.wait(3, 1 / 60)
    assert len(blends) == 1


def test_a_counting_streak_describes_no_other_card_and_no_panel(monkeypatch):
    play = Play("roulette", storage=saved(**saves()))
    play.wait(3, 1 / 60)
    play.tap("Open Middle")
    cards, panels = (
        record_calls(monkeypatch, StatCard, "_draw"),
        record_calls(monkeypatch, hud, "_draw_panel"),
    )
    play.wait(1, 1 / 60)
    assert {card.label for card, *_ in cards} == {"Catch Streak"} and len(cards) > 3
    assert not panels


def test_the_first_reveal_finds_its_large_pictures_made(monkeypatch):
    play = Play("roulette", storage=saved(**saves()))
    play.wait(3, 1 / 60)
    made, surface = [], Drawing.surface
    monkeypatch.setattr(Drawing, "surface", lambda drawing: made.append(drawing.size) or surface(drawing))
    play.tap("Open Middle")
    play.wait(1, 1 / 60)
    assert max(width for width, _ in made) < 80


def test_a_pack_opened_on_arrival_rasterises_no_bow(monkeypatch):
    play = Play("vault", storage=saved(**saves()))
    made = record_calls(monkeypatch, Impostor, "make")
    play.tap("Unbox Pack — 20")
    play.wait(1.2, 1 / 60)
    assert play.scene.reveal and not made


def test_a_pick_changes_the_hud_first_and_the_stage_in_the_next_frame(monkeypatch):
    play = Play("roulette", storage=saved(**saves()))
    drawn, draw = [], Stage.draw

    def note_lights(owner, screen, lights, *given, **options):
        drawn.append(list(lights))
        draw(owner, screen, lights, *given, **options)

    play.wait(3, 1 / 60)
    monkeypatch.setattr(Stage, "draw", note_lights)
    play.step()
    status = play.status
    play.scene.pick(1)
    play.step()
    assert len(drawn) == 1 and play.status != status
    play.step()
    assert drawn[1:] == [lights_after(play.scene._reveal.pull)]


def test_a_capsule_opened_on_arrival_rasterises_no_mesh_and_no_pedestal(monkeypatch):
    play = Play("roulette", storage=saved(**saves()))
    meshes, shapes = (
        record_calls(monkeypatch, Impostor, "make"),
        record_calls(monkeypatch, Drawing, "surface"),
    )
    play.tap("Open Middle")
    play.wait(1, 1 / 60)
    assert play.scene._reveal and not meshes
    assert shapes and max(drawing.size[1] for (drawing,) in shapes) < 200


def test_an_idle_box_turns_with_one_part_painted_in_a_frame(monkeypatch):
    play = Play("vault", storage=saved(**saves()))
    play.wait(3, 1 / 60)
    counts = calls_by_frame(play, record_calls(monkeypatch, Solid, "picture"), 120)
    assert max(counts) == 1 and sum(counts) > 20


def test_a_pack_opened_on_arrival_paints_its_lids_in_the_crouch_and_few_dashes(monkeypatch):
    play = Play("vault", storage=saved(**saves()))
    play.scene.on_key("space")
    painted, dashes = record_calls(monkeypatch, Solid, "picture"), record_calls(monkeypatch, Ring, "_bake")
    counts = calls_by_frame(play, painted, 60)
    assert sum(counts[:13]) == 11 and max(counts) == 1 and not any(counts[13:])
    assert len(dashes) == 20  # ten in each tint of the flash


def test_the_ring_turns_through_a_pack_once_its_dashes_are_made(monkeypatch):
    play = Play("vault", storage=saved(**saves()))
    bake_all(play.scene._oven)
    play.scene.on_key("space")
    drawn = record_calls(monkeypatch, Ring, "_draw")
    play.wait(1, 1 / 60)
    assert drawn[-1][2] - drawn[0][2] > 0.15


def test_the_tables_oven_makes_one_picture_of_a_ball_at_a_step(monkeypatch):
    clear_caches()
    made, counts = record_calls(monkeypatch, Drawing, "surface"), []
    for _ in ball_view.bake_numbers(2.0):
        counts.append(len(made))
        made.clear()
    assert counts == [1] * 55


def test_the_hud_follows_a_merge_a_frame_later_and_nothing_is_baked_during_its_effects(monkeypatch):
    play = Play("comball", storage=saved(**saves()))
    scene, steps = play.scene, record_calls(monkeypatch, Oven, "step")
    game, before = scene.player.game, scene.player.game.score
    scene.on_key("space")
    while game.score == before:
        play.step(seconds=1 / 60)
    assert scene._figures.score == before
    play.step(seconds=1 / 60)
    assert scene._figures.score == game.score
    while game.rolling or scene._effects.busy:
        assert not steps
        play.step(seconds=1 / 60)
    assert steps


def test_a_shot_after_a_doze_starts_at_the_launcher_with_its_tokens_made(monkeypatch):
    def after_two_frames(seconds):
        play = Play("comball", storage=saved(**saves()))
        play.wait(0.5, 1 / 60)
        with monkeypatch.context() as patch:
            patch.setattr(ball_art, "print_number", lambda *given: pytest.fail("a token was made"))
            play.scene.on_key("space")
            play.step(seconds=seconds)
            play.step(seconds=seconds)
            balls = play.scene.player.game.balls()
            play.wait(0.3, 1 / 60)
        return balls

    assert after_two_frames(0.1) == after_two_frames(1 / 60)
