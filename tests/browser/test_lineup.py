"""Every game in the lineup, in the built site."""

import pytest
from playwright.sync_api import expect

from games.shell.lineup import games, tagline
from tests.access.screens import FRAME_KEYS
from tests.browser.page import tap, wait_for_scene
from tests.browser.probes import choose

pytestmark = pytest.mark.lineup


def test_each_game_of_the_lineup_works_in_the_built_site(open_page):
    page = open_page(ratio=1)
    expect(page.get_by_text(tagline()).last).to_be_attached()
    for game in games():
        assert game.title in page.get_attribute("meta[name=description]", "content")
        choose(page, f"Play {game.title}")
        wait_for_scene(page, game.name)
        for move in (binding.action for binding in game.bindings if binding.action not in FRAME_KEYS):
            if (control := page.locator(f'#mirror [data-key="{move}"]')).count():
                tap(page, control.text_content())
                break
        page.wait_for_function("(name) => localStorage[`pocket-arcade:${name}`]", arg=game.name)
        tap(page, "Home")
        wait_for_scene(page, "hub")
