"""The Expedition's keys, and its page of How to play."""

from games.engine.actions import Binding
from games.engine.text import N_, _
from games.roulette.rules.expedition.course import RANKS
from games.roulette.rules.expedition.terms import CROWDING
from games.roulette.rules.expedition.trek import SPARE_TEAM_SCORE, Trek
from games.roulette.view.expedition.words import boon_of, route_name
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


def expedition(trek: Trek) -> list[Lesson]:
    rank, boon = trek.rank, boon_of(trek.route)
    twists = "\n".join(_(each.rule) for each in RANKS[1 : rank + 1])
    return [
        *[Lesson("medal", _("{rank} rank", rank=_(RANKS[rank].name)), twists)] * bool(rank),
        *[Lesson("bulb", route_name(trek.route), boon)] * bool(boon),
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
                risk=CROWDING,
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
                size=trek.terms.full_squad,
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
