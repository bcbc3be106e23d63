"""Trick Shots that introduce ice."""

from games.comball.modes.puzzles.goals import Bank, Chain, Clear, Leave, Make
from games.comball.modes.puzzles.puzzle import Puzzle, Room
from games.comball.rules.physics.pieces import Ice, Pillar, Rail
from games.comball.rules.physics.plan import Plan
from games.engine.text import N_

ROOM = Room(
    N_("The Ice House"),
    N_("On ice a ball hardly slows, so a merge slides on to the next."),
    [
        Puzzle(
            N_("Thin Ice"),
            Make(3),
            Plan(Ice(190, 230, 345, 495), cloth="teal"),
            balls=[(1, 245, 315), (2, 290, 478)],
            hand=[1],
            solution=[(13.5, 70)],
        ),
        Puzzle(
            N_("Long Slide"),
            Chain(3),
            Plan(Ice(15, 200, 190, 495), Pillar(24, 200, 22), Pillar(270, 220, 26), cloth="teal"),
            balls=[(1, 115, 250), (2, 60, 370), (3, 100, 474)],
            hand=[1],
            solution=[(-24.5, 70)],
        ),
        Puzzle(
            N_("Black Ice"),
            Bank(5),
            Plan(Ice(15, 220, 345, 495), Pillar(190, 250, 26), Pillar(250, 440, 22), cloth="teal"),
            balls=[(3, 285, 310), (4, 120, 420)],
            hand=[3],
            solution=[(47.5, 70)],
        ),
        Puzzle(
            N_("Figure Skating"),
            Chain(3),
            Plan(Ice(15, 170, 345, 495), cloth="teal"),
            balls=[(1, 280, 215), (2, 300, 370), (3, 170, 470), (6, 110, 330)],
            hand=[1],
            solution=[(39, 100)],
        ),
        Puzzle(
            N_("Curling"),
            Clear(2),
            Plan(
                Ice(15, 230, 345, 420),
                Rail((180, 230), (180, 510)),
                Pillar(20, 190, 20),
                Pillar(340, 190, 20),
                cloth="teal",
            ),
            balls=[(2, 255, 300), (2, 315, 470), (2, 105, 300), (2, 45, 470)],
            hand=[5, 5],
            solution=[(-16.5, 70), (16.5, 70)],
        ),
        Puzzle(
            N_("Snowplough"),
            Clear(4),
            Plan(Ice(15, 250, 345, 400), Pillar(180, 200), cloth="teal"),
            balls=[(4, 95, 260), (4, 50, 440), (4, 290, 330)],
            hand=[1, 4],
            solution=[(-22, 70), (33.5, 70)],
        ),
        Puzzle(
            N_("Ice Hockey"),
            Make(7),
            Plan(
                Ice(15, 160, 345, 420),
                Rail((118, 410), (118, 510)),
                Rail((242, 410), (242, 510)),
                Pillar(22, 170, 22),
                cloth="teal",
            ),
            balls=[(6, 180, 465), (4, 95, 250), (5, 275, 290)],
            hand=[4, 5],
            solution=[(-20.5, 10), (49.5, 70)],
        ),
        Puzzle(
            N_("Avalanche"),
            Leave(3),
            Plan(
                Ice(15, 170, 345, 495),
                Rail((120, 300), (120, 510)),
                Rail((240, 300), (240, 510)),
                Pillar(130, 215, 16),
                Pillar(230, 215, 16),
                cloth="teal",
            ),
            balls=[(1, 62, 310), (2, 45, 450), (3, 180, 330), (4, 180, 460), (5, 298, 320), (6, 305, 460)],
            hand=[3, 1, 5],
            solution=[(0, 70), (-38.5, 70), (42, 70)],
        ),
    ],
)
