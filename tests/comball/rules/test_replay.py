from dataclasses import replace
from datetime import date
from functools import cache
from random import Random

import pytest

from games.comball import GAME
from games.comball.modes.daily import DAILY
from games.comball.modes.endless.rules import EndlessRound
from games.comball.modes.puzzles import TRICK_SHOTS
from games.comball.modes.puzzles.rewinding import hinted
from games.comball.modes.puzzles.rules import PuzzleRound
from games.comball.rules import tape
from games.comball.rules.live_table import LiveTable
from games.comball.rules.physics import table
from games.comball.rules.physics.balls import Shot
from games.comball.rules.playback import Playback
from games.comball.rules.replay import Replay
from games.comball.table_mode import table_in
from games.engine.links import LinkError, read_link
from games.shell.calendar.dates import Today
from tests.comball.setups import STRAIGHT, daily_game, game_with, link_to, loaded_from, play, solved_puzzle
from tools.balance.comball.bots import random_bot


@cache
def daily():
    return daily_game(date(2027, 3, 14)).state


def endless():
    game, random = LiveTable(EndlessRound(2)), Random(2)
    while not game.over:
        game.shoot(random_bot(game, random).rounded())
        game = loaded_from(game.state.to_data())
        game.settle()
    return game.state


def query(*replays):
    [replay] = replays or [Replay.of(daily())]
    return link_to(replay)


def replay_in(text):
    link = read_link(text)
    return Replay.from_words(table_in(link, GAME.modes).round, link.parameters["replay"])


def played(replay):
    playback = Playback(replay)
    while not playback.ended:
        playback.skip(1)
    return playback


@pytest.mark.parametrize("finished", [daily, endless, lambda: solved_puzzle(40).state])
def test_a_link_replays_to_the_same_table(finished):
    state = finished()
    playback = played(replay_in(query(Replay.of(state))))
    assert not playback.drifted and playback.game.state.to_data() == state.to_data()


def test_a_hinted_puzzle_replays_to_two_stars_like_the_try_itself():
    puzzle = PuzzleRound.dealt(40)
    game = LiveTable(puzzle)
    play(game, puzzle.puzzle.shots[0])
    game = LiveTable(hinted(game.state))
    for shot in puzzle.puzzle.shots[1:]:
        play(game, shot)
    playback = played(Replay.of(game.state))
    assert not playback.drifted and playback.game.state.stars == game.state.stars == 2


def test_a_dailys_link_is_short_holds_its_swaps_and_means_nothing_to_pygbag():
    assert len(f"https://someone.github.io/pocket-arcade/#comball?{query()}") < 300
    assert any(move.aided for move in daily().moves)
    assert "p" not in tape.ALPHABET and "-" not in query()


@pytest.mark.parametrize(
    "shot", [Shot.of(-72, 0), Shot.of(72, 100), Shot.of(0.1, 1), Shot(0.123456, 0.654321).rounded()]
)
def test_a_tape_holds_a_rounded_shot_exactly(shot):
    move = tape.Move(shot, aided=True, check="x")
    assert tape.read_moves(tape.PHYSICS + tape.write_move(move)) == [move]


def test_a_game_that_was_not_recorded_from_its_start_has_no_replay():
    for game in (game_with((1, 180, 300)), LiveTable(EndlessRound(1, shots=3))):
        play(game, STRAIGHT)
        game.state.lost = True
        assert Replay.of(game.state) is None


def test_any_one_wrong_or_missing_character_is_damage():
    whole = query()
    for at in range(whole.index("replay=") + 7, len(whole)):
        for damaged in (whole[:at], whole[:at] + "ab"[whole[at] == "a"] + whole[at + 1 :]):
            with pytest.raises(LinkError, match="damaged or cut off"):
                replay_in(damaged)


def test_a_replay_of_another_deal_is_damage():
    with pytest.raises(LinkError, match="damaged or cut off"):
        replay_in(query().replace("20270314", "20270315"))


def test_a_replay_without_its_deal_asks_for_a_code():
    with pytest.raises(LinkError, match="eight more"):
        replay_in(query().partition("&")[2])


def test_a_replay_with_more_shots_than_its_deal_or_the_limit_is_refused():
    replay = Replay.of(daily())
    with pytest.raises(LinkError, match="damaged"):
        replay_in(query(replace(replay, tape=replay.tape + replay.tape[1:6])))
    longest = Replay(EndlessRound(1), tape.PHYSICS + replay.tape[1:6] * tape.MOST_SHOTS, "0000")
    assert replay_in(query(longest)) == longest
    with pytest.raises(LinkError, match="too long"):
        replay_in(query(replace(longest, tape=longest.tape + replay.tape[1:6])))


def test_a_replay_from_other_physics_still_gives_its_deal():
    replay = Replay.of(daily())
    link = query(replace(replay, tape="z" + replay.tape[1:]))
    assert table_in(read_link(link), GAME.modes).round == replay.deal
    with pytest.raises(LinkError, match="other physics"):
        replay_in(link)


def test_a_message_as_an_app_leaves_it_holds_the_same_replay():
    replay, link = Replay.of(daily()), f"https://a.example/#comball?{query()}"
    message = f"{DAILY.share(daily(), Today(daily().day)).text} {link}"
    wrapped = f"{link[:76]}\r\n{link[76:152]}\r\n{link[152:]} see you"
    escaped = link.replace("?", "%3F").replace("=", "%3D").replace("&", "%26")
    for text in (message, message.upper(), f"({link}).", link.replace("&", "&amp;"), wrapped, escaped):
        assert replay_in(text) == replay


@pytest.mark.parametrize("text", ["https://a.example/#comball?puzzle=7.", "T00000007"])
def test_a_puzzle_is_named_by_its_number_or_its_code(text):
    assert table_in(read_link(text), GAME.modes) == (TRICK_SHOTS, PuzzleRound.dealt(7))


@pytest.mark.parametrize("number", ["0", "57", "", "two", "1.5", "-1", "9" * 5000])
def test_a_link_to_a_puzzle_that_does_not_exist_says_which_do(number):
    with pytest.raises(LinkError, match="from 1 to 56"):
        TRICK_SHOTS.linked_round(read_link(f"puzzle={number}"))


def test_a_replay_that_drifts_is_stopped_early(monkeypatch):
    replay = Replay.of(daily())
    monkeypatch.setattr(table, "FRICTION", 215.0)
    playback = played(replay)
    assert playback.drifted and playback.game.shots < 20 and playback.shoot() == []


def test_a_replay_that_stops_short_or_ends_otherwise_has_drifted():
    replay = Replay.of(daily())
    assert played(replace(replay, tape=replay.tape[:11])).drifted
    assert played(replace(replay, seal="0000")).drifted
