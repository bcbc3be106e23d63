"""Floaters: no legs, but fins, hems or tentacles to drift on."""

import math

import numpy as np

from games.render.solid.mesh import Mesh, join
from games.render.solid.shapes import spline
from games.render.solid.space import floats
from tools.art.monsters.face import face
from tools.art.monsters.forms import (
    ORIGIN,
    ball,
    cluster,
    hoop,
    limb,
    move,
    paddle,
    pair,
    petal,
    pillow,
    polar,
    sheet,
)
from tools.art.monsters.paint import (
    GOLD,
    Coat,
    Paint,
    ink,
    lamp,
    matte,
    painted,
    striped,
    wet,
)
from tools.art.monsters.skin import Skin, oval
from tools.art.monsters.trinkets import sparkle, star


def _bell(coat: Coat, profile: list[tuple[float, float]], lobes: int, ripple: float) -> Mesh:
    """A dome, listed from the hem up, whose hem rises and falls in waves."""
    radii, heights = spline(profile).T[:, :, None]
    angles = np.linspace(0, math.tau, 120, endpoint=False, dtype=np.float32)
    wave = np.cos(angles * lobes) * ripple * np.linspace(1, -1, len(radii)).clip(0)[:, None] ** 2
    reach = np.maximum(radii, 1e-3) * (1 + wave * 0.5)
    return sheet(floats(np.stack([reach * np.sin(angles), heights - wave, reach * np.cos(angles)], -1)), coat)


def glimp() -> Mesh:
    fin: Paint = ["#b866f0", "#ff8ac4", "#ffc0d8"]
    body = ball([wet("#d8f5e8"), "#2fd0c8", "#1fa8c0", "#2a88c8"], ORIGIN, (1.05, 0.92, 0.95))
    skin = Skin(body)
    tail = [paddle(fin, (0.8, -0.1, -0.4), (1.85 - abs(y) * 0.2, y, -0.6), 0.26) for y in (0.55, 0.05, -0.48)]
    fins = join(
        paddle(fin, (0.7, -0.35, 0.5), (1.25, -0.8, 0.7), 0.22),
        paddle(fin, (-0.8, -0.3, 0.2), (-1.4, -0.55, 0.3), 0.21),
    )
    ridge = [
        paddle(fin, polar(0.7, angle, -0.2), polar(reach, angle + 10, -0.3), 0.17)
        for angle, reach in ((15, 1.3), (32, 1.28), (49, 1.22))
    ]
    rod = limb(
        "#2a98c8",
        (-0.1, 0.8, 0.2, 0.08),
        (-0.25, 1.45, 0.25, 0.055),
        (-0.75, 1.72, 0.3, 0.045),
        (-1.2, 1.4, 0.3, 0.04),
    )
    lantern = join(
        ball([lamp("#ffc933"), "#fff8c8", "#ffe770"], (-1.25, 1.0, 0.3), (0.33, 0.32, 0.33)),
        ball("#b866f0", (-1.23, 1.31, 0.3), (0.18, 0.1, 0.18)),
    )
    features = move(face(skin, 0.12, iris="#ffc233", size=1.15, gap=0.37, mouth="fangs"))
    return move(join(move(join(body, features), yaw=-14), *tail, fins, *ridge, rod, lantern), roll=-3)


def jellume() -> Mesh:
    jelly: Paint = [wet("#ff8ad0"), "#f58aff", "#b894ff"]
    dome = painted(
        _bell(
            wet("#ff8ad0"),
            [(0.6, -0.35), (1.05, -0.36), (1.06, -0.1), (0.98, 0.35), (0.62, 0.85), (0, 1.02)],
            9,
            0.08,
        ),
        jelly,
    )
    skin = Skin(dome)
    frill = cluster(
        wet("#ffd0f0"),
        [
            (1.02 * math.sin(step * math.tau / 16), -0.38, 1.02 * math.cos(step * math.tau / 16), 0.19)
            for step in range(16)
        ],
    )
    strands = []
    for x, z, length, sway in (
        (-0.65, 0.2, 1.05, -0.5),
        (-0.3, 0.5, 1.35, -0.2),
        (0.05, 0.1, 1.5, 0.05),
        (0.35, 0.5, 1.25, 0.25),
        (0.68, 0.2, 1.0, 0.55),
    ):
        knots = [
            (x + sway * share**2 + 0.1 * math.sin(share * 7), -0.35 - length * share, z, 0.15 - 0.07 * share)
            for share in (0, 0.2, 0.4, 0.6, 0.8, 1)
        ]
        strands += [
            limb([wet("#e87dff"), "#9db0ff", "#8af0ff"], *knots),
            ball(lamp("#a8fff5"), knots[-1][:3], 0.13),
        ]
    spots = [
        skin.patch(ink("#ffe8ff"), oval(x, y, size, size * 0.7))
        for x, y, size in ((0.35, 0.76, 0.11), (0.6, 0.6, 0.06), (0.08, 0.86, 0.06))
    ]
    features = face(skin, 0.27, iris="#a04dff", eyes="lashes", gap=0.39, cheeks="#ff5fa8")
    return move(join(dome, frill, *strands, *spots, features), roll=-12, pitch=-4)


def wispel() -> Mesh:
    pale, mint = "#f0f8ff", "#9df0e0"
    head = ball(pale, ORIGIN, (0.92, 0.88, 0.82))
    trail = limb(
        [pale, "#d4f5f8", mint, "#7dc8ff"],
        (0, -0.1, -0.05, 0.8),
        (0.05, -0.7, -0.05, 0.66),
        (0.45, -1.25, -0.05, 0.42),
        (1.1, -1.35, -0.05, 0.23),
        (1.45, -1.0, -0.05, 0.11),
        (1.3, -0.75, -0.05, 0.04),
    )
    arms = join(
        paddle(pale, (-0.6, -0.45, 0.3), (-1.3, -0.1, 0.5), 0.19, 0.9),
        paddle(pale, (0.6, -0.45, 0.3), (1.25, -0.15, 0.5), 0.19, 0.9),
    )
    cap = limb(
        "#7a66f0",
        (0, 0.55, -0.1, 0.62),
        (0.15, 1.05, -0.1, 0.42),
        (0.6, 1.35, -0.1, 0.24),
        (1.05, 1.15, 0, 0.12),
        (1.18, 0.85, 0, 0.06),
    )
    rings = floats(np.arange(len(cap.positions)) // 21)
    nightcap = join(
        striped(cap, ["#7a66f0", "#c4b8ff"] * 5, rings),
        hoop(matte("#ffe08a"), (0, 0.62, -0.03), 0.64, 0.12, -10, -5),
        star(lamp("#ffe770"), (1.2, 0.62, 0.05), 0.24),
    )
    wisp = petal([lamp("#d8fff5"), "#4de8d0"], (-1.35, 0.12, 0.5), (-1.3, 0.78, 0.5), 0.18, 1)
    features = face(Skin(join(head, trail)), 0, iris="#2fc8c0", mouth="ooh", gap=0.37, size=1.05)
    return move(join(head, trail, arms, nightcap, wisp, features), roll=6)


def lunaray() -> Mesh:
    body = ball([wet("#e8f0ff"), "#a8c0ff", "#6680f5", "#4d5ce0"], ORIGIN, (1.0, 0.78, 0.8))
    corners = (
        (0.3, 0.55),
        (1.1, 0.62),
        (1.7, 0.95),
        (2.05, 1.3),
        (2.1, 0.55),
        (1.7, -0.2),
        (1.0, -0.55),
        (0.3, -0.55),
    )
    wing = pillow("#ffffff", corners, 0.22, (1.35, 0.25))
    wing = painted(wing, [wet("#4d5ce0"), "#5c70f5", "#66b0ff", "#b8faff"], wing.positions[:, 0])
    hide = Skin(wing)
    trim = limb(GOLD, *((x, y, 0, 0.06) for x, y in corners[:4]))
    hem = limb(lamp("#a8f5ff"), *((x, y, 0, 0.045) for x, y in corners[3:]))
    stars = [
        star(lamp("#fff3b8"), hide.point(x, y, 0.02), size, 30 * x)
        for x, y, size in ((1.35, 0.15, 0.2), (1.78, 0.55, 0.13))
    ]
    horn = limb(
        [wet("#5c70f5"), "#c8e0ff"], (0.5, 0.45, 0.3, 0.19), (0.68, 0.8, 0.4, 0.15), (0.55, 1.05, 0.45, 0.08)
    )
    sweep = [
        (*polar(0.68, angle), 0.02 + 0.23 * math.sin(math.pi * (angle - 45) / 270) ** 1.3)
        for angle in range(46, 315, 19)
    ]
    moon = move(limb([lamp("#ffd45e"), "#fff3b8", "#ffd45e"], *sweep, depth=0.6), (0, 1.45, -0.3), roll=-28)
    tail = limb(
        [wet("#5c70f5"), "#a8f5ff"],
        (0, -0.4, -0.3, 0.34),
        (0.1, -1.05, -0.2, 0.16),
        (-0.15, -1.5, 0, 0.09),
        (-0.65, -1.5, 0, 0.06),
    )
    features = face(Skin(body), 0.02, iris="#ffc233", eyes="lashes", size=1.05, gap=0.41)
    ray = join(
        body,
        pair(move(join(wing, trim, hem, *stars), (0, 0, -0.1)), horn),
        moon,
        tail,
        star(GOLD, (-0.85, -1.42, 0.05), 0.3),
        features,
        sparkle((0.08, 1.55, 0), 0.28),
    )
    return join(move(ray, roll=9), sparkle((1.35, -1.0, 0), 0.26), sparkle((-1.4, 1.55, 0), 0.2))


MODELS = (glimp, jellume, wispel, lunaray)
