from datetime import datetime
from itertools import combinations
from random import Random
from statistics import mean

import pytest

from games.comball.rules.deal import Deal
from games.comball.rules.physics.balls import Shot, gap
from games.comball.rules.physics.events import Clack, Cushion, Merge
from games.comball.rules.player import Player, Solved
from games.comball.rules.progress import Mode, Progress
from games.comball.rules.puzzles.goals import Bank
from games.comball.rules.puzzles.rooms import PUZZLES, ROOMS
from tests.comball.setups import only, placed, through_json
from tools import solver
from tools.solver import Solver, stored_line

MISS = Shot.of(72, 0)
TWO_SHOTS = next(number for number, puzzle in PUZZLES.items() if puzzle.title == "Two Birds")


def player_of(number):
    player = Player(Progress(), Random(1), datetime.now)
    player.open(Deal.trick_shot(number))
    return player


def reloaded(player):
    return Player(Progress.from_data(through_json(player.progress.to_data())), Random(1), datetime.now)


def shoot(player, *shots):
    events = []
    for shot in shots:
        events += player.shoot(shot)
        while player.game.rolling:
            events += player.advance(0.1)
    return events


def test_forty_puzzles_in_five_rooms_have_six_kinds_of_goal_and_get_longer():
    assert [len(room.puzzles) for room in ROOMS] == [8] * 5
    assert len({puzzle.title for puzzle in PUZZLES.values()}) == 40
    assert len({type(puzzle.goal) for puzzle in PUZZLES.values()}) == 6
    pars = [[puzzle.par for puzzle in room.puzzles] for room in ROOMS]
    assert all(room == sorted(room) for room in pars)
    assert list(map(mean, pars)) == sorted(map(mean, pars))


@pytest.mark.parametrize("number", PUZZLES)
def test_a_puzzle_is_legal_and_its_stored_solution_forgives_a_degree_and_a_half(number):
    puzzle, solving = PUZZLES[number], Solver(number)
    assert 1 <= puzzle.par <= len(puzzle.hand) <= 3
    assert all(puzzle.table.clearance(ball) > 0 and not ball.across_line for ball in puzzle.rack)
    assert all(gap(*pair) > 2 for pair in combinations(puzzle.rack, 2))
    assert not puzzle.goal.is_met([], puzzle.rack)
    assert solving.is_forgiving(stored_line(number), step=15)
    assert puzzle in ROOMS[0].puzzles or not solving.yields_to_no_aim()


def test_the_solver_finds_a_solution_and_reports_a_puzzle_that_has_none(capsys, monkeypatch):
    assert Solver(1).is_forgiving(Solver(1).solve())
    monkeypatch.setattr(solver, "stored_line", lambda number: (MISS.ticks,))
    assert solver.main(["1", "--tries", "5"]) == 1
    assert "no forgiving solution" in capsys.readouterr().out


def test_a_bank_has_to_bounce_before_it_meets_a_ball():
    merge = Merge(placed((2, 0, 0), (2, 0, 0)), 5, 3, 0, 0, 8, 1)
    bounce, clack = Cushion(0, 0, 0, 100), Clack((0, 1), 0, 0, 100)
    assert Bank(3).is_met([bounce, clack, merge], [])
    assert not Bank(3).is_met([clack, bounce, merge], [])
    assert not Bank(4).is_met([bounce, clack, merge], [])


@pytest.mark.parametrize(
    ("shots", "hinted", "stars"), [(1, False, 3), (2, False, 2), (3, False, 1), (1, True, 2)]
)
def test_stars_fall_with_each_shot_over_par_and_with_a_hint(shots, hinted, stars):
    assert PUZZLES[1].stars(shots, hinted=hinted) == stars


def test_the_most_stars_are_kept_and_a_puzzle_sets_no_best_score():
    player = player_of(1)
    assert only(Solved, shoot(player, *PUZZLES[1].shots)) == [Solved(1, 1, 3)]
    player.restart()
    player.hint()
    assert only(Solved, shoot(player, player.game.state.hint)) == [Solved(1, 1, 2)]
    assert (reloaded(player).progress.puzzles, player.progress.best) == ({"1": 3}, 0)


def test_undo_goes_back_a_shot_at_a_time_even_after_a_reload_or_in_mid_shot():
    player = player_of(TWO_SHOTS)
    assert player.undo() is None
    start = player.game.state.to_data()
    shoot(player, PUZZLES[TWO_SHOTS].shots[0])
    after_one = player.game.state.to_data()
    shoot(player, MISS)
    player = reloaded(player)
    assert player.game.over and player.undo()
    assert player.game.state.to_data() == after_one
    player.shoot(MISS)
    player.undo()
    assert player.game.state.to_data() == after_one
    player.undo()
    assert player.game.state.to_data() == start


def test_a_hint_keeps_the_shots_that_follow_the_solution_and_outlasts_undo_but_not_a_retry():
    player, (first, second) = player_of(TWO_SHOTS), PUZZLES[TWO_SHOTS].shots
    shoot(player, MISS)
    player.hint()
    assert (player.game.shots, player.game.state.hint) == (0, first)
    shoot(player, Shot(first.angle + 0.02, first.power), MISS)
    player.hint()
    assert (player.game.shots, reloaded(player).game.state.hint) == (1, second)
    player.undo()
    assert player.game.state.hinted and player.game.state.hint is None
    player.restart()
    assert not player.game.state.hinted


def test_coming_back_to_a_solved_puzzle_goes_on_to_the_next():
    player = player_of(1)
    shoot(player, *PUZZLES[1].shots)
    player.switch(Mode.ENDLESS)
    player.switch(Mode.PUZZLE)
    assert player.game.state.deal == Deal.trick_shot(2)
