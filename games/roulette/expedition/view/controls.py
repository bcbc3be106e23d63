"""A route's buttons. Each says beneath its name what it would come to."""

from typing import NamedTuple

from games.engine.text import _, ngettext
from games.engine.ui import theme
from games.engine.ui.box import Box
from games.engine.ui.buttons import button_face, caption
from games.engine.ui.frame import Ui
from games.engine.ui.lettering.typesetting import fitted
from games.engine.ui.theme import ButtonStyle, TextStyle
from games.engine.ui.view import view
from games.roulette.expedition.rules.state import Offer
from games.roulette.expedition.view.layout import ExpeditionLayout
from games.roulette.expedition.view.position import Position
from games.roulette.view.hud import OPEN_LABELS
from games.roulette.view.reveal import Opening


class _Outcome(NamedTuple):
    """What a move would come to: in a few words, and in its button's colour."""

    words: str
    style: ButtonStyle


_UNAVAILABLE = _Outcome("", theme.DISABLED_BUTTON)


@view
def draw(
    ui: Ui,
    layout: ExpeditionLayout,
    position: Position,
    opening: Opening | None,
    *,
    ready: bool,
    learning: bool,
) -> None:
    """Draws the three Open buttons, and Lock Team or Move on. Until the screen is `ready`, they hurry it."""
    size = min(fitted(_(label), TextStyle(17), layout.opens[0].width - 14).size for label in OPEN_LABELS)
    for station, box in enumerate(layout.opens):
        if ready:
            outcome = _of_opening(position.offers[station], position)
        elif opening and opening.station == station:
            outcome = _Outcome("", opening.style.button)
        else:
            outcome = _UNAVAILABLE
        _button(ui, f"open:{station}", _(OPEN_LABELS[station]), box, outcome, size=size, enabled=ready)

    if ready and position.can_move_on:
        outcome = _of_moving_on(position, learning=learning)
        _button(ui, "move_on", _("Move on"), layout.lock, outcome, size=17, icon="flag", enabled=True)
        return
    can_lock = ready and bool(position.squad)
    outcome = _of_locking(position) if can_lock else _UNAVAILABLE
    _button(ui, "lock", _("Lock Team"), layout.lock, outcome, size=17, icon="lock", enabled=can_lock)
    # A screen reader has the Open buttons' outcomes from the capsules' tags.
    if can_lock:
        ui.describe(outcome.words, layout.lock)


def _of_opening(offer: Offer, position: Position) -> _Outcome:
    value = offer.worth.value
    if value >= position.need > position.worth.value:
        return _Outcome(_("Worth {value}", value=value), theme.GOLD_BUTTON)
    if value < position.worth.value:  # as when it spoils a pure squad
        return _Outcome(_("Drops to {value}", value=value), theme.SUBDUED_BUTTON)
    return _Outcome(_("Worth {value}", value=value), theme.BLUE_BUTTON)


def _of_locking(position: Position) -> _Outcome:
    value = position.worth.value
    style = theme.GOLD_BUTTON if value >= position.need > 0 else theme.CYAN_BUTTON
    return _Outcome(_("Banks {value}", value=value), style)


def _of_moving_on(position: Position, *, learning: bool) -> _Outcome:
    if position.on_last_route or (learning and not position.route):
        return _Outcome("", theme.MINT_BUTTON)
    return _Outcome(ngettext("+{count} berry", "+{count} berries", position.harvest), theme.MINT_BUTTON)


def _button(
    ui: Ui,
    action: str,
    label: str,
    box: Box,
    outcome: _Outcome,
    *,
    size: float,
    enabled: bool,
    icon: str | None = None,
) -> None:
    style = outcome.style
    face = button_face(
        ui, box, style, ui.control(action, label, box, enabled=enabled, refuses=True, sound=None)
    )
    caption(ui, label, face.moved(0, -8) if outcome.words else face, style, size, icon=icon)
    if outcome.words:
        ui.label(outcome.words, face.cx, face.cy + 11, TextStyle(13, style.text, 800), fit=face.width - 8)
