"""The desktop's gamepads, against a virtual one that SDL itself provides."""

import ctypes
from pathlib import Path

import pygame
import pytest

from games.engine.host.desktop import DesktopHost
from games.shell.arcade import Arcade
from tests.harness import MemoryStorage

GAME_CONTROLLER = 1
LIBRARIES = [*Path(pygame.__file__).parents[1].glob("pygame_ce.libs/libSDL2-2*")]


@pytest.mark.skipif(not LIBRARIES, reason="needs pygame-ce's own SDL, as its Linux wheel has it")
def test_a_pad_plays_comball_from_plugging_in_to_pulling_out(monkeypatch):
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    sdl = ctypes.CDLL(str(LIBRARIES[0]))
    sdl.SDL_JoystickFromInstanceID.restype = ctypes.c_void_p
    host = DesktopHost(MemoryStorage(), "comball", (390, 664))
    arcade = Arcade(host, seed=1)
    host.run(arcade.frame, 2)
    scene = arcade.shell.scene

    index = sdl.SDL_JoystickAttachVirtual(GAME_CONTROLLER, 6, 15, 0)
    host.run(arcade.frame, 2)
    slot = sdl.SDL_JoystickGetDeviceInstanceID(index)
    device = ctypes.c_void_p(sdl.SDL_JoystickFromInstanceID(slot))
    for axis, tilt in ((pygame.CONTROLLER_AXIS_LEFTX, 32767), (pygame.CONTROLLER_AXIS_LEFTY, -32768)):
        sdl.SDL_JoystickSetVirtualAxis(device, axis, tilt)
        host.run(arcade.frame, 8)
    assert scene.aim.shot.angle > 0.1 and scene.aim.shot.power > 0.55
    for down in (1, 0):
        sdl.SDL_JoystickSetVirtualButton(device, pygame.CONTROLLER_BUTTON_A, down)
        host.run(arcade.frame, 2)
    assert scene.game.rolling and scene.aim.changing

    host.rumble(slot, 1, 50)
    sdl.SDL_JoystickDetachVirtual(index)
    host.run(arcade.frame, 6)
    host.rumble(slot, 1, 50)
    assert (scene.aim.changing, arcade.ui.hands.device) == (False, "mouse")
    host.window.destroy()
