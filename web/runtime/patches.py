"""Every change made to other people's sources, as exact replacements that fail loudly when stale."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from web.errors import BuildError


@dataclass(frozen=True)
class Patch:
    file: str
    old: str
    new: str


def apply_patches(patches: Iterable[Patch], tree: Path) -> None:
    for patch in patches:
        path = tree / patch.file
        text = path.read_text(encoding="utf-8")
        if patch.old not in text:
            raise BuildError(f"{patch.file} no longer contains {patch.old!r}: update web/runtime/patches.py.")
        path.write_text(text.replace(patch.old, patch.new), encoding="utf-8")


def _header(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


_NOT_IN_BROWSER = "#if !defined(__EMSCRIPTEN__)"
_SMOOTH_SCALE = "scalesmooth(src, retsurf, st);"
_TURNED_PIXEL = "if ((dx >= -1) && (dy >= -1) && (dx < src->w) &&"
_SORT_CROSSINGS = """
for (int next = 1; next < n_intersections; next++) {
    int crossing = x_intersect[next], at = next;
    for (; at && x_intersect[at - 1] > crossing; at--) x_intersect[at] = x_intersect[at - 1];
    x_intersect[at] = crossing;
}
"""

PYGAME_C = (
    # Load images, fonts and sounds from file objects such as BytesIO, as on the desktop.
    Patch("rwobject.c", "#if __EMSCRIPTEN__", "#if 0"),
    # pygame-ce turns its SSE2 routines off in the browser, yet they compile to wasm SIMD as they stand.
    Patch("alphablit.c", _NOT_IN_BROWSER, "#if 1"),
    Patch("alphablit.c", "SDL_HasSSE2()", "1"),
    Patch("simd_shared.h", "SDL_HasSSE2()", "1"),
    Patch("surface_fill.c", _NOT_IN_BROWSER, "#if 1"),
    Patch("simd_surface_fill_sse2.c", "SDL_HasSSE2()", "1"),
    Patch("transform.c", _NOT_IN_BROWSER, "#if 1"),
    Patch("transform.c", "SDL_HasSSE2()", "1"),
    # The blitters define two functions of the same names, and here all share one module.
    Patch("simd_transform_sse2.c", "_at_runtime_but_uncompiled", "_at_runtime_but_uncompiled_transform"),
    # Sprites are scaled and turned in the busiest frames.
    Patch("transform.c", '#include "scale.h"', f'#include "scale.h"\n{_header("resample.h")}'),
    Patch("transform.c", _SMOOTH_SCALE, f"if (!scale_in_one_pass(src, retsurf)) {_SMOOTH_SCALE}"),
    Patch("rotozoom.c", '#include "math.h"', f'#include "math.h"\n{_header("resample.h")}'),
    Patch(
        "rotozoom.c",
        _TURNED_PIXEL,
        "if ((unsigned)dx < sw && (unsigned)dy < sh) *(uint32_t *)pc = sample_between(src, sdx, sdy);"
        f" else {_TURNED_PIXEL}",
    ),
    # A polygon's row has few crossings, and sorting them with qsort costs more than filling it.
    Patch("draw.c", "qsort(x_intersect, n_intersections, sizeof(int), compare_int);", _SORT_CROSSINGS),
)

# SDL's blitter for sprites without run-length encoding has no SIMD form for wasm; ours is four times as fast.
_ALPHA_BLITTER = "static void BlitRGBtoRGBPixelAlpha(SDL_BlitInfo *info)"
SDL_C = (
    Patch(
        "src/video/SDL_blit_A.c",
        _ALPHA_BLITTER,
        _header("blend.h") + "static void unused(SDL_BlitInfo *info)",
    ),
)

# SDL_image expands a PNG whose palette has alpha, and never frees the pixels that it expanded.
SDL_IMAGE_C = (
    Patch("src/IMG_stb.c", "surface = converted;", "stbi_image_free(pixels); surface = converted;"),
)

PYTHON_PACKAGES = (
    # pygame._sdl2 is not compiled.
    Patch("pygame/__init__.py", "from pygame import _sdl2", "pass"),
    # numpy arrives after pygame is imported; surfarray looks for it on first use.
    Patch("pygame/__init__.py", 'numpy_missing = find_spec("numpy") is None', "numpy_missing = False"),
    # `import numpy` loads all of LAPACK, a third of its download, which the games never call.
    Patch("numpy/linalg/_linalg.py", "from numpy.linalg import _umath_linalg", "_umath_linalg = None"),
)
