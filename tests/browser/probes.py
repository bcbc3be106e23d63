"""What the tests of the page use to look inside it, and to bring about what a phone would."""

import json

from games.engine.input.double_tap import QUIET_SECONDS
from tests.browser.page import button, frames, tap

# The front page stays, as Python never comes.
NO_DOWNLOADS = "window.fetch = () => new Promise(() => {});"

# `pad` is the gamepad, and `plugIn()` connects it.
SIMULATE_PAD = """
window.rumbles = [];
window.pad = {
  index: 1, id: "Pad (STANDARD GAMEPAD)", mapping: "standard", connected: false, axes: [0, 0, 0, 0],
  buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
  vibrationActuator: { playEffect: async (kind) => rumbles.push(kind) },
};
navigator.getGamepads = () => [null, pad.connected ? pad : null];
window.plugIn = () => {
  pad.connected = true;
  dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad: pad }));
};
"""

# `loudest` is the highest sample that the mixer has sent to the speakers.
RECORD_SOUND = """
window.loudest = window.buffers = 0;
const create = BaseAudioContext.prototype.createScriptProcessor;
BaseAudioContext.prototype.createScriptProcessor = function (...options) {
  const node = (window.mixer = create.apply(this, options));
  setTimeout(() => node.addEventListener("audioprocess", ({ outputBuffer }) => {
    buffers++;
    loudest = Math.max(loudest, ...outputBuffer.getChannelData(0));
  }));
  return node;
};
"""


# `asked` has each thing that Safari allows only inside a gesture, and the event that was being handled.
RECORD_GESTURES = """
window.asked = [];
const note = (what) => asked.push([what, window.event?.type]);
navigator.share = async () => void note("share");
document.execCommand = (command) => note(command) > 0;
HTMLInputElement.prototype.click = () => note("picker");
HTMLAnchorElement.prototype.click = () => note("download");
"""


def assert_asks_inside_gestures(page):
    """From Comball, on a page opened with RECORD_GESTURES."""
    choose(page, "Share")
    # Without a pause, the second press would be taken for half of a double tap.
    frames(page)
    page.wait_for_timeout(1000 * QUIET_SECONDS + 100)
    frames(page)
    button(page, "Share").press("Space")
    choose(page, "Settings", "Export", "Copy code", "Save file", "Close", "Import")
    button(page, "Choose file").press("Enter")
    assert page.evaluate("asked") == [
        ["copy", "pointerup"],
        ["share", "pointerup"],
        ["copy", "keydown"],
        ["share", "keydown"],
        ["copy", "pointerup"],
        ["download", "pointerup"],
        ["picker", "click"],
    ]


def python(page, code):
    return page.evaluate("(code) => arcadeRuntime.runPython(code)", code)


def before_the_first_frame(code):
    """An init script that runs Python once the arcade has been imported, and exposes `drawFrame`."""
    return f"""
    Object.defineProperty(window, "arcadeBridge", {{ configurable: true, set(bridge) {{
      const run = (frame) => {{
        arcadeRuntime.runPython({json.dumps(code)});
        bridge.run((window.drawFrame = frame));
      }};
      Object.defineProperty(window, "arcadeBridge", {{ value: {{ ...bridge, run }} }});
    }} }});
    """


def stocked(items):
    """An init script that fills localStorage on the first load only."""
    return f"if (origin !== 'null' && !localStorage.length) Object.assign(localStorage, {json.dumps(items)});"


def documents(**sections):
    return {
        f"pocket-arcade:{name}": json.dumps({"version": 1, "data": data}) for name, data in sections.items()
    }


def storage(page):
    return page.evaluate("({ ...localStorage })")


def stored(page, section):
    return json.loads(storage(page)[f"pocket-arcade:{section}"])["data"]


def set_hidden(page, hidden):
    """Headless Chromium keeps every tab visible, so the page is only told otherwise."""
    page.evaluate(
        """(hidden) => {
          Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


def choose(page, *names):
    """Taps each button, once it has been scrolled into view and its modal has stopped moving."""
    for name in names:
        button(page, name).focus()
        frames(page, 4)
        tap(page, name)
