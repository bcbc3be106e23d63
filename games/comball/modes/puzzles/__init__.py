"""Trick Shots: set tables, each with a goal and a par."""

from datetime import date
from random import Random

from games.comball.modes.puzzles import words
from games.comball.modes.puzzles.puzzle import MOST_STARS
from games.comball.modes.puzzles.rooms import PUZZLES
from games.comball.modes.puzzles.rules import PuzzleRecords, PuzzleRound, puzzle_number
from games.comball.table_mode import Ending, TableMode
from games.engine.links import Link
from games.engine.text import N_, _, ngettext
from games.engine.ui.theme import CYAN_BUTTON
from games.shell.calendar.dates import Today
from games.shell.modes import STARS, Headline, Listing, ModeSave

PuzzleSave = ModeSave[PuzzleRound, PuzzleRecords]
ALL_STARS = MOST_STARS * len(PUZZLES)


class TrickShots(TableMode[PuzzleRound, PuzzleRecords]):
    """Each puzzle is a slot, named by its number."""

    key = "puzzles"
    title = N_("Trick Shots")
    icon = "target"
    scale = STARS
    button = CYAN_BUTTON
    parameters = ("deal", "puzzle")
    shows_result_again = False
    round_type = PuzzleRound
    records_type = PuzzleRecords
    scene_module = f"{__name__}.scene"

    def new_round(self, save: PuzzleSave, slot: str, random: Random) -> PuzzleRound:
        return PuzzleRound.dealt(int(slot))

    def round_for_code(self, code: str) -> PuzzleRound:
        return PuzzleRound.dealt(PuzzleRound.seed_in(code))

    def slot_of(self, round: PuzzleRound) -> str:
        return str(round.number)

    def main_slot(self, save: PuzzleSave, today: date) -> str:
        """The puzzle last played or, once that is solved, the next unsolved one."""
        if save.rounds and not save.round.solved:
            return self.slot_of(save.round)
        last = save.round.number if save.rounds else 0
        return str(save.records.unsolved_after(last) or 1)

    def linked_round(self, link: Link) -> PuzzleRound | None:
        digits = link.word("puzzle")
        if digits is None:
            return super().linked_round(link)
        return PuzzleRound.dealt(puzzle_number(digits))

    def link_to(self, round: PuzzleRound) -> dict[str, object]:
        return {"puzzle": round.number}

    def record(self, save: PuzzleSave, today: date) -> None:
        if save.round.solved:
            save.records.keep(save.round.number, save.round.stars)

    def best(self, save: PuzzleSave, round: PuzzleRound) -> int:
        """The most stars that the puzzle has earned."""
        return save.records.stars_for(round.number)

    def result_of(self, round: PuzzleRound) -> int:
        return round.stars

    def headline(self, save: PuzzleSave, today: date) -> Headline:
        total = save.records.total
        return Headline(_("Stars"), f"{total} / {ALL_STARS}", total / ALL_STARS)

    def listing(self, save: PuzzleSave, today: Today) -> Listing:
        pitch = _("{count} set tables with bumpers, ice and pockets.", count=len(PUZZLES))
        stars = _("Stars {count} of {most}", count=save.records.total, most=ALL_STARS)
        return Listing(_(self.title), pitch, stars)

    def listing_of(self, save: PuzzleSave, round: PuzzleRound, today: Today) -> Listing:
        title = _("Trick Shot {number}", number=round.number)
        return Listing(title, _(round.puzzle.title), words.goal(round.puzzle.goal))

    def title_of(self, round: PuzzleRound, today: Today) -> str:
        return words.title(round.number)

    def outcome_of(self, round: PuzzleRound) -> str:
        return words.solved_in(round.shots) if round.solved else _("Not solved.")

    def question(self, ending: PuzzleRound) -> str:
        return _("This ends your try at Trick Shot {number}.", number=ending.number)

    def ending(self, save: PuzzleSave, today: Today) -> Ending:
        round = save.round
        if not round.solved:
            return Ending(
                _("Out of balls"),
                _("Undo a shot, take a hint or try again."),
                spoken=_("Out of balls. Undo, or try again."),
                onward=("restart", _("Try again")),
                shows_table=True,
            )
        solved = words.solved_in(round.shots)
        return Ending(
            _("Solved!"),
            solved,
            spoken=solved,
            stars=round.stars,
            note=_stars_note(round),
            onward=_onward(save),
        )

    def share_label(self, result: PuzzleRound) -> str:
        return _("Share last try at Trick Shot {number}", number=result.number)

    def boast(self, round: PuzzleRound, today: Today) -> str:
        title = _("Comball Trick Shot {number}", number=round.number)
        if not round.solved:
            return _("{title}: can you solve it?", title=title)
        return ngettext(
            "{title}: solved in {count} shot.", "{title}: solved in {count} shots.", round.shots, title=title
        )


def _stars_note(round: PuzzleRound) -> str:
    """Why a solved puzzle has fewer than three stars, if it has."""
    if round.hinted:
        return _("With a hint, two stars are the most.")
    if round.stars < MOST_STARS:
        return _("Par is {count}.", count=round.puzzle.par)
    return ""


def _onward(save: PuzzleSave) -> tuple[str, str]:
    """The action and the label of the button that follows a solved puzzle."""
    number = save.round.number
    following = number + 1 if number + 1 in PUZZLES else save.records.unsolved_after(number)
    if following is None:
        return "all_trick_shots:from_card", _("All Trick Shots")
    return f"mode:{TRICK_SHOTS.key}:{following}", _("Next Trick Shot")


TRICK_SHOTS = TrickShots()
