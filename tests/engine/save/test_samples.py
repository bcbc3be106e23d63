"""Saves and exports from every version ever released still open, with nothing dropped."""

import json
import shutil

import pytest

from games.engine.host.desktop_storage import FileStorage
from games.engine.save.document import VERSION, migrate
from games.engine.save.store import Saves
from games.engine.save.transfer import read_export
from games.shell.lineup import NAMES
from tests.engine.save.sections import CHECKS, SAMPLES
from tests.harness import Play

every_version = pytest.mark.parametrize("version", range(1, VERSION + 1))


def expected(version):
    sections = json.loads((SAMPLES / f"v{version}/export.json").read_bytes())["sections"]
    return {name: migrate(name, data, version) for name, data in sections.items()}


def copied_folder(version, tmp_path):
    return FileStorage(shutil.copytree(SAMPLES / f"v{version}/folder", tmp_path / "saves"))


def assert_holds(found, wanted):
    """A later release may add fields, but may not lose or change any."""
    if isinstance(wanted, dict):
        for name in wanted:
            assert_holds(found[name], wanted[name])
    elif isinstance(wanted, list):
        for each_found, each_wanted in zip(found, wanted, strict=True):
            assert_holds(each_found, each_wanted)
    else:
        assert found == wanted


def test_the_newest_sample_has_every_released_section_and_each_is_still_read():
    assert set(expected(VERSION)) == set(CHECKS) <= {"settings", *NAMES}


@every_version
def test_a_save_folder_opens_whole(version, tmp_path):
    saves = Saves(copied_folder(version, tmp_path))

    for section, data in expected(version).items():
        assert_holds(json.loads(json.dumps(saves.load(section, CHECKS[section]).to_data())), data)
    assert not saves.take_notices()


@every_version
@pytest.mark.parametrize("name", ["export.json", "code.txt"])
def test_an_export_imports_whole(version, name):
    assert read_export((SAMPLES / f"v{version}" / name).read_bytes(), CHECKS).sections == expected(version)


@pytest.mark.parametrize(
    ("game", "figure", "field"),
    [
        ("roulette", "Trainer Bank", lambda data: data["modes"]["saved"]["classic"]["rounds"][-1]["bank"]),
        ("vault", "Coins", lambda data: data["coins"]),
        ("comball", "Score", lambda data: data["modes"]["saved"]["endless"]["rounds"][-1]["score"]),
    ],
)
def test_each_game_carries_on_from_the_first_version(game, figure, field, tmp_path):
    play = Play(game, storage=copied_folder(1, tmp_path))

    assert play.stat(figure) == str(field(expected(1)[game]))
