"""The licence of everything in the bundled runtime, read from the sources it was built from."""

from pathlib import Path

from web.runtime import pins
from web.runtime.sources import source
from web.runtime.toolchain import toolchain

# Pyodide's npm package names its licence without including it; every Debian system has the text.
MPL = Path("/usr/share/common-licenses/MPL-2.0")

LICENCE_FILES = {
    pins.PYGAME: "docs/LGPL.txt docs/licenses/LICENSE.sdl_gfx.txt docs/licenses/LICENSE.zlib.txt",
    pins.SDL: "LICENSE.txt src/video/yuv2rgb/LICENSE",
    pins.SDL_IMAGE: "LICENSE.txt",
    pins.SDL_MIXER: "LICENSE.txt",
    pins.SDL_TTF: "LICENSE.txt",
    pins.FREETYPE: "docs/FTL.TXT",
    pins.LIBFFI: "LICENSE",
    pins.CFFI: "LICENSE",
    pins.NUMPY: "*/licenses/LICENSE.txt */licenses/numpy/_core/**/*LICENSE* numpy/ma/LICENSE",
    pins.PYMUNK: "*.dist-info/licenses/*",
}

NOTICE = """
The runtime is built by web/runtime in Pocket Arcade's source, which names the exact source archive
of each part; web/runtime/patches.py lists every change made to pygame-ce and numpy. pygame-ce is the
separate file pygame/base.so and the bytecode beside it, and can be replaced by building again.

Pyodide is unmodified, apart from the selection of its modules. Its source is published by the Pyodide
project. Its interpreter includes zlib, bzip2, XZ, Zstandard, SQLite, Expat, mpdecimal and HACL*.
pymunk includes the Munk2D physics engine, a fork of Chipmunk2D (MIT licence).
SDL_image and SDL_mixer include stb_image and stb_vorbis (public domain).
This software is based in part on the work of the FreeType Team.
"""


def runtime_licences() -> dict[str, str]:
    emscripten = toolchain().emscripten
    nanosvg = _read(source(pins.SDL_IMAGE) / "src/nanosvg.h")
    licences = {
        "The runtime": NOTICE,
        f"Pyodide {pins.PYODIDE.version}": _read(MPL),
        f"Python {pins.PYTHON}": _read(toolchain().prefix / f"lib/python{pins.PYTHON}/LICENSE.txt"),
        "Emscripten": _read(emscripten / "LICENSE"),
        "musl": _read(emscripten / "system/lib/libc/musl/COPYRIGHT"),
        "NanoSVG": nanosvg[: nanosvg.index("*/") + 2],
    }
    for pin, patterns in LICENCE_FILES.items():
        files = [file for pattern in patterns.split() for file in sorted(source(pin).glob(pattern))]
        licences[f"{pin.name} {pin.version}"] = "\n\n".join(map(_read, files))
    return licences


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")
