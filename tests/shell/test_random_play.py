"""Seeded random play: no input, link, language, date or import crashes the arcade or loses what was earned.

WANDER_SEEDS=20 in the environment wanders with that many seeds.
"""

import os
import random
from contextlib import contextmanager

import pytest

from games.engine.host.events import Activate, Back, Focus, Key, Pointer, Received, Route, Visibility, Wheel
from games.engine.host.protocol import Viewport
from games.engine.save.document import unpack
from tests.engine.save.sections import CHECKS, SAMPLE, SAMPLE_CODE
from tests.harness import Play, saved
from tests.shell.wanderer import GAME_KEYS, MENU_KEYS, SCENES, SIZE, Wanderer, addresses

pytestmark = pytest.mark.slow
every_seed = pytest.mark.parametrize("seed", range(int(os.environ.get("WANDER_SEEDS", "1"))))

KEYS = [*GAME_KEYS, *MENU_KEYS, *"dx", "escape", "end", "paste"]
WINDOW_SIZES = [(320, 568), (568, 320), (360, 480), (333, 333)]
STARTS = [
    ("hub", "Settings"),
    ("hub", "Settings", "Export"),
    ("hub", "Settings", "Import"),
    ("roulette",),
    ("roulette", "Album"),
    ("vault",),
    ("vault", "Collection"),
    ("vault", "Shop"),
    ("comball",),
    ("comball", "Restart"),
]


def visit(play, scene, *buttons):
    """Opens a screen on the sample's progress, and returns its name."""
    play.storage.update(saved(**SAMPLE))
    play.host.events += [Visibility(visible=True), Route(scene)]
    play.wait(1, frame=0.1)
    for name in buttons:
        play.step(Activate(play.buttons[name].key))
    return play.dialog or play.host.scene


def random_input(rng, play):
    width, height = play.host.viewport[:2]
    x, y = rng.uniform(-20, width + 20), rng.uniform(-20, height + 20)
    key = rng.choice([node.key for node in play.buttons.values()] or ["none"])
    finger = 1 if rng.random() < 0.1 else 0
    weights = {
        Pointer(rng.choice(["down", "up", "cancel", *["move"] * 4]), x, y, rng.random() < 0.7, finger): 500,
        Back(rng.randrange(2)): 1,
        Key(rng.choice(KEYS), rng.random() < 0.5): 120,
        Activate(key): 30,
        Focus(key): 40,
        Wheel(rng.uniform(-900, 900)): 60,
        Visibility(rng.random() < 0.9): 20,
        Route(rng.choice([*SCENES, "?"]), rng.choice(["", "deal=e0000abcd", "deal=%&&="])): 0.5,
        Received(SAMPLE_CODE[: rng.choice([99, None])].encode()): 0.5,
        Viewport(*rng.choice(WINDOW_SIZES), rng.choice([0.5, 1]), *rng.choices([0, 20], k=4)): 1,
    }
    return rng.choices(list(weights), list(weights.values()))[0]


def test_ten_thousand_random_inputs_leave_valid_saves():
    rng = random.Random(1)
    play = Play(size=SIZE, storage=saved(**SAMPLE))
    screens = set()
    checked = {}
    starts = iter(STARTS)
    for number in range(10_000):
        if number % (10_000 // len(STARTS)) == 0:
            screens.add(visit(play, *next(starts)))
        event = random_input(rng, play)
        if isinstance(event, Viewport):
            play.host.viewport = event
        else:
            play.host.events.append(event)
        if isinstance(event, Key | Activate) or getattr(event, "phase", "") == "up":
            play.step(seconds=rng.choice([0, 0.1, 0.1, 60]))
        for section, parse in CHECKS.items():
            if section in play.storage and checked.get(section) is not play.storage[section]:
                checked[section] = play.storage[section]
                parse(unpack(section, checked[section]))  # raises if a rule's invariant is broken

    assert len(screens) == len(STARTS)
    assert not [name for name in play.storage if "unreadable" in name]
    assert set(play.sounds) <= set(play.arcade.shell.audio._sounds), "a sound was not decoded ahead"


@contextmanager
def wandering(seed):
    """Yields a wanderer, and adds its last steps to any failure."""
    wanderer = Wanderer(seed)
    try:
        yield wanderer
    except Exception as error:
        error.add_note("\n".join(["The last steps:", *map(str, wanderer.trail)]))
        raise


@every_seed
def test_every_address_takes_keys_whichever_scene_it_is_opened_from(seed):
    with wandering(seed) as wanderer:
        for address in addresses():
            for scene in wanderer.random.sample(SCENES, len(SCENES)):
                wanderer.follow(scene)
                wanderer.follow(address)
                wanderer.press_keys(2)
            wanderer.check()


@every_seed
def test_nothing_earned_falls_through_links_languages_dates_imports_or_reloads(seed):
    with wandering(seed) as wanderer:
        upsets = [wanderer.import_then_restore, wanderer.reset_then_restore, wanderer.change_language]
        upsets += [wanderer.jump_date, wanderer.reload] * 2
        places = addresses()
        wanderer.random.shuffle(places)
        wanderer.random.shuffle(upsets)
        at_first = wanderer.best
        for turn, address in enumerate(places):
            wanderer.follow(address)
            wanderer.make_moves(10)
            upsets[turn % len(upsets)]()
            wanderer.make_moves(5)
        wanderer.reload()
        wanderer.check()

    assert wanderer.best != at_first, "nothing was earned, so the play was too shallow"


@every_seed
@pytest.mark.parametrize("scene", SCENES)
def test_every_games_keys_are_harmless_on_every_scene(scene, seed):
    with wandering(seed) as wanderer:
        wanderer.follow(scene)
        for key in wanderer.random.sample(GAME_KEYS, len(GAME_KEYS)):
            wanderer.press(key)
            wanderer.return_to(scene)
        wanderer.reload()
        wanderer.check()

    assert wanderer.keys_pressed == set(GAME_KEYS)
