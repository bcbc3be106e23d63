"""`FocusKeeper`: which control the keyboard or gamepad is on, as Tab, the arrows and dialogs move it."""

import math

from games.engine.actions import Device
from games.engine.ui.frame import Control, Ui
from games.engine.ui.layer import Layer

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}

# What makes a control less of a neighbour, beside its distance ahead.
_COST_OF_BEING_ASIDE = 2.5
_COST_OF_LEAVING_THE_LIST = 1e4
_COST_OF_STAYING = 1e8


class FocusKeeper:
    def __init__(self) -> None:
        self.id: str | None = None  # of a control or a text field
        self.handed_back = False  # whether the focus is where a closing dialog left it
        self.on_result = False  # whether the focus went by itself to a result's main button
        self._layers: list[Layer] = []
        self._left_on: dict[Layer, str | None] = {}  # where it was in each layer that a dialog covers
        self._entering = False  # whether a dialog has opened, and has yet to be described

    def control(self, ui: Ui) -> Control | None:
        return ui.controls.get(self.id or "")

    def release(self) -> None:
        self.id = None
        self.on_result = False

    def move_to(self, control: Control | None, ui: Ui) -> None:
        """Puts the focus on a control, and scrolls that into view."""
        self.id = control.id if control else None
        self.handed_back = False
        self.on_result = False
        if not (control and control.scroll):
            return
        listed = [each.id for each in ui.controls.values() if each.scroll]
        # The first and the last also bring what lies beyond them into view.
        if control.id == listed[0]:
            control.scroll.offset = 0
        elif control.id == listed[-1]:
            control.scroll.offset = control.scroll.limit
        control.scroll.reveal(control.box)

    def tab(self, direction: int, ui: Ui) -> None:
        """Goes to the next control, or to the one before if `direction` is -1, wrapping at the end."""
        focused = self.control(ui)
        order = list(ui.controls.values())[::direction]
        if ui.scroll and order == [focused]:  # the list has no control to stop at
            ui.scroll.turn_page(direction)
        elif focused:
            self.move_to(order[(order.index(focused) + 1) % len(order)], ui)
        elif order:
            self.move_to(order[0], ui)

    def step(self, key: str, ui: Ui) -> None:
        """Follows an arrow to the nearest control. With none that way, or for a paging key, it scrolls."""
        focused = self.control(ui)
        if focused and key in ARROWS:
            nearest = neighbour(ui, focused, *ARROWS[key])
            if nearest is not focused:
                self.move_to(nearest, ui)
            elif ui.scroll:  # there may be more to read beyond the last control
                ui.scroll.press_key(key)
            return
        scrolled = ui.scroll and ui.scroll.press_key(key)
        if key in ARROWS and not scrolled:
            self.move_to(next(iter(ui.controls.values()), None), ui)

    def follow_layers(self, layers: list[Layer]) -> None:
        """Takes the focus into a dialog that has opened, and hands it back when that closes."""
        before = self._layers
        self._layers = layers
        if layers[:1] != before[:1]:
            self.release()
        elif before:
            self._left_on[before[-1]] = self.id
        self._left_on = {layer: id for layer, id in self._left_on.items() if layer in layers}
        if not layers or layers[-1:] == before[-1:]:
            return
        self.on_result = False
        self.handed_back = layers[-1] in before
        self._entering = len(layers) > 1 and not self.handed_back
        if self.handed_back:
            self.id = self._left_on.get(layers[-1])
        elif self.id:
            self.id = "close"

    def settle_in_dialog(self, layer: Layer, ui: Ui, device: Device) -> None:
        """Starts the focus on what a new dialog is for, now that `ui` describes it.

        A text field takes the focus however the dialog was opened. The dialog's `lead` takes it only from
        a player who had it somewhere already.
        """
        if not self._entering:
            return
        self._entering = False
        lead = ui.controls.get(layer.lead(ui) or "")
        if field := _field_to_type_in(ui, device):
            self.id = field
        elif self.id and lead:
            self.move_to(lead, ui)

    def follow_to_result(self, ui: Ui) -> None:
        """Moves the focus to a new result's main button, from a control that the game's end made useless."""
        focused = self.control(ui)
        still_useful = focused and focused.live and not focused.playfield
        if self.id and not still_useful:
            self.move_to(ui.controls.get(ui.main_button or ""), ui)
            self.on_result = True


def _field_to_type_in(ui: Ui, device: Device) -> str | None:
    """The key of a text field that takes input. A phone's keyboard would hide a large field's buttons."""
    roles = ("line",) if device == "touch" else ("line", "field")
    return next((node.key for node in ui.nodes if node.role in roles and not node.value), None)


def neighbour(ui: Ui, start: Control, across: int, down: int) -> Control:
    """The nearest control in that direction, preferring those in line and in the same list; else `start`."""

    def cost(other: Control) -> float:
        if other is start:
            return _COST_OF_STAYING
        dx, dy = other.box.cx - start.box.cx, other.box.cy - start.box.cy
        # Gaps between edges, as a wide control's centre is far from the small ones that it is in line with.
        gap_x = abs(dx) - (start.box.width + other.box.width) / 2
        gap_y = abs(dy) - (start.box.height + other.box.height) / 2
        ahead = gap_x if across else gap_y
        aside = gap_y if across else gap_x
        if ahead < -1 or dx * across + dy * down < 0:
            return math.inf
        total = ahead + _COST_OF_BEING_ASIDE * max(0, aside) + math.hypot(dx, dy) / 20
        if other.scroll is not start.scroll:
            total += _COST_OF_LEAVING_THE_LIST
        return total

    return min(ui.controls.values(), key=cost)
