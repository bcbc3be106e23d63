"""What pygbag's runtime has or downloads, but its wheel does not hold: `installer`, `platform_wasm`, pygame.

Installing a wheel links the desktop's build of that library. The patches follow the repository
pygame-web/platform_wasm, as far as a game can meet them.
"""

import base64
import sys
import sysconfig
from contextlib import nullcontext
from importlib import import_module
from importlib.machinery import PathFinder
from pathlib import Path

from interpreter import add_module, refused
from javascript import ask, window

DESKTOP_PLATFORM = sys.platform
DESKTOP_PACKAGES = Path(sysconfig.get_path("purelib"))
# What each wheel holds, by the first part of its file's name.
WHEEL_CONTENTS = {
    "cffi": ("cffi", "_cffi_backend.*"),
    "numpy": ("numpy",),
    "pycparser": ("pycparser",),
    "pygame_ce": ("pygame",),
    "pymunk": ("pymunk",),
}
DEVICE_SAMPLE_RATE = 44100
PATCHED_MIXER_BUFFER = 2048
MUSIC_FUNCTIONS = ("load", "play", "stop", "pause", "unpause", "set_volume")
THUMBNAIL_SIZE = (24, 24)


def add_absent_packages(site_packages):
    """Provides what pygbag's aio.pep0723 imports. `site_packages` is a folder on the path."""
    _link("packaging", site_packages)
    # The runtime keeps two fonts in this folder, so pygbag takes a bare `pygame` to be installed already.
    (site_packages / "pygame").mkdir()
    add_module("pyparsing")
    add_module("installer", install=_install_wheel)
    add_module("installer.sources", WheelFile=_WheelFile)
    add_module("installer.destinations", SchemeDictionaryDestination=lambda folders, **_: folders)
    add_module("platform_wasm", todo=add_module("platform_wasm.todo", patch=_patch_standard_library))
    sys.meta_path.insert(0, _PygameFinder())


def _link(pattern, folder):
    [desktop_copy] = DESKTOP_PACKAGES.glob(pattern)
    (Path(folder) / desktop_copy.name).symlink_to(desktop_copy)


class _WheelFile:
    open = nullcontext


def _install_wheel(source, destination, additional_metadata):
    for pattern in WHEEL_CONTENTS[Path(source).name.partition("-")[0]]:
        _link(pattern, destination["platlib"])


class _PygameFinder:
    """An import hook that loads the desktop's pygame, and has it act as the browser's."""

    def find_spec(self, name, path, target=None):
        spec = PathFinder.find_spec(name) if name == "pygame" else None
        if not spec or not spec.has_location:
            return None
        run_module = spec.loader.exec_module

        def load(pygame):
            sys.platform = DESKTOP_PLATFORM
            try:
                run_module(pygame)
            finally:
                sys.platform = "emscripten"
            _act_as_wasm_build(pygame)

        spec.loader.exec_module = load
        return spec


def _act_as_wasm_build(pygame):
    """Has SDL size and paint the page's canvas, and open the sound at a rate of its own choosing."""
    set_mode = pygame.display.set_mode
    flip = pygame.display.flip
    start_mixer = pygame.mixer.init

    def resize_canvas(size, *options):
        ask(canvas=list(size))
        return set_mode(size, *options)

    def paint_canvas():
        flip()
        thumbnail = pygame.transform.scale(pygame.display.get_surface(), THUMBNAIL_SIZE)
        ask(picture=base64.b64encode(pygame.image.tobytes(thumbnail, "RGB")).decode())

    pygame.display.set_mode = resize_canvas
    pygame.display.flip = paint_canvas
    pygame.mixer.init = lambda frequency, *options: start_mixer(DEVICE_SAMPLE_RATE, *options)
    for name in ("Clock", "wait", "delay"):
        setattr(pygame.time, name, refused("Waiting"))
    pygame.Window = refused("A window")
    del pygame.scrap


def _patch_standard_library():
    """Acts as `platform_wasm.todo.patch`, which returns the patch to apply to each library once installed."""
    add_module("decimal", Decimal=type("Decimal", (), {}))
    patches = {"pygame": _patch_pygame, "pygame_ce": _patch_pygame}
    sys.modules["platform"].patches = patches
    return patches


def _patch_pygame():
    """Acts as importing `platform_wasm.pygame`, and so does nothing a second time."""
    import_module("pygame.base")
    pygame = sys.modules["pygame"]
    if "platform_wasm.pygame" in sys.modules:
        return
    add_module("platform_wasm.pygame")
    import_module("aio.gthread")
    set_mode = pygame.display.set_mode
    start_mixer = pygame.mixer.init

    def set_mode_without_flags(size=(0, 0), flags=0, depth=0, display=0, vsync=0):
        window.window_resize()
        return set_mode(size, flags & pygame.OPENGL)

    def start_mixer_with_long_buffer(frequency=44100, size=-16, channels=2, *_, **__):
        start_mixer(frequency, size, channels, PATCHED_MIXER_BUFFER)

    pygame.display.set_mode = set_mode_without_flags
    pygame.mixer.init = start_mixer_with_long_buffer
    # The patch plays music in an audio element, which loops with a gap.
    for name in MUSIC_FUNCTIONS:
        setattr(pygame.mixer.music, name, refused("mixer.music"))
