"""A simulated gamepad, which reports its state to a `Play` as a host does."""

from collections import deque

from games.engine.host.events import Pad, Unplugged
from games.engine.input.focus import ARROWS, neighbour


class Gamepad:
    def __init__(self, play, name="Xbox Wireless Controller", slot=0, rumbles=True):
        self.play = play
        self.state = Pad(slot, name, rumbles)
        play.step(self.state)

    @classmethod
    def in_hand(cls, play, **options):
        """A pad that has had its first press, which only shows the focus."""
        pad = cls(play, **options)
        pad.press("a")
        return pad

    def set(self, **changes):
        self.state = self.state._replace(**changes)
        self.play.step(self.state)

    def press(self, *buttons):
        for button in buttons:
            self.set(held=[button])
            self.set(held=[])

    def tilt(self, x, y, seconds=0.0):
        self.set(x=x, y=y)
        self.play.wait(seconds)
        self.set(x=0, y=0)

    def unplug(self):
        self.play.step(Unplugged(self.state.slot))

    def choose(self, name, seconds=0.4):
        """Steps to a button with a shoulder, and presses it."""
        for _ in self.play.buttons:
            if self.play.focused != name:
                self.press("rb")
        assert self.play.focused == name
        self.press("a")
        self.play.wait(seconds, frame=0.1)


def within_reach(ui, start):
    """The controls that directions alone lead to."""
    found = {start}
    pending = deque([start])
    while pending:
        here = ui.controls[pending.popleft()]
        for id in {neighbour(ui, here, *way).id for way in ARROWS.values()} - found:
            found.add(id)
            pending.append(id)
    return found
