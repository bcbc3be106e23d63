"""Zip archives that are the same bytes whenever their contents are."""

import io
import zipfile
from collections.abc import Mapping

ALREADY_COMPRESSED = (".jpg", ".pack", ".png")
UNIX = 3
ORDINARY_FILE_MODE = 0o100644


def pack(files: Mapping[str, bytes], level: int = 9) -> bytes:
    """Returns a zip of the files, with no timestamps. Level 0 compresses nothing."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.create_system = UNIX
            entry.external_attr = ORDINARY_FILE_MODE << 16
            stored = level == 0 or name.endswith(ALREADY_COMPRESSED)
            method = zipfile.ZIP_STORED if stored else zipfile.ZIP_DEFLATED
            archive.writestr(entry, files[name], method, level)
    return buffer.getvalue()


def unpack(data: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {entry.filename: archive.read(entry) for entry in archive.infolist() if not entry.is_dir()}
