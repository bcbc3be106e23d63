"""Named actions, and the keys and gamepad buttons that are bound to them.

An action is a name, with any arguments after colons: `sell:cool_cat` calls `do_sell("cool_cat")` on the
topmost layer that has such a method.
"""

from typing import Literal, NamedTuple

from games.engine.text import N_, NC_, _

Device = Literal["touch", "mouse", "keys", "pad"]
PadMake = Literal["xbox", "playstation", "nintendo"]

PAD_DIRECTIONS = ("left", "right", "up", "down")

_KEY_LABELS = {
    "space": N_("Space"),
    "enter": N_("Enter"),
    "left": NC_("key", "Left"),
    "right": NC_("key", "Right"),
    "up": NC_("key", "Up"),
    "down": NC_("key", "Down"),
}
# Letters, where a pad has them, are as its buttons are named here.
_PAD_LABELS: dict[PadMake, dict[str, str]] = {
    "xbox": {"select": NC_("gamepad", "View"), "start": NC_("gamepad", "Menu")},
    "playstation": {
        **{"a": N_("Cross"), "b": N_("Circle"), "x": N_("Square"), "y": N_("Triangle")},
        **{"lb": "L1", "rb": "R1", "select": NC_("gamepad", "Share"), "start": NC_("gamepad", "Options")},
    },
    "nintendo": {"lb": "L", "rb": "R", "select": N_("Minus"), "start": N_("Plus")},
}


class UnknownActionError(LookupError):
    """No open layer has a method for an action."""

    def __init__(self, action: str) -> None:
        name = action.partition(":")[0]
        super().__init__(f"Unknown action {action!r}: no open layer has a method called do_{name}.")


class Binding(NamedTuple):
    action: str
    keys: str  # their names, with spaces between; hints give the first
    does: str = ""  # for How to play
    pad: str = ""  # a gamepad's button: x, y or a direction. The rest have one meaning everywhere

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
    make: PadMake = "xbox"

    @property
    def points(self) -> bool:
        return self.device in ("touch", "mouse")

    @property
    def wants_shortcuts(self) -> bool:
        """Whether to name them: they are on, and there is likely a keyboard."""
        return self.shortcuts and self.device in ("mouse", "keys")

    @property
    def uses_shortcuts(self) -> bool:
        return self.shortcuts and self.device == "keys"

    def key(self, action: str) -> str:
        return next(binding.labels[0] for binding in self.bindings if binding.action == action)

    def button(self, name: str) -> str:
        """What the gamepad in use calls it."""
        label = _PAD_LABELS[self.make].get(name) or _KEY_LABELS.get(name)
        return _(label) if label else name.upper()

    def button_for(self, action: str) -> str:
        return next(self.button(binding.pad) for binding in self.bindings if binding.action == action)

    def choose(self, touch: str, mouse: str, keys: str) -> str:
        """A gamepad chooses among the controls, as keys do."""
        return {"touch": touch, "mouse": mouse}.get(self.device, keys)
