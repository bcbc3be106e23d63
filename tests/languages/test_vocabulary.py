"""The English has one word for one thing, as docs/translating.md lists them."""

import re

import pytest
from babel.messages.extract import extract_from_dir

from tests.project import PROJECT
from tools.translate.template import KEYWORDS

# Each word in use, and a pattern for the words that it has replaced.
REPLACED = {
    "Modes": r"\bTables\b",
    "Trick Shots": r"(?i:\bpuzzles?\b)|\bLevels\b",
    "code": r"(?i)\bseeds?\b",
    "squad": r"(?i)(?<!lock )(?<!lock the )(?<!dream )\bteams?\b",
    "Today": r"(?i)\bdaily\b(?! table)",
    "looks": r"(?i)\bskins?\b",
}


@pytest.fixture(scope="module")
def texts():
    """Every text of the games, without its placeholders."""
    found = (message for _, _, message, *_ in extract_from_dir(PROJECT / "games", keywords=KEYWORDS))
    forms = {form for message in found for form in ([message] if isinstance(message, str) else message)}
    return sorted(re.sub(r"\{\w+\}", "", form) for form in forms if form)


@pytest.mark.parametrize("word", REPLACED)
def test_no_text_has_another_word_for(word, texts):
    assert any(word.lower() in text.lower() for text in texts)
    assert [text for text in texts if re.search(REPLACED[word], text)] == []
