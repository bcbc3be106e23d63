"""The music's suspense follows what is at stake."""

from games.roulette.expedition.rules.state import Phase
from tests.harness import Play, saved
from tests.roulette.setups import LEAF, expedition_with, section, squad_of


def tension(roulette):
    return Play("roulette", (320, 568), storage=saved(roulette=roulette)).scene.tension


def test_tension_rises_with_the_pot():
    none, little, much, most = (tension({"run": {"pot": pot}}) for pot in (0, 10, 60, 10**6))
    assert 0 == none < little < much < most == 1


def test_the_mixer_hears_the_tension_until_a_lock():
    much = tension({"run": {"pot": 60}})
    play = Play("roulette", (320, 568), storage=saved(roulette={"run": {"pot": 60}}))
    heard = []
    play.arcade.shell.audio.update = lambda seconds, tension, idle: heard.append(tension)
    play.step()
    play.press("c")
    assert heard == [much, 0, 0]


def test_on_an_expedition_tension_rises_with_the_squad():
    none, one, two = (tension(section(expedition_with(squad=squad_of(*[LEAF] * size)))) for size in range(3))
    assert 0 == none < one < two <= 1


def test_there_is_no_tension_on_the_map():
    assert tension(section(expedition_with(LEAF, phase=Phase.MAP))) == 0
