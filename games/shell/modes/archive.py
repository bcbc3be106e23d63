"""The archive: the best games of the dates that no longer fit in their game's own save.

A game's save is written at every move and goes into an export's code, so it holds only a few replays.
The archive is a section of its own, which is written once for each new date and read only to watch one.
"""

from dataclasses import dataclass, field
from datetime import date
from typing import Any

from games.engine.save.fields import Saved
from games.engine.save.store import Saves
from games.shell.modes.mode import ModeSave

SECTION = "replays"
# A dated mode's own save keeps the best game of this many dates, the last that were played.
# Each adds up to 165 characters to an export's code.
MOST_IN_A_SAVE = 14
MOST_ARCHIVED = 366  # dates of each mode


@dataclass
class _Archive(Saved):
    # By a mode's key, and then by `_name_of` each game, the oldest first.
    modes: dict[str, dict[str, str]] = field(default_factory=dict)


def move_overflow(saves: Saves, save: ModeSave[Any, Any]) -> None:
    """Moves the replays that a mode's save has no room for to the archive, which drops its own oldest."""
    overflow = list(save.replays)[:-MOST_IN_A_SAVE]
    if not overflow:
        return
    archive = saves.load(SECTION, _Archive.from_data)
    replays = archive.modes.get(save.mode.key, {})
    for slot in overflow:
        replays = {name: replay for name, replay in replays.items() if not name.startswith(slot)}
        replays[_name_of(save, date.fromisoformat(slot))] = save.replays.pop(slot)
    archive.modes[save.mode.key] = dict(list(replays.items())[-MOST_ARCHIVED:])
    saves.store(SECTION, archive.to_data(), check=lambda: None)  # all of it has been read as text already


def archived_replay(saves: Saves, save: ModeSave[Any, Any], day: date) -> str:
    """The text of that date's best game, or "" if the archive does not have it."""
    replays = saves.load(SECTION, _Archive.from_data).modes.get(save.mode.key, {})
    return replays.get(_name_of(save, day), "")


def _name_of(save: ModeSave[Any, Any], day: date) -> str:
    """A game's date and score, so that one outdone by a better try or an import is not found."""
    return f"{day} {save.history.score_on(day)}"
