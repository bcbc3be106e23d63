"""Export, import and reset, as a player meets them in Settings."""

import json
from datetime import date

import pytest

from games.engine.host.events import Focus, Received
from games.engine.save.document import migrate
from games.shell.lineup import NAMES
from tests.engine.save.sections import MIGRATED_SAMPLE, SAMPLE, SAMPLE_CODE, SAMPLE_FILE
from tests.harness import PLAY_DATE, SIZES, MemoryStorage, Play, assert_controls_fit, saved


def choose(play, *names):
    """Scrolls to each button and taps it."""
    for name in names:
        play.step(Focus(play.buttons[name].key), seconds=0.1)
        play.wait(0.2, frame=0.1)
        play.tap(name)
        play.step(seconds=0.1)


def stored(play):
    return {name: play.storage.data(name) for name in play.storage if name.isalpha()}


def offer(play, **sections):
    """Drops a version 1 export on the arcade."""
    export = {"format": "pocket-arcade", "version": 1, "sections": sections}
    play.step(Received(json.dumps(export).encode()))


@pytest.mark.parametrize("way", ["Paste code", "Choose file"])
def test_an_export_carries_everything_to_another_device(way):
    old = Play(storage=saved(**SAMPLE))
    choose(old, "Settings", "Export", "Copy code", "Save file")
    [file] = old.host.exchange.downloads.values()

    new = Play()
    new.host.exchange.clipboard = old.host.exchange.clipboard
    new.host.exchange.chosen = file.encode()
    choose(new, "Settings", "Import", way, "Replace")
    assert stored(new) == MIGRATED_SAMPLE
    assert (new.dialog, new.status) == (None, "Progress imported.")
    assert new.arcade.shell.settings.to_data() == SAMPLE["settings"]
    assert f"Best score {SAMPLE['comball']['best']:,}" in new.texts


def test_an_exported_file_is_named_for_its_date():
    play = Play(today=date(2027, 3, 14))
    choose(play, "Settings", "Export", "Save file")

    assert list(play.host.exchange.downloads) == ["pocket-arcade-2027-03-14.json"]


def test_a_page_offers_the_code_after_a_download_that_may_have_been_dropped():
    play = Play()
    play.host.exchange.has_fields = True
    choose(play, "Settings", "Export", "Save file")

    assert "If no file came, copy the code." in " ".join(play.texts)
    assert "Copy code" in play.buttons


def test_import_shows_what_it_replaces():
    play = Play(storage=saved(comball={"best": 900}, roulette={"records": {"lock": 70}}))
    offer(play, comball={"best": 12})

    assert play.dialog == "Replace progress?"
    assert "Comball: Best score 900 becomes 12" in play.texts
    assert "Pocket Roulette: Best Lock-In 70 is kept" in play.texts


def test_cancelling_an_import_changes_nothing():
    play = Play(storage=saved(comball={"best": 900}))
    before = dict(play.storage)
    offer(play, comball={"best": 12})
    choose(play, "Cancel")

    assert play.storage == before


def test_a_refused_code_only_gives_its_reason():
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

    assert stored(play) == MIGRATED_SAMPLE
    assert play.stat("Score") == str(SAMPLE["comball"]["games"]["endless"]["score"])


def test_cancelling_a_reset_changes_nothing():
    play = Play("vault", storage=saved(**SAMPLE))
    choose(play, "Settings", "Reset", "Cancel")

    assert stored(play) == SAMPLE


def test_reset_removes_only_the_arcades_saves():
    play = Play("vault", storage=saved(**SAMPLE, diary={}))
    choose(play, "Settings", "Reset", "Erase")

    assert list(play.storage) == ["diary", "copy-1"]
    assert (play.stat("Coins"), play.arcade.shell.settings.music) == ("100", 6)


def test_discard_asks_before_it_erases_the_copy():
    play = Play("vault", storage=saved(**SAMPLE, diary={}))
    choose(play, "Settings", "Reset", "Erase", "Settings", "Discard", "Cancel")
    assert "copy-1" in play.storage

    choose(play, "Discard", "Discard")
    assert list(play.storage) == ["diary"] and "Restore" not in play.buttons


@pytest.mark.lineup
def test_what_a_reset_erased_can_be_restored_on_a_later_visit_even_after_a_second_reset():
    play = Play(storage=saved(**SAMPLE))
    choose(play, "Settings", "Reset", "Erase", "Settings", "Reset", "Erase")
    play = play.reopened()
    choose(play, "Settings", "Restore", "Restore")
    unplayed = {name: {} for name in NAMES}
    assert unplayed | stored(play) == unplayed | MIGRATED_SAMPLE
    assert play.arcade.shell.settings.to_data() == SAMPLE["settings"]
    assert "copy-1" not in play.storage


def test_restoring_swaps_only_the_games_that_the_import_replaced():
    play = Play(storage=saved(comball={"best": 900}, vault={"coins": 5}))
    for best in (12, 34):
        offer(play, comball={"best": best})
        choose(play, "Replace")
    play.storage.update(saved(vault={"coins": 6}))
    for best in (12, 34):
        choose(play, "Settings", "Restore", "Restore")
        assert stored(play) == {"comball": migrate("comball", {"best": best}, 1), "vault": {"coins": 6}}


def test_reset_sets_aside_a_save_from_a_newer_version():
    newer = '{"version": 99, "data": {}}'
    play = Play(storage=MemoryStorage(vault=newer))
    choose(play, "Settings", "Reset", "Erase")
    assert play.storage == {"vault.unreadable-1": newer}


def test_the_preview_lists_exactly_the_figures_that_would_fall():
    def progress(coins, opened, skins, streak):
        vault = {"coins": coins, "opened": opened, "skins": skins}
        return {"vault": vault, "comball": {"daily": {"day": str(PLAY_DATE), "streak": streak}}}

    play = Play(storage=saved(**progress(5000, 300, ["mint"], 12), roulette={"records": {"bank": 9}}))
    offer(play, **progress(100, 2, [], 1), roulette={"records": {"bank": 10}})
    assert [text for text in play.texts if "falls" in text] == [
        "Emoji Vault: Coins 5,000 falls to 100",
        "Emoji Vault: Packs opened 300 falls to 2",
        "Emoji Vault: Looks 1 falls to 0",
        "Emoji Vault: Trophies 1 falls to 0",
        "Comball: Days on the calendar 12 falls to 1",
    ]


def test_a_new_players_export_replaces_only_the_settings():
    fresh = Play()
    play = Play(storage=saved(**SAMPLE))
    choose(fresh, "Settings", "Export", "Copy code")
    play.step(Received(fresh.host.exchange.clipboard.encode()))
    choose(play, "Replace")
    assert stored(play) == SAMPLE | {"settings": fresh.arcade.shell.settings.to_data()}


@pytest.mark.parametrize("is_ios", [False, True])
def test_only_an_iphone_is_told_of_an_iphones_pitfalls(is_ios):
    play = Play()
    play.host.is_ios = is_ios
    choose(play, "Settings")
    words = " ".join(play.texts)
    assert ("Silent mode" in words) == is_ios
    assert ("Export before you add the arcade to your Home Screen" in words) == is_ios


def test_settings_follows_whether_the_arcade_is_kept_for_offline_play():
    play = Play()
    choose(play, "Settings")
    said = []
    for state in (None, "coming", "ready", "unavailable"):
        play.host.offline_play = state
        play.step()
        said.append([text for text in play.texts if "offline" in text])

    assert said == [
        [],
        ["The arcade is not kept for offline play yet."],
        ["The arcade is kept for offline play."],
        ["The arcade cannot be kept for offline play here."],
    ]


@pytest.mark.parametrize("figure", ["Music volume", "Effects volume"])
def test_a_tap_on_a_volumes_words_changes_nothing(figure):
    play = Play()
    choose(play, "Settings")
    play.wait(0.2)
    [(x, y, _width, height)] = [node.box for node in play.host.nodes if node.key == figure]
    for across in (12, 30, 70):
        for above_the_middle in (16, 9, 0):
            play.tap_at(x + across, y + height / 2 - above_the_middle)

    assert play.dialog == "Settings"
    assert "settings" not in play.storage


@pytest.mark.parametrize("fault", [{"failure": "storage is full"}, {"blocked": True}])
def test_a_visit_that_storage_refuses_can_be_exported(fault):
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


def test_every_page_fits_every_screen():
    play = Play(storage=saved(**SAMPLE))
    play.host.exchange.chosen = SAMPLE_FILE
    play.host.exchange.clipboard = '{"version": 1, "data": {}}'
    for path in (["Settings"], ["Export"], ["Close", "Import", "Paste code"], ["Choose file"]):
        choose(play, *path)
        for size in (SIZES[0], (844, 390), (568, 320)):
            play.resize(size)
            assert_controls_fit(play)
            if play.dialog.endswith(" progress"):
                assert not play.arcade.ui.scroll.limit, "a code box must not scroll"
    assert play.dialog == "Replace progress?"
