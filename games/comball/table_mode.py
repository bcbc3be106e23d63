"""`TableMode`: the base of Comball's modes, with the codes, result and share text of a scored table."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from random import Random
from typing import Any, ClassVar, NamedTuple, TypeVar

from games.comball.rules.codes import find_code
from games.comball.rules.replay import Replay
from games.comball.rules.round import CODE_FORM, TableRound
from games.engine.links import Link, LinkError
from games.engine.save.fields import Saved
from games.engine.text import N_, _, join_sentences, ngettext
from games.shell.calendar.dates import Today
from games.shell.modes import Listing, Mode, ModeSave, Share
from games.shell.modes.mode import RecordsT

RoundT = TypeVar("RoundT", bound=TableRound)

TOO_LONG = N_("Too long for a replay")


class Ending(NamedTuple):
    """What a finished round's card says."""

    heading: str
    reason: str
    spoken: str  # for a screen reader, which is then told the stars
    note: str = ""
    score: int | None = None
    stars: int | None = None
    onward: tuple[str, str] | None = None  # an action and its label, in place of Play again
    shows_table: bool = False  # the balls are to be studied, so only the heading and `onward` are shown


class TableMode(Mode[RoundT, RecordsT]):
    """The player's own round is in the main slot, and each deal from a link is in the slot of its code."""

    parameters: ClassVar[tuple[str, ...]] = ("deal",)

    # Dealing.

    def new_round(self, save: ModeSave[RoundT, RecordsT], slot: str, random: Random) -> RoundT:
        if slot:
            return self.round_for_code(slot)
        return self.round_type.dealt(random.getrandbits(32))

    def next_round(self, save: ModeSave[RoundT, RecordsT], random: Random) -> RoundT:
        """A friend's score to beat stays with its deal, however often that is restarted."""
        last = save.round
        fresh = super().next_round(save, random)
        if fresh.code == last.code:
            to_beat = last.in_todays_points(last.to_beat)
            fresh.take_challenge(score=to_beat, unchecked_replay=last.unchecked_replay)
        return fresh

    def round_for_code(self, code: str) -> RoundT:
        """An untouched round of the deal with that code, whose letter is this mode's."""
        shared = self.round_type.dealt(self.round_type.seed_in(code))
        shared.shared = True
        return shared

    def slot_of(self, round: RoundT) -> str:
        return round.code if round.shared else ""

    def as_result(self, round: RoundT) -> RoundT:
        return replace(round, balls=())

    # Links.

    def reads(self, link: Link) -> bool:
        """A link with a replay changes no mode: the scene offers it over whatever is in play."""
        return super().reads(link) and "replay" not in link.parameters

    def linked_round(self, link: Link) -> RoundT | None:
        """The untouched round that a link names, or None if it is another mode's. Raises `LinkError`."""
        if "deal" not in link.parameters:
            return None
        code = find_code(link.parameters["deal"])
        if code is None:
            raise LinkError(_(CODE_FORM))
        return self.round_for_code(code) if code.startswith(self.round_type.letter) else None

    def linked_slot(self, link: Link) -> str | None:
        linked = self.linked_round(link)
        return None if linked is None else self.slot_of(linked)

    def link_to(self, round: RoundT) -> dict[str, object]:
        """The parameters of a link to the round's deal."""
        return {"deal": round.code}

    # Words.

    def best(self, save: ModeSave[RoundT, RecordsT], round: RoundT) -> int:
        """The record on that round's table, as the HUD shows it."""
        return 0

    def tag(self, save: ModeSave[RoundT, RecordsT]) -> str:
        """What the round in play is called beside the launcher, in a word or a date."""
        return _("Shared") if save.round.shared else ""

    def greeting(self, save: ModeSave[RoundT, RecordsT], today: date) -> str:
        """A toast for when the round in play is taken up."""
        return ""

    def title_of(self, round: RoundT, today: Today) -> str:
        """The round's name in a list of replays."""
        return _(self.title)

    def outcome_of(self, round: RoundT) -> str:
        """How a finished round went, in a few words."""
        return ngettext(
            "{score} points in {count} shot",
            "{score} points in {count} shots",
            round.shots,
            score=round.score,
        )

    def listing_of(self, save: ModeSave[RoundT, RecordsT], round: RoundT, today: Today) -> Listing:
        record = _("Score {score} · Code {code}", score=round.score, code=round.code)
        return Listing(_("Table {code}", code=round.code), _("The deal from a link or a code."), record)

    def question(self, ending: RoundT) -> str:
        return ngettext(
            "This table and its {count} point will be cleared.",
            "This table and its {count} points will be cleared.",
            ending.score,
        )

    def ending(self, save: ModeSave[RoundT, RecordsT], today: Today) -> Ending:
        """The card of the finished round in play."""
        round = save.round
        if round.lost:
            heading = _("Game over")
            reason = _("A ball stopped across the danger line on a crowded table.")
            cause = _("Game over: a ball crossed the danger line.")
        else:
            heading = _("Table done!")
            reason = _("You have shot all of its balls.")
            cause = heading
        figures = _(
            "Score {score}, best {best}, highest ball {ball}.",
            score=round.score,
            best=self.best(save, round),
            ball=round.highest,
        )
        note = " · ".join(self.notes(save, today))
        return Ending(
            heading, reason, join_sentences(cause, figures), note=note, score=round.score, stars=round.stars
        )

    def notes(self, save: ModeSave[RoundT, RecordsT], today: Today) -> list[str]:
        """The remarks at the foot of that card."""
        round = save.round
        notes = []
        if round.beat_record and round.score == self.best(save, round):
            notes.append(_("New best!"))
        if round.to_beat and round.score > round.to_beat:
            notes.append(_("You beat {score}!", score=round.to_beat))
        elif round.to_beat:
            notes.append(_("To beat: {score}", score=round.to_beat))
        if round.too_long_to_record:
            notes.append(_(TOO_LONG))
        return notes

    # Sharing.

    def share(self, round: RoundT, today: Today) -> Share | None:
        text = join_sentences(self.boast(round, today), _("Table code: {code}", code=round.code))
        replay = Replay.of(round)
        if replay is None:
            return Share(text, self.link_to(round))
        # With no page to link to, the replay still travels, for Enter a code.
        return Share(text, {**self.link_to(round), "replay": replay.text}, needs_parameters=True)

    def share_label(self, result: RoundT) -> str:
        return _("Share last result of {table}: {score}", table=_(self.title), score=result.score)

    def boast(self, round: RoundT, today: Today) -> str:
        """The first sentence of a shared message."""
        title = self.shared_title(round)
        if not round.shots:
            return _("{title}: play the same balls as me.", title=title)
        facts = ", ".join(self.shared_facts(round, today))
        return _("{title}: {facts}. Can you beat it?", title=title, facts=facts)

    def shared_title(self, round: RoundT) -> str:
        return _("Comball")

    def shared_facts(self, round: RoundT, today: Today) -> list[str]:
        return [self.outcome_of(round), _("highest ball {ball}", ball=round.highest)]


@dataclass
class BestScore(Saved):
    best: int = 0


class BestScoreMode(TableMode[RoundT, BestScore]):
    """A mode whose one record is its best score, on the player's own deals and on shared ones."""

    pitch: ClassVar[str]  # marked with `N_`
    records_type = BestScore

    def listing(self, save: ModeSave[RoundT, BestScore], today: Today) -> Listing:
        return Listing(_(self.title), _(self.pitch), _("Best {score}", score=save.records.best))

    def best(self, save: ModeSave[RoundT, BestScore], round: RoundT) -> int:
        return save.records.best

    def record(self, save: ModeSave[RoundT, BestScore], today: date) -> None:
        if save.round.score > save.records.best:
            save.records.best = save.round.score
            save.round.beat_record = True


AnyTableMode = TableMode[Any, Any]


class LinkedTable(NamedTuple):
    """A deal that a link or a code names: its mode, and an untouched round of it."""

    mode: AnyTableMode
    round: TableRound


def table_for_code(code: str, modes: Sequence[AnyTableMode]) -> LinkedTable:
    """Raises `LinkError` for a code that no mode has."""
    for mode in modes:
        if code.startswith(mode.round_type.letter):
            return LinkedTable(mode, mode.round_for_code(code))
    raise LinkError(_(CODE_FORM))


def table_in(link: Link, modes: Sequence[AnyTableMode]) -> LinkedTable:
    """The deal in a link, a typed code or a pasted message. Raises `LinkError` if it holds none."""
    before_replay = link.text.partition("replay=")[0]
    if code := find_code(before_replay):
        return table_for_code(code, modes)
    for mode in modes:
        if linked := mode.linked_round(link):
            return LinkedTable(mode, linked)
    raise LinkError(_(CODE_FORM))
