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


class Host(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, files: Mapping[str, bytes]) -> None:
        super().__init__((LOOPBACK, 0), _Handler)
        self.url = f"http://{LOOPBACK}:{self.server_port}/"
        self.files = files
        self.asked: list[str] = []
        self.weight(files)  # compresses them ahead

    def weight(self, names: Iterable[str]) -> int:
        """Their gzipped bytes."""
        return sum(len(gzipped(self.files[name])) for name in set(names))


@contextmanager
def hosting(files: Mapping[str, bytes]) -> Iterator[Host]:
    with Host(files) as host:
        threading.Thread(target=host.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()


class _Handler(BaseHTTPRequestHandler):
    server: Host

    def do_GET(self) -> None:
        name = urlsplit(self.path).path.removeprefix("/") or "index.html"
        if name not in self.server.files:
            self.send_error(404)
            return
        self.server.asked.append(name)
        body = self.server.files[name]
        headers = {"Content-Type": mimetypes.guess_type(name)[0] or "application/octet-stream"}
        if name.endswith(_COMPRESSED_BY_HOSTS):
            body, headers["Content-Encoding"] = gzipped(body), "gzip"
        with suppress(ConnectionError):
            self.send_response(200)
            for header in {
                **headers,
                "Content-Length": str(len(body)),
                "Cache-Control": "max-age=600",
            }.items():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(body)

    def do_HEAD(self) -> None:
        self.send_response(200)
        self.end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """Stays quiet."""
