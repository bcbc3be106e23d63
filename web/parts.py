"""Divides the project's files by who needs them, so that a page can fetch one game before the rest."""

import ast
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from games.shell.manifest import HUB, MUSIC, Game
from web.runtime.scripts.imports import find_imports, lineage

# Only pygbag's runtime, or a window, reads these.
UNUSED = ("games/engine/host/pygbag_", "assets/icon.png")
UNUSED_TYPES = (".md", "/OFL.txt", "/LICENSE.txt")


@dataclass(frozen=True)
class Part:
    files: frozenset[str]
    imports: frozenset[str]
    """The top-level packages that its code imports, at any depth."""


def in_use(files: Mapping[str, bytes]) -> dict[str, bytes]:
    return {
        name: files[name] for name in files if not (name.startswith(UNUSED) or name.endswith(UNUSED_TYPES))
    }


def divide(files: Mapping[str, bytes], games: Sequence[Game[Any]]) -> tuple[Part, dict[str, Part]]:
    """What every screen needs, and what the hub, each game and the music need besides.

    Settings and the hub read every save, so the manifests and the rules beneath them are common.
    So is data that lies among the code, as a rule may read it.
    """
    graph = _Graph({name: code for name, code in files.items() if name.endswith(".py")})

    def under(*prefixes: str) -> frozenset[str]:
        return frozenset(name for name in files if name.startswith(prefixes))

    manifests = [f"games/{game.name}/__init__.py" for game in games]
    listed = graph.reach(manifests, lambda name, certain: certain or ".rules." in name)
    music = under(f"assets/{MUSIC}/")
    parts = {HUB: Part(under(f"assets/{HUB}/"), frozenset())}
    for game in games:
        code = frozenset(name for name in under(f"games/{game.name}/") if name.endswith(".py"))
        sounds = (f"assets/sounds/{sound}." for sound in game.sounds)
        assets = under(*(f"assets/{folder}/" for folder in game.assets), *sounds) - music
        parts[game.name] = Part(code - listed | assets, graph.packages(graph.reach(code)))
    parts[MUSIC] = Part(music, frozenset())

    common = frozenset(files).difference(*(part.files for part in parts.values()))
    at_start = graph.reach(["main.py"]) | graph.reach(manifests, lambda name, certain: certain)
    return Part(common, graph.packages(at_start)), parts


class _Graph:
    def __init__(self, sources: Mapping[str, bytes]) -> None:
        self._files = {
            name.removesuffix(".py").removesuffix("/__init__").replace("/", "."): name for name in sources
        }
        self._imports = {
            name: list(find_imports(ast.parse(code), ".".join(name.split("/")[:-1])))
            for name, code in sources.items()
        }

    def reach(
        self, roots: Iterable[str], follows: Callable[[str, bool], bool] = lambda name, certain: True
    ) -> frozenset[str]:
        """These files, and the project's others that they import."""
        found, pending = set(), [root for root in roots if root in self._imports]
        while pending:
            if (file := pending.pop()) not in found:
                found.add(file)
                wanted = [name for name, certain in self._imports[file] if follows(name, certain)]
                pending += [
                    self._files[each] for name in wanted for each in lineage(name) if each in self._files
                ]
        return frozenset(found)

    def packages(self, files: Iterable[str]) -> frozenset[str]:
        return frozenset(name.partition(".")[0] for file in files for name, _ in self._imports[file])
