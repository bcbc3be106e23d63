"""The one reader and writer of links, and of the codes and messages that players type or paste."""

import re
import unicodedata
from collections.abc import Mapping
from datetime import date
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote, urlencode

from games.engine.text import _

# Room for the longest replay, and a message round it.
LONGEST = 16_000
_LONGEST_WORD = 100

# What a keyboard gives for a hyphen without Unicode calling it a dash: Japanese's long vowel, and minus.
_HYPHEN_LOOKALIKES = "ー−"


class LinkError(ValueError):
    """A link or code that cannot be used. The message tells the player why, and never quotes it."""


class Link(NamedTuple):
    """A link, a typed code or a whole message that holds one, in lower case and with plain characters."""

    text: str = ""
    parameters: Mapping[str, str] = {}  # a repeated parameter's values are joined by spaces

    def word(self, name: str) -> str | None:
        """The parameter's first word, without the full stop or bracket that a sentence left on it."""
        if name not in self.parameters:
            return None
        first, *_others = self.parameters[name].split() or [""]
        return re.sub(r"\W+$", "", first[:_LONGEST_WORD])

    def day(self, name: str) -> date | None:
        """The date that the parameter names, if the link has that parameter."""
        word = self.word(name)
        if word is None:
            return None
        try:
            return date.fromisoformat(word)
        except ValueError:
            raise LinkError(_("That code names a date that does not exist.")) from None


def read_link(text: str) -> Link:
    """Reads a link's parameters, a typed code, or a pasted message. Raises `LinkError` if it is too long."""
    if len(text) > LONGEST:
        raise LinkError(_("That is far too long for a link or a code."))
    plain = _in_plain_characters(unquote(text))
    parameters: dict[str, str] = {}
    for words, value in parse_qsl(re.sub("[?#;]", "&", plain), keep_blank_values=True):
        # In a message, other words may stand before the first name.
        names = re.findall(r"\w+", words, re.ASCII)
        if names:
            name = names[-1]
            parameters[name] = f"{parameters.get(name, '')} {value}".strip()
    return Link(plain, parameters)


def write_query(parameters: Mapping[str, object]) -> str:
    """What follows the "?" of a link."""
    return urlencode(parameters)


def write_link(address: str, scene: str, parameters: Mapping[str, object]) -> str:
    return f"{address}#{scene}?{write_query(parameters)}"


def _in_plain_characters(text: str) -> str:
    """Turns what other keyboards and word processors write into lower case, ASCII digits and hyphens."""
    text = unicodedata.normalize("NFKC", text).lower()
    if text.isascii():
        return text
    return "".join(map(_plain_character, text))


def _plain_character(character: str) -> str:
    category = unicodedata.category(character)
    if category == "Pd" or character in _HYPHEN_LOOKALIKES:
        return "-"
    if category == "Nd":
        return str(unicodedata.digit(character))
    if category == "Cf":  # invisible, such as the zero-width space that a chat app adds
        return ""
    return character
