"""Trick Shots that introduce pillars."""

from games.comball.modes.puzzles.goals import Bank, Chain, Clear, Leave, Make
from games.comball.modes.puzzles.puzzle import Puzzle, Room
from games.comball.rules.physics.pieces import Pillar, Rail
from games.comball.rules.physics.plan import Plan
from games.engine.text import N_

ROOM = Room(
    N_("The Colonnade"),
    N_("Pillars never move. Go round them, or glance off them."),
    [
        Puzzle(
            N_("In the Way"),
            Make(4),
            Plan(Pillar(180, 250, 34), Pillar(60, 250, 26), cloth="blue"),
            balls=[(3, 165, 420)],
            hand=[3],
            solution=[(41, 100)],
        ),
        Puzzle(
            N_("Nudge"),
            Make(4),
            Plan(Pillar(160, 385, 24), Pillar(250, 215, 28), Pillar(28, 215, 26), cloth="blue"),
            balls=[(3, 115, 310), (3, 70, 470)],
            hand=[1],
            solution=[(-11.5, 100)],
        ),
        Puzzle(
            N_("Slalom"),
            Chain(3),
            Plan(Pillar(170, 215), Pillar(60, 165), Pillar(165, 340), cloth="blue"),
            balls=[(1, 110, 215), (2, 88, 270), (3, 62, 330), (4, 270, 400)],
            hand=[1],
            solution=[(-22.5, 70)],
        ),
        Puzzle(
            N_("The Gate"),
            Make(4),
            Plan(Pillar(185, 235), Pillar(295, 200), cloth="blue"),
            balls=[(2, 268, 290), (3, 296, 365)],
            hand=[2],
            solution=[(17.5, 70)],
        ),
        Puzzle(
            N_("Glance"),
            Bank(6),
            Plan(
                Pillar(258, 320, 38), Rail((0, 215), (130, 215)), Rail((360, 190), (295, 190)), cloth="blue"
            ),
            balls=[(5, 85, 300)],
            hand=[5],
            solution=[(5, 70)],
        ),
        Puzzle(
            N_("Stepping Stones"),
            Make(6),
            Plan(Pillar(180, 250, 24), Pillar(180, 380, 24), cloth="blue"),
            balls=[(3, 290, 300), (4, 70, 290), (5, 60, 440)],
            hand=[3, 4],
            solution=[(38, 70), (-27, 100)],
        ),
        Puzzle(
            N_("Picket Fence"),
            Clear(2),
            Plan(Pillar(60, 270, 16), Pillar(180, 270, 16), Pillar(300, 270, 16), cloth="blue"),
            balls=[(2, 80, 410), (2, 290, 440)],
            hand=[2, 2],
            solution=[(-14, 70), (14, 70)],
        ),
        Puzzle(
            N_("The Temple"),
            Leave(2),
            Plan(Pillar(120, 230, 18), Pillar(240, 230, 18), Pillar(180, 330, 22), cloth="blue"),
            balls=[(1, 50, 330), (2, 60, 420), (4, 305, 340), (5, 290, 440)],
            hand=[1, 4, 3],
            solution=[(-36, 70), (40.5, 100)],
        ),
    ],
)
