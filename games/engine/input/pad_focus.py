"""`PadFocus`: chooses the control that a gamepad is on. A pad has no pointer, so there must always be one."""

from games.engine.input.double_tap import QUIET_SECONDS
from games.engine.ui.frame import Control, Ui
from games.engine.ui.layer import Layer

# A press this soon after a new lead was meant for the last one, and would skip a result unseen.
SETTLE_SECONDS = 0.5


class PadFocus:
    def __init__(self) -> None:
        self._layer: Layer | None = None
        self._lead: str | None = None  # the last that `_layer` both named and drew
        self._last_live: str | None = None  # the focused control, if it was live in the last frame
        self._settles_at = 0.0

    def forget(self) -> None:
        self._layer = None
        self._lead = None
        self._settles_at = 0.0

    def swallows(self, focused: str | None, ui: Ui) -> bool:
        """Whether a press is too soon after the focus moved to the lead. More presses keep it so."""
        too_soon = focused == self._lead and ui.time < self._settles_at
        if too_soon:
            self._settles_at = max(self._settles_at, ui.time + QUIET_SECONDS)
        return too_soon

    def place(self, focused: str | None, layer: Layer, ui: Ui) -> str | None:
        """The id of the control to focus: the player's choice, until there is a new lead or that is spent."""
        lead = layer.lead(ui)
        control = ui.controls.get(focused or "")
        if lead is None:
            control = control or ui.controls.get("close") or next(iter(ui.controls.values()), None)
        elif lead in ui.controls:
            lead_is_new = layer is not self._layer or lead != self._lead
            if lead_is_new or control is None or self._is_spent(control, layer):
                self._take_lead(lead, layer, ui)
                control = ui.controls[lead]
        if control is None:
            return None
        if control.live:
            self._last_live = control.id
        elif control.id != self._last_live:
            self._last_live = None
        return control.id

    def _is_spent(self, control: Control, layer: Layer) -> bool:
        """Whether the control has been disabled under the focus, as Lock Team is by locking."""
        return not (control.live or layer.mid_move) and control.id == self._last_live

    def _take_lead(self, lead: str, layer: Layer, ui: Ui) -> None:
        if layer is self._layer and lead != self._lead:
            self._settles_at = ui.time + SETTLE_SECONDS
        self._layer = layer
        self._lead = lead
