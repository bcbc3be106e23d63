"""The camera, the rasteriser, meshes and impostors."""

import math

import numpy as np
import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.engine.render.solid.camera import Camera
from games.engine.render.solid.impostor import Impostor
from games.engine.render.solid.light import Fog, Lighting, Material
from games.engine.render.solid.mesh import Mesh, join
from games.engine.render.solid.raster import render
from games.engine.render.solid.shapes import sphere, torus, tube
from games.engine.render.solid.space import IDENTITY, floats, pose
from tests.harness import bake_all
from tools.assets.art.monsters.forms import rounded_box

CAMERA = Camera((0, 0, 10), (0, 0, 0), 500, (100, 100))
LIGHT = Lighting()
RED, BLUE = (Material(color, gloss=0, rim=0, glow=1) for color in ("#ff0000", "#0000ff"))
coordinate = st.floats(-3, 3)


def color_at(sprite, x=0, y=0):
    return tuple(sprite.image.get_at((int(sprite.left + x), int(sprite.top + y))))


@given(coordinate, coordinate, coordinate, coordinate, coordinate)
def test_the_ray_through_a_points_pixel_meets_the_point(x, y, z, eye_x, eye_y):
    camera = Camera((eye_x * 3, eye_y * 2, 12), (0, 1, 0), 400, (160, 90))
    across, down, _ = camera.locate((x, y, z))
    assert camera.project(floats([(x, y, z)]))[0] == pytest.approx((across, down), abs=0.01)
    assert camera.hit_sphere(across, down, (x, y, z), 0.5) == pytest.approx(
        math.dist(camera.eye, (x, y, z)) - 0.5
    )


def test_a_sphere_behind_the_eye_is_not_hit():
    assert CAMERA.hit_sphere(100, 100, (0, 0, 20), 1) is None


@pytest.fixture(scope="module")
def red_sphere():
    return render(sphere(1, RED, 96), IDENTITY, CAMERA, LIGHT, samples=3).image


def test_a_sphere_covers_its_true_area(red_sphere):
    opacity = pygame.surfarray.array_alpha(red_sphere)
    assert opacity.sum() / 255 == pytest.approx(math.pi * 500**2 / (10**2 - 1), rel=0.005)


def test_a_sphere_has_soft_edges(red_sphere):
    assert len(np.unique(pygame.surfarray.array_alpha(red_sphere))) == 10


def test_a_sphere_has_no_dark_fringe(red_sphere):
    opacity = pygame.surfarray.array_alpha(red_sphere)
    assert pygame.surfarray.array_red(red_sphere)[opacity > 0].min() >= 254


@pytest.mark.parametrize("order", [1, -1])
def test_the_nearer_surface_wins_at_each_pixel(order):
    parts = [sphere(1, RED), torus(1.4, 0.2, BLUE).placed(pose(pitch=0.4))][::order]
    sprite = render(join(*parts), IDENTITY, CAMERA, LIGHT)
    assert color_at(sprite, 0, 31) == (0, 0, 255, 255)  # the ring passes in front
    assert color_at(sprite, 0, -24) == (255, 0, 0, 255)  # and behind


@pytest.mark.parametrize("count", [1, 400])
def test_a_skin_just_above_a_surface_hides_it_among_any_number_of_materials(count):
    greys = [Material("#808080", tightness=index + 1.0) for index in range(count)]
    specks = [sphere(0.01, grey, 4) for grey in greys]
    image = render(join(sphere(1, BLUE), *specks, sphere(1.005, RED)), IDENTITY, CAMERA, LIGHT).image
    seen = pygame.surfarray.array_alpha(image) == 255
    assert seen.sum() > 7000 and pygame.surfarray.array_blue(image)[seen].max() == 0


def test_a_long_span_keeps_its_material_from_end_to_end():
    corners = floats([[(-9, -0.2, 0), (9, -0.2, 0)], [(-9, 0.2, 0), (9, 0.2, 0)]])
    normals = floats([[(0.3, 1, 0.01), (-0.3, -1, 0.01)]] * 2) + floats((0, 0, 0.2))
    strip = Mesh.from_grid(corners, normals, RED)
    image = render(
        join(sphere(0.01, BLUE), strip.placed(pose((0, 0, 0.1)))), IDENTITY, CAMERA, LIGHT, 1
    ).image
    seen = pygame.surfarray.array_alpha(image) > 0
    assert seen.sum() > 15000 and pygame.surfarray.array_red(image)[seen].min() >= 254


def test_shading_is_smooth():
    sprite = render(sphere(1, Material("#808080", gloss=0), 24), IDENTITY, CAMERA, LIGHT)
    row = [color_at(sprite, x)[0] for x in range(-40, 41)]
    assert np.abs(np.diff(row)).max() <= 3


def test_the_light_comes_from_the_upper_left():
    sprite = render(sphere(1, Material("#808080", gloss=0), 24), IDENTITY, CAMERA, LIGHT)
    assert color_at(sprite, -20, -20)[0] > color_at(sprite, 20, 20)[0] + 20


def test_fog_thickens_with_distance():
    foggy = LIGHT._replace(fog=Fog("#0000ff", 9, 29))
    near, far = (color_at(render(sphere(1, RED), pose((0, 0, z)), CAMERA, foggy)) for z in (0, -10))
    assert near == pytest.approx((255, 0, 0, 255), abs=2) and far == pytest.approx((127, 0, 127, 255), abs=2)


@pytest.mark.parametrize("mirror", [1, -1])
@pytest.mark.parametrize(
    "mesh",
    [
        sphere(1, RED),
        rounded_box((2, 1, 1), 0.2, RED),
        tube([(-1, 0, 0, 0.3), (0, 0.1, 0, 0.5), (1, 0, 0, 0.3)], RED),
    ],
)
def test_primitives_are_closed_surfaces_that_face_outward(mesh, mirror):
    mesh = mesh.placed(pose(size=(mirror, 1, 1)))
    a, b, c = (mesh.positions[mesh.triangles[:, corner]] for corner in range(3))
    assert np.abs(np.cross(b - a, c - a).sum(0)).max() < 1e-3
    assert (a * np.cross(b, c)).sum() > 0 and ((mesh.positions * mesh.normals).sum(1) > 0).all()


def test_an_impostor_stands_in_until_the_true_pose_is_baked():
    bar = Impostor(rounded_box((3, 0.5, 0.5), 0.1, RED), LIGHT)

    def drawn_width(transform):
        return bar.picture(CAMERA, transform).width

    assert drawn_width(IDENTITY) > 150
    assert drawn_width(pose(yaw=math.pi / 2)) > 50
    bake_all()
    assert drawn_width(pose(yaw=math.pi / 2)) < 36
