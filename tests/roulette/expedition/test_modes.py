"""The Expedition among the modes: its records, its ranks, shared codes, links and the picker."""

from dataclasses import replace

import pytest

from games.engine.host.events import Received, Route
from games.roulette.classic import CLASSIC
from games.roulette.expedition import EXPEDITION
from games.roulette.expedition.rules.expedition import Expedition
from games.roulette.expedition.rules.records import ExpeditionRecords
from games.shell.modes.mode import MOST_SLOTS
from tests.access.lettering import Lettering
from tests.access.screens import choose
from tests.harness import Play, saved
from tests.roulette.setups import LEFT, SMALL, about_to_win, expedition_with, on, stored, watch

FRIENDS_CODE = "3-0000-0042"


def follow(play, query):
    play.step(Route("roulette", query))
    play.step()


def choose_in_modes(play, *names):
    for name in ("Modes", *names):
        choose(play, name)


def win(expedition):
    play = on(expedition)
    play.press("1")
    watch(play)
    return play


def own(play):
    return stored(play, EXPEDITION).round_in("")


def on_a_friends_code():
    """A player who has made one pull of a shared Expedition, beside their own."""
    play = on(expedition_with("mossnout", seed=7))
    follow(play, f"mode=expedition&seed={FRIENDS_CODE}")
    play.press("1")
    watch(play)
    return play


def test_changing_mode_loses_neither_game():
    play = Play("roulette", SMALL, storage=saved(roulette={"run": {"bank": 60, "pot": 24, "encounter": 3}}))
    choose_in_modes(play, "Play Expedition")
    figures = ("Route", "Target", "Banked", "Capsules", "Squad Value")
    assert [play.stat(label) for label in figures] == ["1", "180", "0", "8", "0"]
    assert play.buttons["Lock Team"].disabled
    play.tap("Open Left")
    play = play.reopened(size=SMALL)
    assert [play.stat(label) for label in figures] == ["1", "180", "0", "7", "10"]
    choose_in_modes(play, "Continue Classic")
    assert (play.stat("Trainer Bank"), play.stat("Catch Streak")) == ("60", "24")
    follow(play, "mode=Expedition.")
    assert [play.stat(label) for label in figures] == ["1", "180", "0", "7", "10"]
    assert "Continue Pocket Roulette" in play.reopened("hub").buttons


def test_a_win_is_counted_once_however_often_it_is_saved():
    play = win(about_to_win())
    play.scene.play()
    play = play.reopened(size=SMALL)
    play.scene.play()
    record = stored(play, EXPEDITION).records.ranks[0]
    assert (record.ended, record.wins, record.routes, record.score) == (1, 1, 6, own(play).score)


def test_a_win_opens_the_next_rank():
    play = win(about_to_win())
    choose(play, "Next rank")
    assert (own(play).rank, own(play).route) == (1, 0)


def test_an_expedition_fills_the_album():
    play = on(about_to_win())
    play.press("1")
    caught = play.scene.playback.event
    assert caught.first_sight
    assert play.storage.data("roulette")["album"] == {caught.catch.monster: 1}
    while play.scene.playback.event is caught:
        play.step(seconds=0.2)
    assert play.scene.playback.event.newcomers == (caught.catch.monster,)


def test_an_expedition_leaves_classic_untouched():
    play = win(about_to_win())
    assert stored(play, CLASSIC).to_data() == {"records": {"bank": 0, "lock": 0, "encounter": 0}}
    follow(play, "mode=classic")
    assert "Two of them pay. One ends the run." in play.status


def test_a_result_is_still_there_after_a_visit_to_classic():
    play = win(about_to_win())
    code = play.scene.round.code
    choose_in_modes(play, "Play Classic")
    play.press("1")
    play = play.reopened(size=SMALL)
    choose_in_modes(play, "Play Expedition")
    assert "Expedition won!" in play.texts
    assert f"Rookie record! · Code {code}" in play.texts


def test_the_last_result_can_be_shared_once_another_expedition_has_begun():
    play = win(about_to_win())
    code = play.scene.round.code
    choose(play, "Next rank")
    choose_in_modes(play, "Share last result of Expedition")
    [message] = play.host.shared
    assert message.startswith("I won a Pocket Roulette Expedition at Rookie rank")
    assert message.endswith(f"#roulette?mode=expedition&seed={code}")


def test_only_open_ranks_can_be_started():
    play = on(expedition_with("mossnout", rank=1))
    choose_in_modes(play, "Ranks")
    assert set(play.buttons) == {"Close", "Start at Rookie", "Start at Scout"}
    play.arcade.shell.perform("start_at:2")
    play.step()
    assert play.dialog == "Ranks"


@pytest.mark.parametrize("from_mode", ["expedition", "classic"])
def test_an_expedition_under_way_is_given_up_only_once_the_player_agrees(from_mode):
    play = on(expedition_with("mossnout", rank=1))
    follow(play, f"mode={from_mode}")
    choose_in_modes(play, "Ranks", "Start at Rookie")
    assert play.dialog == "Start afresh?"
    assert play.scene.state.modes.of(EXPEDITION).round.route == 1
    choose(play, "Start")
    assert (play.dialog, own(play).route, own(play).rank) == (None, 0, 0)
    assert [record.ended for record in stored(play, EXPEDITION).records.ranks[:2]] == [1, 1]


def test_modes_names_the_rank_that_was_started():
    play = on(Expedition(rank=1))
    choose_in_modes(play, "Ranks", "Start at Rookie")
    choose(play, "Modes")
    assert "Rookie rank · 1 win" in play.texts


@pytest.mark.parametrize(("code", "rank"), [("1-0000-0042", "Rookie"), ("4-0000-0042", "Pathfinder")])
def test_a_shared_expedition_shows_its_rank(code, rank, monkeypatch):
    lettering = Lettering(monkeypatch)
    play = Play("roulette", SMALL, query=f"seed={code}")
    assert f"Shared · {rank}" in play.texts
    assert any(reading.text.endswith(f"Shared · {rank}") for reading in lettering.read(play))


def test_a_shared_code_is_played_beside_the_players_own():
    play = on_a_friends_code()
    shared = stored(play, EXPEDITION).round
    assert (shared.seed, shared.rank, shared.pulls) == (42, 2, 1)
    choose_in_modes(play, "Continue Expedition")
    assert play.scene.round == expedition_with("mossnout", seed=7)


def test_the_same_code_again_is_resumed():
    play = on_a_friends_code()
    follow(play, f"seed={FRIENDS_CODE}")
    assert (play.dialog, play.scene.round.pulls) == (None, 1)


def test_a_shared_code_sets_no_record():
    play = win(replace(about_to_win(), shared=True, score=999))
    assert "Expedition won!" in play.texts
    assert stored(play, EXPEDITION).records == ExpeditionRecords()


def test_play_again_deals_a_shared_code_afresh():
    shared = replace(about_to_win(), shared=True)
    play = win(shared)
    choose(play, "Play again")
    assert play.scene.round == Expedition(shared.seed, shared=True)


def test_a_second_friends_code_leaves_the_first_under_way():
    play = on_a_friends_code()
    choose_in_modes(play, "Enter a code")
    play.step(Received(b"Beat this! Code 1-0000-0043"))
    play.step()
    assert (play.dialog, play.scene.round.seed) == (None, 43)
    choose_in_modes(play, f"Continue Code {FRIENDS_CODE}")
    assert (play.scene.round.seed, play.scene.round.pulls) == (42, 1)


def test_a_code_that_needs_anothers_slot_asks_first():
    play = on(expedition_with("mossnout", seed=7))
    for luck in range(MOST_SLOTS - 1):
        follow(play, f"seed=1-0000-000{luck}")
        play.press("1")
    follow(play, "seed=1-0000-0099")
    assert play.dialog == "Open the link?"
    assert "This ends the shared Expedition 1-0000-0000, which you have under way." in play.texts
    assert stored(play, EXPEDITION).round_in("1-0000-0000").pulls == 1


def test_shared_codes_never_push_out_the_players_own_expedition():
    play = on(expedition_with("mossnout", seed=7))
    for luck in range(MOST_SLOTS + 1):
        follow(play, f"seed=1-0000-000{luck}")
        if play.dialog:
            choose(play, "Open")
        play.press("1")
    assert own(play) == expedition_with("mossnout", seed=7)


def test_a_typed_code_that_is_too_short_is_refused():
    play = Play("roulette", SMALL)
    choose_in_modes(play, "Enter a code")
    play.step(Received(b"1-2345"))
    assert "nine digits" in play.status
    assert play.dialog == "Enter a code"


@pytest.mark.parametrize("typed", ["１ー４８２６ー１５７３", "1\u200b−4826−1573", "١ ٤٨٢٦ ١٥٧٣"])
def test_a_code_is_taken_however_a_keyboard_writes_it(typed):
    play = Play("roulette", SMALL)
    choose_in_modes(play, "Enter a code")
    play.step(Received(typed.encode()))
    play.step()
    assert (play.dialog, play.scene.round.code) == (None, "1-4826-1573")


def test_a_damaged_link_leaves_a_shared_expedition_in_play_with_no_false_claim():
    play = on_a_friends_code()
    follow(play, "mode=expedition&seed=12")
    assert "That link is damaged. A code is nine digits" in play.status
    assert "your own game" not in play.status
    assert (play.scene.round.code, play.scene.round.pulls) == (FRIENDS_CODE, 1)
    assert own(play) == expedition_with("mossnout", seed=7)


def test_a_link_to_the_expedition_ends_nothing():
    play = on(about_to_win())
    follow(play, "mode=expedition")
    assert play.scene.round == about_to_win()
    assert play.scene.round.offers[LEFT].worth.value >= play.scene.round.need
