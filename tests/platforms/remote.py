"""Serves the site to a browser that has no driver, and works the page through remote.js."""

import json
import queue
import threading
import time
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from shutil import copytree

from games.engine.input.double_tap import QUIET_SECONDS
from tests.browser.test_access import RECORD_ANNOUNCEMENTS
from tests.platforms.programs import wait_until
from web.serve import LOOPBACK

PATIENCE_SECONDS = 120
_BUTTONS = """() => [...document.querySelectorAll("#mirror button:not([aria-disabled])")]
    .map((button) => button.textContent)"""
_BUTTON = """[...document.querySelectorAll("#mirror button")].find((each) => each.textContent === name)"""
_TAP = """(button) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    const touch = { clientX: x + width / 2, clientY: y + height / 2, isPrimary: true, pointerType: "touch" };
    for (const type of ["pointerdown", "pointerup"]) canvas.dispatchEvent(new PointerEvent(type, touch));
}"""
_COUNT_COLOURS = """() => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size;
}"""


class RemotePage:
    """The page in the browser. An error in it fails whichever call comes next."""

    def __init__(self, port):
        self.port = port
        self.url = f"http://{LOOPBACK}:{port}/"
        self.orders = queue.Queue()
        self.answers = queue.Queue()
        self.downloads_allowed = threading.Event()  # while this is clear, the front page stays
        self.downloads_allowed.set()

    def _ask(self, **order):
        self.orders.put(order)
        answer = self.answers.get(timeout=PATIENCE_SECONDS)
        assert not answer["errors"], answer["errors"]
        return answer.get("value")

    def call(self, function, *values):
        """Calls a JavaScript function, given as its source, and returns its result."""
        return self._ask(code=function, values=values)

    def wait_until(self, condition, what):
        try:
            return wait_until(condition, what, PATIENCE_SECONDS)
        except TimeoutError as error:
            error.add_note(f"The page says: {self.text()}")
            raise

    def wait_for_scene(self, name):
        scene = "() => document.documentElement.dataset.scene"
        self.wait_until(lambda: self.call(scene) == name, f"the scene {name}")

    def load(self, address):
        """Loads the page afresh."""
        self._ask(address=self.url + address)

    def follow(self, address):
        """Follows a link such as `vault?mode=window`, without loading the page again."""
        self.call("(address) => { location.hash = address; }", address)
        self.wait_for_scene(address.partition("?")[0])

    def text(self):
        return self.call("() => document.getElementById('mirror').innerText")

    def buttons(self):
        """The names of the buttons that can be pressed."""
        return self.call(_BUTTONS)

    def wait_for_button(self, start):
        """Returns the whole name of the first button that starts so."""
        return self.wait_until(lambda: [name for name in self.buttons() if name.startswith(start)], start)[0]

    def tap(self, start):
        """Touches the canvas where a button is drawn, and never as the second half of a double tap."""
        name = self.wait_for_button(start)
        time.sleep(QUIET_SECONDS + 0.1)
        self.call(f"(name) => ({_TAP})({_BUTTON})", name)

    def focus(self, start):
        self.call(f"(name) => {_BUTTON}.focus()", self.wait_for_button(start))

    def focused(self):
        return self.call("() => document.activeElement.closest('button')?.textContent ?? ''")

    def record_announcements(self):
        self.call(RECORD_ANNOUNCEMENTS)

    def announced(self):
        return " ".join(self.call("() => announced"))

    def saved(self, section):
        text = self.call("(section) => localStorage[`pocket-arcade:${section}`]", section)
        return text and json.loads(text)["data"]

    def count_colours(self):
        return self.call(_COUNT_COLOURS)


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        if self.path.endswith(".wasm"):
            self.server.page.downloads_allowed.wait(PATIENCE_SECONDS)
        with suppress(ConnectionError):  # the page has been loaded again
            super().do_GET()

    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        reply = None
        if self.path == "/answer":
            self.server.page.answers.put(json.loads(body))
        elif self.path == "/order":
            with suppress(queue.Empty):
                reply = self.server.page.orders.get(timeout=1)
        else:
            return self.send_error(404)
        self.send_response(200)
        self.end_headers()
        with suppress(ConnectionError):  # the browser has been closed
            self.wfile.write(json.dumps(reply).encode())
        return None

    def log_message(self, *_):
        """Keeps a failure's output to the point."""


@contextmanager
def serving_remotely(site, folder):
    """Yields the page of a copy of the site, which answers once a browser has opened its `url`."""
    copy = copytree(site, folder / "site")
    script = Path(__file__).with_name("remote.js").read_text(encoding="utf-8")
    with (copy / "index.html").open("a", encoding="utf-8") as index:
        index.write(f"<script>{script}</script>")
    with ThreadingHTTPServer((LOOPBACK, 0), partial(_Handler, directory=copy)) as server:
        server.page = RemotePage(server.server_port)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server.page
        finally:
            server.shutdown()
