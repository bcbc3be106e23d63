"""Chooses the library modules to ship, by following imports outward from the game's own."""

import ast
from collections.abc import Iterable, Mapping

from web.errors import BuildError
from web.runtime.interpreter import Interpreter
from web.runtime.library import Module
from web.runtime.scripts.imports import find_attributes, find_imports, lineage


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Each library has a pack of its own, with the modules that only it needs.
LIBRARIES = ("pygame", "numpy", "pymunk")
STANDARD = "standard"
PROVIDED_AT_RUN_TIME = _names("games js pyodide_js")

# No import statement names these: C code, JavaScript or a computed name loads them.
ALWAYS_SHIPPED = _names("""
    _pyodide._future_helper _pyodide.docstring _pyodide.jsbind asyncio encodings.utf_8 site
    pyodide._package_loader pyodide.code pyodide.ffi
    _strptime _pylong encodings.ascii encodings.cp437 encodings.cp1252 encodings.latin_1
    encodings.raw_unicode_escape encodings.unicode_escape encodings.utf_8_sig encodings.utf_16
    encodings.utf_16_be encodings.utf_16_le encodings.utf_32 encodings.utf_32_be encodings.utf_32_le
""")
HIDDEN_IMPORTS = {
    "pymunk": _names("_cffi_backend"),
    "pygame": _names("pygame.colordict pygame._data_classes"),
    "numpy": _names("""
        numpy.dtypes numpy.exceptions numpy._core._dtype numpy._core._exceptions numpy._core._internal
        numpy._core._methods numpy._core.arrayprint numpy._core.printoptions
    """),
}

# Libraries import these only as fallbacks, or for help, debugging, networking or self-tests,
# so they are left out unless something is certain to need them.
RARELY_NEEDED = _names("""
    _pyrepl argparse bdb code ctypes doctest email ftplib getopt getpass gettext http importlib.metadata
    mimetypes multiprocessing optparse pdb plistlib pydoc sqlite3 ssl tarfile tomllib tracemalloc unittest
    urllib.request uuid webbrowser xml zoneinfo pyodide.console pyodide.http pygame.ftfont pygame.macosx
    _pydatetime _pydecimal concurrent.futures.interpreter concurrent.futures.process rlcompleter statistics
    difflib importlib.readers importlib.resources ipaddress logging pickle platform py_compile
    shutil socket subprocess sysconfig tempfile urllib zipfile
    numpy._core._multiarray_tests numpy.core numpy.ctypeslib numpy.matlib
""")

# These are on the desktop but not in the browser, so the build stops if the game names one.
UNAVAILABLE = _names("""
    numpy.fft numpy.linalg numpy.matrix numpy.poly numpy.polyfit numpy.polynomial numpy.random numpy.roots
    numpy.ma numpy.nanmedian numpy.testing pygame._sdl2 pygame.sysfont importlib.invalidate_caches asyncio
    sysconfig
""")
# Imports name these, yet their files are never read. The interpreter holds importlib's own, and pygame
# wants sysconfig only for a greeting that is turned off.
NEVER_READ = _names("importlib._bootstrap importlib._bootstrap_external sysconfig")


def select_modules(
    sources: Mapping[str, bytes], modules: Mapping[str, Module], python: Interpreter
) -> dict[str, frozenset[str]]:
    """Returns the modules of each pack: the standard one, which Python starts with, and each library's."""
    wanted = set(ALWAYS_SHIPPED)
    for file, code in sources.items():
        for name in sorted(_names_used(file, code)):
            if absent := _absent_module(name, modules, python):
                raise BuildError(f"{file} uses {absent}, which the browser's runtime does not have.")
            wanted.add(name)
    barred = frozenset(LIBRARIES) | NEVER_READ
    standard = _reachable(wanted, modules, barred=barred)
    packs = {name: _reachable(wanted, modules, barred=barred - {name}) - standard for name in LIBRARIES}
    return {STANDARD: standard - python.frozen_modules, **packs}


def _absent_module(name: str, modules: Mapping[str, Module], python: Interpreter) -> str | None:
    """Returns the outermost part of a dotted name that the browser lacks, or None if it has all of it."""
    for module in lineage(name):
        if module in UNAVAILABLE:
            return module
    package = name.partition(".")[0]
    if package in modules or package in python.builtin_modules or package in PROVIDED_AT_RUN_TIME:
        return None
    return package


def _names_used(file: str, code: bytes) -> set[str]:
    """Returns a file's imports and the attributes that it reads from them, as `np.random` imports too."""
    try:
        tree = ast.parse(code, file)
    except SyntaxError as error:
        raise BuildError(f"{file}, line {error.lineno}: {error.msg}") from None
    package = ".".join(file.split("/")[:-1])
    # Unlike a library, the game's entry point does run as __main__.
    entry = [line for node in tree.body if _is_main_guard(node) for line in ast.iter_child_nodes(node)]
    names = {name for node in (tree, *entry) for name, _ in find_imports(node, package)}
    if file == "main.py":
        names.discard("asyncio")  # only on pygbag's runtime
    return names | find_attributes(tree, names)


def _is_main_guard(node: ast.stmt) -> bool:
    return isinstance(node, ast.If) and ast.unparse(node.test) == "__name__ == '__main__'"


def _reachable(roots: Iterable[str], modules: Mapping[str, Module], barred: frozenset[str]) -> frozenset[str]:
    """Returns the modules that importing `roots` may load, without entering the `barred` packages."""
    found: set[str] = set()
    pending = [name for name in roots if not _is_inside(name, barred)]
    while pending:
        for name in lineage(pending.pop()):
            if name in found or name not in modules:
                continue
            found.add(name)
            module = modules[name]
            skipped = (RARELY_NEEDED | UNAVAILABLE) - set(lineage(name))
            optional = [target for target in module.may_need if not _is_inside(target, skipped)]
            targets = (*module.needs, *optional, *HIDDEN_IMPORTS.get(name, ()))
            pending += [target for target in targets if not _is_inside(target, barred)]
    return frozenset(found)


def _is_inside(name: str, packages: frozenset[str]) -> bool:
    return not packages.isdisjoint(lineage(name))
