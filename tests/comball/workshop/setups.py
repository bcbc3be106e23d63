"""Designs, codes and screens for the Workshop's tests."""

from dataclasses import replace

from games.comball import GAME
from games.comball.modes.puzzles.rooms import PUZZLES
from games.comball.modes.workshop import WORKSHOP
from games.comball.modes.workshop.code import write_code
from games.comball.modes.workshop.design import STARTER, Design
from games.comball.modes.workshop.layout import arrange_editor
from games.comball.modes.workshop.rules import MOST_KEPT, Kept
from games.comball.modes.workshop.things import PlacedBall
from games.comball.progress import Progress
from games.comball.rules.physics.balls import Shot
from games.engine.save.document import pack
from tests.comball.screen import stored, until
from tests.harness import MemoryStorage, Play

SMALL = (320, 568)
STRAIGHT_UP = Shot.of(0, 50)
MISS = Shot.of(72, 0)


def solved(height=300):
    """A design that a shot straight up solves. Each height gives another."""
    return replace(STARTER, things=(PlacedBall(1, 180, height),), solution=(STRAIGHT_UP,))


def with_its_solution(number):
    return replace(Design.copy_of(PUZZLES[number]), solution=tuple(PUZZLES[number].shots))


def query_for(design):
    return f"made={write_code(design)}"


def section(own=(), received=()):
    """Comball's section of a save, with these designs on the shelf."""
    progress = Progress(has_shot=True)
    shelf = progress.modes.enter(WORKSHOP).records
    shelf.own = [Kept(number, write_code(design)) for number, design in enumerate(own, 1)]
    shelf.received = [Kept(number, write_code(design)) for number, design in enumerate(received, 1)]
    data = progress.to_data()
    GAME.read(data)
    return pack(data)


def a_shelfful(first_height):
    return [solved(first_height + index) for index in range(MOST_KEPT)]


def workshop(own=(), received=(), query="mode=workshop"):
    return Play("comball", SMALL, storage=MemoryStorage(comball=section(own, received)), query=query)


def shelf_of(play):
    return stored(play).modes.of(WORKSHOP).records


def on_screen(play, x, y):
    """Where a place on the editor's table is."""
    return arrange_editor(play.arcade.ui.safe).table.on_screen(x, y)


def press(play, *names):
    """Presses buttons as a screen reader does, and lets each new screen come."""
    for name in names:
        play.activate(name)
        play.step()


def shoot(play, *shots):
    """Fires the shots, and waits until a result would be on show."""
    for shot in shots:
        play.scene.aim.shot = shot
        play.activate("Shoot")
        until(play, lambda: not play.scene.game.rolling)
    play.wait(0.8, frame=0.1)
