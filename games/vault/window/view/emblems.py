"""How the four kinds are told apart, beside their names: by colour and by emblem."""

from games.engine.render.cache import cached
from games.engine.render.sprite import Sprite
from games.engine.render.vector import Drawing
from games.engine.ui.theme import TextStyle
from games.vault.view.styles import CardStyle
from games.vault.window.rules.kinds import ALL_KINDS, BEAST, FACE, NO_KIND, SPACE, TOY, Kind

KIND_STYLES = {
    FACE: CardStyle("#ffd45b", "#8f6a14", "#3a2a18", "#ffe28a"),
    BEAST: CardStyle("#78f2a1", "#1c7f52", "#10312f", "#a6f7c2"),
    SPACE: CardStyle("#6fc4ff", "#2459c4", "#152057", "#b0dfff"),
    TOY: CardStyle("#ff8a9c", "#b02c50", "#45142f", "#ffbcc7"),
    ALL_KINDS: CardStyle("#d7b5ff", "#7a3fd4", "#2e1666", "#e6d2ff"),
    NO_KIND: CardStyle("#c9d3e4", "#525a70", "#222749", "#d9e1ee"),
}
EMBLEM = 14
# A smile, a paw, a crescent, a spinning top, four diamonds and a ring, as paths on a 24-unit square.
_EMBLEMS = {
    FACE: (
        "M1 12a11 11 0 1 0 22 0a11 11 0 1 0 -22 0ZM6 9a2 2 0 1 0 4 0a2 2 0 1 0 -4 0Z"
        "M14 9a2 2 0 1 0 4 0a2 2 0 1 0 -4 0ZM6 13.5a6 6 0 0 0 12 0Z"
    ),
    BEAST: (
        "M12 11Q16 11 19 18Q20 23 15 22Q12 21 9 22Q4 23 5 18Q8 11 12 11Z"
        "M0.4 11a2.7 3.2 0 1 0 5.4 0a2.7 3.2 0 1 0 -5.4 0ZM18.2 11a2.7 3.2 0 1 0 5.4 0a2.7 3.2 0 1 0 -5.4 0Z"
        "M5.4 5a2.9 3.6 0 1 0 5.8 0a2.9 3.6 0 1 0 -5.8 0ZM12.8 5a2.9 3.6 0 1 0 5.8 0a2.9 3.6 0 1 0 -5.8 0Z"
    ),
    SPACE: "M11 1a11 11 0 1 0 12 13A9 9 0 0 1 11 1Z",
    TOY: "M10.3 0.5H13.7V5Q21 5.5 23 11H1Q3 5.5 10.3 5ZM2 13H22L12 23.5Z",
    ALL_KINDS: "M12 0L17 5L12 10L7 5ZM19 7L24 12L19 17L14 12ZM12 14L17 19L12 24L7 19ZM5 7L10 12L5 17L0 12Z",
    NO_KIND: "M1 12a11 11 0 1 0 22 0a11 11 0 1 0 -22 0ZM5 12a7 7 0 1 0 14 0a7 7 0 1 0 -14 0Z",
}


@cached(12)
def emblem(kind: Kind, size: float, scale: float) -> Sprite:
    return Drawing(24, 24, size * scale / 24).path(_EMBLEMS[kind], KIND_STYLES[kind].edge).sprite()


def kind_style(kind: Kind, size: float = 12) -> TextStyle:
    return TextStyle(size, KIND_STYLES[kind].text)
