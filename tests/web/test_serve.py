"""The local server. Every test binds to loopback only."""

import threading
from http.client import HTTPConnection
from http.server import ThreadingHTTPServer

import ifaddr
import pytest

from web import serve
from web.errors import BuildError


def pretend_addresses(monkeypatch, *addresses):
    adapter = ifaddr.Adapter("eth", "eth", [ifaddr.IP(address, 24, "eth") for address in addresses])
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter])


def test_the_folder_is_served_on_loopback(tmp_path):
    (tmp_path / "index.html").write_text("arcade")
    with serve.open_server(tmp_path, port=0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        connection = HTTPConnection(*server.server_address)
        connection.request("GET", "/")
        body = connection.getresponse().read()
        server.shutdown()

    assert server.server_address[0] == "127.0.0.1"
    assert body == b"arcade"


def test_a_busy_port_gets_advice(tmp_path):
    with serve.open_server(tmp_path, port=0) as first, pytest.raises(BuildError, match="another --port"):
        serve.open_server(tmp_path, first.server_port)


def test_lan_offers_the_likeliest_address_with_a_qr_code(tmp_path, monkeypatch, capsys):
    pretend_addresses(monkeypatch, "127.0.0.1", "172.17.0.1", "192.168.1.20")
    monkeypatch.setattr(serve, "EVERY_INTERFACE", serve.LOOPBACK)
    monkeypatch.setattr(ThreadingHTTPServer, "serve_forever", lambda _: None)

    serve.serve(tmp_path, port=0, lan=True)

    shown = capsys.readouterr().out
    assert "open http://192.168.1.20:" in shown
    assert "█" in shown


def test_lan_without_a_network_says_so(tmp_path, monkeypatch):
    pretend_addresses(monkeypatch, "127.0.0.1")

    with pytest.raises(BuildError, match="not on a local network"):
        serve.serve(tmp_path, port=0, lan=True)
