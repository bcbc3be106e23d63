"""A Windows machine with CPython on it, made of Wine, conda-forge's Python and PyPI's Windows wheels."""

import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import dev
from tests.platforms.programs import find, private_desktop, running
from web import shell
from web.runtime.cache import stage
from web.runtime.conda import create_environment

# Later versions call functions that Wine 8 lacks, such as CopyFile2.
VERSION = "3.11"
# pip reads a requirement's markers for the machine that it runs on, so it would leave these out.
ONLY_ON_WINDOWS = ("colorama", "tzdata")
# Python's own C library has functions that Wine's lacks. The rest would each stop at a window that asks
# a question: the debugger, and the installers of .NET and of a web view.
LIBRARIES = "ucrtbase=n,b;winedbg.exe,winemenubuilder.exe,mscoree,mshtml=d"


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


def _python():
    def install(folder):
        create_environment(folder / "env", [f"python={VERSION}"], platform="win-64")

    return stage("windows-python", VERSION, "Installing Python for Windows", install) / "env"


def _wheels():
    wanted = [*sorted(dev.requirements(dev.EXTRAS["test"])), *ONLY_ON_WINDOWS]

    def download(folder):
        target = ("--platform=win_amd64", f"--python-version={VERSION}", "--only-binary=:all:")
        shell.run(sys.executable, "-m", "pip", "download", *target, "--dest", folder, *wanted)

    return stage("windows-wheels", (VERSION, wanted), "Fetching the wheels for Windows", download)


def _add_missing_library(folder):
    """Makes a library that every program written in Rust loads, and Wine 8 lacks: ruff and rattler, for two.

    Its one function gives random bytes, so it is only another name for the older one that does.
    """
    library = folder / "bcryptprimitives.dll"
    if library.exists():
        return
    exports = folder / "bcryptprimitives.def"
    exports.write_text(f"LIBRARY {library.name}\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
    shell.run(find("ld", "binutils"), "-m", "i386pep", "--shared", "--entry=0", exports, "-o", library)


def _set_up_windows_10(wine, environment):
    # The services that this starts would hold a pipe open for ever.
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    subprocess.run([wine, "winecfg", "-v", "win10"], env=environment, timeout=300, check=True, **quiet)


@dataclass
class Windows:
    wine: str
    environment: dict[str, str]
    python: Path
    drive_c: Path

    def run(self, *arguments, folder, seconds=600):
        """Runs `python` with these arguments. Its output is in Windows' code page, as in any pipe there."""
        command = [self.wine, self.python, *arguments]
        streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        return subprocess.run(
            command, cwd=folder, env=self.environment, timeout=seconds, encoding="cp1252", **streams
        )


@contextmanager
def windows(home):
    """Yields a new Windows, whose pip installs from a folder. Afterwards nothing of it is left running."""
    wine = find("wine", "wine wine64")
    server = find("wineserver", "wine wine64")
    python = _python()
    with private_desktop(home, "1280x900") as desktop:
        (home / "wine").mkdir(exist_ok=True)
        environment = desktop | {
            "WINEPREFIX": str(home / "wine"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": LIBRARIES,
            "WINEPATH": ";".join(map(windows_path, (python, python / "Library/bin"))),
            "PIP_NO_INDEX": "1",
            "PIP_FIND_LINKS": windows_path(_wheels()),
        }
        with running([server, "--foreground", "--persistent"], env=environment):
            try:
                _set_up_windows_10(wine, environment)
                _add_missing_library(home / "wine/drive_c/windows/system32")
                yield Windows(wine, environment, python / "python.exe", home / "wine/drive_c")
            finally:
                # Windows' services leave our process group. This ends those of this prefix, and no others.
                subprocess.run([server, "--kill"], env=environment, timeout=60)
