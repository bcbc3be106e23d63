"""The check of the plain style finds what it should, and lets plain code pass."""

import pytest

from tools import style


@pytest.mark.parametrize(
    ("source", "advice"),
    [
        ("self.scene, self.query = scene, query", "tuple assignment"),
        ("size, y = 1.0, top + 18", "tuple assignment"),
        ("events, self._events = self._events, []", "tuple assignment"),
        ("kind = 'a' if first else 'b' if second else 'c'", "chained conditional"),
        ("kind = ('a' if first else 'b') if second else 'c'", "chained conditional"),
        ("steps = [tween] * bool(partners)", "boolean used as a number"),
        ("dots = '…' * (end < count)", "boolean used as a number"),
        ("total += not missed", "boolean used as a number"),
        ("gap = 4 * (wide and not crowded)", "boolean used as a number"),
        ("rest = cards[name.startswith('a') :]", "boolean used as a number"),
        ("word = ('no', 'yes')[count > 0]", "boolean used as a number"),
        ("Layout(a, b, c, d, e, f)", "6 positional arguments to Layout"),
        ('def wrap():\n    """It goes round."""', 'docstring opens with "It"'),
        ('"""Those that are left."""', 'docstring opens with "Those"'),
    ],
)
def test_terse_code_is_found(source, advice):
    (finding,) = style.check(source)
    assert finding.advice.startswith(advice)


@pytest.mark.parametrize(
    "source",
    [
        "x, y = box.cx, box.cy",
        "self._ball_x, self._ball_y = 0, 0",
        "dx, dy = right - left, bottom - top",
        "width, height = 320, 568",
        "hand, deck = deck, hand",
        "name, score = best()",
        "kind = 'a' if first else 'b'",
        "width = (given or 3) * 2",
        "bright = pixels[pixels > 128]",
        "inside = (xs > 0) & (xs < 9)",
        "Layout(a, b, c, d, e, dock=f)",
        "max(a, b, c, d, e, f)",
        '"""Items that are for sale. They are sorted."""',
    ],
)
def test_plain_code_passes(source):
    assert style.check(source) == []


def test_a_call_that_cannot_have_keywords_may_be_long():
    definitions = "def row(*parts): ...\nclass Animation:\n    def __init__(self, *steps): ..."
    calls = "row(a, b, c, d, e, f)\nAnimation(a, b, c, d, e, f)"
    assert style.check(calls, style.variadic_names(definitions)) == []


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty folder that stands for the project's source."""
    monkeypatch.setattr(style, "SOURCE", [tmp_path])
    return tmp_path


def test_the_command_names_the_place_of_a_finding(folder, capsys):
    (folder / "terse.py").write_text("\nname, score = 'a', 1\n")
    assert style.main([]) == 1
    assert capsys.readouterr().out.startswith(f"{folder / 'terse.py'}:2: tuple assignment")


def test_the_command_passes_a_plain_file(folder):
    (folder / "plain.py").write_text("score = 1\n")
    assert style.main([str(folder / "plain.py")]) == 0


@pytest.mark.parametrize(("name", "message"), [("missing.py", "there is no"), ("bad.py", "not valid Python")])
def test_the_command_names_a_file_that_it_cannot_check(folder, capsys, name, message):
    (folder / "bad.py").write_text("def (")
    with pytest.raises(SystemExit):
        style.main([str(folder / name)])
    assert message in capsys.readouterr().err
