"""Keeps the libraries from importing, as they start, what no game calls."""

import ast
from pathlib import Path

from web.runtime.patches import Patch, apply_patches

NUMPY = "site-packages/numpy/__init__.py"
_PYGAME = "site-packages/pygame/__init__.py"

PATCHES = (
    # The page calls Python for each frame, so there is no event loop.
    Patch("pyodide/__init__.py", "from .webloop import _initialize_event_loop", ""),
    Patch("pyodide/__init__.py", "_initialize_event_loop()\ndel _initialize_event_loop", ""),
    # Every method of a JavaScript object would have its signature worked out, for help().
    Patch("_pyodide/docstring.py", "    from inspect import _empty, signature\n", '    return ""\n'),
    # A browser has no system fonts, and pygame's own font and icon are not shipped.
    Patch(_PYGAME, "    import pygame.sysfont\n", ""),
    *(
        Patch(_PYGAME, f"pygame.font.{name} = pygame.sysfont.{name}", "")
        for name in ("SysFont", "get_fonts", "match_font")
    ),
    Patch(_PYGAME, "import pygame.pkgdata", "pass"),
    Patch(_PYGAME, "import pygame._debug\n    from pygame._debug import print_debug_info", "pass"),
    Patch(_PYGAME, "import platform", "platform = None"),
    Patch("site-packages/numpy/_core/__init__.py", "    _add_newdocs,\n    _add_newdocs_scalars,\n", ""),
    # There are no masked arrays to look out for.
    Patch("site-packages/numpy/lib/_arraysetops_impl.py", "np.ma.is_masked(ar)", "False"),
    Patch("site-packages/numpy/lib/_utils_impl.py", "np.ma.isMaskedArray(n)", "False"),
    Patch("site-packages/numpy/matrixlib/defmatrix.py", "from numpy.linalg import matrix_power", ""),
)

NUMPY_ON_FIRST_USE = """
def __getattr__(name):
    from importlib import import_module, util
    if name in _HOMES:
        globals()[name] = getattr(import_module(_HOMES[name]), name)
        return globals()[name]
    if util.find_spec(f"{__name__}.{name}"):
        return import_module(f"{__name__}.{name}")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r} in the browser")
"""

# The first two files hold only what Pyodide's C and JavaScript look up as they start.
REPLACEMENTS = {
    "asyncio/__init__.py": """
class InvalidStateError(Exception): pass
def get_event_loop(*_): raise RuntimeError("The browser's runtime has no event loop.")
ensure_future = get_event_loop
""",
    "pyodide/_package_loader.py": """
from site import getsitepackages
class _Folder:
    def __init__(self, path): self.__str__ = lambda: path
SITE_PACKAGES, DSO_DIR = _Folder(getsitepackages()[0]), _Folder("/usr/lib")
def init_loaded_packages(): pass
""",
    "site-packages/numpy/lib/__init__.py": f"_HOMES = {{}}{NUMPY_ON_FIRST_USE}",
}


def slim(standard_library: Path) -> dict[str, str]:
    """Rewrites the libraries in place, and returns the home module of each numpy name that now loads late."""
    apply_patches(PATCHES, standard_library)
    for file, code in REPLACEMENTS.items():
        (standard_library / file).write_text(code, encoding="utf-8")

    numpy = standard_library / NUMPY
    imports = [node for node in ast.walk(ast.parse(numpy.read_bytes())) if isinstance(node, ast.ImportFrom)]
    core = [ast.unparse(node) for node in imports if node.module in ("version", "_globals", "_core")]
    homes = {
        alias.name: f"numpy.{node.module}"
        for node in imports
        if str(node.module).startswith(("lib.", "matrixlib"))
        for alias in node.names
    }
    numpy.write_text("\n".join([*core, f"_HOMES = {homes!r}", NUMPY_ON_FIRST_USE]), encoding="utf-8")
    return {f"numpy.{name}": home for name, home in homes.items()}
