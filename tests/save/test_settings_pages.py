"""Export, import and reset, as a player meets them in Settings."""

import json

import pytest

from games.host.events import Focus, Received
from tests.harness import SIZES, MemoryStorage, Play, assert_controls_fit, saved
from tests.save.sections import SAMPLE, SAMPLE_CODE, SAMPLE_FILE


def choose(play, *names):
    """Scrolls to each button and taps it."""
    for name in names:
        play.step(Focus(play.buttons[name].key), seconds=0.1)
        play.wait(0.2, frame=0.1)
        play.tap(name)
        play.step(seconds=0.1)


def stored(play):
    return {name: play.storage.data(name) for name in play.storage if "." not in name}


def test_a_code_and_a_file_carry_everything_to_another_device():
    old = Play(storage=saved(**SAMPLE))
    choose(old, "Settings", "Export", "Copy code", "Save file")
    [(name, file)] = old.host.exchange.downloads.items()
    assert name.startswith("pocket-arcade-20") and name.endswith(".json")

    for way in ("Paste code", "Choose file"):
        new = Play()
        new.host.exchange.clipboard, new.host.exchange.chosen = old.host.exchange.clipboard, file.encode()
        choose(new, "Settings", "Import", way, "Replace")
        assert stored(new) == SAMPLE
        assert (new.dialog, new.status) == (None, "Progress imported.")
        assert new.arcade.shell.settings.to_data() == SAMPLE["settings"]
        assert f"Best score {SAMPLE['comball']['best']:,}" in new.texts


def test_import_shows_what_it_replaces_and_cancel_changes_nothing():
    play = Play(storage=saved(comball={"best": 900}, roulette={"records": {"lock": 70}}))
    before = dict(play.storage)
    export = {"format": "pocket-arcade", "version": 1, "sections": {"comball": {"best": 12}}}
    play.step(Received(json.dumps(export).encode()))

    assert play.dialog == "Replace progress?"
    assert {"Comball: Best score 900 becomes 12", "Pocket Roulette: Best Lock-In 70 is kept"} < set(
        play.texts
    )
    choose(play, "Cancel")
    assert play.storage == before


def test_a_refusal_is_shown_and_announced_and_changes_nothing():
    play = Play(storage=saved(**SAMPLE))
    before = dict(play.storage)
    choose(play, "Settings", "Import")
    play.host.exchange.clipboard = SAMPLE_CODE[:200]
    play.press("paste")

    assert "cut off" in play.status and play.status in play.texts
    assert (play.dialog, play.storage) == ("Import progress", before)


def test_an_import_in_the_middle_of_a_shot_is_not_overwritten_by_it():
    play = Play("comball")
    play.tap("Shoot")
    play.step(Received(SAMPLE_FILE))
    choose(play, "Replace")
    play.wait(4, frame=0.1)

    assert stored(play) == SAMPLE
    assert play.stat("Score") == str(SAMPLE["comball"]["games"]["endless"]["score"])


def test_reset_asks_first_and_removes_only_the_arcades_saves():
    play = Play("vault", storage=saved(**SAMPLE, diary={}))
    choose(play, "Settings", "Reset", "Cancel")
    assert stored(play) == SAMPLE | {"diary": {}}

    choose(play, "Reset", "Erase")
    assert list(play.storage) == ["diary"]
    assert (play.stat("Coins"), play.arcade.shell.settings.music) == ("100", 6)


@pytest.mark.parametrize("fault", [{"failure": "storage is full"}, {"blocked": True}])
def test_when_storage_fails_play_goes_on_and_export_comes_first(fault):
    storage = MemoryStorage()
    vars(storage).update(fault)
    play = Play("vault", storage=storage)
    play.tap("+1 coin")
    assert "use Export in Settings" in play.status
    play.wait(6, frame=0.1)
    play.tap("+1 coin")
    assert "Export" not in play.status

    choose(play, "Settings")
    assert list(play.buttons)[:2] == ["Close", "Export"]
    choose(play, "Export", "Save file")
    [file] = play.host.exchange.downloads.values()
    assert json.loads(file)["sections"]["vault"]["coins"] == 102


def test_every_page_fits_every_screen_and_the_code_boxes_never_scroll():
    play = Play(storage=saved(**SAMPLE))
    play.host.exchange.chosen, play.host.exchange.clipboard = SAMPLE_FILE, '{"version": 1, "data": {}}'
    for path in (["Settings"], ["Export"], ["Close", "Import", "Paste code"], ["Choose file"]):
        choose(play, *path)
        for size in (SIZES[0], (844, 390), (568, 320)):
            play.resize(size)
            assert_controls_fit(play)
            if play.dialog.endswith(" progress"):
                assert not play.arcade.ui.scroll.limit
    assert play.dialog == "Replace progress?"
