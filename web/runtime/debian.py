"""Debian's copies of the C sources, for a machine whose apt has a Debian mirror."""

import platform
import shutil
import tempfile
from functools import cache
from pathlib import Path

from web import shell
from web.runtime import pins


def mirror() -> str | None:
    """Returns the address of the Debian mirror that apt uses here, or None.

    Other people's repositories are called /debian too, but do not hold this system's `main`.
    """
    if not shutil.which("apt-get"):
        return None
    system = platform.freedesktop_os_release()
    if system["ID"] != "debian":
        return None
    own_main = (f"Release: {system.get('VERSION_CODENAME')}", "Component: main")
    listing = shell.run("apt-get", "indextargets", "--no-release-info", "--format", "$(REPO_URI)", *own_main)
    for address in listing.split():
        if address.rstrip("/").endswith(("/debian", "/debian.list")):
            return address
    return None


def download(package: str, mirror: str, folder: Path) -> None:
    options = _options(Path(_source_index(mirror).name))
    shell.run("apt-get", *options, "source", "--download-only", "--tar-only", package, cwd=folder)


@cache
def _source_index(mirror: str) -> tempfile.TemporaryDirectory[str]:
    """Returns a private apt state that lists the pinned release's sources, leaving the system's alone."""
    state = tempfile.TemporaryDirectory()
    folder = Path(state.name)
    (folder / "lists/partial").mkdir(parents=True)
    (folder / "sources.list").write_text(f"deb-src {mirror} {pins.DEBIAN_RELEASE} main\n")
    shell.run("apt-get", *_options(folder), "update", "--error-on=any")
    return state


def _options(state: Path) -> list[str]:
    settings = {
        "Dir::Etc::SourceList": state / "sources.list",
        "Dir::Etc::SourceParts": "-",
        "Dir::State::Lists": state / "lists",
        "Dir::Cache::PkgCache": "",
        "Dir::Cache::SrcPkgCache": "",
    }
    return [f"-o{name}={value}" for name, value in settings.items()]
