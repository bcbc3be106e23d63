"""Between routes: the draft of a partner, and then what berries can buy."""

from games.engine.text import _, ngettext
from games.engine.ui.box import Box
from games.engine.ui.buttons import button, button_face
from games.engine.ui.flow import FILL, row
from games.engine.ui.frame import Ui
from games.engine.ui.theme import (
    BLUE_BUTTON,
    DISABLED_BUTTON,
    GOLD,
    GOLD_BUTTON,
    NAVY,
    VIOLET_BUTTON,
    TextStyle,
)
from games.engine.ui.view import view
from games.roulette.expedition.rules.state import Phase, Ware, trained
from games.roulette.expedition.view import cards, hud
from games.roulette.expedition.view.cards import ChoiceCard
from games.roulette.expedition.view.layout import ExpeditionLayout
from games.roulette.expedition.view.position import Position
from games.roulette.rules.monsters import name_of
from games.roulette.rules.powers import POWERS, Partner, Scale, strengths
from games.roulette.view.powers import effect_of, name_of_power


@view
def draw(ui: Ui, layout: ExpeditionLayout, position: Position, arrived: float, *, ready: bool) -> None:
    if position.phase is Phase.CAMP:
        choices = [_card_to_buy(index, ware, position) for index, ware in enumerate(position.wares)]
        can_buy = any(card.available for card in choices)
        draw_prompt(
            ui, layout.progress, _("Spend berries") if can_buy else _("Too few berries"), position.berries
        )
        # Gold would urge the player to leave with berries unspent.
        style = BLUE_BUTTON if can_buy else GOLD_BUTTON
        button(
            ui,
            "leave_camp",
            _("Leave camp"),
            layout.lock,
            style,
            size=18,
            icon="flag",
            enabled=ready,
            disabled_style=style,
            sound=None,
        )
    else:
        choices = [_card_to_draft(index, monster, position) for index, monster in enumerate(position.cards)]
        if position.reroll_price is None:
            speaks_of_berries = any(POWERS[card].scale is Scale.BERRIES for card in position.cards)
            draw_prompt(
                ui, layout.progress, _("Choose a partner"), position.berries if speaks_of_berries else None
            )
            ui.paragraph(_("Its power lasts to the end."), layout.lock, TextStyle(14, NAVY.muted, 800))
        else:
            draw_prompt(ui, layout.progress, _("Choose a partner"), position.berries)
            _draw_reroll(ui, layout.lock, position.reroll_price, position.berries, ready=ready)
    cards.draw(ui, layout.cards, choices, arrived, ready=ready)


def draw_prompt(ui: Ui, box: Box, words: str, berries: int | None = None) -> None:
    """Draws what the screen asks for, beside the berries in hand if they are given."""
    if berries is not None:
        box, purse = hud.bar_and_capsules(box)
        ui.label(_("Berries"), purse.cx, purse.cy - 11, hud.SMALL, fit=purse.width + 8)
        cards.draw_berries(ui, purse.moved(0, 8), berries, 22)
    ui.paragraph(words, box, TextStyle(24, GOLD, outline=2, ink=NAVY.well), role="heading")
    ui.announce(words)


def _draw_reroll(ui: Ui, box: Box, price: int, berries: int, *, ready: bool) -> None:
    style = VIOLET_BUTTON if price <= berries else DISABLED_BUTTON
    state = ui.control("reroll", _("Reroll"), box, enabled=ready and price <= berries, sound=None)
    face = button_face(ui, box, style, state).inset(6, 0).narrowed(140)
    words, cost = row(face, FILL, 38) if face.width >= 100 else face.inset(0, 3).grid(1, 2)
    ui.paragraph(_("Reroll"), words, TextStyle(17, style.text), role=None)
    cards.draw_berries(ui, cost, price, 17, style.text)
    ui.describe(ngettext("Costs {count} berry", "Costs {count} berries", price), cost)


def _card_to_draft(index: int, monster: str, position: Position) -> ChoiceCard:
    strength = strengths([*position.partners, Partner(monster)], position.berries)[-1]
    return ChoiceCard(
        action=f"draft:{index}",
        name=_("Choose {name}", name=name_of(monster)),
        monster=monster,
        title=name_of(monster),
        subtitle=name_of_power(monster),
        sentence=effect_of(monster, strength),
    )


def _card_to_buy(index: int, ware: Ware, position: Position) -> ChoiceCard:
    """A ware's card. One for training says what the partner would then do, and what it does now."""
    card = ChoiceCard(
        action=f"buy:{index}",
        name=_("Buy a capsule"),
        monster=None,
        title=_("Spare capsule"),
        subtitle=_("Packed") if ware.sold_out else _("For one route"),
        sentence=_("The next route has one more capsule."),
        price=None if ware.sold_out else ware.price,
        available=not ware.sold_out and ware.price <= position.berries,
    )
    if ware.partner is None:
        return card
    monster = position.monsters[ware.partner]
    now = position.strengths[ware.partner]
    then = now if ware.sold_out else strengths(trained(position.partners, ware.partner), 0)[ware.partner]
    has_grown = POWERS[monster].head_start > 0
    before, after = (now.total, then.total) if has_grown else (now.each, then.each)
    change = _("Train: from {now} to {then}", now=before, then=after)
    return card._replace(
        name=_("Train {name}", name=name_of(monster)),
        monster=monster,
        title=name_of(monster),
        subtitle=_("Fully trained") if ware.sold_out else change,
        sentence=effect_of(monster, then),
    )
