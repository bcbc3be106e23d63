"""The gift box's colours: the one it starts with, and five to buy."""

from typing import NamedTuple

from games.engine.text import N_, NC_


class Skin(NamedTuple):
    id: str
    name: str
    price: int
    base: str
    lid: str
    ribbon: str
    bow: str


CLASSIC = Skin("classic", NC_("skin", "Classic"), 0, "#ff40a0", "#ff8cc6", "#ffe9a0", "#ffc63f")
SKINS = {
    skin.id: skin
    for skin in (
        CLASSIC,
        Skin("mint", N_("Mint Chip"), 200, "#25d9a0", "#8ff5cf", "#7a4a35", "#96593a"),
        Skin("glacier", N_("Glacier"), 600, "#3d9bff", "#9fd8ff", "#f4faff", "#dcecff"),
        Skin("ember", N_("Ember"), 1_500, "#ff5126", "#ff9147", "#4a2f4f", "#5d3a66"),
        Skin("midnight", N_("Midnight"), 4_000, "#37308a", "#5348b8", "#6ff0ff", "#3fdcff"),
        Skin("royal", N_("Royal Gold"), 10_000, "#ffbe2e", "#ffde73", "#9a4dff", "#8a3df5"),
    )
}
