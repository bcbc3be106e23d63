from dataclasses import replace
from statistics import median

import pytest

from games.comball.rules.physics.balls import MAX_ANGLE, Shot
from games.comball.rules.physics.events import Rest
from tools.balance.comball import endless as balance
from tools.balance.comball.bots import Results, never_aiming_bot, play, wobbling_bot
from tools.balance.comball.endless import Survey, main, targets

# 60% of the aiming bot's median in docs/balance.md, rounded down.
LAZY_LIMIT = 5400

GOOD = Survey(
    chance=Results([60], [2000], [Rest(1.1, frozen=False)] * 10_000),
    aimed=Results([130], [7000], lost=1),
    lazy=[Results([90], [4199], deepest_overlap=3)],
    tried=[Results([90], [9000])],
)


def missed(survey):
    return [target for target, _, met in targets(survey) if not met]


def test_a_short_run_plays_every_bot_to_the_end_and_is_too_short_to_pass(capsys, monkeypatch):
    monkeypatch.setattr(balance, "FIXED_SHOTS", (Shot(MAX_ANGLE, 0), Shot(0, 0.75)))
    monkeypatch.setattr(balance, "FINALISTS", 1)
    assert main(["--games", "1"]) == 1
    printed = capsys.readouterr().out
    assert "met    The aiming bot still loses: 1 of 1 games" in printed
    assert "met    Balls never rest more than 3 px inside each other" in printed
    assert "MISSED No ball leaves the table in 10,000 shots: 0 in" in printed
    assert printed.count("fixed at") == printed.count("fixed at 0 degrees and 75%") == 1


def test_each_target_can_be_met_and_missed():
    bad = Survey(
        chance=Results([15], [2000], [Rest(4.0, frozen=True)] * 10_000, escapes=1),
        aimed=Results([20], [3000]),
        lazy=[Results([90], [100]), Results([90], [1800], deepest_overlap=3.01)],
        tried=[],
    )
    assert missed(GOOD) == []
    assert len(missed(bad)) == len(targets(bad))


@pytest.mark.parametrize("runs", ["lazy", "tried"])
def test_an_overlap_in_any_bots_game_is_a_miss(runs):
    survey = replace(GOOD, **{runs: [Results([60], [100], deepest_overlap=3.01)]})
    assert missed(survey) == ["Balls never rest more than 3 px inside each other"]


@pytest.mark.parametrize("bot", [never_aiming_bot, wobbling_bot], ids=["never aiming", "wobbling"])
def test_a_lazy_bot_loses_with_a_poor_score_and_no_balls_inside_each_other(bot):
    results = play(bot, games=5, seed=1)
    assert results.lost == 5
    assert median(results.scores) < LAZY_LIMIT
    assert results.deepest_overlap <= 3
