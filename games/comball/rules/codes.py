"""Finds a table's code, a letter and eight hex digits, in a link's parameter or a typed message."""

import re

from games.engine.links import LinkError
from games.engine.text import _

LONGEST_MESSAGE = 2000  # beside any replay in it

_CODE = re.compile(r"(?<![a-z0-9])[a-z][0-9a-f]{8}(?![a-z0-9])")


def find_code(text: str) -> str | None:
    """The one code in a `Link`'s text, if there is one. It may be split by spaces or hyphens."""
    if len(text) > LONGEST_MESSAGE:
        raise LinkError(_("That is far too long for a table’s code."))
    codes = set(_CODE.findall(text) or _CODE.findall(re.sub(r"[\s-]", "", text)))
    if len(codes) > 1:
        raise LinkError(_("That holds more than one table’s code."))
    return codes.pop() if codes else None
