"""Divides the project's files by who needs them, so that a page can fetch one game before the rest."""

import ast
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from games.shell.manifest import HUB, MUSIC, Game
from web.game import python_sources
from web.runtime.scripts.imports import find_imports, lineage

# Only pygbag's runtime, or a desktop window, reads the files that start like this.
UNUSED_PREFIXES = ("games/engine/host/pygbag_", "assets/icon.png")
UNUSED_ENDINGS = (".md", "/OFL.txt", "/LICENSE.txt")

# Says whether to follow an import, given its dotted name and whether it runs as its module is imported.
ImportFilter = Callable[[str, bool], bool]


@dataclass(frozen=True)
class Part:
    """A set of files that are fetched together."""

    files: frozenset[str]
    imports: frozenset[str] = frozenset()
    """The top-level packages that the part's code imports, at any depth."""


def in_use(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Returns the files that the bundled runtime reads."""
    return {
        name: data
        for name, data in files.items()
        if not name.startswith(UNUSED_PREFIXES) and not name.endswith(UNUSED_ENDINGS)
    }


def divide(files: Mapping[str, bytes], games: Sequence[Game[Any]]) -> tuple[Part, dict[str, Part]]:
    """Returns what every screen needs, and by name what the hub, each game and the music need besides.

    Settings and the hub read every save, so the manifests, modes and the rules beneath them are common.
    So is data that lies among the code, as a rule may read it.
    """
    graph = _ImportGraph(python_sources(files))

    def starting_with(*prefixes: str) -> frozenset[str]:
        return frozenset(name for name in files if name.startswith(prefixes))

    # A manifest may list a mode by its key alone, so no import leads to that mode's module.
    modules = [game.package for game in games]
    modules += [type(mode).__module__ for game in games for mode in game.modes]
    manifests = [file for module in modules for file in graph.files_run_by_importing(module)]
    needed_by_manifests = graph.files_reached(manifests, _at_import_or_rules)
    music = starting_with(f"assets/{MUSIC}/")
    parts = {HUB: Part(starting_with(f"assets/{HUB}/"))}
    for game in games:
        code = frozenset(name for name in starting_with(f"games/{game.name}/") if name.endswith(".py"))
        folders = starting_with(*(f"assets/{folder}/" for folder in game.assets))
        sounds = starting_with(*(f"assets/sounds/{sound}." for sound in game.sounds))
        own_code = code - needed_by_manifests
        own_assets = (folders | sounds) - music
        parts[game.name] = Part(
            own_code | own_assets, graph.packages(graph.files_reached(code, _every_import))
        )
    parts[MUSIC] = Part(music)

    common = frozenset(files).difference(*(part.files for part in parts.values()))
    run_at_start = graph.files_reached(["main.py"], _every_import) | graph.files_reached(
        manifests, _at_import
    )
    return Part(common, graph.packages(run_at_start)), parts


def _every_import(name: str, runs_at_import: bool) -> bool:
    return True


def _at_import(name: str, runs_at_import: bool) -> bool:
    return runs_at_import


def _at_import_or_rules(name: str, runs_at_import: bool) -> bool:
    return runs_at_import or ".rules." in name


class _ImportGraph:
    """What each of the project's source files imports."""

    def __init__(self, sources: Mapping[str, bytes]) -> None:
        self._file_of_module = {}
        self._imports_of_file = {}
        for file, code in sources.items():
            module = file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
            package = file.rpartition("/")[0].replace("/", ".")
            self._file_of_module[module] = file
            self._imports_of_file[file] = list(find_imports(ast.parse(code), package))

    def files_reached(self, roots: Iterable[str], follows: ImportFilter) -> frozenset[str]:
        """Returns the root files, and the project's others that they import at any depth."""
        reached = set()
        pending = [root for root in roots if root in self._imports_of_file]
        while pending:
            file = pending.pop()
            if file in reached:
                continue
            reached.add(file)
            for name, runs_at_import in self._imports_of_file[file]:
                if follows(name, runs_at_import):
                    pending += self.files_run_by_importing(name)
        return frozenset(reached)

    def packages(self, files: Iterable[str]) -> frozenset[str]:
        """Returns the top-level packages that these files import directly."""
        return frozenset(name.partition(".")[0] for file in files for name, _ in self._imports_of_file[file])

    def files_run_by_importing(self, name: str) -> list[str]:
        """Returns the project's files for a dotted name and for each package above it."""
        return [self._file_of_module[module] for module in lineage(name) if module in self._file_of_module]
