"""Classic's buttons: the three that open capsules, Lock Team and New Run."""

from games.engine.text import NC_, _
from games.engine.ui import theme
from games.engine.ui.buttons import button
from games.engine.ui.frame import Ui
from games.engine.ui.lettering.typesetting import fitted
from games.engine.ui.view import view
from games.engine.ui.widgets.pointers import draw_halo
from games.roulette.classic.rules.game import Pull
from games.roulette.classic.view.layout import ClassicLayout
from games.roulette.rules.roles import Role
from games.roulette.view.hud import OPEN_LABELS
from games.roulette.view.styles import ROLE_STYLES


@view
def draw(
    ui: Ui, layout: ClassicLayout, pull: Pull | None, *, revealing: bool, has_pot: bool, points_out_lock: bool
) -> None:
    """Draws the buttons. `pull` is the one on show, while which no other can be made."""
    room = layout.opens[0].width * 0.8
    size = min(fitted(_(label), theme.TextStyle(17), room).size for label in OPEN_LABELS)
    for station, box in enumerate(layout.opens):
        label = _(OPEN_LABELS[station])
        disabled_style = theme.DISABLED_BUTTON
        if pull and revealing and pull.station == station:
            label = _(NC_("capsule", "Opened"))
            disabled_style = ROLE_STYLES[pull.role].button
        button(
            ui,
            f"open:{station}",
            label,
            box,
            theme.BLUE_BUTTON,
            size=size,
            enabled=not pull,
            disabled_style=disabled_style,
            sound=None,
        )

    can_lock = has_pot and not pull
    has_room_for_icons = layout.lock.width > 130
    if can_lock and points_out_lock:
        draw_halo(ui, layout.lock, theme.CYAN, 0.8)
    button(
        ui,
        "lock",
        _("Lock Team"),
        layout.lock,
        theme.CYAN_BUTTON,
        size=size,
        icon="lock" if has_room_for_icons else None,
        enabled=can_lock,
        sound=None,
    )
    # Once the run is over New Run is the only way on, so it stops being subdued.
    style = theme.BLUE_BUTTON if pull and pull.role is Role.FAINT else theme.SUBDUED_BUTTON
    icon = "restart" if has_room_for_icons else None
    button(ui, "new_run", _("New Run"), layout.new_run, style, size=size, icon=icon)
