"""The music's suspense follows what is at stake."""

from games.roulette.rules.expedition.trek import Phase
from tests.harness import Play, saved
from tests.roulette.setups import LEAF, section, squad_of, trek_with


def tension(roulette):
    return Play("roulette", (320, 568), storage=saved(roulette=roulette)).scene.tension


def test_it_rises_with_the_pot_reaches_the_mixer_and_ends_with_a_lock():
    none, little, much, most = (tension({"run": {"pot": pot}}) for pot in (0, 10, 60, 10**6))
    assert 0 == none < little < much < most == 1

    play, heard = Play("roulette", (320, 568), storage=saved(roulette={"run": {"pot": 60}})), []
    play.arcade.shell.audio.update = lambda seconds, tension, idle: heard.append(tension)
    play.step()
    play.press("c")
    assert heard == [much, 0, 0]


def test_on_an_expedition_it_rises_with_the_squad_and_rests_on_the_map():
    none, one, two = (tension(section(trek_with(squad=squad_of(*[LEAF] * size)))) for size in range(3))
    assert 0 == none < one < two <= 1
    assert tension(section(trek_with(LEAF, phase=Phase.MAP))) == 0
