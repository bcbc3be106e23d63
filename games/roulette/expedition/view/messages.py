"""What the Expedition says under the stage, and to a screen reader."""

from games.engine.text import N_, _, listed, ngettext
from games.engine.ui.theme import GOLD, WARNING
from games.roulette.expedition.rules.course import RANKS, ROUTES, Boon
from games.roulette.expedition.rules.events import Caught, Cleared, Drafted, ExpeditionEvent, Fainted, Locked
from games.roulette.expedition.rules.expedition import SPARE_TEAM_SCORE
from games.roulette.expedition.rules.route_rules import BOON_BONUS, BOON_POINTS, CROWD_SIZE, CROWDING_RISK
from games.roulette.expedition.view.position import Position
from games.roulette.rules.monsters import name_of
from games.roulette.rules.species import SPECIES, Power
from games.roulette.view.hud import Message
from games.roulette.view.powers import name_of_power
from games.roulette.view.styles import FAMILY_STYLES, family_style

_SIDES = (N_("Left"), N_("Middle"), N_("Right"))
_OFFER = N_("{side}: {family}, {points} points, {risk}% risk, for a squad worth {value}.")
_CLEARING_OFFER = N_("{side}: {family}, {points} points, {risk}% risk, and it clears the route.")


def route_name(route: int) -> str:
    return _(ROUTES[route].name)


def boon_of(route: int) -> str:
    """A sentence on what a route pays extra for. It is empty for a route that has no boon."""
    match ROUTES[route].boon:
        case Boon.MIDDLE:
            return _("Here the middle capsule pays {points} points.", points=BOON_POINTS[Boon.MIDDLE][1])
        case Boon.RIGHT:
            return _("Here the right capsule pays {points} points.", points=BOON_POINTS[Boon.RIGHT][2])
        case Boon.RAINBOW:
            return _("Here one of each family adds {bonus} to the multiplier.", bonus=BOON_BONUS)
        case Boon.CROWD:
            return _(
                "Here any {size} monsters add {bonus} to the multiplier.", size=CROWD_SIZE, bonus=BOON_BONUS
            )
    return ""


def guidance(position: Position, *, learning: bool) -> Message:
    """What is at stake. While a player is `learning`, it teaches the rules as they come up."""
    if position.worth.value >= position.need:
        return Message(_("Target reached!"), GOLD)
    if position.teams == 1:
        return Message(_("Last team: it must reach {need} to lock.", need=position.need), WARNING)
    if position.rescued:
        return Message(_("Rescue is ready: a faint would still bank {value}.", value=position.rescued))
    if not position.pulls and ROUTES[position.route].boon:
        return Message(boon_of(position.route))
    if learning:
        return Message("\n".join(_lesson(position)))
    if position.squad:
        return Message(_("Lock in {value}, or risk it for more.", value=position.worth.value))
    if position.rank and not (position.route or position.pulls):
        return Message(_(RANKS[position.rank].rule))
    to_go = ngettext(
        "{need} to go, with {count} team.",
        "{need} to go, with {count} teams.",
        position.teams,
        need=position.need,
    )
    return Message(to_go)


def _lesson(position: Position) -> tuple[str, str]:
    """Two lines on the rule that matters most in this position."""
    if not position.squad:
        return (
            _("Open capsules to build a squad worth {need}.", need=position.need),
            _("More points mean more risk."),
        )
    if len(position.squad) == 1 and not position.partners:
        family = _(FAMILY_STYLES[position.squad[0].family].name)
        return (
            _("Another {family} makes the multiplier ×2.", family=family),
            _("Each monster adds {risk}% to every risk.", risk=CROWDING_RISK),
        )
    return (
        _("Lock Team banks {value} and uses one team.", value=position.worth.value),
        _("A faint would bank nothing."),
    )


def news(event: ExpeditionEvent) -> Message | None:
    """An event in words, if it needs any."""
    match event:
        case Caught():
            return _of_catch(event)
        case Fainted():
            return _of_faint(event)
        case Locked(value=value, full=True):
            return Message(_("A full squad! It banked {value}.", value=value), GOLD)
        case Locked(value=value):
            return Message(_("Team locked in! It banked {value}.", value=value), GOLD)
        case Cleared():
            return _of_cleared_route(event)
        case Drafted(partner=partner):
            return Message(_("{name} is now your partner.", name=name_of(partner)))
    return None


def _of_catch(caught: Caught) -> Message:
    monster = caught.catch.monster
    points, multiplier = caught.after
    lines = [
        _(
            "{name} of the {family} family joined.",
            name=name_of(monster),
            family=_(family_style(monster).name),
        ),
        _(
            "{points} × {multiplier} = {value}.",
            points=points,
            multiplier=multiplier,
            value=caught.after.value,
        ),
    ]
    for partner in caught.acting:
        lines.append(_("{name} used {power}.", name=name_of(partner), power=name_of_power(partner)))
    return Message("\n".join(lines))


def _of_faint(fainted: Fainted) -> Message:
    if fainted.kept:
        rescuers = listed([name_of(each) for each in fainted.acting if SPECIES[each].power is Power.RESCUE])
        return Message(_("A faint, but {names} rescued {value}!", names=rescuers, value=fainted.kept), GOLD)
    if fainted.lost:
        text = _("Fainted on a {risk}% risk, and lost {lost}.", risk=fainted.risk, lost=fainted.lost)
    else:
        text = _("Fainted on a {risk}% risk. That cost a team.", risk=fainted.risk)
    return Message(text, WARNING)


def _of_cleared_route(cleared: Cleared) -> Message:
    lines = [_("{route} cleared!", route=route_name(cleared.route))]
    if cleared.spare_teams:
        bonus = ngettext(
            "{count} spare team scores {score}.",
            "{count} spare teams score {score}.",
            cleared.spare_teams,
            score=cleared.spare_teams * SPARE_TEAM_SCORE,
        )
        lines.append(bonus)
    return Message("\n".join(lines), GOLD)


def offers(position: Position) -> list[str]:
    """A sentence for each closed capsule, with all that it shows."""
    return [
        _(
            _CLEARING_OFFER if offer.worth.value >= position.need else _OFFER,
            side=_(side),
            family=_(FAMILY_STYLES[offer.family].name),
            points=offer.points,
            risk=offer.risk,
            value=offer.worth.value,
        )
        for side, offer in zip(_SIDES, position.offers, strict=True)
    ]
