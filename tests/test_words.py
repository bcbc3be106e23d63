"""All that a player sees or hears goes through gettext, in a form that a translator can work with."""

import ast
import re
import string
from gettext import NullTranslations

import pytest
from babel.messages.extract import extract_from_dir

from games.engine import languages, text
from games.engine.render.cache import clear_caches, clear_measures
from games.engine.ui.lettering import typesetting
from tests.access.screens import every_screen
from tests.harness import Play
from tests.project import PROJECT
from tools.translate.cldr import formats_of
from tools.translate.template import KEYWORDS

pytestmark = pytest.mark.lineup
WIDE = {ord(letter): ord(letter) + 0xFEE0 for letter in string.ascii_letters}
NARROW = {wide: narrow for narrow, wide in WIDE.items()}
# A deal's code, an export's, and a key's letter.
NO_WORD = re.compile(r"\b([cdet][0-9a-f]{8}|POCKETARCADE\w*|[A-Z2-7]{9,}|[A-Z])\b")


class Widened(NullTranslations):
    """Translates into full-width letters, so that any plain letter on the screen has come some other way."""

    def __init__(self):
        self.asked = set()

    def gettext(self, message):
        self.asked.add(message)
        return re.sub(r"\{\w+\}|(.)", lambda part: part[1].translate(WIDE) if part[1] else part[0], message)

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)

    def pgettext(self, context, message):
        return self.gettext(message)


class WidenedPlay(Play):
    """Finds a button by its English name, though its label has been widened."""

    @property
    def buttons(self):
        return {name.translate(NARROW): node for name, node in super().buttons.items()}

    def key(self, name):
        return super().key(name.translate(NARROW))  # a name that the tour looks up is widened too


@pytest.fixture(scope="module")
def catalogue():
    found = (message for _, _, message, *_ in extract_from_dir(PROJECT / "games", keywords=KEYWORDS))
    return {form for message in found for form in ([message] if isinstance(message, str) else message)}


@pytest.mark.slow
@pytest.mark.parametrize("device", ["touch", "keys"])
def test_every_word_of_the_tour_comes_from_the_catalogue(device, catalogue, monkeypatch, request):
    request.addfinalizer(clear_caches)
    request.addfinalizer(clear_measures)
    clear_measures()
    widened = Widened()
    monkeypatch.setattr(text, "catalogue", widened)
    monkeypatch.setattr(text, "formats", formats_of("ja"))
    shown = set()
    real_glyphs = typesetting._glyphs

    def noted_glyphs(words, *how):
        shown.add(words)
        return real_glyphs(words, *how)

    monkeypatch.setattr(typesetting, "_glyphs", noted_glyphs)
    play = WidenedPlay(size=(390, 844) if device == "touch" else (1280, 720))
    play.arcade.dispatcher.input.device = device
    for _ in every_screen(play):
        shown |= {*play.host.messages, *(node.label for node in play.host.nodes)}
        shown |= {node.value for node in play.host.nodes if node.role == "figure"}
        play.arcade.dispatcher.input.device = device

    assert len(shown) > 400
    shown -= set(languages.NAMES.values())
    assert [words for words in shown if re.search("[A-Za-z]", NO_WORD.sub("", words))] == []
    assert widened.asked - catalogue == set()


def test_every_placeholder_is_a_plain_name(catalogue):
    for message in catalogue:
        without_names = re.sub(r"\{[a-z_]+\}", "", message)
        assert not re.search(r"[{}]|%[sd(]", without_names), message


def test_no_sentence_in_the_pages_scripts_bypasses_the_catalogue():
    for path in (PROJECT / "web/page").rglob("*.js"):
        assert bypassing(path.read_text(encoding="utf-8")) == [], path.name


@pytest.mark.parametrize(
    ("script", "first_word"),
    [
        ('note.textContent = `Loading ${n}%`; fail(_("It broke."), "Details here.");', "Loading"),
        ('page.fail("It broke.", error)', "It"),
    ],
)
def test_a_sentence_that_bypasses_the_catalogue_would_be_noticed(script, first_word):
    assert bypassing(script) == [first_word]


def bypassing(script):
    """The first word of each phrase that is neither translated nor meant for a developer."""
    for_developers = r"^\s*//.*|console\.\w+\(.*|new Error\(.*|(?<=fail\()([\w.]+(\(.*?\))?), .*"
    script = re.sub(for_developers, "", script, flags=re.MULTILINE)
    script = re.sub(r"""\b_\(\s*(("[^"]*"|'[^']*')[\s+]*)+""", "", script)
    return re.findall(r"""["'`]([A-Z][a-z]*) (?:[a-z]|\$\{)""", script)


def test_no_function_that_translates_uses_the_underscore_as_a_variable():
    for path in (PROJECT / "games").rglob("*.py"):
        for function in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(function, ast.FunctionDef):
                uses = {type(node.ctx) for node in ast.walk(function) if getattr(node, "id", "") == "_"}
                assert uses != {ast.Load, ast.Store}, f"{function.name} in {path.name}"
