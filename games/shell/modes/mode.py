"""`Mode`: one way to play a game. `ModeSave`: all that the shell keeps for it.

A *round* is one game of a mode, from its deal to its result. A *slot* is the name under which a round is
kept: empty for a mode's own game, and otherwise such as a date, a puzzle's number or a friend's code.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, Self, TypeVar

from games.engine.links import Link, write_query
from games.engine.save.fields import Data, Saved, read, require
from games.engine.text import N_, _, brief
from games.engine.ui.theme import MINT_BUTTON, ButtonStyle
from games.shell.calendar.dates import Today
from games.shell.calendar.history import History
from games.shell.modes.spread import COUNT_ONLY, Scale, Spread, Tally, check_tally

# A mode keeps this many rounds, and as many results: a week of dates beside the one in play.
MOST_SLOTS = 8


class Round(Protocol):
    """What the shell needs of a round. Any `Saved` dataclass with these two properties will do."""

    @property
    def under_way(self) -> bool:
        """Whether the player would lose something if it were replaced."""

    @property
    def over(self) -> bool: ...

    def to_data(self) -> dict[str, Any]: ...

    @classmethod
    def from_data(cls, data: Data) -> Self: ...


RoundT = TypeVar("RoundT", bound=Round)
RecordsT = TypeVar("RecordsT", bound=Saved)


@dataclass
class NoRecords(Saved):
    """The records of a mode that keeps none."""


class Listing(NamedTuple):
    """The words of a row in the mode picker."""

    title: str
    pitch: str
    record: str


class Headline(NamedTuple):
    """The one figure that the hub's card shows for the mode last played."""

    label: str
    value: str
    progress: float | None = None  # from 0 to 1, for a bar


class ModePage(NamedTuple):
    """A dialog of one mode's, which a button beneath the picker's rows opens from any mode of the game."""

    name: str  # its button performs `mode_page:NAME`
    label: str  # marked with `N_`
    module: str  # has `open_page(scene)`, and is imported only then
    pinned: bool = False  # whether its button is in the picker's header instead, where there is room for one


class Share(NamedTuple):
    """A round as a message to a friend."""

    text: str
    parameters: Mapping[str, object]  # of the link that opens it
    # Where there is no page to link to, whether the parameters still end the message, to be pasted back in.
    needs_parameters: bool = False


class Mode(ABC, Generic[RoundT, RecordsT]):
    """A game's manifest lists one instance of each of its modes, the default first.

    A mode holds no state. Each method is given the mode's own `ModeSave`, and no other's.
    """

    key: ClassVar[str]  # its name in the save, and in `#GAME?mode=KEY`
    title: ClassVar[str]  # marked with `N_`
    icon: ClassVar[str] = "play"  # on the hub's card
    scale: ClassVar[Scale] = COUNT_ONLY  # sorts what `result_of` gives, for the picker's chart
    button: ClassVar[ButtonStyle] = MINT_BUTTON  # in the picker
    scene_module: ClassVar[str] = ""  # where its `Scene` is, if not in the game's scene.py
    parameters: ClassVar[tuple[str, ...]] = ()  # the link parameters that `linked_slot` reads
    pages: ClassVar[tuple[ModePage, ...]] = ()
    shows_result_again: ClassVar[bool] = True  # whether a finished round opens on its result, or dealt anew
    asks_to_free_a_slot: ClassVar[bool] = True  # before the oldest round under way makes room for another
    round_type: type[RoundT]
    records_type: type[RecordsT]

    @abstractmethod
    def new_round(self, save: "ModeSave[RoundT, RecordsT]", slot: str, random: Random) -> RoundT:
        """Deals a round for that slot."""

    @abstractmethod
    def listing(self, save: "ModeSave[RoundT, RecordsT]", today: Today) -> Listing:
        """The mode's row in the picker."""

    @property
    def query(self) -> str:
        """The parameters of a link to the mode."""
        return write_query({"mode": self.key})

    def headline(self, save: "ModeSave[RoundT, RecordsT]", today: date) -> Headline:
        """The mode's progress on the hub's card. For a game's default mode, its `summary` is shown."""
        return Headline(_("Games played"), brief(save.spread.games))

    def result_of(self, round: RoundT) -> int | None:
        """A finished round's place on the `scale`, or None for one that is not counted as a game."""
        return 0

    def listing_of(self, save: "ModeSave[RoundT, RecordsT]", round: RoundT, today: Today) -> Listing:
        """The picker's row for a round in another slot than the main one."""
        return self.listing(save, today)

    def scene_module_for(self, round: RoundT) -> str:
        """Where the `Scene` for that round is. A mode with two screens, such as an editor, overrides this."""
        return self.scene_module

    def slot_of(self, round: RoundT) -> str:
        return ""

    def main_slot(self, save: "ModeSave[RoundT, RecordsT]", today: date) -> str:
        """The slot that the picker and `#GAME?mode=KEY` open."""
        return ""

    def reads(self, link: Link) -> bool:
        """Whether the link has any of this mode's parameters."""
        return any(name in link.parameters for name in self.parameters)

    def linked_slot(self, link: Link) -> str | None:
        """The slot that a link names, or None if it is another mode's. Raises `LinkError` if damaged."""
        return None

    def next_round(self, save: "ModeSave[RoundT, RecordsT]", random: Random) -> RoundT:
        """The round that Play again deals."""
        return self.new_round(save, self.slot_of(save.round), random)

    def record(self, save: "ModeSave[RoundT, RecordsT]", today: date) -> None:
        """Enters the round in play in the records. It runs before every save, so twice must do no harm."""
        return

    def abandon(self, save: "ModeSave[RoundT, RecordsT]", round: RoundT) -> None:
        """Called as a round under way is replaced in its slot, for records that count such rounds."""
        return

    def is_out_of_date(self, save: "ModeSave[RoundT, RecordsT]", today: date) -> bool:
        """Whether the round in play should give way to the main slot's."""
        return False

    def as_result(self, round: RoundT) -> RoundT:
        """A copy of a finished round, to keep for sharing. It may leave out what only play needs."""
        return self.round_type.from_data(round.to_data())

    def replaces_result(self, new: RoundT, kept: RoundT) -> bool:
        """Whether a result takes the place of the one that its slot has kept."""
        return True

    def share(self, round: RoundT, today: Today) -> Share | None:
        """The round as a message, or None in a mode that has nothing to share."""
        return None

    def share_label(self, result: RoundT) -> str:
        """The name of the picker's button that shares the last result."""
        return _("Share last result of {mode}", mode=_(self.title))

    def question(self, ending: RoundT) -> str:
        """What the player is told before a round under way is replaced."""
        return _("This ends the game that you have under way.")


class ModeSave(Generic[RoundT, RecordsT]):
    """A mode's records, its rounds and its last results. The lists have the latest last."""

    def __init__(self, mode: Mode[RoundT, RecordsT], data: Data) -> None:
        """Raises `ValueError`, naming the field, for damaged data."""
        self.mode = mode
        self.records = mode.records_type.from_data(read(dict, data.get("records", {}), "records"))
        self.history: History = read(History, data.get("history", {}), "history")  # of a dated mode
        self.tally = read(Tally, data.get("tally", {}), "tally")
        check_tally(self.tally)
        # Those that an earlier version counted without their results, so that they are not in the `tally`.
        self.earlier_games: int = read(int, data.get("earlier_games", 0), "earlier_games")
        # Of a dated mode: each date's best game, by its slot, as `DatedMode.replay_of` wrote it.
        replays = read(dict[date, str], data.get("replays", {}), "replays")
        self.replays: dict[str, str] = {day.isoformat(): replay for day, replay in replays.items()}
        self.rounds = self._read_rounds(data, "rounds")
        self.results = self._read_rounds(data, "results")
        # When the round in play was last opened or moved.
        self.played_on: date | None = read(date | None, data.get("played_on"), "played_on")
        self._written_at_rest: Data | None = None
        self._end_is_counted = bool(self.rounds) and self.round.over

    @property
    def round(self) -> RoundT:
        """The round in play."""
        return self.rounds[-1]

    @property
    def last_result(self) -> RoundT | None:
        return self.results[-1] if self.results else None

    @property
    def was_tried(self) -> bool:
        """Whether the mode has ever been opened."""
        return bool(self.rounds or self.results or self.history)

    @property
    def spread(self) -> Spread:
        scale = self.mode.scale
        return Spread(_(scale.caption) if scale.caption else "", scale.bars(self.tally), self.earlier_games)

    def resumes(self, today: date) -> bool:
        """Whether opening the mode would go on with a round under way."""
        main = self.round_in(self.mode.main_slot(self, today))
        return main is not None and main.under_way

    def keep_replay(self, slot: str, replay: str) -> None:
        """Keeps a slot's best game, as the latest. The earliest ones go on to the archive."""
        self.replays.pop(slot, None)
        self.replays[slot] = replay

    def round_in(self, slot: str) -> RoundT | None:
        return next((round for round in self.rounds if self.mode.slot_of(round) == slot), None)

    def result_in(self, slot: str) -> RoundT | None:
        return next((result for result in self.results if self.mode.slot_of(result) == slot), None)

    def round_for(self, slot: str, random: Random) -> RoundT:
        """The round that opening the slot would show: the one that it holds, or else a new one."""
        held = self.round_in(slot)
        if held is None or (held.over and not self.mode.shows_result_again):
            return self.mode.new_round(self, slot, random)
        return held

    def ended_by(self, new: RoundT, today: date) -> RoundT | None:
        """The round under way that the player must be asked about before `new` is taken up."""
        held = self.round_in(self.mode.slot_of(new))
        if held is not None:
            return held if held.under_way and held != new else None
        oldest = self._round_to_drop(new, today)
        if oldest is not None and oldest.under_way and self.mode.asks_to_free_a_slot:
            return oldest
        return None

    def take_up(self, round: RoundT, today: date) -> None:
        """Puts the round in play, in place of whatever its slot held."""
        held = self.round_in(self.mode.slot_of(round))
        if held is not None and held.under_way and held != round:
            self.mode.abandon(self, held)
        dropped = self._round_to_drop(round, today)
        self.rounds = [*(each for each in self._rounds_to_keep(round, today) if each is not dropped), round]
        self.played_on = today
        self._written_at_rest = None
        self._end_is_counted = round.over

    def note_move(self, today: date) -> None:
        """Brings the records and results up to date with the round in play."""
        self.played_on = today
        self.mode.record(self, today)
        if self.round.over:
            self._keep_result(self.mode.as_result(self.round))
            self._count_game()
        self._end_is_counted = self.round.over

    def to_data(self) -> dict[str, Any]:
        """The save as JSON. A move changes only the round in play, so the others are written once."""
        if self._written_at_rest is None:
            self._written_at_rest = {
                "rounds": [round.to_data() for round in self.rounds[:-1]],
                "results": [result.to_data() for result in self.results],
            }
        data = {
            "records": self.records.to_data(),
            "history": self.history.to_data() if self.history else None,
            "tally": dict(self.tally),
            "earlier_games": self.earlier_games,
            "replays": dict(self.replays),
            "rounds": [*self._written_at_rest["rounds"], self.round.to_data()] if self.rounds else None,
            "results": self._written_at_rest["results"],
            "played_on": self.played_on.isoformat() if self.played_on else None,
        }
        return {name: value for name, value in data.items() if value}

    def _rounds_to_keep(self, new: RoundT, today: date) -> list[RoundT]:
        """The other slots' rounds that are under way, and the main slot's in any case."""
        slot_of = self.mode.slot_of
        main = self.mode.main_slot(self, today)
        others = [round for round in self.rounds if slot_of(round) != slot_of(new)]
        return [round for round in others if round.under_way or slot_of(round) == main]

    def _round_to_drop(self, new: RoundT, today: date) -> RoundT | None:
        """The round that makes room for `new` if the slots are full: an untouched one, or else the oldest.

        The main slot's round is spared once it has begun, as it is the player's own game.
        """
        others = self._rounds_to_keep(new, today)
        if len(others) < MOST_SLOTS:
            return None
        main = self.mode.main_slot(self, today)
        untouched = [round for round in others if not (round.under_way or round.over)]
        return (untouched or [round for round in others if self.mode.slot_of(round) != main])[0]

    def _count_game(self) -> None:
        """Enters the finished round in the tally, unless it had ended before this move."""
        result = self.mode.result_of(self.round)
        if result is not None and not self._end_is_counted:
            self.mode.scale.add(self.tally, result)

    def _keep_result(self, result: RoundT) -> None:
        kept = self.result_in(self.mode.slot_of(result))
        if kept is not None and not self.mode.replaces_result(result, kept):
            result = kept
        others = [each for each in self.results if each is not kept]
        self.results = [*others, result][-MOST_SLOTS:]
        self._written_at_rest = None

    def _read_rounds(self, data: Data, field: str) -> list[RoundT]:
        written = read(list[Any], data.get(field, []), field)
        require(len(written) <= MOST_SLOTS, N_("{field} holds too many games"), field)
        return [self.mode.round_type.from_data(read(dict, each, field)) for each in written]
