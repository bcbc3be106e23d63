"""Which language a player gets, and changing it."""

import pytest

from games.engine import languages, text
from games.engine.host.events import Activate, Route
from games.engine.render.cache import clear_measures
from games.engine.text import _
from games.shell.lineup import NAMES
from tests.engine.save.sections import SAMPLE
from tests.harness import MemoryHost, Play, saved
from tests.languages.pseudo import Pseudo

FAILED = "That language could not be downloaded. Check your connection."


@pytest.fixture
def long_german(monkeypatch):
    """So that whatever is left of English shows, however the real catalogue words it."""
    monkeypatch.setattr(text, "GNUTranslations", lambda file: Pseudo())


def pick(play, code):
    """Chooses a language in Settings, starting from whichever of its pages is open."""
    actions = ("settings", "languages", f"language:{code}")
    for action in actions[len(play.arcade.shell.modals) :]:
        play.step(Activate(action))
    play.wait(0.2)


def figures(play):
    return {node.key: node.value for node in play.host.nodes if node.role == "figure"}


@pytest.mark.parametrize(
    ("device", "setting", "query", "expected"),
    [
        (["nl", "de-AT", "en"], "", "", "de"),
        (["en-GB", "de"], "", "", "en"),
        (["pt_PT.UTF-8"], "", "", "pt-BR"),
        (["zh-Hans-SG"], "", "", "zh-CN"),
        (["tlh"], "", "", "en"),
        (["de"], "ja", "", "ja"),
        (["de"], "ja", "x=1&LANG=Ru", "ru"),
        (["de"], "ja", "lang=../x", "en"),
        (["de"], "from a later release", "", "en"),
    ],
)
def test_the_language_comes_from_a_link_then_the_setting_then_the_device(
    device, setting, query, expected, monkeypatch
):
    monkeypatch.setattr(MemoryHost, "languages", device)
    play = Play(storage=saved(settings={"language": setting}), query=query)
    assert text.language == play.host.language == expected
    assert play.storage.data("settings") == {"language": setting}


def test_a_links_language_lasts_until_the_player_chooses():
    play = Play(query="lang=fr")
    play.step(Route("vault"))
    play.wait(0.5)
    assert text.language == "fr"
    pick(play, "es")
    assert (text.language, play.host.scene, play.dialog) == ("es", "vault", _("Settings"))


def test_a_choice_outlasts_the_link_that_came_before_it():
    play = Play(query="lang=fr")
    pick(play, "es")
    assert play.reopened().host.language == "es"


def test_the_list_names_each_in_its_own_words():
    play = Play(storage=saved(settings={"language": "en"}))
    play.activate("Settings")
    play.activate("Language")
    assert set(languages.NAMES.values()) < play.buttons.keys()
    assert [name for name, node in play.buttons.items() if node.value == "true"] == ["English"]


def test_the_language_can_follow_the_device_again(monkeypatch):
    monkeypatch.setattr(MemoryHost, "languages", ["ru"])
    play = Play(storage=saved(settings={"language": "en"}))
    pick(play, "")
    assert text.language == "ru" and "language" not in play.storage.data("settings")


@pytest.mark.lineup
@pytest.mark.parametrize("scene", ["hub", *NAMES])
def test_a_change_mid_game_gives_the_very_screen_of_a_start_in_that_language(scene, long_german):
    def settled(play):
        play.host.prefers_reduced_motion = True
        play.wait(0.3)
        return play.host.nodes, play.host.messages

    play = Play(scene, (568, 320), storage=saved(**SAMPLE))
    in_english = settled(play)
    before = figures(play)
    pick(play, "de")
    play.step(Activate("close"))
    changed = settled(play)

    assert figures(play).keys() == before.keys() and changed != in_english
    clear_measures()
    assert changed == settled(play.reopened(size=(568, 320)))


def test_a_change_loses_nothing_even_where_nothing_can_be_saved():
    play = Play("vault")
    play.storage.failure = "storage is full"
    play.activate("Unbox Pack — 20")
    play.wait(0.2)
    state = play.scene.state.to_data()
    pick(play, "ja")
    assert text.language == "ja" and play.scene.state.to_data() == state and state["opened"] == 1


@pytest.fixture
def awaiting_japanese():
    play = Play(storage=saved(settings={"language": "en"}))
    play.host.downloads["ja"] = None
    pick(play, "ja")
    return play


def test_the_game_goes_on_while_a_language_comes(awaiting_japanese):
    assert (text.language, awaiting_japanese.dialog) == ("en", "Language")


def test_the_language_stays_as_it_was_if_the_download_fails(awaiting_japanese):
    play = awaiting_japanese
    play.host.downloads["ja"] = False
    play.wait(0.2)
    assert FAILED in play.status and play.storage.data("settings")["language"] == "en"


def test_a_language_that_failed_can_be_chosen_again(awaiting_japanese):
    play = awaiting_japanese
    play.host.downloads["ja"] = False
    play.wait(0.2)
    del play.host.downloads["ja"]
    pick(play, "ja")
    assert text.language == "ja"
