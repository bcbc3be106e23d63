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
# A button that is not listed is labelled with its name in capitals.
_PAD_LABELS: dict[PadMake, dict[str, str]] = {
    "xbox": {"select": NC_("gamepad", "View"), "start": NC_("gamepad", "Menu")},
    "playstation": {
        "a": N_("Cross"),
        "b": N_("Circle"),
        "x": N_("Square"),
        "y": N_("Triangle"),
        "lb": "L1",
        "rb": "R1",
        "select": NC_("gamepad", "Share"),
        "start": NC_("gamepad", "Options"),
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
    """Whether the setting for single-key shortcuts turns this key off."""
    return len(key) == 1 or key in ("space", "enter")


class Hands(NamedTuple):
    """What the player is playing with, so that hints can fit it."""

    device: Device = "touch"  # the last one used
    shortcuts: bool = True
    bindings: tuple[Binding, ...] = ()
    make: PadMake = "xbox"

    @property
    def points(self) -> bool:
        """Whether the player points at things, with a finger or a mouse."""
        return self.device in ("touch", "mouse")

    @property
    def wants_shortcuts(self) -> bool:
        """Whether hints should name shortcuts: they are on, and there is likely a keyboard."""
        return self.shortcuts and self.device in ("mouse", "keys")

    @property
    def uses_shortcuts(self) -> bool:
        return self.shortcuts and self.device == "keys"

    def key(self, action: str) -> str:
        """The label of the first key that is bound to the action."""
        return next(binding.labels[0] for binding in self.bindings if binding.action == action)

    def button(self, name: str) -> str:
        """The label that the gamepad in use has on this button."""
        label = _PAD_LABELS[self.make].get(name) or _KEY_LABELS.get(name)
        return _(label) if label else name.upper()

    def button_for(self, action: str) -> str:
        """The label of the gamepad's button that is bound to the action."""
        return next(self.button(binding.pad) for binding in self.bindings if binding.action == action)

    def choose(self, touch: str, mouse: str, keys: str) -> str:
        """The words for the device in use. A gamepad gets those for keys, as it too moves a focus."""
        return {"touch": touch, "mouse": mouse}.get(self.device, keys)
