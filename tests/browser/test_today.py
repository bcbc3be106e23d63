"""Today, by touch, in a browser whose date is not Greenwich's."""

import json
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from games.engine.text import short_date
from tests.browser.page import button, stat, status, tap, wait_for_scene
from tests.harness import saved
from tests.shell.setups import ONE_READY, star_log


def test_a_shared_link_leads_to_a_star_and_a_look_on_the_browsers_own_date(open_page):
    now = datetime.now(UTC)
    # Whichever it is, its midnight is far off.
    hours = -12 if now.hour < 11 else 14
    zone = f"Etc/GMT{-hours:+}"
    saves = saved(vault=ONE_READY | {"stars": star_log(9)}, roulette={"album": {"embit": 1}})
    script = f"""if (location.host) for (const [name, text] of Object.entries({json.dumps(saves)}))
        localStorage["pocket-arcade:" + name] ??= text"""

    def travel(page):
        page.context.new_cdp_session(page).send("Emulation.setTimezoneOverride", {"timezoneId": zone})

    page = open_page("hub?page=today", init_script=script, prepare=travel, wait=False)
    wait_for_scene(page, "hub")
    expect(
        page.get_by_role("heading", name=short_date((now + timedelta(hours=hours)).date()))
    ).to_be_attached()
    tap(page, "Play Orders")
    wait_for_scene(page, "vault")
    tap(page, "Deliver order 1")
    expect(status(page)).to_contain_text("1 star for Today!")

    page.go_back()
    tap(page, "Home")
    wait_for_scene(page, "hub")
    tap(page, "Today")
    expect(stat(page, "Stars Today")).to_have_text("1 / 9")
    tap(page, "Looks")
    tap(page, "Use Lagoon")
    expect(button(page, "Lagoon is in use")).to_be_attached()
