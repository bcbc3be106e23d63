"""Blobs: the head is the whole body."""

import numpy as np

from games.render.solid.mesh import Mesh, join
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
    polar,
    turned,
)
from tools.art.monsters.paint import CREAM, Paint, lamp, matte, striped, wet
from tools.art.monsters.skin import Skin


def sproutle() -> Mesh:
    green, husk = "#8fe05a", "#b9773f"
    body = turned(
        ["#e4f592", green, "#6fd451"],
        (0, -0.85),
        (0.65, -0.76),
        (1.02, -0.25),
        (0.9, 0.38),
        (0.45, 0.8),
        (0, 0.92),
    )
    leaf: Paint = ["#2fae55", "#4fd162", "#a5f06b"]
    sprout = join(
        limb("#54c457", (0, 0.8, 0, 0.13), (0.02, 1.1, 0, 0.075), (0.1, 1.35, 0, 0.07)),
        petal(leaf, (0.08, 1.28, 0), (1.25, 1.85, 0.1), 0.38, 0.25),
        petal(leaf, (0.1, 1.28, 0), (-0.85, 1.68, 0.1), 0.3, 0.25),
        limb("#c4f78e", (0.2, 1.34, 0.07, 0.022), (0.6, 1.53, 0.14, 0.024), (1.0, 1.72, 0.13, 0.01)),
        limb("#c4f78e", (0, 1.32, 0.06, 0.02), (-0.33, 1.46, 0.12, 0.022), (-0.65, 1.59, 0.12, 0.01)),
    )
    arms = join(
        paddle(green, (0.8, -0.15, 0.2), (1.38, 0.4, 0.3), 0.19, 0.9),
        paddle(green, (-0.8, -0.15, 0.2), (-1.35, -0.42, 0.35), 0.19, 0.9),
    )
    feet = join(
        ball(husk, (-0.42, -0.88, 0.3), (0.3, 0.19, 0.38), 6),
        ball(husk, (0.56, -0.74, 0.55), (0.27, 0.22, 0.33), 35),
    )
    return move(
        join(body, face(Skin(body), 0.08, iris="#2fb86a", size=1.1, gap=0.36), sprout, arms, feet),
        roll=7,
        yaw=-8,
    )


def puddlop() -> Mesh:
    water = wet("#3db8ff")
    drop = turned(
        [wet("#2b8dff"), "#45c2ff", "#8fe6ff"],
        (0, -0.9),
        (0.62, -0.72),
        (0.94, -0.1),
        (0.8, 0.5),
        (0.42, 1.0),
        (0.2, 1.25),
        (0, 1.3),
    )
    crest = limb(
        [wet("#7bdcff"), "#d8f8ff"],
        (0, 0.85, 0, 0.41),
        (0.06, 1.25, 0, 0.26),
        (0.32, 1.55, 0, 0.19),
        (0.62, 1.5, 0, 0.13),
        (0.6, 1.28, 0, 0.08),
    )
    tube = hoop(CREAM, ORIGIN, 1.02, 0.3)
    around = floats(np.abs(np.arctan2(tube.positions[:, 0], tube.positions[:, 2])))
    ring = striped(tube, [wet("#fff6ea" if (band + 1) // 2 % 2 else "#ff6b6b") for band in range(8)], around)
    arms = pair(paddle(water, (0.7, -0.1, 0.2), (1.3, 0.42, 0.3), 0.18, 0.9))
    splashes = [
        paddle(wet("#8fe6ff"), polar(1.55, angle), polar(1.55 + length, angle), length * 0.33, 1)
        for angle, length in ((-52, 0.4), (-30, 0.3), (57, 0.3))
    ]
    features = face(Skin(drop), 0.25, iris="#2f7dff", eyes="wink", gap=0.36)
    return move(join(drop, crest, move(ring, (0, -0.62, 0), pitch=2), arms, features, *splashes), roll=-8)


def embit() -> Mesh:
    fire: Paint = [lamp("#ffb02e"), "#ff7a26", "#ff4438"]
    body = turned(
        [wet("#ffd84a")._replace(glow=0.6, gloss=0.4), "#ffb52e", "#ff7a26", "#ff5a30"],
        (0, -0.85),
        (0.62, -0.7),
        (0.95, -0.15),
        (0.82, 0.45),
        (0.42, 0.98),
        (0, 1.2),
    )
    tongues = join(
        limb(
            fire,
            (0, 0.3, -0.25, 0.62),
            (0.08, 1.0, -0.2, 0.46),
            (-0.16, 1.55, -0.2, 0.24),
            (0.1, 2.0, -0.2, 0.025),
        ),
        limb(
            fire,
            (-0.45, 0, -0.2, 0.45),
            (-0.78, 0.6, -0.2, 0.28),
            (-0.72, 1.0, -0.2, 0.14),
            (-0.88, 1.32, -0.2, 0.02),
        ),
        limb(
            fire,
            (0.45, 0.1, -0.2, 0.42),
            (0.7, 0.75, -0.2, 0.27),
            (0.72, 1.15, -0.2, 0.14),
            (0.56, 1.48, -0.2, 0.02),
        ),
        petal(fire, (-0.58, 1.5, 0), (-0.55, 1.85, 0), 0.09, 1),
    )
    arms = join(
        paddle("#ffa42e", (-0.7, -0.25, 0.3), (-1.28, 0, 0.4), 0.17, 0.9),
        paddle("#ffa42e", (0.7, -0.3, 0.3), (1.25, -0.3, 0.5), 0.17, 0.9),
    )
    stick = limb("#a8683c", (1.05, -0.65, 0.55, 0.035), (1.48, 0.85, 0.4, 0.03))
    sweet = turned(
        ["#e0a060", "#fff6ea", "#fff6ea"], (0, -0.22), (0.18, -0.2), (0.21, 0), (0.18, 0.2), (0, 0.22)
    )
    coals = pair(ball("#6b4a63", (0.42, -0.87, 0.25), (0.3, 0.2, 0.36)))
    features = face(Skin(body), 0.05, iris="#ff6a1f", mouth="fangs", gap=0.36, size=1.05, cheeks="#ff6a55")
    return move(
        join(body, tongues, arms, stick, move(sweet, (1.39, 0.53, 0.43), roll=-16), coals, features), roll=3
    )


def nimbun() -> Mesh:
    fur = "#f6f2ff"
    head = ball(["#dcd6ff", fur, fur], (0, 0.1, 0), (0.95, 0.8, 0.8))
    skin = Skin(head)
    upright = join(
        paddle(fur, (-0.3, 0.6, 0), (-0.62, 2.0, 0), 0.29),
        paddle("#ffb0cf", (-0.35, 0.85, 0.09), (-0.59, 1.86, 0.11), 0.16),
    )
    flopped = join(
        limb(fur, (0.33, 0.7, 0, 0.17), (0.5, 1.25, 0, 0.23), (0.72, 1.52, 0.05, 0.22), depth=0.6),
        paddle("#ffb0cf", (0.37, 0.85, 0.09), (0.58, 1.42, 0.13), 0.12),
        paddle(fur, (0.58, 1.6, 0.1), (1.38, 1.15, 0.3), 0.25),
    )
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
    paws = pair(ball(fur, (0.42, -0.47, 0.76), (0.19, 0.14, 0.18)))
    nose = ball("#ff8aa5", skin.point(0, 0.05), (0.06, 0.045, 0.04))
    bunny = join(head, upright, flopped, nose, face(skin, 0.17, iris="#7d7dff", mouth="tongue", gap=0.39))
    return join(move(bunny, (0, 0.05, 0), roll=6), cloud, paws)


MODELS = (sproutle, puddlop, embit, nimbun)
