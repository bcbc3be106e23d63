"""Beasts: a big head turned to the viewer, on a small body with four legs."""

import math

from games.render.solid.mesh import Mesh, join
from tools.art.monsters.face import DARK, face, lips
from tools.art.monsters.forms import (
    ORIGIN,
    ball,
    cluster,
    limb,
    move,
    paddle,
    pair,
    petal,
    polar,
    turned,
)
from tools.art.monsters.paint import (
    CREAM,
    GOLD,
    Coat,
    Paint,
    ink,
    lamp,
    matte,
    wet,
)
from tools.art.monsters.skin import Skin, oval
from tools.art.monsters.trinkets import crown, flower, sparkle, spiral, star


def _standing(coat: Paint, leg: Coat, hoof: Coat) -> Mesh:
    """A trunk that runs back and to the right of a head at the origin, with one front foot lifted."""
    parts = [ball(coat, (0.6, -0.55, -0.65), (1.0, 0.72, 0.8))]
    for x, z, step, lift in (
        (-0.2, -0.15, -0.32, 0.22),
        (0.42, 0.02, 0, 0),
        (1.2, -0.4, 0.08, 0),
        (0.7, -1.05, 0, 0),
    ):
        foot = (x + step, -1.38 + lift, z + lift * 1.5)
        parts += [
            limb(leg, (x, -0.8, z - 0.1, 0.27), (*foot, 0.19)),
            ball(hoof, (foot[0], foot[1] - 0.08, foot[2] + 0.03), (0.22, 0.16, 0.23)),
        ]
    return join(*parts)


def _sitting(coat: Coat, chest: Coat, paw: Coat) -> Mesh:
    """A body under a head at the origin, waving one paw."""
    trunk = ball(coat, (0, -1.1, -0.1), (0.62, 0.72, 0.55))
    return join(
        trunk,
        Skin(trunk).patch(chest, oval(0, -1.0, 0.34, 0.45)),
        pair(
            ball(coat, (0.52, -1.45, -0.05), (0.36, 0.38, 0.42)),
            ball(paw, (0.68, -1.72, 0.3), (0.24, 0.15, 0.28)),
        ),
        limb(coat, (0.33, -0.95, 0.28, 0.18), (0.22, -1.62, 0.48, 0.15)),
        ball(paw, (0.22, -1.7, 0.54), (0.2, 0.16, 0.22)),
        limb(coat, (-0.35, -1.0, 0.25, 0.18), (-0.7, -1.0, 0.5, 0.16), (-0.9, -0.78, 0.65, 0.16)),
        ball(paw, (-0.93, -0.72, 0.68), 0.21),
        ball("#ff8aa5", (-0.93, -0.73, 0.86), (0.1, 0.085, 0.04)),
    )


def mossnout() -> Mesh:
    pink, moss = "#ffb3ad", [matte("#3f9c48"), "#74cc4e", "#9ae05e"]
    head = ball(["#ffa3a3", "#ffc4b8"], ORIGIN, (0.95, 0.82, 0.8))
    skin = Skin(head)
    snout = join(
        ball("#ff8791", (0, -0.17, 0.78), (0.29, 0.2, 0.2)),
        pair(ball(ink("#a83c5a"), (0.1, -0.15, 0.96), (0.04, 0.065, 0.025))),
    )
    ears = pair(petal(["#ffb3ad", "#ff8791"], (0.52, 0.55, 0.15), (1.25, 0.55, 0.45), 0.28))
    cap = cluster(
        [*moss],
        ((0, 0.74, 0.15, 0.3), (-0.32, 0.7, 0.1, 0.22), (0.33, 0.7, 0.1, 0.22), (0.14, 0.64, 0.44, 0.16)),
    )
    features = join(
        face(skin, 0.15, iris="#4fae4a", mouth=None, gap=0.44, cheeks="#ff7d90"),
        lips(skin, -0.46, 0.8, "grin"),
    )
    back = cluster(
        [*moss],
        (
            (0.9, 0, -0.6, 0.42),
            (1.3, -0.2, -0.5, 0.36),
            (1.05, -0.25, -0.15, 0.28),
            (1.45, -0.5, -0.3, 0.2),
            (0.5, 0.05, -0.9, 0.4),
        ),
    )
    toadstool = join(
        limb(CREAM, (0, 0, 0, 0.09), (0, 0.3, 0, 0.07)),
        turned("#ff9a3d", (0, 0.26), (0.26, 0.28), (0.2, 0.45), (0, 0.52)),
    )
    tail = move(spiral(pink, 1.3, 0.3, 0.22, 0.5), (1.72, -0.55, -0.7), size=(-0.2, 0.2, 0.2))
    front = move(
        join(head, snout, ears, cap, features, flower("#ffffff", (-0.2, 1.02, 0.32), 0.3, -20)),
        (0, -0.1, 0.25),
        roll=8,
        yaw=-8,
    )
    return join(
        front,
        move(_standing(pink, pink, "#a8606b"), (0, 0.1, 0)),
        back,
        move(toadstool, (1.3, 0.15, -0.5), roll=-18, size=1.2),
        tail,
    )


def foxtail() -> Mesh:
    orange, sock = "#ff8a33", "#7a4038"
    head = ball([orange, "#ff9d42"], ORIGIN, (0.98, 0.78, 0.76))
    skin = Skin(head)
    cheeks = pair(
        skin.patch(CREAM, oval(0.38, -0.3, 0.46, 0.27, 22)),
        petal([CREAM, CREAM], (0.55, -0.22, 0.15), (1.25, -0.32, 0.1), 0.22, 0.9),
    )
    ears = pair(
        petal([orange, orange, orange, sock], (0.42, 0.3, -0.05), (0.92, 1.5, -0.05), 0.38),
        petal(CREAM, (0.5, 0.52, 0.07), (0.83, 1.22, 0.08), 0.2),
    )
    nose = ball(wet(DARK), skin.point(0, -0.13), (0.085, 0.06, 0.07))
    features = join(
        face(skin, 0.06, iris="#3fbf7a", mouth=None, gap=0.42, eyes="wink"), lips(skin, -0.25, 1, "tongue")
    )
    # Its brush ripens into an ear of foxtail grass.
    brush = limb(
        [orange, orange, "#ffb347", "#ffe9a8"],
        (0.4, -1.5, -0.4, 0.2),
        (1.15, -1.3, -0.4, 0.38),
        (1.55, -0.7, -0.4, 0.46),
        (1.6, -0.15, -0.4, 0.3),
    )
    grains = [
        petal(["#ffd98a", CREAM], (1.6 + x * 0.4, y, z), (1.62 + x, y + 0.7, z), 0.17, 0.8)
        for x, y, z in ((0, 0.05, -0.4), (-0.3, -0.2, -0.3), (0.4, -0.2, -0.3), (0.05, -0.4, -0.05))
    ]
    return join(
        move(join(head, cheeks, ears, nose, features), (0, 0, 0.15), roll=-9),
        _sitting(orange, CREAM, sock),
        brush,
        *grains,
    )


def woolump() -> Mesh:
    wool: Paint = [matte("#f0d4e0"), "#fff6ec", "#fffdf5"]
    hide = "#e0a988"
    head = ball([hide, "#f0c09c"], ORIGIN, (0.74, 0.64, 0.6))
    skin = Skin(head)
    curls = []
    for index in range(46):
        height = 1 - (index + 0.5) / 23
        reach, angle = math.sqrt(1 - height**2), index * 2.39996
        curls.append(
            (0.3 + reach * math.cos(angle), -0.1 + 0.85 * height, -0.6 + 0.8 * reach * math.sin(angle), 0.37)
        )
    fringe = cluster(wool, ((0, 0.6, 0.25, 0.28), (-0.33, 0.53, 0.2, 0.22), (0.33, 0.53, 0.2, 0.22)))
    horns = pair(
        move(spiral(["#b48cf0", "#dcc4ff"], 1.3, 0.5, 0.25, 0.9), (0.78, 0.42, 0.1), size=0.28, roll=-100)
    )
    ears = pair(paddle(hide, (0.55, 0.05, 0.05), (1.15, -0.25, 0.2), 0.16))
    bell = join(
        ball(GOLD, (0, -0.78, 0.25), 0.17),
        pair(paddle("#ff5f87", (0, -0.64, 0.25), (0.38, -0.68, 0.25), 0.12)),
    )
    features = face(skin, 0.04, iris="#9b6bff", size=0.82, gap=0.38, mouth="cat", cheeks="#ff7d90")
    front = move(
        join(head, fringe, horns, ears, bell, features), (-0.1, -0.05, 0.65), roll=-8, yaw=-6, size=1.12
    )
    return join(front, cluster(wool, curls), move(_standing(wool, hide, "#7a5060"), (-0.15, -0.08, 0)))


def solmane() -> Mesh:
    fur = "#ffcb57"
    head = ball(["#ffbf47", "#ffdb73"], ORIGIN, (0.9, 0.8, 0.72))
    skin = Skin(head)
    rays = [
        petal(
            [lamp("#ff7a1f"), "#ffab24", "#ffe770"], polar(0.6, angle, -0.45), polar(1.85, angle, -0.45), 0.27
        )
        for angle in range(-120, 121, 30)
    ]
    locks = [
        petal(
            [wet("#d92e2e"), "#ff5429", "#ff9429"],
            polar(0.45, angle, -0.2),
            polar(1.48, angle, -0.1),
            0.31,
            0.55,
        )
        for angle in range(-165, 166, 30)
    ]
    ears = pair(
        ball(fur, (0.66, 0.62, 0.15), (0.24, 0.24, 0.14)),
        ball("#ff8f70", (0.67, 0.64, 0.25), (0.13, 0.13, 0.06)),
    )
    muzzle = skin.patch(CREAM, oval(0, -0.33, 0.34, 0.26))
    nose = ball("#c24a3d", skin.point(0, -0.13), (0.1, 0.065, 0.07))
    features = join(
        face(skin, 0.08, iris="#ff7a1f", mouth=None, gap=0.39, cheeks="#ff8570"),
        lips(skin, -0.26, 1.05, "tongue"),
    )
    front = join(head, *rays, *locks, ears, muzzle, nose, features, crown((0, 0.72, 0.25), 0.42))
    tail = join(
        limb(fur, (0.5, -1.65, -0.3, 0.09), (1.15, -1.7, -0.2, 0.08), (1.45, -1.4, -0.1, 0.07)),
        petal([lamp("#ff5429"), "#ffe770"], (1.42, -1.48, -0.1), (1.62, -0.85, 0), 0.2, 0.9),
    )
    medal = join(star(GOLD, (0, -1.1, 0.68), 0.24), ball(wet("#ff3d5a"), (0, -1.1, 0.76), 0.08))
    return join(
        move(front, (0, 0.05, 0.2), roll=-5),
        move(_sitting(fur, CREAM, CREAM), (0, -0.15, 0.1)),
        tail,
        medal,
        sparkle((-1.55, -1.4, 0), 0.26),
    )


MODELS = (mossnout, foxtail, woolump, solmane)
