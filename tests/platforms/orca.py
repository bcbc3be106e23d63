"""Runs the Orca screen reader on a private desktop, presses keys there, and listens."""

import json
import shutil
import subprocess
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

from tests.platforms.programs import find, running, wait_until

CUT_OFF = None


class Listener:
    def __init__(self, transcript, desktop):
        self._transcript = transcript
        self._desktop = desktop
        self._keyboard = find("xdotool", "xdotool")
        self._start = 0

    def _xdotool(self, *arguments):
        subprocess.run([self._keyboard, *arguments], env=self._desktop, timeout=60, check=True)

    def _lines(self):
        *whole_lines, _ = self._transcript.read_text(encoding="utf-8").split("\n")
        return [json.loads(line) for line in whole_lines]

    def focus_window(self, title):
        """Gives a window the keyboard, as a window manager would."""
        self._xdotool("search", "--sync", "--onlyvisible", "--name", title, "windowfocus", "--sync")

    def forget(self):
        self._start = len(self._lines())

    def press(self, *keys):
        """Presses keys, by their names in X, and starts to listen afresh."""
        self.forget()
        self._xdotool("key", *keys)

    def heard(self):
        """All that Orca has said since the last key, with CUT_OFF wherever it interrupted itself."""
        lines = self._lines()[self._start :]
        while lines and lines[0] is CUT_OFF:
            lines.pop(0)
        return lines

    def wait_for_quiet(self, seconds=1):
        """Waits until Orca has said nothing for so long, and returns what was heard."""
        for _ in range(40):
            before = self._lines()
            time.sleep(seconds)
            if self._lines() == before:
                return self.heard()
        raise TimeoutError(f"Orca never stops: {self.heard()}")


@contextmanager
def orca(desktop):
    """Yields a Listener. Start the browser afterwards, so that it finds a screen reader running."""
    program = find("orca", "orca")
    launcher = find("libexec/at-spi-bus-launcher", "at-spi2-core")
    home = Path(desktop["HOME"])
    settings = shutil.copytree(Path(__file__).with_name("orca_settings"), home / "orca")
    transcript = home / "speech.txt"
    with ExitStack() as stack:
        stack.enter_context(running([launcher, "--launch-immediately", "--screen-reader=1"], env=desktop))
        wait_until(lambda: list(home.glob("at-spi/bus*")), "the accessibility bus")
        output = stack.enter_context(transcript.open("w"))
        environment = desktop | {"PYTHONPATH": str(settings)}
        stack.enter_context(running([program, "--user-prefs", settings], env=environment, stdout=output))
        listener = Listener(transcript, desktop)
        wait_until(listener.heard, "Orca's greeting")
        yield listener
