"""The screen, sprites, drawings and particles."""

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.engine.render.particles import Burst
from games.engine.render.screen import Screen
from games.engine.render.sprite import Sprite, blank, picture, tinted
from games.engine.render.vector import Drawing, vertical

GROUND = Sprite(blank(80, 120, "#102030"), (0, 0), opaque=True)
DISCS = [Drawing(20, 20).circle((10, 10), 9, color).sprite() for color in ("#ff0000", "#00ff0080", "#0000ff")]
PANEL = Sprite(blank(70, 60, "#ff0000"), opaque=True)  # wide enough to hide a whole band
placement = st.none() | st.tuples(
    st.integers(-15, 95), st.integers(-15, 135), st.sampled_from([None, (0, 30, 80, 40)])
)


def paint(screen, placements, shortcuts=(Screen.draw, Screen.draw)):
    """Paints a frame of the three discs over the panel, each at its place if it has one.

    `shortcuts` are the methods that draw the panel and the disc just above it.
    """
    screen.draw(GROUND, 0, 0)
    pens = [*shortcuts, Screen.draw, Screen.draw]
    sprites = [*DISCS, PANEL]
    places = placements if len(placements) == len(sprites) else [*placements, None]
    for sprite, pen, place in zip(reversed(sprites), pens, reversed(places), strict=True):
        if place:
            screen.clip = place[2]
            pen(screen, sprite, *place[:2])
    screen.clip = None
    return screen.finish()


@given(
    st.lists(st.tuples(*[placement] * 4), min_size=1, max_size=5),
    st.tuples(
        st.sampled_from([Screen.draw, Screen.draw_cover]), st.sampled_from([Screen.draw, Screen.draw_held])
    ),
)
def test_presenting_only_what_changed_gives_the_same_picture_as_painting_all(frames, shortcuts):
    screen = Screen(80, 120)
    shown = blank(80, 120)
    for frame in frames:
        for area in paint(screen, frame, shortcuts):
            shown.blit(screen.surface, area, area)
    fresh = Screen(80, 120)
    paint(fresh, frames[-1])
    for painted in (shown, screen.surface):
        assert pygame.image.tobytes(painted, "RGB") == pygame.image.tobytes(fresh.surface, "RGB")


def test_an_unchanged_frame_paints_nothing():
    screen = Screen(80, 120)
    paint(screen, [(20, 20, None), (40, 90, None), None])
    assert paint(screen, [(20, 20, None), (40, 90, None), None]) == []


def test_a_small_change_paints_little():
    screen = Screen(80, 120)
    paint(screen, [(20, 20, None), (40, 90, None), None])
    assert paint(screen, [(22, 20, None), (40, 90, None), None]) == [pygame.Rect(10, 10, 22, 20)]


def test_the_frame_is_rgba_bytes_as_a_canvas_takes_them():
    screen = Screen(80, 120)
    paint(screen, [None] * 3)
    assert screen.surface.get_buffer().raw[:4] == bytes([0x10, 0x20, 0x30, 0xFF])


def test_a_varied_sprite_keeps_its_origin_on_the_same_spot():
    pin = Sprite(Drawing(60, 30).circle((10, 20), 5, "#ffffff").surface(), (10, 20))
    screen = Screen(200, 200)
    screen.draw(pin.varied(1.5, 0.5, 70), 100, 100)
    screen.finish()
    lit = pygame.mask.from_threshold(screen.surface, "#808080", (20, 20, 20, 255))
    assert lit.centroid() == pytest.approx((100, 100), abs=2) and lit.count() == pytest.approx(176, rel=0.3)


def test_a_drawings_gradient_follows_its_scale():
    image = Drawing(10, 50, 2).rect((0, 0, 10, 50), 0, vertical(0, 50, "#000000", "#ffffff")).surface()
    assert image.size == (20, 100) and image.get_at((10, 50)).r == pytest.approx(128, abs=4)


def test_a_palette_picture_keeps_its_soft_edges():
    assert len(set(pygame.surfarray.array_alpha(picture("hub/logo.png", 260).image).flat)) > 5


def test_particles_arc_outward():
    burst = Burst((0, 0, 0), 18, 10, 20, 1.2)
    early, later = ([position for _, position, _ in burst.at(time)] for time in (0.2, 0.85))
    assert len(early) == 18 and all(y > 0 for _, y, _ in early)
    assert all(abs(far[0]) > abs(near[0]) for near, far in zip(early, later, strict=True))


def test_particles_fall():
    burst = Burst((0, 0, 0), 18, 10, 20, 1.2)
    assert sum(y for _, (_, y, _), _ in burst.at(0.85)) < 0


def test_particles_end_within_their_life():
    assert Burst((0, 0, 0), 18, 10, 20, 1.2).at(1.2) == []


@pytest.mark.parametrize(("white", "black"), [("#ffcf24", "#14121c"), ("#5fd8ff80", "#000000")])
def test_tinting_greys_gives_what_drawing_in_the_colours_would(white, black):
    def drawn(light, dark):
        shade = vertical(4, 36, light, dark[:7] + light[7:])
        return Drawing(40, 40).rect((0, 0, 40, 40), 0, shade).surface()

    pictures = (tinted(drawn("#ffffff", "#000000"), white, black), drawn(white, black))
    quick, direct = (pygame.image.tobytes(image, "RGBA") for image in pictures)
    assert max(abs(one - other) for one, other in zip(quick, direct, strict=True)) <= 4
