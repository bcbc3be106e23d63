"""The Shop Owner's welcome, at the top of the Shop."""

import pygame

from games.engine.render.cache import cached
from games.engine.render.glows import add_glow, add_rays
from games.engine.render.sprite import Point, Sprite
from games.engine.render.vector import Drawing, Linear
from games.engine.text import N_, _, join_sentences
from games.engine.ui.art.plates import plate_sprite
from games.engine.ui.box import Box
from games.engine.ui.frame import LEFT, Ui
from games.engine.ui.lettering.typesetting import wrap
from games.engine.ui.theme import Plate, TextStyle
from games.engine.ui.view import view
from games.shell.dialogs.block import Block
from games.shell.dialogs.contents import Custom
from games.vault.rules.catalog import OWNER
from games.vault.view.art.canvas import Canvas, round_off

_GREETING = N_("Welcome to my shop!")
_ADVICE = N_("Sell your spare emojis for coins.")
_ADVICE_STYLE = TextStyle(12.5, "#5b3f94", 700)
_ADVICE_LINE_STEP = 15
_BUBBLE = Plate("#fff7fd", "#fff7fd", 16, lip="#2a0f5c59", lip_depth=3)


def greeter() -> Block:
    return Custom(92, _draw_greeter)


@view
def _draw_greeter(ui: Ui, box: Box) -> None:
    ui.describe(join_sentences(_(_GREETING), _(_ADVICE)), box)
    ui.gradual_image(box.cx, box.cy, _picture, (box.width, box.height), ui.scale)


@cached(1)
def _picture(size: Point, scale: float) -> Sprite:
    """The Owner, and his words in a speech bubble."""
    width, height = size
    owner_at = (height * 0.54, height / 2)
    canvas = Canvas(_ground(size, owner_at, scale), size, scale)
    canvas.emoji(OWNER.id, *owner_at, height * 0.78)

    left = height * 1.06
    bubble_width = min(width - left - 10, 300)
    room = bubble_width - 22
    lines = wrap(_(_ADVICE), _ADVICE_STYLE, room)
    bubble_height = 44 + _ADVICE_LINE_STEP * len(lines)
    top = (height - bubble_height) / 2
    bubble = plate_sprite(_BUBBLE, bubble_width, bubble_height + 3, scale)
    canvas.stamp(bubble, left + bubble_width / 2, height / 2 + 1.5)
    tail = Drawing(12, 18, scale).path("M11 1L2 9L11 17Z", "#fff7fd", "#fff7fd", 2)
    canvas.stamp(tail.sprite(), left - 2, height / 2)
    canvas.name(_(_GREETING), (left + 12, top + 21), TextStyle(18, "#2c1266"), room, LEFT)
    for index, line in enumerate(lines):
        canvas.text(line, (left + 12, top + 41 + _ADVICE_LINE_STEP * index), _ADVICE_STYLE, room, LEFT)
    return canvas.sprite()


def _ground(size: Point, owner_at: Point, scale: float) -> Sprite:
    """A pink and violet plate, with rays from where the Owner stands."""
    width, height = size
    ramp = Linear((0, 0), (width, 0), ("#d24fa6", "#8f35b8", "#6234cc"))
    wash = Drawing(width, height, 0.5).rect((-4, -4, width + 8, height + 8), 0, ramp)
    add_glow(wash, owner_at, height * 0.8, "#ffb3d9b3")
    image = pygame.transform.smoothscale(wash.surface(), (round(width * scale), round(height * scale)))
    rays = Drawing(min(width, height * 1.6), height, scale)
    add_rays(rays, owner_at, height, "#ffffff47", 18)
    image.blit(rays.surface())
    round_off(image, 20, scale)
    return Sprite(image)
