"""Exports: all sections as a JSON file or as a code, and the one reader that takes either back."""

import base64
import json
import re
import zlib
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from games.engine.save import document
from games.engine.save.document import MOST_BYTES, LimitError, TooNewError
from games.engine.save.fields import Data, read
from games.engine.save.store import Check
from games.engine.text import N_, _

FORMAT = "pocket-arcade"
CODE_PREFIX = "POCKETARCADE1"

# The texts of saves that could not be read, by section.
Unreadable = Mapping[str, list[str]]

# Base 32 has no 1, so the prefix cannot occur inside a code. Every zlib stream begins with a P.
_CODE = re.compile(rf"{CODE_PREFIX}(P[A-Z2-7]*)(.?)")

_FOREIGN = N_("That is not a Pocket Arcade export.")
_TOO_BIG = N_("That is over 1 MB, far too large for a Pocket Arcade export.")
_CUT_CODE = N_("That code is cut off. Copy all of it and try again.")
_DAMAGED_CODE = N_("That code is damaged: part of it is missing or changed. Copy it again.")


class RefusedError(Exception):
    """An import was refused. The message tells the player why, and never quotes what was offered."""


class Export(NamedTuple):
    sections: dict[str, Data]
    has_unknown: bool  # whether the export also holds a game that this release lacks
    unreadable: Unreadable


def as_file(sections: Mapping[str, Data], unreadable: Unreadable | None = None) -> str:
    return json.dumps(_envelope(sections, unreadable), indent=1) + "\n"


def as_code(sections: Mapping[str, Data], unreadable: Unreadable | None = None) -> str:
    """Returns an export in capitals and digits alone, which no chat app takes for markup."""
    text = json.dumps(_envelope(sections, unreadable), separators=(",", ":"))
    packed = zlib.compress(text.encode())
    return CODE_PREFIX + base64.b32encode(packed).decode().rstrip("=")


def unreadable_that_fit(sections: Mapping[str, Data], unreadable: Unreadable) -> Unreadable:
    """Returns the texts that an export of the sections can hold and still be small enough to import."""
    fitting: dict[str, list[str]] = {}
    for section, texts in unreadable.items():
        for text in texts:
            larger = fitting | {section: [*fitting.get(section, []), text]}
            # The code is measured too, as text that does not compress makes it longer than the file.
            if max(len(as_file(sections, larger)), len(as_code(sections, larger))) <= MOST_BYTES:
                fitting = larger
    return fitting


def read_export(offered: bytes, checks: Mapping[str, Check]) -> Export:
    """Returns sections that have all passed their checks, or raises `RefusedError`."""
    if len(offered) > MOST_BYTES:
        raise RefusedError(_(_TOO_BIG))
    text = _decode(offered).strip("\ufeff\x1a\0 \t\r\n")
    if not text:
        raise RefusedError(_("There is nothing to import: it is empty."))
    return _open(_find_envelope(text), checks)


def _find_envelope(text: str) -> Any:
    """Returns the parsed JSON of a file, or of the code that is somewhere in the text."""
    # A chat app shows a file's text in a fenced block, and the fence gets copied with it.
    unfenced = text.removeprefix("```json").strip("`")
    # A whole file comes first, as a save that it carries unread could itself contain a code.
    with suppress(ValueError):
        envelope = document.read_json(unfenced)
        if _is_ours(envelope):
            return envelope
    letters = re.sub(r"[^A-Za-z0-9]+", "", text).upper()
    code = _CODE.search(letters)
    if code:
        return _parse(_inflate(code[1], broken_off=bool(code[2])))
    if letters.endswith(CODE_PREFIX) or (len(letters) > 3 and CODE_PREFIX.startswith(letters)):
        raise RefusedError(_(_CUT_CODE))
    if CODE_PREFIX in text:
        raise RefusedError(_(_DAMAGED_CODE))
    if re.fullmatch(r"[A-Z2-7\s]{40,}", text):
        raise RefusedError(
            _("That code has lost its beginning. It should start with {start}.", start=CODE_PREFIX)
        )
    return _parse(unfenced)


def _is_ours(envelope: Any) -> bool:
    return isinstance(envelope, dict) and envelope.get("format") == FORMAT


def _envelope(sections: Mapping[str, Data], unreadable: Unreadable | None) -> dict[str, Any]:
    envelope = {"format": FORMAT, "version": document.VERSION, "sections": dict(sections)}
    if unreadable:
        envelope["unreadable"] = dict(unreadable)
    return envelope


def _decode(offered: bytes) -> str:
    """Returns the text of a file in UTF-8, UTF-16 or UTF-32.

    An export is ASCII, so in UTF-16 every other byte is zero, with or without a byte-order mark.
    """
    even_zeros = offered[::2].count(0)
    odd_zeros = offered[1::2].count(0)
    # Each count is at most half of the length. UTF-16 fills one, and UTF-32 also half of the other.
    has_few_zeros = 4 * max(even_zeros, odd_zeros) <= len(offered)
    has_zeros_in_both = 8 * min(even_zeros, odd_zeros) > len(offered)
    if has_few_zeros:
        return offered.decode("utf-8", "replace")
    if has_zeros_in_both:
        return offered.decode("utf-32", "replace")
    return offered.decode("utf-16-be" if even_zeros > odd_zeros else "utf-16-le", "replace")


def _inflate(letters: str, *, broken_off: bool) -> str:
    """Returns the JSON inside a code. Its stream marks its own end, so words after the code do no harm.

    `broken_off` says that the letters stopped at a digit that no code holds, and not at the text's end.
    """
    packed = base64.b32decode(letters + "A" * (-len(letters) % 8))[: len(letters) * 5 // 8]
    stream = zlib.decompressobj()
    try:
        unpacked = stream.decompress(packed, MOST_BYTES + 1)
    except zlib.error:
        raise RefusedError(_(_DAMAGED_CODE)) from None
    if len(unpacked) > MOST_BYTES:
        raise RefusedError(_(_TOO_BIG))
    if not stream.eof:
        raise RefusedError(_(_DAMAGED_CODE if broken_off else _CUT_CODE))
    return unpacked.decode("utf-8", "replace")


def _parse(text: str) -> Any:
    try:
        return document.read_json(text)
    except LimitError as error:
        raise RefusedError(_("That is not a Pocket Arcade export: {reason}.", reason=error)) from None
    except ValueError as error:
        if f'"{FORMAT}"' not in text:
            raise RefusedError(_(_FOREIGN)) from None
        if text.count("{") > text.count("}"):
            raise RefusedError(_("That export is cut off: its end is missing.")) from None
        if isinstance(error, json.JSONDecodeError):
            raise RefusedError(_("That export is damaged at line {line}.", line=error.lineno)) from None
        raise RefusedError(_("That export is damaged.")) from None


def _open(envelope: Any, checks: Mapping[str, Check]) -> Export:
    if isinstance(envelope, dict) and envelope.keys() == {"version", "data"}:
        raise RefusedError(
            _("That is a file from the save folder. Use Export in Settings to make one to import.")
        )
    if not _is_ours(envelope):
        raise RefusedError(_(_FOREIGN))
    try:
        version = document.version_of(envelope)
    except TooNewError:
        raise RefusedError(
            _("That export is from a newer version. Update the arcade to import it.")
        ) from None
    except ValueError:
        raise RefusedError(_("That export is damaged: it has no version number.")) from None
    offered = envelope.get("sections")
    if not isinstance(offered, dict):
        raise RefusedError(_("That export is damaged: it has no sections."))
    sections = {
        name: _checked(name, offered[name], version, check)
        for name, check in checks.items()
        if name in offered
    }
    if not sections:
        raise RefusedError(_("That export holds no progress for these games."))
    has_unknown = len(offered) > len(sections)
    return Export(sections, has_unknown, _read_unreadable(envelope, checks))


def _read_unreadable(envelope: Data, checks: Mapping[str, Check]) -> Unreadable:
    try:
        carried = read(dict[str, list[str]], envelope.get("unreadable", {}), "unreadable")
    except ValueError:
        raise RefusedError(_("That export is damaged.")) from None
    return {section: carried[section] for section in checks if section in carried}


def _checked(name: str, data: Any, version: int, check: Check) -> Data:
    """Returns one section of an export, migrated, or raises `RefusedError`."""
    try:
        migrated = document.migrate(name, read(dict, data, name), version)
        check(migrated)
        # Escaping can make text grow past what the loader would take back.
        document.unpack(name, document.pack(migrated))
    except ValueError as error:
        damage = _("The {game} part of that export is damaged: {reason}.", game=_(name.title()), reason=error)
        raise RefusedError(damage) from None
    return migrated
