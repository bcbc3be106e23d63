"""The 3D stage, against an independent projection."""

import math

import numpy as np
import pygame
import pytest

from games.engine.render.screen import Screen
from games.engine.render.solid.camera import Camera
from games.roulette.view.art import models
from games.roulette.view.stage import EYE, TARGET, Moment, Stage
from tests.harness import bake_all

SIZE = (640, 400)


def pinhole(eye, target, focal, point):
    """An independent projection: where a point lands, and its distance along the view."""
    forward = np.subtract(target, eye) / math.dist(eye, target)
    right = np.cross(forward, (0, 1, 0))
    right /= np.linalg.norm(right)
    offset = np.subtract(point, eye)
    depth = offset @ forward
    return (
        320 + focal * (offset @ right) / depth,
        200 - focal * (offset @ np.cross(right, forward)) / depth,
        depth,
    )


@pytest.mark.parametrize(
    ("eye", "target", "focal"),
    [
        (EYE, TARGET, 600),
        ((9, 4, 14), (1, 2, 0), 700),
        ((-5, 13, 9), (0, 1, 0), 520),
        ((2, 3, -19), (0, 3, 0), 900),
    ],
)
def test_a_capsule_is_picked_where_any_camera_draws_it(eye, target, focal):
    stage = Stage(Camera.framing(EYE, TARGET, 30, (320, 200)), SIZE, pygame.Rect(0, 0, *SIZE), 1)
    moment = Moment(stage, Camera(eye, target, focal, (320, 200)), 0, 0)
    for station in range(3):
        for _ in range(2):  # the first drawing asks for the new pose, and the second has it
            bake_all()
            screen = Screen(*SIZE)
            stage.capsules.draw(screen, moment.camera, moment.centre_of(station), 0, "#5fd8ff")
            screen.finish()
        x, y, depth = pinhole(eye, target, focal, moment.centre_of(station))
        radius = focal * models.RADIUS / depth
        columns, rows = np.indices(SIZE)
        distance = np.hypot(columns - x, rows - y) / radius
        drawn = pygame.surfarray.array3d(screen.surface).any(2)
        assert drawn[distance < 0.95].all() and not drawn[distance > 1.65].any()
        assert drawn[(distance > 1.12) & (distance < 1.3)].mean() < 0.3  # only the ring and trimmings
        for across, down in ((0, 0), (0.8, 0), (-0.8, 0), (0, -0.8)):
            assert moment.station_at(x + across * radius, y + down * radius) == station
        assert moment.station_at(x, y - 1.6 * radius) is None


def test_the_capsules_move_with_the_swaying_camera():
    stage = Stage(Camera.framing(EYE, TARGET, 45, (320, 200)), SIZE, pygame.Rect(0, 20, 640, 350), 1)
    places = []
    for time in (3.7, 11.2):
        places.append(stage.at(time, time).camera.locate((0, 2.5, 0))[0])
    assert 2 < abs(places[0] - places[1]) < 20
