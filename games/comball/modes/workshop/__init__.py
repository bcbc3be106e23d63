"""The Workshop: Trick Shots that players make, keep and share."""

from datetime import date
from importlib import import_module
from random import Random

from games.comball.modes.puzzles import words as puzzle_words
from games.comball.modes.puzzles.puzzle import MOST_STARS
from games.comball.modes.workshop import words
from games.comball.modes.workshop.code import find_code_in, read_code, starts_in
from games.comball.modes.workshop.design import STARTER
from games.comball.modes.workshop.rules import MOST_KEPT, Shelf, WorkshopRound
from games.comball.table_mode import Ending, TableMode
from games.engine.links import Link
from games.engine.text import N_, _, brief, ngettext
from games.engine.ui.theme import CYAN_BUTTON
from games.shell.calendar.dates import Today
from games.shell.modes import Headline, Listing, ModeSave, Share

WorkshopSave = ModeSave[WorkshopRound, Shelf]

_PARAMETER = "made"


class Workshop(TableMode[WorkshopRound, Shelf]):
    """Each of the player's own designs is a slot named by its number, and a friend's by its code."""

    key = "workshop"
    title = N_("Workshop")
    icon = "pencil"
    button = CYAN_BUTTON
    parameters = (_PARAMETER,)
    shows_result_again = False
    asks_to_free_a_slot = False  # a try is three shots at most, and its Trick Shot stays on the shelf
    round_type = WorkshopRound
    records_type = Shelf
    scene_module = f"{__name__}.editor"

    def scene_module_for(self, round: WorkshopRound) -> str:
        return self.scene_module if round.editing else f"{__name__}.scene"

    # Dealing.

    def new_round(self, save: WorkshopSave, slot: str, random: Random) -> WorkshopRound:
        if not slot.isdigit():
            return self.round_for_code(slot)
        kept = save.records.own_by_number(int(slot))
        return WorkshopRound.of(kept.design if kept else STARTER, int(slot), editing=True)

    def next_round(self, save: WorkshopSave, random: Random) -> WorkshopRound:
        return save.round.untouched()

    def round_for_code(self, code: str) -> WorkshopRound:
        return WorkshopRound.of(read_code(code))

    def slot_of(self, round: WorkshopRound) -> str:
        return str(round.own_number or round.code)

    def main_slot(self, save: WorkshopSave, today: date) -> str:
        return str(save.records.bench_number)

    def record(self, save: WorkshopSave, today: date) -> None:
        round = save.round
        if round.own_number:
            save.records.keep_own(round.own_number, round.design)
        else:
            save.records.keep_received(round.code, round.stars)

    def result_of(self, round: WorkshopRound) -> int | None:
        """A maker's test is not counted as a game."""
        return None if round.own_number else super().result_of(round)

    # Links.

    def linked_round(self, link: Link) -> WorkshopRound | None:
        """The round of a link, a message or a bare code, once its solution has been played."""
        if _PARAMETER not in link.parameters and not starts_in(link.text):
            return None
        code = find_code_in(link.parameters.get(_PARAMETER, link.text))
        import_module(f"{__name__}.proving").prove(code)
        return self.round_for_code(code)

    def link_to(self, round: WorkshopRound) -> dict[str, object]:
        return {_PARAMETER: round.code}

    def share(self, round: WorkshopRound, today: Today) -> Share | None:
        """Only a solved design can be shared. Its link holds no replay, which would give the answer away."""
        if not round.design.solution:
            return None
        return Share(self.boast(round, today), self.link_to(round), needs_parameters=True)

    # Words.

    def best(self, save: WorkshopSave, round: WorkshopRound) -> int:
        """The most stars that a friend's Trick Shot has earned."""
        kept = save.records.received_by_code(round.code)
        return kept.stars if kept else 0

    def tag(self, save: WorkshopSave) -> str:
        """The name that the shelf has for a friend's Trick Shot."""
        if kept := save.records.received_by_code(save.round.code):
            return words.received_title(kept.number)
        return "" if save.records.holds(save.round.code) else _("Not kept")

    def listing(self, save: WorkshopSave, today: Today) -> Listing:
        shelf = save.records
        counts = _("Made {made} · Received {received}", made=len(shelf.own), received=len(shelf.received))
        return Listing(_(self.title), _("Make a Trick Shot, and send it to a friend."), counts)

    def headline(self, save: WorkshopSave, today: date) -> Headline:
        return Headline(_("Made by you"), brief(len(save.records.own)))

    def listing_of(self, save: WorkshopSave, round: WorkshopRound, today: Today) -> Listing:
        kept = save.records.received_by_code(round.code)
        title = words.received_title(kept.number) if kept else self.title_of(round, today)
        return Listing(title, _("A friend’s Trick Shot"), puzzle_words.goal(round.design.goal))

    def title_of(self, round: WorkshopRound, today: Today) -> str:
        return words.own_title(round.own_number) if round.own_number else _(self.title)

    def outcome_of(self, round: WorkshopRound) -> str:
        return puzzle_words.solved_in(round.shots) if round.solved else _("Not solved.")

    def ending(self, save: WorkshopSave, today: Today) -> Ending:
        round = save.round
        if not round.solved:
            advice = _("Undo a shot, take a hint or try again.")
            return Ending(
                _("Out of balls"),
                _("Try again, or change the table.") if round.own_number else advice,
                spoken=_("Out of balls. Undo, or try again."),
                onward=("restart", _("Try again")),
                shows_table=True,
            )
        solved = puzzle_words.solved_in(round.shots)
        par = _("Par is {count}.", count=round.puzzle.par)
        if round.own_number:
            ready = _("It is ready to share.")
            return Ending(_("Solved!"), ready, spoken=ready, note=par, onward=("share_table", _("Share")))
        if round.hinted:
            note = _("With a hint, two stars are the most.")
        elif round.shots < round.puzzle.par:
            note = _("You beat its maker!")
        else:
            note = par if round.stars < MOST_STARS else ""
        can_copy = len(save.records.own) < MOST_KEPT
        onward = ("edit_a_copy", _("Edit a copy")) if can_copy else None
        return Ending(_("Solved!"), solved, spoken=solved, note=note, stars=round.stars, onward=onward)

    def share_label(self, result: WorkshopRound) -> str:
        return _("Share last result of {mode}", mode=_(self.title))

    def boast(self, round: WorkshopRound, today: Today) -> str:
        return ngettext(
            "Comball Workshop: can you solve this Trick Shot in {count} shot?",
            "Comball Workshop: can you solve this Trick Shot in {count} shots?",
            round.puzzle.par,
        )


WORKSHOP = Workshop()
