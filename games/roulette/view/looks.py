"""How each role and medal is shown."""

from typing import NamedTuple

from games.engine.ui import theme
from games.roulette.rules.game import Role


class RoleLook(NamedTuple):
    word: str
    color: str
    button: theme.ButtonStyle
    seconds: float  # how long its reveal lasts
    pulse: tuple[int, ...]  # vibration


ROLES = {
    Role.ALLY: RoleLook("ALLY +", theme.MINT, theme.MINT_BUTTON, 1.2, (25,)),
    Role.RARE: RoleLook("RARE +", theme.GOLD, theme.GOLD_BUTTON, 1.35, (30, 50, 30, 50, 70)),
    Role.FAINT: RoleLook("FAINT", theme.CORAL, theme.CORAL_BUTTON, 1.2, (160,)),
}

MEDAL_COLORS = {
    "Bronze": "#f0a66e",
    "Silver": "#d5def0",
    "Gold": theme.GOLD,
    "Platinum": "#b9f2e4",
    "Diamond": "#8fe3ff",
}
