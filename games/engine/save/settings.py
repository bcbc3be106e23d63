"""The player's settings."""

from dataclasses import dataclass, field
from typing import Annotated

from games.engine.save.fields import SPARSE, OneOf, Saved, Within

SECTION = "settings"
FULL_VOLUME = 10
MUTE_SWITCH = "mute"
QUALITIES = ("auto", "full", "light")


@dataclass
class Settings(Saved):
    music: Annotated[int, Within(0, FULL_VOLUME)] = 6
    effects: Annotated[int, Within(0, FULL_VOLUME)] = 8
    quality: Annotated[str, OneOf(QUALITIES)] = "auto"
    language: str = field(default="", metadata=SPARSE)  # empty follows the device
    # Only what the player has chosen; the rest follow their defaults, such as the system's.
    switches: dict[str, bool] = field(default_factory=dict)
    # The keys of the chosen look and buddy. One that the games' saves have not earned is passed over.
    look: str = field(default="", metadata=SPARSE)
    buddy: str = field(default="", metadata=SPARSE)

    @property
    def muted(self) -> bool:
        """Whether all sound is off. The volumes keep their levels meanwhile."""
        return self.switches.get(MUTE_SWITCH, False)
