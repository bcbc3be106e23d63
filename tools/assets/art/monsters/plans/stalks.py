"""Stalks: a plant with its face on the stem, and something growing on top."""

import math

import numpy as np

from games.engine.render.solid.mesh import Mesh, join
from games.engine.render.solid.shapes import spline
from games.engine.render.solid.space import floats
from tools.assets.art.monsters.face import face
from tools.assets.art.monsters.forms import ball, grid_surface, hoop, limb, move, revolved, spike
from tools.assets.art.monsters.limbs import stubby_feet, waving_arms
from tools.assets.art.monsters.paint import CREAM, Paint, matte, painted, wet
from tools.assets.art.monsters.skin import BodySurface, oval
from tools.assets.art.monsters.trinkets import flower


def capling() -> Mesh:
    stalk = revolved(
        ["#f5d8b0", CREAM, CREAM], (0, -1.1), (0.55, -1.02), (0.8, -0.55), (0.76, 0.05), (0.58, 0.6), (0, 0.8)
    )
    cap = revolved(
        [wet("#c43d9e"), "#a04de0", "#b070ff"],
        (0, 0.1),
        (1.0, 0.02),
        (1.42, 0.08),
        (1.3, 0.4),
        (0.8, 0.85),
        (0.35, 1.25),
        (0, 1.36),
    )
    top = BodySurface(cap)
    spots = [
        top.patch("#a8f5e0", oval(x, y, size, size * 0.75, roll=-20 * x))
        for x, y, size in (
            (-0.62, 0.48, 0.2),
            (0.12, 0.85, 0.18),
            (0.72, 0.42, 0.17),
            (0.05, 0.33, 0.13),
            (-0.3, 0.98, 0.08),
            (-1.08, 0.27, 0.08),
            (1.13, 0.25, 0.07),
        )
    ]
    gills = ball(matte("#ffd0c0"), (0, 0.05, 0), size=(1.3, 0.12, 1.3))
    bud = join(limb(CREAM, (0, 0, 0, 0.08), (0, 0.28, 0, 0.07)), move(cap, (0, 0.22, 0), size=0.2))
    hat = move(
        join(cap, *spots, gills, move(bud, (0.75, 0.82, 0.1), roll=-32)),
        (0.05, 0.42, -0.05),
        pitch=-20,
        roll=-10,
    )
    features = face(BodySurface(stalk), y=-0.15, iris="#a04de0", size=0.95, gap=0.35)
    return move(
        join(
            stalk,
            hat,
            features,
            waving_arms(CREAM, shoulder=(0.66, -0.5, 0.15), length=0.7, radius=0.16),
            stubby_feet("#b9773f", spread=0.36, y=-1.12),
        ),
        roll=3,
    )


def _ribbed_stem() -> Mesh:
    """A cactus with twelve ribs, which flatten out low on the front to leave room for the face."""
    profile = spline([(0.5, -0.7), (0.76, -0.25), (0.8, 0.35), (0.58, 0.92), (0.001, 1.15)])
    radii = profile[:, :1]
    heights = profile[:, 1:]
    angles = np.linspace(0, math.tau, 120, endpoint=False, dtype=np.float32)
    beside_face = (1 - np.cos(angles)).clip(0, 0.5) * 2
    above_face = ((heights - 0.5) * 2.5).clip(0, 1)
    reach = radii * (1 + 0.045 * np.cos(angles * 12) * np.maximum(beside_face, above_face))
    points = np.stack(np.broadcast_arrays(reach * np.sin(angles), heights, reach * np.cos(angles)), axis=-1)
    return grid_surface(floats(points), "#4fcf7a")


def pricklo() -> Mesh:
    green: Paint = ["#2fa86b", "#4fcf7a", "#7de08a"]
    body = painted(_ribbed_stem(), green)
    arms = join(
        limb(green, (-0.6, 0, 0, 0.2), (-1.1, 0.08, 0, 0.23), (-1.25, 0.65, 0, 0.25)),
        limb(green, (0.6, -0.25, 0, 0.19), (1.08, -0.22, 0, 0.21), (1.24, 0.15, 0, 0.22)),
    )
    skin = BodySurface(join(body, arms))
    places = (
        (-0.55, 0.78),
        (0, 0.85),
        (0.68, 0.55),
        (-0.72, 0.4),
        (-1.42, 0.7),
        (-1.2, 0.82),
        (-1.38, 0.3),
        (-1.1, 0),
        (1.38, 0.22),
        (1.3, -0.15),
        (1.15, 0.28),
        (-0.25, 1.02),
    )
    spines = [spike(CREAM, skin.point(x, y), skin.point(x, y, out=0.17), width=0.04) for x, y in places]
    pot = join(
        revolved("#e87a4d", (0, -1.35), (0.5, -1.33), (0.62, -1.2), (0.76, -0.65)),
        hoop("#f58f5c", (0, -0.6, 0), radius=0.72, thickness=0.16),
    )
    zigzag = BodySurface(pot).line(
        CREAM, [(step * 0.14, -1.02 + 0.06 * (-1) ** step) for step in range(-4, 5)], radius=0.028
    )
    features = face(skin, y=0.27, iris="#e0a020", size=0.88, gap=0.36)
    return move(
        join(
            body,
            arms,
            *spines,
            pot,
            zigzag,
            features,
            flower("#ff5f9e", (0.38, 1.15, 0.3), size=0.5, pitch=-25),
            stubby_feet("#4fcf7a", spread=0.4, y=-1.42, size=0.9),
        ),
        roll=-5,
    )


MODELS = (capling, pricklo)
