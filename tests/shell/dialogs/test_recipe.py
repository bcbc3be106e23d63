"""The recipe for a dialog in docs/architecture.md, followed word for word on the starter game."""

import re
import sys
from pathlib import Path
from types import ModuleType

import pytest

from games.shell import lineup
from tests.harness import Play
from tests.lineups import line_up
from tools import starter
from tools.starter import scene

ARCHITECTURE = Path(__file__).parents[3] / "docs" / "architecture.md"


@pytest.fixture
def recipe_test(monkeypatch):
    """Adds the starter game, with the recipe's dialog, to the arcade. Returns the recipe's own test."""
    section = ARCHITECTURE.read_text(encoding="utf-8").partition("\n## A dialog\n")[2].partition("\n## ")[0]
    dialog_code, scene_code, test_code = re.findall(r"```python\n(.*?)```", section, re.DOTALL)

    deck = ModuleType("tools.starter.deck")
    deck.__package__ = "tools.starter"
    exec(dialog_code, vars(deck))
    monkeypatch.setitem(sys.modules, deck.__name__, deck)

    additions = dict(vars(scene))
    exec(scene_code, additions)
    for name in re.findall(r"def (\w+)", scene_code):
        monkeypatch.setattr(scene.Scene, name, getattr(additions["Scene"], name), raising=False)

    line_up(monkeypatch, (*lineup.games(), starter.GAME))

    tests = {}
    exec(test_code, tests)
    [test] = [function for name, function in tests.items() if name.startswith("test_")]
    return test


def test_the_recipes_own_test_passes(recipe_test):
    recipe_test()


@pytest.mark.usefixtures("recipe_test")
@pytest.mark.parametrize("size", [(320, 568), (1280, 720)], ids=str)
def test_the_recipes_list_scrolls_through_a_control_for_each_card(size):
    play = Play("starter", size=size)
    play.tap("Deck")
    ui = play.arcade.ui
    assert ui.scroll.limit > 0
    assert len([control for control in ui.controls.values() if control.scroll]) == 26
