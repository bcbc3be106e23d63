"""The Shop Window as it is played."""

from datetime import timedelta

import pytest

from games.engine.host.events import Route
from games.vault.window.rules import owner
from games.vault.window.rules.deal import code_of
from games.vault.window.rules.places import with_emoji
from games.vault.window.rules.scoring import RULES, total
from games.vault.window.view.patter import PATTER
from games.vault.window.view.words import name_of
from tests.harness import Play, assert_controls_fit, saved
from tests.pad import Gamepad
from tests.vault.window.printed_rules import printed_scores
from tests.vault.window.setups import (
    DAY,
    finish,
    first_cards,
    make,
    owners_moves,
    owners_window,
    play,
    purse,
    round_on,
)

PAID = (160, 3)  # a new player's coins and stamps after three stars


def wait_for_par(game):
    while "Finding par..." in game.texts:
        game.step(seconds=0.1)


def window_stars(game, day=DAY):
    tasks = game.arcade.shell.standing().tasks_on(day)
    return next(task.stars for task in tasks if task.game.name == "vault")


def test_modes_leads_from_the_packs_to_todays_window():
    game = Play("vault", today=DAY)
    game.tap("Modes")
    game.activate("Play Shop Window")
    game.wait(0.5, frame=0.1)
    wait_for_par(game)
    figures = [game.stat(label) for label in ("Score", "Par", "Packs Left")]
    assert figures == ["0", str(total(owners_window(code_of(DAY)))), "9"]


def test_no_frame_takes_more_than_a_sliver_of_the_search(monkeypatch):
    scored = []
    monkeypatch.setattr(owner, "total", lambda window: scored.append(window) or total(window))
    game = Play("vault", query="mode=window", today=DAY)
    for _ in range(5):
        scored.clear()
        game.step()
        assert 0 < len(scored) <= 130


def test_a_window_that_is_filled_before_par_is_found_still_earns_its_stars():
    game = Play("vault", query="mode=window", today=DAY)
    make(game, owners_moves(DAY))
    assert "Finding par..." in game.texts
    game.activate("Home")
    assert purse(game) == PAID


def test_every_figure_on_show_follows_the_printed_rules():
    game = play()
    for emoji, place in owners_moves(DAY):
        window = game.scene.round.window
        for offered in game.scene.round.pack:
            game.activate(f"Keep {name_of(offered)}")
            assert RULES[offered].words in " ".join(game.texts)
            for free in (free for free in range(9) if not window[free]):
                gain = sum(printed_scores(with_emoji(window, free, offered))) - sum(printed_scores(window))
                assert f"Place {free + 1}: {gain:+}".replace("-", "−") in game.texts
        make(game, [(emoji, place)])
        expected = printed_scores(with_emoji(window, place, emoji))
        assert game.stat("Score") == str(sum(expected))
        for held in game.scene.round.places:
            assert any(name.endswith(f"place {held + 1} scores {expected[held]}") for name in game.buttons)


def test_each_affected_emoji_reacts_with_a_higher_note():
    moves = owners_moves(DAY)
    count, placed = next(
        (count, placed)
        for count in range(9)
        if len((placed := round_on(DAY, moves[:count]).place(*moves[count])).affected) > 0
        and placed.gain > placed.scores_after[placed.place]
    )
    game = play(moves[:count])
    make(game, moves[count : count + 1])
    game.wait(1.5, frame=0.1)
    assert [sound for sound in game.sounds if "merge" in sound][:2] == ["merge_0", "merge_1"]
    assert f"{name_of(game.scene.round.window[placed.affected[0]])} scores" in game.status


def test_a_place_without_a_chosen_emoji_says_what_to_do():
    game = play()
    game.tap("Place 5")
    assert "Choose an emoji from the pack first." in game.status
    assert game.stat("Packs Left") == "9"


def test_a_double_tap_on_a_place_uses_one_pack():
    game = play()
    game.tap(f"Keep {name_of(game.scene.round.pack[0])}")
    spot = game.centre("Place 5")
    game.touch(*spot)
    game.touch(*spot)
    assert game.stat("Packs Left") == "8"


def test_the_next_packs_rules_can_be_read():
    game = play()
    coming = game.scene.round.next_pack[1]
    game.tap(next(name for name in game.buttons if name.startswith(f"In the next pack: {name_of(coming)}")))
    assert RULES[coming].words in game.status


def test_only_the_first_window_teaches():
    moves = first_cards(DAY)[:1]
    assert any("Beside means" in text for text in play(moves, taught=False).texts)
    assert PATTER[moves[0][0]] in play(moves).texts


def test_keys_choose_and_place():
    game = play()
    second = game.scene.round.pack[1]
    game.press("s", "7")
    assert game.scene.round.window[6] == second


def test_a_gamepad_alone_fills_a_window():
    game = play(first_cards(DAY)[:7])
    pad = Gamepad.in_hand(game)
    for _ in range(4):
        game.wait(0.6, frame=0.1)
        pad.press("a")
    assert game.scene.round.over


def test_a_reload_keeps_every_move():
    game = play()
    make(game, first_cards(DAY)[:3])
    assert game.reopened().scene.round == game.scene.round


def test_a_dates_stars_pay_coins_and_stamps():
    game = play()
    finish(game, owners_moves(DAY))
    assert purse(game) == PAID
    assert "Paid 60 coins and 3 stamps" in game.texts
    assert window_stars(game) == 3


def test_a_window_leaves_the_collection_alone():
    game = play(inventory={"cool_cat": 2}, opened=4)
    make(game, owners_moves(DAY))
    data = game.storage.data("vault")
    assert (data["inventory"], data["opened"], data["pulls"]) == ({"cool_cat": 2}, 4, {})


def test_a_retry_pays_nothing_more():
    game = play()
    finish(game, owners_moves(DAY))
    game.activate("Play again")
    make(game, owners_moves(DAY))
    assert game.scene.round.over
    assert purse(game) == PAID


def test_a_reload_after_each_move_pays_nothing_more():
    moves = owners_moves(DAY)
    game = play(moves[:5])
    for move in moves[5:]:
        make(game, [move])
        game = game.reopened()
    assert purse(game) == PAID


def test_a_second_tab_pays_nothing_more():
    moves = owners_moves(DAY)
    game = play(moves[:8])
    other = game.reopened()
    other.activate(f"Keep {name_of(moves[8][0])}")
    make(game, moves[8:])
    other.activate(f"Place {moves[8][1] + 1}")
    other.wait(0.6, frame=0.1)
    assert other.scene.round.over
    assert purse(other) == PAID


def test_a_worse_try_takes_no_star_away():
    game = play()
    finish(game, owners_moves(DAY))
    game.activate("Play again")
    finish(game, first_cards(DAY))
    assert window_stars(game) == 3


def test_stars_that_orders_earned_stay_on_their_dates():
    game = play(stars={"2027-03": "-----------2-1"})
    assert [window_stars(game, DAY - timedelta(2)), window_stars(game)] == [2, 1]
    make(game, owners_moves(DAY))
    assert [window_stars(game, DAY - timedelta(2)), window_stars(game)] == [2, 3]
    assert purse(game) == PAID


def test_a_past_date_counts_for_itself():
    game = Play("vault", query=f"date={DAY}", today=DAY + timedelta(40))
    finish(game, owners_moves(DAY))
    assert (window_stars(game), window_stars(game, game.host.date)) == (3, 0)


def test_a_date_beyond_tomorrow_pays_nothing():
    game = Play("vault", query=f"date={DAY}", today=DAY - timedelta(2))
    finish(game, owners_moves(DAY))
    assert (window_stars(game), purse(game)) == (0, (100, 0))


def test_a_window_under_way_stays_past_midnight():
    game = play()
    make(game, first_cards(DAY)[:1])
    game.host.date += timedelta(1)
    game.wait(2, frame=0.1)
    assert game.scene.round.day == DAY


def test_an_untouched_window_turns_over_at_midnight():
    game = play()
    game.host.date += timedelta(1)
    game.wait(2, frame=0.1)
    assert game.scene.round.day == DAY + timedelta(1)


def test_a_random_window_sets_a_best_score_but_is_not_paid():
    game = play()
    game.activate("Modes")
    game.activate("Random window")
    while not game.scene.round.over:
        make(game, [(game.scene.round.pack[0], 9 - game.scene.round.packs_left)])
    assert game.scene.saved.records.best_random == game.scene.round.score > 0
    assert (purse(game), game.arcade.shell.standing().stars) == ((100, 0), 0)


@pytest.mark.parametrize(
    ("moves", "days_later", "shown"),
    [(first_cards, 0, False), (first_cards, 1, True), (owners_moves, 0, True)],
)
def test_the_owners_window_is_shown_after_three_stars_or_the_next_day(moves, days_later, shown):
    game = Play("vault", query=f"date={DAY}", today=DAY + timedelta(days_later))
    finish(game, moves(DAY))
    game.activate("The Owner’s window")
    assert (game.dialog == "The Owner’s window") == shown


@pytest.mark.parametrize(
    ("button", "marks"), [("Share colours", "🟨🟩🟦🟥🟪⬜"), ("Share emojis", "🚡😺🤹⚽🍕⚽🌈🐙👻")]
)
def test_a_result_is_shared_as_the_player_chooses(button, marks):
    game = play(owners_moves(DAY))
    game.activate("Share result")
    game.activate(button)
    title, *rows, score = game.host.shared[-1].splitlines()
    assert title == "Shop Window 2027-03-14"
    assert len(rows) == 3
    assert set("".join(rows)) <= set(marks)
    assert score == f"Score {game.stat('Par')} ★★★ https://arcade.example/#vault?mode=window&date=2027-03-14"


def test_a_random_windows_link_deals_the_same_packs():
    game = Play("vault", query="mode=window&code=123456789", today=DAY)
    assert game.scene.round.code == 123456789


def test_a_dates_best_window_can_be_looked_at_again():
    game = play()
    make(game, owners_moves(DAY))
    [replay] = game.scene.saved.replays.values()
    game = game.reopened(query=f"mode=window&date={DAY}&replay={replay}&watch=1")
    assert game.dialog == "14 Mar"
    assert f"Score {total(owners_window(code_of(DAY)))}" in game.texts


def test_a_friends_window_does_not_spoil_todays():
    theirs = round_on(DAY, owners_moves(DAY))
    game = Play("vault", query=f"date={DAY}&replay={theirs.replay}", today=DAY)
    assert game.dialog is None
    assert f"The score to beat is {theirs.score}." in game.status


@pytest.mark.parametrize("replay", ["", "00" * 9, "31", "x"])
def test_a_damaged_replay_is_explained(replay):
    assert "damaged" in Play("vault", query=f"date={DAY}&replay={replay}", today=DAY).status


def test_a_damaged_code_is_explained():
    game = Play("vault", query="mode=window&code=12", today=DAY)
    assert "A window’s code has nine digits." in game.status


def test_a_link_to_orders_leaves_the_window_for_the_packs():
    game = play()
    game.step(Route("vault", "page=orders"))
    game.wait(0.6, frame=0.1)
    assert game.dialog == "Orders"


def test_restart_asks_before_it_empties_the_window():
    game = play(first_cards(DAY)[:2])
    game.activate("Modes")
    game.activate("Restart")
    assert game.dialog == "Restart?"
    game.activate("Restart")
    assert game.stat("Packs Left") == "9"


def test_reduced_motion_comes_to_rest():
    game = play(switches={"reduced_motion": True})
    make(game, first_cards(DAY)[:1])
    game.wait(2, frame=0.1)
    assert game.scene.at_rest


@pytest.mark.parametrize("size", [(320, 568), (568, 320)])
def test_the_controls_fit_the_smallest_screens(size):
    assert_controls_fit(play(first_cards(DAY)[:4], size=size))


def test_a_detail_card_gives_the_rule_and_the_patter():
    game = Play("vault", storage=saved(vault={"inventory": {"cool_cat": 1}}))
    game.activate("Collection")
    game.activate("Look at Cool Cat")
    said = " ".join(game.texts)
    assert all(words in said for words in ("Beast", RULES["cool_cat"].words, PATTER["cool_cat"]))


def test_a_screen_reader_is_told_the_first_pack():
    game = Play("vault", query="mode=window", today=DAY)

    assert game.status.startswith("In the pack: ")
    assert all(name_of(item) in game.status for item in game.scene.round.pack)
