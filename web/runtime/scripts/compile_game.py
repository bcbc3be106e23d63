"""Compiles each source beneath the current folder to bytecode beside it. Runs on the toolchain's Python.

Docstrings, asserts and functions' annotations are left out, as players would download them for nothing.
Classes keep their annotations, which make their fields. The argument is the sources' folder in the browser.
"""

import ast
import marshal
import sys
from importlib.util import MAGIC_NUMBER, source_hash
from pathlib import Path

UNCHECKED_HASH = (1).to_bytes(4, "little")  # PEP 552's flag for bytecode that needs no source


def bytecode(source: bytes, path: str) -> bytes:
    tree = ast.parse(source, path)
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        elif isinstance(node, ast.ClassDef) and node.decorator_list:
            # A dataclass with no docstring would have one worked out from its signature.
            node.body += ast.parse("__doc__ = __qualname__").body
    code = compile(tree, path, "exec", optimize=2)
    return MAGIC_NUMBER + UNCHECKED_HASH + source_hash(source) + marshal.dumps(code)


if __name__ == "__main__":
    for file in sorted(Path().rglob("*.py")):
        file.with_suffix(".pyc").write_bytes(bytecode(file.read_bytes(), f"{sys.argv[1]}/{file.as_posix()}"))
