"""Trick Shots whose first shot clears the way for the second, or lines it up."""

from games.comball.modes.puzzles.goals import Chain, Make
from games.comball.modes.puzzles.puzzle import Puzzle, Room
from games.comball.rules.physics.pieces import Ice, Pillar, Rail
from games.comball.rules.physics.plan import Plan
from games.engine.text import N_

ROOM = Room(
    N_("The Library"),
    N_("The first shot only sets up the second. It is seldom the green one."),
    [
        Puzzle(
            N_("Doorman"),
            Make(4),
            Plan(Rail((0, 290), (120, 290)), Rail((240, 290), (360, 290)), cloth="green"),
            balls=[(8, 180, 305), (3, 220, 470), (1, 75, 215)],
            hand=[1, 3],
            solution=[(9, 40), (2, 100)],
        ),
        Puzzle(
            N_("Two Sentries"),
            Make(3),
            Plan(Rail((0, 330), (100, 330)), Rail((260, 330), (360, 330)), cloth="green"),
            balls=[(6, 123, 280), (7, 220, 290), (2, 250, 380), (4, 45, 200)],
            hand=[4, 2],
            solution=[(17.5, 30), (4, 85)],
        ),
        Puzzle(
            N_("After You"),
            Make(6),
            Plan(Rail((200, 250), (360, 250)), right=80, cloth="green"),
            balls=[(5, 245, 335), (2, 30, 360), (7, 130, 330)],
            hand=[2, 5],
            solution=[(-19, 45), (-52, 95)],
        ),
        Puzzle(
            N_("Valet Parking"),
            Chain(2),
            Plan(Pillar(290, 330, 24), cloth="green"),
            balls=[(2, 40, 295), (3, 320, 245)],
            hand=[3, 2],
            solution=[(-9, 90), (-40, 80)],
        ),
        Puzzle(
            N_("Cold Storage"),
            Chain(3),
            Plan(Ice(190, 200, 345, 495), cloth="green"),
            balls=[(1, 310, 170), (2, 320, 310), (3, 135, 265)],
            hand=[3, 1],
            solution=[(9, 10), (40, 85)],
        ),
        Puzzle(
            N_("Missing Link"),
            Chain(3),
            Plan(left=80, cloth="green"),
            balls=[(1, 200, 230), (2, 140, 280), (3, 225, 390)],
            hand=[2, 1],
            solution=[(49, 40), (9, 100)],
        ),
        Puzzle(
            N_("Blind Date"),
            Make(5),
            Plan(Pillar(180, 330, 26), cloth="green"),
            balls=[(3, 135, 200), (4, 300, 265), (1, 320, 160)],
            hand=[1, 3],
            solution=[(-59, 80), (22, 65)],
        ),
        Puzzle(
            N_("Special Delivery"),
            Make(8),
            Plan(Rail((180, 300), (180, 420)), left=80, right=80, cloth="green"),
            balls=[(6, 115, 200), (7, 295, 295), (1, 325, 155)],
            hand=[1, 6],
            solution=[(-52, 85), (15, 55)],
        ),
    ],
)
