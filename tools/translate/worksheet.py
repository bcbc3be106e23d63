"""A catalogue as plain lines, `KEY words`, for filling many messages at once."""

import base64
import hashlib
from collections.abc import Iterator

from babel.messages import Catalog, Message

from tools.translate.catalogues import faults, forms, is_done, messages
from tools.translate.template import english, name_of, note_on_file, notes

_BETWEEN_FORMS, _UNBROKEN = " | ", "~"


def key_of(message: Message) -> str:
    """It depends on the English alone, so a sheet outlives changes to other messages."""
    return base64.b32encode(hashlib.sha256(name_of(message).encode()).digest())[:6].decode().lower()


def lines(catalogue: Catalog, *, everything: bool) -> Iterator[str]:
    """Those still to do, or `everything` with its translation, under the name of each source file."""
    yield f"# Plural forms: {catalogue.plural_forms}"
    last = ""
    for message in messages(catalogue):
        if everything or not is_done(message):
            file, note = message.locations[0][0], notes()["texts"].get(name_of(message))
            if file != last:
                yield f"# {(last := file)} {note_on_file(file)}".rstrip()
            done = f"  => {_joined(forms(message))}" if any(forms(message)) else ""
            yield f"{key_of(message)} {_joined(english(message))}{done}" + (f"  # {note}" if note else "")


def fill(catalogue: Catalog, sheet: str) -> Iterator[str]:
    """Takes every good line, and yields what is wrong with the others."""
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
        # An editor would lose the spaces round a joining word.
        words = words[1:-1] if len(words) > 1 and words[0] == words[-1] == '"' else words
        offered = Message(message.id, tuple(words.split(_BETWEEN_FORMS)) if message.pluralizable else words)
        if amiss := list(faults(offered, catalogue)):
            yield f"line {number}: {name_of(message)!r} {amiss[0]}"
        else:
            message.string = offered.string
            message.flags.discard("fuzzy")


def _joined(parts: tuple[str, ...]) -> str:
    words = _BETWEEN_FORMS.join(parts).replace("\n", "\\n").replace("\N{NO-BREAK SPACE}", _UNBROKEN)
    return words if words == words.strip() else f'"{words}"'
