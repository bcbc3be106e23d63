"""The files of the site, held in memory until all of them are known."""

import hashlib
import re
from pathlib import Path
from typing import TypedDict

from web import archive

WORKER = "sw.js"
# Download managers take over requests for .bin, .apk, .zip, .zst and the like, and the page gets nothing.
PACK_ENDING = ".pack"
HASH_DIGITS = 10
HASHED_NAME = re.compile(rf"[\w-]+\.[0-9a-f]{{{HASH_DIGITS}}}\.\w+(?:\.br)?")


class Download(TypedDict):
    """What the page needs to fetch a file, show its progress and know that it is whole."""

    url: str
    size: int


class Site:
    def __init__(self, address: str = "") -> None:
        self.address = address  # of the page that players will open, if it is known
        self.files: dict[str, bytes] = {}

    def add_hashed(self, name: str, data: bytes) -> Download:
        """Adds a file with its hash in its name, so that no cache can mix two releases."""
        url = hashed_name(name, data)
        self.files[url] = data
        return {"url": url, "size": len(data)}

    def add_pack(self, name: str, data: bytes) -> Download:
        """Adds an archive that the page's scripts fetch and unpack, whatever its format."""
        return self.add_hashed(name + PACK_ENDING, data)

    def publish(self, project: Path, path: str) -> str:
        """Adds one of the project's files as it is, and returns its address in the site."""
        return self.add_hashed(Path(path).name, (project / path).read_bytes())["url"]

    def write(self, folder: Path) -> None:
        """Writes the folder and a zip of it alongside. Only an earlier build's files are removed."""
        folder.mkdir(parents=True, exist_ok=True)
        for name, data in self.files.items():
            (folder / name).write_bytes(data)
        for path in folder.iterdir():
            made_by_a_build = path.name == WORKER or HASHED_NAME.fullmatch(path.name)
            if made_by_a_build and path.name not in self.files:
                path.unlink()
        zip_path(folder).write_bytes(archive.pack(self.files, level=6))


def hashed_name(name: str, data: bytes) -> str:
    stem, suffix = name.split(".", 1)
    return f"{stem}.{hashlib.sha256(data).hexdigest()[:HASH_DIGITS]}.{suffix}"


def zip_path(folder: Path) -> Path:
    return folder.with_name(f"{folder.name}.zip")
