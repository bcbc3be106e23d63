"""Trick Shots that introduce the pocket."""

from games.comball.modes.puzzles.goals import Clear, Leave, Sink
from games.comball.modes.puzzles.puzzle import Puzzle, Room
from games.comball.rules.physics.pieces import Bumper, Ice, Pillar, Pocket, Rail
from games.comball.rules.physics.plan import Plan
from games.engine.text import N_

ROOM = Room(
    N_("The Back Room"),
    N_("A pocket takes any ball that rolls over it."),
    [
        Puzzle(
            N_("Down the Hatch"),
            Sink(5),
            Plan(Pocket(280, 440), cloth="wine"),
            balls=[(5, 252, 320)],
            hand=[1],
            solution=[(16.5, 70)],
        ),
        Puzzle(
            N_("Made to Order"),
            Sink(4),
            Plan(Pocket(70, 420), Pillar(200, 300), cloth="wine"),
            balls=[(3, 110, 270)],
            hand=[3],
            solution=[(-16, 70)],
        ),
        Puzzle(
            N_("The Plant"),
            Sink(7),
            Plan(Pocket(324, 474), cloth="wine"),
            balls=[(2, 225, 220), (7, 275, 360)],
            hand=[4],
            solution=[(13, 85)],
        ),
        Puzzle(
            N_("Thin Cut"),
            Sink(8),
            Plan(Pocket(36, 380), cloth="wine"),
            balls=[(8, 150, 290)],
            hand=[2],
            solution=[(-2, 85)],
        ),
        Puzzle(
            N_("Side Door"),
            Clear(6),
            Plan(Pocket(36, 390), Pocket(324, 330), Rail((180, 260), (180, 510)), cloth="wine"),
            balls=[(6, 85, 270), (6, 275, 225)],
            hand=[1, 2],
            solution=[(28, 100), (-22.5, 70)],
        ),
        Puzzle(
            N_("Spring Clean"),
            Leave(0),
            Plan(Pocket(36, 400), Pocket(324, 400), cloth="wine"),
            balls=[(3, 85, 280), (5, 275, 290)],
            hand=[3, 5],
            solution=[(-24.5, 70), (23, 70)],
        ),
        Puzzle(
            N_("Eight Ball"),
            Sink(8),
            Plan(Pocket(180, 470), Bumper(60, 400), Bumper(300, 400), cloth="wine"),
            balls=[(6, 130, 220), (7, 250, 300)],
            hand=[6, 7, 1],
            solution=[(-55, 100), (57, 100)],
        ),
        Puzzle(
            N_("Grand Finale"),
            Leave(0),
            Plan(
                Pocket(45, 400),
                Pocket(315, 400),
                Pocket(180, 470),
                Ice(130, 170, 230, 410),
                Bumper(22, 220),
                Bumper(338, 220),
                cloth="wine",
            ),
            balls=[(1, 85, 290), (3, 180, 300), (5, 275, 290)],
            hand=[1, 5, 3],
            solution=[(-22.5, 70), (21.5, 70), (0, 70)],
        ),
    ],
)
