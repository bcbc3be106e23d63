"""What the Expedition says: under the stage, to a screen reader, and to a friend."""

from games.engine.text import N_, _, listed, ngettext, short_date
from games.engine.ui.theme import GOLD, WARNING
from games.roulette.rules.expedition.course import RANKS, ROUTES, Boon
from games.roulette.rules.expedition.events import Caught, Cleared, Drafted, Event, Fainted, Locked
from games.roulette.rules.expedition.seeds import Seed
from games.roulette.rules.expedition.terms import BOON_MULTIPLIER, BOON_POINTS, CROWD, CROWDING
from games.roulette.rules.expedition.trek import SPARE_TEAM_SCORE, Phase, Trek
from games.roulette.rules.explorer import Explorer
from games.roulette.rules.monsters import name_of
from games.roulette.rules.species import SPECIES, Power
from games.roulette.view.expedition.sight import Sight
from games.roulette.view.looks import FAMILIES, family_look
from games.roulette.view.messages import Message
from games.roulette.view.powers import name_of_power

_SIDES = (N_("Left"), N_("Middle"), N_("Right"))
_OFFER = N_("{side}: {family}, {points} points, {risk}% risk, for a squad worth {value}.")
_CLEARING_OFFER = N_("{side}: {family}, {points} points, {risk}% risk, and it clears the route.")


def route_name(route: int) -> str:
    return _(ROUTES[route].name)


def boon_of(route: int) -> str:
    """Empty for a route that has none."""
    match ROUTES[route].boon:
        case Boon.MIDDLE:
            return _("Here the middle capsule pays {points} points.", points=BOON_POINTS[Boon.MIDDLE][1])
        case Boon.RIGHT:
            return _("Here the right capsule pays {points} points.", points=BOON_POINTS[Boon.RIGHT][2])
        case Boon.RAINBOW:
            return _("Here one of each family adds {bonus} to the multiplier.", bonus=BOON_MULTIPLIER)
        case Boon.CROWD:
            return _(
                "Here any {size} monsters add {bonus} to the multiplier.", size=CROWD, bonus=BOON_MULTIPLIER
            )
    return ""


def guidance(sight: Sight, *, learning: bool) -> Message:
    """What is at stake. While a player is `learning`, it teaches the rules as they come up."""
    value, need, lines = sight.worth.value, sight.need, list[str]()
    if value >= need:
        return Message(_("Target reached!"), GOLD)
    if sight.teams == 1:
        return Message(_("Last team: it must reach {need} to lock.", need=need), WARNING)
    if sight.rescued:
        lines = [_("Rescue is ready: a faint would still bank {value}.", value=sight.rescued)]
    elif not sight.pulls and (boon := boon_of(sight.route)):
        lines = [boon]
    elif learning and not sight.squad:
        lines = [
            _("Open capsules to build a squad worth {need}.", need=need),
            _("More points mean more risk."),
        ]
    elif learning and len(sight.squad) == 1 and not sight.partners:
        family = _(FAMILIES[sight.squad[0].family].name)
        lines = [
            _("Another {family} makes the multiplier ×2.", family=family),
            _("Each monster adds {risk}% to every risk.", risk=CROWDING),
        ]
    elif learning:
        lines = [
            _("Lock Team banks {value} and uses one team.", value=value),
            _("A faint would bank nothing."),
        ]
    elif sight.squad:
        lines = [_("Lock in {value}, or risk it for more.", value=value)]
    elif sight.rank and not (sight.route or sight.pulls):
        lines = [_(RANKS[sight.rank].rule)]
    else:
        lines = [
            ngettext(
                "{need} to go, with {count} team.",
                "{need} to go, with {count} teams.",
                sight.teams,
                need=need,
            )
        ]
    return Message("\n".join(lines))


def news(event: Event) -> Message | None:
    match event:
        case Caught(catch=catch, after=after):
            joined = _(
                "{name} of the {family} family joined.",
                name=name_of(catch.monster),
                family=_(family_look(catch.monster).name),
            )
            lines = [joined, _("{points} × {multiplier} = {value}.", **after._asdict(), value=after.value)]
            lines += (
                _("{name} used {power}.", name=name_of(each), power=name_of_power(each))
                for each in event.acting
            )
            return Message("\n".join(lines))
        case Fainted(kept=kept) if kept:
            rescuers = listed([name_of(each) for each in event.acting if SPECIES[each].power is Power.RESCUE])
            return Message(_("A faint, but {names} rescued {value}!", names=rescuers, value=kept), GOLD)
        case Fainted(risk=risk, lost=lost) if lost:
            return Message(_("Fainted on a {risk}% risk, and lost {lost}.", risk=risk, lost=lost), WARNING)
        case Fainted(risk=risk):
            return Message(_("Fainted on a {risk}% risk. That cost a team.", risk=risk), WARNING)
        case Locked(value=value, full=full):
            banked = (
                N_("A full squad! It banked {value}.") if full else N_("Team locked in! It banked {value}.")
            )
            return Message(_(banked, value=value), GOLD)
        case Cleared(route=route, spare_teams=spare):
            bonus = ngettext(
                "{count} spare team scores {score}.",
                "{count} spare teams score {score}.",
                spare,
                score=spare * SPARE_TEAM_SCORE,
            )
            return Message(
                "\n".join([_("{route} cleared!", route=route_name(route)), bonus][: 1 + bool(spare)]), GOLD
            )
        case Drafted(partner=partner):
            return Message(_("{name} is now your partner.", name=name_of(partner)))
    return None


def offers(sight: Sight) -> list[str]:
    return [
        _(
            _CLEARING_OFFER if capsule.worth.value >= sight.need else _OFFER,
            side=_(side),
            family=_(FAMILIES[capsule.family].name),
            points=capsule.points,
            risk=capsule.risk,
            value=capsule.worth.value,
        )
        for side, capsule in zip(_SIDES, sight.capsules, strict=True)
    ]


def tag(explorer: Explorer) -> str:
    """What sets this Expedition apart, in a word or a date."""
    if outing := explorer.outing:
        return _("Practice") if outing.practice else short_date(outing.day, outing.day)
    rank = explorer.trek.rank
    return _("Shared") if explorer.is_shared else _(RANKS[rank].name) if rank else ""


def for_a_friend(trek: Trek) -> str:
    won = N_("I won a Pocket Roulette Expedition at {rank} rank, with a score of {score}. Seed {seed}")
    lost = N_(
        "I cleared {cleared} of {routes} routes of a Pocket Roulette Expedition at {rank} rank, "
        "with a score of {score}. Seed {seed}"
    )
    return _(
        won if trek.phase is Phase.WON else lost,
        rank=_(RANKS[trek.rank].name),
        cleared=trek.cleared,
        routes=trek.routes,
        score=trek.score,
        seed=Seed(trek.rank, trek.seed).code,
    )
