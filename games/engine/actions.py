"""`Hands`: what the player is playing with, so that hints can fit it."""

from typing import Literal, NamedTuple

Device = Literal["touch", "mouse", "keys"]


class Hands(NamedTuple):
    device: Device = "touch"  # the last one used
    shortcuts: bool = True

    @property
    def verb(self) -> str:
        """How a control is pressed."""
        return {"touch": "Tap", "mouse": "Click", "keys": "Choose"}[self.device]

    @property
    def wants_shortcuts(self) -> bool:
        """Whether to name them: they are on, and there is likely a keyboard."""
        return self.shortcuts and self.device != "touch"
