"""The Expedition's keys, and its page of How to play."""

from games.engine.actions import Binding
from games.engine.text import N_, _
from games.roulette.expedition.rules.course import RANKS, rank_name
from games.roulette.expedition.rules.expedition import Expedition
from games.roulette.expedition.rules.route_rules import CAPSULES, CROWDING_RISK, FULL_SQUAD
from games.roulette.expedition.rules.trails import TRAILS
from games.roulette.expedition.view.messages import effect_of_trail
from games.shell.manifest import Lesson

KEYS = (
    *(Binding(f"pick:{index}", str(index + 1), N_("Open a capsule, or choose a card")) for index in range(3)),
    Binding("lock", "c", N_("Lock Team"), pad="x"),
    Binding("onward", "space enter", N_("Move on, or set out")),
    Binding("again", "r", N_("Reroll a draft, or play again")),
)


def of(expedition: Expedition) -> list[Lesson]:
    """The lessons for this Expedition: its rank's twists and its trail, and then the common rules."""
    lessons = []
    if expedition.rank:
        twists = "\n".join(_(rank.rule) for rank in RANKS[1 : expedition.rank + 1])
        lessons.append(Lesson("medal", _("{rank} rank", rank=rank_name(expedition.rank)), twists))
    if expedition.trail:
        lessons.append(Lesson("bulb", _(TRAILS[expedition.trail].name), effect_of_trail(expedition.trail)))
    return lessons + _common_rules()


def _common_rules() -> list[Lesson]:
    return [
        Lesson(
            "flag",
            _("Reach the target"),
            _("Each route has a target, and {capsules} capsules to bank it with.", capsules=CAPSULES),
        ),
        Lesson(
            "target",
            _("Weigh each capsule"),
            _(
                "It shows its family, its points and its true risk of a faint. "
                "Each monster in the squad adds {risk}% to every risk.",
                risk=CROWDING_RISK,
            ),
        ),
        Lesson(
            "bolt",
            _("Match families"),
            _("A squad is worth its points times the size of its largest family."),
        ),
        Lesson(
            "lock",
            _("Lock it in"),
            _(
                "Lock Team banks the squad for free, and a faint loses it. "
                "A squad of {size}, or one that takes the last capsule, locks itself.",
                size=FULL_SQUAD,
            ),
        ),
        Lesson(
            "star",
            _("Gather partners"),
            _("After each route, choose a partner. Its power lasts to the end of the Expedition."),
        ),
        Lesson(
            "gift",
            _("Earn berries"),
            _(
                "Each unopened capsule earns a berry, and so does each quarter of the target "
                "that you bank beyond it, up to four. Spend them at camp."
            ),
        ),
        Lesson("trophy", _("Score"), _("You score all that you bank.")),
    ]
