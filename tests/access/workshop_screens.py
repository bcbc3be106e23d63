"""The tour's part for Comball's Workshop."""

from dataclasses import replace

from games.comball.modes.puzzles.goals import Bank
from games.engine.host.events import Activate, Route
from tests.access.screens import choose, enter, settle
from tests.comball.workshop.setups import a_shelfful, query_for, section, solved, with_its_solution


def _open(play, query, **shelf):
    play.storage["comball"] = section(**shelf)
    play.step(Route("comball", query))
    settle(play)


def _shoot_to_the_end(play):
    choose(play, "Shoot", 0)
    play.scene.finish_move()
    settle(play)


def workshop(play):
    enter(play, "comball", "mode=workshop", comball={"has_shot": True})
    yield "workshop, teaching"
    for action in ("add", "goal", "hand", "help"):
        play.step(Activate(action))
        settle(play)
        yield f"workshop: {action}"
        play.press("escape")
    choose(play, "Test")
    yield "workshop, testing"
    _shoot_to_the_end(play)
    yield "workshop, test passed"
    busiest = replace(with_its_solution(40), goal=Bank(11), solution=())
    _open(play, "mode=workshop", own=[busiest], received=[solved()])
    choose(play, "Move with arrows")
    yield "workshop, with arrows"
    choose(play, "Share")
    yield "workshop, refusing to share"
    choose(play, "Shelf", 0.5)
    yield "workshop: Shelf"
    choose(play, "Remove Received 1")
    yield "workshop: removing"
    _open(play, query_for(solved(219)), received=a_shelfful(200))
    _shoot_to_the_end(play)
    yield "workshop, a friend's solved"
