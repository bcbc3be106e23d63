"""Duel: two players take turns at one table. The second is a friend, or the computer."""

from datetime import date
from random import Random

from games.comball.modes.duel import words
from games.comball.modes.duel.opponents import Opponent
from games.comball.modes.duel.rules import DuelRecords, DuelRound, Player
from games.comball.rules.round import CODE_FORM
from games.comball.table_mode import Ending, TableMode
from games.engine.links import LinkError
from games.engine.text import N_, _, brief, join_sentences
from games.engine.ui.theme import CYAN_BUTTON
from games.shell.calendar.dates import Today
from games.shell.modes import Headline, Listing, ModeSave, Scale, Share

DuelSave = ModeSave[DuelRound, DuelRecords]

_RESULTS = {Player.TWO: 0, None: 1, Player.ONE: 2}


class Duel(TableMode[DuelRound, DuelRecords]):
    """A Duel has no code and no replay: its score depends on the opponent, so there is none to beat."""

    key = "duel"
    title = N_("Duel")
    icon = "bolt"
    button = CYAN_BUTTON
    scale = Scale(N_("Result"), (0, 1, 2), names=(N_("Lost"), N_("Draw"), N_("Won")))
    parameters = ()
    round_type = DuelRound
    records_type = DuelRecords
    scene_module = f"{__name__}.scene"

    def round_against(self, opponent: Opponent, random: Random) -> DuelRound:
        """A new Duel, which Player 1 starts."""
        fresh = DuelRound.dealt(random.getrandbits(32))
        fresh.opponent = opponent
        return fresh

    def next_round(self, save: DuelSave, random: Random) -> DuelRound:
        """A rematch swaps who starts. A restart does not."""
        last = save.round
        fresh = self.round_against(last.opponent, random)
        fresh.opponent_starts = not last.opponent_starts if last.over else last.opponent_starts
        return fresh

    def round_for_code(self, code: str) -> DuelRound:
        raise LinkError(_(CODE_FORM))

    def record(self, save: DuelSave, today: date) -> None:
        round = save.round
        if round.over and not round.recorded:
            round.recorded = True
            save.records.enter(round)

    def result_of(self, round: DuelRound) -> int | None:
        """Only Duels against the computer are charted, as one between friends is both won and lost."""
        return _RESULTS[round.winner] if round.character else None

    def headline(self, save: DuelSave, today: date) -> Headline:
        return Headline(_("Duels won"), brief(save.records.wins))

    def listing(self, save: DuelSave, today: Today) -> Listing:
        pitch = _("Take turns against the computer, or a friend on this device.")
        return Listing(_(self.title), pitch, _("Duels won: {count}", count=save.records.wins))

    def question(self, ending: DuelRound) -> str:
        return _("This ends the game that you have under way.")

    def ending(self, save: DuelSave, today: Today) -> Ending:
        round = save.round
        verdict = words.verdict(round)
        reason = words.reason(round)
        record = words.head_to_head(round.opponent, save.records.head_to_head(round.opponent))
        spoken = join_sentences(verdict, reason, record)
        return Ending(verdict, reason, spoken, note=record, onward=("restart", _("Rematch")))

    def share(self, round: DuelRound, today: Today) -> Share:
        if round.over and round.character:
            text = _(
                "Comball Duel against {opponent}: {score} to {opponent_score}.",
                opponent=words.opponent_title(round.opponent),
                score=round.score,
                opponent_score=round.opponent_score,
            )
        elif round.over:
            text = _("Comball Duel: {standing}", standing=words.standing(round))
        else:
            text = _("Play a Duel in Comball.")
        return Share(text, {"mode": self.key})


DUEL = Duel()
