"""Each game plays in Firefox, and in WebKit, which is what an iPhone has."""

import json
import os
import queue
import shutil
import signal
import subprocess
import threading
from contextlib import contextmanager
from datetime import date
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from games.comball.modes.daily.rules import DailyRound
from tests.comball.setups import stored_round
from tests.skipping import cannot_run
from tools.bench.replays import record
from tools.chromium import wait_for_scene
from web.serve import LOOPBACK

PATIENCE_SECONDS = 180


class Handler(SimpleHTTPRequestHandler):
    def do_POST(self):
        if self.path == "/result":
            self.server.results.put(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        self.send_error(404)

    def log_message(self, *_):
        """Keeps a failure's output to the point."""


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGKILL)


@contextmanager
def firefox(port, home):
    program = shutil.which("firefox-esr") or cannot_run("Firefox is missing: apt-get install firefox-esr")
    # With the test's server as its proxy, Firefox's own errands end there.
    preferences = {
        "network.proxy.type": 1,
        "network.trr.mode": 5,
        "network.connectivity-service.enabled": False,
    }
    for scheme in ("http", "ssl"):
        preferences |= {f"network.proxy.{scheme}": LOOPBACK, f"network.proxy.{scheme}_port": port}
    preferences |= {"network.proxy.failover_direct": False, "network.proxy.allow_bypass": False}
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in preferences.items())
    (home / "user.js").write_text("".join(lines))
    command = [program, "--headless", "--no-remote", "--profile", home, f"http://{LOOPBACK}:{port}/"]
    size = {"MOZ_HEADLESS_WIDTH": "500", "MOZ_HEADLESS_HEIGHT": "760"}
    with running(command, env={"HOME": home, "PATH": os.environ["PATH"], **size}):
        yield


@contextmanager
def webkit(port, home):
    program = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    if not (program and shutil.which("Xvfb")):
        cannot_run("WebKitGTK is missing: apt-get install webkit2gtk-driver xvfb")
    screen = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "500x760x24"]
    with running(screen, stdout=subprocess.PIPE, text=True) as display:
        environment = {
            "HOME": home,
            "DISPLAY": f":{display.stdout.readline().strip()}",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        with running([program, "--geometry=500x760", f"http://{LOOPBACK}:{port}/"], env=environment):
            yield
        display.terminate()  # it clears its socket away only if asked
        display.stdout.read()


@pytest.fixture(scope="module")
def recorded_in_chromium(browser, site_url):
    with browser.new_page() as page:
        page.goto(f"{site_url}#comball")
        wait_for_scene(page, "comball")
        return record(page, DailyRound.on(date(2027, 3, 14)))


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_each_game_plays_and_saves(engine, site, tmp_path, recorded_in_chromium):
    link, ending = recorded_in_chromium
    copy = shutil.copytree(site, tmp_path / "site")
    with (copy / "index.html").open("a", encoding="utf-8") as page:
        page.write(f"<script>window.replayLink = {json.dumps(link)}</script>")
        page.write(f"<script>{Path(__file__).with_name('smoke.js').read_text(encoding='utf-8')}</script>")

    with ThreadingHTTPServer((LOOPBACK, 0), partial(Handler, directory=copy)) as server:
        server.results = queue.Queue()
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            with engine(server.server_port, tmp_path):
                result = server.results.get(timeout=PATIENCE_SECONDS)
        finally:
            server.shutdown()

    assert "error" not in result, result["error"]
    [run] = result["roulette"]["saved"]["modes"]["saved"]["classic"]["rounds"]
    assert run["encounter"] == 2 or run["fainted_at"] == 0
    assert result["vault"]["saved"]["opened"] == 1
    assert stored_round(result["comball"]["saved"], "endless")["shots"] == 1
    assert f"{ending.score:,} points in {ending.shots} shots" in result["comball"]["replay"]
    assert all(game["colours"] > 1000 for game in result.values())
