"""The limits of a design, and random tables within them."""

from dataclasses import replace
from itertools import product

import pytest

from games.comball.modes.puzzles.goals import Clear, Sink
from games.comball.modes.puzzles.rooms import PUZZLES
from games.comball.modes.workshop import things
from games.comball.modes.workshop.choosers import BALLS, PIECES
from games.comball.modes.workshop.code import read_code, write_code
from games.comball.modes.workshop.design import (
    HAND_NUMBERS,
    LONGEST_HAND,
    MOST_BALLS,
    MOST_CROWDING,
    MOST_PIECES,
    STARTER,
)
from games.comball.modes.workshop.proving import prove
from games.comball.modes.workshop.things import Corner, PlacedBall
from games.comball.rules.physics.balls import CROWDED, Ball, crowding
from games.comball.rules.physics.pieces import Ice, Pillar, Pocket, Rail
from games.engine.links import write_link
from tests.comball.workshop.setups import MISS, with_its_solution
from tools.balance.comball.workshop import try_table


@pytest.mark.parametrize("first", range(0, 40, 10))
def test_a_random_legal_table_survives_its_link_and_no_ball_escapes_or_jams(first):
    trials = [try_table(seed) for seed in range(first, first + 10)]
    assert [trial.faults for trial in trials] == [set()] * 10
    links = [trial.link for trial in trials if trial.link]
    assert len(links) >= 5
    assert all(len(link) < 400 and "py" not in link and "-i" not in link for link in links)


def test_the_longest_link_leaves_180_characters_for_the_address():
    balls = (PlacedBall(1, 180, 300),) * MOST_BALLS
    rails = (Rail((0, 200), (100, 200)),) * MOST_PIECES
    fullest = replace(
        STARTER, things=balls + rails, hand=(1,) * LONGEST_HAND, solution=(MISS,) * LONGEST_HAND
    )
    assert len(write_link("a" * 180, "comball", {"made": write_code(fullest)})) < 400


@pytest.mark.parametrize("number", PUZZLES)
def test_any_trick_shot_is_a_legal_design_that_its_solution_still_solves(number):
    design = with_its_solution(number)
    assert read_code(write_code(design)) == design
    assert design.puzzle.table.sides == PUZZLES[number].table.sides
    prove(write_code(design))


def test_no_try_can_start_a_shot_on_a_crowded_table():
    shot_before_the_last = [Ball(0, HAND_NUMBERS.most, 0, 0)] * (LONGEST_HAND - 1)
    assert MOST_CROWDING + crowding(shot_before_the_last) < CROWDED


@pytest.mark.parametrize("thing", [BALLS[0], *PIECES], ids=lambda thing: type(thing).__name__)
def test_no_tool_takes_a_thing_beyond_the_limits(thing):
    for steps, place in product((-1, 1), [(-99, -99), (999, 999)]):
        for _press in range(24):
            thing = things.moved_to(things.turned(things.resized(thing, steps)), *place)
            assert things.is_within_limits(thing)


@pytest.mark.parametrize(
    ("first", "second", "overlap"),
    [
        (PlacedBall(1, 100, 300), PlacedBall(1, 147, 300), True),
        (PlacedBall(1, 100, 300), PlacedBall(1, 148, 300), False),
        (PlacedBall(1, 100, 300), Rail((0, 330), (200, 330)), True),
        (PlacedBall(1, 100, 300), Pocket(100, 340), True),
        (PlacedBall(1, 100, 300), Ice(0, 200, 200, 400), False),
        (PlacedBall(1, 50, 440), Corner(on_right=False, cut=100), True),
        (PlacedBall(1, 50, 440), Corner(on_right=True, cut=100), False),
        (Rail((0, 200), (200, 400)), Rail((0, 400), (200, 200)), True),
        (Rail((0, 200), (200, 200)), Rail((0, 220), (200, 220)), False),
        (Pillar(100, 300), Pillar(100, 339), True),
        (Ice(0, 200, 100, 300), Ice(90, 200, 190, 300), True),
        (Corner(on_right=True, cut=40), Corner(on_right=True, cut=80), True),
    ],
)
def test_which_things_overlap(first, second, overlap):
    assert things.overlap(first, second) == things.overlap(second, first) == overlap


@pytest.mark.parametrize(("goal", "words"), [(Clear(5), "before any shot"), (Sink(1), "needs a pocket")])
def test_a_senseless_goal_cannot_be_tested(goal, words):
    assert words in replace(STARTER, goal=goal).unplayable()
