"""Checks the parts of the plain style for which ruff has no rule.

python -m tools.style [PATH ...]

Prints one line for each finding, and exits with 1 if there is any. Without a path it checks all the source.
"""

import argparse
import ast
import re
import sys
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

PROJECT = Path(__file__).resolve().parent.parent
SOURCE = [PROJECT / name for name in ("games", "web", "tools", "main.py", "dev.py")]
MOST_POSITIONAL_ARGUMENTS = 5

# Names may share an assignment if each has a word from one of these sets, as `ball_x, ball_y` do.
_RELATED_WORDS = (
    {"x", "y", "z", "width", "height", "depth", "left", "top", "right", "bottom"},
    {"row", "rows", "column", "columns"},
    {"across", "down"},
    {"u", "v"},
    {"cos", "sin"},
    {"red", "green", "blue", "alpha"},
    {"first", "second", "third", "last"},
    {"start", "end", "stop"},
    {"low", "high", "lowest", "highest", "least", "most", "min", "max"},
    {"near", "far"},
    {"inner", "outer"},
    {"before", "after"},
)
_AXIS = re.compile(r"[a-z]?([xyz])\d?")  # x, dx, x0
_PRONOUN = re.compile(r"(It|Its|They|Their|Them|This|That|These|Those|He|His|She|Her)\b")
_ARITHMETIC = (ast.Add, ast.Sub, ast.Mult, ast.Div, ast.FloorDiv, ast.Mod, ast.Pow, ast.LShift, ast.RShift)
_BOOLEAN_FUNCTIONS = {"bool", "isinstance", "any", "all"}
_BOOLEAN_METHODS = {"startswith", "endswith"}
_VARIADIC_IN_PYTHON = {"max", "min", "print", "zip", "chain", "product", "format", "pack", "Path", "partial"}


class Finding(NamedTuple):
    line: int
    advice: str


def check(source: str, variadic: Collection[str] = ()) -> list[Finding]:
    """The findings in one module's source, by line.

    `variadic` names the functions that take `*args`, whose arguments cannot be given keywords.
    """
    findings: set[Finding] = set()
    for node in ast.walk(ast.parse(source)):
        findings.update(_tuple_assignment(node))
        findings.update(_chained_conditional(node))
        findings.update(_boolean_as_number(node))
        findings.update(_long_call(node, variadic))
        findings.update(_docstring_without_subject(node))
    return sorted(findings)


def variadic_names(source: str) -> set[str]:
    """The names of the functions and classes in `source` that are called with `*args`."""
    names = set()
    for parent in ast.walk(ast.parse(source)):
        for node in ast.iter_child_nodes(parent):
            if not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) or not node.args.vararg:
                continue
            if isinstance(parent, ast.ClassDef) and node.name == "__init__":
                names.add(parent.name)
            else:
                names.add(node.name)
    return names


def _tuple_assignment(node: ast.AST) -> Iterator[Finding]:
    """Finds `a, b = c, d`, unless it is a swap or the names belong together."""
    if not isinstance(node, ast.Assign) or not isinstance(node.value, ast.Tuple):
        return
    target = node.targets[0]
    if not isinstance(target, ast.Tuple):
        return
    names = [ast.unparse(name) for name in target.elts]
    values = [ast.unparse(value) for value in node.value.elts]
    is_swap = sorted(names) == sorted(values)
    if not is_swap and not _are_related(names):
        yield Finding(node.lineno, "tuple assignment of unrelated values: write one statement for each")


def _are_related(names: list[str]) -> bool:
    words_of_names = [_words(name) for name in names]
    return any(all(words & related for words in words_of_names) for related in _RELATED_WORDS)


def _words(name: str) -> set[str]:
    """The words in the last part of a dotted name. A word such as `dx` or `x0` counts as its axis."""
    words = set()
    for word in name.rpartition(".")[2].lower().split("_"):
        axis = _AXIS.fullmatch(word)
        words.add(axis[1] if axis else word)
    return words


def _chained_conditional(node: ast.AST) -> Iterator[Finding]:
    if isinstance(node, ast.IfExp) and any(
        isinstance(part, ast.IfExp) for part in (node.body, node.test, node.orelse)
    ):
        yield Finding(node.lineno, "chained conditional expression: write if, elif and else")


def _boolean_as_number(node: ast.AST) -> Iterator[Finding]:
    """Finds a boolean that is multiplied, added, or used as an index, in place of an `if`."""
    for operand in _numeric_operands(node):
        if _is_boolean(operand):
            yield Finding(operand.lineno, "boolean used as a number: write an if (for an array, np.where)")


def _numeric_operands(node: ast.AST) -> list[ast.expr]:
    """The parts of `node` that Python will treat as numbers."""
    match node:
        case ast.BinOp(left, operator, right) if isinstance(operator, _ARITHMETIC):
            return [left, right]
        case ast.AugAssign(_, operator, value) if isinstance(operator, _ARITHMETIC):
            return [value]
        case ast.UnaryOp(ast.USub(), operand):
            return [operand]
        case ast.Slice(lower, upper, step):
            return [bound for bound in (lower, upper, step) if bound]
        # Anything but a literal may be an array, for which a comparison is a mask.
        case ast.Subscript(ast.Tuple() | ast.List() | ast.Constant(), index):
            return [index]
    return []


def _is_boolean(node: ast.expr) -> bool:
    """Whether `node` is a boolean on its face, with no knowledge of types."""
    match node:
        case ast.Compare() | ast.UnaryOp(ast.Not()):
            return True
        case ast.BoolOp(_, values):
            return _is_boolean(values[-1])
        case ast.Call(ast.Name(name)):
            return name in _BOOLEAN_FUNCTIONS
        case ast.Call(ast.Attribute(_, name)):
            return name in _BOOLEAN_METHODS
    return False


def _long_call(node: ast.AST, variadic: Collection[str]) -> Iterator[Finding]:
    if not isinstance(node, ast.Call) or len(node.args) <= MOST_POSITIONAL_ARGUMENTS:
        return
    name = ast.unparse(node.func).rpartition(".")[2]
    if name not in variadic and name not in _VARIADIC_IN_PYTHON:
        yield Finding(node.lineno, f"{len(node.args)} positional arguments to {name}: use keywords")


def _docstring_without_subject(node: ast.AST) -> Iterator[Finding]:
    if not isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef):
        return
    pronoun = _PRONOUN.match(ast.get_docstring(node) or "")
    if pronoun:
        yield Finding(node.body[0].lineno, f'docstring opens with "{pronoun[1]}": name its subject')


def _python_files(paths: Iterable[Path]) -> Iterator[Path]:
    for path in paths:
        if path.is_dir():
            yield from sorted(path.rglob("*.py"))
        else:
            yield path


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.style", description="Checks the plain style.")
    parser.add_argument("paths", nargs="*", type=Path, default=SOURCE, help="files and folders of Python")
    paths = parser.parse_args(arguments).paths
    for path in paths:
        if not path.exists():
            parser.error(f"there is no {path}")

    sources = {}
    variadic = set()
    for file in dict.fromkeys(_python_files([*paths, *SOURCE])):
        try:
            sources[file] = file.read_text(encoding="utf-8")
            variadic |= variadic_names(sources[file])
        except (SyntaxError, ValueError) as error:
            parser.error(f"{file} is not valid Python: {error}")

    status = 0
    for file in _python_files(paths):
        for finding in check(sources[file], variadic):
            print(f"{file}:{finding.line}: {finding.advice}")
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
