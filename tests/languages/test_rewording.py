"""Words that were made before a change of language are shown in the new one."""

from datetime import date

import pytest

from games.engine import text
from games.engine.host.events import Activate, Route
from games.engine.text import NC_, _, as_sentence, join_sentences, listed, ngettext, reworded, short_date
from games.vault.rules.catalog import SECRET, SECTIONS
from tests.harness import Play, saved
from tests.vault.setups import COMMONS, Rigged

NO_SUCH_GAME = "That link names no game here. Choose one below."


def in_japanese(scene, **sections):
    return Play(scene, storage=saved(settings={"language": "ja"}, **sections))


def choose_english(play):
    for action in ("settings", "languages", "language:en"):
        play.step(Activate(action))
    play.wait(0.2)


@pytest.mark.parametrize(
    "make",
    [
        lambda: _("Settings"),
        lambda: _(NC_("key", "Left")),
        lambda: _("Trophy: {title}", title=_("Settings")),
        lambda: _("Trophy: {title}", title=12_345),
        lambda: _("Trophy: {title}", title=short_date(date(2027, 3, 9))),
        lambda: _("Trophy: {title}", title=listed([_("Settings"), _("Language")])),
        lambda: _("Trophy: {title}", title=ValueError(_("Settings"))),
        lambda: ngettext("{count} star for Today!", "{count} stars for Today!", 2),
        lambda: join_sentences(as_sentence(_("Settings")), str(ValueError(_(NO_SUCH_GAME)))),
    ],
)
def test_reworded_text_is_as_if_made_in_the_new_language(make):
    text.use("ja")
    japanese = make()
    text.use("de")
    assert reworded(japanese) == make() != japanese


def test_a_trophy_earned_before_the_change_is_cheered_in_the_new_language():
    play = in_japanese("vault")
    play.scene.random.random = Rigged(SECTIONS[SECRET][0].id, *COMMONS[:2]).random
    play.press("space")
    while play.scene.mid_move:
        play.step(seconds=0.1)
    play.wait(0.2)  # the cheer now waits behind the pack's own toast
    choose_english(play)

    heard = set()
    for _tenth in range(100):
        play.step(seconds=0.1)
        heard.update(play.host.messages)

    assert "Trophy: Top Secret" in heard


def test_a_notice_on_screen_changes_with_the_language():
    play = in_japanese("hub")
    play.step(Route("nowhere"))
    assert _(NO_SUCH_GAME) in play.host.messages
    choose_english(play)
    assert NO_SUCH_GAME in play.host.messages


def test_a_notice_queued_only_after_the_change_is_in_the_new_language():
    play = Play(query="lang=de")
    text.use("en")
    early = _(NO_SUCH_GAME)
    text.use("de")
    play.arcade.shell.toasts.notify(early)
    play.step()
    assert _(NO_SUCH_GAME) in play.host.messages


def test_a_notice_that_cannot_be_reworded_is_not_shown_in_a_font_that_lacks_it():
    play = in_japanese("hub")
    play.arcade.shell.toasts.notify("設定")
    choose_english(play)
    assert "設定" not in play.status


def test_a_scene_keeps_its_language_while_the_next_games_files_are_on_their_way():
    play = in_japanese("roulette")
    play.host.missing.add("vault")
    play.step(Route("vault", "lang=en&page=orders"))
    play.wait(0.2)
    assert (play.host.awaited, text.language) == ("vault", "ja")

    play.host.missing.clear()
    play.wait(0.5)
    assert (play.host.scene, play.dialog) == ("vault", "Orders")
