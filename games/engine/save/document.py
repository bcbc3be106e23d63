"""The versioned JSON document that holds one section, and the limits on any JSON that is read."""

import json
import math
import re
from collections.abc import Callable, Mapping
from itertools import accumulate
from typing import Annotated, Any

from games.engine.save.fields import Data, Within, read
from games.engine.save.migrations import upgrade_to_3
from games.engine.text import _

VERSION = 3

# Up to version 2, this section held the sections that a Reset or an Import last replaced, by name.
REPLACED = "replaced"
# The kind of document that has held them since, under `sections`.
KEPT_COPY = "kept-copy"

# MIGRATIONS[n](section, data) turns a section's data of version n into version n + 1.
MIGRATIONS: Mapping[int, Callable[[str, Data], Data]] = {
    # Version 2 only adds fields. Its number stops a tab that still runs version 1 from saving without them.
    1: lambda _section, data: data,
    2: upgrade_to_3,
}

MOST_BYTES = 2**20
DEEPEST = 16

# The closing quote is optional, so that an unfinished string is passed over once and not again.
_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)


class TooNewError(Exception):
    """A document is from a later release. This is no `ValueError`, so that it is never taken for damage."""


class LimitError(ValueError):
    """A text is too large or too deeply nested to be a save."""


def pack(data: Data) -> str:
    document = {"version": VERSION, "data": data}
    # A save is a tree, and is written at every move, so no time goes on looking for cycles.
    return json.dumps(document, separators=(",", ":"), allow_nan=False, check_circular=False)


def unpack(section: str, text: str) -> Data:
    """Returns a document's data, migrated to this version. Raises `ValueError` or `TooNewError`."""
    document = read_json(text.removeprefix("\ufeff"))
    if not isinstance(document, dict):
        raise ValueError("a save must be an object")
    version = version_of(document)
    if "data" not in document:
        raise ValueError("a save must have data")
    return migrate(section, read(dict, document["data"], "data"), version)


def version_of(document: Data) -> int:
    version: int = read(Annotated[int, Within(1)], document.get("version"), "version")
    if version > VERSION:
        raise TooNewError
    return version


def migrate(section: str, data: Data, version: int) -> Data:
    """Returns a section's data of `version` as today's. A step raises `ValueError` for damaged data."""
    if section == REPLACED:
        return _migrate_each(data, version)
    if section == KEPT_COPY:
        return {**data, "sections": _migrate_each(read(dict, data.get("sections"), "sections"), version)}
    for step in range(version, VERSION):
        data = MIGRATIONS[step](section, data)
    return data


def _migrate_each(sections: Data, version: int) -> Data:
    return {name: migrate(name, read(dict, data, name), version) for name, data in sections.items()}


def read_json(text: str) -> Any:
    """Parses JSON within the limits of a save.

    The nesting is measured first, because running out of stack kills a browser's interpreter.
    """
    if len(text) > MOST_BYTES:
        raise LimitError(_("it is over 1 MB"))
    if _depth(text) > DEEPEST:
        raise LimitError(_("it is nested too deeply"))
    return json.loads(text, parse_float=_finite, parse_constant=_finite)


def _depth(text: str) -> int:
    brackets = re.findall(r"[\[\]{}]", _STRING.sub("", text))
    return max(accumulate(1 if bracket in "[{" else -1 for bracket in brackets), default=0)


def _finite(text: str) -> float:
    number = float(text)
    if not math.isfinite(number):
        raise ValueError(_("numbers must be finite"))
    return number
