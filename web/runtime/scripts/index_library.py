"""Turns every module under the current folder into bytecode, and prints their import graph as JSON.

The arguments are the folders on the browser's sys.path.
"""

import ast
import json
import py_compile
import sys
from importlib import import_module
from pathlib import Path

WITHOUT_DOCSTRINGS = 2


def describe(path: Path, root: Path) -> tuple[str, dict[str, object]]:
    *folders, file = path.relative_to(root).parts
    stem = file.partition(".")[0]
    name = ".".join(folders if stem == "__init__" else [*folders, stem])
    if path.suffix == ".so":
        return name, {"file": path.as_posix(), "needs": [], "may_need": []}

    bytecode = path.with_suffix(".pyc")
    mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile(
        str(path),
        str(bytecode),
        f"/{path}",
        doraise=True,
        optimize=WITHOUT_DOCSTRINGS,
        invalidation_mode=mode,
    )
    # This runs as a script, where its neighbour is a top-level module.
    imports = import_module("imports")
    tree = ast.parse(path.read_bytes())
    found = set(imports.find_imports(tree, ".".join(folders)))
    found |= {(target, False) for target in imports.find_attributes(tree, ["numpy"])}
    path.unlink()
    return name, {
        "file": bytecode.as_posix(),
        "needs": sorted(target for target, certain in found if certain),
        "may_need": sorted(target for target, certain in found if not certain),
    }


def index(roots: list[Path]) -> dict[str, dict[str, object]]:
    modules = {}
    for root in roots:
        for path in sorted([*root.rglob("*.py"), *root.rglob("*.so")]):
            if "site-packages" not in path.relative_to(root).parts:
                name, module = describe(path, root)
                modules[name] = module
    return modules


if __name__ == "__main__":
    print(json.dumps(index([Path(argument) for argument in sys.argv[1:]])))
