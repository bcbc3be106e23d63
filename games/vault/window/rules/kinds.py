"""The four kinds of emoji."""

from typing import NamedTuple

from games.engine.text import NC_


class Kind(NamedTuple):
    id: str
    name: str  # marked with `NC_`
    bit: int  # a set of kinds is the sum of their bits
    square: str  # its colour, in a shared result


FACE = Kind("face", NC_("kind", "Face"), 1, "🟨")
BEAST = Kind("beast", NC_("kind", "Beast"), 2, "🟩")
SPACE = Kind("space", NC_("kind", "Space"), 4, "🟦")
TOY = Kind("toy", NC_("kind", "Toy"), 8, "🟥")

# Two emoji bend the rules by being of every kind, or of none.
ALL_KINDS = Kind("all", NC_("kind", "All kinds"), FACE.bit | BEAST.bit | SPACE.bit | TOY.bit, "🟪")
NO_KIND = Kind("none", NC_("kind", "No kind"), 0, "⬜")
