"""Which pack each of the project's files goes to."""

from dataclasses import replace

from games.shell.lineup import games
from web.parts import divide

SOURCES = {
    "main.py": "import games.shell.arcade",
    "games/shell/arcade.py": "import pygame",
    "games/pool/__init__.py": "import games.pool.rules.save\ndef prepare():\n    import games.pool.view.art",
    "games/pool/rules/save.py": "",
    "games/pool/rules/physics.py": "import pymunk",
    "games/pool/view/art.py": "import games.engine.solid",
    "games/pool/scene.py": "import games.pool.rules.physics",
    "games/engine/solid.py": "import numpy",
    "games/dice/__init__.py": "",
    "games/dice/scene.py": "",
}
DATA = "hub/logo.png music/loop.ogg felt/green.png fonts/a.ttf sounds/tap.ogg sounds/hit.ogg sounds/win.ogg"
FILES = {name: code.encode() for name, code in SOURCES.items()} | dict.fromkeys(
    ("games/pool/levels.json", *(f"assets/{name}" for name in DATA.split())), b""
)
POOL = replace(games()[0], package="games.pool", sounds=("hit", "win"), assets=("felt",))
DICE = replace(POOL, package="games.dice", sounds=("win",), assets=())


def test_a_game_takes_its_own_files_with_the_libraries_that_they_import():
    _common, parts = divide(FILES, [POOL, DICE])

    assert parts["pool"].files == {
        *("games/pool/scene.py", "games/pool/view/art.py", "games/pool/rules/physics.py"),
        *("assets/felt/green.png", "assets/sounds/hit.ogg", "assets/sounds/win.ogg"),
    }
    assert parts["pool"].imports == {"games", "numpy", "pymunk"}
    assert parts["dice"].files == {"games/dice/scene.py", "assets/sounds/win.ogg"}
    assert not parts["dice"].imports


def test_what_reads_a_save_is_common():
    common, _parts = divide(FILES, [POOL, DICE])

    assert common.files >= {"games/pool/rules/save.py", "games/pool/levels.json", "assets/sounds/tap.ogg"}
    assert common.imports == {"games", "pygame"}


def test_the_hub_has_a_part_of_its_own():
    _common, parts = divide(FILES, [POOL, DICE])

    assert parts["hub"].files == {"assets/hub/logo.png"}


def test_the_music_has_a_part_of_its_own():
    _common, parts = divide(FILES, [POOL, DICE])

    assert parts["music"].files == {"assets/music/loop.ogg"}


def test_no_file_is_left_out():
    common, parts = divide(FILES, [POOL, DICE])

    assert common.files.union(*(part.files for part in parts.values())) == FILES.keys()
