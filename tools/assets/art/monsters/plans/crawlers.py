"""Crawlers: a head raised on a long body that trails behind it."""

from games.engine.render.solid.mesh import Mesh, join
from tools.assets.art.monsters.face import face, mouth_on
from tools.assets.art.monsters.forms import ORIGIN, ball, hoop, limb, move, paddle, pair, petal, polar
from tools.assets.art.monsters.paint import GOLD, Paint, ink, lamp, matte, wet
from tools.assets.art.monsters.skin import BodySurface, oval
from tools.assets.art.monsters.trinkets import sparkle, spiral, star


def _feelers(stalk: Paint, tip: Paint) -> Mesh:
    return pair(
        limb(stalk, (0.25, 0.55, 0, 0.07), (0.33, 0.95, 0, 0.05), (0.52, 1.2, 0, 0.045)),
        ball(tip, (0.55, 1.24, 0), size=0.15),
    )


def shellby() -> Mesh:
    flesh = "#ffe0a3"
    head = ball([flesh, "#ffeab8"], ORIGIN, size=(0.76, 0.68, 0.66))
    foot = limb(
        flesh,
        (-0.75, 0.1, 0.3, 0.45),
        (-0.7, -0.55, 0.3, 0.46),
        (-0.2, -0.85, 0.2, 0.36),
        (0.8, -0.93, 0, 0.27),
        (1.5, -0.95, -0.1, 0.17),
        (1.8, -0.78, -0.1, 0.06),
        depth=1.2,
    )
    hem = [
        (-1.02 + 0.18 * step, -1.06 + 0.035 * (-1) ** step, 0.6 - 0.04 * step, 0.13 - 0.004 * step)
        for step in range(15)
    ]
    frill = limb("#ffc98f", *hem)
    shell = join(
        ball("#d9559e", (0, 0, -0.1), size=(0.85, 0.85, 0.4)),
        spiral(
            [wet("#8f63ff"), "#ff66b0", "#ff9d8a", "#ffe08a"],
            turns=2.4,
            start_radius=0.46,
            end_radius=0.13,
            rise=0.62,
        ),
    )
    features = face(BodySurface(head), y=0.05, iris="#b05cff", size=0.88, gap=0.36, mouth="smile")
    front = move(
        join(head, _feelers(flesh, "#ff7dbb"), features), (-0.8, 0.4, 0.55), roll=8, pitch=-6, size=1.12
    )
    return join(front, foot, frill, move(shell, (0.72, 0.05, -0.3), size=(-0.85, 0.85, 0.95), roll=-20))


def wrigglet() -> Mesh:
    head = ball(["#4fd9b0", "#8af0c0"], ORIGIN, size=(0.85, 0.75, 0.72))
    segments = (
        (-0.55, -0.3, 0.15, 0.5),
        (-0.4, -0.9, 0.1, 0.5),
        (0.2, -1.05, -0.05, 0.46),
        (0.68, -0.72, -0.15, 0.43),
        (1.15, -0.98, -0.25, 0.38),
        (1.55, -0.75, -0.3, 0.3),
        (1.7, -0.36, -0.3, 0.22),
    )
    colors = ("#ffe066", "#4fd9b0", "#ff9d66", "#4fd9b0", "#ffe066", "#4fd9b0", "#ff7da8")
    parts = []
    for (x, y, z, radius), color in zip(segments, colors, strict=True):
        parts.append(ball(color, (x, y, z), size=radius))
    for x, y, z, radius in segments[1:5]:
        parts += [
            ball("#ff5f87", (x + side * 0.17, y - radius * 0.88, z + 0.25), size=(0.14, 0.11, 0.17))
            for side in (-1, 1)
        ]
    arms = join(
        paddle("#4fd9b0", (-0.9, -0.35, 0.3), (-1.45, -0.15, 0.45), width=0.13, depth=1),
        paddle("#4fd9b0", (-0.25, -0.35, 0.45), (0.25, -0.2, 0.6), width=0.13, depth=1),
    )
    curl = join(
        limb("#b08aff", (0.22, 0.6, 0, 0.06), (0.26, 0.9, 0, 0.06), (0.33, 1.12, 0, 0.06)),
        move(
            spiral("#b08aff", turns=1.2, start_radius=0.25, end_radius=0.3, rise=0.3),
            (0.56, 1.08, 0),
            size=0.24,
            roll=-100,
        ),
    )
    features = face(BodySurface(head), y=0.05, iris="#8f63ff", size=0.95, gap=0.38)
    return join(move(join(head, pair(curl), features), (-0.5, 0.6, 0.3), roll=-12), *parts, arms)


def starwyrm() -> Mesh:
    violet = "#8a7aff"
    head = ball([wet("#b0a0ff"), "#7a6bff"], ORIGIN, size=(0.88, 0.72, 0.7))
    head = join(head, ball(matte("#e4dcff")._replace(glow=0.6), (0, -0.3, 0.42), size=(0.42, 0.28, 0.36)))
    skin = BodySurface(head)
    path = (
        (-0.35, 0.5, -0.1, 0.36),
        (-0.75, -0.25, 0, 0.42),
        (-0.65, -1.0, 0.15, 0.44),
        (0.15, -1.38, 0.2, 0.42),
        (1.0, -1.1, 0, 0.35),
        (1.25, -0.4, -0.2, 0.26),
        (1.15, 0.2, -0.3, 0.17),
        (1.4, 0.7, -0.3, 0.08),
    )
    body = limb([wet("#6659f0"), violet, "#b866ff", "#ff8ad0", "#ffd48a"], *path)
    hide = BodySurface(body)
    freckles = [
        star(lamp("#fff0a0"), hide.point(x, y, out=0.02), size=size, roll=40 * x)
        for x, y, size in (
            (-0.72, -0.92, 0.16),
            (-0.3, -1.3, 0.13),
            (0.25, -1.35, 0.2),
            (0.82, -1.2, 0.13),
            (1.2, -0.68, 0.15),
        )
    ]
    fin: Paint = [lamp("#38b8ff"), "#8affef"]
    spines = [
        petal(fin, (x, y, z - 0.1), (x + dx, y + dy, z - 0.1), width=0.17)
        for x, y, z, dx, dy in (
            (-0.9, -0.3, 0, -0.7, 0.25),
            (-0.9, -0.8, 0, -0.7, -0.05),
            (-0.7, -1.15, 0.1, -0.6, -0.4),
            (1.1, -1.1, 0, 0.55, -0.3),
            (1.3, -0.65, -0.1, 0.55, 0),
            (1.3, -0.25, -0.2, 0.42, 0.15),
        )
    ]
    antler = join(
        limb(GOLD, (0.35, 0.5, 0, 0.12), (0.5, 0.95, -0.05, 0.09), (0.42, 1.35, -0.05, 0.04)),
        limb(GOLD, (0.48, 0.85, 0, 0.08), (0.75, 1.0, 0, 0.06), (0.85, 1.2, 0, 0.03)),
    )
    frills = [
        petal(fin, (0.65, 0, -0.1), polar(reach, angle, z=-0.1), width=0.16)
        for reach, angle in ((1.35, 64), (1.4, 84), (1.2, 104))
    ]
    features = join(
        face(skin, y=0.12, iris="#ffc233", size=0.95, gap=0.44, mouth=None),
        mouth_on(skin, y=-0.26, size=0.95, mouth="grin"),
        pair(skin.patch(ink("#6650c8"), oval(0.1, -0.13, 0.025, 0.02))),
    )
    front = join(
        head, pair(antler, *frills), features, star(lamp("#ffe770"), skin.point(0, 0.47, out=0.03), size=0.17)
    )
    pearl = ball([lamp("#ffc933"), "#fff8d8"], (-0.42, -0.42, 0.75), size=0.25)
    arms = join(
        pearl,
        paddle(violet, (-1.0, -0.2, 0.3), (-0.58, -0.55, 0.9), width=0.14, depth=1),
        paddle(violet, (-0.3, -0.1, 0.2), (-0.14, -0.58, 0.85), width=0.14, depth=1),
    )
    cuff = hoop(GOLD, (1.18, 0.27, -0.3), radius=0.17, thickness=0.065, roll=-8)
    return join(
        move(front, (-0.4, 0.72, 0.3), roll=8, pitch=-6),
        body,
        cuff,
        *freckles,
        *spines,
        arms,
        star([lamp("#fff8c8"), "#ffc933"], (1.42, 1.05, -0.2), size=0.52, roll=-14),
        sparkle((0.85, 1.8, 0), size=0.2),
        sparkle((-1.65, 1.5, 0), size=0.18),
    )


MODELS = (shellby, wrigglet, starwyrm)
