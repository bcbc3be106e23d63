"""`@view`: the one way to spare Python the work of describing what has not changed."""

from collections.abc import Callable
from functools import wraps
from types import FunctionType
from typing import Concatenate, ParamSpec

from games.engine.render import cache
from games.engine.ui.frame import Ui
from games.engine.ui.memory import Drawn

Values = ParamSpec("Values")

_views: set[Callable[..., None]] = set()


def view(draw: Callable[Concatenate[Ui, Values], None]) -> Callable[Concatenate[Ui, Values], None]:
    """Marks a function that draws from its arguments alone, which must be immutable.

    While they stay equal, what it drew is repeated without calling it. The tests call it all the same,
    and fail if the result differs.
    """
    if draw.__closure__ or draw.__code__.co_varnames[0] != "ui":
        raise TypeError(f"{draw.__qualname__} must be a plain function of the ui and values, to be a view")

    @wraps(draw)
    def remembered(ui: Ui, /, *values: Values.args, **named: Values.kwargs) -> None:
        key = (values, named, ui.calm, ui.hands, ui.screen.clip, ui.inside, cache.edition)
        recent, current = ui.memory.calls_of(draw)
        for drawn in recent:
            if drawn.key == key and (not drawn.controls or drawn.touched == (ui.pressed, ui.hovered)):
                repeat(ui, drawn, draw)
                break
        else:
            drawn = record(ui, draw, key)
        if not ui.memory.incomplete:
            current.append(drawn)

    _views.add(remembered)
    return remembered


def is_view(draw: Callable[..., None]) -> bool:
    return isinstance(draw, FunctionType) and draw in _views


def record(ui: Ui, draw: Callable[..., None], key: tuple[object, ...]) -> Drawn:
    """Calls a view with the values in its `key`, and returns all that it added to the frame."""
    values, named = key[:2]
    assert isinstance(values, tuple) and isinstance(named, dict)
    outer_controls = ui.controls
    ui.controls = {}
    first_part = ui.screen.mark()
    first_slider = len(ui.sliders)
    first_node = len(ui.nodes)
    first_message = len(ui.messages)
    draw(ui, *values, **named)
    controls = ui.controls
    ui.controls = outer_controls
    if controls:
        ui.add_controls(controls)
    return Drawn(
        key=key,
        touched=(ui.pressed, ui.hovered),
        parts=ui.screen.since(first_part),
        controls=controls,
        sliders=ui.sliders[first_slider:],
        nodes=ui.nodes[first_node:],
        messages=ui.messages[first_message:],
    )


def repeat(ui: Ui, drawn: Drawn, draw: Callable[..., None]) -> None:
    """Adds to the frame what a view did before. Tests wrap this, and call `draw` to compare."""
    ui.screen.repeat(drawn.parts)
    if drawn.controls:
        ui.add_controls(drawn.controls)
    ui.sliders += drawn.sliders
    ui.nodes += drawn.nodes
    ui.messages += drawn.messages
