"""The Expedition's keys, and its page of How to play."""

from games.engine.actions import Binding
from games.engine.text import N_, _
from games.roulette.expedition.rules.course import RANKS, rank_name
from games.roulette.expedition.rules.expedition import SPARE_TEAM_SCORE, Expedition
from games.roulette.expedition.rules.route_rules import CROWDING_RISK
from games.roulette.expedition.view.messages import boon_of, route_name
from games.shell.manifest import Lesson

KEYS = (
    *(
        Binding(f"pick:{index}", str(index + 1), N_("Open a capsule, or choose a partner"))
        for index in range(3)
    ),
    Binding("lock", "c", N_("Lock the team"), pad="x"),
    Binding("set_out", "space enter", N_("Set out from the map")),
    Binding("restart", "r", N_("Play again, after the end")),
)


def of(expedition: Expedition) -> list[Lesson]:
    """The lessons for this Expedition: its rank's twists and its route's boon, and then the common rules."""
    lessons = []
    if expedition.rank:
        twists = "\n".join(_(rank.rule) for rank in RANKS[1 : expedition.rank + 1])
        lessons.append(Lesson("medal", _("{rank} rank", rank=rank_name(expedition.rank)), twists))
    boon = boon_of(expedition.route)
    if boon:
        lessons.append(Lesson("bulb", route_name(expedition.route), boon))
    return lessons + _common_rules(expedition.rules.full_squad)


def _common_rules(full_squad: int) -> list[Lesson]:
    return [
        Lesson(
            "flag",
            _("Reach the target"),
            _("Each route has a target, and three teams to reach it with. A team is one try at a squad."),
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
                "Lock Team banks the squad and uses up a team. A faint uses one up for nothing. "
                "A squad of {size}, or one that reaches the target, locks itself.",
                size=full_squad,
            ),
        ),
        Lesson(
            "star",
            _("Gather partners"),
            _("After each route, choose a partner. Its power lasts to the end of the Expedition."),
        ),
        Lesson(
            "trophy",
            _("Score"),
            _(
                "You score all that you bank, and {bonus} for each team left over on a route.",
                bonus=SPARE_TEAM_SCORE,
            ),
        ),
    ]
