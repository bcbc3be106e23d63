"""Classic, as a player meets it."""

from itertools import permutations

import numpy as np
import pygame
import pytest

from games.engine.host.events import Focus
from games.engine.ui.theme import CYAN
from games.roulette.classic import CLASSIC
from games.roulette.classic.view.arena import stage_for
from games.roulette.classic.view.layout import lay_out
from games.roulette.rules import monsters
from games.roulette.view.art.models import SPACING
from games.roulette.view.stage import HOVER
from tests.harness import SIZES, SMALL_SIDEWAYS, Play, assert_controls_fit, assert_looks_like, bake_all, saved
from tests.roulette.setups import stored

ORDER = ["rare", "ally", "faint"]
OPENS = ["Open Left", "Open Middle", "Open Right"]
TELLS_ON = {"switches": {"capsule_tells": True}}


def play_run(size=(320, 568), settings=None, ratio=1, **run):
    return Play(
        "roulette",
        size,
        ratio,
        storage=saved(roulette={"run": {"roles": ORDER, **run}}, settings=settings or {}),
    )


def figures(play):
    return [play.stat(label) for label in ("Trainer Bank", "Catch Streak", "Encounter", "Best Lock-In")]


def disabled(play):
    return {name for name, node in play.buttons.items() if node.disabled}


def capsule_on_screen(play, station):
    x, y, pixels = play.scene.moment(play.arcade.ui).camera.locate(((station - 1) * SPACING, HOVER, 0))
    return [side / play.arcade.ui.scale for side in (x, y, pixels)]


@pytest.mark.parametrize(
    ("button", "seconds", "pot"), [("Open Middle", 1.2, "10"), ("Open Left", 1.35, "20")]
)
def test_a_reveal_locks_input_for_its_time(button, seconds, pot):
    play = play_run()
    assert disabled(play) == {"Lock Team"}
    play.tap(button)
    assert disabled(play) == {*OPENS, "Opened", "Lock Team"} - {button}
    play.press("1", "c")
    play.wait(seconds - 0.15)
    assert "Opened" in play.buttons and figures(play) == ["0", pot, "1", "0"]
    play.wait(0.1)
    assert not disabled(play) and figures(play) == ["0", pot, "2", "0"]


@pytest.mark.parametrize(
    ("key", "sound", "words"),
    [
        ("2", "ally", "A friendly monster joined. Streak +18. Lock the team or risk another pull."),
        ("1", "rare", "Rare pull! Your streak jumps to 68."),
        ("3", "faint", "Your squad fainted and you lost 24."),
        ("c", "lock", "Squad locked in! +24"),
    ],
)
def test_each_outcome_reaches_every_sense(key, sound, words):
    play = play_run(pot=24, encounter=3)
    play.press(key)
    assert words in play.status and sound in play.sounds and len(play.host.vibrations) == 1


def test_a_reveal_says_what_the_other_two_held():
    play = play_run()
    play.press("2")
    assert any("Left held RARE +, Middle held ALLY +, Right held FAINT" in text for text in play.texts)


def test_a_faint_lasts_through_a_reload_until_new_run():
    play = play_run(bank=60)
    play.press("3")
    assert play.status.startswith("Your squad fainted.")
    play = play.reopened()
    play.press("1", "space")
    assert disabled(play) == {*OPENS, "Lock Team"} and play.dialog is None
    assert {"New record!", "Capsule 3 was the trap. Your squad fainted."} <= set(play.texts)
    assert play.stat("Trainer Bank") == "60"
    play.tap("New Run")
    assert figures(play) == ["0", "0", "1", "0"] and disabled(play) == {"Lock Team"}


def test_new_run_resets_only_the_run():
    play = play_run()
    play.press("1")
    play.wait(1.4)
    [monster] = play.scene.round.squad
    play.press("c")
    faint(play)
    play.tap("New Run")
    save = stored(play, CLASSIC)
    assert figures(play) == ["0", "0", "1", "0"]
    assert not save.round.over
    assert (save.records.bank, save.records.lock) == (20, 20)
    assert play.storage.data("roulette")["album"] == {monster: 1}


def test_new_run_during_a_reveal_cancels_it():
    play = play_run()
    play.press("1", "r")
    assert "Opened" not in play.buttons
    play.wait(1.5)
    assert figures(play) == ["0", "0", "1", "0"]


def test_space_picks_any_of_the_three():
    play = play_run()
    opened = set()
    for _ in range(12):
        play.press("space")
        opened |= set(OPENS) - set(play.buttons)
        play.press("r")
    assert opened == set(OPENS)


def test_neither_a_tap_on_the_sky_nor_a_drag_opens_a_capsule():
    play = play_run((390, 844))
    x, y, unit = capsule_on_screen(play, 0)
    play.tap_at(x, y - 4 * unit)
    play.drag((x, y), (x + 15, y), (x, y))
    assert "Opened" not in play.buttons


def test_a_tap_on_a_capsule_opens_it():
    play = play_run((390, 844))
    for station, name in enumerate(OPENS):
        play.tap_at(*capsule_on_screen(play, station)[:2])
        assert name not in play.buttons
        play.press("r")


def closed_frames(order, settings=None):
    play = play_run(settings=settings, roles=list(order))
    first = play.pixels()
    play.wait(0.3)
    return np.stack([first, play.pixels()]).tobytes(), tuple(play.host.nodes), play.status, tuple(play.sounds)


def test_closed_capsules_are_identical_under_all_six_arrangements():
    assert len({closed_frames(order) for order in permutations(ORDER)}) == 1


def test_tells_show_the_roles():
    assert closed_frames(ORDER, TELLS_ON)[0] != closed_frames(ORDER[::-1], TELLS_ON)[0]


def test_a_run_that_has_shown_tells_sets_no_records_once_they_are_off():
    play = play_run(settings=TELLS_ON, pot=80)
    play.tap("Settings")
    play.wait(0.25)
    play.step(Focus(play.key("Capsule tells")))
    play.step()
    play.tap("Capsule tells")
    play.press("escape", "c")
    assert play.stat("Trainer Bank") == "80" and stored(play, CLASSIC).records.bank == 0


def test_the_prospects_are_in_view_before_a_pick():
    play = play_run(bank=60, pot=24, encounter=3)
    assert {"An ally adds 18. A rare pull adds 44.", "Next medal: Silver at 100"} <= set(play.texts)


def test_a_lock_wins_the_medal_that_was_promised():
    play = play_run(bank=60, pot=40)
    assert "Next medal: Lock to win Silver!" in play.texts
    play.press("c")
    assert "Silver medal!" in play.status


@pytest.mark.parametrize("size", SIZES + SMALL_SIDEWAYS, ids=str)
def test_the_layout_fits(size):
    play = play_run(size, bank=1_234_567, pot=98_765, squad=list(monsters.ALL))
    assert_controls_fit(play)
    layout = lay_out(play.arcade.ui.safe)
    assert layout.stage.box.height >= 0.3 * play.arcade.ui.view.height
    parts = [layout.panel, layout.squad, layout.frame.dock, layout.message]
    for station in range(3):
        x, y, unit = capsule_on_screen(play, station)
        capsule = pygame.FRect(x - 1.4 * unit, y - 1.6 * unit, 2.8 * unit, 3 * unit)
        assert pygame.FRect(layout.stage.box).contains(capsule)
        assert capsule.collidelist([*parts, layout.medal, layout.payouts, layout.frame.toasts]) == -1
        below = layout.opens[station]
        assert below.x + 10 < x < below.right - 10, "each Open button lies under its own capsule"
    assert all(len(pygame.FRect(part).inflate(-1, -1).collidelistall(parts)) == 1 for part in parts)
    play.tap("Album")
    play.wait(0.25)
    assert_controls_fit(play)


def test_the_briefs_small_print_shows_on_a_phone_with_its_browser_bars():
    texts = play_run((390, 664)).texts
    assert any(text.startswith("Tap a capsule — one helps") for text in texts)
    assert any(text.startswith("You can tap the 3D capsules too.") for text in texts)


def test_turning_the_phone_during_a_reveal_keeps_it_going():
    play = play_run()
    play.press("2")
    play.resize((568, 320))
    assert "Opened" in play.buttons
    assert_controls_fit(play)
    play.wait(1.25)
    assert figures(play) == ["0", "10", "2", "0"]


def test_with_reduced_motion_the_arena_is_still():
    play = play_run(settings={"switches": {"reduced_motion": True}}, squad=["hootle"])
    before = play.pixels()
    play.wait(0.5)
    assert (play.pixels() == before).all()


def test_the_pictures():
    run = {"bank": 128, "pot": 24, "encounter": 3, "best_lock": 88, "squad": ["hootle", "embit"]}
    assert_looks_like(play_run((1280, 720), **run), "roulette-wide")
    play = play_run((390, 844), **run)
    assert_looks_like(play, "roulette-phone")
    bake_all()
    play.tap("Open Middle")
    play.wait(0.5)
    assert_looks_like(play, "roulette-reveal")


def test_a_run_with_tells_hears_of_no_medal():
    play = play_run(settings=TELLS_ON, bank=40, pot=80)
    assert "Tells used: no medals" in play.texts
    play.press("c")
    assert "medal" not in play.status and "medal" not in play.sounds
    play.tap(OPENS[play.scene.game.run.roles.index("faint")])
    play.wait(2)
    assert "Records stopped when tells came on." in play.texts
    assert "Bronze medal" not in " ".join(play.texts)


def run_with_tells_from_a_top_bank_of_60(pot):
    data = {
        "run": {"roles": ORDER, "bank": 60, "pot": pot, "set_record": True},
        "records": {"bank": 60},
    }
    return Play("roulette", (320, 568), storage=saved(roulette=data, settings=TELLS_ON))


def faint(play):
    play.tap(OPENS[play.scene.game.run.roles.index("faint")])
    play.wait(1.5)


def test_a_bank_that_tells_raised_past_the_runs_own_record_is_not_called_a_record():
    play = run_with_tells_from_a_top_bank_of_60(pot=40)
    play.press("c")
    faint(play)
    assert {"Run over", "Top bank 60, set before tells came on."} <= set(play.texts)
    assert "New record!" not in play.texts


def test_a_record_that_tells_added_nothing_to_is_called_a_record_with_no_denial():
    play = run_with_tells_from_a_top_bank_of_60(pot=0)
    faint(play)
    assert "New record!" in play.texts
    assert not any("tells" in text for text in play.texts)


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_a_tap_on_a_capsules_label_opens_it(size):
    play = play_run(size)
    scale = play.arcade.ui.scale
    for station in range(3):
        play.press("r")
        label = stage_for(play.arcade.ui).label(f"CAPSULE {station + 1}", CYAN)
        [(left, top)] = [(x, y) for sprite, x, y, _ in play.arcade.ui.screen.items if sprite is label]
        play.tap_at(*(side / scale * play.arcade.ui.zoom for side in (left + label.width - 6, top + 4)))
        assert play.buttons["Opened"].key == f"open:{station}"
