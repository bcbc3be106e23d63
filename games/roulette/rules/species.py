"""Who each monster is: its family, and a joke about it."""

from enum import StrEnum
from typing import NamedTuple

from games.engine.text import N_


class Family(StrEnum):
    LEAF = "leaf"
    TIDE = "tide"
    SPARK = "spark"


class Species(NamedTuple):
    family: Family
    joke: str  # marked with `N_`


FAMILY_SIZE = 8

# The last two of each family are its rare ones.
_FAMILIES = {
    Family.LEAF: {
        "mossnout": N_("Digs up truffles all day, and is surprised by every one."),
        "hootle": N_("Takes its own branch everywhere, in case there is nowhere to sit."),
        "sproutle": N_("Hatched last spring and still wears the shell, for luck."),
        "capling": N_("There is always room for one more under its cap."),
        "pricklo": N_("Loves a hug. Is still waiting for someone brave enough."),
        "wrigglet": N_("Sings in four parts, one for each end and two for the middle."),
        "solmane": N_("Half lion, half sunflower. Will only ever face the sun."),
        "aurowing": N_("Has visited every flower, and each thinks it is the favourite."),
    },
    Family.TIDE: {
        "shellby": N_("Keeps its savings in its shell, which is why it is so slow."),
        "nimbun": N_("Naps on a rain cloud. The drizzle is its snoring."),
        "glimp": N_("Leaves its lamp on all night, in case a friend is lost."),
        "puddlop": N_("Is made of water, yet never swims without a ring."),
        "pengle": N_("Dives off the highest iceberg, and keeps its hat dry."),
        "jellume": N_("Hums as it drifts, until the whole bay has the tune."),
        "lunaray": N_("Carries the moon about, and the tides follow politely."),
        "starwyrm": N_("Swims in the sea or the sky. It has never noticed a difference."),
    },
    Family.SPARK: {
        "foxtail": N_("Finds a coin behind every ear. It put them there."),
        "woolump": N_("Crackles with static, and counts itself to fall asleep."),
        "wispel": N_("Leads travellers astray, but only to nicer places."),
        "boltbit": N_("Was built to fix toasters. Believes everyone is a toaster."),
        "embit": N_("Has been toasting the same marshmallow for years."),
        "chirrup": N_("Starts the dawn chorus an hour before the dawn."),
        "drakeling": N_("Rules a volcano, and is allowed up until eight."),
        "prismarch": N_("Splits lightning into colours, and wears them all at once."),
    },
}

SPECIES = {
    monster: Species(family, joke)
    for family, members in _FAMILIES.items()
    for monster, joke in members.items()
}
