"""A game's ways to play: what a mode is, and what the shell saves for each. Nothing here loads pygame."""

from games.shell.modes.dated import DatedMode
from games.shell.modes.mode import Headline, Listing, Mode, ModePage, ModeSave, NoRecords, Share
from games.shell.modes.rows import ModeRow, Modes
from games.shell.modes.saves import ModeSaves, StateWithModes
from games.shell.modes.spread import STARS, Scale

__all__ = [
    "STARS",
    "DatedMode",
    "Headline",
    "Listing",
    "Mode",
    "ModePage",
    "ModeRow",
    "ModeSave",
    "ModeSaves",
    "Modes",
    "NoRecords",
    "Scale",
    "Share",
    "StateWithModes",
]
