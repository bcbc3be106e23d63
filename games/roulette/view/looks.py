"""How each role and medal is shown."""

from typing import NamedTuple

from games.engine.text import N_
from games.engine.ui import theme
from games.roulette.rules.progress import Role


class RoleLook(NamedTuple):
    name: str
    word: str
    color: str
    button: theme.ButtonStyle
    seconds: float  # how long its reveal lasts
    pulse: tuple[int, ...]  # vibration


ROLES = {
    Role.ALLY: RoleLook(N_("ally"), N_("ALLY +"), theme.MINT, theme.MINT_BUTTON, 1.2, (25,)),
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
