"""Eyes, mouths and blushes."""

from typing import Literal

from games.engine.render.color import mix
from games.engine.render.solid.mesh import Mesh, join
from games.engine.render.solid.space import Floats, floats
from tools.assets.art.monsters.forms import ball, move, smooth_outline, spike
from tools.assets.art.monsters.paint import Paint, ink
from tools.assets.art.monsters.skin import BodySurface, oval

Eyes = Literal["open", "wink", "lashes"]
Mouth = Literal["grin", "fangs", "smile", "cat", "ooh", "tongue"]

DARK = "#1b1233"
_LINE = ink("#2a1630")
_SHINE = ink("#ffffff")
_THROAT = ink("#4d1230")
_TONGUE = ink("#ff7d96")
_LASH = ((0.08, 0.18), (0.18, 0.16), (0.25, 0.2))  # from the middle of the eye, outward and up


def face(
    skin: BodySurface,
    y: float,
    *,
    iris: str,
    size: float = 1,
    gap: float = 0.4,
    eyes: Eyes = "open",
    mouth: Mouth | None = "grin",
    cheeks: str = "#ff94b2",
) -> Mesh:
    """A whole face with its eyes at height `y`. Each eye is `gap` from the middle, before `size` applies."""
    parts = [mouth_on(skin, y=y - 0.2 * size, size=size, mouth=mouth)] if mouth else []
    for side in (-1, 1):
        x = side * gap * size
        if eyes == "wink" and side > 0:
            parts.append(shut_eye(skin, x, y, size))
        else:
            parts.append(eye(skin, x, y, size, iris))
        parts.append(blush(skin, x + side * 0.19 * size, y - 0.3 * size, size, cheeks))
        if eyes == "lashes":
            lash = [(x + side * dx * size, y + dy * size) for dx, dy in _LASH]
            parts.append(skin.line(ink(DARK), lash, radius=0.024 * size, layer=2))
    return join(*parts)


def eye(skin: BodySurface, x: float, y: float, size: float, iris: str) -> Mesh:
    """An open eye: its outline, iris and pupil, and two highlights."""

    def spot(dx: float, dy: float, width: float, height: float) -> Floats:
        return oval(x + dx * size, y + dy * size, width * size, height * size)

    iris_gradient: Paint = [ink(mix(iris, "#ffffff", 0.3)), iris, DARK, DARK]
    return join(
        skin.patch(ink(DARK), spot(0, 0, 0.18, 0.228), layer=4),
        skin.patch(iris_gradient, spot(0, -0.012, 0.15, 0.19), layer=5),
        skin.patch(ink(DARK), spot(0, 0.025, 0.108, 0.135), layer=6),
        skin.patch(_SHINE, spot(-0.055, 0.085, 0.072, 0.08), layer=7),
        skin.patch(_SHINE, spot(0.07, -0.075, 0.034, 0.034), layer=7),
    )


def shut_eye(skin: BodySurface, x: float, y: float, size: float) -> Mesh:
    arch = ((-0.16, -0.06), (-0.1, 0.05), (0, 0.09), (0.1, 0.05), (0.16, -0.06))
    return skin.line(_LINE, [(x + dx * size, y + dy * size) for dx, dy in arch], radius=0.04 * size, layer=4)


def blush(skin: BodySurface, x: float, y: float, size: float, color: str) -> Mesh:
    pink = skin.material(x, y)._replace(color=color, glow=0.62)
    return skin.patch(pink, oval(x, y, 0.135 * size, 0.088 * size), layer=3)


def mouth_on(skin: BodySurface, y: float, size: float, mouth: Mouth) -> Mesh:
    """One of the mouths, in the middle of a face at height `y`."""

    def scaled(*points: tuple[float, float]) -> list[tuple[float, float]]:
        return [(dx * size, y + dy * size) for dx, dy in points]

    if mouth == "ooh":
        return join(
            skin.patch(_THROAT, oval(0, y - 0.06 * size, 0.085 * size, 0.105 * size), layer=4),
            skin.patch(_TONGUE, oval(0, y - 0.105 * size, 0.055 * size, 0.045 * size), layer=5),
        )
    if mouth == "smile":
        curve = scaled((-0.13, 0.02), (-0.07, -0.045), (0, -0.06), (0.07, -0.045), (0.13, 0.02))
        return skin.line(_LINE, curve, radius=0.026 * size, layer=3)
    if mouth in ("cat", "tongue"):
        halves = [
            skin.line(
                _LINE,
                scaled((0, 0.03), (side * 0.05, -0.035), (side * 0.12, -0.035), (side * 0.16, 0.02)),
                radius=0.022 * size,
                layer=4,
            )
            for side in (-1, 1)
        ]
        if mouth == "tongue":
            halves.append(skin.patch(_THROAT, oval(0, y - 0.09 * size, 0.095 * size, 0.105 * size), layer=3))
            halves.append(skin.patch(_TONGUE, oval(0, y - 0.125 * size, 0.068 * size, 0.056 * size), layer=4))
        return join(*halves)
    gape = scaled((-0.16, 0.03), (0, 0.015), (0.16, 0.03), (0.125, -0.11), (0, -0.18), (-0.125, -0.11))
    parts = [
        skin.patch(_THROAT, smooth_outline(gape), layer=4),
        skin.patch(_TONGUE, oval(0, y - 0.11 * size, 0.085 * size, 0.055 * size), layer=5),
    ]
    if mouth == "fangs":
        for x in (-0.1, 0.1):
            tooth = scaled((x - 0.036, 0.024), (x + 0.036, 0.024), (x, -0.035))
            parts.append(skin.patch(_SHINE, floats(tooth), layer=6))
    return join(*parts)


def beak(skin: BodySurface, y: float, size: float, color: str = "#ffa62b") -> Mesh:
    """A beak that is open, in the middle of a chirp."""
    upper = move(spike(color, (0, 0, 0), (0, 0.3, 0), width=0.17, depth=0.6), (0, 0.03, -0.02), pitch=84)
    lower = move(spike(color, (0, 0, 0), (0, 0.19, 0), width=0.125, depth=0.5), (0, -0.1, -0.03), pitch=108)
    throat = ball(_THROAT, (0, -0.07, 0.02), size=(0.1, 0.07, 0.08))
    return move(join(upper, lower, throat), skin.point(0, y), size=size)
