"""Fliers: a round body between two wings."""

import math

import numpy as np

from games.engine.render.solid.mesh import Mesh, join
from games.engine.render.solid.shapes import Profile
from games.engine.render.solid.space import floats
from tools.assets.art.monsters.face import beak, face
from tools.assets.art.monsters.forms import (
    ORIGIN,
    ball,
    cluster,
    hoop,
    limb,
    mirror,
    move,
    paddle,
    pair,
    petal,
    pillow,
    polar,
    revolved,
)
from tools.assets.art.monsters.limbs import bird_foot, feathered_wing
from tools.assets.art.monsters.paint import CREAM, GOLD, Paint, lamp, matte, painted, striped, wet
from tools.assets.art.monsters.skin import BodySurface, oval
from tools.assets.art.monsters.trinkets import crown, sparkle, star


def hootle() -> Mesh:
    brown = "#c98a52"
    dark = "#9c5a42"
    body = revolved(
        [brown, "#e0a566"], (0, -1.05), (0.65, -0.92), (1.0, -0.3), (1.02, 0.35), (0.72, 0.9), (0, 1.08)
    )
    skin = BodySurface(body)
    mask = pair(skin.patch(CREAM, oval(0.38, 0.32, 0.46, 0.46), layer=2))
    bib = skin.patch("#f5d3a0", oval(0, -0.55, 0.55, 0.38))
    flecks = [
        skin.line(dark, [(x - 0.08, y), (x, y - 0.07), (x + 0.08, y)], radius=0.022)
        for x, y in ((-0.27, -0.42), (0, -0.42), (0.27, -0.42), (-0.14, -0.64), (0.14, -0.64))
    ]
    tufts = pair(
        petal([brown, dark], (0.45, 0.75, 0.1), (1.05, 1.42, 0.1), width=0.22, depth=0.6),
        petal([brown, dark], (0.6, 0.7, 0.1), (1.2, 1.05, 0.1), width=0.15, depth=0.6),
    )
    wings = join(
        feathered_wing([brown, dark], (0.82, -0.2, 0.1), angle=48, length=0.95),
        mirror(feathered_wing([brown, dark], (0.85, 0.05, 0.25), angle=128, length=0.9)),
    )
    features = face(skin, y=0.34, iris="#ffb020", size=1.3, gap=0.3, mouth=None)
    owl = join(
        body,
        mask,
        bib,
        *flecks,
        tufts,
        wings,
        features,
        beak(skin, y=0.12, size=0.8),
        pair(bird_foot((0.36, -1.02, 0.35))),
    )
    branch = join(
        limb("#8a5a3c", (-1.2, -1.26, 0.4, 0.13), (0, -1.22, 0.4, 0.14), (1.15, -1.16, 0.4, 0.1)),
        petal(["#2fae55", "#8fe05a"], (1.0, -1.16, 0.45), (1.55, -0.78, 0.5), width=0.17),
    )
    return join(move(owl, roll=4), branch)


def pengle() -> Mesh:
    coat = "#5c74e0"
    red = "#ff5468"
    body = revolved(
        [coat, "#7590f5"],
        (0, -1.2),
        (0.68, -1.05),
        (0.95, -0.5),
        (0.86, 0.2),
        (0.8, 0.7),
        (0.5, 1.14),
        (0, 1.28),
    )
    skin = BodySurface(body)
    white = join(
        skin.patch("#f8faff", oval(0, -0.3, 0.66, 0.72)),
        pair(skin.patch("#f8faff", oval(0.3, 0.48, 0.41, 0.45), layer=2)),
    )
    scarf = join(
        hoop(red, (0, -0.1, 0), radius=0.84, thickness=0.15, pitch=4),
        striped(
            limb(
                red,
                (-0.55, -0.15, 0.75, 0.14),
                (-0.7, -0.45, 0.78, 0.16),
                (-0.72, -0.75, 0.75, 0.17),
                depth=0.45,
            ),
            [red, CREAM, red, CREAM, red, red],
        ),
    )
    beanie = join(
        revolved(red, (0.6, 1.0), (0.52, 1.28), (0.28, 1.47), (0, 1.52)),
        hoop(matte(CREAM), (0, 1.03, 0), radius=0.58, thickness=0.11),
        ball(matte(CREAM), (0, 1.66, 0), size=0.21),
    )
    flippers = join(
        petal(coat, (0.7, -0.35, 0), (1.55, 0.3, 0.15), width=0.25),
        petal(coat, (-0.7, -0.2, 0), (-1.55, -0.55, 0.1), width=0.25),
    )
    feet = join(
        ball("#ffa62b", (-0.42, -1.2, 0.4), size=(0.32, 0.13, 0.4), roll=10),
        ball("#ffa62b", (0.52, -1.05, 0.65), size=(0.27, 0.24, 0.18), roll=20),
    )
    features = face(skin, y=0.52, iris="#3fa9ff", size=0.92, gap=0.37, mouth=None)
    return move(
        join(
            body,
            white,
            scarf,
            move(beanie, (0, 0.04, -0.04), roll=-8),
            flippers,
            feet,
            features,
            beak(skin, y=0.37, size=0.9),
        ),
        roll=10,
    )


def chirrup() -> Mesh:
    yellow = "#ffd93d"
    plumes: Paint = ["#ffd93d", "#35d0c0", "#2aa5e0"]
    body = ball(["#ff9d4d", yellow, "#ffe566"], ORIGIN, size=(0.95, 0.9, 0.88))
    skin = BodySurface(body)
    crest = [
        paddle([yellow, "#ff6f61"], (0, 0.75, 0.1), polar(reach, angle, z=0.1), width=0.14, depth=0.8)
        for reach, angle in ((1.3, -20), (1.5, -3), (1.32, 14))
    ]
    tail = move(feathered_wing(plumes, ORIGIN, angle=40, length=1.3), (0.35, -0.45, -0.6), roll=-48, size=0.9)
    wings = join(
        feathered_wing(plumes, (0.75, 0.15, 0), angle=15, length=0.95),
        mirror(feathered_wing(plumes, (0.8, -0.15, 0), angle=50, length=0.95)),
    )
    legs = join(
        limb("#ff8a3d", (-0.22, -0.8, 0.1, 0.055), (-0.25, -1.3, 0.1, 0.05)),
        bird_foot((-0.25, -1.33, 0.1), color="#ff8a3d", roll=-8),
        limb("#ff8a3d", (0.3, -0.75, 0.1, 0.055), (0.5, -1.02, 0.25, 0.05)),
        bird_foot((0.5, -1.02, 0.25), color="#ff8a3d", pitch=20, roll=25),
    )
    pink = lamp("#ff8fd0")
    note = join(
        ball(pink, ORIGIN, size=(0.16, 0.12, 0.1), roll=20),
        limb(pink, (0.13, 0.03, 0, 0.035), (0.13, 0.5, 0, 0.035)),
        petal(pink, (0.1, 0.53, 0), (0.42, 0.3, 0), width=0.08),
    )
    features = face(skin, y=0.18, iris="#c9742a", mouth=None, gap=0.39)
    bird = join(body, *crest, tail, wings, legs, features, beak(skin, y=0.02, size=1.3, color="#ff7029"))
    return join(move(bird, yaw=-14, roll=8), move(note, (-1.3, 0.95, 0.3), roll=14))


def _moth_wing(paint: Paint, corners: Profile, *, centre: tuple[float, float], z: float) -> Mesh:
    """A wing with a gold rim, whose gradient runs outward from the body."""
    wing = pillow("#ffffff", corners, thickness=0.1, centre=centre)
    trim = limb(GOLD, *((x, y, 0, 0.055) for x, y in (*corners, corners[0])))
    outward = floats(np.hypot(wing.positions[:, 0], wing.positions[:, 1]))
    return move(join(painted(wing, paint, outward), trim), (0, 0, z))


def aurowing() -> Mesh:
    fluff = matte("#fff4ff")
    head = ball(["#e6d0ff", "#fff4ff"], (0, 0.35, 0.3), size=(0.78, 0.68, 0.66))
    aurora: Paint = [lamp("#7a4dff"), "#7a5cff", "#33b5ff", "#4dffc3"]
    upper = ((0.2, 0), (0.55, 0.95), (1.3, 1.65), (2.0, 1.75), (2.05, 0.9), (1.6, 0.1), (0.9, -0.2))
    lower = ((0.2, -0.2), (0.9, -0.2), (1.6, -0.5), (1.6, -1.1), (1.35, -1.75), (0.95, -1.35), (0.45, -0.95))
    dawn: Paint = [lamp("#7a4dff"), "#c45cff", "#ff8ad0"]
    wings = [
        _moth_wing(aurora, upper, centre=(1.3, 0.8), z=-0.3),
        _moth_wing(dawn, lower, centre=(1.0, -0.75), z=-0.42),
    ]
    spots = join(
        star(GOLD, (1.48, 0.98, -0.18), size=0.32, roll=-15),
        ball(wet("#ffffff"), (1.15, -0.8, -0.33), size=(0.15, 0.15, 0.08)),
        hoop(GOLD, (1.15, -0.8, -0.32), radius=0.18, thickness=0.04, pitch=90),
    )
    feeler = join(
        limb(GOLD, (0.25, 0.9, 0.3, 0.04), (0.36, 1.3, 0.3, 0.035), (0.55, 1.55, 0.3, 0.03)),
        petal([lamp("#ffd45e"), "#fff8d0"], (0.45, 1.42, 0.3), (0.72, 2.0, 0.3), width=0.15),
    )
    ruff = cluster(
        fluff,
        [
            (0.55 * math.sin(turn), -0.3 - 0.1 * math.cos(turn), 0.25 + 0.42 * math.cos(turn), 0.22)
            for turn in (-1.8, -1.2, -0.6, 0, 0.6, 1.2, 1.8)
        ],
    )
    belly = striped(
        ball(fluff, (0, -0.85, 0.15), size=(0.45, 0.65, 0.45)),
        ["#b594ff", GOLD, "#b594ff", "#b594ff", GOLD, "#b594ff", "#b594ff", "#b594ff", "#b594ff"],
    )
    paws = pair(ball("#f0e0ff", (0.3, -0.68, 0.62), size=(0.13, 0.17, 0.13), roll=-30))
    features = face(BodySurface(head), y=0.37, iris="#22d6b0", size=0.88, gap=0.36, eyes="lashes")
    tiara = crown((0, 0.96, 0.4), size=0.3, jewel="#22d6b0")
    front = move(join(head, features, tiara, pair(feeler)), (0, -0.02, 0.05), size=1.16, pitch=-6)
    moth = join(front, pair(*wings, spots), move(join(ruff, belly, paws), (0, -0.08, 0)))
    return join(move(moth, roll=4), sparkle((-1.85, -0.45, 0), size=0.22), sparkle((1.9, -1.3, 0), size=0.2))


MODELS = (hootle, pengle, chirrup, aurowing)
