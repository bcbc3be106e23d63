"""Export, import and reset, as a player meets them in Settings."""

import json
from datetime import date

import pytest

from games.engine.host.events import Focus, Received
from games.engine.save.transfer import as_file
from games.shell.lineup import NAMES
from tests.engine.save.sections import SAMPLE, SAMPLE_CODE, SAMPLE_FILE
from tests.harness import SIZES, MemoryStorage, Play, assert_controls_fit, saved


def choose(play, *names):
    """Scrolls to each button and taps it."""
    for name in names:
        play.step(Focus(play.buttons[name].key), seconds=0.1)
        play.wait(0.2, frame=0.1)
        play.tap(name)
        play.step(seconds=0.1)


def stored(play):
    return {name: play.storage.data(name) for name in play.storage if "." not in name and name != "replaced"}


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
    assert list(play.storage) == ["diary", "replaced", "replaced.backup"]
    assert (play.stat("Coins"), play.arcade.shell.settings.music) == ("100", 6)

    choose(play, "Settings", "Discard", "Cancel", "Discard", "Discard")
    assert list(play.storage) == ["diary"] and "Restore" not in play.buttons


@pytest.mark.lineup
def test_what_a_reset_erased_can_be_restored_on_a_later_visit_even_after_a_second_reset():
    play = Play(storage=saved(**SAMPLE))
    choose(play, "Settings", "Reset", "Erase", "Settings", "Reset", "Erase")
    play = play.reopened()
    choose(play, "Settings", "Restore", "Restore")
    assert stored(play) == {name: {} for name in NAMES} | SAMPLE
    assert play.arcade.shell.settings.to_data() == SAMPLE["settings"]
    assert "replaced" not in play.storage


def test_restoring_undoes_only_the_last_import_and_can_itself_be_undone():
    play = Play(storage=saved(comball={"best": 900}, vault={"coins": 5}))
    for best in (12, 34):
        play.step(Received(as_file({"comball": {"best": best}}).encode()))
        choose(play, "Replace")
    play.storage.update(saved(vault={"coins": 6}))
    for best in (12, 34):
        choose(play, "Settings", "Restore", "Restore")
        assert stored(play) == {"comball": {"best": best}, "vault": {"coins": 6}}


def test_reset_sets_aside_a_save_from_a_newer_version():
    newer = '{"version": 99, "data": {}}'
    play = Play(storage=MemoryStorage(vault=newer))
    choose(play, "Settings", "Reset", "Erase")
    assert play.storage == {"vault.unreadable-1": newer}


def test_the_preview_lists_every_figure_that_would_fall_and_no_other():
    def progress(coins, opened, skins, streak):
        vault = {"coins": coins, "opened": opened, "skins": skins}
        return {"vault": vault, "comball": {"daily": {"day": str(date.today()), "streak": streak}}}

    play = Play(storage=saved(**progress(5000, 300, ["mint"], 12), roulette={"records": {"bank": 9}}))
    play.step(Received(as_file(progress(100, 2, [], 1) | {"roulette": {"records": {"bank": 10}}}).encode()))
    assert [text for text in play.texts if "falls" in text] == [
        "Emoji Vault: Coins 5,000 falls to 100",
        "Emoji Vault: Packs opened 300 falls to 2",
        "Emoji Vault: Skins 1 falls to 0",
        "Emoji Vault: Trophies 1 falls to 0",
        "Comball: Daily streak 12 falls to 1",
    ]


def test_a_new_players_export_imports_and_costs_no_progress():
    fresh, play = Play(), Play(storage=saved(**SAMPLE))
    choose(fresh, "Settings", "Export", "Copy code")
    play.step(Received(fresh.host.exchange.clipboard.encode()))
    choose(play, "Replace")
    assert stored(play) == SAMPLE | {"settings": fresh.arcade.shell.settings.to_data()}


@pytest.mark.parametrize("is_ios", [False, True])
def test_only_an_iphone_is_told_of_silent_mode_and_the_home_screen(is_ios):
    play = Play()
    play.host.is_ios = is_ios
    choose(play, "Settings")
    words = " ".join(play.texts)
    assert (
        ("Silent mode" in words)
        == ("Export before you add the arcade to your Home Screen" in words)
        == is_ios
    )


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
