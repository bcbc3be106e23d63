"""What the browser's Python is made of, as Pyodide itself reports it."""

import json
import re
import shutil
from dataclasses import dataclass
from pathlib import Path

from web.runtime import pins
from web.runtime.cache import stage
from web.runtime.sources import source
from web.runtime.toolchain import toolchain

_QUESTION = """
import _imp, json, sys, sysconfig
modules = {"builtin": sys.builtin_module_names, "frozen": _imp._frozen_module_names()}
json.dumps({"settings": sysconfig.get_config_vars(), **modules})
"""
_ASK_PYODIDE = f"""
const {{ loadPyodide }} = await import("./pyodide.mjs");
console.log((await loadPyodide()).runPython(`{_QUESTION}`));
"""


@dataclass(frozen=True)
class Interpreter:
    headers: Path
    builtin_modules: frozenset[str]
    frozen_modules: frozenset[str]
    """The modules that are written in Python and have their bytecode inside the interpreter."""


def interpreter() -> Interpreter:
    inputs = (toolchain().prefix.parent.name, pins.PYODIDE, _ASK_PYODIDE)
    folder = stage("interpreter", inputs, "Reading Pyodide's configuration", _describe)
    answer = json.loads((folder / "answer.json").read_bytes())
    return Interpreter(folder / "include", frozenset(answer["builtin"]), frozenset(answer["frozen"]))


def _describe(folder: Path) -> None:
    """Writes Pyodide's answer and C headers for it into the folder.

    Pyodide's npm package has no headers. The toolchain's will do, once their pyconfig.h describes wasm.
    """
    answer = toolchain().run("node", "--input-type=module", "--eval", _ASK_PYODIDE, cwd=source(pins.PYODIDE))
    (folder / "answer.json").write_text(answer)
    settings = json.loads(answer)["settings"]

    shutil.copytree(toolchain().prefix / f"include/python{pins.PYTHON}", folder / "include")
    config = folder / "include/pyconfig.h"
    macros = set(re.findall(r"#\s*(?:define|undef) (\w+)", config.read_text()))
    values = {macro: settings[macro] for macro in macros if settings.get(macro)} | {"_GNU_SOURCE": 1}
    definitions = [f"#define {macro} {values[macro]}\n" for macro in sorted(values)]
    config.write_text("#pragma once\n" + "".join(definitions))
