"""Reads, updates, checks and compiles a language's .po file."""

import io
import json
import re
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from games.engine import languages
from tools.translate.cldr import formats_of, locale_of
from tools.translate.template import FOLDER, PAGE, english, name_of
from web.languages import PAGE_WORDS

TEMPLATE = FOLDER / "messages.pot"
_HEADER = "# Pocket Arcade, under the MIT licence. See docs/translating.md."
_UNCHECKED = "# Model-translated, and not yet checked by a native speaker."
_PLACEHOLDER = re.compile(r"\{\w+\}")
# Git keeps the real dates, and a rerun must give the same bytes.
_DATE = datetime(2026, 1, 1, tzinfo=UTC)


def path_of(code: str) -> Path:
    return FOLDER / f"{code.replace('-', '_')}.po"


def read(code: str) -> Catalog:
    """A language's catalogue, or an empty one if it has no file yet."""
    if not path_of(code).exists():
        return Catalog(locale_of(code), header_comment=f"{_HEADER}\n{_UNCHECKED}", fuzzy=False)
    with path_of(code).open("rb") as file:
        return read_po(file, abort_invalid=True)


def forms(message: Message) -> tuple[str, ...]:
    """A message's translation: one text, or one for each plural form."""
    return tuple(message.string) if isinstance(message.string, list | tuple) else (message.string or "",)


def is_done(message: Message) -> bool:
    return all(forms(message)) and not message.fuzzy


def messages(catalogue: Catalog) -> list[Message]:
    """A catalogue's messages, without its header."""
    return [message for message in catalogue if message.id]


def update(catalogue: Catalog, template: Catalog) -> None:
    """Gives the catalogue the template's messages, flags and notes, and keeps its translations."""
    catalogue.update(template, no_fuzzy_matching=True)
    for message in messages(catalogue):
        source = template.get(message.id, message.context)
        assert source
        message.flags = source.flags | (message.flags & {"fuzzy"})
        message.auto_comments = source.auto_comments


def as_po(catalogue: Catalog) -> bytes:
    """The contents of a catalogue's .po file, or of the template's."""
    if not catalogue.locale:
        catalogue.header_comment = _HEADER
    _stamp(catalogue)
    file = io.BytesIO()
    write_po(file, catalogue, width=110, include_lineno=False, ignore_obsolete=True)
    return file.getvalue().rstrip() + b"\n"


def _stamp(catalogue: Catalog) -> None:
    """Fills the header with values that never change."""
    catalogue.creation_date = catalogue.revision_date = _DATE
    catalogue.project = "Pocket"
    catalogue.version = "Arcade"
    catalogue.msgid_bugs_address = catalogue.language_team = catalogue.last_translator = "none"


def compiled(code: str, catalogue: Catalog) -> dict[str, bytes]:
    """The files that ship for a language, by name. A missing or faulty translation stays in English."""
    games = Catalog(locale_of(code), fuzzy=False)
    page = {}
    for message in messages(catalogue):
        if is_done(message) and not any(faults(message, catalogue)):
            files = [file for file, _line in message.locations]
            if any(file.startswith(PAGE) for file in files):
                page[english(message)[0]] = forms(message)[0]
            if not all(file.startswith(PAGE) for file in files):
                games.add(message.id, message.string, context=message.context)
    _stamp(games)
    binary = io.BytesIO()
    write_mo(binary, games)
    return {
        languages.CATALOGUE: binary.getvalue(),
        languages.FORMATS: _as_json(formats_of(code)._asdict()),
        PAGE_WORDS: _as_json(page),
    }


def _as_json(value: object) -> bytes:
    return (json.dumps(value, ensure_ascii=False, indent=1) + "\n").encode()


def characters(code: str, catalogue: Catalog) -> set[str]:
    """Every character that a language may put on the screen, where some labels are set in capitals."""
    words = "".join(form for message in messages(catalogue) for form in forms(message))
    words += json.dumps(formats_of(code), ensure_ascii=False)
    return set(words + words.upper()) - {"\n"}


def faults(message: Message, catalogue: Catalog) -> Iterator[str]:
    """Yields what is wrong with a message's translation: its number of forms, or its placeholders."""
    wanted = set(_PLACEHOLDER.findall(" ".join(english(message))))
    if message.pluralizable and len(forms(message)) != catalogue.num_plurals:
        yield f"needs {catalogue.num_plurals} plural forms"
    for index, form in enumerate(forms(message)):
        # As in English, a singular may leave out its count; but not where it also serves for 21.
        only_for_one = index == 0 and catalogue.num_plurals == 2
        optional = set()
        if message.pluralizable and (only_for_one or "{count}" not in wanted):
            optional.add("{count}")
        found = set(_PLACEHOLDER.findall(form))
        has_stray_brace = re.search("[{}]", _PLACEHOLDER.sub("", form))
        if found - optional != wanted - optional or has_stray_brace:
            yield f"has other placeholders than the English: {form!r}"


def problems(catalogue: Catalog, template: Catalog) -> Iterator[str]:
    """Yields a line for each translation that is missing, unfinished, faulty or left over."""
    for source in messages(template):
        message = catalogue.get(source.id, source.context)
        if message is None or english(message) != english(source) or not all(forms(message)):
            yield f"{name_of(source)!r} is not translated"
        elif message.fuzzy:
            yield f"{name_of(source)!r} is marked as needing work"
        else:
            yield from (f"{name_of(source)!r} {fault}" for fault in faults(message, catalogue))
    for message in messages(catalogue):
        if template.get(message.id, message.context) is None:
            yield f"{name_of(message)!r} is no longer in the code"
