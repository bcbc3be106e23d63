"""A seeded player who wanders through the arcade, and checks all the way that nothing earned is lost."""

import re
from collections import deque
from datetime import date, timedelta
from pathlib import Path
from random import Random

from games.engine import languages, text
from games.engine.host.events import Activate, Back, Key, Received, Route, Visibility
from games.engine.save.transfer import as_code
from games.engine.text import _
from games.shell import lineup
from games.shell.settings.page import SettingsPage
from games.shell.settings.preview import ImportPreview
from tests.engine.save.sections import SAMPLE, SAMPLE_CODE
from tests.harness import Play, saved

SIZE = (320, 568)
FIRST_DAY = date(2027, 3, 14)
SCENES = ("hub", *lineup.NAMES)
MENU_KEYS = ("tab", "backtab", "enter", "space", "left", "right", "up", "down")
# The figures of the games' summaries that no move can lower.
RECORDS = {
    "roulette": (
        "Best Lock-In",
        "Top bank",
        "Longest run",
        "Album",
        "Monsters seen",
        "Expeditions won",
        "Best Expedition score",
    ),
    "vault": ("Packs opened", "Looks", "Foils"),
    "comball": ("Best score", "Trick Shot stars"),
}

_PAGE_DOCS = Path(__file__).parents[2] / "docs/page.md"
# What stands for each placeholder in the documented addresses.
_EXAMPLES = {
    "seed": ["2-0345-6789"],
    "deal": ["e00c0ffee", "c20270313"],
    "puzzle": ["24", "1&replay=10v95nhqkr27dd"],
    "date": ["2027-03-10"],
}
_OTHER_ADDRESSES = (
    "hub",
    "nowhere",
    "comball?deal=%&&=",
    "vault?lang=ja",
    "hub?lang=en&quality=full",
    "comball?mode=daily",
    "hub?page=today&date=2027-03-10",
)


def addresses():
    """Returns every address that docs/page.md lists, with its placeholders filled, and some others."""
    table = _PAGE_DOCS.read_text(encoding="utf-8").partition("## Addresses")[2].partition("\n## ")[0]
    found = []
    for address in re.findall(r"`#([^`]+)`", table):
        start, _equals, _value = address.rpartition("=")
        name = re.split("[?&]", start)[-1]
        if name in _EXAMPLES:
            found += [f"{start}={example}" for example in _EXAMPLES[name]]
        else:
            found.append(address)
    return list(dict.fromkeys([*found, *_OTHER_ADDRESSES]))


def earned(play):
    """Returns each count that must never fall, by a name that is the same in every language."""
    shell = play.arcade.shell
    standing = shell.standing()
    counts = {f"friend {friend.key}": 1 for friend in standing.friends}
    for game, state in standing.saves:
        counts |= {f"trophy {trophy.title}": 1 for trophy in game.trophies_held(state)}
        stars = game.task.stars(state) if game.task else {}
        for day, count in stars.items():
            counts[f"{game.name} played on {day}"] = 1
            counts[f"{game.name} stars on {day}"] = count
        summary = game.summarise(state.to_data())
        figures = {summary.label: int("0" + re.sub("[^0-9]", "", summary.value)), **summary.others}
        counts |= {f"{game.name}: {label}": figures[_(label)] for label in RECORDS.get(game.name, ())}
    return counts


class Wanderer:
    def __init__(self, seed):
        self.random = Random(seed)
        self.play = Play(size=SIZE, seed=seed, storage=saved(**SAMPLE), today=FIRST_DAY)
        self.best = earned(self.play)
        self.trail = deque(maxlen=30)  # the latest steps, to explain a failure
        self.keys_pressed = set()
        self._old_codes = [SAMPLE_CODE]

    @property
    def shell(self):
        return self.play.arcade.shell

    def follow(self, address):
        """Follows a link, and waits until its scene takes input."""
        scene, _mark, query = address.partition("?")
        self._send(Route(scene, query))
        self._arrive()

    def return_to(self, scene):
        """Closes any dialog, and waits until the scene takes the next move."""
        self._send(Back(0))
        if self.shell.destination is not None or self.shell.scene_name != scene:
            self.follow(scene)
        self._wait_for_move(frames=50)

    def press_keys(self, count):
        """Presses keys that the top layer binds, or that work in menus, or that only other games bind."""
        for _press in range(count):
            own = keys_of(self._top_layer().bindings)
            if own and self.random.random() < 0.7:
                self.press(self.random.choice(own))
            else:
                self.press(self.random.choice([*MENU_KEYS, *GAME_KEYS]))

    def press(self, key):
        """Presses a key, unless it could agree to a Reset or an Import that nothing then restores."""
        if key in ("enter", "space") and self._in_settings():
            return
        self.keys_pressed.add(key)
        self.play.host.events.append(Key(key))
        self._send(Key(key, down=False))
        self._pause()

    def make_moves(self, count):
        """Presses any buttons and keys, but for those that leave the game or that agree to lose progress."""
        for _move in range(count):
            keys = [node.key for node in self.play.host.nodes if node.role == "button" and not node.disabled]
            keys = [key for key in keys if key not in ("back", "settings")]
            if self._in_settings() or (self.play.dialog and self.random.random() < 0.2):
                self._send(Back(0))
            elif keys and self.random.random() < 0.4:
                self._send(Activate(self.random.choice(keys)))
                self._pause()
            else:
                self.press_keys(1)
        self.check()

    def change_language(self):
        self._open_settings()
        self._send(Activate("languages"))
        self._send(Activate(f"language:{self.random.choice(list(languages.NAMES))}"))
        self._arrive()

    def jump_date(self):
        """Lets midnight pass, or flies west, or sets the clock wrong, whatever is on screen."""
        self.play.host.date += timedelta(self.random.choice([1, 1, 1, -1, 2, -5, 40, -400]))
        self.trail.append(self.play.host.date)
        self.play.wait(0.6, frame=0.1)

    def import_then_restore(self):
        """Imports an older code, plays on a little, and then restores what the import replaced."""
        self._arrive()
        self.check()
        best = self.best
        code = self.random.choice(self._old_codes)
        self._old_codes.append(as_code(self.shell.saves.snapshot(dict.fromkeys(lineup.NAMES, dict))))
        self._send(Received(code.encode()))
        self._agree()
        self.best = earned(self.play)
        self.make_moves(2)
        self._restore_and_discard()
        self.best = best

    def reset_then_restore(self):
        self.check()
        self._open_settings()
        self._send(Activate("ask_to_reset"))
        self._agree()
        self._restore_and_discard()

    def reload(self):
        """Opens the arcade anew. Half of the time the page is killed, and so is never told it is hidden."""
        self.check()
        if self.random.random() < 0.5:
            self._send(Visibility(visible=False))
        self.trail.append("reload")
        text.use(languages.ENGLISH)  # as in a new process
        self.play = self.play.reopened(size=SIZE, seed=self.random.randrange(1000))
        self._arrive()

    def check(self):
        """Asserts that nothing earned has fallen, and that no save has had to be set aside."""
        now = earned(self.play)
        fallen = {
            name: (count, now.get(name, 0)) for name, count in self.best.items() if now.get(name, 0) < count
        }
        assert not fallen, f"these fell, from and to: {fallen}"
        assert not [name for name in self.play.storage if "unreadable" in name]
        self.best = now

    def _restore_and_discard(self):
        """Restores the copy, if one was needed, and discards the copy that this leaves."""
        for action in ("restore:0", "ask_to_discard:0"):
            self._open_settings()
            if action in self.play.arcade.ui.controls:
                self._send(Activate(action))
                self._agree()
        self._send(Back(0))

    def _agree(self):
        assert "agree" in self.play.arcade.ui.controls
        self._send(Activate("agree"))
        self._arrive()

    def _open_settings(self):
        self._arrive()
        self._send(Back(0))
        self.trail.append("Settings")
        self.shell.open_settings()
        self.play.step()

    def _in_settings(self):
        return any(isinstance(layer, SettingsPage | ImportPreview) for layer in self.shell.modals)

    def _top_layer(self):
        return self.shell.modals[-1] if self.shell.modals else self.shell.scene

    def _send(self, event):
        self.trail.append((self.shell.scene_name, self.play.dialog, repr(event)[:80]))
        self.play.step(event, seconds=0.1)

    def _pause(self):
        """Mostly hurries on, and sometimes waits for a move to be shown."""
        self._wait_for_move(frames=self.random.choice([0, 0, 15]))

    def _wait_for_move(self, frames):
        for _frame in range(frames):
            if not self._top_layer().mid_move:
                break
            self.play.step(seconds=0.1)

    def _arrive(self):
        for _frame in range(20):
            self.play.step(seconds=0.1)
            if self.shell.destination is None and not self.play.arcade.display.sliding:
                return
        raise AssertionError("the scene never opened")


def keys_of(bindings):
    return sorted({key for binding in bindings for key in binding.keys.split()})


GAME_KEYS = keys_of(binding for game in lineup.games() for binding in game.bindings)
