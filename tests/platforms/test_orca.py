"""What the Orca screen reader says while the arcade is played in Firefox."""

import re

import pytest

from tests.platforms.browsers import firefox
from tests.platforms.moves import FIRST_MOVES
from tests.platforms.orca import CUT_OFF, orca
from tests.platforms.programs import private_desktop, wait_until
from tests.platforms.remote import serving_remotely

PATIENCE_SECONDS = 30


class BlindPlayer:
    def __init__(self, page, listener):
        self.page = page
        self.listener = listener

    def _words(self):
        return " ".join(line for line in self.listener.heard() if line is not CUT_OFF)

    def hear(self, pattern):
        """Waits for words, and returns all that was said. They must be said once, and not be cut off."""
        try:
            wait_until(lambda: re.search(pattern, self._words()), pattern, PATIENCE_SECONDS)
        except TimeoutError:
            pytest.fail(f"Orca never said {pattern!r}, but only {self.listener.heard()}")
        heard = self.listener.wait_for_quiet()
        assert CUT_OFF not in heard, heard
        assert len(set(heard)) == len(heard), heard
        return " ".join(heard)

    def open(self, address, title):
        self.page.follow("hub")
        self.listener.wait_for_quiet()
        self.listener.press("Control_L")  # after an arrow key, Orca ignores the focus until the next key
        self.page.follow(address)
        return self.hear(f"{title} heading level 1")

    def press(self, start):
        if not self.page.focused().startswith(start):
            self.listener.forget()
            self.page.focus(start)
            wait_until(lambda: start in self._words(), f"Orca to name {start}", PATIENCE_SECONDS)
        self.listener.wait_for_quiet()
        self.listener.press("Return")


@pytest.fixture(scope="module")
def player(site, tmp_path_factory):
    """Arrives as a player does: the hub takes the front page's place while Orca is reading that out."""
    home = tmp_path_factory.mktemp("home")
    with serving_remotely(site, home) as page, private_desktop(home) as desktop, orca(desktop) as listener:
        page.downloads_allowed.clear()
        with firefox(page, desktop):
            listener.focus_window("Pocket Arcade")
            page.load("")
            wait_until(lambda: "link" in listener.heard(), "Orca to read the front page", PATIENCE_SECONDS)
            page.downloads_allowed.set()
            page.wait_for_scene("hub")
            yield BlindPlayer(page, listener)


def test_the_reading_goes_on_into_the_hub_and_can_be_stopped_for_a_dialog(player):
    listener = player.listener
    wait_until(lambda: "Play Pocket Roulette" in listener.heard(), "Orca to read the hub", PATIENCE_SECONDS)
    listener.press("Control_L")

    player.press("Settings")
    assert player.hear("Close push button") == "Settings dialog Close push button."
    listener.press("Escape")
    player.hear("Settings push button")


def test_a_game_and_the_hub_are_named_as_their_buttons_open_them(player):
    player.page.follow("hub")
    player.press("Play Shop Window")
    assert "In the pack:" in player.hear("Emoji Vault heading level 1")

    player.press("Home")
    player.hear("Pocket Arcade heading level 1")


def test_a_trick_shot_is_aimed_by_ear_and_won(player):
    words = player.open("comball?puzzle=1", "Comball")
    assert "Make ball 2." in words
    degrees, side = re.search(r"Ball 1: (\d+)° (left|right)", player.page.text()).groups()

    player.listener.press("Tab")
    player.hear("Aim tool bar Shoot push button")
    player.listener.press(*[side.title()] * (int(degrees) - 1))
    player.listener.wait_for_quiet()
    player.listener.press(side.title())
    player.hear(f"Aim {degrees}° {side}")

    player.listener.press("space")
    words = player.hear("Next Trick Shot push button")
    assert "Made ball 2. Solved in 1 shot. 3 stars of 3." in words


@pytest.mark.parametrize("move", FIRST_MOVES, ids=lambda move: move.address)
def test_each_mode_is_named_and_its_move_is_told(player, move):
    player.open(move.address, move.title)
    for name in move.buttons:
        player.press(name)

    player.hear(move.outcome)


def test_a_dialog_is_named_and_read_and_gives_the_focus_back(player):
    player.open("roulette?mode=classic", "Pocket Roulette")
    player.press("Settings")
    assert player.hear("Close push button") == "Settings dialog Close push button."

    player.press("Reset")
    player.hear(r"Reset everything\? dialog This erases your records")
    player.listener.press("Escape")
    player.hear("Reset push button")
    player.listener.press("Escape")
    player.hear("Settings push button")
