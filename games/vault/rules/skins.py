"""The gift box's skins, which players know as its looks: the one it starts with, and five to buy."""

from typing import NamedTuple

from games.engine.text import N_, NC_


class Skin(NamedTuple):
    id: str
    name: str
    price: int
    # The colours of the box's parts.
    base: str
    lid: str
    ribbon: str
    bow: str


CLASSIC = Skin(
    "classic", NC_("skin", "Classic"), 0, base="#ff40a0", lid="#ff8cc6", ribbon="#ffe9a0", bow="#ffc63f"
)
SKINS = {
    skin.id: skin
    for skin in (
        CLASSIC,
        Skin("mint", N_("Mint Chip"), 200, base="#25d9a0", lid="#8ff5cf", ribbon="#7a4a35", bow="#96593a"),
        Skin("glacier", N_("Glacier"), 600, base="#3d9bff", lid="#9fd8ff", ribbon="#f4faff", bow="#dcecff"),
        Skin("ember", N_("Ember"), 1_500, base="#ff5126", lid="#ff9147", ribbon="#4a2f4f", bow="#5d3a66"),
        Skin(
            "midnight", N_("Midnight"), 4_000, base="#37308a", lid="#5348b8", ribbon="#6ff0ff", bow="#3fdcff"
        ),
        Skin(
            "royal", N_("Royal Gold"), 10_000, base="#ffbe2e", lid="#ffde73", ribbon="#9a4dff", bow="#8a3df5"
        ),
    )
}
