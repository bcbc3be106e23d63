"""Downloads pinned sources through the machine's own npm, pip and apt, checks them and unpacks them."""

import hashlib
import tarfile
import tempfile
import zipfile
from functools import cache
from pathlib import Path

from web import shell
from web.errors import BuildError
from web.runtime import pins
from web.runtime.cache import stage
from web.runtime.pins import Pin
from web.runtime.toolchain import SCRIPTS, toolchain


def source(pin: Pin) -> Path:
    """The unpacked download. Stages share it, so they patch copies."""

    def fetch(folder: Path) -> None:
        with tempfile.TemporaryDirectory() as scratch:
            _DOWNLOADERS[pin.origin](pin, Path(scratch))
            archive = Path(scratch, pin.file)
            check_download(pin, archive)
            _unpack(archive, folder / "tree")

    tree = stage(f"source-{pin.name}", pin.sha256, f"Downloading {pin.name} {pin.version}", fetch) / "tree"
    return tree if pin.origin == "wheel" else next(tree.iterdir())


def check_download(pin: Pin, archive: Path) -> None:
    if not archive.is_file():
        raise BuildError(f"{pin.file} is no longer offered: upgrade {pin.name} in web/runtime/pins.py.")
    found = hashlib.sha256(archive.read_bytes()).hexdigest()
    if found != pin.sha256:
        raise BuildError(f"{pin.file} has sha256 {found}, but web/runtime/pins.py expects {pin.sha256}.")


def _unpack(archive: Path, folder: Path) -> None:
    if archive.suffix == ".whl":
        with zipfile.ZipFile(archive) as wheel:
            wheel.extractall(folder)
        return
    with tarfile.open(archive) as tar:
        # The filter is absent before Python 3.11.4; the hash has vouched for the archive in any case.
        tar.extraction_filter = getattr(tarfile, "data_filter", None)
        tar.extractall(folder, members=[member for member in tar if member.isfile()])


def _from_npm(pin: Pin, folder: Path) -> None:
    shell.require("npm")
    shell.run("npm", "pack", f"{pin.name}@{pin.version}", cwd=folder)


def _from_wheel(pin: Pin, folder: Path) -> None:
    only_this = ("--no-deps", "--only-binary=:all:", f"--platform={pins.WHEEL_PLATFORM}")
    toolchain().run("python", "-m", "pip", "download", *only_this, f"{pin.name}=={pin.version}", cwd=folder)


def _from_sdist(pin: Pin, folder: Path) -> None:
    toolchain().run("python", SCRIPTS / "download_sdist.py", pin.name, pin.file, cwd=folder)


def _from_debian(pin: Pin, folder: Path) -> None:
    options = _apt_options(Path(_debian_source_index().name))
    shell.run("apt-get", *options, "source", "--download-only", "--tar-only", pin.name, cwd=folder)


@cache
def _debian_source_index() -> tempfile.TemporaryDirectory[str]:
    """A private apt state that lists the pinned release's sources, leaving the system's apt untouched."""
    mirror = shell.debian_mirror()
    state = tempfile.TemporaryDirectory()
    folder = Path(state.name)
    (folder / "lists/partial").mkdir(parents=True)
    (folder / "sources.list").write_text(f"deb-src {mirror} {pins.DEBIAN_RELEASE} main\n")
    shell.run("apt-get", *_apt_options(folder), "update", "--error-on=any")
    return state


def _apt_options(state: Path) -> list[str]:
    settings = {
        "Dir::Etc::SourceList": state / "sources.list",
        "Dir::Etc::SourceParts": "-",
        "Dir::State::Lists": state / "lists",
        "Dir::Cache::PkgCache": "",
        "Dir::Cache::SrcPkgCache": "",
    }
    return [f"-o{name}={value}" for name, value in settings.items()]


_DOWNLOADERS = {"npm": _from_npm, "wheel": _from_wheel, "sdist": _from_sdist, "debian": _from_debian}
