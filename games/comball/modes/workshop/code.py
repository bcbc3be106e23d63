"""A design as a code: nothing but numbers, in the base 32 of replays, and then their checksum.

Links and saves hold these codes, so the order of every table here is fixed.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TypeVar

from games.comball.modes.puzzles.goals import Bank, Chain, Clear, Leave, Make, Sink
from games.comball.modes.workshop.design import Design
from games.comball.modes.workshop.things import Corner, PlacedBall, Thing
from games.comball.rules.physics.balls import MAX_ANGLE, POWER_TICKS, Shot
from games.comball.rules.physics.pieces import Bumper, Ice, Pillar, Pocket, Rail
from games.comball.rules.physics.plan import Cloth
from games.comball.rules.tape import ALPHABET, digest
from games.engine.links import LinkError
from games.engine.text import N_, _

LETTER = "w"
LONGEST = 300  # well over what the limits allow, so that a table over them is told so

_FORM = "1"
_CHECKSUM_LENGTH = 6
_CLOTHS: tuple[Cloth, ...] = ("slate", "green", "blue", "plum", "wine", "teal")
_GOALS = (Make, Bank, Chain, Clear, Leave, Sink)
_KINDS = (PlacedBall, Pillar, Bumper, Rail, Ice, Pocket, Corner)
_BASE = len(ALPHABET)
_WIDEST_TICKS = Shot(MAX_ANGLE, 0).ticks[0]
_DAMAGED = N_("The code is cut off or mistyped.")
_START = re.compile(f"(?<![a-z0-9]){LETTER}[0-9][{ALPHABET}]{{8}}")

Choice = TypeVar("Choice")


@lru_cache(64)
def write_code(design: Design) -> str:
    goal = design.goal
    heading = (_CLOTHS.index(design.cloth), _GOALS.index(type(goal)), goal.number)
    parts = [LETTER, _FORM, _digits((*heading, len(design.hand), *design.hand, len(design.solution)), 1)]
    for angle, power in (shot.ticks for shot in design.solution):
        parts += [_digits([angle + _WIDEST_TICKS], 3), _digits([power], 2)]
    for thing in design.things:
        parts += [_digits([_KINDS.index(type(thing))], 1), _digits(_figures_of(thing), 2)]
    return sealed("".join(parts))


def sealed(body: str) -> str:
    """The text with its checksum."""
    return body + digest(body, _CHECKSUM_LENGTH)


@lru_cache(128)  # every code of a full shelf, which is checked at each save
def read_code(code: str) -> Design:
    """The design that exactly this code holds. Raises `LinkError` if it is damaged or over the limits."""
    if not _is_whole(code):
        raise LinkError(_(_DAMAGED))
    if not code.startswith(LETTER + _FORM):
        raise LinkError(_("It needs a newer version of the game."))
    design = _read_design(_Reader(code[len(LETTER + _FORM) : -_CHECKSUM_LENGTH]))
    if fault := design.over_limit():
        raise LinkError(fault)
    return design


def starts_in(text: str) -> bool:
    """Whether a `Link`'s text has something that begins as these codes do."""
    return _START.search(text) is not None


def find_code_in(text: str) -> str:
    """The first code in a `Link`'s text, which may be broken over lines. Raises `LinkError` if not whole."""
    start = _START.search(text)
    rest = text[start.start() :] if start else ""
    code = ""
    words: list[str] = re.findall("[a-z0-9]+", rest[: 2 * LONGEST])
    for word in words:
        code += word
        if _is_whole(code):
            return code
    raise LinkError(_(_DAMAGED))


def _is_whole(code: str) -> bool:
    has_form = len(code) <= LONGEST and re.fullmatch(f"{LETTER}[{ALPHABET}]+", code)
    return bool(has_form) and sealed(code[:-_CHECKSUM_LENGTH]) == code


def _digits(figures: Iterable[float], length: int) -> str:
    """Each figure in `length` characters, the highest first."""
    places: list[int] = [_BASE**place for place in reversed(range(length))]
    return "".join(ALPHABET[round(figure) // place % _BASE] for figure in figures for place in places)


def _figures_of(thing: Thing) -> tuple[float, ...]:
    match thing:
        case PlacedBall(number, x, y):
            return number, x, y
        case Pillar() | Bumper():
            return thing.x, thing.y, thing.radius
        case Rail(start, end):
            return *start, *end
        case Ice(left, bottom, right, top):
            return left, bottom, right, top
        case Pocket(x, y):
            return x, y
        case Corner(on_right, cut):
            return int(on_right), cut


class _Reader:
    """Takes figures from the front of a code's body. Raises `LinkError` if they run out."""

    def __init__(self, body: str) -> None:
        self.rest = body

    def figure(self, length: int = 2) -> int:
        if len(self.rest) < length:
            raise LinkError(_(_DAMAGED))
        figure = 0
        for character in self.rest[:length]:
            figure = figure * _BASE + ALPHABET.index(character)
        self.rest = self.rest[length:]
        return figure

    def point(self) -> tuple[int, int]:
        return self.figure(), self.figure()

    def one_of(self, choices: Sequence[Choice], length: int = 1) -> Choice:
        index = self.figure(length)
        if index >= len(choices):
            raise LinkError(_(_DAMAGED))
        return choices[index]


def _read_design(reader: _Reader) -> Design:
    cloth = reader.one_of(_CLOTHS)
    goal = reader.one_of(_GOALS)(reader.figure(1))
    hand = tuple(reader.figure(1) for _ball in range(reader.figure(1)))
    solution = tuple(_read_shot(reader) for _shot in range(reader.figure(1)))
    things = []
    while reader.rest:
        things.append(_read_thing(reader))
    return Design(tuple(things), hand, goal, cloth, solution)


def _read_shot(reader: _Reader) -> Shot:
    angle = reader.one_of(range(-_WIDEST_TICKS, _WIDEST_TICKS + 1), length=3)
    return Shot.from_ticks(angle, reader.one_of(range(POWER_TICKS + 1), length=2))


def _read_thing(reader: _Reader) -> Thing:
    kind = reader.one_of(_KINDS)
    if kind is PlacedBall:
        return PlacedBall(reader.figure(), *reader.point())
    if kind is Rail:
        return Rail(reader.point(), reader.point())
    if kind is Ice:
        return Ice(*reader.point(), *reader.point())
    if kind is Pocket:
        return Pocket(*reader.point())
    if kind is Corner:
        return Corner(on_right=reader.one_of((False, True), length=2), cut=reader.figure())
    post = Pillar if kind is Pillar else Bumper
    return post(*reader.point(), reader.figure())
