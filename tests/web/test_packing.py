"""What pygbag is given, and how the site is written."""

import pytest

from web import archive
from web.errors import BuildError
from web.game import read_game
from web.packer import pack_with_pygbag
from web.site import Site

SHIPPED = [
    "main.py",
    "games/__init__.py",
    "games/shell/hub/scene.py",
    "assets/hub/logo.png",
    "games/a/levels.json",
]
STRAY = [
    ".venv/lib/native.so",
    "tests/test_hub.py",
    "games/cli.py",
    "games/engine/host/desktop.py",
    "games/shell/hub/__pycache__/scene.cpython-311.pyc",
    "games/.scratch/notes.py",
    "assets/emoji/cat.xcf",
    "assets/hub/logo-pygbag.png",
    "assets/sounds/tap-pygbag.ogg",
    "games/shell/hub/scene-pygbag.py",
]


@pytest.fixture
def project(tmp_path):
    for name in [*SHIPPED, *STRAY, "icon.png"]:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text("pass\n")
    (tmp_path / "page.tmpl").write_text("<title>{{cookiecutter.title}}</title>")
    return tmp_path


def pack(project):
    return pack_with_pygbag(read_game(project), project / "page.tmpl", project / "icon.png")


def test_pygbag_packs_only_the_games_own_files(project):
    assert set(archive.unpack(pack(project).game_archive)) == {f"assets/{name}" for name in SHIPPED}


def test_pygbag_renders_the_template(project):
    assert pack(project).page == "<title>Pocket Arcade</title>"


def test_a_file_that_pygbag_drops_stops_the_build(project):
    with pytest.raises(BuildError, match=r"left assets/notes\.log out"):
        pack_with_pygbag(
            read_game(project) | {"assets/notes.log": b""}, project / "page.tmpl", project / "icon.png"
        )


def test_a_rebuild_removes_only_the_old_release(tmp_path):
    folder = tmp_path / "web"
    old_site = Site()
    old_site.add_pack("game", b"old")
    new_site = Site()
    current = new_site.add_pack("game", b"new")["url"]

    old_site.write(folder)
    (folder / "CNAME").touch()
    new_site.write(folder)

    assert {file.name for file in folder.iterdir()} == {current, "CNAME"}
    assert archive.unpack((tmp_path / "web.zip").read_bytes()) == {current: b"new"}
