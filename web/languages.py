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
    try:
        text.use(code)
        clear_measures()
        yield
    finally:
        text.use(languages.ENGLISH)
        clear_measures()


def pack(folder: Path) -> bytes:
    """Each file's size as JSON, a zero byte, then the files; deflated, which every browser can undo."""
    files = {path.name: path.read_bytes() for path in sorted(folder.iterdir()) if path.name != PAGE_WORDS}
    sizes = json.dumps({name: len(data) for name, data in files.items()})
    return zlib.compress(b"".join([sizes.encode(), b"\0", *files.values()]), 9)


def page_words(code: str) -> dict[str, str]:
    """They travel in the page, as they must be there to say that a download has failed."""
    return {} if code == languages.ENGLISH else json.loads((languages.folder(code) / PAGE_WORDS).read_bytes())
