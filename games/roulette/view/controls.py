"""Roulette's own buttons."""

from games.engine.text import N_, NC_, _
from games.engine.ui import theme
from games.engine.ui.buttons import button
from games.engine.ui.frame import Ui
from games.engine.ui.pointers import draw_halo
from games.engine.ui.text import fitted
from games.engine.ui.view import view
from games.roulette.rules.game import Pull
from games.roulette.rules.progress import Role
from games.roulette.view.layout import Layout
from games.roulette.view.looks import ROLES

OPENS = (N_("Open Left"), N_("Open Middle"), N_("Open Right"))


@view
def draw(
    ui: Ui, layout: Layout, pull: Pull | None, revealing: bool, has_pot: bool, points_out_lock: bool
) -> None:
    """`pull` is the one on show, while which no other can be made."""
    can_lock = has_pot and not pull
    size = min(fitted(_(label), theme.TextStyle(17), layout.opens[0].width * 0.8).size for label in OPENS)
    for station, box in enumerate(layout.opens):
        label, off = _(OPENS[station]), theme.DISABLED_BUTTON
        if pull and revealing and pull.station == station:
            label, off = _(NC_("capsule", "Opened")), ROLES[pull.role].button
        action, style = f"open:{station}", theme.BLUE_BUTTON
        button(ui, action, label, box, style, size=size, enabled=not pull, disabled_style=off, sound=None)
    if can_lock and points_out_lock:
        draw_halo(ui, layout.lock, theme.CYAN, 0.8)
    icons = ("lock", "restart") if layout.lock.width > 130 else (None, None)
    lock, lit = _("Lock Team"), theme.CYAN_BUTTON
    button(ui, "lock", lock, layout.lock, lit, size=size, icon=icons[0], enabled=can_lock, sound=None)
    # Once the run is over it is the only way on, so it stops being subdued.
    style = theme.BLUE_BUTTON if pull and pull.role is Role.FAINT else theme.SUBDUED_BUTTON
    button(ui, "new_run", _("New Run"), layout.new_run, style, size=size, icon=icons[1])
