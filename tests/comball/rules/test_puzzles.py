from dataclasses import replace
from itertools import combinations
from statistics import mean

import pytest

from games.comball.modes.puzzles.goals import Bank
from games.comball.modes.puzzles.rooms import PUZZLES, ROOMS
from games.comball.modes.puzzles.rules import PuzzleRound
from games.comball.rules.physics.balls import Shot, gap
from games.comball.rules.physics.events import Clack, Cushion, Merge
from tests.comball.setups import placed
from tools.balance.comball import solver
from tools.balance.comball.bots import after
from tools.balance.comball.solver import Solver, stored_line

MISS = Shot.of(72, 0)
SET_UPS = [number for number in PUZZLES if number >= solver.FIRST_SET_UP]


def test_seven_rooms_of_eight_have_six_kinds_of_goal_and_get_longer():
    assert [len(room.puzzles) for room in ROOMS] == [8] * 7
    assert len({puzzle.title for puzzle in PUZZLES.values()}) == 56
    assert len({type(puzzle.goal) for puzzle in PUZZLES.values()}) == 6
    pars = [[puzzle.par for puzzle in room.puzzles] for room in ROOMS]
    assert all(room == sorted(room) for room in pars)
    assert list(map(mean, pars)) == sorted(map(mean, pars))


@pytest.mark.parametrize("number", PUZZLES)
def test_a_puzzle_is_legal_and_its_stored_solution_forgives_a_degree_and_a_half(number):
    puzzle = PUZZLES[number]
    solving = Solver(number)
    assert 1 <= puzzle.par <= len(puzzle.hand) <= 3
    assert all(puzzle.table.clearance(ball) > 0 and not ball.across_line for ball in puzzle.rack)
    assert all(gap(*pair) > 2 for pair in combinations(puzzle.rack, 2))
    assert not puzzle.goal.is_met([], puzzle.rack)
    assert solving.is_forgiving(stored_line(number), step=15)
    assert puzzle in ROOMS[0].puzzles or not solving.yields_to_no_aim()


def test_the_released_numbers_stay():
    assert [PUZZLES[number].title for number in (1, 40)] == ["First Touch", "Grand Finale"]


@pytest.mark.parametrize("number", SET_UPS)
def test_the_last_shot_of_a_set_up_fails_without_the_one_before(number):
    puzzle = PUZZLES[number]
    assert puzzle.par in (2, 3)
    for left_out in range(puzzle.par - 1):
        round = PuzzleRound.dealt(number)
        for index, shot in enumerate(puzzle.shots):
            round = replace(round, shots=index + 1) if index == left_out else after(round, shot)
        assert not round.solved


@pytest.mark.slow
def test_sweeping_for_green_solves_few_set_ups():
    assert Solver(1).yields_to_sweeping()
    assert len([number for number in SET_UPS if Solver(number).yields_to_sweeping()]) <= solver.MOST_SWEPT


def test_the_solver_notices_a_puzzle_that_needs_no_setting_up():
    assert not Solver(1).needs_setting_up()


def test_the_solver_finds_a_solution_and_reports_a_puzzle_that_has_none(capsys, monkeypatch):
    assert Solver(1).is_forgiving(Solver(1).solve())
    monkeypatch.setattr(solver, "stored_line", lambda number: (MISS.ticks,))
    assert solver.main(["1", "--tries", "5"]) == 1
    assert "no forgiving solution" in capsys.readouterr().out


def test_a_bank_has_to_bounce_before_it_meets_a_ball():
    merge = Merge(placed((2, 0, 0), (2, 0, 0)), id=5, number=3, x=0, y=0, points=8, chain=1)
    bounce = Cushion(0, 0, 0, 100)
    clack = Clack((0, 1), 0, 0, 100)
    assert Bank(3).is_met([bounce, clack, merge], [])
    assert not Bank(3).is_met([clack, bounce, merge], [])
    assert not Bank(4).is_met([bounce, clack, merge], [])


@pytest.mark.parametrize(
    ("shots", "hinted", "stars"), [(1, False, 3), (2, False, 2), (3, False, 1), (1, True, 2)]
)
def test_stars_fall_with_each_shot_over_par_and_with_a_hint(shots, hinted, stars):
    assert PUZZLES[1].stars(shots, hinted=hinted) == stars
