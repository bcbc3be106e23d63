"""A pack is an uncompressed zip in one Zstandard frame: a fifth smaller than deflate, and faster to open."""

import base64
import hashlib
import re
from collections.abc import Mapping
from pathlib import Path

import zstandard

from web import archive
from web.runtime import pins
from web.runtime.cache import stage
from web.runtime.sources import source

_LEVEL = 19


def pack(files: Mapping[str, bytes]) -> bytes:
    """Returns the files as a pack. A checksum lets the page refuse one that is damaged."""
    return zstandard.ZstdCompressor(_LEVEL, write_checksum=True).compress(archive.pack(files, level=0))


def pack_once(name: str, files: Mapping[str, bytes]) -> bytes:
    """Returns the same as `pack`, from the cache. Large packs are slow to compress and seldom change."""

    def compress(folder: Path) -> None:
        (folder / "pack").write_bytes(pack(files))

    contents = {file: hashlib.sha256(files[file]).hexdigest() for file in sorted(files)}
    folder = stage(f"pack-{name}", (contents, _LEVEL, zstandard.ZSTD_VERSION), f"Packing {name}", compress)
    return (folder / "pack").read_bytes()


def unpack(data: bytes) -> dict[str, bytes]:
    return archive.unpack(zstandard.decompress(data))


def decoder() -> bytes:
    """Returns Zstandard's decoder as WebAssembly, cut out of the script that would fetch it from `data:`."""
    script = (source(pins.ZSTD_DECODER) / "dist/zstddec.mjs").read_text(encoding="utf-8")
    [encoded] = re.findall(r'const wasm = "(.+?)"', script)
    return base64.b64decode(encoded)
