"""Encodes Ogg Vorbis to a chosen peak, with the same bytes on every run."""

import io
import zlib

import numpy as np

from tools.assets.sound.dsp import RATE, Wave

try:
    import soundfile
except ModuleNotFoundError as error:
    raise SystemExit(f"{error.name} is missing: run pip install -e '.[assets]'") from None

PAGE_HEADER_SIZE = 27
SERIAL_FIELD = slice(14, 18)
CHECKSUM_FIELD = slice(22, 26)
REVERSED_BITS = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def page_checksum(page: bytearray) -> bytes:
    """The page's CRC-32, which in Ogg is zlib's with the bits in the other order and no inversions."""
    mirrored = zlib.crc32(page.translate(REVERSED_BITS), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return mirrored.to_bytes(4, "big").translate(REVERSED_BITS)


def with_fixed_serial(data: bytes) -> bytes:
    """The file with a fixed stream number. The encoder's random one would make every run a change in git."""
    pages = bytearray()
    while len(pages) < len(data):
        # A page is a header that ends with a count of segments, a table of their sizes, and the segments.
        start = len(pages)
        table_start = start + PAGE_HEADER_SIZE
        body_start = table_start + data[table_start - 1]
        end = body_start + sum(data[table_start:body_start])
        page = bytearray(data[start:end])
        page[SERIAL_FIELD] = b"PkAr"
        page[CHECKSUM_FIELD] = bytes(4)
        page[CHECKSUM_FIELD] = page_checksum(page)
        pages += page
    return bytes(pages)


def vorbis(wave: Wave, quality: float) -> bytes:
    """The wave as an Ogg Vorbis file, at its own level."""
    buffer = io.BytesIO()
    channels = 1 if wave.ndim == 1 else wave.shape[1]
    with soundfile.SoundFile(
        buffer,
        "w",
        samplerate=RATE,
        channels=channels,
        subtype="VORBIS",
        format="OGG",
        compression_level=1 - quality,
    ) as file:
        # libvorbis copies each write onto the stack, which a whole tune can overflow.
        for start in range(0, len(wave), RATE):
            file.write(wave[start : start + RATE])
    return with_fixed_serial(buffer.getvalue())


def encode(wave: Wave, peak: float, quality: float) -> bytes:
    """The wave as an Ogg Vorbis file that peaks at `peak`. `quality` runs from 0 to 1.

    Lossy coding moves peaks, so the file is decoded once and made again with its level corrected.
    """
    scaled = wave * peak / np.abs(wave).max()
    decoded, _ = soundfile.read(io.BytesIO(vorbis(scaled, quality)))
    return vorbis(scaled * peak / np.abs(decoded).max(), quality)
