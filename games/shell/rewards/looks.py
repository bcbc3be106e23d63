"""The looks that Today's stars unlock. Each game decides what one changes, and none changes a rule."""

from typing import NamedTuple

from games.engine.text import N_


class Look(NamedTuple):
    key: str
    name: str
    stars: int
    color: str


CLASSIC = Look("classic", N_("Classic"), 0, "#5f9dff")
LOOKS = (
    CLASSIC,
    Look("lagoon", N_("Lagoon"), 10, "#2fe0d0"),
    Look("sunset", N_("Sunset"), 25, "#ff9147"),
    Look("candy", N_("Candy"), 50, "#ff7ac0"),
    Look("nebula", N_("Nebula"), 100, "#a98bff"),
    Look("gilded", N_("Gilded"), 200, "#ffd45b"),
)


def next_look(stars: int) -> Look | None:
    return next((look for look in LOOKS if look.stars > stars), None)
