"""The Expedition, as a player meets it."""

import pytest

from games.engine.host.events import Received, Route
from games.engine.render.solid.impostor import Impostor
from games.roulette.rules.expedition.trek import Phase, Trek
from games.roulette.rules.species import Family
from games.roulette.view.art import outdoors
from tests.access.lettering import Lettering
from tests.access.screens import choose, enter, settle
from tests.access.test_screens import tour
from tests.harness import Play, bake_all, saved
from tests.roulette.setups import (
    FIVE_PARTNERS,
    LEAF,
    LEFT,
    MIDDLE,
    OPEN,
    RIGHT,
    TIDE,
    rigged,
    section,
    squad_of,
    trek_with,
)  # fmt: skip
from tools.expedition import planner

SMALL = (320, 568)
WINNING_SEED = 3  # for the planner


def on(trek, **fields):
    return Play("roulette", SMALL, storage=saved(roulette=section(trek, **fields)))


def figures(play):
    return [int(play.stat(label)) for label in ("Route", "Target", "Banked", "Teams", "Squad Value")]


def stored(play, which="own"):
    return Trek.from_data(play.storage.data("roulette")["expedition"][which])


def watch(play):
    while play.scene.mid_move or play.scene.show.arriving.playing:
        play.step(seconds=0.1)


def test_modes_leads_to_an_expedition_and_back_and_neither_is_lost():
    play = Play("roulette", SMALL, storage=saved(roulette={"run": {"bank": 60, "pot": 24, "encounter": 3}}))
    choose(play, "Modes")
    choose(play, "Play Expedition")
    assert figures(play) == [1, 80, 0, 3, 0] and play.buttons["Lock Team"].disabled
    play.tap("Open Left")
    play = play.reopened(size=SMALL)
    assert figures(play) == [1, 80, 0, 3, 10]
    choose(play, "Modes")
    choose(play, "Continue Classic")
    assert (play.stat("Trainer Bank"), play.stat("Catch Streak")) == ("60", "24")
    play.step(Route("roulette", "mode=Expedition."))
    assert figures(play) == [1, 80, 0, 3, 10]
    assert "Continue Pocket Roulette" in play.reopened("hub").buttons


def test_a_pull_is_saved_before_it_is_shown_and_no_other_move_is_taken_meanwhile():
    play = on(rigged(Trek(squad=squad_of(LEAF, TIDE)), RIGHT, faints=True))
    play.press("3", "1", "c")
    assert (stored(play).teams, stored(play).pulls, play.scene.show.sight.teams) == (2, 1, 3)
    assert "Fainted on a 45% risk, and lost 20." in play.status and "faint" in play.sounds
    watch(play)
    assert play.scene.show.sight.teams == 2 and not play.buttons["Open Left"].disabled


def test_closed_capsules_give_away_nothing_but_what_they_print():
    start = Trek(squad=squad_of(LEAF))
    seeds = (Trek(seed, squad=squad_of(LEAF)) for seed in range(1, 9999))
    twins = [trek for trek in seeds if trek.capsules == start.capsules]
    fainting = next(trek for trek in twins if trek._fates()[RIGHT].roll < 35)
    lucky = next(trek for trek in twins if trek._fates()[RIGHT].roll >= 35)
    one, other = on(fainting), on(lucky)
    assert (one.pixels() == other.pixels()).all() and one.host.nodes == other.host.nodes


def test_the_first_route_teaches_as_it_goes_and_says_what_each_move_would_come_to():
    play = on(rigged(Trek(), MIDDLE, Family.LEAF))
    assert "build a squad worth 80" in play.status
    assert "Middle: Leaf, 20 points, 10% risk, for a squad worth 20." in play.status
    x, y, width, height = next(node.box for node in play.host.nodes if node.label.startswith("Middle:"))
    for down in (height / 2, height + 30):  # its tag, and then the capsule
        assert play.scene.is_tappable(play.arcade.ui, x + width / 2, y + down)
    play.tap_at(x + width / 2, y + height + 30)
    watch(play)
    assert "Another Leaf makes the multiplier ×2." in play.status and "Leaves 60 to go" in play.texts
    play.tap("Lock Team")
    watch(play)
    assert figures(play) == [1, 80, 20, 2, 0] and len(play.storage.data("roulette")["album"]) == 1
    enter(play, "roulette", roulette=section(Trek(rank=1)))
    assert "build a squad" not in play.status and "a new family has 5% more risk" in play.status


def test_a_partner_is_seen_and_heard_to_act_once_the_monster_has_landed(monkeypatch):
    lettering = Lettering(monkeypatch)
    play = on(rigged(trek_with("mossnout", "shellby", "pricklo"), LEFT, Family.LEAF))
    play.press("1")
    assert "Mossnout used Bounty." in play.status and "Shellby" not in play.status
    assert "Bounty" not in {reading.text for reading in lettering.read(play)}
    while play.scene.mid_move:
        play.step(seconds=0.1)
    read = {reading.text for reading in lettering.read(play)}
    assert "Bounty" in read and "Dare" not in read and "coin" in play.sounds


def test_no_music_is_decoded_while_a_partner_acts():
    play, idles = on(rigged(trek_with("mossnout"), LEFT, Family.LEAF)), []
    play.arcade.shell.audio.update = lambda *_, idle: idles.append(idle)
    play.press("1")
    watch(play)
    settle(play, 0.8)
    assert play.scene.show.acting.playing and not any(idles)
    settle(play, 0.8)
    assert idles[-1]


def test_only_the_partner_with_rescue_is_thanked_for_one():
    trek = trek_with("mossnout", "capling", squad=squad_of(LEAF, LEAF))
    play = on(rigged(trek, RIGHT, faints=True))
    play.press("3")
    assert "A faint, but Capling rescued 100!" in play.status


def test_a_routes_boon_is_told_on_the_map_as_it_starts_and_in_how_to_play():
    boon, play = "Here the middle capsule pays 30 points.", on(trek_with("capling", phase=Phase.MAP))
    assert boon in play.texts
    choose(play, "Set out", 1)
    assert boon in play.status
    choose(play, "How to play")
    assert any(boon in text for text in play.texts)


def test_a_whole_expedition_is_won_by_keys_shared_and_followed_by_the_next_rank():
    play = on(Trek(WINNING_SEED))
    play.host.prefers_reduced_motion = True
    while not (trek := play.scene.trek).over:
        if trek.phase is Phase.ROUTE:
            play.press("c" if (station := planner.move(trek)) is None else str(station + 1))
        else:
            play.press(str(planner.draft(trek) + 1) if trek.phase is Phase.DRAFT else "space")
        watch(play)
    assert "Expedition won! The Scout rank is now open." in play.status and "fanfare" in play.sounds
    play.tap("Share result")
    seed = f"1-0000-{WINNING_SEED:04}"
    assert play.host.shared[0].endswith(
        f"{seed} https://arcade.example/#roulette?mode=expedition&seed={seed}"
    )
    assert "Next rank" in play.buttons
    play.press("r")
    assert figures(play) == [1, 80, 0, 3, 0] and stored(play).rank == 1


def test_a_hasty_player_drafts_nothing_before_the_cards_are_seen_and_does_not_skip_the_map():
    play = on(rigged(Trek(banked=70, teams=2), LEFT))
    while play.scene.show.sight.phase is Phase.ROUTE:
        play.press("1")
        play.step(seconds=0.1)
    play.press("1")
    assert stored(play).partners == []
    watch(play)
    card = next(name for name in play.buttons if name.startswith("Choose"))
    play.tap(card)
    play.tap("Set out")
    assert [f"Choose {each.title()}" for each in stored(play).partners] == [card]
    assert stored(play).phase is Phase.MAP and "Next is Coral Shallows: Target 140." in play.status


def test_the_next_route_is_painted_while_the_map_is_read(monkeypatch):
    play = on(Trek(phase=Phase.DRAFT))
    play.press("1")
    watch(play)
    bake_all()
    painted = outdoors.backdrop.cache_info().misses
    monkeypatch.setattr(Impostor, "make", lambda *_: pytest.fail("a mesh was rasterised"))
    choose(play, "Set out", 0.5)
    choose(play, "Open Right", 1)
    assert outdoors.backdrop.cache_info().misses == painted


def test_a_friends_seed_is_played_beside_ones_own_and_asks_before_it_ends_another():
    play = on(own := trek_with("mossnout", seed=7))
    play.step(Route("roulette", "mode=expedition&seed=3-0000-0042"))
    play.press("1")
    assert (stored(play, "shared").seed, stored(play, "shared").rank, stored(play)) == (42, 2, own)
    for name in ("Modes", "Enter a seed"):
        choose(play, name)
    play.step(Received(b"1-2345"))
    assert "nine digits" in play.status
    play.step(Received(b"Beat this! Seed 1-0000-0043"))
    assert play.dialog == "Play this seed?" and stored(play, "shared").seed == 42
    choose(play, "Play")
    assert (play.dialog, stored(play, "shared").seed) == (None, 43)
    play.step(Route("roulette", "mode=expedition&seed=12"))
    assert "That link is damaged" in play.status and stored(play) == own


def test_only_open_ranks_can_be_started_and_one_under_way_is_asked_about():
    play = on(trek_with("mossnout", rank=1))
    for name in ("Modes", "Ranks"):
        choose(play, name)
    assert set(play.buttons) == {"Close", "Start at Rookie", "Start at Scout"}
    choose(play, "Start at Rookie")
    assert stored(play).route == 1
    choose(play, "Start")
    assert (play.dialog, stored(play).route, stored(play).rank) == (None, 0, 0)


def test_the_album_tells_of_each_monster_that_has_been_met():
    play = Play("roulette", SMALL, storage=saved(roulette={"album": {"embit": 3}}))
    for name in ("Album", "Embit: Locked in ×3"):
        choose(play, name)
    assert play.dialog == "Embit" and play.texts[1:] == [
        "Spark family",
        "Has been toasting the same marshmallow for years.",
        "Expedition power: Dare",
        "A Spark capsule on the right pays double.",
        "Locked in 3 times",
    ]


@pytest.mark.parametrize("phase", [Phase.ROUTE, Phase.WON])
def test_with_reduced_motion_the_route_and_the_win_are_still(phase):
    play = on(trek_with(*FIVE_PARTNERS, phase=phase, squad=squad_of(LEAF)))
    bake_all()
    play.host.prefers_reduced_motion = True
    play.step()
    before = play.pixels()
    settle(play, 0.5)
    assert (play.pixels() == before).all()


def later_screens(play):
    """Those that the shared tour leaves out: every landscape, the longest words, a faint and a loss."""
    for route in range(5):
        trek = trek_with(*FIVE_PARTNERS[:route], squad=squad_of(LEAF, TIDE), teams=3 - route % 3)
        enter(play, "roulette", roulette=section(rigged(trek, LEFT, faints=True)))
        yield f"route {route}"
    choose(play, OPEN[LEFT], 1.6)
    yield "after a faint"
    for route in range(1, 5):
        enter(play, "roulette", roulette=section(trek_with(*FIVE_PARTNERS[:route], phase=Phase.MAP)))
        yield f"the map before route {route}"
    trek = trek_with(*FIVE_PARTNERS[:3], phase=Phase.LOST, teams=0, score=840)
    enter(play, "roulette", roulette=section(trek))
    yield "lost"
    choose(play, "How to play")
    yield "lessons"
    wordy = next(
        trek
        for trek in (Trek(seed, phase=Phase.DRAFT, last_squad=squad_of(LEAF, LEAF)) for seed in range(9999))
        if {"capling", "hootle"} < set(trek.cards)
    )
    enter(play, "roulette", roulette=section(wordy))
    settle(play)
    yield "the longest cards"


@pytest.mark.parametrize("size", [SMALL, (568, 320)], ids=str)
def test_the_later_screens_can_be_read_and_reached(size, monkeypatch):
    lettering, play = Lettering(monkeypatch), Play(size=size)
    assert {"Out of teams", "Capling"} <= set(tour(play, lettering, later_screens(play)))
