"""The Expedition, as a player meets it."""

import pytest

from games.engine.render.solid.impostor import Impostor
from games.roulette.expedition import EXPEDITION
from games.roulette.expedition.rules.expedition import Expedition, Phase
from games.roulette.expedition.view.art import outdoors
from games.roulette.rules.species import Family
from tests.access.lettering import Lettering
from tests.access.screens import choose, enter, settle
from tests.access.test_screens import tour
from tests.harness import Play, bake_all
from tests.roulette.setups import (
    FIVE_PARTNERS,
    LEAF,
    LEFT,
    MIDDLE,
    OPEN,
    RIGHT,
    SMALL,
    TIDE,
    clear_routes,
    expedition_with,
    on,
    rigged,
    section,
    squad_of,
    stored,
    watch,
)

WINNING_SEED = 3  # for the planner


def figures(play):
    return [int(play.stat(label)) for label in ("Route", "Target", "Banked", "Teams", "Squad Value")]


def own(play):
    return stored(play, EXPEDITION).round_in("")


def test_a_saved_pull_is_shown_to_its_end_before_another_move_is_taken():
    play = on(rigged(Expedition(squad=squad_of(LEAF, TIDE)), RIGHT, faints=True))
    play.press("3", "1", "c")
    assert (own(play).teams, own(play).pulls, play.scene.playback.shown.teams) == (2, 1, 3)
    assert "Fainted on a 45% risk, and lost 20." in play.status and "faint" in play.sounds
    watch(play)
    assert play.scene.playback.shown.teams == 2 and not play.buttons["Open Left"].disabled


def test_closed_capsules_give_away_nothing_but_what_they_print():
    start = Expedition(squad=squad_of(LEAF))
    seeds = (Expedition(seed, squad=squad_of(LEAF)) for seed in range(1, 9999))
    twins = [expedition for expedition in seeds if expedition.offers == start.offers]
    fainting = next(expedition for expedition in twins if expedition._contents()[RIGHT].roll < 35)
    lucky = next(expedition for expedition in twins if expedition._contents()[RIGHT].roll >= 35)
    one = on(fainting)
    other = on(lucky)
    assert (one.pixels() == other.pixels()).all() and one.host.nodes == other.host.nodes


def test_the_first_route_teaches_as_it_goes():
    play = on(rigged(Expedition(), MIDDLE, Family.LEAF))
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


def test_a_player_who_has_won_is_told_the_ranks_twist_in_place_of_the_lessons():
    play = on(Expedition(rank=1))
    assert "build a squad" not in play.status and "a new family has 5% more risk" in play.status


def test_a_partner_acts_once_the_monster_has_landed(monkeypatch):
    lettering = Lettering(monkeypatch)
    play = on(rigged(expedition_with("mossnout", "shellby", "pricklo"), LEFT, Family.LEAF))
    play.press("1")
    assert "Mossnout used Bounty." in play.status and "Shellby" not in play.status
    assert "Bounty" not in {reading.text for reading in lettering.read(play)}
    while play.scene.mid_move:
        play.step(seconds=0.1)
    read = {reading.text for reading in lettering.read(play)}
    assert "Bounty" in read and "Dare" not in read and "coin" in play.sounds


def test_no_music_is_decoded_while_a_partner_acts():
    play = on(rigged(expedition_with("mossnout"), LEFT, Family.LEAF))
    idles = []
    play.arcade.shell.audio.update = lambda *_, idle: idles.append(idle)
    play.press("1")
    watch(play)
    settle(play, 0.8)
    assert play.scene.playback.acting.playing and not any(idles)
    settle(play, 0.8)
    assert idles[-1]


def test_only_the_partner_with_rescue_is_thanked_for_one():
    expedition = expedition_with("mossnout", "capling", squad=squad_of(LEAF, LEAF))
    play = on(rigged(expedition, RIGHT, faints=True))
    play.press("3")
    assert "A faint, but Capling rescued 100!" in play.status


def test_a_routes_boon_is_told_wherever_the_route_is():
    boon = "Here the middle capsule pays 30 points."
    play = on(expedition_with("capling", phase=Phase.MAP))
    assert boon in play.texts
    choose(play, "Set out", 1)
    assert boon in play.status
    choose(play, "How to play")
    assert any(boon in text for text in play.texts)


def test_a_whole_expedition_is_played_by_keys_through_to_the_next_rank():
    play = on(Expedition(WINNING_SEED))
    play.host.prefers_reduced_motion = True
    clear_routes(play, 6)
    assert "Expedition won! The Scout rank is now open." in play.status and "fanfare" in play.sounds
    play.tap("Share result")
    seed = f"1-0000-{WINNING_SEED:04}"
    assert play.host.shared[0].endswith(
        f"{seed} https://arcade.example/#roulette?mode=expedition&seed={seed}"
    )
    assert "Next rank" in play.buttons
    play.press("r")
    assert figures(play) == [1, 80, 0, 3, 0] and own(play).rank == 1


def test_a_hasty_player_skips_neither_the_cards_nor_the_map():
    play = on(rigged(Expedition(banked=70, teams=2), LEFT))
    while play.scene.playback.shown.phase is Phase.ROUTE:
        play.press("1")
        play.step(seconds=0.1)
    play.press("1")
    assert own(play).partners == []
    watch(play)
    card = next(name for name in play.buttons if name.startswith("Choose"))
    play.tap(card)
    play.tap("Set out")
    assert [f"Choose {each.title()}" for each in own(play).partners] == [card]
    assert own(play).phase is Phase.MAP and "Next is Coral Shallows: Target 140." in play.status


def test_the_next_route_is_painted_while_the_map_is_read(monkeypatch):
    play = on(Expedition(phase=Phase.DRAFT))
    play.press("1")
    watch(play)
    bake_all()
    painted = outdoors.backdrop.cache_info().misses
    monkeypatch.setattr(Impostor, "make", lambda *_: pytest.fail("a mesh was rasterised"))
    choose(play, "Set out", 0.5)
    choose(play, "Open Right", 1)
    assert outdoors.backdrop.cache_info().misses == painted


@pytest.mark.parametrize("phase", [Phase.ROUTE, Phase.WON])
def test_with_reduced_motion_the_stage_is_still(phase):
    play = on(expedition_with(*FIVE_PARTNERS, phase=phase, squad=squad_of(LEAF)))
    bake_all()
    play.host.prefers_reduced_motion = True
    play.step()
    before = play.pixels()
    settle(play, 0.5)
    assert (play.pixels() == before).all()


def later_screens(play):
    """The screens that the shared tour leaves out: every landscape, the longest words, a faint and a loss."""
    for route in range(5):
        expedition = expedition_with(*FIVE_PARTNERS[:route], squad=squad_of(LEAF, TIDE), teams=3 - route % 3)
        enter(play, "roulette", roulette=section(rigged(expedition, LEFT, faints=True)))
        yield f"route {route}"
    choose(play, OPEN[LEFT], 1.6)
    yield "after a faint"
    for route in range(1, 5):
        enter(play, "roulette", roulette=section(expedition_with(*FIVE_PARTNERS[:route], phase=Phase.MAP)))
        yield f"the map before route {route}"
    expedition = expedition_with(*FIVE_PARTNERS[:3], phase=Phase.LOST, teams=0, score=840)
    enter(play, "roulette", roulette=section(expedition))
    yield "lost"
    choose(play, "How to play")
    yield "lessons"
    wordy = next(
        expedition
        for expedition in (
            Expedition(seed, phase=Phase.DRAFT, last_squad=squad_of(LEAF, LEAF)) for seed in range(9999)
        )
        if {"capling", "hootle"} < set(expedition.cards)
    )
    enter(play, "roulette", roulette=section(wordy))
    settle(play)
    yield "the longest cards"


@pytest.mark.parametrize("size", [SMALL, (568, 320)], ids=str)
def test_the_later_screens_pass_the_tour(size, monkeypatch):
    lettering = Lettering(monkeypatch)
    play = Play(size=size)
    assert {"Out of teams", "Capling"} <= set(tour(play, lettering, later_screens(play)))
