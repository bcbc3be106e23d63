"""Finds the programs that these tests need, and runs private copies of them."""

import os
import select
import shutil
import signal
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.skipping import cannot_run

START_SECONDS = 60


def find(name, package):
    """The path of a program on PATH, or of one that Debian keeps at a pattern under /usr."""
    path = next(Path("/usr").glob(name), None) if "/" in name else shutil.which(name)
    return path or cannot_run(f"{Path(name).name} is missing: apt-get install {package}")


def wait_until(condition, what, seconds=START_SECONDS):
    """Returns the first true answer of `condition`."""
    deadline = time.monotonic() + seconds
    while not (answer := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {seconds} s for {what}")
        time.sleep(0.05)
    return answer


@contextmanager
def running(command, **options):
    """Runs a program in a process group of its own, and ends the whole group afterwards."""
    with subprocess.Popen(command, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            # A server clears its socket away only if it is asked to stop.
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(timeout=2)
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


@contextmanager
def listening(command, **options):
    """Runs a server that prints its address, and yields that."""
    with running(command, stdout=subprocess.PIPE, text=True, **options) as server:
        has_spoken, _, _ = select.select([server.stdout], [], [], START_SECONDS)
        address = server.stdout.readline().strip() if has_spoken else ""
        assert address, f"{command[0]} did not start"
        yield address


@contextmanager
def private_desktop(home, size="500x760"):
    """Yields the environment of a desktop with a screen, a message bus and a home folder of its own."""
    screen = [find("Xvfb", "xvfb"), "-displayfd", "1", "-noreset", "-nolisten", "tcp"]
    configuration = Path(__file__).with_name("bus.conf")
    bus = [find("dbus-daemon", "dbus-daemon"), f"--config-file={configuration}", "--print-address"]
    with listening([*screen, "-screen", "0", f"{size}x24"]) as display, listening(bus) as bus_address:
        yield {
            "PATH": os.environ["PATH"],
            "LANG": "C.UTF-8",
            "HOME": str(home),
            "XDG_RUNTIME_DIR": str(home),
            "DISPLAY": f":{display}",
            "DBUS_SESSION_BUS_ADDRESS": bus_address,
            "DBUS_SYSTEM_BUS_ADDRESS": bus_address,
            "GSETTINGS_BACKEND": "memory",
        }
