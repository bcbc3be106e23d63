"""Choosing which library modules go to the browser."""

from pathlib import Path

import pytest

from web.errors import BuildError
from web.runtime.interpreter import Interpreter
from web.runtime.library import Module
from web.runtime.selection import select_modules

PYTHON = Interpreter(Path(), builtin_modules=frozenset({"math"}), frozen_modules=frozenset())
GRAPH = {
    "site": ([], []),
    "csv": (["re"], ["decimal", "pydoc"]),
    "re": ([], []),
    "decimal": ([], []),
    "pydoc": ([], []),
    "pickle": ([], []),
    "pygame": ([], ["numpy"]),
    "numpy": (["pickle", "re"], ["numpy.random"]),
    "numpy.random": ([], []),
    "numpy.median": (["numpy.lib.middle"], []),
    "numpy.lib.middle": ([], []),
}
MODULES = {name: Module(f"{name}.pyc", *edges) for name, edges in GRAPH.items()}


def select(code: str):
    return select_modules({"games/shell/hub/scene.py": code.encode()}, MODULES, PYTHON)


@pytest.mark.parametrize(
    "code",
    [
        "import csv",
        "from csv import reader",
        "def later():\n    import csv",
        "try:\n    import csv\nexcept ImportError:\n    pass",
        "if __name__ == '__main__':\n    import csv",
    ],
)
def test_a_new_import_brings_all_it_may_need_except_what_is_rarely_needed(code):
    assert select(code)["standard"] == {"site", "csv", "re", "decimal"}


def test_a_rarely_needed_module_ships_when_the_game_asks_for_it():
    assert "pydoc" in select("import pydoc")["standard"]


@pytest.mark.parametrize(
    "code",
    ["import math, js", "from ..ui import theme", "if TYPE_CHECKING:\n    import platformdirs"],
    ids=["built in", "the game's own", "for type hints"],
)
def test_an_import_that_needs_no_library_file_adds_nothing(code):
    assert select(code)["standard"] == {"site"}


def test_each_library_has_a_pack_with_what_only_it_needs():
    chosen = select("import re, pygame, numpy")

    assert chosen == {
        "standard": {"site", "re"},
        "pygame": {"pygame"},
        "numpy": {"numpy", "pickle"},
        "pymunk": set(),
    }


def test_a_name_that_numpy_imports_on_first_use_ships_only_where_it_is_used():
    assert select("import numpy as np\nnp.median(a)")["numpy"] >= {"numpy.lib.middle"}
    assert select("import numpy as np\nnp.lib.middle.median(a)")["numpy"] >= {"numpy.lib.middle"}


@pytest.mark.parametrize(
    ("code", "absent"),
    [
        ("import platformdirs", "platformdirs"),
        ("def save():\n    from tkinter import filedialog", "tkinter"),
        ("from numpy.random import default_rng", "numpy.random"),
        ("import numpy as np\nnp.linalg.inv(m)", "numpy.linalg"),
        ("import asyncio", "asyncio"),
    ],
)
def test_what_the_browser_lacks_stops_the_build(code, absent):
    with pytest.raises(BuildError, match=f"games/shell/hub/scene.py uses {absent},"):
        select(code)


def test_a_syntax_error_names_its_line():
    with pytest.raises(BuildError, match=r"scene\.py, line 2"):
        select("import re\ndef (")
