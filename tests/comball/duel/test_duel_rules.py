"""The Duel's rules, and the computer's choice of a shot."""

from dataclasses import replace
from itertools import combinations, islice
from random import Random

import pytest

from games.comball.modes.duel.opponents import CHARACTERS, Opponent
from games.comball.modes.duel.rules import DuelRound, Player
from games.comball.modes.duel.search import Search, likely_points, luck_for
from games.comball.rules.feats import Feat
from games.comball.rules.physics.balls import Ball, gap
from games.comball.rules.replay import Replay
from tests.comball.duel.setups import about_to_end, duel, shoot, with_a_match
from tools.balance.comball import duel as balance

HARD = CHARACTERS[Opponent.HARD].skill


def search(round):
    return Search(round, round.character.skill, luck_for(round))


@pytest.mark.parametrize("seed", range(5))
def test_both_players_get_the_same_twelve_balls(seed):
    round = duel(seed=seed)
    first, second = ([round.ball_for(shot) for shot in range(seat, 24, 2)] for seat in (0, 1))
    assert second == first[6:] + first[:6]
    assert round.ball_for(24) is None


def test_a_racks_balls_lie_apart():
    for seed in range(50):
        round = duel(seed=seed)
        assert min(gap(*pair) for pair in combinations(round.balls, 2)) > 2
        assert min(map(round.plan.clearance, round.balls)) > 0


@pytest.mark.parametrize("opponent_starts", [False, True])
def test_a_merge_scores_for_its_shooter(opponent_starts):
    round = with_a_match(duel(opponent_starts=opponent_starts, score=5, opponent_score=7))
    points = 20 * (round.loaded_number + 1)
    shoot(round)
    assert round.scores == ((5, 7 + points) if opponent_starts else (5 + points, 7))


def test_a_merge_that_no_green_line_showed_pays_single():
    round = duel()
    other = round.loaded_number + 1
    round.balls = (Ball(0, other, 180, 250), Ball(1, other, 180, 340))
    shoot(round)
    assert round.scores == (10 * (other + 1), 0)


def test_the_turn_passes_after_every_shot():
    round = with_a_match(duel())
    shooters = []
    for _ in range(3):
        shooters.append(round.shooter)
        shoot(round)
    assert shooters == [Player.ONE, Player.TWO, Player.ONE]


@pytest.mark.parametrize(("scores", "winner"), [((9, 5), Player.ONE), ((5, 9), Player.TWO), ((5, 5), None)])
def test_the_higher_score_wins(scores, winner):
    round = about_to_end(Opponent.EASY, *scores)
    shoot(round)
    assert round.over
    assert round.winner is winner


def test_whoever_overflows_the_table_loses():
    assert duel(shots=5, lost=True, score=900).winner is Player.TWO
    assert duel(shots=6, lost=True, opponent_score=900).winner is Player.ONE


def test_only_a_persons_shots_count_toward_trophies():
    own = with_a_match(duel(Opponent.EASY, highest=9))
    made = own.loaded_number + 1
    assert own.feats(shoot(own))[Feat.BALL] == made
    computers = with_a_match(duel(Opponent.EASY, opponent_starts=True))
    assert computers.feats(shoot(computers)) == {}


def test_a_finished_duel_has_no_replay():
    finished = balance.play_duel((balance.EASY, balance.EASY), 1, second_starts=False)
    assert finished.shots == 24
    assert Replay.of(finished) is None


def test_an_unknown_opponent_in_a_save_is_refused():
    with pytest.raises(ValueError, match="opponent"):
        DuelRound.from_data({**duel().to_data(), "opponent": "nobody"})


@pytest.mark.parametrize("opponent", CHARACTERS)
def test_the_computer_chooses_the_same_shot_after_a_reload(opponent):
    round = duel(opponent)
    shoot(round)
    reloaded = DuelRound.from_data(round.to_data())
    assert search(round).finish() == search(reloaded).finish()


def test_a_search_that_is_interrupted_ends_on_the_same_shot():
    round = duel(Opponent.MEDIUM, opponent_starts=True)
    interrupted = search(round)
    while interrupted.choice is None:
        list(islice(interrupted.steps(), 2))
    assert interrupted.choice == search(round).finish()


def test_thinking_leaves_the_round_as_it_was():
    round = duel(Opponent.MEDIUM, opponent_starts=True)
    before = round.to_data()
    search(round).finish()
    assert round.to_data() == before


def test_a_ball_that_cannot_be_reached_is_less_of_a_threat():
    in_the_open = with_a_match(duel())
    assert likely_points(in_the_open) == 16 * (in_the_open.loaded_number + 1)
    wall = tuple(Ball(1 + index, 9, 48 + 88 * index, 140) for index in range(4))
    assert (
        likely_points(replace(in_the_open, balls=in_the_open.balls + wall)) < likely_points(in_the_open) / 3
    )


def test_the_hardest_level_leaves_less_than_it_would_without_defending():
    def left_by(skill):
        left = 0
        for seed in range(4):
            round = duel(Opponent.HARD, seed)
            shoot(round, Search(round, skill, Random(seed)).finish())
            left += likely_points(round)
        return left

    assert left_by(HARD) < left_by(HARD._replace(defends=False))


def test_the_balance_tool_reports_a_margin_of_error(capsys):
    assert balance.main(["--only", "still", "--games", "4"]) == 0
    assert "±" in capsys.readouterr().out
