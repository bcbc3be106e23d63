"""Named actions, and the keys that are bound to them.

An action is a name, with any arguments after colons: `sell:cool_cat` calls `do_sell("cool_cat")` on the
topmost layer that has such a method. It is also what identifies a control, whatever its label says.
"""

from typing import Literal, NamedTuple

from games.engine.text import N_, _

Device = Literal["touch", "mouse", "keys"]

_KEY_LABELS = {
    "space": N_("Space"),
    "enter": N_("Enter"),
    "left": N_("Left"),
    "right": N_("Right"),
    "up": N_("Up"),
    "down": N_("Down"),
}


class Binding(NamedTuple):
    action: str
    keys: str  # their names, with spaces between; hints give the first
    does: str = ""  # for How to play

    @property
    def labels(self) -> list[str]:
        return [_(_KEY_LABELS[key]) if key in _KEY_LABELS else key.upper() for key in self.keys.split()]


def is_shortcut(key: str) -> bool:
    """Whether the setting for single-key shortcuts turns it off."""
    return len(key) == 1 or key in ("space", "enter")


class Hands(NamedTuple):
    """What the player is playing with, so that hints can fit it."""

    device: Device = "touch"  # the last one used
    shortcuts: bool = True
    bindings: tuple[Binding, ...] = ()

    @property
    def wants_shortcuts(self) -> bool:
        """Whether to name them: they are on, and there is likely a keyboard."""
        return self.shortcuts and self.device != "touch"

    @property
    def uses_shortcuts(self) -> bool:
        return self.shortcuts and self.device == "keys"

    def key(self, action: str) -> str:
        return next(binding.labels[0] for binding in self.bindings if binding.action == action)

    def choose(self, touch: str, mouse: str, keys: str) -> str:
        return {"touch": touch, "mouse": mouse, "keys": keys}[self.device]
