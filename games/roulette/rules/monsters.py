"""The monsters. An id is the English name in lower case: it is what saves hold, and names the picture."""

from typing import Annotated

from games.engine.save.fields import OneOf
from games.engine.text import N_, _

COMMON = tuple(map(str.lower, (
    N_("Sproutle"), N_("Puddlop"), N_("Embit"), N_("Nimbun"), N_("Hootle"), N_("Pengle"), N_("Chirrup"),
    N_("Mossnout"), N_("Foxtail"), N_("Woolump"), N_("Shellby"), N_("Wrigglet"), N_("Glimp"), N_("Jellume"),
    N_("Wispel"), N_("Capling"), N_("Pricklo"), N_("Boltbit"),
)))  # fmt: skip
RARE = tuple(map(str.lower, (
    N_("Solmane"), N_("Drakeling"), N_("Aurowing"), N_("Prismarch"), N_("Lunaray"), N_("Starwyrm"),
)))  # fmt: skip
ALL = COMMON + RARE

Monster = Annotated[str, OneOf(ALL)]  # the type of a saved field that holds an id


def name_of(monster: str) -> str:
    """A monster's name, in the player's language."""
    return _(monster.capitalize())


def picture_of(monster: str) -> str:
    """The path of a monster's picture, within assets/."""
    return f"monsters/{monster}.png"
