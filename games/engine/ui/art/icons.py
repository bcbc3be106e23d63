"""Icons, as paths on a 24-unit square."""

import math

from games.engine.render.cache import cached
from games.engine.render.sprite import Sprite
from games.engine.render.vector import Drawing, through


def _spokes(radii: tuple[float, ...], repeats: int, shifts: tuple[float, ...], y: float = 12) -> str:
    """The outline of a star or a gear: points at these `radii`, repeated round the centre."""
    turns = (
        (radius, math.tau * (repeat + shift) / repeats)
        for repeat in range(repeats)
        for radius, shift in zip(radii, shifts, strict=True)
    )
    return through((12 + r * math.sin(turn), y - r * math.cos(turn)) for r, turn in turns) + "Z"


def _ring(x: float, y: float, radius: float) -> str:
    arc = f"a{radius} {radius} 0 1 0"
    return f"M{x - radius} {y}{arc} {2 * radius} 0{arc} {-2 * radius} 0Z"


STAR = _spokes((9.6, 4.7), 5, (0, 0.5), 12.8)

# Each icon is a path to fill and a path to stroke.
ICONS: dict[str, tuple[str, str]] = {
    "album": (
        "",
        "M12 6.5Q9 4 3.5 5V18.5Q9 17.5 12 20Q15 17.5 20.5 18.5V5Q15 4 12 6.5V19.5",
    ),
    "bag": ("M5.5 9H18.5L19.6 20.5H4.4Z", "M8.8 9V7.2a3.2 3.2 0 0 1 6.4 0V9"),
    "bin": ("", "M4.5 7H19.5M9.5 7V4H14.5V7M6.5 7L7.5 20H16.5L17.5 7M12 11V16"),
    "bolt": ("M13.8 2.5L5.5 13.5H11L10 21.5L18.5 10H13Z", ""),
    "bulb": ("", "M9.3 16.5Q9.3 14.8 8 13.5A5.8 5.8 0 1 1 16 13.5Q14.7 14.8 14.7 16.5ZM10 20.5H14"),
    "calendar": ("M4.5 6H19.5V9.5H4.5Z", "M4.5 6H19.5V20H4.5ZM8.5 3.5V6M15.5 3.5V6"),
    "chart": ("M4 13H7.5V20H4ZM10.25 4H13.75V20H10.25ZM16.5 9H20V20H16.5Z", ""),
    "check": ("", "M5 12.5L10 17.5L19 7"),
    "close": ("", "M6 6L18 18M18 6L6 18"),
    "copy": ("", "M9 9H20V20H9ZM5.5 15H4V4H15V5.5"),
    "down": ("", "M5.5 9.5L12 16L18.5 9.5"),
    "film": ("M10.2 9.2L15 12L10.2 14.8Z", "M5 5H19Q21 5 21 7V17Q21 19 19 19H5Q3 19 3 17V7Q3 5 5 5Z"),
    "flag": ("M6 4H19L15.8 8.5L19 13H6Z", "M6 4V21"),
    "fog": ("", "M7 6H18M3.5 10H15M18.5 10H20.5M4 14H6M9.5 14H20.5M6 18H16"),
    "gear": (_spokes((7.2, 9.8, 9.8, 7.2), 8, (-0.27, -0.17, 0.17, 0.27)) + _ring(12, 12, 4), ""),
    "gem": ("M7 5H17L21.5 10.5L12 21L2.5 10.5Z", ""),
    "gift": (
        "M3.5 8.5H20.5V11H3.5ZM5 13.5H10.7V21H5ZM13.3 13.5H19V21H13.3Z",
        "M12 8C10 2 5 4.5 8.5 7.5M12 8C14 2 19 4.5 15.5 7.5",
    ),
    "grid": ("M4.5 4.5H10V10H4.5ZM14 4.5H19.5V10H14ZM4.5 14H10V19.5H4.5ZM14 14H19.5V19.5H14Z", ""),
    "heart": ("M12 20Q3 14 3.5 8.8A4.4 4.4 0 0 1 12 7.6A4.4 4.4 0 0 1 20.5 8.8Q21 14 12 20Z", ""),
    "globe": ("", _ring(12, 12, 9) + "M3 12H21M12 3C6.5 8 6.5 16 12 21C17.5 16 17.5 8 12 3"),
    "help": (
        _ring(12, 19.6, 1.3),
        "M7.2 8.4a4.8 4.8 0 1 1 7.2 4.2Q12.3 13.7 12.3 15H11.7Q11.7 13.2 14 12a4.1 4.1 0 1 0 -6.1 -3.6Z",
    ),
    "home": ("", "M3.5 11.5L12 4L20.5 11.5M6 10V20H10V14.5H14V20H18V10"),
    "keys": ("", "M2.5 6H21.5V18H2.5ZM7 10H7.2M11.9 10H12.1M16.8 10H17M8.5 14.3H15.5"),
    "left": ("", "M14.5 5.5L8 12L14.5 18.5"),
    "lock": ("M5.5 11H18.5V20.5H5.5Z", "M8.3 11V7.7a3.7 3.7 0 0 1 7.4 0V11"),
    "medal": (
        _ring(12, 9.5, 7.4)
        + _spokes((5.9, 3), 5, (0, 0.5), 9.8)
        + "M7.3 18L6.5 22.5L12 20.6L17.5 22.5L16.7 18L12 19Z",
        "",
    ),
    "merge": (_ring(7, 12, 4.6) + _ring(17, 12, 4.6), ""),
    "minus": ("", "M6 12H18"),
    "mute": ("M3.5 9.5H7L11.5 5.5V18.5L7 14.5H3.5Z", "M15.8 9.3L21.2 14.7M21.2 9.3L15.8 14.7"),
    "move": ("M12 1.5L16 6H8ZM12 22.5L8 18H16ZM1.5 12L6 8V16ZM22.5 12L18 16V8Z", "M12 6V18M6 12H18"),
    "orders": ("M9 2.5H15V6H9Z", "M6.2 4.5H5V21H19V4.5H17.8M9 11H15M9 16H13"),
    "pause": ("M6.5 5.5H9.5V18.5H6.5ZM14.5 5.5H17.5V18.5H14.5Z", ""),
    "pad": (
        _ring(15.2, 12.4, 0.6) + _ring(17.2, 10, 0.6),
        "M7.5 6H16.5Q21 6 22 15.5Q22.3 19 19.5 19Q18 19 16 16H8Q6 19 4.5 19Q1.7 19 2 15.5Q3 6 7.5 6Z"
        + "M6.3 11H9.7M8 9.3V12.7",
    ),
    "pencil": ("", "M4.5 19.5L5.5 14.8L16 4.3L19.7 8L9.2 18.5ZM13.5 7L17 10.5"),
    "play": ("M8 5.5L19 12L8 18.5Z", ""),
    "plus": ("", "M6 12H18M12 6V18"),
    "restart": ("", "M4.5 13a7.6 7.6 0 1 0 1.6 -5.7M5 3.8V8.5H9.7"),
    "right": ("", "M9.5 5.5L16 12L9.5 18.5"),
    "share": ("", "M12 15V3.5M8 7.3L12 3.5L16 7.3M5 12V20H19V12"),
    "sound": ("M3.5 9.5H7L11.5 5.5V18.5L7 14.5H3.5Z", "M15.2 9Q17.2 12 15.2 15M18.4 6.2Q22.8 12 18.4 17.8"),
    "stamp": (_spokes((10.8, 9), 12, (0, 0.5)) + _spokes((7, 3.9), 5, (0, 0.5), 12.3), ""),
    "star": (STAR, ""),
    "swap": ("", "M4.5 8H19M15.5 4.2L19.3 8L15.5 11.8M19.5 16H5M8.5 12.2L4.7 16L8.5 19.8"),
    "target": (_ring(12, 12, 2.4), _ring(12, 12, 8)),
    "trophy": (
        "M7.5 3.5H16.5V9.5a4.5 4.5 0 0 1 -9 0ZM8 19H16V20.7H8Z",
        "M7 5.7H3.8Q3.6 10.4 7.6 11M17 5.7H20.2Q20.4 10.4 16.4 11M12 14V18.5",
    ),
    "turn": ("M9.5 13.2L13.2 9.5L14.5 10.8L10.8 14.5Z", "M19.5 13a7.6 7.6 0 1 1 -1.6 -5.7M19 3.8V8.4H14.4"),
    "undo": ("", "M5 9H14.5a5 5 0 0 1 0 10H8M8.8 4.8L4.6 9L8.8 13.2"),
    "up": ("", "M5.5 14.5L12 8L18.5 14.5"),
}


@cached(96)
def icon(name: str, size: float, color: str, scale: float) -> Sprite:
    """The sprite of the icon with that name: a key of `ICONS`, or "coin", which has colours of its own."""
    drawing = Drawing(24, 24, size * scale / 24)
    if name == "coin":
        drawing.circle((12, 12), 11.5, "#b26a0c").circle((12, 12), 10.2, "#ffd45b")
        drawing.circle((12, 12), 7.6, "#f0a020")
        return drawing.path(_spokes((5.6, 2.7), 5, (0, 0.5), 12.3), "#fff3c4", "#fff3c4", 0.8).sprite()
    filled, stroked = ICONS[name]
    if filled:
        drawing.path(filled, color, color, 1.2)
    if stroked:
        drawing.path(stroked, None, color, 2.3)
    return drawing.sprite()
