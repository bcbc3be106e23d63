"""A route's buttons. Each says beneath its name what it would come to."""

from typing import NamedTuple

from games.engine.text import _
from games.engine.ui import theme
from games.engine.ui.box import Box
from games.engine.ui.buttons import button_face, caption
from games.engine.ui.frame import Ui
from games.engine.ui.lettering.typesetting import fitted, text_width
from games.engine.ui.theme import ButtonStyle, TextStyle
from games.engine.ui.view import view
from games.roulette.expedition.rules.expedition import Offer
from games.roulette.expedition.view.hud import SMALL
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
    ui: Ui, layout: ExpeditionLayout, position: Position, opening: Opening | None, *, ready: bool
) -> None:
    """Draws the three Open buttons and Lock Team. They take input only when the screen is `ready`."""
    size = min(fitted(_(label), TextStyle(17), layout.opens[0].width - 14).size for label in OPEN_LABELS)
    for station, box in enumerate(layout.opens):
        if ready:
            outcome = _of_opening(position.offers[station], position)
        elif opening and opening.station == station:
            outcome = _Outcome("", opening.style.button)
        else:
            outcome = _UNAVAILABLE
        _button(ui, f"open:{station}", _(OPEN_LABELS[station]), box, outcome, size=size, enabled=ready)

    can_lock = ready and position.can_lock
    outcome = _of_locking(position, layout.lock.width - 22) if can_lock else _UNAVAILABLE
    _button(ui, "lock", _("Lock Team"), layout.lock, outcome, size=17, icon="lock", enabled=can_lock)
    # A screen reader has the Open buttons' outcomes from the capsules' tags.
    if can_lock:
        ui.describe(outcome.words, layout.lock)


def _of_opening(offer: Offer, position: Position) -> _Outcome:
    value = offer.worth.value
    if value >= position.need:
        return _Outcome(_("Clears route"), theme.GOLD_BUTTON)
    if value < position.worth.value:  # as when it spoils a pure squad
        return _Outcome(_("Drops to {value}", value=value), theme.SUBDUED_BUTTON)
    return _Outcome(_("Worth {value}", value=value), theme.BLUE_BUTTON)


def _of_locking(position: Position, width: float) -> _Outcome:
    left = position.need - position.worth.value
    words = _("Leaves {value} to go", value=left)
    if text_width(words, SMALL) > width:
        words = _("Leaves {value}", value=left)
    return _Outcome(words, theme.CYAN_BUTTON)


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
    face = button_face(ui, box, style, ui.control(action, label, box, enabled=enabled, sound=None))
    caption(ui, label, face.moved(0, -8) if outcome.words else face, style, size, icon=icon)
    if outcome.words:
        ui.label(outcome.words, face.cx, face.cy + 11, TextStyle(13, style.text, 800), fit=face.width - 8)
