"""The editor's picture: the table with its things, and the tools round it."""

from typing import NamedTuple

from games.comball.modes.puzzles import words as puzzle_words
from games.comball.modes.puzzles.hud import Names, draw_badge, draw_goal, draw_heading
from games.comball.modes.workshop import pictures, words
from games.comball.modes.workshop.design import Design
from games.comball.modes.workshop.layout import EditorLayout
from games.comball.modes.workshop.things import Corner, PlacedBall, Thing, middle, resized, turned
from games.comball.rules.live_table import Danger
from games.comball.rules.physics.balls import WIDTH
from games.comball.rules.physics.pieces import Ice, Pocket
from games.comball.view import hud
from games.comball.view.art.ball_art import token
from games.comball.view.layout import Layout
from games.comball.view.look import (
    CREAM_BUTTON,
    INK,
    IVORY,
    RED,
    SPENT_BUTTON,
    YELLOW,
    YELLOW_BUTTON,
)
from games.engine.render.color import alpha
from games.engine.text import N_, _, join_sentences
from games.engine.ui.box import Box
from games.engine.ui.buttons import button, button_face
from games.engine.ui.flow import FILL, column, row
from games.engine.ui.frame import Ui
from games.engine.ui.theme import Plate, TextStyle
from games.engine.ui.view import view

# What lies over what. Any other piece is between the pockets and the corners.
_DEPTHS: dict[type, int] = {Ice: 0, Pocket: 1, Corner: 3, PlacedBall: 4}
_PIECE_DEPTH = 2
_BUBBLE = Plate(INK, INK, radius=16, edge=alpha(IVORY, 0.5), edge_width=1.5)


class _Tool(NamedTuple):
    action: str
    name: str
    icon: str
    enabled: bool


def depth(thing: Thing) -> int:
    return _DEPTHS.get(type(thing), _PIECE_DEPTH)


def draw_things(
    ui: Ui, table: Layout, things: tuple[Thing, ...], chosen: Thing | None, *, fits: bool
) -> None:
    """Draws `things`, and the `chosen` one with its glow, which is red unless it `fits`."""
    level = _PIECE_DEPTH if chosen is None else depth(chosen)
    with ui.clipped(table.felt):
        _draw_still(ui, table, tuple(thing for thing in things if depth(thing) <= level))
        if chosen is not None:
            glow = pictures.glow(chosen, IVORY if fits else RED, table.zoom * ui.scale)
            ui.image(glow, *table.on_screen(*middle(chosen)))
            _draw_thing(ui, table, chosen)
        _draw_still(ui, table, tuple(thing for thing in things if depth(thing) > level))


@view
def _draw_still(ui: Ui, table: Layout, things: tuple[Thing, ...]) -> None:
    for thing in sorted(things, key=depth):
        _draw_thing(ui, table, thing)


def _draw_thing(ui: Ui, table: Layout, thing: Thing) -> None:
    ui.image(pictures.picture(thing, table.zoom, ui.scale), *table.on_screen(*middle(thing)))


@view
def draw_puzzle(ui: Ui, table: Layout, design: Design, title: str, *, shows_goal: bool) -> None:
    """Draws the design's name, par and goal, and mirrors its table."""
    names = Names(words.progress(design), title, _("Workshop: {title}", title=title))
    ui.describe(names.spoken, table.heading, "heading")
    draw_heading(ui, table.heading, names)
    ui.figure(N_("Par"), len(design.solution) or _("None"), table.heading)
    if shows_goal:
        draw_goal(ui, table.goal, design.goal)
    hud.draw_line(ui, table, Danger.CLEAR)
    if design.things:
        ui.describe(join_sentences(*map(words.whereabouts, design.things)), table.felt)


@view
def draw_lesson(ui: Ui, table: Layout, how: str) -> None:
    """Draws a bubble that tells a new maker what to do."""
    bubble = Box.around(*table.on_screen(WIDTH / 2, 190), min(270, table.felt.width - 10), 104)
    ui.plate(_BUBBLE, bubble)
    first, second = column(bubble.inset(8, 5), FILL, 38)
    ui.paragraph(how, first, TextStyle(15))
    ui.paragraph(_("Solve it in Test to share it."), second, TextStyle(14, YELLOW))


@view
def draw_tools(
    ui: Ui, layout: EditorLayout, design: Design, chosen: Thing | None, *, nudging: bool, can_undo: bool
) -> None:
    goal, move, hand = layout.behind_line
    _draw_goal_button(ui, goal, design)
    _draw_move_button(ui, move, chosen, nudging=nudging)
    _draw_hand_button(ui, hand, design.hand)
    first, *others = _nudging_tools(chosen) if nudging else _shaping_tools(chosen)
    others.append(_Tool("undo", _("Undo"), "undo", can_undo))
    _draw_tool(ui, layout.tools[0], first)
    _draw_next_button(ui, layout.tools[1], chosen)
    for box, tool in zip(layout.tools[2:], others, strict=True):
        _draw_tool(ui, box, tool)
    button(ui, "add", _("Add"), layout.add, CREAM_BUTTON, size=17, icon="plus", sound=None)
    button(ui, "test", _("Test"), layout.test, YELLOW_BUTTON, size=17, icon="play")


def _shaping_tools(chosen: Thing | None) -> list[_Tool]:
    is_ball = isinstance(chosen, PlacedBall)
    can_shrink = chosen is not None and resized(chosen, -1) != chosen
    can_grow = chosen is not None and resized(chosen, 1) != chosen
    return [
        _Tool("resize:-1", _("Lower number") if is_ball else _("Smaller"), "minus", can_shrink),
        _Tool("resize:1", _("Higher number") if is_ball else _("Bigger"), "plus", can_grow),
        _Tool("turn", _("Turn it"), "turn", chosen is not None and turned(chosen) != chosen),
        _Tool("remove", _("Remove"), "bin", chosen is not None),
    ]


def _nudging_tools(chosen: Thing | None) -> list[_Tool]:
    names = {"left": _("Move left"), "right": _("Move right"), "up": _("Move up"), "down": _("Move down")}
    return [_Tool(f"nudge:{way}", name, way, chosen is not None) for way, name in names.items()]


def _draw_tool(ui: Ui, box: Box, tool: _Tool) -> None:
    button(
        ui,
        tool.action,
        "",
        box,
        CREAM_BUTTON,
        size=19,
        icon=tool.icon,
        name=tool.name,
        enabled=tool.enabled,
        disabled_style=SPENT_BUTTON,
        sound=None,
    )


def _draw_next_button(ui: Ui, box: Box, chosen: Thing | None) -> None:
    """Draws the chosen thing among its tools, as the button that chooses the next."""
    state = ui.control("next", _("Choose the next thing"), box, enabled=chosen is not None)
    face = button_face(ui, box, SPENT_BUTTON, state)
    if chosen is not None:
        ui.image(
            pictures.emblem(chosen, round(min(face.width, face.height)) - 10, ui.scale), face.cx, face.cy
        )


def _draw_move_button(ui: Ui, box: Box, chosen: Thing | None, *, nudging: bool) -> None:
    """Draws the control that a gamepad steers from. Pressing it swaps the tools for arrows."""
    ui.describe(_("Move the chosen thing"), box, role="arrows")
    state = ui.control("arrows", _("Move with arrows"), box, switched_on=nudging, playfield=True)
    face = button_face(ui, box, YELLOW_BUTTON if nudging else CREAM_BUTTON, state)
    ui.icon("move", face.cx, face.cy, 24, INK)
    if chosen is not None:
        ui.describe(_("Chosen: {thing}", thing=words.name(chosen)), box)


def _draw_goal_button(ui: Ui, box: Box, design: Design) -> None:
    name = _("Change the goal: {goal}", goal=puzzle_words.goal(design.goal))
    place = _draw_captioned(ui, box, "goal", name, _("GOAL"))
    draw_badge(ui, place, design.goal, _radius_in(place))


def _draw_hand_button(ui: Ui, box: Box, hand: tuple[int, ...]) -> None:
    name = _("Change the hand: {balls}", balls=", ".join(map(str, hand)))
    place = _draw_captioned(ui, box, "hand", name, _("HAND"))
    radius = _radius_in(place)
    for ball, cell in zip(hand, row(place, *[2 * radius] * len(hand), gap=1), strict=True):
        ui.image(token(ball, radius, ui.scale), cell.cx, cell.cy)


def _radius_in(place: Box) -> float:
    return max(11, round(min(place.height / 2, place.width / 6)))


def _draw_captioned(ui: Ui, box: Box, action: str, name: str, caption: str) -> Box:
    """Draws a button with a caption, and returns the room beneath that."""
    face = button_face(ui, box, CREAM_BUTTON, ui.control(action, name, box, sound=None))
    is_low = face.height < 48
    words_box, place = face.inset(4, 3.5).cut_top(12 if is_low else 16)
    ui.label(caption, words_box.cx, words_box.cy + 0.5, TextStyle(12, INK), fit=words_box.width)
    return place.moved(0, 2) if is_low else place  # there the balls would touch the caption
