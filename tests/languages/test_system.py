"""Which languages a desktop asks for."""

import sys

import pygame
import pytest

from games.engine import languages
from games.engine.host.desktop import DesktopHost
from games.engine.host.desktop_languages import languages_in, system_languages
from tests.harness import MemoryStorage


@pytest.mark.parametrize(
    ("environment", "tags"),
    [
        ({"LANG": "de_DE.UTF-8"}, ["de_DE.UTF-8"]),
        ({"LANG": "de_DE.UTF-8", "LC_MESSAGES": "en_GB.UTF-8"}, ["en_GB.UTF-8"]),
        ({"LANG": "de_DE", "LC_MESSAGES": "en_GB", "LC_ALL": "fr_FR"}, ["fr_FR"]),
        ({"LANG": "de_DE", "LC_MESSAGES": "", "LC_ALL": ""}, ["de_DE"]),
        ({"LC_ALL": "de_DE", "LANGUAGE": "nl:ja::es_MX"}, ["nl", "ja", "es_MX", "de_DE"]),
        ({"LANG": "de_DE", "LC_ALL": "C", "LANGUAGE": "ja"}, []),
        ({"LANG": "C.UTF-8", "LANGUAGE": "ja"}, []),
        ({}, []),
    ],
)
def test_the_variables_are_read_in_gettexts_order(environment, tags):
    assert languages_in(environment) == tags


@pytest.mark.skipif(sys.platform in ("win32", "darwin"), reason="these systems keep a list of their own")
def test_a_window_follows_lc_messages_before_lang(monkeypatch):
    monkeypatch.setenv("LANG", "de_DE.UTF-8")
    monkeypatch.setenv("LC_MESSAGES", "en_GB.UTF-8")
    host = DesktopHost(MemoryStorage(), "hub", (320, 568))
    host.window.destroy()
    assert languages.best(host.languages) == "en"


@pytest.mark.parametrize("platform", ["win32", "darwin"])
def test_windows_and_macos_give_the_systems_list_with_its_regions(platform, monkeypatch):
    locales = [{"language": "es", "country": "MX"}, {"language": "en", "country": None}]
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: locales)
    monkeypatch.setattr(sys, "platform", platform)
    assert system_languages() == ["es-MX", "en"]
