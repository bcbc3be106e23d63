"""The monsters. Each has a picture in assets/monsters/, named by its id, which is also what saves hold."""

COMMON = (
    "sproutle", "puddlop", "embit", "nimbun", "hootle", "pengle", "chirrup", "mossnout", "foxtail",
    "woolump", "shellby", "wrigglet", "glimp", "jellume", "wispel", "capling", "pricklo", "boltbit",
)  # fmt: skip
RARE = ("solmane", "drakeling", "aurowing", "prismarch", "lunaray", "starwyrm")
ALL = COMMON + RARE


def name_of(monster: str) -> str:
    return monster.capitalize()
