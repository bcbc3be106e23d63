"""Finds every mode, dialog and move by pressing whatever is on screen, so no list of them can go stale."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import NamedTuple, Protocol

from games.shell.lineup import games
from games.shell.manifest import HUB

ENTERING = "entering"
ROTATING = "rotating"
DIALOG = "dialog"
MOVE = "move"

# These leave the mode, change the settings, destroy the save or reach outside the arcade.
_SHUNNED = frozenset((
    "back", "close", "cancel", "go", "next_step", "mute", "switch", "step_volume", "quality", "fullscreen",
    "language", "share", "share_table", "copy", "paste", "save_file", "take_file", "take_code",
))  # fmt: skip
# So do these, in the dialog that the first of each pair opens.
_SHUNNED_WITHIN = frozenset({("modes", "choose"), ("mode_page", "start_at"), ("ask_to_reset", "agree")})
# Of more controls than this that share an action, such as an album's, one stands for all.
_MOST_ALIKE = 6
_SECONDS_A_LOOK = 0.7
_MOST_LOOKS = 8  # at a move that is still being shown


class Sight(NamedTuple):
    """What the accessible mirror shows."""

    scene: str
    dialog: str | None  # its title
    controls: dict[str, bool]  # by key, whether each is enabled


class Player(Protocol):
    def open(self, address: str) -> None: ...

    def press(self, key: str) -> None: ...

    def escape(self) -> None: ...

    def rotate(self) -> None: ...

    def watch(self, seconds: float) -> Sight:
        """Lets the arcade run, and returns what it then shows."""


class Step(NamedTuple):
    kind: str
    name: str


def addresses() -> list[str]:
    """The hub and every mode. Where it can be helped, no mode follows another of its game."""
    turns = [
        (turn, f"{game.name}?mode={mode.key}" if mode else game.name)
        for game in games()
        for turn, mode in enumerate(game.modes or [None])
    ]
    return [*(address for _turn, address in sorted(turns, key=lambda each: each[0])), HUB]


class Explorer:
    def __init__(self, player: Player, random: Random, moves: int) -> None:
        """In each mode, `moves` are made at random besides, to reach the screens that come later."""
        self._player = player
        self._random = random
        self._moves = moves
        self._pressed: set[tuple[str, str]] = set()  # each key, with its address or its dialog's title
        self._openers: list[tuple[str, str]] = []  # each open dialog's title, and the key that opened it
        self._sight = Sight("", None, {})

    def arrive(self, address: str) -> Iterator[Step]:
        """Opens the address, and turns the screen there and back. Yields each step as it ends."""
        self._player.open(address)
        self._look(3 * _SECONDS_A_LOOK)
        yield Step(ENTERING, address)
        for _turn in range(2):
            self._player.rotate()
            self._look(3 * _SECONDS_A_LOOK)
            yield Step(ROTATING, address)

    def explore(self, address: str) -> Iterator[Step]:
        """Takes every step that there is at the address that it has arrived at."""
        moves: list[str] = []
        moves_left = self._moves
        while True:
            repeatable = [key for key in moves if self._sight.controls.get(key)]
            if key := self._untried(address):
                step = self._press(address, key)
                if step.kind == MOVE and not self._openers:
                    moves.append(key)
                yield step
            elif self._sight.dialog:
                yield self._close(address)
            elif repeatable and moves_left:
                moves_left -= 1
                yield self._press(address, self._random.choice(repeatable))
            else:
                return
            if self._sight.scene != address.partition("?")[0]:
                self._player.open(address)
                self._look(3 * _SECONDS_A_LOOK)
                yield Step(ENTERING, address)

    def _untried(self, address: str) -> str | None:
        """The first enabled control that has not been pressed here. It then counts as pressed."""
        place = self._sight.dialog or address
        enabled = [key for key, is_enabled in self._sight.controls.items() if is_enabled]
        opener = _action(self._openers[-1][1]) if self._openers else ""
        alike = Counter(map(_action, self._sight.controls))
        for key in enabled:
            action = _action(key)
            tried = (place, action if alike[action] > _MOST_ALIKE else key)
            leaves_hub = place == HUB and action == "open"
            shunned = action in _SHUNNED or (opener, action) in _SHUNNED_WITHIN
            if not (shunned or leaves_hub or tried in self._pressed):
                self._pressed.add(tried)
                return key
        return None

    def _press(self, address: str, key: str) -> Step:
        name = self._path(address, key)
        depth = len(self._openers)
        self._player.press(key)
        for _look in range(_MOST_LOOKS):
            self._look(_SECONDS_A_LOOK, key)
            if self._sight.dialog or self._sight.controls.get(key, True):
                break
        return Step(DIALOG if len(self._openers) > depth else MOVE, name)

    def _close(self, address: str) -> Step:
        name = self._path(address, "close")
        self._player.escape()
        self._look(_SECONDS_A_LOOK / 2)
        return Step(DIALOG, name)

    def _path(self, address: str, key: str) -> str:
        return " › ".join([address, *(opener for _title, opener in self._openers), key])

    def _look(self, seconds: float, key: str = "") -> None:
        """Watches, and follows the dialogs that `key` has opened or closed."""
        self._sight = self._player.watch(seconds)
        dialog = self._sight.dialog
        titles = [title for title, _opener in self._openers]
        if dialog is None:
            self._openers = []
        elif dialog in titles:
            del self._openers[titles.index(dialog) + 1 :]
        else:
            self._openers.append((dialog, key))


def _action(key: str) -> str:
    return key.partition(":")[0]
