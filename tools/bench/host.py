"""A server like a public host: it compresses, and lets browsers cache. It notes what it is asked for."""

import gzip
import mimetypes
import threading
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from web.serve import LOOPBACK

_COMPRESSED_BY_HOSTS = (".html", ".js", ".json", ".ttf", ".wasm")


@cache
def gzipped(content: bytes) -> bytes:
    return gzip.compress(content, 6)


class SiteServer(ThreadingHTTPServer):
    """Serves a site's files from memory on 127.0.0.1. `asked` lists the names that were requested."""

    request_queue_size = 64

    def __init__(self, files: Mapping[str, bytes]) -> None:
        super().__init__((LOOPBACK, 0), _Handler)
        self.url = f"http://{LOOPBACK}:{self.server_port}/"
        self.files = files
        self.asked: list[str] = []
        self.weight(files)  # compresses them ahead

    def weight(self, names: Iterable[str]) -> int:
        """The total gzipped bytes of the named files."""
        return sum(len(gzipped(self.files[name])) for name in set(names))


@contextmanager
def hosting(files: Mapping[str, bytes]) -> Iterator[SiteServer]:
    """Yields a running server of these files."""
    with SiteServer(files) as host:
        threading.Thread(target=host.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer

    def do_GET(self) -> None:
        name = urlsplit(self.path).path.removeprefix("/") or "index.html"
        if name not in self.server.files:
            self.send_error(404)
            return
        self.server.asked.append(name)
        body = self.server.files[name]
        compressed = name.endswith(_COMPRESSED_BY_HOSTS)
        if compressed:
            body = gzipped(body)
        with suppress(ConnectionError):
            self.send_response(200)
            self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "application/octet-stream")
            if compressed:
                self.send_header("Content-Encoding", "gzip")
            elif name.endswith(".br"):  # as itch.io does
                self.send_header("Content-Encoding", "br")
            self.send_header("Content-Length", str(len(body)))
            self.send_header("Cache-Control", "max-age=600")
            self.end_headers()
            self.wfile.write(body)

    def do_HEAD(self) -> None:
        self.send_response(200)
        self.end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """Logs nothing."""
