"""The two extension modules that publish no wasm wheel: pygame-ce (with SDL inside it) and cffi."""

import re
import shutil
import tempfile
from pathlib import Path

from web.runtime import pins
from web.runtime.cache import stage
from web.runtime.compiler import Unit, compile_unit, fingerprint, link
from web.runtime.interpreter import interpreter
from web.runtime.patches import PYGAME_C, SDL_C, SDL_IMAGE_C, apply_patches
from web.runtime.pins import Pin
from web.runtime.sources import source
from web.runtime.toolchain import toolchain

_SDL_FOLDERS = """
    . atomic cpuinfo dynapi events file stdlib video/yuv2rgb
    audio audio/disk audio/dummy audio/emscripten    filesystem/emscripten    haptic haptic/dummy
    joystick joystick/emscripten    loadso/dlopen    locale locale/emscripten    misc misc/emscripten
    power power/emscripten    render render/opengles2 render/software    sensor sensor/dummy
    thread thread/generic    timer timer/unix    video video/dummy video/emscripten
"""
_FREETYPE_BASE = "base bbox bitmap debug glyph init mm stroke synth system"
_FREETYPE_PARTS = "autofit/autofit cache/ftcache gzip/ftgzip psnames/psnames raster/raster sfnt/sfnt"

# The fonts are TrueType, so FreeType's eight other font drivers stay out.
FREETYPE_MODULES = """
FT_USE_MODULE(FT_Module_Class, autofit_module_class)
FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
FT_USE_MODULE(FT_Module_Class, psnames_module_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
FT_USE_MODULE(FT_Renderer_Class, ft_raster1_renderer_class)
"""

LIBRARIES = {
    pins.SDL: Unit(" ".join(f"src/{folder}/*.c" for folder in _SDL_FOLDERS.split()), ("-fwrapv-pointer",)),
    pins.FREETYPE: Unit(
        " ".join(
            [f"src/base/ft{name}.c" for name in _FREETYPE_BASE.split()]
            + [f"src/{part}.c" for part in (*_FREETYPE_PARTS.split(), "smooth/smooth", "truetype/truetype")]
        ),
        ("-DFT2_BUILD_LIBRARY", "-DFT_CONFIG_MODULES_H=<freetype_modules.h>"),
    ),
    pins.SDL_TTF: Unit("SDL_ttf.c"),
    pins.SDL_IMAGE: Unit(
        "src/IMG*.c", ("-DUSE_STBIMAGE", "-DLOAD_BMP", "-DLOAD_JPG", "-DLOAD_PNG", "-DLOAD_SVG")
    ),
    pins.SDL_MIXER: Unit(
        "src/*.c src/codecs/*.c", ("-Isrc", "-Isrc/codecs", "-DMUSIC_WAV", "-DMUSIC_OGG", "-DOGG_USE_STB")
    ),
}
# SDL calls these parts of Emscripten's own library, and Pyodide does not export them.
EMSCRIPTEN_HTML5 = Unit("html5/*.c", ("-Ilibc",))

# With BUILD_STATIC, base.c includes every other module of pygame. NO_SDL2 drops the Cython ones.
PYGAME = Unit(
    "base.c bitmask.c rotozoom.c SDL_gfx/SDL_gfxPrimitives.c simd_surface_fill_*.c simd_transform_sse2.c",
    ("-DBUILD_STATIC", "-DNO_SDL2", "-D__SSE__", "-D__SSE2__", "-DSDL_DISABLE_IMMINTRIN_H"),
)
NO_OPENGL = Path(__file__).with_name("no_opengl.c")
CFFI = Unit("src/c/_cffi_backend.c", ("-DFFI_BUILDING",))
FFI_SETTINGS = {
    "TARGET": "WASM32",
    "VERSION": pins.LIBFFI.version,
    "HAVE_LONG_DOUBLE": "1",
    "FFI_EXEC_TRAMPOLINE_TABLE": "0",
}


def pygame_module() -> Path:
    """Returns pygame-ce's extension module with SDL linked in, compiling it if it is not cached."""
    objects = [file for folder in _library_stages() for file in sorted(folder.glob("*.o"))]
    headers = interpreter().headers

    def build(folder: Path) -> None:
        tree = source(pins.PYGAME)
        version = toolchain().run("python", "buildconfig/get_version.py", "--macros", cwd=tree).split()
        with tempfile.TemporaryDirectory() as name:
            scratch = Path(name)
            patched = shutil.copytree(tree / "src_c", scratch / "src_c")
            apply_patches(PYGAME_C, patched)
            unit = Unit(PYGAME.patterns, (*PYGAME.flags, *version))
            pygame_objects = compile_unit(unit, patched, [patched, headers, *_library_headers()], scratch)
            pygame_objects += compile_unit(Unit(NO_OPENGL.name), NO_OPENGL.parent, [], scratch)
            # From an archive, the linker takes only the objects that pygame calls.
            toolchain().run("llvm-ar", "qcsD", scratch / "libraries.a", *objects)
            link([*pygame_objects, scratch / "libraries.a"], "base", folder / "base.so")

    libraries = [folder.name for folder in _library_stages()]
    own_code = (PYGAME_C, NO_OPENGL.read_text(encoding="utf-8"))
    inputs = (fingerprint(), headers.parent.name, libraries, pins.PYGAME, PYGAME, own_code)
    return stage("pygame", inputs, "Compiling pygame-ce", build) / "base.so"


def cffi_module() -> Path:
    """Returns cffi's extension module, which pymunk needs, compiling it if it is not cached."""
    headers = interpreter().headers

    def build(folder: Path) -> None:
        # Pyodide exports libffi's functions, so only its headers are needed.
        libffi = source(pins.LIBFFI)
        template = (libffi / "include/ffi.h.in").read_text(encoding="utf-8")
        header = re.sub(r"@(\w+)@", lambda slot: FFI_SETTINGS.get(slot[1], slot[0]), template)
        (folder / "ffi.h").write_text(header, encoding="utf-8")
        objects = compile_unit(CFFI, source(pins.CFFI), [headers, folder, libffi / "src/wasm32"], folder)
        link(objects, "_cffi_backend", folder / "_cffi_backend.so")

    inputs = (fingerprint(), headers.parent.name, pins.CFFI, pins.LIBFFI, CFFI, FFI_SETTINGS)
    return stage("cffi", inputs, "Compiling cffi", build) / "_cffi_backend.so"


def _library_headers() -> list[Path]:
    """Returns each C library's folder of headers. SDL_ttf alone keeps them at its root."""
    return [source(pin) if pin == pins.SDL_TTF else source(pin) / "include" for pin in LIBRARIES]


def _library_stages() -> list[Path]:
    """Returns a folder of compiled objects for each C library that pygame links."""

    def build_html5(folder: Path) -> None:
        compile_unit(EMSCRIPTEN_HTML5, toolchain().emscripten / "system/lib", [], folder)

    html5 = stage("html5", (fingerprint(), EMSCRIPTEN_HTML5), "Compiling Emscripten's html5", build_html5)
    return [*map(_library_stage, LIBRARIES), html5]


def _library_stage(pin: Pin) -> Path:
    headers = _library_headers()
    patches = {pins.SDL: SDL_C, pins.SDL_IMAGE: SDL_IMAGE_C}.get(pin, ())

    def build(folder: Path) -> None:
        if pin == pins.FREETYPE:
            (folder / "freetype_modules.h").write_text(FREETYPE_MODULES)
        with tempfile.TemporaryDirectory() as scratch:
            tree = shutil.copytree(source(pin), Path(scratch) / "tree") if patches else source(pin)
            apply_patches(patches, tree)
            compile_unit(LIBRARIES[pin], tree, [folder, *headers], folder)

    modules = FREETYPE_MODULES if pin == pins.FREETYPE else None
    inputs = (fingerprint(), pins.SDL, pins.FREETYPE, pin, LIBRARIES[pin], modules, *patches)
    return stage(pin.name, inputs, f"Compiling {pin.name}", build)
