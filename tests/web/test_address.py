"""What --url puts in the page."""

import html
import json
import re

import pytest

from web import cli
from web.address import file_address, page_address


@pytest.mark.parametrize(
    ("given", "shared", "folder"),
    [
        ("https://example.org", "https://example.org/", "https://example.org/"),
        ("https://example.org/v1.2", "https://example.org/v1.2/", "https://example.org/v1.2/"),
        ("https://example.org/a//", "https://example.org/a/", "https://example.org/a/"),
        ("https://example.org/a/index.html", "https://example.org/a/index.html", "https://example.org/a/"),
        ("https://user.itch.io/game", "https://user.itch.io/game", ""),
        ("https://User.Itch.io/game/", "https://User.Itch.io/game", ""),
        ("https://switch.io/game", "https://switch.io/game/", "https://switch.io/game/"),
    ],
)
def test_an_address_is_shared_as_a_page_with_its_files_beside_it(given, shared, folder):
    """Only a folder gets a slash. An itch.io page has no files under it, so their names stay bare."""
    assert page_address(given) == shared
    assert file_address(shared, "preview.jpg") == folder + "preview.jpg"


@pytest.mark.parametrize("given", ["example.org", "https://", "https://[", "https://a.org/?b", "http://a/#b"])
def test_text_that_is_no_address_is_refused(given, capsys):
    with pytest.raises(SystemExit):
        cli.main(["build", "--url", given])

    assert "is not an address" in capsys.readouterr().err


@pytest.mark.parametrize("address", ["", 'https://example.org/"</script><!--é&amp;/'])
def test_the_address_reaches_the_page_unchanged(address, tmp_path):
    flags = ["--url", address] if address else []
    assert cli.main(["build", "--runtime", "pygbag", "--out", str(tmp_path / "web"), *flags]) == 0

    page = (tmp_path / "web/index.html").read_text(encoding="utf-8")
    [settings] = re.findall(r"window\.arcadeSettings = ([^<]*);\n</script>", page)
    [preview] = re.findall(r'"og:image" content="([^"]*)"', page)
    assert json.loads(settings)["address"] == address
    assert html.unescape(preview) == address + next(tmp_path.glob("web/preview.*")).name
