"""Servers on 127.0.0.1 that behave as the places where the arcade is published."""

import gzip
import io
import mimetypes
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import pygame

from web.serve import LOOPBACK

GZIP_MAGIC = b"\x1f\x8b"


class StaticHost(ThreadingHTTPServer):
    """Serves `files`, which a test may swap, under a sub-path. Browsers may cache none of them."""

    folder = "/games/Pocket-Arcade/"
    missing_status = 404
    request_queue_size = 64

    def __init__(self, files, headers=()):
        super().__init__((LOOPBACK, 0), _Handler)
        self.files = dict(files)
        self.headers = dict(headers)
        self.missed = []
        self.url = f"http://{LOOPBACK}:{self.server_port}{self.folder}"
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def encode(self, name, content):
        """The body, and the headers that it needs beyond its type."""
        return content, {}

    def server_close(self):
        self.shutdown()
        super().server_close()


class ItchHost(StaticHost):
    folder = "/html/1234567-89/"
    missing_status = 403

    def encode(self, name, content):
        """Follows the rules of zipserver, with which itch.io unpacks an upload."""
        if name.endswith(".br"):
            return content, {"Content-Encoding": "br"}
        if name.endswith((".html", ".js", ".wasm")):
            content = gzip.compress(content, 1)
        return content, {"Content-Encoding": "gzip"} if content.startswith(GZIP_MAGIC) else {}


class RewritingHost(StaticHost):
    """Strips text of indentation, comment lines and its last newline, gives it CRLF, and re-encodes PNGs."""

    def encode(self, name, content):
        if name.endswith((".html", ".js", ".mjs", ".css", ".json", ".txt")):
            lines = (line.strip() for line in content.splitlines())
            content = b"\r\n".join(line for line in lines if line and not line.startswith(b"//"))
        elif name.endswith(".png"):
            picture = io.BytesIO()
            pygame.image.save(pygame.image.load(io.BytesIO(content)), picture, name)
            content = picture.getvalue()
        return gzip.compress(content, 1), {"Content-Encoding": "gzip"}


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        path = urlsplit(self.path).path
        name = path.removeprefix(self.server.folder) or "index.html"
        if name not in self.server.files:
            self.server.missed.append(path)
            return self._reply(self.server.missing_status, b"")
        body, headers = self.server.encode(name, self.server.files[name])
        kind = mimetypes.guess_type(name)[0] or "application/octet-stream"
        return self._reply(200, body, {"Content-Type": kind, **self.server.headers, **headers})

    do_HEAD = do_GET

    def do_POST(self):
        self._reply(200, self.server.answer(self.rfile.read(int(self.headers["Content-Length"]))))

    def _reply(self, status, body, headers=()):
        with suppress(ConnectionError):
            self.send_response(status)
            for header in {"Content-Length": len(body), "Cache-Control": "no-store", **dict(headers)}.items():
                self.send_header(*header)
            self.end_headers()
            if self.command != "HEAD":
                self.wfile.write(body)

    def log_message(self, *_):
        pass
