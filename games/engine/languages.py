"""The languages that the arcade speaks, and which language and region a player gets."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from games.engine.paths import ASSETS

ENGLISH = "en"
# By BCP 47 tag, each in its own words.
NAMES = {
    ENGLISH: "English",
    "es": "Español",
    "pt-BR": "Português (Brasil)",
    "fr": "Français",
    "de": "Deutsch",
    "ru": "Русский",
    "ja": "日本語",
    "zh-CN": "简体中文",
}
TRANSLATED = tuple(code for code in NAMES if code != ENGLISH)
CATALOGUE = "messages.mo"
FORMATS = "formats.json"

# A language, perhaps a script, and then a region: two letters or three digits.
_TAG_WITH_REGION = re.compile(r"[a-z]+(?:[-_][a-z]{4})?[-_]([a-z]{2}|[0-9]{3})(?![a-z0-9])")


def best(tags: Iterable[str]) -> str:
    """The code of the first language among `tags` that the arcade speaks, or else English.

    A tag may have any region or spelling, such as `de-AT` or `pt_PT.UTF-8`.
    """
    codes = {_language_of(code): code for code in NAMES}
    for tag in tags:
        if _language_of(tag) in codes:
            return codes[_language_of(tag)]
    return ENGLISH


def best_region(code: str, tags: Sequence[str]) -> str:
    """The region, such as "MX", of a player who reads the language `code`. Empty if `tags` do not say.

    Tags in that language decide. Without any, only the first tag counts, since browsers add `en-US`
    to the list wherever the player lives.
    """
    in_language = [tag for tag in tags if _language_of(tag) == _language_of(code)]
    for tag in in_language or tags[:1]:
        if region := region_of(tag):
            return region
    return ""


def region_of(tag: str) -> str:
    """The region that a tag names, such as "MX" or "419". Empty if it names none."""
    found = _TAG_WITH_REGION.match(tag.strip().lower())
    return found[1].upper() if found else ""


def folder(code: str) -> Path:
    """The folder of a language's catalogue, formats and fonts."""
    return ASSETS / "languages" / code


def _language_of(tag: str) -> str:
    """The first part of a tag, such as "pt" of `pt_PT.UTF-8`."""
    return re.split("[^a-z]", tag.strip().lower())[0]
