"""The Expedition, as a player meets it."""

import pytest

from games.engine.render.solid.impostor import Impostor
from games.roulette.expedition import EXPEDITION
from games.roulette.expedition.rules.expedition import Expedition
from games.roulette.expedition.rules.state import Phase
from games.roulette.expedition.rules.trails import TRAILS
from games.roulette.expedition.view.art import outdoors
from games.roulette.expedition.view.messages import effect_of_trail
from games.roulette.rules.powers import Partner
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
    about_to_clear,
    about_to_win,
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
    return [int(play.stat(label)) for label in ("Route", "Target", "Banked", "Capsules", "Squad Value")]


def own(play):
    return stored(play, EXPEDITION).round_in("")


def test_a_saved_pull_is_shown_to_its_end_before_another_move_is_taken():
    play = on(rigged(Expedition(squad=squad_of(LEAF, TIDE)), RIGHT, faints=True))
    play.press("3", "1", "c")
    assert (own(play).pulls, own(play).squad, len(play.scene.playback.shown.squad)) == (1, [], 2)
    watch(play)
    assert "Fainted on a 45% risk, and lost 20." in play.status
    assert "faint" in play.sounds
    assert not play.buttons["Open Left"].disabled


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
    assert "180 to go, with 8 capsules. More points mean more risk." in play.status
    assert "Middle: Leaf, 20 points, 10% risk, for a squad worth 20." in play.status
    x, y, width, height = next(node.box for node in play.host.nodes if node.label.startswith("Middle:"))
    for down in (height / 2, height + 30):  # its tag, and then the capsule
        assert play.scene.is_tappable(play.arcade.ui, x + width / 2, y + down)
    play.tap_at(x + width / 2, y + height + 30)
    watch(play)
    assert "Another Leaf makes the multiplier ×2." in play.status and "Banks 20" in play.texts
    play.tap("Lock Team")
    watch(play)
    assert figures(play) == [1, 180, 20, 7, 0] and len(play.storage.data("roulette")["album"]) == 1


def test_a_player_who_has_won_is_told_the_ranks_twist_in_place_of_the_lessons():
    play = on(Expedition(rank=1))
    assert "More points" not in play.status and "a new family has 5% more risk" in play.status


def test_a_partner_acts_once_the_monster_has_landed(monkeypatch):
    lettering = Lettering(monkeypatch)
    play = on(rigged(expedition_with("mossnout", "shellby", "pengle"), LEFT, Family.LEAF))
    play.press("1")
    play.step()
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
    watch(play)
    assert "A faint, but Capling rescued 208!" in play.status


def test_a_trail_is_told_wherever_the_route_is():
    play = on(expedition_with(*FIVE_PARTNERS[:3], phase=Phase.MAP))
    trail = play.scene.round.fork[1]
    boon = effect_of_trail(trail)
    assert boon in play.texts
    choose(play, f"Set out by {TRAILS[trail].name}", 1)
    assert boon in play.status
    choose(play, "How to play")
    assert any(boon in text for text in play.texts)


def test_berries_are_not_mentioned_until_the_second_route(monkeypatch):
    lettering = Lettering(monkeypatch)
    for partners, is_mentioned in (((), False), (("mossnout",), True)):
        play = on(expedition_with(*partners, banked=999, pulls=4))
        assert any("berries" in reading.text for reading in lettering.read(play)) == is_mentioned


def test_berries_are_on_show_from_the_second_route_and_the_first_are_explained(monkeypatch):
    lettering = Lettering(monkeypatch)
    play = on(expedition_with("mossnout", berries=13))
    assert {"Berries", "13"} <= {reading.text for reading in lettering.read(play)}
    assert "Spare capsules and points earn berries. Spend them at camp" in play.status


def is_gold(play, button):
    x, y, _width, height = play.buttons[button].box
    red, _green, blue = play.pixels()[round(x + 6), round(y + height / 2)]
    return red > blue


@pytest.mark.parametrize(
    ("banked", "pulls", "gold"),
    [
        (140, 3, []),  # every capsule would reach the target, but each at a risk
        (160, 3, ["Lock Team"]),  # and then the left capsule is safe, and enough
        (180, 3, []),
        (140, 7, ["Open Left"]),  # the safest way to take the last capsule
    ],
)
def test_only_the_surest_way_to_the_target_is_gold(banked, pulls, gold):
    play = on(rigged(Expedition(squad=squad_of(LEAF), banked=banked, pulls=pulls), LEFT, Family.LEAF))
    assert [button for button in (*OPEN, "Lock Team") if is_gold(play, button)] == gold


def test_a_hopeless_last_capsule_is_left_unopened():
    play = on(rigged(Expedition(pulls=6), LEFT))
    play.press("1")
    watch(play)
    assert "Out of reach No capsule could add 170." in play.status
    assert (own(play).score, stored(play, EXPEDITION).spread.games) == (10, 1)


def test_a_camp_is_played_by_touch():
    play = on(expedition_with("mossnout", phase=Phase.DRAFT, berries=6))
    for name in ("Reroll", "Choose", "Train Mossnout", "Buy a capsule", "Leave camp", "Set out"):
        watch(play)
        play.tap(next(each for each in play.buttons if each.startswith(name)))
    assert (own(play).partners[0].level, own(play).phase) == (2, Phase.ROUTE)
    assert (own(play).extra_capsule, play.stat("Berries")) == (True, "0")


@pytest.mark.parametrize(("berries", "urges"), [(1, True), (2, False)])
def test_leaving_camp_is_gold_only_when_nothing_can_be_bought(berries, urges):
    play = on(expedition_with("mossnout", "pengle", phase=Phase.CAMP, berries=berries))
    watch(play)
    assert is_gold(play, "Leave camp") == urges


def test_a_double_tap_buys_once():
    play = on(expedition_with("mossnout", "pengle", phase=Phase.CAMP, berries=20))
    for _tap in range(2):
        play.touch(*play.centre("Train Mossnout"))
        play.step(seconds=0.15)
    assert own(play).berries == 17


def test_a_partners_portrait_gives_its_power_as_it_now_is():
    play = on(Expedition(route=1, partners=[Partner("mossnout", level=2)]))
    choose(play, "Partner Mossnout: Bounty")
    assert "Leaf capsules pay 50 more points." in play.texts


def test_climbing_on_from_the_summit_counts_one_win():
    play = on(about_to_win())
    play.host.prefers_reduced_motion = True
    play.press("1")
    watch(play)
    choose(play, "Climb on")
    while not play.scene.round.over:
        play.press("c", "space", "1")
        watch(play)
    save = stored(play, EXPEDITION)
    assert (save.records.ranks[0].ended, save.records.wins, save.spread.games) == (1, 1, 1)
    assert "You climbed on to route 7." in play.texts
    assert save.records.ranks[0].score == play.scene.round.score


@pytest.mark.slow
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
    assert figures(play) == [1, 180, 0, 8, 0] and own(play).rank == 1


def test_a_hasty_player_skips_neither_the_cards_nor_the_map():
    play = on(about_to_clear())
    while play.scene.playback.shown.phase is Phase.ROUTE:
        play.press("1")
        play.step(seconds=0.1)
    play.press("1")
    assert own(play).partners == []
    watch(play)
    card = next(name for name in play.buttons if name.startswith("Choose"))
    play.tap(card)
    play.tap("Set out")
    assert [f"Choose {each.monster.title()}" for each in own(play).partners] == [card]
    assert own(play).phase is Phase.MAP and "Next is Coral Shallows: Target 320." in play.status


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
        trail = ("rivals", "bridge")[route % 2] if route > 2 else None
        squad = squad_of(LEAF, TIDE)
        expedition = expedition_with(*FIVE_PARTNERS[:route], squad=squad, pulls=route * 7 // 4, trail=trail)
        enter(play, "roulette", roulette=section(rigged(expedition, LEFT, faints=True)))
        yield f"route {route}"
    choose(play, OPEN[LEFT])
    watch(play)
    settle(play)
    yield "lost"
    enter(play, "roulette", roulette=section(Expedition(phase=Phase.LOST, pulls=7)))
    yield "lost, with a capsule left"
    choose(play, "How to play")
    yield "lessons"
    for route in range(1, 5):
        enter(play, "roulette", roulette=section(expedition_with(*FIVE_PARTNERS[:route], phase=Phase.MAP)))
        yield f"the map before route {route}"
    drafts = (Expedition(seed, phase=Phase.DRAFT) for seed in range(9999))
    wordy = next(draft for draft in drafts if {"pricklo", "glimp"} < set(draft.cards))
    enter(play, "roulette", roulette=section(wordy))
    settle(play)
    yield "the longest cards"


@pytest.mark.slow
@pytest.mark.parametrize("size", [SMALL, (568, 320)], ids=str)
def test_the_later_screens_pass_the_tour(size, monkeypatch):
    lettering = Lettering(monkeypatch)
    play = Play(size=size)
    assert {"Out of reach", "Out of capsules", "Pricklo"} <= set(tour(play, lettering, later_screens(play)))
