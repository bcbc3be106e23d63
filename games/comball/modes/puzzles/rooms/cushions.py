"""Trick Shots that introduce cushions."""

from games.comball.modes.puzzles.goals import Bank, Chain, Clear, Leave, Make
from games.comball.modes.puzzles.puzzle import Puzzle, Room
from games.comball.rules.physics.plan import Plan
from games.engine.text import N_

ROOM = Room(
    N_("The Parlour"),
    N_("Cushions turn a shot, and it leaves them flatter than it came."),
    [
        Puzzle(
            N_("First Touch"),
            Make(2),
            Plan(cloth="green"),
            balls=[(1, 250, 290), (4, 95, 390)],
            hand=[1],
            solution=[(14, 100)],
        ),
        Puzzle(
            N_("Dominoes"),
            Make(4),
            Plan(cloth="green"),
            balls=[(2, 120, 230), (3, 97, 302), (5, 265, 380)],
            hand=[2],
            solution=[(-17.5, 70)],
        ),
        Puzzle(
            N_("Matchmaker"),
            Make(6),
            Plan(cloth="green"),
            balls=[(5, 215, 250), (5, 160, 390)],
            hand=[1, 2],
            solution=[(17.5, 70)],
        ),
        Puzzle(
            N_("Hat Trick"),
            Chain(3),
            Plan(cloth="green"),
            balls=[(1, 228, 175), (2, 247, 228), (3, 268, 286), (6, 90, 360)],
            hand=[1],
            solution=[(19.5, 70)],
        ),
        Puzzle(
            N_("Off the Wall"),
            Bank(3),
            Plan(cloth="green"),
            balls=[(2, 270, 340), (6, 222, 205), (4, 90, 420)],
            hand=[2],
            solution=[(47.5, 100)],
        ),
        Puzzle(
            N_("Corner Shop"),
            Bank(5),
            Plan(left=130, cloth="green"),
            balls=[(4, 210, 472), (7, 180, 350), (6, 262, 385), (1, 322, 450)],
            hand=[4],
            solution=[(-33.5, 100)],
        ),
        Puzzle(
            N_("Two Birds"),
            Clear(1),
            Plan(cloth="green"),
            balls=[(1, 70, 300), (1, 290, 400), (6, 180, 330)],
            hand=[1, 1],
            solution=[(-32.5, 70), (23.5, 100)],
        ),
        Puzzle(
            N_("Both Corners"),
            Leave(2),
            Plan(left=110, right=110, cloth="green"),
            balls=[(2, 70, 300), (3, 75, 385), (5, 285, 290), (6, 275, 385)],
            hand=[2, 5, 1],
            solution=[(-30, 70), (29.5, 70)],
        ),
    ],
)
