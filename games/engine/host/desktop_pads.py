"""Gamepads on the desktop, through SDL's table of their layouts."""

from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from games.engine.host.events import Pad, Unplugged

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "lb",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "rb",
    pygame.CONTROLLER_BUTTON_BACK: "select",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
}
_FULL_TILT = 32767


class DesktopPads:
    def __init__(self) -> None:
        self._devices: dict[int, controller.Controller] = {}
        self._states: dict[int, Pad] = {}
        with suppress(pygame.error):  # the window works without them
            controller.init()

    def translate(self, raw: pygame.Event) -> Pad | Unplugged | None:
        """A pad's new state after one of SDL's events. Pads that were plugged in at the start are "added"."""
        if raw.type == pygame.CONTROLLERDEVICEADDED:
            return self._open(raw.device_index)
        pad = self._states.get(getattr(raw, "instance_id", -1))
        if pad is None:
            return None
        if raw.type == pygame.CONTROLLERDEVICEREMOVED:
            del self._states[pad.slot]
            del self._devices[pad.slot]
            return Unplugged(pad.slot)
        if raw.type == pygame.CONTROLLERBUTTONDOWN and raw.button in _BUTTONS:
            pad = pad._replace(held=(*pad.held, _BUTTONS[raw.button]))
        elif raw.type == pygame.CONTROLLERBUTTONUP:
            pad = pad._replace(held=tuple(name for name in pad.held if name != _BUTTONS.get(raw.button)))
        elif raw.type == pygame.CONTROLLERAXISMOTION and raw.axis == pygame.CONTROLLER_AXIS_LEFTX:
            pad = pad._replace(x=raw.value / _FULL_TILT)
        elif raw.type == pygame.CONTROLLERAXISMOTION and raw.axis == pygame.CONTROLLER_AXIS_LEFTY:
            pad = pad._replace(y=raw.value / _FULL_TILT)
        else:
            return None
        self._states[pad.slot] = pad
        return pad

    def rumble(self, slot: int, strength: float, milliseconds: int) -> None:
        if device := self._devices.get(slot):
            device.rumble(strength, strength, milliseconds)

    def _open(self, index: int) -> Pad | None:
        try:
            device = controller.Controller(index)
            slot = device.as_joystick().get_instance_id()
        except pygame.error:  # it has been pulled out again
            return None
        # SDL says whether a pad has motors only when asked to run them.
        pad = Pad(slot, device.name, rumbles=device.rumble(1 / 256, 0, 1))
        self._devices[slot] = device
        self._states[slot] = pad
        return pad
