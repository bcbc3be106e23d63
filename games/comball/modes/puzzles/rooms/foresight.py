"""Trick Shots that are planned two or three shots ahead."""

from games.comball.modes.puzzles.goals import Chain, Clear, Leave, Make, Sink
from games.comball.modes.puzzles.puzzle import Puzzle, Room
from games.comball.rules.physics.pieces import Bumper, Pillar, Pocket, Rail
from games.comball.rules.physics.plan import Plan
from games.engine.text import N_

ROOM = Room(
    N_("The Observatory"),
    N_("Plan backwards: where must the balls rest for the last shot?"),
    [
        Puzzle(
            N_("Far Side First"),
            Make(6),
            Plan(Pocket(180, 440), Pillar(70, 330, 22), Pillar(290, 330, 22), cloth="blue"),
            balls=[(4, 160, 230), (4, 70, 420)],
            hand=[4, 4],
            solution=[(52, 90), (-7.5, 90)],
        ),
        Puzzle(
            N_("Chain Letter"),
            Make(6),
            Plan(Pillar(70, 300, 22), right=80, cloth="blue"),
            balls=[(3, 275, 225), (3, 160, 360), (5, 250, 410)],
            hand=[1, 4],
            solution=[(55.5, 60), (5.5, 90)],
        ),
        Puzzle(
            N_("Eviction"),
            Leave(1),
            Plan(Pocket(320, 400), Pillar(120, 380, 22), cloth="blue"),
            balls=[(7, 245, 245), (2, 85, 200)],
            hand=[3, 2],
            solution=[(10.5, 90), (-18, 100)],
        ),
        Puzzle(
            N_("Tee Up"),
            Sink(6),
            Plan(Pocket(60, 450), Rail((130, 330), (130, 510)), cloth="blue"),
            balls=[(6, 240, 220)],
            hand=[2, 1],
            solution=[(53.5, 70), (-25, 100)],
        ),
        Puzzle(
            N_("Rendezvous"),
            Clear(6),
            Plan(Pillar(180, 400, 30), left=90, right=90, cloth="blue"),
            balls=[(6, 45, 200), (6, 285, 345)],
            hand=[1, 2],
            solution=[(24.5, 60), (-49.5, 80)],
        ),
        Puzzle(
            N_("Constellation"),
            Chain(3),
            Plan(Bumper(30, 330, 24), Bumper(330, 330, 24), cloth="blue"),
            balls=[(2, 115, 285), (3, 160, 325), (4, 290, 265)],
            hand=[1, 2],
            solution=[(42.5, 30), (-23.5, 90)],
        ),
        Puzzle(
            N_("Vanishing Act"),
            Sink(6),
            Plan(Pocket(40, 400), Pocket(320, 400), Bumper(180, 480, 22), cloth="blue"),
            balls=[(3, 160, 200)],
            hand=[4, 3, 5],
            solution=[(-55.5, 15), (-18.5, 50), (-24.5, 100)],
        ),
        Puzzle(
            N_("Eclipse"),
            Chain(3),
            Plan(Pillar(60, 400, 22), right=80, cloth="blue"),
            balls=[(1, 200, 145)],
            hand=[3, 2, 1],
            solution=[(-65, 85), (46, 15), (22.5, 95)],
        ),
    ],
)
