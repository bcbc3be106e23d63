"""Beasts: a big head turned to the viewer, on a small body with four legs."""

import math

import numpy as np

from games.engine.render.solid.mesh import Mesh, join
from games.engine.render.solid.space import Vector, floats
from tools.assets.art.monsters.face import DARK, face, mouth_on
from tools.assets.art.monsters.forms import (
    ORIGIN,
    ball,
    bent,
    cluster,
    hoop,
    limb,
    move,
    paddle,
    pair,
    petal,
    polar,
    revolved,
)
from tools.assets.art.monsters.paint import CREAM, GOLD, Coat, Paint, ink, lamp, matte, striped, wet
from tools.assets.art.monsters.skin import BodySurface, oval
from tools.assets.art.monsters.trinkets import crown, flower, sparkle, spiral, star


def _standing(coat: Paint, leg: Coat, hoof: Coat) -> Mesh:
    """A trunk that runs back and to the right of a head at the origin, with one front foot lifted."""
    parts = [ball(coat, (0.6, -0.55, -0.65), size=(1.0, 0.72, 0.8))]
    legs = ((-0.2, -0.15, -0.32, 0.22), (0.42, 0.02, 0, 0), (1.2, -0.4, 0.08, 0), (0.7, -1.05, 0, 0))
    for x, z, step, lift in legs:
        foot_x = x + step
        foot_y = -1.38 + lift
        foot_z = z + lift * 1.5
        parts.append(limb(leg, (x, -0.8, z - 0.1, 0.27), (foot_x, foot_y, foot_z, 0.19)))
        parts.append(ball(hoof, (foot_x, foot_y - 0.08, foot_z + 0.03), size=(0.22, 0.16, 0.23)))
    return join(*parts)


def _sitting(coat: Coat, chest: Coat, paw: Coat) -> Mesh:
    """A body under a head at the origin, waving one paw."""
    trunk = ball(coat, (0, -1.1, -0.1), size=(0.62, 0.72, 0.55))
    return join(
        trunk,
        BodySurface(trunk).patch(chest, oval(0, -1.0, 0.34, 0.45)),
        pair(
            ball(coat, (0.52, -1.45, -0.05), size=(0.36, 0.38, 0.42)),
            ball(paw, (0.68, -1.72, 0.3), size=(0.24, 0.15, 0.28)),
        ),
        limb(coat, (0.33, -0.95, 0.16, 0.2), (0.22, -1.62, 0.48, 0.15)),
        ball(paw, (0.22, -1.7, 0.54), size=(0.2, 0.16, 0.22)),
        limb(coat, (-0.35, -1.0, 0.25, 0.18), (-0.7, -1.0, 0.5, 0.16), (-0.9, -0.78, 0.65, 0.16)),
        ball(paw, (-0.93, -0.72, 0.68), size=0.21),
        ball("#ff8aa5", (-0.93, -0.73, 0.86), size=(0.1, 0.085, 0.04)),
    )


def _dome(count: int, share: float) -> list[Vector]:
    """Points spread evenly over the top `share` of a unit sphere."""
    points: list[Vector] = []
    for index in range(count):
        y = 1 - 2 * share * (index + 0.5) / count
        x, z, _ = polar(math.sqrt(1 - y * y), 137.5 * index)  # steps of the golden angle
        points.append((x, y, z))
    return points


def _moss(at: Vector, size: Vector) -> Mesh:
    """A mound that is covered in tufts."""
    greens = [matte(color) for color in ("#6fcf4d", "#8ade57", "#57bd4d")]
    tufts = (
        ball(greens[index % 3], (x * size[0], y * size[1], z * size[2]), size=0.16 + 0.02 * (index % 4))
        for index, (x, y, z) in enumerate(_dome(round(75 * size[0] * size[2]), share=0.45))
    )
    return move(join(ball(greens[2], ORIGIN, size=size), *tufts), at)


def mossnout() -> Mesh:
    pink = "#ffbdb5"
    head = ball(["#ffb0ad", "#ffcfc2"], ORIGIN, size=(0.98, 0.84, 0.8))
    skin = BodySurface(head)
    snout = join(
        ball("#ff949e", (0, -0.12, 0.78), size=(0.27, 0.19, 0.18)),
        pair(ball(ink("#a83c5a"), (0.095, -0.09, 0.94), size=(0.04, 0.06, 0.025))),
    )
    ear = bent(petal([pink, "#ff8f9c"], ORIGIN, (0, 0.85, 0), width=0.27), (0, 25), (0.45, 45), (0.85, 110))
    features = join(
        face(skin, y=0.15, iris="#4fae4a", mouth=None, gap=0.43, size=1.04, cheeks="#ff8599"),
        mouth_on(skin, y=-0.38, size=1.0, mouth="grin"),
    )
    cap = join(
        _moss((0, 0.5, 0.05), size=(0.55, 0.36, 0.52)),
        flower("#ffffff", (-0.25, 1.05, 0.4), size=0.34, pitch=-20),
    )
    toadstool = join(
        limb(CREAM, (0, 0, 0, 0.09), (0, 0.3, 0, 0.07)),
        revolved("#ff7a3d", (0, 0.26), (0.26, 0.28), (0.2, 0.45), (0, 0.52)),
    )
    garden = join(
        _moss((0.72, -0.35, -0.65), size=(0.8, 0.62, 0.72)),
        move(toadstool, (1.25, 0.05, -0.4), roll=-28, size=1.35),
    )
    tail = move(
        spiral(pink, turns=1.3, start_radius=0.3, end_radius=0.22, rise=0.5),
        (1.62, -0.6, -0.5),
        size=(-0.2, 0.2, 0.2),
        roll=-50,
    )
    front = join(head, snout, pair(move(ear, (0.55, 0.45, 0.2))), cap, features)
    body = move(_standing(pink, leg=pink, hoof="#b86b7a"), (-0.1, 0.02, 0))
    return join(move(front, (0, 0, 0.25), roll=8, yaw=-6, pitch=-8), body, garden, tail)


def foxtail() -> Mesh:
    orange = "#ff8f38"
    sock = "#8f4a3d"
    head = ball([orange, "#ffa347"], ORIGIN, size=(1.0, 0.8, 0.76))
    skin = BodySurface(head)
    cheeks = pair(
        skin.patch(matte(CREAM)._replace(glow=0.4), oval(0.4, -0.3, 0.48, 0.28, roll=22)),
        petal(orange, (0.6, -0.05, 0), (1.24, -0.12, 0), width=0.24, depth=0.9),
        petal(CREAM, (0.5, -0.25, 0.05), (1.12, -0.46, 0.05), width=0.2, depth=0.9),
    )
    ears = pair(
        petal([orange, orange, orange, sock], (0.42, 0.3, -0.05), (0.92, 1.5, -0.05), width=0.4),
        petal(CREAM, (0.5, 0.52, 0.07), (0.83, 1.22, 0.08), width=0.21),
    )
    nose = ball(wet(DARK), skin.point(0, -0.11), size=(0.085, 0.06, 0.07))
    features = join(
        face(skin, y=0.08, iris="#3fbf7a", mouth=None, gap=0.4, size=1.06, eyes="wink"),
        mouth_on(skin, y=-0.24, size=1.1, mouth="tongue"),
    )
    plume = petal(orange, ORIGIN, (0, 2.3, 0), width=0.52, depth=0.9)
    x, y, z = plume.positions.T
    # The border of the white tip zigzags round the tail.
    jagged = floats(y + 0.08 * np.cos(np.arctan2(x, z) * 7) * np.sin(y / 2.3 * math.pi))
    brush = bent(
        striped(plume, [orange, orange, orange, CREAM, CREAM], jagged),
        (0, 90),
        (0.7, 58),
        (1.4, 8),
        (1.9, 0),
        (2.3, 40),
    )
    neckerchief = join(
        hoop("#2fc8a8", (0, -0.72, 0), radius=0.45, thickness=0.12, pitch=10),
        petal("#2fc8a8", (0, -0.72, 0.5), (-0.03, -1.18, 0.56), width=0.26, depth=0.3),
    )
    return join(
        move(join(head, cheeks, ears, nose, features), (0, 0.05, 0.15), roll=-9, pitch=-7),
        _sitting(orange, chest=CREAM, paw=sock),
        neckerchief,
        move(brush, (0.5, -1.55, -0.45)),
    )


def woolump() -> Mesh:
    wool: Paint = [matte("#fae4e8")._replace(glow=0.35), "#fffdf5"]
    hide = "#f0b898"
    head = ball([hide, "#ffd4b0"], ORIGIN, size=(0.74, 0.64, 0.6))
    skin = BodySurface(head)
    curls = [(0.3 + x, -0.1 + 0.85 * y, -0.6 + 0.8 * z, 0.37) for x, y, z in _dome(46, share=1)]
    fringe = cluster(wool, ((0, 0.6, 0.25, 0.28), (-0.33, 0.53, 0.2, 0.22), (0.33, 0.53, 0.2, 0.22)))
    horns = pair(
        move(
            spiral(["#b48cf0", "#dcc4ff"], turns=1.3, start_radius=0.5, end_radius=0.25, rise=0.9),
            (0.78, 0.42, 0.1),
            size=0.28,
            roll=-100,
        )
    )
    ears = pair(paddle(hide, (0.55, 0.05, 0.05), (1.15, -0.25, 0.2), width=0.16))
    bell = join(
        ball(GOLD, (0, -0.78, 0.25), size=0.17),
        pair(paddle("#ff5f87", (0, -0.64, 0.25), (0.38, -0.68, 0.25), width=0.12)),
    )
    features = face(skin, y=0.04, iris="#9b6bff", size=0.82, gap=0.38, mouth="cat", cheeks="#ff7d90")
    front = move(
        join(head, fringe, horns, ears, bell, features),
        (-0.1, -0.05, 0.65),
        roll=-8,
        yaw=-6,
        pitch=-8,
        size=1.15,
    )
    return join(
        front, cluster(wool, curls), move(_standing(wool, leg=hide, hoof="#7a5060"), (-0.15, -0.08, 0))
    )


def solmane() -> Mesh:
    fur = "#ffcb57"
    head = ball(["#ffbf47", "#ffdb73"], ORIGIN, size=(0.9, 0.8, 0.72))
    skin = BodySurface(head)
    rays = [
        petal(
            [lamp("#ff7a1f"), "#ffab24", "#ffe770"],
            polar(0.6, angle, z=-0.45),
            polar(1.85, angle, z=-0.45),
            width=0.27,
        )
        for angle in range(-120, 121, 30)
    ]
    locks = [
        petal(
            [wet("#d92e2e"), "#ff5429", "#ff9429"],
            polar(0.45, angle, z=-0.2),
            polar(1.48, angle, z=-0.1),
            width=0.31,
            depth=0.55,
        )
        for angle in range(-165, 166, 30)
    ]
    ears = pair(
        ball(fur, (0.66, 0.62, 0.15), size=(0.24, 0.24, 0.14)),
        ball("#ff8f70", (0.67, 0.64, 0.25), size=(0.13, 0.13, 0.06)),
    )
    muzzle = skin.patch(CREAM, oval(0, -0.33, 0.34, 0.26))
    nose = ball("#c24a3d", skin.point(0, -0.13), size=(0.1, 0.065, 0.07))
    features = join(
        face(skin, y=0.08, iris="#ff7a1f", mouth=None, gap=0.37, size=1.08, cheeks="#ff8f80"),
        mouth_on(skin, y=-0.26, size=1.05, mouth="tongue"),
    )
    front = join(head, *rays, *locks, ears, muzzle, nose, features, crown((0, 0.72, 0.25), size=0.42))
    tail = join(
        limb(fur, (0.5, -1.65, -0.3, 0.09), (1.15, -1.7, -0.2, 0.08), (1.45, -1.4, -0.1, 0.07)),
        petal([lamp("#ff5429"), "#ffe770"], (1.42, -1.48, -0.1), (1.62, -0.85, 0), width=0.2, depth=0.9),
    )
    medal = join(star(GOLD, (0, -1.1, 0.68), size=0.24), ball(wet("#ff3d5a"), (0, -1.1, 0.76), size=0.08))
    return join(
        move(front, (0, 0.1, 0.2), roll=-5, pitch=-6),
        move(_sitting(fur, chest=CREAM, paw=CREAM), (0, -0.15, 0.1)),
        tail,
        medal,
        sparkle((-1.55, -1.4, 0), size=0.26),
    )


MODELS = (mossnout, foxtail, woolump, solmane)
