"""Floaters: no legs, but fins, hems or tentacles to drift on."""

import math

from games.engine.render.solid.mesh import Mesh, join
from tools.assets.art.monsters.face import face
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
    pillow,
    polar,
    revolved,
    smooth_outline,
)
from tools.assets.art.monsters.paint import GOLD, Paint, ink, lamp, matte, striped, wet
from tools.assets.art.monsters.skin import BodySurface, oval
from tools.assets.art.monsters.trinkets import sparkle, star


def glimp() -> Mesh:
    fin: Paint = ["#b866f0", "#ff8ac4", "#ffc0d8"]
    body = ball([wet("#d8f5e8"), "#6ff0d8", "#2fd0d0", "#2aa8e0"], ORIGIN, size=(1.05, 0.92, 0.95))
    skin = BodySurface(body)
    tail = [
        paddle(fin, (0.8, -0.1, -0.4), (1.75 - abs(y) * 0.2, y, -0.6), width=0.26)
        for y in (0.55, 0.05, -0.48)
    ]
    fins = join(
        paddle(fin, (0.7, -0.35, 0.5), (1.25, -0.8, 0.7), width=0.22),
        paddle(fin, (-0.8, -0.3, 0.2), (-1.4, -0.55, 0.3), width=0.21),
    )
    ridge = [
        paddle(fin, polar(0.7, angle, z=-0.2), polar(reach, angle + 10, z=-0.3), width=0.17)
        for angle, reach in ((15, 1.3), (32, 1.28), (49, 1.22))
    ]
    rod = limb(
        "#38b8e0",
        (-0.1, 0.8, 0.2, 0.08),
        (-0.18, 1.55, 0.25, 0.06),
        (-0.65, 1.95, 0.3, 0.05),
        (-1.05, 1.62, 0.3, 0.045),
    )
    lantern = join(
        ball([lamp("#ffc933"), "#fff8c8", "#ffe770"], (-1.1, 1.2, 0.3), size=0.36),
        ball("#b866f0", (-1.08, 1.55, 0.3), size=(0.18, 0.1, 0.18)),
    )
    features = face(skin, y=0.16, iris="#ffc233", size=1.15, gap=0.37, mouth="ooh")
    bubbles = cluster(wet("#a8e8ff"), ((1.05, 1.5, 0, 0.11), (0.78, 1.85, 0, 0.16)))
    return move(
        join(move(join(body, features), yaw=-14), *tail, fins, *ridge, rod, lantern, bubbles), roll=-3
    )


def jellume() -> Mesh:
    jelly: Paint = [wet("#ff8ad0"), "#f58aff", "#b894ff"]
    dome = revolved(jelly, (0, -0.4), (0.8, -0.42), (1.08, -0.15), (1.0, 0.4), (0.6, 0.88), (0, 1.04))
    skin = BodySurface(dome)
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
            (x + sway * share**2 + 0.1 * math.sin(share * 7), -0.35 - length * share, z, 0.18 - 0.08 * share)
            for share in (0, 0.2, 0.4, 0.6, 0.8, 1)
        ]
        strands += [
            limb([wet("#e87dff"), "#9db0ff", "#8af0ff"], *knots),
            ball(lamp("#a8fff5"), knots[-1][:3], size=0.15),
        ]
    spots = [
        skin.patch(ink("#ffe8ff"), oval(x, y, size, size * 0.7))
        for x, y, size in ((0.35, 0.76, 0.11), (0.6, 0.6, 0.06), (0.08, 0.86, 0.06))
    ]
    features = face(skin, y=0.27, iris="#a04dff", eyes="lashes", gap=0.39, cheeks="#ff5fa8")
    return move(join(dome, frill, *strands, *spots, features), roll=-12, pitch=-4)


def wispel() -> Mesh:
    pale = matte("#f4faff")._replace(gloss=0.3, tightness=70, glow=0.4)
    profile = (
        (0, -2.65),
        (0.06, -2.58),
        (0.2, -2.0),
        (0.45, -1.35),
        (0.8, -0.65),
        (0.95, 0),
        (0.68, 0.65),
        (0, 0.9),
    )
    shroud = revolved([pale._replace(color="#66c0ff"), "#8af0e0", "#d4f8f8", pale, pale], *profile)
    body = bent(shroud, (-2.65, -190), (-2.0, -115), (-1.3, -50), (-0.6, -10), (0, 0))
    arms = pair(paddle(pale, (0.6, -0.45, 0.3), (1.32, -0.1, 0.5), width=0.19, depth=0.9))
    cone = revolved(pale, (0.68, 0), (0.56, 0.35), (0.34, 0.8), (0.17, 1.3), (0.07, 1.75), (0, 1.8))
    cap = bent(striped(cone, ["#7a66f0", "#c4b8ff"] * 4), (0, 0), (0.5, 22), (1.1, 90), (1.8, 170))
    nightcap = join(
        cap,
        hoop(matte("#ffe08a"), ORIGIN, radius=0.68, thickness=0.12),
        star(lamp("#ffe770"), (1.13, 0.2, 0.1), size=0.25),
    )
    wisp = bent(
        petal([lamp("#d8fff5"), "#4de8d0"], ORIGIN, (0, 0.75, 0), width=0.2, depth=1),
        (0.2, 0),
        (0.5, -20),
        (0.75, 35),
    )
    features = face(BodySurface(body), y=0.02, iris="#2fc8c0", mouth="tongue", gap=0.37, size=1.05)
    hat = move(nightcap, (0.06, 0.62, -0.04), pitch=-10, roll=-7)
    return move(join(body, arms, hat, move(wisp, (-1.3, 0.15, 0.5)), features), roll=6)


def lunaray() -> Mesh:
    # One cushion from wing tip to wing tip, so that the wings grow out of the body.
    half = (
        (0.65, 0.68),
        (1.25, 0.62),
        (1.75, 0.85),
        (2.05, 1.05),
        (2.02, 0.35),
        (1.55, -0.35),
        (0.85, -0.75),
        (0.35, -1.0),
    )
    corners = ((0, 0.8), *half, (0, -1.15), *((-x, y) for x, y in reversed(half)))
    disc = pillow([wet("#a8bcff"), "#8a9eff", "#6670f5", "#7a5cf0"], corners, thickness=0.5)
    skin = BodySurface(disc)
    edge = smooth_outline(corners, steps=2).tolist()
    trim = limb(GOLD, *((x, y, 0, 0.06) for x, y in (*edge, edge[0])))
    belly = skin.patch(
        wet("#eef2ff")._replace(gloss=0.2),
        smooth_outline(
            (
                (0, -0.1),
                (0.5, -0.2),
                (1.0, -0.25),
                (0.65, -0.62),
                (0, -0.98),
                (-0.65, -0.62),
                (-1.0, -0.25),
                (-0.5, -0.2),
            )
        ),
    )
    stars = [
        star(lamp("#fff3b8"), skin.point(x, y, out=0.03), size=size, roll=30 * x)
        for x, y, size in ((1.38, 0.12, 0.21), (1.78, 0.5, 0.13))
    ]
    lobe = bent(
        paddle([wet("#6670f5"), "#c8d8ff"], ORIGIN, (0, 0.75, 0), width=0.21, depth=0.8),
        (0, 35),
        (0.4, 10),
        (0.75, -45),
    )
    sweep = [
        (*polar(0.62, angle), 0.02 + 0.23 * math.sin(math.pi * (angle - 45) / 270) ** 1.3)
        for angle in range(46, 315, 19)
    ]
    moon = move(limb([lamp("#ffd45e"), "#fff3b8", "#ffd45e"], *sweep, depth=0.6), (0, 1.62, 0), roll=-42)
    tail = limb(
        [wet("#6670f5"), "#a8f5ff"],
        (0, -0.9, -0.2, 0.2),
        (-0.1, -1.45, -0.1, 0.15),
        (0.25, -1.85, 0, 0.11),
        (0.8, -1.7, 0, 0.07),
    )
    features = face(skin, y=0.1, iris="#ffc233", eyes="lashes", size=1.25, gap=0.38)
    sides = pair(*stars, move(lobe, (0.68, 0.42, 0.3)))
    ray = join(disc, trim, belly, sides, moon, tail, star(GOLD, (1.0, -1.58, 0.05), size=0.34), features)
    return join(
        move(ray, roll=9, pitch=-6),
        sparkle((-0.1, 1.75, 0), size=0.3),
        sparkle((-1.25, -1.35, 0), size=0.28),
        sparkle((-1.5, 1.45, 0), size=0.22),
    )


MODELS = (glimp, jellume, wispel, lunaray)
