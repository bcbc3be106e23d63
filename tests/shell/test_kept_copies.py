"""Nothing but Discard loses progress unasked: kept copies, and saves that cannot be read."""

import json
from datetime import date

import pytest

from games.engine.host.events import Received
from games.engine.host.protocol import StorageError
from games.engine.save import document
from games.engine.save.copies import MOST_COPIES
from games.engine.save.transfer import as_file
from games.shell.lineup import NAMES
from tests.engine.save.sections import CHECKS, SAMPLES
from tests.harness import MemoryStorage, Play, assert_controls_fit, saved

SMALL = (320, 568)
NO_COPY = "Go on without a copy?"
NEWER = '{"version": 99, "data": {"coins": 777}}'


class SmallStorage(MemoryStorage):
    """Refuses a write that would take its names and texts past a quota, as a browser's does."""

    def leave_room(self, characters):
        self.quota = used_by(self) + characters

    def write(self, name, text):
        if used_by(self | {name: text}) > self.quota:
            raise StorageError("storage is full")
        super().write(name, text)


def used_by(texts):
    return sum(len(name) + len(text) for name, text in texts.items())


def with_coins(coins, **options):
    return Play("vault", SMALL, storage=saved(vault={"coins": coins}), **options)


def choose(play, *names):
    for name in names:
        play.activate(name)
        play.wait(0.2, frame=0.1)


def offer(play, text):
    play.step(Received(text.encode()))
    play.step(seconds=0.1)
    choose(play, "Replace")


def import_coins(play, coins):
    offer(play, as_file({"vault": {"coins": coins}}))


def reset(play):
    choose(play, "Settings", "Reset", "Erase")


def exported(play):
    choose(play, "Settings", "Export", "Copy code")
    return play.host.exchange.clipboard


def kept_coins(play):
    """Returns the coins that each copy's card shows, from the top."""
    choose(play, "Settings")
    lines = [text for text in play.texts if text.startswith("Emoji Vault: ")]
    choose(play, "Close")
    return [int(line.partition("Coins ")[2].split()[0].rstrip(",")) for line in lines]


@pytest.fixture
def nearly_full():
    storage = SmallStorage(saved(vault={"coins": 555, "notes": "x" * 300}))
    storage.leave_room(200)
    return Play(size=SMALL, storage=storage)


@pytest.fixture
def list_full():
    play = with_coins(500)
    for coins in range(1, MOST_COPIES + 1):
        import_coins(play, coins)
    return play


def test_importing_one_code_twice_keeps_the_progress_from_before():
    play = with_coins(555)
    import_coins(play, 7)
    import_coins(play, 7)

    assert kept_coins(play) == [555]
    choose(play, "Settings", "Restore", "Restore")
    assert play.stat("Coins") == "555"


def test_a_second_reset_after_a_change_of_volume_keeps_the_progress_from_before():
    play = with_coins(555)
    reset(play)
    choose(play, "Settings", "Music up", "Reset", "Erase")

    play = play.reopened(size=SMALL)
    choose(play, "Settings", "Restore copy 2", "Restore")
    assert play.stat("Coins") == "555"


def test_the_same_progress_is_kept_once():
    play = with_coins(555)
    for coins in (7, 555, 7, 555):
        import_coins(play, coins)

    assert kept_coins(play) == [7, 555]


def test_each_copy_shows_its_date():
    play = with_coins(555, today=date(2027, 3, 14))
    import_coins(play, 7)
    play.host.date = date(2027, 4, 2)
    import_coins(play, 8)
    choose(play, "Settings")

    dates = [text for text in play.texts if text.startswith("Kept on")]
    assert dates == ["Kept on 2 Apr 2027", "Kept on 14 Mar 2027"]


def test_discard_erases_only_the_copy_that_was_chosen():
    play = with_coins(555)
    for coins in (7, 8, 9):
        import_coins(play, coins)
    choose(play, "Settings", "Discard copy 2", "Discard", "Close")

    assert kept_coins(play) == [8, 555]


def test_a_full_list_asks_instead_of_dropping_a_copy(list_full):
    before = dict(list_full.storage)
    import_coins(list_full, 99)

    assert list_full.dialog == NO_COPY
    assert list_full.storage == before


def test_going_on_with_a_full_list_leaves_every_copy(list_full):
    import_coins(list_full, 99)
    choose(list_full, "Go on")

    assert list_full.stat("Coins") == "99"
    assert kept_coins(list_full) == [4, 3, 2, 1, 500]


def test_a_copy_can_be_restored_from_a_full_list(list_full):
    choose(list_full, "Settings", f"Restore copy {MOST_COPIES}", "Restore")

    assert list_full.stat("Coins") == "500"
    assert kept_coins(list_full) == [5, 4, 3, 2, 1]


def test_a_copy_of_settings_alone_gives_way_to_one_of_progress():
    play = Play(size=SMALL, storage=saved(settings={"music": 0}))
    for music in range(1, MOST_COPIES + 3):
        offer(play, as_file({"settings": {"music": music}}))
    import_coins(play, 555)
    import_coins(play, 7)

    assert kept_coins(play) == [555]


def test_restoring_a_copy_of_settings_alone_leaves_the_games():
    play = Play("vault", SMALL, storage=saved(settings={"music": 0}))
    reset(play)
    choose(play, "+1 coin", "Settings", "Restore", "Restore")

    assert (play.stat("Coins"), play.arcade.shell.settings.music) == ("101", 0)


@pytest.mark.parametrize("replace", [reset, lambda play: import_coins(play, 7)], ids=["reset", "import"])
def test_with_no_room_for_the_copy_nothing_changes(nearly_full, replace):
    before = dict(nearly_full.storage)
    replace(nearly_full)

    assert nearly_full.dialog == NO_COPY
    assert "storage is full" in " ".join(nearly_full.texts)
    assert_controls_fit(nearly_full)
    choose(nearly_full, "Cancel")
    assert nearly_full.storage == before


def test_with_no_room_for_the_copy_export_is_offered(nearly_full):
    import_coins(nearly_full, 7)
    choose(nearly_full, "Export", "Save file")

    [file] = nearly_full.host.exchange.downloads.values()
    assert json.loads(file)["sections"]["vault"]["coins"] == 555


def test_the_player_may_go_without_the_copy(nearly_full):
    import_coins(nearly_full, 7)
    choose(nearly_full, "Go on")

    assert nearly_full.storage.data("vault") == {"coins": 7}


def test_a_restored_copy_stays_until_storage_holds_its_progress():
    play = with_coins(555)
    reset(play)
    play.storage.failure = "storage is full"
    choose(play, "Settings", "Restore", "Restore")

    play.storage.failure = None
    assert kept_coins(play.reopened(size=SMALL)) == [555]


def test_an_import_keeps_the_progress_of_both_windows_that_parted():
    play = with_coins(555)
    play.storage.failure = "storage is full"
    choose(play, "+1 coin")
    play.storage.update(saved(vault={"coins": 900}))
    play.storage.failure = None
    import_coins(play, 7)

    assert kept_coins(play) == [556, 900]


@pytest.mark.lineup
@pytest.mark.parametrize("name", ["replaced", "replaced.backup"])
def test_the_copy_that_version_2_kept_is_restored_whole(name):
    sample = json.loads((SAMPLES / "v2/export.json").read_bytes())["sections"]
    text = json.dumps({"version": 2, "data": {game: {} for game in NAMES} | sample})
    play = Play(size=SMALL, storage=MemoryStorage({name: text}))
    choose(play, "Settings", "Restore", "Restore")

    for section in CHECKS:
        assert play.storage.data(section) == document.migrate(section, sample[section], 2)
    assert name not in play.storage


def test_the_copy_that_version_2_kept_outlives_an_import():
    play = Play("vault", SMALL, storage=saved(vault={"coins": 7}, replaced={"vault": {"coins": 555}}))
    import_coins(play, 8)

    assert kept_coins(play) == [7, 555]


def test_a_damaged_copy_is_listed_and_never_overwritten():
    play = with_coins(555)
    play.storage["copy-1"] = "rubbish"
    import_coins(play, 7)
    choose(play, "Settings")

    assert "This copy is damaged, or from a newer version." in play.texts
    assert play.storage["copy-1"] == "rubbish"


def test_a_missing_save_is_played_from_its_backup():
    play = with_coins(555)
    choose(play, "+1 coin")
    del play.storage["vault"]

    play = play.reopened(size=SMALL)
    choose(play, "+1 coin")
    assert play.stat("Coins") == "557"


def test_the_backup_does_not_undo_a_reset():
    play = with_coins(555)
    choose(play, "+1 coin")
    reset(play)

    assert play.reopened(size=SMALL).stat("Coins") == "100"


@pytest.mark.parametrize("text", [NEWER, "{rubbish"])
def test_an_unreadable_save_outlives_any_number_of_resets(text):
    play = Play(size=SMALL, storage=MemoryStorage(vault=text))
    reset(play)
    reset(play)

    assert play.storage == {"vault.unreadable-1": text}


@pytest.mark.parametrize("text", [NEWER, "{rubbish \ud800"], ids=["newer", "damaged"])
def test_an_unreadable_save_reaches_another_device_as_it_is(text):
    code = exported(Play(size=SMALL, storage=MemoryStorage(vault=text)))
    other = Play(size=SMALL)
    offer(other, code)

    assert other.storage["vault.unreadable-1"] == text


def test_an_export_says_when_an_unreadable_save_is_too_large_for_it():
    storage = saved(comball={"best": 9}) | {"vault": "x" * document.MOST_BYTES}
    play = Play(size=SMALL, storage=MemoryStorage(storage))
    code = exported(play)
    assert "too large" in " ".join(play.texts)

    other = Play(size=SMALL)
    offer(other, code)
    assert other.storage.data("comball") == document.unpack("comball", play.storage["comball"])


def test_a_save_that_was_set_aside_is_offered_once_it_can_be_read():
    storage = saved(**{"vault": {"coins": 7}, "vault.unreadable-1": {"coins": 777}})
    play = Play("vault", SMALL, storage=storage)
    play.step()
    assert "can be read again" in play.status

    choose(play, "Settings", "Restore", "Restore")
    assert play.stat("Coins") == "777"
    assert kept_coins(play) == [7]


def test_discarding_one_unreadable_save_leaves_the_others_listed():
    texts = {f"vault.unreadable-{number}": f"rubbish {number}" for number in (1, 2, 3)}
    play = Play(size=SMALL, storage=MemoryStorage(texts))
    choose(play, "Settings", "Discard", "Discard")

    assert sorted(play.storage.values()) == ["rubbish 2", "rubbish 3"]
    assert play.texts.count("Set aside: Vault") == 2
    assert "Restore" not in play.buttons
