"""Comball in Chromium, by touch."""

import json

from playwright.sync_api import expect

from tests.browser.page import button, reload, stat, status, swipe, tap
from tests.comball.setups import game_with

RECORD = """
window.vibrations = [];
window.shared = [];
navigator.vibrate = (pattern) => vibrations.push(pattern) > 0;
navigator.share = async ({ text }) => void shared.push(text);
"""
PUSH = ((300, 600), (300, 560), (300, 490))


def with_table(*rows):
    save = json.dumps({"version": 1, "data": {"games": {"endless": game_with(*rows).state.to_data()}}})
    return f"if (location.host) localStorage['pocket-arcade:comball'] ??= {json.dumps(save)};"


def test_a_merge_by_touch_is_felt_saved_and_shared(open_page):
    page = open_page("comball", init_script=RECORD + with_table((1, 180, 250), (5, 180, 420)))
    expect(status(page)).to_contain_text("Ball 1 would hit ball 1: a match.")
    swipe(page, *PUSH, (300, 598))
    swipe(page, *PUSH, end="touchCancel")
    expect(stat(page, "Shots")).to_have_text("0")

    swipe(page, *PUSH)
    expect(status(page)).to_contain_text("Made ball 2: 4 points.")
    expect(stat(page, "Shots")).to_have_text("1")
    vibrations = page.evaluate("vibrations")
    assert vibrations[0] == [45]
    assert [8] in vibrations

    crowding = stat(page, "Crowding").text_content()
    reload(page, "comball")
    expect(stat(page, "Score")).to_have_text("4")
    expect(stat(page, "Crowding")).to_have_text(crowding)
    tap(page, "Share")
    page.wait_for_function("shared.length")
    [text] = page.evaluate("shared")
    assert text.startswith("Comball: 4 points in 1 shot")

    friend = open_page(text.partition("#")[2])
    expect(friend.locator("#mirror")).to_contain_text("SHARED")
    expect(status(friend)).to_contain_text("Ball 1 would")
    expect(stat(friend, "Next Ball")).to_have_text(str(game_with().next_number))
    button(friend, "Shoot").dispatch_event("click")
    expect(stat(friend, "Shots")).to_have_text("1")


def test_a_puzzle_is_solved_from_its_link_and_a_friend_watches_it(open_page):
    page = open_page("comball?puzzle=33", init_script=RECORD)
    expect(stat(page, "Balls Left")).to_have_text("1")
    assert "puzzle" not in page.url
    tap(page, "Hint")
    tap(page, "Shoot")
    expect(status(page)).to_contain_text("Solved in 1 shot. 2 stars of 3.")
    tap(page, "Share result")
    page.wait_for_function("shared.length")

    page.evaluate("location.hash = shared[0].split('#')[1]")
    expect(page.get_by_role("dialog")).to_contain_text("Solved in 1 shot.")
    tap(page, "Watch")
    expect(status(page)).to_contain_text("End of replay")
    page.go_back()
    expect(button(page, "Watch")).to_be_attached()
    assert "replay" not in page.url
