"""Endless: merge balls until the table overflows."""

from games.comball.modes.endless.rules import EndlessRound
from games.comball.table_mode import BestScoreMode
from games.engine.text import N_


class Endless(BestScoreMode[EndlessRound]):
    key = "endless"
    title = N_("Endless table")
    pitch = N_("Play until the table overflows.")
    round_type = EndlessRound
    scene_module = f"{__name__}.scene"


ENDLESS = Endless()
