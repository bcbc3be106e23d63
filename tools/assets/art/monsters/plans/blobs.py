"""Blobs: the head is the whole body."""

import math

import numpy as np

from games.engine.render.solid.mesh import Mesh, join
from games.engine.render.solid.space import floats
from tools.assets.art.monsters.face import face
from tools.assets.art.monsters.forms import (
    ORIGIN,
    ball,
    bent,
    cluster,
    grid_surface,
    hoop,
    limb,
    mirror,
    move,
    paddle,
    pair,
    petal,
    polar,
    revolved,
)
from tools.assets.art.monsters.limbs import stubby_feet
from tools.assets.art.monsters.paint import CREAM, Coat, Paint, lamp, matte, striped, wet
from tools.assets.art.monsters.skin import BodySurface


def _seed_case() -> Mesh:
    """The split half of a seed, worn like a pair of shorts."""
    angles = np.linspace(0, math.tau, 144, endpoint=False, dtype=np.float32)
    # How far up from the bottom the case reaches, in radians. Its edge has nine teeth.
    edge = 1.27 + 0.15 * np.abs(angles * 9 / math.pi % 2 - 1)
    sweep = np.linspace(0.01, 1, 16, dtype=np.float32)[:, None] * edge
    reach = 1.07 * np.sin(sweep)
    points = floats(
        np.stack([reach * np.sin(angles), -0.17 - 0.98 * np.cos(sweep), reach * np.cos(angles)], axis=-1)
    )
    rim = points[-1, ::4].tolist()
    lip = limb("#f0c080", *((x, y, z, 0.04) for x, y, z in (*rim, rim[0])))
    return join(grid_surface(points, "#e09a4d"), lip)


def sproutle() -> Mesh:
    green = "#8fe05a"
    body = revolved(
        ["#e4f592", green, "#6fd451"],
        (0, -0.85),
        (0.65, -0.76),
        (1.02, -0.25),
        (0.92, 0.38),
        (0.52, 0.8),
        (0, 0.95),
    )
    leaf: Paint = ["#2fae55", "#4fd162", "#a5f06b"]
    sprout = join(
        limb("#54c457", (0, 0.8, 0, 0.13), (0.02, 1.1, 0, 0.075), (0.1, 1.35, 0, 0.07)),
        petal(leaf, (0.08, 1.28, 0), (1.25, 1.85, 0.1), width=0.38, depth=0.25),
        petal(leaf, (0.1, 1.28, 0), (-0.85, 1.68, 0.1), width=0.3, depth=0.25),
        limb("#c4f78e", (0.2, 1.34, 0.07, 0.022), (0.6, 1.53, 0.14, 0.024), (1.0, 1.72, 0.13, 0.01)),
        limb("#c4f78e", (0, 1.32, 0.06, 0.02), (-0.33, 1.46, 0.12, 0.022), (-0.65, 1.59, 0.12, 0.01)),
    )
    arms = join(
        paddle(green, (0.8, 0, 0.2), (1.38, 0.55, 0.3), width=0.19, depth=0.9),
        paddle(green, (-0.8, 0, 0.2), (-1.42, -0.15, 0.35), width=0.19, depth=0.9),
    )
    feet = join(
        ball(green, (-0.42, -1.16, 0.3), size=(0.3, 0.19, 0.38), roll=6),
        ball(green, (0.62, -1.02, 0.55), size=(0.27, 0.22, 0.33), roll=35),
    )
    features = face(BodySurface(body), y=0.2, iris="#2fb86a", size=1.08, gap=0.36)
    return move(join(body, features, _seed_case(), sprout, arms, feet), roll=7, yaw=-8)


def puddlop() -> Mesh:
    profile = (
        (0, -0.9),
        (0.65, -0.68),
        (0.95, -0.05),
        (0.78, 0.55),
        (0.4, 1.05),
        (0.21, 1.5),
        (0.13, 1.95),
        (0.09, 2.25),
        (0, 2.32),
    )
    water = revolved([wet("#2b8dff"), "#45c2ff", "#7bdcff", "#d8f8ff"], *profile)
    drop = bent(water, (0.6, 0), (1.1, 8), (1.5, 55), (1.9, 140), (2.3, 235))
    tube = hoop(CREAM, ORIGIN, radius=1.02, thickness=0.3)
    around = floats(np.abs(np.arctan2(tube.positions[:, 0], tube.positions[:, 2])))
    red = wet("#ff6b6b")
    white = wet("#fff6ea")
    ring = striped(tube, [red, white, white, red, red, white, white, red], around)
    arms = pair(paddle(wet("#3db8ff"), (0.7, -0.1, 0.2), (1.3, 0.42, 0.3), width=0.18, depth=0.9))
    splashes = [
        paddle(wet("#8fe6ff"), polar(1.45, angle), polar(1.45 + length, angle), width=length * 0.33, depth=1)
        for angle, length in ((-50, 0.4), (-30, 0.3), (55, 0.3))
    ]
    features = face(BodySurface(drop), y=0.27, iris="#2f7dff", eyes="wink", gap=0.35, size=1.05)
    return move(join(drop, move(ring, (0, -0.62, 0), pitch=2), arms, features, *splashes), roll=-8)


def embit() -> Mesh:
    heat: list[Coat] = [
        wet("#ffe866")._replace(glow=0.62, gloss=0.4),
        "#ffc233",
        "#ff8226",
        "#ff5230",
        "#ff3d4d",
    ]
    profile = (
        (0, -0.85),
        (0.66, -0.66),
        (0.98, -0.05),
        (0.82, 0.6),
        (0.48, 1.15),
        (0.26, 1.6),
        (0.06, 2.05),
        (0, 2.1),
    )
    body = bent(revolved(heat, *profile), (0.3, 0), (0.8, 10), (1.3, -24), (1.7, -5), (2.1, 50))
    tongue = revolved(
        [heat[0], "#ff8f29", "#ff5230", "#ff3d4d"],
        (0, -0.4),
        (0.42, 0),
        (0.34, 0.55),
        (0.16, 1.05),
        (0.04, 1.4),
        (0, 1.44),
    )
    lick = bent(tongue, (0, 28), (0.5, 14), (0.9, -6), (1.44, 40))
    licks = join(move(lick, (0.46, 0.12, -0.08)), mirror(move(lick, (0.52, 0.02, -0.08), size=0.92)))
    sparks = [
        petal([lamp("#ffe866"), "#ff7a26"], (x, y, 0), (x, y + 0.32, 0), width=0.085, depth=1)
        for x, y in ((-0.62, 1.5), (0.58, 1.68))
    ]
    arms = join(
        paddle("#ffbb38", (-0.7, -0.3, 0.3), (-1.35, -0.02, 0.4), width=0.17, depth=0.9),
        paddle("#ffbb38", (0.7, -0.3, 0.3), (1.28, -0.3, 0.5), width=0.17, depth=0.9),
    )
    stick = limb("#a8683c", (1.05, -0.65, 0.55, 0.035), (1.48, 0.85, 0.4, 0.03))
    sweet = revolved(
        ["#e0a060", "#fff6ea", "#fff6ea"], (0, -0.22), (0.18, -0.2), (0.21, 0), (0.18, 0.2), (0, 0.22)
    )
    coals = stubby_feet("#94566b", spread=0.42, y=-0.87)
    features = face(
        BodySurface(body), y=0.1, iris="#ff6a1f", mouth="fangs", gap=0.36, size=1.1, cheeks="#ff7a66"
    )
    marshmallow = join(stick, move(sweet, (1.39, 0.53, 0.43), roll=-16))
    return move(join(body, licks, *sparks, arms, marshmallow, coals, features), roll=3)


def nimbun() -> Mesh:
    fur = "#f6f2ff"
    head = ball(["#dcd6ff", fur, fur], (0, 0.1, 0), size=(0.95, 0.8, 0.8))
    skin = BodySurface(head)
    ear = join(
        paddle(fur, ORIGIN, (0, 1.5, 0), width=0.29),
        paddle("#ffb0cf", (0, 0.25, 0.09), (0, 1.35, 0.11), width=0.16),
    )
    upright = move(ear, (-0.3, 0.6, 0), roll=13, size=0.95)
    flopped = move(bent(ear, (0, 8), (0.5, 20), (1.0, 75), (1.5, 115)), (0.3, 0.65, 0), size=1.05)
    puffs = (
        (0, -0.85, 0.4, 0.45),
        (-0.6, -0.78, 0.35, 0.42),
        (0.62, -0.8, 0.35, 0.43),
        (-1.0, -0.5, -0.05, 0.44),
        (1.03, -0.52, -0.05, 0.42),
        (-1.36, -0.74, 0.1, 0.27),
        (1.4, -0.76, 0.1, 0.26),
    )
    cloud = cluster([matte("#8fb0ff"), "#cfe2ff", "#eef6ff"], puffs)
    paws = pair(ball(fur, (0.42, -0.47, 0.76), size=(0.19, 0.14, 0.18)))
    nose = ball("#ff8aa5", skin.point(0, 0.05), size=(0.06, 0.045, 0.04))
    bunny = join(head, upright, flopped, nose, face(skin, y=0.17, iris="#7d7dff", mouth="tongue", gap=0.39))
    return join(move(bunny, (0, 0.05, 0), roll=6), cloud, paws)


MODELS = (sproutle, puddlop, embit, nimbun)
