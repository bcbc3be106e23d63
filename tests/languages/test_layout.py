"""The tour, for layout alone. `dev.py proof CODE --sheets DIR` shows what it complains of."""

import pytest

from games.engine import languages
from tests.languages.proof import unpainted_tour
from tests.languages.pseudo import PSEUDO, lengthened

CODES = (*languages.TRANSLATED, PSEUDO)


def test_every_screen_holds_its_text_in_every_language():
    _route, faults = unpainted_tour(CODES)
    found = [f"{code}: {fault}" for code in (languages.ENGLISH, *CODES) for fault in faults[code]]
    assert not found, "\n".join(found)


@pytest.mark.parametrize("message", ["Start", "Lock the team or risk another pull."])
def test_the_pseudo_language_is_two_fifths_longer(message):
    assert len(lengthened(message)) == len(message) * 1.4


@pytest.mark.parametrize("message", ["Start", "Lock the team or risk another pull."])
def test_the_pseudo_language_keeps_placeholders(message):
    assert lengthened(message + "{name}") == lengthened(message) + "{name}"
