"""What the Expedition says under the stage, and to a screen reader."""

from games.engine.text import N_, _, listed, ngettext
from games.engine.ui.theme import GOLD, WARNING
from games.roulette.expedition.rules.course import RANKS, ROUTES, landscape_of
from games.roulette.expedition.rules.events import (
    Bought,
    Caught,
    Cleared,
    Drafted,
    ExpeditionEvent,
    Fainted,
    Locked,
    Rerolled,
)
from games.roulette.expedition.rules.route_rules import CROWDING_RISK
from games.roulette.expedition.rules.state import LOCK
from games.roulette.expedition.rules.trails import TRAILS
from games.roulette.expedition.view.position import Position
from games.roulette.rules.effects import Lever
from games.roulette.rules.monsters import name_of
from games.roulette.rules.powers import POWERS
from games.roulette.view.hud import Message
from games.roulette.view.powers import name_of_power
from games.roulette.view.styles import FAMILY_STYLES, family_style

_SIDES = (N_("Left"), N_("Middle"), N_("Right"))
_OFFER = N_("{side}: {family}, {points} points, {risk}% risk, for a squad worth {value}.")
_CLEARING_OFFER = N_(
    "{side}: {family}, {points} points, {risk}% risk, for a squad worth {value}, enough for the target."
)


def route_name(route: int) -> str:
    return _(ROUTES[landscape_of(route)].name)


def effect_of_trail(trail: str) -> str:
    return _(TRAILS[trail].sentence, n=abs(TRAILS[trail].effect.amount))


def trail_in_words(trail: str) -> str:
    return _("{power}: {effect}", power=_(TRAILS[trail].name), effect=effect_of_trail(trail))


def guidance(position: Position, *, learning: bool) -> Message:
    """What is at stake. While a player is `learning`, it teaches the rules as they come up."""
    if learning and position.route and not position.pulls:
        lines = _("Spare capsules and points earn berries."), _("Spend them at camp, after this route.")
        return Message("\n".join(lines))
    if position.trail and not position.pulls:
        return Message(trail_in_words(position.trail))
    if position.rank and not (position.route or position.pulls):
        return Message(_(RANKS[position.rank].rule))
    is_urgent = position.capsules == 1 or not position.need or LOCK in position.surest_moves
    if learning and not is_urgent:
        return Message("\n".join(_lesson(position)))
    return standing(position, learning=learning)


def standing(position: Position, *, learning: bool = False) -> Message:
    """One line on how the route stands."""
    value = position.worth.value
    if position.can_move_on and learning and position.route:
        return Message(_("Target met! Each capsule left earns a berry."), GOLD)
    if position.can_move_on:
        return Message(_("Target met! Move on, or play for more."), GOLD)
    if value >= position.need > 0:
        return Message(_("Lock now to meet the target."), GOLD)
    if LOCK in position.surest_moves and position.capsules > 1:
        return Message(_("Lock now, and a safe capsule meets the target."), GOLD)
    if position.capsules == 1 and position.need:
        return Message(_("Last capsule, with {need} to go.", need=position.need), WARNING)
    if position.rescued:
        return Message(_("Rescue is ready: a faint would bank {value}.", value=position.rescued))
    if position.squad:
        return Message(_("Lock in {value}, or risk it for more.", value=value))
    return Message(
        ngettext(
            "{need} to go, with {count} capsule.",
            "{need} to go, with {count} capsules.",
            position.capsules,
            need=position.need,
        )
    )


def _lesson(position: Position) -> tuple[str, str]:
    """Two lines on the rule that matters most in this position."""
    if not position.squad:
        return standing(position).text, _("More points mean more risk.")
    if len(position.squad) == 1 and not position.partners:
        family = _(FAMILY_STYLES[position.squad[0].family].name)
        return (
            _("Another {family} makes the multiplier ×2.", family=family),
            _("Each monster adds {risk}% to every risk.", risk=CROWDING_RISK),
        )
    return (
        _("Lock Team banks {value}, and is free.", value=position.worth.value),
        _("Or push on: a faint would lose it.") if not position.rescued else standing(position).text,
    )


def news(event: ExpeditionEvent) -> Message | None:
    """An event in words, if it needs any."""
    match event:
        case Caught():
            return _of_catch(event)
        case Fainted():
            return _of_faint(event)
        case Locked():
            return _of_lock(event)
        case Cleared(route=route):
            return Message(_("{route} cleared!", route=route_name(route)), GOLD)
        case Drafted() | Rerolled() | Bought():
            return Message(_of_camp(event))
    return None


def _of_camp(event: Drafted | Rerolled | Bought) -> str:
    if isinstance(event, Drafted):
        return _("{name} is now your partner.", name=name_of(event.partner))
    if isinstance(event, Rerolled):
        return _("Here are other partners.")
    if event.partner:
        return _("{name} has trained.", name=name_of(event.partner))
    return _("The next route has one more capsule.")


def _of_lock(locked: Locked) -> Message:
    if locked.full:
        return Message(_("A full squad! It banked {value}.", value=locked.value), GOLD)
    if locked.last:
        return Message(_("The last capsule! The squad banked {value}.", value=locked.value), GOLD)
    return Message(_("Squad locked in! It banked {value}.", value=locked.value), GOLD)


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
        rescuers = listed([name_of(each) for each in fainted.acting if POWERS[each].lever is Lever.RESCUE])
        return Message(_("A faint, but {names} rescued {value}!", names=rescuers, value=fainted.kept), GOLD)
    if fainted.lost:
        text = _("Fainted on a {risk}% risk, and lost {lost}.", risk=fainted.risk, lost=fainted.lost)
    else:
        text = _("Fainted on a {risk}% risk. That cost a capsule.", risk=fainted.risk)
    return Message(text, WARNING)


def offers(position: Position) -> list[str]:
    """A sentence for each closed capsule, with all that it shows."""
    return [
        _(
            _CLEARING_OFFER if offer.worth.value >= position.need > 0 else _OFFER,
            side=_(side),
            family=_(FAMILY_STYLES[offer.family].name),
            points=offer.points,
            risk=offer.risk,
            value=offer.worth.value,
        )
        for side, offer in zip(_SIDES, position.offers, strict=True)
    ]
