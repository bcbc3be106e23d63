"""The steps that turn a section's data from one version of the save format into the next."""

from games.engine.save.fields import Data


def upgrade_to_3(section: str, data: Data) -> Data:
    """Returns a section's version 2 data as version 3. A `ValueError` means that the data is damaged."""
    return data
