"""Reads what a module imports from its syntax tree."""

import ast
from collections.abc import Container, Iterator
from importlib.util import resolve_name

_MAY_NOT_RUN = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Try)
_NEVER_TRUE = ("TYPE_CHECKING", "typing.TYPE_CHECKING", "__name__ == '__main__'", "sys.platform == 'win32'")


def find_imports(node: ast.AST, package: str, certain: bool = True) -> Iterator[tuple[str, bool]]:
    """Yields each dotted name, and whether importing the module is certain to need it.

    `from a import b` yields `a.b`, whether or not b turns out to be a module.
    """
    if isinstance(node, ast.Import):
        yield from ((alias.name, certain) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        module = resolve_name("." * node.level + (node.module or ""), package)
        yield from ((f"{module}.{alias.name}", certain) for alias in node.names)
    else:
        skips_body = isinstance(node, ast.If) and ast.unparse(node.test) in _NEVER_TRUE
        children = node.orelse if isinstance(node, ast.If) and skips_body else ast.iter_child_nodes(node)
        for child in children:
            if not isinstance(child, ast.expr):
                yield from find_imports(child, package, certain and not isinstance(node, _MAY_NOT_RUN))


def find_attributes(tree: ast.AST, modules: Container[str]) -> set[str]:
    """Returns the attributes read from any of these modules, as `numpy.random` for `np.random`."""
    nodes = list(ast.walk(tree))
    aliases = {
        alias.asname or alias.name: alias.name
        for node in nodes
        if isinstance(node, ast.Import)
        for alias in node.names
        if alias.name in modules
    }

    def dotted(node: ast.AST) -> str | None:
        if isinstance(node, ast.Attribute):
            return (owner := dotted(node.value)) and f"{owner}.{node.attr}"
        return aliases.get(node.id) if isinstance(node, ast.Name) else None

    return {name for node in nodes if isinstance(node, ast.Attribute) and (name := dotted(node))}


def lineage(name: str) -> Iterator[str]:
    """Yields each package above a dotted name, then the name: a, a.b and a.b.c for a.b.c."""
    parts = name.split(".")
    return (".".join(parts[: length + 1]) for length in range(len(parts)))
