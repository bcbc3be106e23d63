"""The whole screen, played by finger and keys."""

import pytest

from games.comball.modes.daily.rules import DailyRound
from games.comball.rules.live_table import Danger
from games.comball.rules.physics.balls import Shot
from games.comball.rules.physics.events import Clack, Cushion, Merge
from games.comball.view.feedback import HEAVY_PULSE, IMPACT_GAP, LIGHT_PULSE
from games.engine.host.events import Key
from tests.comball.screen import PHONE, opened_on
from tests.comball.setups import loaded_from, played_saves
from tests.comball.tables import MATCH, PUSH, jammed_state, last_shot, opened, table, to_rest
from tests.harness import FRAME, PLAY_DATE, Play, saved


def test_a_drag_shoots_merges_and_says_so_once():
    game = table(MATCH)
    assert game.status == "Ball 1 would hit ball 1: a match."
    game.drag(*PUSH)
    assert game.buttons["Shoot"].disabled
    assert (game.stat("Shots"), game.status) == ("1", "")
    to_rest(game)
    assert (game.stat("Score"), game.stat("Highest ball")) == ("4", "2")
    assert game.host.messages[0] == "Made ball 2: 4 points. Score 4."
    assert game.sounds[:2] == ["whoosh", "merge_0"]
    assert list(HEAVY_PULSE) in game.host.vibrations
    game.host.announce = lambda messages: pytest.fail(f"the status changed to {messages}")
    game.tap("Settings")
    game.press("escape")


def test_leaving_mid_shot_does_not_undo_it():
    game = table(MATCH)
    game.press("space")
    again = game.reopened()
    for each in (game, again):
        to_rest(each)
    assert again.stat("Score") == "4"
    assert again.scene.game.state.to_data() == game.scene.game.state.to_data()


def test_restart_asks_only_mid_game():
    game = table(MATCH)
    game.tap("Restart")
    assert game.dialog is None
    game.press("space")
    game.tap("Restart")
    game.tap("Cancel")
    assert game.stat("Shots") == "1"
    game.tap("Restart")
    game.tap("Restart")
    assert (game.dialog, game.stat("Shots"), game.stat("Crowding")) == (None, "0", "0%")


def test_game_over_is_a_card_that_leaves_the_hud_in_reach():
    game = opened(jammed_state())
    game.scene.aim.shot = last_shot()[1]
    game.press("space")
    to_rest(game)
    game.wait(1.2)
    assert game.dialog is None
    assert {"Game over", "LINE CROSSED!"} <= set(game.texts)
    assert game.buttons["Shoot"].disabled
    assert game.status.count("Game over") == game.sounds.count("game_over") == 1
    score = game.stat("Score")
    game.tap("Play again")
    assert (game.stat("Score"), game.stat("Best")) == ("0", score)


def test_a_crowded_table_says_so():
    state = next(game.state for game in map(loaded_from, played_saves()) if game.danger is Danger.CROWDED)
    game = opened(state)
    assert "CROWDED! KEEP CLEAR" in game.texts
    assert int(game.stat("Crowding").removesuffix("%")) >= 45


def test_passing_the_best_score_is_cheered_once():
    game = table(MATCH, best=3)
    game.press("space")
    to_rest(game)
    assert game.sounds.count("fanfare") == game.status.count("New best score!") == 1


def test_a_break_off_is_thinned_for_the_ear():
    game = opened(jammed_state())
    game.scene.aim.shot = Shot(0, 1)
    game.press("space")
    game.wait(0.5, FRAME)
    impacts = [name for name in game.sounds if name.startswith(("clack", "cushion"))]
    assert 3 <= len(impacts) <= 0.5 / IMPACT_GAP + 1
    assert len(set(impacts)) > 1


def test_every_collision_and_every_merge_is_felt():
    game = opened(jammed_state())
    game.scene.aim.shot = Shot(0, 1)
    game.step(Key("space"))
    table = game.scene.game
    still_felt_ms = 0
    collisions = 0
    while table.rolling:
        seen = len(table.happened)
        game.host.vibrations.clear()
        game.step()
        still_felt_ms -= 1000 * FRAME
        kinds = {type(event) for event in table.happened[seen:]}
        if Merge in kinds:
            assert [pattern[0] for pattern in game.host.vibrations] == list(HEAVY_PULSE)
        elif kinds & {Clack, Cushion} and still_felt_ms <= 0:
            assert game.host.vibrations == [list(LIGHT_PULSE)]
            collisions += 1
        if game.host.vibrations:
            still_felt_ms = sum(game.host.vibrations[-1])
    assert collisions > 10


def test_the_daily_table_ends_after_its_last_ball_and_starts_a_streak():
    today = PLAY_DATE
    game = opened_on(DailyRound(DailyRound.on(today).seed, shots=24, score=500, highest=6), today=today)
    assert game.stat("Next Ball") == "None" and any(text.endswith(" 1 LEFT") for text in game.texts)
    game.press("space")
    to_rest(game)
    game.wait(1.2)
    assert "Table done!" in game.texts
    game.tap("Modes")
    assert "Today’s best 500 · Streak 1 day" in game.texts


def test_each_table_keeps_its_own_game():
    game = table(MATCH)
    game.press("space")
    game.tap("Modes")
    game.tap("Play Daily table")
    assert any(text.endswith(" 25 LEFT") for text in game.texts)
    game.tap("Modes")
    game.tap("Continue Endless")
    assert game.stat("Score") == "4"


def test_a_shared_link_opens_the_same_deal():
    game = table(MATCH)
    game.tap("Share")
    [text] = game.host.shared
    query = text.partition(" https://arcade.example/#comball?")[2]
    assert Play("comball", PHONE, query=query).scene.round.code == game.scene.round.code


def test_the_lesson_goes_for_good_after_one_shot():
    game = Play("comball", PHONE)
    assert any("Equal balls merge" in text for text in game.texts)
    game.press("space")
    game.tap("Restart")
    game.tap("Restart")
    assert not any("Equal balls merge" in text for text in game.reopened().texts)


def test_a_damaged_link_says_so_and_leaves_the_table_alone():
    game = table(MATCH)
    other = game.reopened(query="deal=e00c0ff")
    assert "That link is damaged" in other.status
    assert other.scene.game.state.to_data() == game.scene.game.state.to_data()


@pytest.mark.parametrize("shortcuts", [True, False])
def test_a_code_is_typed_or_pasted_where_a_link_cannot_reach(shortcuts):
    game = Play("comball", PHONE, storage=saved(settings={"switches": {"shortcuts": shortcuts}}))
    game.host.address = ""
    game.tap("Share")
    [message] = game.host.shared
    shared_deal = game.scene.round.code
    for name in ("Modes", "Enter a code"):
        game.activate(name)
    game.press(*"e00c0ffe", "enter")
    assert game.dialog == "Enter a code" and "eight more characters" in game.status
    game.press("x", "backspace", "e", "enter")
    assert (game.dialog, game.scene.game.state.code) == (None, "e00c0ffee")

    game.host.exchange.clipboard = message
    for name in ("Modes", "Enter a code", "Paste code"):
        game.activate(name)
    game.step()
    assert "http" not in message and game.scene.round.code == shared_deal
