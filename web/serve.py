"""A static server for trying the site, on this machine or from a phone on the same network."""

import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from ipaddress import IPv4Address
from pathlib import Path

import ifaddr
import segno

from web.errors import BuildError

LOOPBACK = "127.0.0.1"
EVERY_INTERFACE = "0.0.0.0"


class _QuietHandler(SimpleHTTPRequestHandler):
    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """Stays quiet, so that the address and its QR code remain on screen."""


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request: object, client_address: object) -> None:
        # A browser hangs up whenever a page is reloaded mid-download.
        if not isinstance(sys.exception(), ConnectionError):
            print(f"A request failed: {sys.exception()}", file=sys.stderr)


def open_server(folder: Path, port: int, host: str = LOOPBACK) -> ThreadingHTTPServer:
    """Returns a server for the folder, bound but not yet serving. Port 0 takes any free port."""
    try:
        return _Server((host, port), partial(_QuietHandler, directory=str(folder)))
    except OSError as error:
        raise BuildError(f"Cannot serve on port {port} ({error.strerror}): choose another --port.") from None


def serve(folder: Path, port: int, *, lan: bool) -> None:
    """Serves the folder until Ctrl+C, to this machine alone or, with `lan`, to the local network."""
    addresses = lan_addresses() if lan else []
    if lan and not addresses:
        raise BuildError("This machine is not on a local network, so --lan has no address to offer.")
    with open_server(folder, port, EVERY_INTERFACE if lan else LOOPBACK) as server:
        print(f"Serving at http://{LOOPBACK}:{server.server_port}/ until Ctrl+C")
        urls = [f"http://{address}:{server.server_port}/" for address in addresses]
        if urls:
            print(f"On a phone on the same network, open {' or '.join(urls)}")
            segno.make_qr(urls[0]).terminal(compact=sys.stdout.encoding.lower() == "utf-8")
        sys.stdout.flush()
        server.serve_forever()


def lan_addresses() -> list[str]:
    """Returns this machine's addresses on local networks, the likeliest to reach a phone first."""
    found = [IPv4Address(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4]
    usable = [str(ip) for ip in found if not (ip.is_loopback or ip.is_link_local)]
    return sorted(usable, key=_rank)


def _rank(address: str) -> int:
    """Returns 0 for a home router's range, 2 for one that is often a container's bridge, and otherwise 1."""
    if address.startswith("192.168."):
        return 0
    if address.startswith("172."):
        return 2
    return 1
