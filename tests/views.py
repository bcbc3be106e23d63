"""Every time that a test repeats a view, the view is also called, and the two must agree."""

import pygame

from games.engine.render.sprite import Sprite, blank
from games.engine.ui import view

unchecked_repeat = view.repeat


def repeat_and_compare(ui, drawn, draw):
    values, named = drawn.key[:2]
    hash((values, *named.values()))  # a list or a dataclass could change and still equal itself
    fresh = view.record(ui, draw, drawn.key)
    assert fresh[3:] == drawn[3:], f"{draw.__name__} reads something that is not among its arguments"
    if fresh.parts != drawn.parts:
        assert _pictures(fresh) == _pictures(drawn), (
            f"{draw.__name__} draws something not among its arguments"
        )
    # The frame goes on with what a player would have got.
    ui.screen.slide(ui.screen.mark() - len(fresh.parts), 0, (0, 0, 0, 0))
    for id in fresh.controls:
        del ui.controls[id]
    for described, added in (
        (ui.sliders, fresh.sliders),
        (ui.nodes, fresh.nodes),
        (ui.messages, fresh.messages),
    ):
        del described[len(described) - len(added) :]
    unchecked_repeat(ui, drawn, draw)


def _pictures(drawn):
    """By their pixels, as a cache may have made the same picture again."""
    return [(_pixels(what), x, y, clip) for part in drawn.parts for what, x, y, clip in part]


def _pixels(sprite):
    assert isinstance(sprite, Sprite), "a painter draws afresh in every frame, and has no place in a view"
    ground = blank(sprite.width, sprite.height, "#408080")
    ground.set_alpha(None)
    sprite.draw(ground, 0, 0)
    return pygame.image.tobytes(ground, "RGB")
