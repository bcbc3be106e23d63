"""What the shell promises of every game in the lineup."""

import subprocess
import sys

import pytest

from games.engine.host.events import Activate, Received, Route
from games.engine.paths import ASSETS
from games.shell.lineup import NAMES, games
from tests.access.screens import FRAME_KEYS, choose, settle
from tests.harness import Play

SMALL = (320, 568)
pytestmark = [pytest.mark.lineup, pytest.mark.parametrize("game", games(), ids=lambda game: game.name)]
LIST_IMPORTED_GAMES = """
import sys
from games.engine.render.scheduler import SCHEDULER
from games.shell.lineup import NAMES
from tests.harness import Play, bake_all

SCHEDULER.spend = lambda: None
Play(sys.argv[1])
print(*(name for name in NAMES if f"games.{name}" in sys.modules))
del SCHEDULER.spend
bake_all()
print(*(name for name in NAMES if f"games.{name}" in sys.modules))
"""


def play_a_little(game):
    play = Play(game.name, SMALL)
    for binding in game.bindings[::-1]:
        play.press(binding.keys.split()[0])
        settle(play, 1.5)
        play.arcade.shell.close(down_to=0)
        play.step()
    return play


def test_its_card_opens_it_over_nothing_of_the_hub_and_home_comes_back(game):
    play = Play(size=SMALL)
    play.host.prefers_reduced_motion = True
    choose(play, f"Play {game.title}", 0.5)
    assert play.host.scene == game.name and play.texts[0] == game.title
    assert set(FRAME_KEYS) < {node.key for node in play.buttons.values()}
    shown, screen = play.pixels(), play.arcade.ui.screen
    screen.surface.fill("magenta")
    screen.forget()
    play.step(seconds=0)
    assert abs(play.pixels() - shown).mean() < 0.5
    play.tap("Home")
    play.wait(0.5)
    assert play.host.scene == "hub"


def test_every_key_and_button_names_an_action_that_exists_and_how_to_play_lists_the_keys(game):
    play = Play(game.name, SMALL)
    for action in (*(binding.action for binding in game.bindings), *play.arcade.ui.controls):
        assert hasattr(play.scene, "do_" + action.partition(":")[0]), action
    play.press("tab")
    choose(play, "How to play")
    assert all(f": {binding.does}" in " ".join(play.texts) for binding in game.bindings)


def test_a_move_is_saved_before_it_is_shown_and_drawing_changes_nothing(game, monkeypatch):
    play, shown = Play(game.name, SMALL), []

    def on_event(event, show=play.scene.on_event):
        shown.append(game.name in play.storage and play.storage.data(game.name) == play.scene.state.to_data())
        show(event)

    def draw(ui, draw=play.scene.draw):
        before = play.scene.state.to_data(), dict(play.storage), dict(vars(play.scene))
        draw(ui)
        assert (play.scene.state.to_data(), play.storage, vars(play.scene)) == before

    monkeypatch.setattr(play.scene, "on_event", on_event)
    monkeypatch.setattr(play.scene, "draw", draw)
    for action in [key for key in play.arcade.ui.controls if key not in FRAME_KEYS]:
        play.step(Activate(action))
        settle(play, 0.5)
        play.arcade.shell.close(down_to=0)
        play.step()
    assert shown and all(shown)


def test_its_progress_is_exported_reset_and_imported(game):
    play = play_a_little(game)
    saved = play.storage.data(game.name)
    for name in ("Settings", "Export", "Copy code", "Close", "Reset", "Erase"):
        choose(play, name, 0.1)
    assert game.name not in play.storage
    play.step(Received(play.host.exchange.clipboard.encode()))
    choose(play, "Replace", 0.1)
    assert game.state.from_data(play.storage.data(game.name)) == game.state.from_data(saved)


def test_its_luck_is_its_own(game):
    play, alone = Play(game.name, SMALL), Play(game.name, SMALL).scene.random.getstate()
    other = Play(size=SMALL)
    other.arcade.shell.random_for("another").random()
    other.step(Route(game.name))
    other.step()
    assert other.scene.random.getstate() == alone == play.scene.random.getstate()


def test_the_files_that_it_names_are_there(game):
    sounds = [f"sounds/{sound}.ogg" for sound in game.sounds] + [f"music/{game.music}.ogg"] * bool(game.music)
    for name in (*game.assets, *sounds, *[f"hub/{game.name}.png"] * (not game.card.icon)):
        assert (ASSETS / name).exists(), name


def test_the_hub_imports_its_scene_in_spare_time(game):
    script = (
        f"import sys; from tests.harness import Play, bake_all; Play(); scene = '{game.package}.scene';"
        "before = scene in sys.modules; bake_all(); print(before, scene in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout.endswith("False True\n"), done.stderr


def test_its_link_opens_it_before_the_other_games_are_imported(game):
    done = subprocess.run(
        [sys.executable, "-c", LIST_IMPORTED_GAMES, game.name], capture_output=True, text=True
    )
    assert done.stdout.splitlines()[-2:] == [game.name, " ".join(NAMES)], done.stderr


def test_its_manifest_and_rules_load_with_no_library(game):
    blocked = "import sys; sys.modules.update(pygame=None, numpy=None, pymunk=None)"
    done = subprocess.run(
        [sys.executable, "-c", f"{blocked}; import {game.state.__module__}"], capture_output=True
    )
    assert done.stderr == b""
