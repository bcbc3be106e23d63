"""Buttons and switches."""

from functools import lru_cache

from games.engine.render.color import BLACK, WHITE, mix
from games.engine.ui.box import Box
from games.engine.ui.frame import CENTRE, LEFT, Ui
from games.engine.ui.lettering.typesetting import fitted, least_width, text_width
from games.engine.ui.theme import DISABLED_BUTTON, GHOST_BUTTON, ButtonStyle, Plate, TextStyle

_ICON_GAP = 7
# A button drops its icon sooner than set its label in smaller type than this.
_SMALLEST_BESIDE_ICON = 14
_FOCUS_RING = Plate("#00000000", "#00000000", 19, WHITE, 3)
# The halo shows on both sides of the ring, so that the ring stands out on a pale button too.
_FOCUS_HALO = Plate("#00000000", "#00000000", 21, "#0b0d24", 8)


def button(
    ui: Ui,
    action: str,
    label: str,
    box: Box,
    style: ButtonStyle,
    *,
    id: str | None = None,
    size: float = 16,
    icon: str | None = None,
    icon_after: bool = False,
    name: str | None = None,
    enabled: bool = True,
    refuses: bool = False,
    disabled_style: ButtonStyle = DISABLED_BUTTON,
    sound: str | None = "tap",
    switched_on: bool | None = None,
) -> None:
    """Draws a button that performs `action`. `name` is what a screen reader says, if not the label."""
    if not enabled:
        style = disabled_style
    state = ui.control(
        action,
        name or label,
        box,
        id=id,
        enabled=enabled,
        refuses=refuses,
        switched_on=switched_on,
        sound=sound,
    )
    caption(ui, label, button_face(ui, box, style, state), style, size, icon=icon, icon_after=icon_after)


def icon_button(
    ui: Ui,
    action: str,
    name: str,
    icon: str,
    box: Box,
    *,
    style: ButtonStyle = GHOST_BUTTON,
    enabled: bool = True,
    id: str | None = None,
) -> None:
    face = button_face(ui, box, style, ui.control(action, name, box, id=id, enabled=enabled))
    ui.icon(icon, face.cx, face.cy, 22, style.text)


def button_face(ui: Ui, box: Box, style: ButtonStyle, state: str) -> Box:
    """Draws a button's plate in the given state, and returns where its face now is."""
    plate = _in_state(style.plate, state)
    sunk = style.plate.lip_depth - plate.lip_depth
    ui.plate(plate, Box(box.x, box.y + sunk, box.width, box.height - sunk))
    return Box(box.x, box.y + sunk, box.width, box.height - style.plate.lip_depth)


def switch(ui: Ui, box: Box, on: bool) -> None:
    """Draws a switch. It is only a picture: the row that it stands in is the control."""
    track = Plate("#55dd8c", "#3cc478", 99) if on else Plate("#00000066", "#00000066", 99, "#ffffff59")
    ui.plate(track, box)
    size = box.height - 6
    knob = Box.around(box.right - 3 - size / 2 if on else box.x + 3 + size / 2, box.cy, size, size)
    ui.plate(Plate(WHITE, "#dfe6f7", 99), knob)
    if on:
        ui.icon("check", knob.cx, knob.cy, 16, "#17693f")


def focus_ring(ui: Ui) -> None:
    """Marks whichever control has the focus."""
    control = ui.controls.get(ui.focused or "")
    if control:
        with ui.clipped(control.scroll.window.inset(-8, -5) if control.scroll else ui.view):
            ui.plate(_FOCUS_HALO, control.box.inset(-5))
            ui.plate(_FOCUS_RING, control.box.inset(-3))


@lru_cache(64)
def _in_state(plate: Plate, state: str) -> Plate:
    if state == "hover":
        return plate._replace(top=mix(plate.top, WHITE, 0.13), bottom=mix(plate.bottom, WHITE, 0.1))
    if state == "pressed":
        darker = plate._replace(top=mix(plate.top, BLACK, 0.1), bottom=mix(plate.bottom, BLACK, 0.06))
        return darker._replace(lip_depth=min(1.0, plate.lip_depth))
    return plate


def caption(
    ui: Ui,
    label: str,
    face: Box,
    style: ButtonStyle,
    size: float,
    *,
    icon: str | None,
    icon_after: bool = False,
) -> None:
    """Draws a button's label and icon on its face. The icon is left out if the label would be small."""
    text = TextStyle(size, style.text, ink=style.text_drop, drop=1 if style.text_drop else 0)
    room = face.width - 14
    icon_size = size * 1.2
    smallest = text._replace(size=min(size, _SMALLEST_BESIDE_ICON))
    if label and text_width(label, smallest) > room - icon_size - _ICON_GAP:
        icon = None
    icon_room = 0.0
    if icon:
        icon_room = icon_size + _ICON_GAP if label else icon_size
    room -= icon_room
    width = min(room, text_width(label, fitted(label, text, room)))
    left = face.cx - (width + icon_room) / 2
    if least_width(label, text) > room:
        ui.folded_label(label, face.cx, face.cy, text, CENTRE, fit=face.width - 8)
    elif label:
        ui.label(label, left if icon_after else left + icon_room, face.cy, text, LEFT, fit=room)
    if icon:
        x = left + width + icon_room - icon_size / 2 if icon_after else left + icon_size / 2
        ui.icon(icon, x, face.cy, icon_size, style.text)
