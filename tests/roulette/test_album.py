"""The Album, and a monster's portrait."""

from games.roulette.rules import monsters
from tests.access.screens import choose
from tests.harness import Play, saved
from tests.roulette.setups import SMALL


def test_the_album_tells_locked_from_seen_from_unknown():
    data = {"run": {"pot": 10, "encounter": 2, "squad": ["hootle"]}, "seen": ["hootle", "embit"]}
    play = Play("roulette", storage=saved(roulette=data))
    assert "Squad: Hootle" in play.texts
    play.press("c")
    play.tap("Album")
    assert play.stat("Album") == "1 / 24" and {"Hootle: Locked in ×1", "Embit: Seen"} <= set(play.buttons)
    assert play.texts.count("Unknown monster: Not met") == 22


def test_the_album_opens_at_a_new_monster_once():
    rare = monsters.RARE[-1]
    play = Play("roulette", storage=saved(roulette={"run": {"pot": 10, "squad": [rare]}}))
    play.press("c")
    for in_view in (True, False):
        play.tap("Album")
        play.wait(0.3)
        [tile] = [node for node in play.host.nodes if node.label.startswith(monsters.name_of(rare))]
        assert (tile.box[1] + tile.box[3] < 844) is in_view
        play.press("escape")


def test_the_album_tells_of_each_monster_that_has_been_met():
    play = Play("roulette", SMALL, storage=saved(roulette={"album": {"embit": 3}}))
    for name in ("Album", "Embit: Locked in ×3"):
        choose(play, name)
    assert play.dialog == "Embit" and play.texts[1:] == [
        "Spark family",
        "Has been toasting the same marshmallow for years.",
        "Expedition power: Kindle",
        "The middle capsule pays 26 more points, rising by 2 with each lock.",
        "Locked in 3 times",
    ]
