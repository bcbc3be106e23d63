"""The steps that turn a section's data from one version of the save format into the next."""

from games.engine.save.fields import Data
from games.engine.save.migrations import comball_3, roulette_3

_UPGRADES_TO_3 = {
    "comball": comball_3.upgrade,
    "roulette": roulette_3.upgrade,
}


def upgrade_to_3(section: str, data: Data) -> Data:
    """Returns a section's version 2 data as version 3. A `ValueError` means that the data is damaged."""
    upgrade = _UPGRADES_TO_3.get(section)
    return upgrade(data) if upgrade else data
