"""The rattle before a capsule opens, the tally of a lock, and the look of a loss."""

from dataclasses import replace

import pytest

from games.roulette.expedition import EXPEDITION
from games.roulette.expedition.rules.events import Locked, Pulled
from games.roulette.expedition.rules.expedition import Expedition
from games.roulette.expedition.rules.state import Phase
from tests.access.lettering import Lettering
from tests.harness import bake_all
from tests.roulette.setups import (
    LEAF,
    LEFT,
    MIDDLE,
    RIGHT,
    SMALL,
    expedition_with,
    on,
    rigged,
    squad_of,
    stored,
    watch,
)

STEP = 0.1


def seconds_of(play, kind):
    """Waits until an event of this kind has left the screen, and returns how long that took."""
    steps = 0
    while isinstance(play.scene.playback.event, kind):
        play.step(seconds=STEP)
        steps += 1
    return steps * STEP


def three_leaves(station=LEFT, trail=None):
    return expedition_with(
        "mossnout", "wrigglet", "pengle", squad=squad_of(LEAF, LEAF, LEAF, station=station), trail=trail
    )


def test_a_capsule_rattles_for_longer_as_its_risk_rises():
    seconds = []
    for station in (LEFT, MIDDLE, RIGHT):
        play = on(rigged(Expedition(), station))
        play.press(str(station + 1))
        seconds.append(seconds_of(play, Pulled))
    assert 0 == seconds[0] < seconds[1] < seconds[2]


def test_each_rattle_is_heard_and_felt():
    play = on(rigged(Expedition(), RIGHT))
    play.press("3")
    seconds_of(play, Pulled)
    assert [sound for sound in play.sounds if sound.startswith("clack")] == ["clack_1", "clack_2", "clack_3"]
    assert play.host.vibrations[:3] == [[18], [26], [34]]


def test_a_rattle_gives_nothing_away():
    start = Expedition(squad=squad_of(LEAF), pulls=7, banked=170)
    twins = [
        each for each in (replace(start, seed=seed) for seed in range(999)) if each.offers == start.offers
    ]
    films = []
    for faints in (True, False):
        play = on(next(each for each in twins if (each._contents()[RIGHT].roll < 35) == faints))
        bake_all()
        play.press("3")
        film = []
        while isinstance(play.scene.playback.event, Pulled):
            host = play.host
            film.append(
                (play.pixels().tobytes(), host.nodes, host.messages, len(play.sounds), len(host.vibrations))
            )
            play.step(seconds=0.2)
        films.append(film)
    assert len(films[0]) > 4
    assert films[0] == films[1]


def test_a_reload_during_the_rattle_does_not_undo_the_pull():
    play = on(rigged(Expedition(squad=squad_of(LEAF)), RIGHT, faints=True))
    play.press("3")
    play = play.reopened(size=SMALL)
    assert (play.stat("Capsules"), play.stat("Squad Value")) == ("7", "0")


@pytest.mark.parametrize("spot", ["the button", "the sky"])
@pytest.mark.parametrize(("name", "kind"), [("Open Right", Pulled), ("Lock Team", Locked)])
def test_a_tap_hurries_and_makes_no_move(name, kind, spot):
    seconds = []
    for taps in (False, True):
        play = on(three_leaves())
        play.tap(name)
        moved = stored(play, EXPEDITION).round
        if taps:
            play.touch(*(play.centre(name) if spot == "the button" else (10, 120)))
        seconds.append(seconds_of(play, kind))
        assert stored(play, EXPEDITION).round == moved
    assert seconds[1] < seconds[0] / 3


@pytest.mark.parametrize("calm", [False, True])
def test_only_with_reduced_motion_does_a_rattling_capsule_hold_still(calm):
    play = on(three_leaves())
    play.host.prefers_reduced_motion = calm
    play.press("3")
    places = set()
    while isinstance(play.scene.playback.event, Pulled):
        places.add(play.scene.moment(play.arcade.ui).centre_of(RIGHT)[0])
        play.step(seconds=0.11)
    assert (len(places) == 1) == calm
    assert play.scene.playback.rattles == 6


def test_a_lock_tallies_partner_by_partner(monkeypatch):
    lettering = Lettering(monkeypatch)
    play = on(three_leaves())
    play.press("c")
    sums = []
    while play.scene.mid_move:
        sums += [reading.text for reading in lettering.read(play) if " × " in reading.text]
        play.step(seconds=0.25)
    assert list(dict.fromkeys(sums)) == ["30 × 3", "120 × 3", "120 × 7"]


def test_a_huge_lock_is_made_more_of_than_a_plain_one():
    plain = on(three_leaves())
    plain.press("c")
    plain_seconds = seconds_of(plain, Locked)
    huge = on(three_leaves(RIGHT, trail="cliff"))
    huge.press("c")
    assert seconds_of(huge, Locked) > plain_seconds + 1
    assert set(huge.sounds) - set(plain.sounds) >= {"extreme"}


def test_a_loss_drains_the_colour_from_the_scene():
    def colourfulness(play):
        sky = play.pixels()[:, 100:160]
        return (sky.max(2) - sky.min(2)).mean()

    play = on(Expedition(pulls=7))
    before = colourfulness(play)
    play.press("1")
    watch(play)
    assert play.scene.round.phase is Phase.LOST
    assert colourfulness(play) < before / 2
    assert "game_over" in play.sounds
