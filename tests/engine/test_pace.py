"""Idle motion gets fewer frames and never stops. A move, or any input, gets them all."""

from itertools import count

import pygame
import pytest

from games.engine.host.desktop import DesktopHost
from games.engine.host.events import Pointer
from tests.harness import MemoryStorage, Play

SIZE = (320, 568)
IDLING = [
    ("roulette", "", "Open Middle"),
    ("roulette", "mode=expedition", "Open Middle"),
    ("vault", "", "Unbox Pack — 20"),
]


def left_alone(play, seconds):
    play.step(seconds=seconds)
    play.step()


@pytest.mark.parametrize(("scene", "query", "move"), IDLING)
def test_idle_motion_slows_down_and_goes_on_until_a_move_takes_every_frame(scene, query, move):
    play = Play(scene, SIZE, query=query)
    assert play.host.frame_gap == 0
    left_alone(play, 1)
    assert play.host.frame_gap == 1 / 15
    left_alone(play, 30)
    assert play.host.frame_gap == 2 / 15
    play.host.presented.clear()
    play.wait(2, frame=2 / 15)
    assert len(play.host.presented) >= 14

    play.activate(move)
    while play.scene.eventful or not play.scene.timeline.only_keeps_time:
        assert play.host.frame_gap == 0
        play.step(seconds=0.1)


def test_any_input_brings_back_every_frame_and_the_full_speed():
    play = Play("vault", SIZE)
    left_alone(play, 30)
    before = play.scene.timeline.now
    play.step(Pointer("move", 5, 5), seconds=0.1)
    assert play.host.frame_gap == 0
    assert play.scene.timeline.now == pytest.approx(before + 0.1)


def test_a_table_and_a_dialog_are_never_paced():
    table = Play("comball", SIZE)
    left_alone(table, 30)
    assert table.host.frame_gap == 0
    vault = Play("vault", SIZE)
    vault.activate("Odds")
    left_alone(vault, 30)
    assert vault.host.frame_gap == 0


def test_frames_that_are_spaced_on_purpose_lower_no_quality():
    play = Play("roulette", SIZE, ratio=2)
    left_alone(play, 1)
    play.host.clock = count(step=0.02).__next__
    play.wait(2)
    assert play.arcade.ui.scale == 2


def test_the_desktop_waits_out_the_gap_unless_input_comes():
    host = DesktopHost(MemoryStorage(), "hub", SIZE)
    gaps = []

    def frame(seconds):
        gaps.append(seconds)
        host.poll()
        host.space_frames(0.1 if len(gaps) == 1 else 5)
        if len(gaps) == 2:
            pygame.event.post(pygame.Event(pygame.QUIT))

    host.run(frame)
    host.window.destroy()
    assert len(gaps) == 3 and gaps[1] > 0.09 and gaps[2] < 4
