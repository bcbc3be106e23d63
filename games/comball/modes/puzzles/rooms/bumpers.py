"""Trick Shots that introduce bumpers."""

from games.comball.modes.puzzles.goals import Bank, Chain, Clear, Leave, Make
from games.comball.modes.puzzles.puzzle import Puzzle, Room
from games.comball.rules.physics.pieces import Bumper, Rail
from games.comball.rules.physics.plan import Plan
from games.engine.text import N_

ROOM = Room(
    N_("The Pinball Hall"),
    N_("A bumper kicks a ball away, even a slow one."),
    [
        Puzzle(
            N_("Return Post"),
            Make(5),
            Plan(Bumper(130, 400, 26), cloth="plum"),
            balls=[(3, 145, 280), (4, 50, 250)],
            hand=[3],
            solution=[(-17.5, 70)],
        ),
        Puzzle(
            N_("Guard Dogs"),
            Make(4),
            Plan(Bumper(120, 300, 26), Bumper(240, 300, 26), Bumper(180, 215, 26), cloth="plum"),
            balls=[(3, 180, 435), (6, 50, 460)],
            hand=[3],
            solution=[(33, 100)],
        ),
        Puzzle(
            N_("Ricochet"),
            Chain(2),
            Plan(Bumper(70, 380, 30), Bumper(290, 300, 26), cloth="plum"),
            balls=[(1, 120, 235), (2, 35, 205), (5, 220, 440)],
            hand=[1],
            solution=[(-25, 70)],
        ),
        Puzzle(
            N_("Boomerang"),
            Make(4),
            Plan(Bumper(310, 370, 32), cloth="plum"),
            balls=[(2, 245, 240), (3, 130, 195)],
            hand=[2],
            solution=[(18, 70)],
        ),
        Puzzle(
            N_("Boing"),
            Bank(5),
            Plan(Bumper(104, 320, 38), Rail((360, 215), (230, 215)), Rail((0, 190), (65, 190)), cloth="plum"),
            balls=[(4, 280, 295)],
            hand=[4],
            solution=[(-4.5, 70)],
        ),
        Puzzle(
            N_("Jackpot"),
            Leave(2),
            Plan(Bumper(70, 410, 30), Bumper(290, 410, 30), cloth="plum"),
            balls=[(4, 110, 260), (5, 42, 165), (1, 250, 260), (2, 325, 175)],
            hand=[4, 1, 3],
            solution=[(-22.5, 70), (21.5, 70)],
        ),
        Puzzle(
            N_("Flippers"),
            Clear(3),
            Plan(
                Bumper(180, 370, 36), Rail((0, 250), (115, 215)), Rail((360, 250), (245, 215)), cloth="plum"
            ),
            balls=[(3, 65, 285), (3, 295, 285)],
            hand=[3, 3],
            solution=[(-6, 70), (6, 70)],
        ),
        Puzzle(
            N_("Multiball"),
            Clear(1),
            Plan(
                Bumper(110, 250),
                Bumper(250, 250),
                Rail((110, 370), (110, 510)),
                Rail((250, 370), (250, 510)),
                cloth="plum",
            ),
            balls=[(1, 45, 400), (1, 180, 440), (1, 315, 400)],
            hand=[1, 1, 1],
            solution=[(0, 70), (-34.5, 70), (34.5, 70)],
        ),
    ],
)
