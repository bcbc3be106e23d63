"""A scene whose files do not come, and a screen that is only watched."""

import pytest

from games.engine.host import events
from tests.harness import Play

SMALL = (320, 568)


def vault_waiting_for_the_hub():
    play = Play("vault", SMALL)
    play.host.missing = {"hub"}
    play.tap("Home")
    play.wait(0.2)
    assert play.host.awaited == "hub"
    return play


@pytest.mark.parametrize(
    ("site_is_broken", "advice"), [(False, "Check your connection"), (True, "Reloading")]
)
def test_after_a_failed_download_the_scene_on_screen_plays_on(site_is_broken, advice):
    play = vault_waiting_for_the_hub()

    play.step(events.DownloadFailed("hub", site_is_broken))
    play.tap("+1 coin")

    assert advice in play.status
    assert (play.host.awaited, play.stat("Coins")) == (None, "101")


def test_files_that_come_after_all_take_nobody_away():
    play = vault_waiting_for_the_hub()
    play.step(events.DownloadFailed("hub"))

    play.host.missing = set()
    play.wait(0.5)

    assert play.host.scene == "vault"


def test_a_failure_does_not_call_off_the_way_to_another_scene():
    play = vault_waiting_for_the_hub()

    play.step(events.Route("roulette"), events.DownloadFailed("hub"))
    play.wait(0.5)

    assert play.host.scene == "roulette"


def test_the_screen_is_kept_awake_only_while_something_plays():
    play = Play("comball", SMALL)
    play.wait(1, frame=0.1)
    assert play.host.times_kept_awake == 0

    play.tap("Shoot")
    play.wait(1, frame=0.1)
    assert play.host.times_kept_awake > 0
