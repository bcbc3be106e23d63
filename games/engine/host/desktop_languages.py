"""The languages that the player has set on a desktop system."""

import os
import sys
from collections.abc import Mapping

import pygame

_LOCALE_VARIABLES = ("LC_ALL", "LC_MESSAGES", "LANG")
_UNTRANSLATED_LOCALES = ("", "C", "POSIX")


def system_languages() -> list[str]:
    """The player's language tags, best first. pygame's display must have been started."""
    # On other systems SDL reads LANG before LANGUAGE, and neither LC_ALL nor LC_MESSAGES.
    if sys.platform not in ("win32", "darwin"):
        return languages_in(os.environ)
    tags = []
    for locale in pygame.system.get_pref_locales():
        tags.append(f"{locale['language']}-{locale['country']}" if locale["country"] else locale["language"])
    return tags


def languages_in(environment: Mapping[str, str]) -> list[str]:
    """The language tags that these variables ask for, in GNU gettext's order.

    The locale is the first of LC_ALL, LC_MESSAGES and LANG that is not empty. The list in LANGUAGE comes
    before it, unless the locale is C, which turns translation off.
    """
    locale = next((environment[name] for name in _LOCALE_VARIABLES if environment.get(name)), "")
    if locale.partition(".")[0] in _UNTRANSLATED_LOCALES:
        return []
    preferred = [tag for tag in environment.get("LANGUAGE", "").split(":") if tag]
    return [*preferred, locale]
