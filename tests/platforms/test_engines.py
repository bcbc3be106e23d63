"""Every mode and language in Firefox, and in WebKit, which is what an iPhone has."""

import re
from datetime import date

import pytest

from games.comball.modes.daily.rules import DailyRound
from games.engine import languages
from games.shell import lineup
from tests.browser.test_languages import said
from tests.browser.test_streaming import INTERPRETER_FILES
from tests.platforms.browsers import firefox, webkit
from tests.platforms.moves import FIRST_MOVES
from tests.platforms.programs import private_desktop
from tests.platforms.remote import serving_remotely
from tools.bench.replays import record
from tools.chromium import wait_for_scene

COLOURS_OF_A_PICTURE = 1000


@pytest.fixture(scope="module", params=[firefox, webkit])
def page(request, site, tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    with serving_remotely(site, home) as page, private_desktop(home) as desktop, request.param(page, desktop):
        page.wait_for_scene("hub")
        yield page


@pytest.fixture(scope="module")
def recorded_in_chromium(browser, site_url):
    with browser.new_page() as page:
        page.goto(f"{site_url}#comball")
        wait_for_scene(page, "comball")
        return record(page, DailyRound.on(date(2027, 3, 14)))


def test_no_mode_is_left_out(first_three_games):
    modes = {f"{game.name}?{mode.query}" for game in lineup.games() for mode in game.modes}

    assert {move.address for move in FIRST_MOVES} == modes


def test_a_second_visit_is_served_by_the_offline_copy(page):
    is_kept = "() => performance.getEntriesByName('kept').length"
    page.wait_until(lambda: page.call(is_kept), "the offline copy")
    page.load("")
    page.wait_for_scene("hub")

    assert page.call("() => Boolean(navigator.serviceWorker.controller)")
    assert page.call(INTERPRETER_FILES) == ["wasm"]


@pytest.mark.parametrize("move", FIRST_MOVES, ids=lambda move: move.address)
def test_a_move_is_played_drawn_and_saved(page, move):
    page.follow("hub")
    page.follow(move.address)
    page.wait_for_button(move.buttons[0])
    saved_before = page.saved(move.game)
    page.record_announcements()
    for name in move.buttons:
        page.tap(name)

    page.wait_until(lambda: re.search(move.outcome, page.announced()), move.outcome)
    assert page.count_colours() > COLOURS_OF_A_PICTURE
    assert page.saved(move.game) != saved_before


def test_back_leads_from_a_game_to_the_hub(page):
    page.load("")
    page.tap("Play Packs")
    page.wait_for_scene("vault")
    page.call("() => history.back()")

    page.wait_for_scene("hub")


def test_a_daily_table_played_in_chromium_ends_with_the_same_score(page, recorded_in_chromium):
    link, ending = recorded_in_chromium
    page.follow(f"comball?{link}")
    page.wait_for_button("Play this deal")
    page.wait_until(lambda: "Playing it through" not in page.text(), "the replay's end")

    assert f"{ending.score:,} points in {ending.shots} shots" in page.text()


@pytest.mark.parametrize("code", languages.TRANSLATED)
def test_each_languages_first_screen_is_drawn_in_it(page, code):
    try:
        page.load(f"?lang={code}")
        page.wait_for_scene("hub")

        assert page.call("() => document.documentElement.lang") == code
        assert {said(code, "Settings"), said(code, "How to play")} <= set(page.buttons())
        assert page.count_colours() > COLOURS_OF_A_PICTURE
    finally:
        page.load("")
