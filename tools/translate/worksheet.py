"""A catalogue as plain lines, `KEY words`, for filling many messages at once."""

import base64
import hashlib
from collections.abc import Iterator

from babel.messages import Catalog, Message

from tools.translate.catalogues import faults, forms, is_done, messages
from tools.translate.template import english, name_of, note_on_file, notes

_BETWEEN_FORMS = " | "
_UNBROKEN = "~"  # stands for a no-break space


def key_of(message: Message) -> str:
    """A message's six-letter key. It follows from the English alone, so a sheet outlives other changes."""
    return base64.b32encode(hashlib.sha256(name_of(message).encode()).digest())[:6].decode().lower()


def lines(catalogue: Catalog, *, everything: bool) -> Iterator[str]:
    """Yields the messages still to translate, or `everything`, under the name of each source file."""
    yield f"# Plural forms: {catalogue.plural_forms}"
    last_file = ""
    for message in messages(catalogue):
        if is_done(message) and not everything:
            continue
        file = message.locations[0][0]
        if file != last_file:
            yield f"# {file} {note_on_file(file)}".rstrip()
            last_file = file
        yield _line(message)


def _line(message: Message) -> str:
    """A message's key and English, then its translation and its note if it has them."""
    line = f"{key_of(message)} {_joined(english(message))}"
    if any(forms(message)):
        line += f"  => {_joined(forms(message))}"
    if note := notes()["texts"].get(name_of(message)):
        line += f"  # {note}"
    return line


def fill(catalogue: Catalog, sheet: str) -> Iterator[str]:
    """Puts every good line of a sheet into the catalogue, and yields what is wrong with the others."""
    by_key = {key_of(message): message for message in messages(catalogue)}
    for number, line in enumerate(sheet.splitlines(), 1):
        key, _space, words = line.replace("\t", " ").lstrip().partition(" ")
        if not key or key.startswith("#"):
            continue
        if key not in by_key:
            yield f"line {number}: no message has the key {key}"
            continue
        message = by_key[key]
        words = words.replace("\\n", "\n").replace(_UNBROKEN, "\N{NO-BREAK SPACE}").strip(" ")
        # Quotes keep the spaces round a joining word, which an editor would lose.
        if len(words) > 1 and words[0] == words[-1] == '"':
            words = words[1:-1]
        offered = Message(message.id, tuple(words.split(_BETWEEN_FORMS)) if message.pluralizable else words)
        if found := list(faults(offered, catalogue)):
            yield f"line {number}: {name_of(message)!r} {found[0]}"
        else:
            message.string = offered.string
            message.flags.discard("fuzzy")


def _joined(parts: tuple[str, ...]) -> str:
    """A message's forms as a sheet writes them, on one line."""
    words = _BETWEEN_FORMS.join(parts).replace("\n", "\\n").replace("\N{NO-BREAK SPACE}", _UNBROKEN)
    return words if words == words.strip() else f'"{words}"'
