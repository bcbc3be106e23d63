"""Trophies, their celebration and the buddy: nothing is awarded twice, and all travels with the saves."""

from dataclasses import replace
from datetime import date

import pytest

from games.comball.modes.endless.rules import EndlessRound
from games.engine.host.events import Pointer, Received, Route
from games.engine.render import sprite
from games.engine.ui.widgets import toast
from games.roulette.rules import monsters
from games.shell import lineup
from games.shell.hub import buddies, dock, trophies
from games.shell.manifest import Briefing, Card, Task, Trophy
from tests.access.screens import choose, settle
from tests.comball.setups import game_with
from tests.engine.save.sections import SAMPLE
from tests.harness import PLAY_DATE, Play, assert_controls_fit, saved
from tests.lineups import line_up
from tests.shell.setups import star_log
from tests.vault.setups import UNBOX, Rigged
from tests.vault.window.setups import earn_a_star, near_a_star
from tools.balance.today.bots import blunder, hunt
from tools.balance.today.visitor import Visitor

pytestmark = pytest.mark.usefixtures("first_three_games")

SMALL = (320, 568)
RELEASED = [game for game in lineup.games() if game.name in SAMPLE]
CAN_LOCK = {"run": {"pot": 10, "squad": ["embit"], "roles": ["rare", "ally", "faint"]}}


def cheers(play, seconds=9):
    """Each that begins in that time."""
    shown, toasts = [], play.arcade.shell.toasts
    before = toasts.current
    for _ in range(round(seconds * 10)):
        play.step(seconds=0.1)
        if (
            (now := toasts.current) is not before
            and now
            and now.text.startswith(("Trophy", "New look", "1 star"))
        ):
            shown.append(now.text)
        before = now
    return shown


def held(**sections):
    saves = Play(size=SMALL, storage=saved(**sections)).arcade.shell.standing().saves
    return {trophy.title for game, state in saves for trophy in game.trophies_held(state)}


def buddy(play):
    return next(name for name, node in play.buttons.items() if node.key == "buddies")


def test_each_game_has_eight_and_each_monster_presents_one():
    assert [len(game.trophies) for game in RELEASED] == [8, 8, 8]
    every = [trophy for game in RELEASED for trophy in game.trophies]
    assert sorted(trophy.presenter for trophy in every) == sorted(monsters.ALL)
    assert len({trophy.title for trophy in every}) == 24


@pytest.mark.slow
def test_a_bot_earns_every_trophy_and_never_loses_one_even_by_a_reload():
    earned = set()

    def watch(visitor):
        reloaded = {
            trophy.title
            for game, state in visitor.standing().saves
            for trophy in game.trophies_held(game.state.from_data(state.to_data()))
        }
        assert earned <= reloaded == visitor.trophies()
        earned.update(reloaded)

    hunt(Visitor("hunter 1", date(2027, 1, 4)), 120, watch)
    assert len(earned) == 24


def test_a_clumsy_bot_earns_three_in_ten_minutes():
    for seed in range(3):
        visitor = blunder(f"newcomer {seed}", date(2027, 1, 4), 10)
        assert visitor.minutes <= 10 and len(visitor.trophies()) >= 3


def test_a_new_player_has_none_and_a_released_save_those_that_it_proves():
    assert held() == set()
    assert held(**SAMPLE) == {"First Friend", "Rare Company", "Top Secret", "Common Ground", "Gift Wrapped"}
    vault = {"celebrated": ["all"], "recent": [["cool_cat"] * 3]}
    assert held(vault=vault, comball={"best": 15_000}) == {
        *("Top Secret", "Common Ground", "Meet the Boss", "Full House", "Three of a Kind", "High Roller")
    }


def test_what_a_released_save_proves_outlasts_its_evidence():
    table = EndlessRound(1, shots=90, highest=8, lost=True).to_data()
    vault = {"coins": 900, "opened": 50, "inventory": {"sky_tram": 1}, "recent": [["cool_cat"] * 3]}
    play = Play("comball", SMALL, storage=saved(comball={"games": {"endless": table}}, vault=vault))
    play.scene.do_restart()
    play.scene.saved.results.clear()
    play.scene.play()
    play = play.reopened("vault", size=SMALL)
    play.scene.do_sell("sky_tram")
    play.step()
    play.activate("Sell it")
    play.scene.play(play.scene.vault.unbox_many(10))
    data = {name: play.storage.data(name) for name in ("vault", "comball")}
    assert held(**data) >= {"Eight Ball", "Three of a Kind", "Top Secret"}


def test_the_page_gives_progress_and_who_presented_each():
    play = Play(size=SMALL, storage=saved(roulette={"album": {"embit": 1}, "records": {"bank": 120}}))
    play.tap("Trophies")
    assert play.stat("Trophies") == "1 / 24"
    assert {
        "First Friend: Lock in a squad. Presented by Sproutle.",
        "Gold Standard: Bank 250 in one classic run. 120 of 250.",
        "Top Secret: Find a Secret emoji. Not earned yet.",
    } <= set(play.texts)


def test_a_trophy_is_celebrated_once_and_not_again_by_a_reload_or_a_second_window():
    play = Play("roulette", SMALL, storage=saved(roulette=CAN_LOCK))
    other = play.reopened(size=SMALL)
    play.scene.do_lock()
    other.scene.do_lock()
    assert cheers(play, 4) == ["Trophy: First Friend"] and "medal" in play.sounds
    for window in (other, play.reopened(size=SMALL)):
        settle(window, 0.7)
        window.scene.do_new_run()
        assert cheers(window, 6) == []


def test_a_star_that_unlocks_a_look_says_both_and_a_second_window_earns_no_other():
    play = Play("vault", SMALL, storage=saved(vault=near_a_star(PLAY_DATE, stars=star_log(9))))
    other = play.reopened(size=SMALL)
    for window in (play, other):
        earn_a_star(window)
    assert (cheers(play), cheers(other, 5)) == (["1 star for Today!", "New look: Lagoon"], [])
    assert other.arcade.shell.standing().stars == 10


def test_a_celebration_waits_for_the_move_and_takes_no_input():
    play = Play("vault", SMALL)
    play.scene.random.random = Rigged("purple_poop", "cool_cat", "goal_ball").random
    play.activate(UNBOX)
    del play.scene.random.random
    while play.scene.mid_move:
        assert "Trophy" not in play.status
        play.step(seconds=0.1)
    controls = set(play.buttons)
    for _ in range(80):
        if "Trophy" not in play.status:
            play.step(seconds=0.1)
    assert "Trophy: Meet the Boss" in play.status and set(play.buttons) == controls
    play.tap(UNBOX)
    assert play.scene.state.opened == 2


def test_a_celebration_waits_while_a_finger_aims():
    table = game_with((1, 180, 200)).state.to_data() | {"score": 14_999}
    play = Play("comball", SMALL, storage=saved(comball={"has_shot": True, "games": {"endless": table}}))
    play.press("space")
    play.drag((160, 470), (160, 440), (160, 400), release=False)
    assert cheers(play, 5) == [] and play.scene.saved.records.best > 15_000
    play.host.events.append(Pointer("cancel", -1, -1, touch=True))
    assert cheers(play, 1) == ["Trophy: High Roller"]


def test_stars_trophies_look_and_buddy_are_exported_reset_and_imported_without_a_cheer():
    roulette = {"album": {"embit": 1, "solmane": 1}, "expedition": {"stars": star_log(9)}}
    play = Play(size=SMALL, storage=saved(roulette=roulette, vault={"stars": star_log(4)}))
    for name in ("Buddy: Embit", "Solmane", "Today", "Looks", "Use Lagoon", "Close", "Close"):
        choose(play, name, 0.1)

    def rewards():
        standing, wishes = play.arcade.shell.standing(), play.arcade.shell.settings
        return standing.stars, standing.trophies, standing.look(wishes.look).key, buddy(play)

    assert rewards() == (13, 2, "lagoon", "Buddy: Solmane")
    for name in ("Settings", "Export", "Copy code", "Close", "Reset", "Erase"):
        choose(play, name, 0.1)
    assert rewards() == (0, 0, "classic", "Choose a buddy")
    for _again in range(2):
        play.step(Received(play.host.exchange.clipboard.encode()))
        choose(play, "Replace", 0.1)
        assert cheers(play) == [] and rewards() == (13, 2, "lagoon", "Buddy: Solmane")


def test_an_import_warns_of_the_stars_and_trophies_that_it_would_cost():
    play = Play(size=SMALL, storage=saved(vault={"stars": star_log(12), "skins": ["mint"]}))
    play.step(Received(b'{"format": "pocket-arcade", "version": 1, "sections": {"vault": {}}}'))
    play.step()
    losses = {"Emoji Vault: Stars from Today 12 falls to 0", "Emoji Vault: Trophies 1 falls to 0"}
    assert losses <= set(play.texts)


def test_the_buddy_is_any_monster_of_the_album_or_nobody():
    roulette = {"album": {"embit": 1, "glimp": 2}, "seen": ["embit", "glimp", "solmane"]}
    play = Play(size=SMALL, storage=saved(roulette=roulette, settings={"buddy": "solmane"}))
    choose(play, "Buddy: Embit")
    assert set(play.buttons) == {"Close", "Embit", "Glimp", "Nobody"}
    choose(play, "Nobody")
    assert buddy(play.reopened()) == "Choose a buddy"

    play = play.reopened("roulette", size=SMALL)
    for name in ("Album", "Glimp: Locked in ×2", "Make it my buddy"):
        choose(play, name, 0.1)
    assert buddy(play.reopened("hub")) == "Buddy: Glimp"


@pytest.mark.parametrize("calm", [False, True])
def test_the_buddy_cheers_what_was_earned_and_then_the_hub_rests(calm):
    play = Play("roulette", SMALL, storage=saved(roulette=CAN_LOCK))
    play.host.prefers_reduced_motion = calm
    play.press("c")
    settle(play, 4)
    play.step(Route("hub"))
    settle(play, 0.6)
    assert play.status == "Embit is proud of your new trophy!"
    before = play.pixels()[-110:, 480:]
    settle(play, 0.1)
    assert (play.pixels()[-110:, 480:] != before).any() != calm
    settle(play, 9)
    assert play.arcade.frame(0.1)
    play.step(Route("hub"))
    settle(play, 0.6)
    assert play.status == ""


def test_nothing_needs_a_monsters_picture_before_it_has_come(monkeypatch):
    def load_image(name, load=sprite.load_image):
        assert not name.startswith("monsters/")
        return load(name)

    for module in (toast, dock, buddies, trophies):
        monkeypatch.setattr(module, "has_come", lambda name: False)
    monkeypatch.setattr(sprite, "load_image", load_image)
    storage = saved(roulette={"album": {"embit": 1}}, vault=near_a_star(PLAY_DATE))
    play = Play("vault", SMALL, storage=storage)
    earn_a_star(play)
    play.step(Route("hub"))
    assert cheers(play, 2) == ["1 star for Today!"]
    for name in ("Buddy: Embit", "Close", "Trophies"):
        choose(play, name, 1)
    assert play.dialog == "Trophies"


def test_a_fourth_game_joins_by_its_manifest_alone(monkeypatch):
    fourth = replace(
        RELEASED[1],
        package="games.darts",
        title="Darts",
        card=Card(),
        task=Task("Round", "target", lambda state: {PLAY_DATE: 2}, lambda state, day: Briefing("Throw.")),
        trophies=(Trophy("Rich", "Hold {goal} coins.", lambda state: state.coins, 50),),
    )
    line_up(monkeypatch, (*RELEASED, fourth))
    play = Play(size=SMALL)
    assert {"Round: 2 stars of 3", "1 of 25 trophies"} <= set(play.texts)
    choose(play, "Trophies")
    assert "Rich: Hold 50 coins. Earned." in play.texts
    for name in ("Close", "Today"):
        choose(play, name)
    assert play.stat("Stars Today") == "2 / 12"
    assert_controls_fit(play)
    play.arcade.shell.perform("task:darts")
    assert play.arcade.shell.destination == "darts"
