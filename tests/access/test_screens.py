"""What must hold on every screen and dialog, at every size."""

from itertools import chain, product

import pygame
import pytest

from games.engine.host.events import Focus, Key
from games.engine.ui import view
from games.engine.ui.box import Box
from games.engine.ui.buttons import button
from games.engine.ui.memory import Memory
from games.engine.ui.theme import BLUE_BUTTON, Plate, TextStyle
from tests.access.fullest import at_their_fullest
from tests.access.lettering import Lettering
from tests.access.screens import every_screen
from tests.harness import SIZES, Play, assert_controls_fit
from tests.views import unchecked_repeat
from tools.promo.store import EMBED_SIZE

# Top, right, bottom and left, as on an iPhone.
NOTCHES = {"upright": (47, 0, 34, 0), "sideways": (0, 47, 21, 47)}
# The frames of CrazyGames and Poki, and the one that we recommend for itch.io. The pixel ratio is 1.
PORTAL_FRAMES = [(640, 360), (821, 462), (836, 470), (1031, 580), EMBED_SIZE]
# A tour is slow, so the larger devices go round only with a notch, which leaves them less room.
# tests/languages/test_layout.py has each of them without.
SCREENS = [
    *(pytest.param(SIZES[0], notch, marks=pytest.mark.lineup) for notch in ("plain", "notched")),
    *product(SIZES[1:], ("notched",)),
    *product([(390, 664), (568, 320), *PORTAL_FRAMES], ("plain",)),
]
ILLEGIBLE = "{!r} is {:.1f} px with a contrast of {:.2f}; it needs 12 px, and 4.5 (3 from 18.67 px)"


def notched(size):
    return Play(size=size, insets=NOTCHES["upright" if size[1] > size[0] else "sideways"])


def walk_controls(play, screen):
    """Tab reaches each control in turn, brings it wholly into view and rings it."""
    assert_controls_fit(play)
    ui = play.arcade.ui
    keys = list(ui.controls)
    for key in keys:
        play.step(Key("tab"), seconds=0)
        control = ui.controls[key]
        assert play.host.focus == key, screen
        window = pygame.FRect(control.scroll.window if control.scroll else ui.safe)
        assert window.inflate(1, 1).contains(control.box), f"{screen}: {key} is out of view"
        ring = (round((control.box.x - 1.5) * ui.scale - 0.5), round(control.box.cy * ui.scale))
        assert play.arcade.shell.toasts.current or min(ui.screen.surface.get_at(ring)) > 230, (
            f"{screen}: {key}"
        )
    play.step(Key("tab"), seconds=0)
    assert play.host.focus == keys[0], f"{screen}: the focus left"
    play.step(Focus(None), seconds=0)


def read_to_the_end(play, lettering):
    scroll = play.arcade.ui.scroll
    yield from lettering.read(play)
    while scroll and scroll.offset < scroll.limit:
        scroll.offset = min(scroll.limit, scroll.offset + scroll.window.height - 90)
        play.step()
        yield from lettering.read(play)


def tour(play, lettering, screens):
    """Yields each line of text that it reads, and fails at the end for all that was amiss."""
    faults = {}
    for screen in screens:
        assert any(node.role == "heading" for node in play.host.nodes), screen
        assert bool(play.dialog) == bool(play.arcade.shell.modals), screen
        readings = list(read_to_the_end(play, lettering))
        walk_controls(play, screen)
        assert len(readings) >= 4, screen
        yield from (reading.text for reading in readings)
        amiss = lettering.faults | {ILLEGIBLE.format(*each) for each in readings if not each.legible}
        faults = dict.fromkeys(sorted(amiss), screen) | faults
        lettering.faults.clear()
    assert not faults, "\n".join(f"{screen}: {fault}" for fault, screen in faults.items())


@pytest.mark.parametrize(("size", "notch"), SCREENS, ids=str)
def test_every_screen_of_the_tour_is_accessible(size, notch, monkeypatch):
    if notch == "notched":  # the plain tours have compared the same views with their repeats
        monkeypatch.setattr(view, "repeat", unchecked_repeat)
    lettering = Lettering(monkeypatch)
    play = notched(size) if notch == "notched" else Play(size=size)
    read = set(tour(play, lettering, chain(every_screen(play), at_their_fullest(play))))
    baked_or_disabled = {"Welcome to my shop!", "CAPSULE 1", "Hidden Golfer", "11", "Lock Team", "In use"}
    assert baked_or_disabled <= read


MISTAKES = {
    "leaves its box": lambda ui: ui.paragraph("Three lines of text", Box(20, 20, 50, 20), TextStyle(14)),
    "is squeezed": lambda ui: ui.label("A long label", 100, 40, TextStyle(14), fit=40),
    "runs over a plate's edge": lambda ui: ui.label("A long label", 200, 40, TextStyle(14)),
    "'Play' is covered": lambda ui: ui.plate(Plate("#000000", "#000000", 0), Box(95, 110, 10, 24)),
    "the control play is covered": lambda ui: ui.plate(Plate("#000000", "#000000"), Box(140, 60, 99, 60)),
}


@pytest.mark.parametrize("fault", MISTAKES)
def test_the_tour_catches_each_mistake_of_layout(fault, monkeypatch):
    lettering = Lettering(monkeypatch)
    play = Play()
    ui = play.arcade.ui
    ui.begin(Memory())
    ui.plate(Plate("#222222", "#222222"), Box(0, 0, 200, 200))
    button(ui, "play", "Play", Box(40, 100, 120, 48), BLUE_BUTTON)
    MISTAKES[fault](ui)
    ui.screen.finish()
    list(lettering.read(play))
    [found] = lettering.faults
    assert fault in found


def test_the_measure_of_legibility_agrees_with_known_samples(monkeypatch):
    lettering = Lettering(monkeypatch)
    play = Play()
    ui = play.arcade.ui
    ui.plate(Plate("#ffffff", "#ffffff"), Box(0, 0, 200, 200))
    for y, (size, color) in enumerate(((16, "#767676"), (16, "#808080"), (11, "#000000")), 1):
        ui.label("Sample", 100, 40 * y, TextStyle(size, color))
    ui.screen.finish()
    readings = list(lettering.read(play))

    assert [reading.legible for reading in readings] == [True, False, False]
    assert readings[0].contrast == pytest.approx(4.54, abs=0.05)
