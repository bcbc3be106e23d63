"""Classic: three closed capsules, of which one is a trap."""

from random import Random

from games.engine.text import N_, _, brief
from games.engine.ui.theme import BLUE_BUTTON
from games.roulette.classic.rules.run import Run, shuffled_roles
from games.roulette.rules.records import MEDALS, ClassicRecords
from games.shell.calendar.dates import Today
from games.shell.manifest import Option
from games.shell.modes import Listing, Mode, ModeSave, Scale

TELLS = Option(
    "capsule_tells",
    N_("Capsule tells"),
    N_("Closed capsules hint at what they hold. Such runs set no records."),
)

ClassicSave = ModeSave[Run, ClassicRecords]


class ClassicMode(Mode[Run, ClassicRecords]):
    key = "classic"
    icon = "gem"
    scale = Scale(N_("Trainer Bank"), (0, *(medal.bank for medal in MEDALS)))
    title = N_("Classic")
    button = BLUE_BUTTON
    scene_module = f"{__name__}.scene"
    round_type = Run
    records_type = ClassicRecords

    def new_round(self, save: ClassicSave, slot: str, random: Random) -> Run:
        return Run(roles=shuffled_roles(random))

    def result_of(self, round: Run) -> int:
        return round.bank

    def listing(self, save: ClassicSave, today: Today) -> Listing:
        top_bank = _("Top bank {bank}", bank=brief(save.records.bank))
        return Listing(_(self.title), _("Three capsules. One trap."), top_bank)


CLASSIC = ClassicMode()
