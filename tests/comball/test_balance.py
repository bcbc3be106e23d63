from games.comball.events import Rest
from tools.balance import Results, main, targets


def test_a_short_run_plays_both_bots_to_a_loss_and_is_too_short_to_pass(capsys):
    assert main(["--games", "1"]) == 1
    printed = capsys.readouterr().out
    assert "met    The aiming bot still loses: 1 of 1 games" in printed
    assert "MISSED No ball leaves the table in 10,000 shots: 0 in" in printed


def test_each_target_can_be_met_and_missed():
    good = Results([60], [2000], [Rest(1.1, frozen=False)] * 10_000), Results([130], [7000], lost=1)
    bad = Results([15], [2000], [Rest(4.0, frozen=True)] * 10_000, escapes=1), Results([20], [3000])
    assert all(met for _, _, met in targets(*good))
    assert not any(met for _, _, met in targets(*bad))
