"""The licence of everything in the bundled runtime, read from the sources it was built from."""

from pathlib import Path

from web.runtime import pins
from web.runtime.sources import source
from web.runtime.toolchain import COMPRESSORS, toolchain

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
    pins.ZSTD_DECODER: "LICENSE",
}

NOTICE = """
The runtime is built by web/runtime in Pocket Arcade's source, which names the exact source archive
of each part; patches.py and slimming.py there list every change made to pygame-ce, numpy and the
Python modules of Pyodide. pygame-ce is the separate file pygame/base.so and the bytecode beside it, and
can be replaced by building again.

Beyond that, Pyodide has lost only the modules and exports that the arcade does not use. Its source is
published by the Pyodide project. It includes SQLite, which is in the public domain. Pyodide carries no
notices for its other parts, so those below come from other releases of them, whose years may differ.
This software is based in part on the work of the FreeType Team.
"""


def runtime_licences() -> dict[str, str]:
    """Returns the text of each licence, by the title that it has in licenses.txt."""
    licences = {"The runtime": NOTICE, **_interpreter_licences()}
    for pin, patterns in LICENCE_FILES.items():
        licences[f"{pin.name} {pin.version}"] = _read_all(source(pin), patterns)
    image = source(pins.SDL_IMAGE) / "src"
    mixer = source(pins.SDL_MIXER) / "src"
    return licences | {
        "Munk2D, in pymunk": _read(source(pins.PYMUNK_SOURCE) / "Munk2D/LICENSE.txt"),
        "NanoSVG, in SDL_image": _comment(image / "nanosvg.h", "Copyright"),
        "stb_image, in SDL_image": _comment(image / "stb_image.h", "ALTERNATIVE A"),
        "miniz, in SDL_image": _comment(image / "miniz.h", "free and unencumbered"),
        "TinyJPEG, in SDL_image": _comment(image / "tiny_jpeg.h", "== License =="),
        "stb_vorbis, in SDL_mixer": _comment(mixer / "codecs/stb_vorbis/stb_vorbis.h", "ALTERNATIVE A"),
    }


def _interpreter_licences() -> dict[str, str]:
    emscripten = toolchain().emscripten
    python = source(pins.PYTHON_SOURCE)
    notices = _read(python / "Doc/license.rst")
    incorporated = notices[notices.index("Licenses and Acknowledgements for Incorporated Software") :]
    return {
        f"Pyodide {pins.PYODIDE.version}": _read_all(source(pins.MICROPIP), "*.dist-info/LICENSE"),
        "error-stack-parser, in Pyodide": _read(source(pins.STACK_PARSER) / "LICENSE"),
        "stackframe, in Pyodide": _read(source(pins.STACK_FRAME) / "LICENSE"),
        f"Python {pins.PYTHON}": _read(toolchain().prefix / f"lib/python{pins.PYTHON}/LICENSE.txt"),
        "zlib, Expat, mpdecimal and others, in Python": incorporated,
        "HACL*, in Python": _comment(python / "Modules/_hacl/Hacl_Hash_MD5.c", "MIT License"),
        **{f"{name}, in Python": _read_all(toolchain().notices(COMPRESSORS[name])) for name in COMPRESSORS},
        "Emscripten": _read(emscripten / "LICENSE"),
        "musl, in Emscripten": _read(emscripten / "system/lib/libc/musl/COPYRIGHT"),
        "LLVM's libraries, in Emscripten": _read(emscripten / "system/lib/libcxx/LICENSE.TXT"),
        "MiniLZ4, in Emscripten": _comment(emscripten / "third_party/mini-lz4.js", "Copyright"),
    }


def _comment(path: Path, words: str) -> str:
    """Returns the file's first block comment that holds the words."""
    text = _read(path)
    found = text.index(words)
    start = text.rindex("/*", 0, found)
    end = text.index("*/", found) + len("*/")
    return text[start:end]


def _read_all(folder: Path, patterns: str = "*") -> str:
    return "\n\n".join(_read(file) for pattern in patterns.split() for file in sorted(folder.glob(pattern)))


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")
