"""A gamepad has no pointer, so some control must always have the focus. This says which."""

from games.engine.ui.double_tap import QUIET_SECONDS
from games.engine.ui.frame import Ui
from games.engine.ui.layer import Layer

# A press this soon after a new lead was meant for the last one, and would skip a result unseen.
SETTLE_SECONDS = 0.5


class PadFocus:
    def __init__(self) -> None:
        self._lead: tuple[Layer, str] | None = None  # the last that was named and drawn
        self._last_live: str | None = None
        self._settles_at = 0.0

    def forget(self) -> None:
        self._lead, self._settles_at = None, 0.0

    def swallows(self, action: str | None, ui: Ui) -> bool:
        """Whether a press is too soon after the focus moved there. More presses keep it so."""
        too_soon = self._lead is not None and action == self._lead[1] and ui.time < self._settles_at
        if too_soon:
            self._settles_at = max(self._settles_at, ui.time + QUIET_SECONDS)
        return too_soon

    def place(self, focused: str | None, layer: Layer, ui: Ui) -> str | None:
        """It stays where the player has put it, until the layer has a new lead or the control is spent."""
        lead, control = layer.lead(ui), ui.controls.get(focused or "")
        # One that has been disabled under the focus, as Lock Team is by locking.
        spent = control and not (control.live or layer.mid_move) and focused == self._last_live
        if lead is None:
            control = control or ui.controls.get("close") or next(iter(ui.controls.values()), None)
        elif lead in ui.controls and ((layer, lead) != self._lead or spent or not control):
            if self._lead and self._lead[0] is layer and self._lead[1] != lead:
                self._settles_at = ui.time + SETTLE_SECONDS
            self._lead, control = (layer, lead), ui.controls[lead]
        if control and (control.live or control.id != self._last_live):
            self._last_live = control.id if control.live else None
        return control.id if control else None
