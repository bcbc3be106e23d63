"""`ModeSaves`: the part of a game's save that holds its modes' saves, and names the one in play."""

from dataclasses import dataclass, field
from typing import Any, Self

from games.engine.save.fields import Data, Saved, read
from games.shell.modes.mode import Mode, ModeSave, RecordsT, RoundT


class ModeSaves(Saved):
    """Only the mode in play is ever written back, so no mode can change what another has saved."""

    def __init__(self) -> None:
        self.in_play = ""  # a mode's key; empty until one is entered
        self._written: dict[str, Data] = {}
        self._parsed: dict[str, ModeSave[Any, Any]] = {}

    def of(self, mode: Mode[RoundT, RecordsT]) -> ModeSave[RoundT, RecordsT]:
        """The mode's save. Unless the mode is in play it is a copy, only to be read."""
        if mode.key not in self._parsed:
            self._parsed[mode.key] = ModeSave(mode, self._written.get(mode.key, {}))
        return self._parsed[mode.key]

    def enter(self, mode: Mode[RoundT, RecordsT]) -> ModeSave[RoundT, RecordsT]:
        """Puts the mode in play, and returns its save."""
        if mode.key != self.in_play:
            self._write_back()
            self._parsed.pop(mode.key, None)
            self.in_play = mode.key
        return self.of(mode)

    def check_last_move(self) -> None:
        """Raises `ValueError` unless all that a move can change would be read back as `to_data` wrote it."""
        mode = self._parsed[self.in_play].mode
        written = self._written[self.in_play]
        mode.records_type.from_data(written.get("records", {}))
        mode.round_type.from_data(written["rounds"][-1])

    def to_data(self) -> dict[str, Any]:
        self._write_back()
        return {"in_play": self.in_play, "saved": dict(self._written)}

    @classmethod
    def from_data(cls, data: Data) -> Self:
        """Leaves each mode's data to be checked by `of`, which knows its types."""
        saves = cls()
        saves.in_play = read(str, data.get("in_play", ""), "in_play")
        saves._written = read(dict[str, dict], data.get("saved", {}), "saved")  # type: ignore[type-arg]
        return saves

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ModeSaves) and self.to_data() == other.to_data()

    def _write_back(self) -> None:
        if self.in_play in self._parsed:
            self._written[self.in_play] = self._parsed[self.in_play].to_data()


@dataclass
class StateWithModes(Saved):
    """The base of the state of a game that has modes. Its own fields are what the modes share."""

    modes: ModeSaves = field(default_factory=ModeSaves)
