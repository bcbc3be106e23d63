"""Opens a page in Firefox or in WebKit, on a private desktop. Neither can reach beyond the page's server."""

import json
from pathlib import Path

from tests.platforms.programs import find, running
from web.serve import LOOPBACK


def firefox(page, desktop):
    program = find("firefox-esr", "firefox-esr")
    preferences = {
        # With the test's server as its proxy, Firefox's own errands end there.
        "network.proxy.type": 1,
        "network.proxy.failover_direct": False,
        "network.proxy.allow_bypass": False,
        "network.trr.mode": 5,
        "network.connectivity-service.enabled": False,
        # A new profile's greetings would take the keyboard.
        "browser.aboutwelcome.enabled": False,
        "browser.preonboarding.enabled": False,
        "browser.startup.homepage_override.mstone": "ignore",
        "datareporting.policy.dataSubmissionEnabled": False,
    }
    for scheme in ("http", "ssl"):
        preferences |= {f"network.proxy.{scheme}": LOOPBACK, f"network.proxy.{scheme}_port": page.port}
    profile = Path(desktop["HOME"], "firefox")
    profile.mkdir()
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in preferences.items())
    (profile / "user.js").write_text("".join(lines))
    size = ("--width", "500", "--height", "760")
    return running([program, "--no-remote", "--profile", profile, *size, page.url], env=desktop)


def webkit(page, desktop):
    program = find("lib/*/webkit2gtk-*/MiniBrowser", "webkit2gtk-driver")
    environment = desktop | {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    return running([program, "--geometry=500x760", page.url], env=environment)
