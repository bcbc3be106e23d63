"""Extracts every message from the code and the page."""

import tomllib
import warnings
from collections.abc import Iterator
from fnmatch import fnmatch
from functools import cache
from html.parser import HTMLParser
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file

from games.shell import lineup

PROJECT = Path(__file__).resolve().parents[2]
FOLDER = PROJECT / "po"
PAGE = "web/page/"
KEYWORDS = {"_": None, "N_": None, "NC_": ((1, "c"), 2), "ngettext": (1, 2)}


class _Markup(HTMLParser):
    """Collects the texts of the page's markup, which words.js looks up."""

    def __init__(self) -> None:
        super().__init__()
        self.texts: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.texts += [value for name, value in attrs if value and name in ("aria-label", "alt")]

    def handle_data(self, data: str) -> None:
        if data.strip() and self.cdata_elem is None:
            self.texts.append(" ".join(data.split()))


def english(message: Message) -> tuple[str, ...]:
    """A message's English: one form, or the singular and the plural."""
    return (message.id,) if isinstance(message.id, str) else tuple(message.id)


def name_of(message: Message) -> str:
    """A message's name in notes.toml: its English, after its context if it has one."""
    return f"{message.context}|{english(message)[0]}" if message.context else english(message)[0]


@cache
def notes() -> dict[str, dict[str, str]]:
    return tomllib.loads((FOLDER / "notes.toml").read_text(encoding="utf-8"))


def note_on_file(file: str) -> str:
    return next((note for pattern, note in notes()["files"].items() if fnmatch(file, pattern)), "")


def extract() -> Catalog:
    """The template of every message, without those of a game that is not marked as `translated`."""
    template = Catalog(project="Pocket Arcade", fuzzy=False)
    for file, words, context in _messages():
        template.add(words, locations=[(file, 0)], context=context)
    _header, *messages = template
    for message in messages:
        comments = (note_on_file(message.locations[0][0]), notes()["texts"].get(name_of(message)))
        message.auto_comments = list(filter(None, comments))
        # Babel would take "45% of" for a printf format.
        message.flags = {"python-brace-format"} if "{" in english(message)[-1] else set()
    return template


def _messages() -> Iterator[tuple[str, str | tuple[str, ...], str | None]]:
    """Yields the file, the English and the context of each message in the code and the page."""
    packages = ["engine", "shell", *(game.name for game in lineup.games() if game.translated)]
    patterns = [*(f"games/{name}/**/*.py" for name in packages), "web/*.py", f"{PAGE}**/*.js"]
    for path in (path for pattern in patterns for path in sorted(PROJECT.glob(pattern))):
        with warnings.catch_warnings(action="ignore"):  # about f-strings among a message's values
            found = extract_from_file("python" if path.suffix == ".py" else "javascript", path, KEYWORDS)
        for _line, words, _comments, context in found:
            yield path.relative_to(PROJECT).as_posix(), words, context
    markup = _Markup()
    markup.feed((PROJECT / PAGE / "index.tmpl").read_text(encoding="utf-8"))
    yield from ((f"{PAGE}index.tmpl", words, None) for words in markup.texts if "{{" not in words)
