"""Buttons, lists, counters and text."""

import pygame
import pytest

from games.engine.host.events import Activate, Focus, Pointer, Wheel
from games.engine.ui import theme
from games.engine.ui.box import Box
from games.engine.ui.lettering.typesetting import text_sprite, text_width, wrap
from games.engine.ui.memory import Memory
from games.engine.ui.stats import short_number
from games.engine.ui.theme import TextStyle
from games.shell.dialogs.containers import Column
from games.shell.dialogs.contents import DialogButton
from games.shell.dialogs.dialog import Dialog
from tests.harness import Play


class Rows(Dialog):
    """Thirty buttons in a list; the second is disabled."""

    def __init__(self, shell):
        super().__init__(shell, "Rows")
        self.pressed = []

    def body(self, width):
        rows = [
            DialogButton(f"press:{row}", f"Row {row}", theme.BLUE_BUTTON, height=52, enabled=row != 1)
            for row in range(30)
        ]
        return Column(rows, gap=8)

    def do_press(self, row):
        self.pressed.append(int(row))


@pytest.fixture
def play():
    play = Play(size=(320, 568))
    play.rows = Rows(play.arcade.shell)
    play.arcade.shell.open(play.rows)
    play.wait(0.3)
    return play


def centre(play, name):
    box = Box(*play.buttons[name].box)
    return box.cx, box.cy


def test_a_button_acts_once_on_release(play):
    x, y = centre(play, "Row 0")
    play.step(Pointer("down", x, y, touch=True))
    assert play.rows.pressed == []
    play.step(Pointer("up", x, y, touch=True))
    assert play.rows.pressed == [0]


def test_a_disabled_button_does_not_act(play):
    play.tap("Row 1")
    play.step(Activate("press:1"))
    assert play.rows.pressed == []


def test_a_button_that_is_slid_off_does_not_act(play):
    x, y = centre(play, "Row 0")
    play.drag((x, y), (x + 200, y))
    assert play.rows.pressed == []


def test_a_button_looks_different_in_each_state(play):
    x, y = centre(play, "Row 2")
    looks = {play.pixels().tobytes()}
    for events in (
        [Pointer("move", x, y)],
        [Pointer("down", x, y)],
        [Pointer("cancel", -1, -1), Focus("press:2")],
    ):
        play.step(*events)
        looks.add(play.pixels().tobytes())
    assert len(looks) == 4


def test_a_flick_glides_on(play):
    play.drag(*[(160, y) for y in range(500, 300, -25)])
    released_at = play.rows.scroll.offset
    play.wait(0.3)
    assert play.rows.scroll.offset > released_at + 150


def test_touches_on_a_gliding_list_neither_press_nor_close(play):
    play.drag(*[(160, y) for y in range(500, 300, -25)])
    play.wait(0.3)
    play.tap_at(160, 300)  # stops the glide, and no more
    stopped_at = play.rows.scroll.offset
    play.drag((160, 400), (160, 100), (160, 2))
    assert play.rows.scroll.offset > stopped_at and play.rows.pressed == [] and play.dialog == "Rows"


def test_a_list_pulled_past_its_end_springs_back(play):
    play.drag((160, 100), (160, 300), release=False)
    assert -110 < play.rows.scroll.offset < -20
    play.step(Pointer("up", 160, 300, touch=True))
    play.wait(1)
    assert play.rows.scroll.offset == 0


def test_the_wheel_scrolls(play):
    scroll = play.rows.scroll
    play.step(Wheel(120))
    play.wait(0.6)
    assert scroll.offset == 120


def test_the_end_key_scrolls_to_the_end(play):
    play.press("end")
    play.wait(0.8)
    assert play.rows.scroll.offset == play.rows.scroll.limit


def test_the_mouse_drags_the_scroll_bar(play):
    scroll = play.rows.scroll
    scroll.offset = scroll.limit
    play.step()
    thumb = scroll.thumb()
    for phase, y in (("down", thumb.cy), ("move", 40), ("up", 40)):
        play.step(Pointer(phase, thumb.cx, y))
    play.wait(0.8)
    assert scroll.offset == 0


def test_the_mirror_follows_a_control_that_the_focus_scrolls_into_view(play):
    play.step(Focus("press:25"))
    assert play.rows.scroll.window.contains(*centre(play, "Row 25"))


def test_the_arrows_go_on_from_the_focus(play):
    play.step(Focus("press:25"))
    play.press("down", "enter")
    assert play.rows.pressed == [26]


def test_a_row_scrolled_under_the_header_cannot_be_tapped(play):
    play.step(Wheel(50))
    play.wait(0.6)
    play.tap_at(100, play.rows.scroll.window.y - 20)
    assert play.rows.pressed == []


@pytest.mark.parametrize(
    "close",
    [lambda play: play.tap("Close"), lambda play: play.press("escape"), lambda play: play.tap_at(3, 3)],
)
def test_a_dialog_closes_by_its_button_escape_or_its_backdrop(play, close):
    assert "Settings" not in play.buttons
    close(play)
    assert play.dialog is None and "Settings" in play.buttons


def test_an_idle_dialog_presents_nothing(play):
    play.host.presented.clear()
    play.wait(1)
    assert not play.host.presented


def test_a_counter_runs_up_to_its_value():
    memory = Memory()
    shown = []
    memory.counted("score", 0)
    for tenth in range(6):
        memory.begin_frame(tenth / 10)
        shown.append(memory.counted("score", 100))
    assert shown == sorted(shown) and len(set(shown)) > 3 and (shown[0], shown[-1]) == (0, 100)


def test_a_number_is_shortened_only_when_it_cannot_fit():
    assert [short_number(1_299_999, TextStyle(21), width) for width in (100, 40)] == ["1,299,999", "1.2M"]


LONG_HINT = "Tap a capsule — one helps your streak, one is a rare pull, one wipes the run."


def test_wrapped_text_keeps_its_words():
    lines = wrap(LONG_HINT, TextStyle(13), 150)
    assert " ".join(lines) == LONG_HINT
    assert len(lines) == 4


@pytest.mark.parametrize("scale", [1, 2])
def test_text_is_drawn_as_wide_as_it_is_measured(scale):
    text = LONG_HINT
    style = TextStyle(13)
    lines = wrap(text, style, 150)
    assert all(text_sprite(line, style, scale).width <= 150 * scale + 1 for line in lines)
    assert text_sprite(text, style, scale).width == pytest.approx(text_width(text, style) * scale, rel=0.03)


def luminance(color):
    channels = [
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
        for c in pygame.Color(color).normalized[:3]
    ]
    return sum(weight * channel for weight, channel in zip((0.2126, 0.7152, 0.0722), channels, strict=True))


@pytest.mark.parametrize(
    "name", [name for name in vars(theme) if name.endswith("_BUTTON") and name != "GHOST_BUTTON"]
)
def test_button_text_has_enough_contrast(name):
    style = getattr(theme, name)
    for face in (style.plate.top, style.plate.bottom):
        dark, light = sorted([luminance(face), luminance(style.text)])
        assert (light + 0.05) / (dark + 0.05) >= 4.5
