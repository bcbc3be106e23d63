"""Trick Shots that bring in ice."""

from games.comball.rules.physics.pieces import Ice, Pillar, Rail
from games.comball.rules.physics.plan import Plan
from games.comball.rules.puzzles.goals import Bank, Chain, Clear, Leave, Make
from games.comball.rules.puzzles.puzzle import Puzzle, Room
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
            Plan(Ice(15, 220, 170, 495), Pillar(24, 200, 22), Pillar(240, 240, 26), cloth="teal"),
            balls=[(1, 110, 290), (2, 85, 385), (3, 50, 474)],
            hand=[1],
            solution=[(-16, 70)],
        ),
        Puzzle(
            N_("Black Ice"),
            Bank(5),
            Plan(Ice(15, 220, 345, 495), Pillar(170, 250, 26), cloth="teal"),
            balls=[(3, 285, 300), (4, 215, 450)],
            hand=[3],
            solution=[(43.5, 70)],
        ),
        Puzzle(
            N_("Figure Skating"),
            Chain(3),
            Plan(Ice(15, 170, 345, 495), cloth="teal"),
            balls=[(1, 280, 215), (2, 300, 370), (3, 220, 465), (6, 110, 330)],
            hand=[1],
            solution=[(35.5, 70)],
        ),
        Puzzle(
            N_("Curling"),
            Clear(2),
            Plan(Ice(15, 230, 345, 420), Rail((180, 230), (180, 510)), cloth="teal"),
            balls=[(2, 265, 270), (2, 310, 460), (2, 95, 270), (2, 50, 460)],
            hand=[5, 5],
            solution=[(-19.5, 70), (19, 70)],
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
                Rail((110, 430), (110, 510)),
                Rail((250, 430), (250, 510)),
                cloth="teal",
            ),
            balls=[(6, 180, 465), (4, 95, 250), (5, 275, 290)],
            hand=[4, 5],
            solution=[(-61.5, 40), (44.5, 70)],
        ),
        Puzzle(
            N_("Avalanche"),
            Leave(3),
            Plan(
                Ice(15, 170, 345, 495),
                Rail((120, 300), (120, 510)),
                Rail((240, 300), (240, 510)),
                cloth="teal",
            ),
            balls=[(1, 75, 280), (2, 45, 440), (3, 180, 300), (4, 180, 450), (5, 295, 290), (6, 305, 450)],
            hand=[3, 1, 5],
            solution=[(0, 70), (-31.5, 70), (29, 70)],
        ),
    ],
)
