"""Stands in for pygbag's hosted interpreter, with its quirks, and refuses what is unsafe there.

It runs on the Python and libraries of tests/environments.py. pythons.js drives it from a real page, one
line of JSON at a time: this side asks on stdout, and the page answers on stdin.
"""

import base64
import io
import json
import os
import random
import re
import sys
import sysconfig
import threading
import time
import tomllib
import traceback
import types
import weakref
from contextlib import asynccontextmanager
from importlib.machinery import FrozenImporter, PathFinder
from pathlib import Path

LISTING = Path(__file__).with_name("stdlib.txt").read_text(encoding="utf-8")
STANDARD = set(LISTING.partition("\n")[2].split())
# What each name in a header installs. A bare `pygame`, or a name with a version, installs nothing.
WHEELS = {
    "numpy": ["numpy"],
    "pygame-ce": ["pygame"],
    "pymunk": ["pymunk", "cffi", "_cffi_backend", "pycparser"],
}
FOLDERS = sysconfig.get_paths()

channel, sys.stdout = sys.stdout, sys.stderr
installed, tasks, callbacks = set(), [], []


def ask(**request):
    print(json.dumps(request), file=channel, flush=True)
    reply = json.loads(sys.stdin.readline() or os._exit(0))
    if "error" in reply:
        raise Exception(reply["error"])
    return reply


def refused(what):
    def refuse(*_, **__):
        raise RuntimeError(f"{what} is not safe on pygbag's runtime")

    return refuse


def module(name, **contents):
    sys.modules[name] = made = types.ModuleType(name)
    vars(made).update(contents)
    return made


class JsObject:
    def __init__(self, handle):
        vars(self)["_handle"] = handle

    def __getattr__(self, name):
        return from_page(ask(get=name, on=self._handle))

    def __call__(self, *arguments):
        return from_page(ask(call=list(map(to_page, arguments)), on=self._handle))

    __setattr__ = __setitem__ = refused("Assigning to a JavaScript property")
    __await__ = refused("Awaiting a promise")


def from_page(reply):
    return JsObject(reply["handle"]) if "handle" in reply else reply.get("value")


def to_page(value):
    if isinstance(value, str):
        return value.encode().partition(b"\0")[0].decode("latin-1")
    if value is None or isinstance(value, float) or (isinstance(value, int) and abs(value) < 2**31):
        return value
    if isinstance(value, types.FunctionType):  # held weakly, so one that has no other name does nothing
        callbacks.append(weakref.ref(value))
        return {"function": len(callbacks) - 1}
    raise TypeError(f"{value!r} does not reach JavaScript whole")


class TrimmedPath:
    """Hides the standard modules that the runtime lacks, and libraries that no header has named."""

    @staticmethod
    def lacks(name, origin):
        if origin.startswith(FOLDERS["purelib"]):
            return name.partition(".")[0] not in installed
        trimmed = origin.startswith(FOLDERS["stdlib"]) and origin.endswith(".py")
        return trimmed and name not in STANDARD and not name.startswith("_sysconfigdata")

    def find_spec(self, name, path, target=None):
        spec = FrozenImporter.find_spec(name) or PathFinder.find_spec(name, path)
        if spec and self.lacks(name, spec.origin or ""):
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)


def patch_pygame(pygame):
    set_mode, flip, start_mixer = pygame.display.set_mode, pygame.display.flip, pygame.mixer.init

    def resize_canvas(size, *_, **__):
        ask(canvas=list(size))
        return set_mode(size)

    def paint_canvas():
        flip()
        small = pygame.transform.scale(pygame.display.get_surface(), (24, 24))
        ask(picture=base64.b64encode(pygame.image.tobytes(small, "RGB")).decode())

    pygame.display.set_mode, pygame.display.flip = resize_canvas, paint_canvas
    pygame.mixer.init = lambda frequency, size, channels, *_, **__: start_mixer(44100, size, channels, 2048)
    for name in ("load", "play", "stop", "pause", "unpause", "set_volume"):
        setattr(pygame.mixer.music, name, refused("mixer.music"))
    pygame.time.Clock = pygame.time.wait = pygame.time.delay = refused("Waiting")
    pygame.Window = refused("A window")
    del pygame.scrap


async def source(path):
    """Installs what the file's header names, and queues its text to run in the shared __main__."""
    code = Path(path).read_text(encoding="utf-8")
    block = re.search(r"(?ms)^# /// script$(.*?)^# ///$", code)
    names = tomllib.loads(re.sub(r"(?m)^# ?", "", block[1]))["dependencies"] if block else []
    installed.update(package for name in names for package in WHEELS.get(name, ()))
    # The desktop's builds of the libraries have to load as the desktop's.
    sys.platform, sys.modules["platform"] = desktop
    loaded = {name: __import__(name) for name in ("numpy", "pymunk", "pygame") if name in installed}
    sys.platform, sys.modules["platform"] = "emscripten", browser
    if "pygame" in loaded:
        patch_pygame(loaded["pygame"])
    os.chdir(Path(path).parent)
    tasks.append(run(code, str(path)))


async def run(code, name):
    exec(compile(code, name, "exec"), vars(sys.modules["__main__"]))


@types.coroutine
def sleep(seconds):
    yield


@asynccontextmanager
async def fopen(address, mode):
    ask(fetch=address)
    while not (content := ask(fetched=address).get("value")):
        await sleep(0)
    yield io.BytesIO(base64.b64decode(content))


def run_main(config, loaderhome, loadermain):
    assert loadermain is None and not list(Path(loaderhome).rglob("*.so"))
    sys.path.insert(0, str(loaderhome))


if __name__ == "__main__":
    import platform

    itself = sys.modules["__main__"]  # keeps these globals alive
    script = json.loads(sys.stdin.readline())["boot"]
    desktop = sys.platform, platform
    browser = module("platform", window=JsObject(0), fopen=fopen, run_main=run_main)
    module("asyncio", run=tasks.append, sleep=sleep)
    module("embed", counter=lambda: 0)
    module("decimal", Decimal=type("Decimal", (), {}))
    module("__main__", PyConfig=object(), shell=types.SimpleNamespace(source=source))
    for name, loaded in list(sys.modules.items()):
        if TrimmedPath.lacks(name, getattr(getattr(loaded, "__spec__", None), "origin", None) or ""):
            del sys.modules[name]
    sys.meta_path.insert(0, TrimmedPath())
    sys.path.remove(str(Path(__file__).parent))
    sys.platform = "emscripten"
    sys.exit, time.sleep, threading.Thread.start = map(refused, ("sys.exit", "Sleeping", "A thread"))
    random.seed(1)

    tasks.append(run(script, "__main__.py"))
    while True:
        for task in list(tasks):
            try:
                task.send(None)
            except StopIteration:
                tasks.remove(task)
            except Exception:
                tasks.remove(task)
                ask(log=traceback.format_exc())
        reply = ask(frame=True)
        while "callback" in reply:
            if callback := callbacks[reply["callback"]]():
                callback()
            reply = ask(returned=True)
