"""Pocket Roulette's section of the save."""

from dataclasses import dataclass

from games.roulette.rules.album import Album
from games.shell.modes import StateWithModes


@dataclass
class Progress(StateWithModes, Album):
    """The Album, which every mode fills, beside the modes' own saves."""
