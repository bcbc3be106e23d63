"""Downloads pinned sources, checks them and unpacks them."""

import hashlib
import tarfile
import tempfile
import zipfile
from pathlib import Path, PurePosixPath

import rattler
from rattler.package_streaming import download_to_path

from web.errors import BuildError
from web.runtime import debian, pins
from web.runtime.cache import stage
from web.runtime.pins import DebianCopy, Pin
from web.runtime.toolchain import SCRIPTS, toolchain
from web.runtime.waiting import run_to_end

DOWNLOAD_SECONDS = 600


def source(pin: Pin) -> Path:
    """Returns the folder of a pin's unpacked download. Stages share that folder, so they patch copies."""

    def fetch(folder: Path) -> None:
        with tempfile.TemporaryDirectory() as scratch:
            _unpack(_download(pin, Path(scratch)), folder / "tree")

    inputs = (pin.sha256, pin.debian)
    tree = stage(f"source-{pin.name}", inputs, f"Downloading {pin.name} {pin.version}", fetch) / "tree"
    if pin.origin == "wheel":
        return tree
    # Every other kind of archive has one folder at its top.
    return next(path for path in tree.iterdir() if path.is_dir())


def check_download(pin: Pin | DebianCopy, folder: Path) -> Path:
    """Returns the pin's file in the folder, once its hash has been found to match."""
    archive = folder / pin.file
    if not archive.is_file():
        raise BuildError(f"{pin.file} is no longer offered: upgrade {pin.name} in web/runtime/pins.py.")
    found = hashlib.sha256(archive.read_bytes()).hexdigest()
    if found != pin.sha256:
        raise BuildError(f"{pin.file} has sha256 {found}, but web/runtime/pins.py expects {pin.sha256}.")
    return archive


def _download(pin: Pin, folder: Path) -> Path:
    mirror = debian.mirror() if pin.debian else None
    if pin.debian and mirror:
        debian.download(pin.debian.name, mirror, folder)
        return check_download(pin.debian, folder)
    _DOWNLOADERS[pin.origin](pin, folder)
    return check_download(pin, folder)


def _unpack(archive: Path, folder: Path) -> None:
    if archive.suffix == ".whl":
        with zipfile.ZipFile(archive) as wheel:
            wheel.extractall(folder)
        return
    with tarfile.open(archive) as tar:
        # The filter is absent before Python 3.11.4; the hash has vouched for the archive in any case.
        tar.extraction_filter = getattr(tarfile, "data_filter", None)
        # A Mac's tar adds ._NAME.c beside NAME.c, which the file lists would match.
        files = [file for file in tar if file.isfile() and not PurePosixPath(file.name).name.startswith("._")]
        tar.extractall(folder, members=files)


def _from_npm(pin: Pin, folder: Path) -> None:
    toolchain().run("npm", "pack", f"{pin.name}@{pin.version}", cwd=folder)


def _from_wheel(pin: Pin, folder: Path) -> None:
    only_this = ("--no-deps", "--only-binary=:all:", f"--platform={pins.WHEEL_PLATFORM}")
    toolchain().run("python", "-m", "pip", "download", *only_this, f"{pin.name}=={pin.version}", cwd=folder)


def _from_sdist(pin: Pin, folder: Path) -> None:
    toolchain().run("python", SCRIPTS / "download_sdist.py", pin.name, pin.file, cwd=folder)


def _from_makers(pin: Pin, folder: Path) -> None:
    """Downloads the pin's file from the first of its makers' sites that has it whole.

    The client is rattler's, as urllib has no certificates in python.org's Python for macOS.
    """
    client = rattler.Client(timeout=DOWNLOAD_SECONDS)
    failures = []
    for site in pin.sites:
        address = f"{site.format(version=pin.version)}/{pin.file}"
        try:
            run_to_end(download_to_path(client, address, folder / pin.file))
            check_download(pin, folder)
        except (BuildError, OSError, RuntimeError) as error:
            failures.append(f"{address}: {error}")
        else:
            return
    raise BuildError("\n  ".join([f"Could not download {pin.name} {pin.version}:", *failures]))


_DOWNLOADERS = {"npm": _from_npm, "wheel": _from_wheel, "sdist": _from_sdist, "makers": _from_makers}
