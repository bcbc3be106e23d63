"""The public address given by --url: the page that players are sent to."""

import re
from urllib.parse import urljoin, urlsplit


def page_address(text: str) -> str:
    """Returns the address as it is shared, where only a folder ends in a slash, or raises ValueError."""
    if not re.fullmatch(r"https?://[^\s/?#][^\s?#]*", text):
        raise ValueError(text)
    address = text.rstrip("/")
    is_page = is_on_itch(address) or urlsplit(address).path.lower().endswith((".html", ".htm"))
    return address if is_page else address + "/"


def file_address(page: str, name: str) -> str:
    """Returns the full address of one of the site's files, or its bare name where that cannot be known.

    An itch.io page only frames the site, whose files are on another host.
    """
    return name if is_on_itch(page) else urljoin(page, name)


def is_on_itch(address: str) -> bool:
    return (urlsplit(address).hostname or "").endswith(".itch.io")
