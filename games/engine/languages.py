"""The languages that the arcade speaks, and which of them a player gets."""

import re
from collections.abc import Iterable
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
CATALOGUE, FORMATS = "messages.mo", "formats.json"


def best(tags: Iterable[str]) -> str:
    """The first of these that is spoken here, in whatever region or spelling: `de-AT`, `pt_PT.UTF-8`."""
    spoken = {_stem(code): code for code in NAMES}
    return next((spoken[stem] for stem in map(_stem, tags) if stem in spoken), ENGLISH)


def folder(code: str) -> Path:
    """Its catalogue, formats and fonts."""
    return ASSETS / "languages" / code


def _stem(tag: str) -> str:
    return re.split("[^a-z]", tag.strip().lower())[0]
