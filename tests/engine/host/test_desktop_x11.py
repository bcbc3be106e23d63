"""The desktop's window on a real X server."""

import ctypes
import ctypes.util
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

LIBRARY = ctypes.util.find_library("X11")
SHOW_WINDOW = """
import pygame
from games.engine.host.desktop import DesktopHost
from tests.harness import MemoryStorage
host = DesktopHost(MemoryStorage(), "hub", (390, 664))
print(pygame.display.get_driver(), flush=True)
input()
"""


@pytest.fixture
def display_name():
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "500x760x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


def properties_of_every_window(display_name):
    """The names of the properties that the top-level windows have."""
    x11 = ctypes.CDLL(LIBRARY)
    x11.XOpenDisplay.restype = ctypes.c_void_p
    x11.XDefaultRootWindow.restype = ctypes.c_ulong
    x11.XListProperties.restype = ctypes.POINTER(ctypes.c_ulong)
    x11.XGetAtomName.restype = ctypes.c_char_p
    display = ctypes.c_void_p(x11.XOpenDisplay(display_name.encode()))
    root = ctypes.c_ulong(x11.XDefaultRootWindow(display))
    windows = ctypes.POINTER(ctypes.c_ulong)()
    count = ctypes.c_uint()
    unwanted = ctypes.byref(ctypes.c_ulong())
    x11.XQueryTree(display, root, unwanted, unwanted, ctypes.byref(windows), ctypes.byref(count))
    names = set()
    for window in windows[: count.value]:
        atoms = x11.XListProperties(display, ctypes.c_ulong(window), ctypes.byref(count))
        names |= {x11.XGetAtomName(display, ctypes.c_ulong(atom)).decode() for atom in atoms[: count.value]}
    x11.XCloseDisplay(display)
    return names


@pytest.mark.skipif(not (LIBRARY and shutil.which("Xvfb")), reason="needs Xvfb")
def test_the_window_does_not_ask_to_bypass_the_compositor(display_name):
    # Other tests' windows have left their own SDL settings in this process.
    environment = {name: value for name, value in os.environ.items() if not name.startswith("SDL_")}
    environment |= {"DISPLAY": display_name, "SDL_VIDEODRIVER": "x11", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    with subprocess.Popen(
        [sys.executable, "-c", SHOW_WINDOW],
        cwd=Path(__file__).parents[3],
        env=environment,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as game:
        assert game.stdout.readline().strip() == "x11"
        properties = properties_of_every_window(display_name)
        game.communicate("\n")

    assert "_NET_WM_NAME" in properties
    assert "_NET_WM_BYPASS_COMPOSITOR" not in properties
