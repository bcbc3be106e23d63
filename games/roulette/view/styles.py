"""The colours, words and timings that show each role, medal and family."""

from typing import NamedTuple

from games.engine.text import N_
from games.engine.ui import theme
from games.roulette.rules.roles import Role
from games.roulette.rules.species import SPECIES, Family


class RevealStyle(NamedTuple):
    """How the opening of a capsule is shown. Its words are marked with `N_`."""

    name: str  # as a sentence has it
    badge: str  # in capitals, for the stage
    color: str
    button: theme.ButtonStyle
    seconds: float  # how long the reveal lasts
    vibration: tuple[int, ...]
    accent: str | None = None  # the colour of a few of the gems that fly out


ROLE_STYLES = {
    Role.ALLY: RevealStyle(
        name=N_("ally"),
        badge=N_("ALLY +"),
        color=theme.MINT,
        button=theme.MINT_BUTTON,
        seconds=1.2,
        vibration=(25,),
        accent=theme.GOLD,
    ),
    Role.RARE: RevealStyle(
        name=N_("rare"),
        badge=N_("RARE +"),
        color=theme.GOLD,
        button=theme.GOLD_BUTTON,
        seconds=1.35,
        vibration=(30, 50, 30, 50, 70),
    ),
    Role.FAINT: RevealStyle(
        name=N_("faint"),
        badge=N_("FAINT"),
        color=theme.CORAL,
        button=theme.CORAL_BUTTON,
        seconds=1.2,
        vibration=(160,),
    ),
}

MEDAL_COLORS = {
    "Bronze": "#f0a66e",
    "Silver": "#d5def0",
    "Gold": theme.GOLD,
    "Platinum": "#b9f2e4",
    "Diamond": "#8fe3ff",
}


class FamilyStyle(NamedTuple):
    name: str  # marked with `N_`
    color: str
    cap_color: str  # of its capsules
    common_reveal: RevealStyle
    rare_reveal: RevealStyle


def _family(
    name: str, badge: str, rare_badge: str, *, color: str, cap_color: str, button: theme.ButtonStyle
) -> FamilyStyle:
    common = ROLE_STYLES[Role.ALLY]._replace(
        badge=badge, color=color, button=button, seconds=1.05, accent=None
    )
    rare = ROLE_STYLES[Role.RARE]._replace(badge=rare_badge, color=color, button=button, accent=theme.GOLD)
    return FamilyStyle(name, color, cap_color, common, rare)


FAMILY_STYLES = {
    Family.LEAF: _family(
        N_("Leaf"),
        N_("LEAF"),
        N_("RARE LEAF"),
        color=theme.MINT,
        cap_color="#1fb356",
        button=theme.MINT_BUTTON,
    ),
    Family.TIDE: _family(
        N_("Tide"),
        N_("TIDE"),
        N_("RARE TIDE"),
        color=theme.CYAN,
        cap_color="#2f7dff",
        button=theme.CYAN_BUTTON,
    ),
    Family.SPARK: _family(
        N_("Spark"),
        N_("SPARK"),
        N_("RARE SPARK"),
        color="#ff9d57",  # orange, as gold marks a rare monster and a sure move
        cap_color="#ff7d14",
        button=theme.raised("#ffc596", "#ff9242", "#b04f0c", "#3d1900"),
    ),
}


def family_style(monster: str) -> FamilyStyle:
    """The style of the family that this monster belongs to."""
    return FAMILY_STYLES[SPECIES[monster].family]
