"""Endless: merge balls until the table overflows."""

from games.comball.modes.endless.rules import EndlessRound
from games.comball.table_mode import BestScoreMode
from games.engine.text import N_
from games.shell.modes import Scale


class Endless(BestScoreMode[EndlessRound]):
    key = "endless"
    title = N_("Endless")
    pitch = N_("Play until the table overflows.")
    icon = "merge"
    scale = Scale(N_("Score"), (0, 1000, 2000, 4000, 8000, 16_000))
    round_type = EndlessRound

    def result_of(self, round: EndlessRound) -> int:
        return round.score


ENDLESS = Endless()
