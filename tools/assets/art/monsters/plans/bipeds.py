"""Bipeds: a head on an upright trunk, with two arms and two feet."""

import math
from itertools import pairwise

from games.engine.render.solid.mesh import Mesh, join
from tools.assets.art.monsters.face import face, mouth_on
from tools.assets.art.monsters.forms import (
    ORIGIN,
    ball,
    block,
    cluster,
    hoop,
    limb,
    move,
    paddle,
    pair,
    pillow,
    polar,
    revolved,
    spike,
)
from tools.assets.art.monsters.limbs import stubby_feet, waving_arms
from tools.assets.art.monsters.paint import GOLD, ink, lamp, matte, wet
from tools.assets.art.monsters.skin import BodySurface, oval
from tools.assets.art.monsters.trinkets import crown, crystal, sparkle, star


def boltbit() -> Mesh:
    shell = "#e8eef8"
    steel = "#8494b8"
    orange = "#ff9433"
    head = block(shell, ORIGIN, size=(1.9, 1.4, 1.2), radius=0.34)
    screen = block(wet("#182450")._replace(gloss=0.1), (0, 0, 0.42), size=(1.5, 1.02, 0.5), radius=0.24)
    glass = BodySurface(screen)
    light = lamp("#5cf0ff")
    features = join(
        pair(
            glass.patch(light, oval(0.36, 0.08, 0.17, 0.23), layer=2),
            glass.patch(ink("#ff7db0"), oval(0.54, -0.25, 0.11, 0.065), layer=2),
        ),
        *(glass.patch(ink("#ffffff"), oval(x - 0.05, 0.16, 0.07, 0.08), layer=4) for x in (-0.36, 0.36)),
        glass.line(light, [(-0.15, -0.2), (-0.07, -0.28), (0.07, -0.28), (0.15, -0.2)], radius=0.035),
    )
    ears = pair(ball(orange, (0.98, 0, 0), size=(0.2, 0.34, 0.34)))
    zigzag = ((0, 0.88, 0, 0.04), (0.2, 1.2, 0, 0.09), (-0.1, 1.22, 0, 0.09), (0.16, 1.6, 0, 0.03))
    bolt = join(
        limb(steel, (0, 0.6, 0, 0.07), (0, 0.9, 0, 0.05)),
        *(limb(lamp("#ffe04d"), start, end) for start, end in pairwise(zigzag)),
    )
    trunk = join(
        block(orange, (0, -1.08, 0), size=(1.05, 0.82, 0.85), radius=0.3),
        ball(light, (0, -1.08, 0.42), size=(0.14, 0.14, 0.06)),
        hoop(shell, (0, -1.08, 0.43), radius=0.18, thickness=0.045, pitch=90),
    )
    claw = join(
        ball(shell, ORIGIN, size=0.2), pair(paddle(shell, (0.08, 0, 0), (0.17, 0.36, 0), width=0.09, depth=1))
    )
    arms = join(
        limb(steel, (-0.5, -0.95, 0, 0.09), (-1.05, -0.95, 0.15, 0.08), (-1.35, -0.6, 0.25, 0.08)),
        move(claw, (-1.38, -0.52, 0.25), roll=20),
        limb(steel, (0.5, -0.95, 0, 0.09), (0.85, -1.0, 0.1, 0.08), (1.02, -1.2, 0.2, 0.08)),
        move(claw, (1.05, -1.22, 0.2), roll=-140),
    )
    legs = pair(
        limb(steel, (0.26, -1.4, 0, 0.1), (0.33, -1.7, 0, 0.1)),
        block(shell, (0.36, -1.8, 0.1), size=(0.52, 0.3, 0.68), radius=0.14),
    )
    tilted_head = move(join(head, screen, features, ears, bolt), roll=-7)
    return move(join(tilted_head, trunk, arms, legs), yaw=-10)


def drakeling() -> Mesh:
    red = "#f5455f"
    head = ball([wet(red), "#ff6670"], ORIGIN, size=(0.92, 0.78, 0.74))
    muzzle = ball("#ffc8a0", (0, -0.3, 0.45), size=(0.48, 0.33, 0.4))
    skin = BodySurface(join(head, muzzle))
    nostrils = pair(skin.patch(ink("#8f1f40"), oval(0.11, -0.14, 0.028, 0.022)))
    horns = pair(
        limb(GOLD, (0.5, 0.5, 0, 0.18), (0.78, 0.88, -0.05, 0.13), (0.72, 1.28, -0.05, 0.03)),
    )
    features = join(
        face(skin, y=0.15, iris="#ffc233", mouth=None, gap=0.44, size=0.98, cheeks="#ffb0a8"),
        mouth_on(skin, y=-0.28, size=1.0, mouth="fangs"),
    )
    front = join(head, muzzle, nostrils, horns, features, crown((0, 0.73, 0.15), size=0.34, jewel="#2fe0c8"))
    trunk = ball(red, (0, -1.15, 0), size=(0.68, 0.72, 0.6))
    hide = BodySurface(trunk)
    belly = join(
        hide.patch("#ffdd8a", oval(0, -1.2, 0.44, 0.52)),
        *(
            hide.line("#e8a040", [(-0.36, y + 0.04), (0, y - 0.02), (0.36, y + 0.04)], radius=0.016)
            for y in (-1.0, -1.22, -1.44)
        ),
    )
    corners = (
        (0, 0),
        (0.45, 0.65),
        (0.95, 1.25),
        (1.4, 0.85),
        (1.62, 0.2),
        (1.25, 0.25),
        (1.1, -0.25),
        (0.8, -0.05),
        (0.5, -0.42),
    )
    web = pillow([lamp("#ffd45e"), "#ffb03d", "#ff7a3d"], corners, thickness=0.06, centre=(0.85, 0.5))
    bones = [limb(red, (0, 0, 0.03, 0.12), (0.45, 0.68, 0.03, 0.09), (0.95, 1.25, 0.03, 0.09))]
    bones += [
        limb(red, (0.95, 1.25, 0.04, 0.07), (*bend, 0.07, 0.05), (*tip, 0.03, 0.03))
        for bend, tip in (
            ((1.42, 0.85), (1.63, 0.18)),
            ((1.12, 0.5), (1.1, -0.26)),
            ((0.75, 0.4), (0.5, -0.42)),
        )
    ]
    wings = pair(
        move(
            join(web, *bones, spike(GOLD, (0.95, 1.25, 0.03), (1.0, 1.55, 0.03), width=0.09)),
            (0.52, -0.92, -0.45),
            size=(1, 1.1, 1),
        )
    )
    tail = join(
        limb(red, (0.2, -1.5, -0.3, 0.3), (0.95, -1.7, -0.2, 0.18), (1.4, -1.55, -0.1, 0.08)),
        crystal("#18b8b0", "#b8fff0", (1.33, -1.6, -0.1), (1.78, -1.25, -0.1), width=0.17),
    )
    claws = pair(*(ball(GOLD, (0.45 + x, -1.84, 0.62), size=0.06) for x in (-0.15, 0, 0.15)))
    return join(
        move(front, (0, 0.1, 0.2), roll=7, pitch=-7, size=1.1),
        trunk,
        belly,
        wings,
        tail,
        waving_arms(red, shoulder=(0.48, -0.98, 0.3), length=0.55, radius=0.16),
        stubby_feet(red, spread=0.45, y=-1.8, size=1.1),
        claws,
        sparkle((-1.45, -1.55, 0), size=0.22),
        sparkle((1.35, 1.1, 0), size=0.2),
    )


def prismarch() -> Mesh:
    ice = "#c0f0ff"
    head = ball([wet("#d8c8ff"), ice, "#a0e8ff"], ORIGIN, size=(0.85, 0.72, 0.7))
    shards = (
        (0, 1.95, 0.27, "#ff5cb8"),
        (-24, 1.62, 0.21, "#5c8aff"),
        (24, 1.62, 0.21, "#5c8aff"),
        (-46, 1.3, 0.15, "#2fe0c8"),
        (46, 1.3, 0.15, "#2fe0c8"),
    )
    peaks = [
        crystal(color, "#f5f0ff", polar(0.5, angle, z=0.05), polar(reach, angle, z=0.05), width=width)
        for angle, reach, width, color in shards
    ]
    circlet = join(
        hoop(GOLD, (0, 0.5, 0), radius=0.6, thickness=0.11),
        ball(wet("#ff3d7a"), (0, 0.53, 0.68), size=(0.12, 0.15, 0.08)),
        hoop(GOLD, (0, 0.53, 0.66), radius=0.15, thickness=0.04, pitch=90),
    )
    front = join(head, *peaks, circlet, face(BodySurface(head), y=-0.03, iris="#b04dff", size=0.92, gap=0.38))
    robe = revolved(
        [wet("#5c33c8"), "#9452f5"],
        (0, -1.7),
        (0.8, -1.68),
        (0.84, -1.55),
        (0.6, -1.0),
        (0.4, -0.55),
        (0, -0.5),
    )
    cloth = BodySurface(robe)
    trim = join(
        hoop(GOLD, (0, -1.64, 0), radius=0.83, thickness=0.07),
        pair(cloth.line(GOLD, [(0.08, -0.8), (0.2, -1.25), (0.34, -1.6)], radius=0.04)),
        ball(wet("#2fe0c8"), (0, -0.85, 0.58), size=0.13),
    )
    ermine = cluster(
        matte("#ffffff"),
        [
            (0.5 * math.sin(turn), -0.72, 0.45 * math.cos(turn), 0.17)
            for turn in (-1.7, -1.1, -0.45, 0.45, 1.1, 1.7)
        ],
    )
    wings = pair(
        *(
            crystal(color, "#e8f8ff", (0.35, -1.0, -0.5), tip, width=width)
            for color, tip, width in (
                ("#8a5cff", (1.8, 0.65, -0.5), 0.26),
                ("#38b8ff", (2.0, -0.45, -0.5), 0.23),
                ("#ff5cb8", (1.7, -1.35, -0.5), 0.19),
            )
        )
    )
    sceptre = join(
        limb(GOLD, (-1.0, -1.6, 0.55, 0.045), (-1.2, -0.25, 0.55, 0.045)),
        ball(GOLD, (-1.2, -0.25, 0.55), size=0.11),
        star(lamp("#fff0a0"), (-1.24, 0.02, 0.55), size=0.3, roll=8),
        ball(ice, (-1.12, -0.8, 0.55), size=0.15),
    )
    arms = join(
        waving_arms("#9452f5", shoulder=(0.45, -1.05, 0.25), length=0.7, radius=0.17),
        ball(ice, (1.05, -1.33, 0.52), size=0.14),
    )
    return join(
        move(front, (0, 0.06, 0.1), roll=-4, pitch=-6, size=1.08),
        robe,
        trim,
        ermine,
        wings,
        sceptre,
        arms,
        stubby_feet(GOLD, spread=0.32, y=-1.82, size=0.9),
        sparkle((1.35, 1.3, 0), size=0.26, color="#c8faff"),
        sparkle((-1.4, 1.2, 0), size=0.2, color="#ffd0f5"),
    )


MODELS = (boltbit, drakeling, prismarch)
