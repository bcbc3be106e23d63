"""Each language's share of the site: the page's words, and a pack that only its own players fetch."""

import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from games.engine import languages, text
from games.engine.render.cache import clear_measures

PAGE_WORDS = "page.json"


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Has texts translated and measured in a language for the length of the block."""
    try:
        text.use(code)
        clear_measures()
        yield
    finally:
        text.use(languages.ENGLISH)
        clear_measures()


def pack(folder: Path) -> bytes:
    """Returns a language's pack: each file's size as JSON, a zero byte, then the files.

    The whole is deflated, which every browser can undo.
    """
    files = {path.name: path.read_bytes() for path in sorted(folder.iterdir()) if path.name != PAGE_WORDS}
    sizes = json.dumps({name: len(data) for name, data in files.items()})
    return zlib.compress(b"".join([sizes.encode(), b"\0", *files.values()]), 9)


def page_words(code: str) -> dict[str, str]:
    """Returns the page's own texts in a language, by their English.

    These texts are in the page and not in the pack, as they must be there to say that a download has failed.
    """
    if code == languages.ENGLISH:
        return {}
    words: dict[str, str] = json.loads((languages.folder(code) / PAGE_WORDS).read_bytes())
    return words
