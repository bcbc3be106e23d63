"""A server that has a site for pygbag's runtime, and also plays pygbag's own site."""

import json
import subprocess
import tempfile
from importlib.metadata import distribution
from pathlib import Path

from tests.browser.hosts import StaticHost
from tests.environments import hosted_python
from web import archive
from web.hosted import LOADER_ADDRESS

MOCKS = Path(__file__).parent
# Importing pygbag to find this folder would change sys.path.
SUPPORT = distribution("pygbag").locate_file("pygbag/support")
# As in pygbag's index: the wheel for each name that can be asked for, and what that wheel requires.
WHEELS = {
    "cffi": ("cffi-1.18.0.dev0-wasm32.whl", 'pycparser; implementation_name != "PyPy"'),
    "numpy": ("numpy-2.0.2-wasm32.whl", None),
    "pycparser": ("pycparser-2.21-py2.py3-none-any.whl", None),
    "pygame": ("pygame_ce-2.5.7.dev1-wasm32.whl", None),
    "pymunk": ("pymunk-6.4.0-wasm32.whl", "cffi >=1.15.0"),
}
ENVIRONMENT = {"LC_ALL": "C.UTF-8", "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}


def pygbag_site_files():
    """Returns the mock loader, the index, and wheels that hold only their requirements."""
    index = {"-CDN-": "https://pygame-web.github.io/cdn/"}
    files = {"pythons.js": (MOCKS / "pythons.js").read_bytes()}
    for name, (wheel, requirement) in WHEELS.items():
        index[name] = wheel
        metadata = f"Requires-Dist: {requirement}" if requirement else ""
        files[f"cdn/{wheel}"] = archive.pack({f"{name}.dist-info/METADATA": metadata.encode()})
        # pygbag asks for the libraries in main.py's header with a second slash.
        files[f"cdn//{wheel}"] = files[f"cdn/{wheel}"]
    files["cdn/index-0.9.3-cp312.json"] = json.dumps(index).encode()
    return files


class PygbagServer(StaticHost):
    """Starts a new stand-in for each visit, and relays the page's messages to it."""

    def __init__(self, files, scratch):
        self._python = hosted_python()
        self._scratch = scratch
        self._stand_in = None
        super().__init__(files | pygbag_site_files())
        self.files["index.html"] = files["index.html"].replace(LOADER_ADDRESS.encode(), b"pythons.js")

    def answer(self, message):
        if message.startswith(b'{"script"'):
            self._stop_stand_in()
            self._start_stand_in()
        stand_in = self._stand_in
        stand_in.stdin.write(message + b"\n")
        stand_in.stdin.flush()
        return stand_in.stdout.readline()

    def server_close(self):
        super().server_close()
        self._stop_stand_in()

    def _start_stand_in(self):
        root = tempfile.mkdtemp(dir=self._scratch)
        # With -S, a library can be imported only once pygbag has installed it.
        self._stand_in = subprocess.Popen(
            (self._python, "-S", "-B", MOCKS / "stand_in.py", SUPPORT),
            env=ENVIRONMENT | {"TMPDIR": root},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )

    def _stop_stand_in(self):
        if self._stand_in:
            self._stand_in.kill()
            self._stand_in.wait()
