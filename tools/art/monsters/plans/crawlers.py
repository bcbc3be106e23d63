"""Crawlers: a head raised on a long body that trails behind it."""

from games.render.solid.mesh import Mesh, join
from tools.art.monsters.face import face
from tools.art.monsters.forms import ORIGIN, ball, cluster, limb, move, paddle, pair, petal, polar
from tools.art.monsters.paint import GOLD, Paint, lamp, wet
from tools.art.monsters.skin import Skin
from tools.art.monsters.trinkets import sparkle, spiral, star


def _feelers(stalk: Paint, tip: Paint) -> Mesh:
    return pair(
        limb(stalk, (0.25, 0.55, 0, 0.07), (0.33, 0.95, 0, 0.05), (0.52, 1.2, 0, 0.045)),
        ball(tip, (0.55, 1.24, 0), 0.15),
    )


def shellby() -> Mesh:
    flesh = "#ffe0a3"
    head = ball([flesh, "#ffeab8"], ORIGIN, (0.76, 0.68, 0.66))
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
    frill = cluster(
        "#ffc98f", [(-1.0 + 0.3 * step, -1.08, 0.62 - 0.055 * step, 0.19 - 0.008 * step) for step in range(9)]
    )
    shell = join(
        ball("#d9559e", (0, 0, -0.1), (0.85, 0.85, 0.4)),
        spiral([wet("#8f63ff"), "#ff66b0", "#ff9d8a", "#ffe08a"], 2.4, 0.46, 0.13, 0.62),
    )
    features = face(Skin(head), 0.05, iris="#b05cff", size=0.85, gap=0.37)
    front = move(join(head, _feelers(flesh, "#ff7dbb"), features), (-0.85, 0.3, 0.55), roll=8)
    return join(front, foot, frill, move(shell, (0.72, 0.02, -0.2), size=(-0.85, 0.85, 0.95), roll=-20))


def wrigglet() -> Mesh:
    head = ball(["#4fd9b0", "#8af0c0"], ORIGIN, (0.85, 0.75, 0.72))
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
        parts.append(ball(color, (x, y, z), radius))
    for x, y, z, radius in segments[1:5]:
        parts += [
            ball("#ff5f87", (x + side * 0.17, y - radius * 0.88, z + 0.25), (0.14, 0.11, 0.17))
            for side in (-1, 1)
        ]
    arms = join(
        paddle("#4fd9b0", (-0.9, -0.35, 0.3), (-1.45, -0.15, 0.45), 0.13, 1),
        paddle("#4fd9b0", (-0.25, -0.35, 0.45), (0.25, -0.2, 0.6), 0.13, 1),
    )
    curl = join(
        limb("#8f63ff", (0.25, 0.6, 0, 0.055), (0.3, 0.95, 0, 0.05), (0.45, 1.2, 0, 0.05)),
        ball("#ff7da8", (0.5, 1.25, 0), 0.17),
    )
    features = face(Skin(head), 0.05, iris="#8f63ff", size=0.95, gap=0.38)
    return join(move(join(head, pair(curl), features), (-0.5, 0.6, 0.3), roll=-12), *parts, arms)


def starwyrm() -> Mesh:
    violet = "#7566ff"
    head = ball([wet("#8a7dff"), "#6659f0"], ORIGIN, (0.85, 0.7, 0.7))
    skin = Skin(head)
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
    hide = Skin(body)
    freckles = [
        star(lamp("#fff0a0"), hide.point(x, y, 0.02), size, 40 * x)
        for x, y, size in (
            (-0.72, -0.75, 0.17),
            (-0.3, -1.25, 0.12),
            (0.25, -1.35, 0.18),
            (0.8, -1.2, 0.12),
            (1.2, -0.7, 0.13),
        )
    ]
    fin: Paint = [lamp("#38b8ff"), "#8affef"]
    spines = [
        petal(fin, (x, y, z - 0.1), (x + dx, y + dy, z - 0.1), 0.17)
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
        petal(fin, (0.65, 0, -0.1), polar(reach, angle, -0.1), 0.16)
        for reach, angle in ((1.35, 64), (1.4, 84), (1.2, 104))
    ]
    features = face(skin, 0.02, iris="#ffc233", size=0.95, gap=0.39, mouth="fangs")
    front = join(
        head, pair(antler, *frills), features, star(lamp("#ffe770"), skin.point(0, 0.43, 0.03), 0.17)
    )
    arms = join(
        paddle(violet, (-0.5, -0.2, 0.3), (0.1, -0.45, 0.55), 0.14, 1),
        ball(lamp("#c8fff8"), (0.28, -0.42, 0.5), 0.24),
    )
    return join(
        move(front, (-0.4, 0.7, 0.3), roll=8),
        body,
        *freckles,
        *spines,
        arms,
        star([lamp("#fff8c8"), "#ffc933"], (1.42, 1.05, -0.2), 0.52, -14),
        sparkle((0.85, 1.8, 0), 0.2),
        sparkle((-1.65, 1.5, 0), 0.18),
    )


MODELS = (shellby, wrigglet, starwyrm)
