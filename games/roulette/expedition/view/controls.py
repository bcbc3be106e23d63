"""A route's buttons. Each says beneath its name what it would come to."""

from typing import NamedTuple

from games.engine.text import _, ngettext
from games.engine.ui import theme
from games.engine.ui.box import Box
from games.engine.ui.buttons import button_face, caption
from games.engine.ui.flow import row
from games.engine.ui.frame import Ui
from games.engine.ui.lettering.typesetting import fitted, text_width
from games.engine.ui.theme import ButtonStyle, TextStyle
from games.engine.ui.view import view
from games.roulette.expedition.rules.state import LOCK
from games.roulette.expedition.view.layout import ExpeditionLayout
from games.roulette.expedition.view.position import Position
from games.roulette.view.hud import OPEN_LABELS
from games.roulette.view.reveal import Opening


class _Outcome(NamedTuple):
    """What a move would come to: in a few words, and in its button's colour."""

    words: str
    style: ButtonStyle
    reaches_target: bool = False  # which a flag marks


_UNAVAILABLE = _Outcome("", theme.DISABLED_BUTTON)
_FLAG_SIZE = 13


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
            outcome = _of_opening(station, position)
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


def _of_opening(station: int, position: Position) -> _Outcome:
    """Gold is kept for the surest way to the target, and nothing invites a risk once that is in hand."""
    value = position.offers[station].worth.value
    is_target_in_hand = position.worth.value >= position.need
    spoils_squad = value < position.worth.value  # as another family does to a pure one
    if station in position.surest_moves:
        style = theme.GOLD_BUTTON
    elif is_target_in_hand or spoils_squad:
        style = theme.SUBDUED_BUTTON
    else:
        style = theme.BLUE_BUTTON
    words = _("Drops to {value}", value=value) if spoils_squad else _("Worth {value}", value=value)
    return _Outcome(words, style, reaches_target=value >= position.need and not is_target_in_hand)


def _of_locking(position: Position) -> _Outcome:
    value = position.worth.value
    style = theme.GOLD_BUTTON if LOCK in position.surest_moves else theme.CYAN_BUTTON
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
    if not outcome.words:
        return
    lettering = TextStyle(13, style.text, 800)
    line = face.moved(0, 11).inset(4, 0)
    if outcome.reaches_target:
        width = min(text_width(outcome.words, lettering), line.width - _FLAG_SIZE)
        flag, line = row(line, _FLAG_SIZE, width)
        ui.icon("flag", flag.cx, flag.cy, _FLAG_SIZE, style.text)
    ui.label(outcome.words, line.cx, line.cy, lettering, fit=line.width)
