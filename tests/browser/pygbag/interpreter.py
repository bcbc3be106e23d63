"""What pygbag's wasm interpreter has in C, and lacks of the standard library, acted by a desktop CPython.

The C modules follow __EMSCRIPTEN__.c in pygbag's repository.
"""

import _thread
import builtins
import os
import sys
import sysconfig
import time
import types
from importlib import import_module
from importlib.machinery import FrozenImporter, PathFinder
from pathlib import Path

from javascript import ask, temporary_file, window

LISTING = Path(__file__).with_name("stdlib.txt").read_text(encoding="utf-8")
STANDARD_MODULES = set(LISTING.partition("\n")[2].split())
STANDARD_FOLDER = sysconfig.get_path("stdlib")
BROWSER_NAMES = ("document", "navigator", "console", "fetch", "alert", "confirm", "prompt")
BROWSER_CLASSES = ("Array", "Audio", "File", "Object", "Reflect")


def add_module(name, **contents):
    """Returns a new module with these contents, which `import` will find."""
    module = types.ModuleType(name)
    vars(module).update(contents)
    sys.modules[name] = module
    return module


def refused(what):
    """Returns a function that fails, to replace one that would hang or misbehave in the browser."""

    def refuse(*_, **__):
        raise RuntimeError(f"{what} is not safe on pygbag's runtime")

    return refuse


def do_nothing(*_):
    pass


class MainLoop:
    """The C loop, which steps pygbag's `aio` once for each display frame after `embed.run()`."""

    def __init__(self):
        self.passes = 0

    def start(self):
        self.passes += 1
        return self.passes

    def run_for_ever(self):
        while True:
            ask(frame=True)
            if self.passes:
                sys.modules["aio"].step()
                self.passes += 1


class Console:
    """The interpreter's output. A traceback is also an error in the page's console, to fail the test."""

    def write(self, text):
        sys.__stderr__.write(text)
        if "Traceback (most recent call last)" in text:
            ask(log=f"Python printed a traceback: {text}")

    def flush(self):
        sys.__stderr__.flush()


class TrimmedLibrary:
    """An import hook that hides the standard modules which the runtime lacks."""

    @staticmethod
    def lacks(spec):
        origin = spec.origin or ""
        is_standard_python = origin.startswith(STANDARD_FOLDER) and origin.endswith(".py")
        return is_standard_python and spec.name not in STANDARD_MODULES

    def find_spec(self, name, path, target=None):
        spec = FrozenImporter.find_spec(name) or PathFinder.find_spec(name, path)
        if spec and self.lacks(spec):
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)


def pose_as_wasm():
    """Makes this interpreter look like pygbag's, and returns its main loop."""
    sysconfig.get_config_vars()["HOST_GNU_TYPE"] = "wasm32-bi-emscripten"
    uname = os.uname_result(("Emscripten", "emscripten", "3", "#1", "wasm32"))
    os.uname = lambda: uname
    sys.platform = "emscripten"
    sys._emscripten_info = types.SimpleNamespace(runtime=window.navigator.userAgent)
    sys.ps1 = ""
    sys.stdout = sys.stderr = Console()
    _thread.start_new_thread = refused("A thread")
    time.sleep = refused("Sleeping")
    _move_temporary_files()
    _trim_standard_library()
    return _add_c_modules()


def _add_c_modules():
    loop = MainLoop()
    terminal = dict.fromkeys(("flush", "prompt", "set_ps1", "set_ps2"), do_nothing)
    add_module(
        "embed",
        run=loop.start,
        counter=lambda: loop.passes,
        # A desktop's extension modules need no compiling.
        preload=do_nothing,
        preloading=lambda: 0,
        run_script=window.eval,
        warn=print,
        readline=lambda: "",
        **terminal,
    )
    add_module("embed_emscripten")
    from_window = {name: getattr(window, name) for name in (*BROWSER_NAMES, *BROWSER_CLASSES)}
    add_module("embed_browser", window=window, **from_window)
    return loop


def _move_temporary_files():
    """Moves the files that pygbag names in /tmp, where the browser has a file system to itself."""
    real_open = builtins.open
    real_unlink = os.unlink

    def moved(path):
        if isinstance(path, str) and Path(path).parent == Path("/tmp"):
            return temporary_file(path)
        return path

    builtins.open = lambda path, *args, **options: real_open(moved(path), *args, **options)
    os.unlink = lambda path, **options: real_unlink(moved(path), **options)


def _trim_standard_library():
    # The runtime's asyncio has an event loop of its own. The desktop's is imported while it still can be.
    import_module("asyncio")
    for name, module in list(sys.modules.items()):
        spec = getattr(module, "__spec__", None)
        if spec and TrimmedLibrary.lacks(spec):
            del sys.modules[name]
    sys.meta_path.insert(0, TrimmedLibrary())
