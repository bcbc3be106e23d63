"""Today, by touch, in a browser whose date is not Greenwich's."""

import json
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from games.engine.text import short_date
from games.shell.lineup import games
from tests.browser.page import button, stat, status, tap, wait_for_scene
from tests.harness import saved
from tests.shell.setups import star_log
from tests.vault.window.setups import near_a_star, star_buttons


def test_a_shared_link_leads_to_a_star_and_a_look_on_the_browsers_own_date(open_page):
    now = datetime.now(UTC)
    # Whichever it is, its midnight is far off.
    hours = -12 if now.hour < 11 else 14
    zone = f"Etc/GMT{-hours:+}"
    day = (now + timedelta(hours=hours)).date()
    saves = saved(vault=near_a_star(day, stars=star_log(9)), roulette={"album": {"embit": 1}})
    script = f"""if (location.host) for (const [name, text] of Object.entries({json.dumps(saves)}))
        localStorage["pocket-arcade:" + name] ??= text"""

    def travel(page):
        page.context.new_cdp_session(page).send("Emulation.setTimezoneOverride", {"timezoneId": zone})

    page = open_page("hub?page=today", init_script=script, prepare=travel, wait=False)
    wait_for_scene(page, "hub")
    expect(page.get_by_role("heading", name=short_date(day))).to_be_attached()
    tap(page, "Continue Shop Window")
    wait_for_scene(page, "vault")
    for name in star_buttons(day):
        tap(page, name)
    expect(status(page)).to_contain_text("1 star for Today!")

    tap(page, "Home")
    wait_for_scene(page, "hub")
    tap(page, "Today")
    tasks = [game for game in games() if game.task]
    expect(stat(page, "Stars Today")).to_have_text(f"1 / {3 * len(tasks)}")
    tap(page, "Looks")
    tap(page, "Use Lagoon")
    expect(button(page, "Lagoon is in use")).to_be_attached()
