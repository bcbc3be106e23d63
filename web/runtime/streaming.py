"""The interpreter as plain WebAssembly, which a browser can compile straight from a response.

Chromium keeps the machine code of such a module, which makes the next start much quicker. But a host would
gzip the plain file, and that is 0.7 MB more than its pack. So it comes in one of two other ways: the service
worker makes it from the pack, or itch.io serves it from Brotli. Failing both, the page opens the pack.
"""

import hashlib
from pathlib import Path

import brotli

from web.address import is_on_itch
from web.runtime.cache import stage
from web.site import Site, hashed_name

_WINDOW_BITS = 24  # the most that browsers decode


def add_streams(wasm: bytes, site: Site, pack_size: int) -> dict[str, object]:
    """Returns the downloads that can stand in for the interpreter's pack, by where they come from."""
    from_worker = {"url": hashed_name("python.wasm", wasm), "size": pack_size, "decodedSize": len(wasm)}
    streams: dict[str, object] = {"fromWorker": from_worker}
    # itch.io serves NAME.br as NAME, with Brotli as its content encoding. Most hosts do not.
    if is_on_itch(site.address):
        download = site.add_hashed("python.wasm.br", _compressed(wasm))
        streams["fromHost"] = {**download, "decodedSize": len(wasm)}
    return streams


def _compressed(wasm: bytes) -> bytes:
    def compress(folder: Path) -> None:
        (folder / "br").write_bytes(brotli.compress(wasm, lgwin=_WINDOW_BITS))

    inputs = (hashlib.sha256(wasm).hexdigest(), _WINDOW_BITS, brotli.__version__)
    folder = stage("brotli-python", inputs, "Compressing Python for itch.io", compress)
    return (folder / "br").read_bytes()
