"""How each role, medal and family is shown."""

from typing import NamedTuple

from games.engine.text import N_
from games.engine.ui import theme
from games.roulette.rules.progress import Role
from games.roulette.rules.species import SPECIES, Family


class RoleLook(NamedTuple):
    name: str
    word: str
    color: str
    button: theme.ButtonStyle
    seconds: float  # how long its reveal lasts
    pulse: tuple[int, ...]  # vibration
    accent: str | None = None  # of a few of its gems


ROLES = {
    Role.ALLY: RoleLook(N_("ally"), N_("ALLY +"), theme.MINT, theme.MINT_BUTTON, 1.2, (25,), theme.GOLD),
    Role.RARE: RoleLook(N_("rare"), N_("RARE +"), theme.GOLD, theme.GOLD_BUTTON, 1.35, (30, 50, 30, 50, 70)),
    Role.FAINT: RoleLook(N_("faint"), N_("FAINT"), theme.CORAL, theme.CORAL_BUTTON, 1.2, (160,)),
}

MEDAL_COLORS = {
    "Bronze": "#f0a66e",
    "Silver": "#d5def0",
    "Gold": theme.GOLD,
    "Platinum": "#b9f2e4",
    "Diamond": "#8fe3ff",
}


class FamilyLook(NamedTuple):
    name: str
    color: str
    shell: str  # of its capsules
    caught: RoleLook
    rare: RoleLook


def _family(
    name: str, word: str, rare_word: str, color: str, shell: str, button: theme.ButtonStyle
) -> FamilyLook:
    caught = ROLES[Role.ALLY]._replace(word=word, color=color, button=button, seconds=1.05, accent=None)
    rare = ROLES[Role.RARE]._replace(word=rare_word, color=color, button=button, accent=theme.GOLD)
    return FamilyLook(name, color, shell, caught, rare)


FAMILIES = {
    Family.LEAF: _family(N_("Leaf"), N_("LEAF"), N_("RARE LEAF"), theme.MINT, "#1fb356", theme.MINT_BUTTON),
    Family.TIDE: _family(N_("Tide"), N_("TIDE"), N_("RARE TIDE"), theme.CYAN, "#2f7dff", theme.CYAN_BUTTON),
    Family.SPARK: _family(
        N_("Spark"), N_("SPARK"), N_("RARE SPARK"), theme.GOLD, "#ff9d14", theme.GOLD_BUTTON
    ),
}


def family_look(monster: str) -> FamilyLook:
    return FAMILIES[SPECIES[monster].family]
