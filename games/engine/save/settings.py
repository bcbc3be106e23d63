"""The player's settings."""

from dataclasses import asdict, dataclass, field
from typing import Any

from games.engine.save import fields
from games.engine.save.fields import Data

SECTION = "settings"
FULL_VOLUME = 10
QUALITIES = ("auto", "full", "light")


@dataclass
class Settings:
    music: int = 6
    effects: int = 8
    quality: str = "auto"
    # Only what the player has chosen; the rest follow their defaults, such as the system's.
    switches: dict[str, bool] = field(default_factory=dict)

    @classmethod
    def from_data(cls, data: Data) -> "Settings":
        switches = fields.table(data, "switches")
        return cls(
            music=fields.whole(data, "music", cls.music, high=FULL_VOLUME),
            effects=fields.whole(data, "effects", cls.effects, high=FULL_VOLUME),
            quality=fields.choice(data, "quality", QUALITIES, cls.quality),
            switches={name: fields.flag(switches, name) for name in switches},
        )

    def to_data(self) -> dict[str, Any]:
        return asdict(self)
