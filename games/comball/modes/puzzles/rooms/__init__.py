"""Every Trick Shot. Links and saves name one by its place here, so new ones go at the end."""

from games.comball.modes.puzzles.puzzle import Room
from games.comball.modes.puzzles.rooms import bumpers, cushions, foresight, ice, openings, pillars, pockets

ROOMS = (cushions.ROOM, pillars.ROOM, bumpers.ROOM, ice.ROOM, pockets.ROOM, openings.ROOM, foresight.ROOM)
_IN_ORDER = [puzzle for room in ROOMS for puzzle in room.puzzles]
PUZZLES = dict(enumerate(_IN_ORDER, start=1))  # by the number that the player sees


def room_of(number: int) -> Room:
    return next(room for room in ROOMS if PUZZLES[number] in room.puzzles)
