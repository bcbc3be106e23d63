"""Classic's rules."""

import json
import random
from collections import Counter
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.engine.save.document import migrate
from games.engine.save.fields import LARGEST
from games.roulette import GAME
from games.roulette.classic.rules.game import ClassicGame
from games.roulette.classic.rules.run import Run
from games.roulette.rules import monsters
from games.roulette.rules.album import Album
from games.roulette.rules.records import ClassicRecords, next_medal
from games.roulette.rules.roles import Role


def new_game(seed=1, **run):
    return ClassicGame(Run(**run), ClassicRecords(), Album(), random.Random(seed))


def pull(game, role):
    return game.pick(game.run.roles.index(role))


def figures(game):
    return game.run.bank, game.run.pot, game.run.encounter, game.run.best_lock


def test_a_run_starts_empty_at_encounter_one_with_each_role_dealt_once():
    game = new_game()
    assert figures(game) == (0, 0, 1, 0)
    assert sorted(game.run.roles) == sorted(Role)


def test_an_ally_pays_by_the_encounter_at_which_it_was_picked():
    game = new_game()
    assert [pull(game, Role.ALLY).change for _ in range(3)] == [10, 14, 18]
    assert figures(game) == (0, 42, 4, 0)


@pytest.mark.parametrize(("pot", "after"), [(0, 20), (10, 40), (42, 104)])
def test_a_rare_pull_makes_the_pot_twice_itself_plus_twenty(pot, after):
    game = new_game(pot=pot)
    assert pull(game, Role.RARE).monster in monsters.RARE
    assert figures(game) == (0, after, 2, 0)


def test_a_lock_banks_the_pot_for_the_next_encounter():
    game = new_game(bank=5, pot=30, best_lock=12, encounter=3)
    assert game.lock().amount == 30
    assert figures(game) == (35, 0, 4, 30)
    pull(game, Role.ALLY)
    game.lock()
    assert figures(game) == (57, 0, 6, 30)


def test_an_empty_pot_cannot_be_locked():
    with pytest.raises(ValueError, match="no pot"):
        new_game().lock()


def test_a_faint_takes_only_the_pot():
    game = new_game(bank=60, pot=24, encounter=5, best_lock=60)
    assert pull(game, Role.FAINT).change == -24
    assert figures(game) == (60, 0, 5, 60)


def test_a_faint_ends_the_run():
    game = new_game()
    pull(game, Role.FAINT)
    with pytest.raises(ValueError, match="over"):
        game.pick(0)


def test_a_squad_that_faints_is_only_seen():
    game = new_game()
    monster = pull(game, Role.ALLY).monster
    assert game.run.squad == [monster]
    pull(game, Role.FAINT)
    assert (game.run.squad, game.album.album, game.album.seen) == ([], {}, [monster])


@pytest.mark.parametrize(
    ("bank", "pot", "medal"),
    [
        (0, 49, None),
        (0, 50, "Bronze"),
        (50, 49, None),
        (60, 40, "Silver"),
        (0, 300, "Gold"),
        (999, 1, "Diamond"),
    ],
)
def test_a_lock_wins_the_highest_medal_that_it_passes(bank, pot, medal):
    won = new_game(bank=bank, pot=pot).lock().medal
    assert (won and won.name) == medal


def test_the_next_medal():
    assert [next_medal(bank).bank for bank in (0, 50, 100, 250, 999)] == [50, 100, 250, 500, 1000]
    assert next_medal(1000) is None


def test_a_run_with_tells_sets_no_records():
    game = new_game(pot=500, used_tells=True)
    game.lock()
    assert game.records == ClassicRecords() and not game.run.set_record


def test_doubling_for_ever_still_fits_a_save():
    game = new_game()
    for _ in range(80):
        pull(game, Role.RARE)
    game.lock()
    assert Run.from_data(game.run.to_data()).bank == LARGEST


def test_the_shuffle_is_uniform():
    game = new_game()
    deals = 12_000
    counts = Counter()
    for _ in range(deals):
        pull(game, Role.ALLY)
        counts[tuple(game.run.roles)] += 1
    chi_square = sum((counts[order] - deals / 6) ** 2 / (deals / 6) for order in permutations(Role))
    assert chi_square < 20.52  # 5 degrees of freedom, p = 0.001


@given(st.integers(0, 99), st.lists(st.sampled_from([0, 1, 2, "random", "lock", "new"]), max_size=60))
def test_any_play_leaves_a_sound_run(seed, moves):
    game = new_game(seed)
    for move in moves:
        run = game.run
        bank = run.bank
        pot = run.pot
        shown = {Role.ALLY: run.ally_payout, Role.RARE: run.rare_payout, Role.FAINT: -pot}
        if move == "new" or run.over:
            game = ClassicGame(Run(), game.records, game.album, random.Random(seed))
        elif move == "lock":
            if pot:
                game.lock()
            assert (run.bank, run.pot) == (bank + pot, 0)
        else:
            role = (game.pick_at_random() if move == "random" else game.pick(move)).role
            assert (run.bank, run.pot) == (bank, pot + shown[role])
        assert game.run.best_lock <= game.run.bank <= game.records.bank
        for part in (game.run, game.records, game.album):
            assert type(part).from_data(json.loads(json.dumps(part.to_data()))) == part


@pytest.mark.parametrize(
    "data",
    [
        {"run": {"pot": -1}},
        {"run": {"roles": ["ally", "ally", "rare"]}},
        {"run": {"roles": ["ally", "rare", "faint"], "fainted_at": 0}},
        {"run": {"squad": ["../icon"]}},
        {"album": {"nobody": 1}},
        {"records": []},
    ],
)
def test_an_impossible_save_is_refused(data):
    with pytest.raises(ValueError):
        GAME.read(migrate("roulette", data, 2))
