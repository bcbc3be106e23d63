"""How a game's end is shown: the balls that caused it, and the look and place of the shell's card."""

from collections.abc import Sequence

from games.comball.rules.physics.balls import DANGER_Y, Ball
from games.comball.rules.round import TableRound
from games.comball.view.layout import Layout, arrange
from games.comball.view.look import BROWN, CREAM_BUTTON, INK, RED, STICKER, YELLOW, YELLOW_BUTTON
from games.engine.render.cache import cached
from games.engine.render.easing import clamp
from games.engine.render.sprite import Sprite
from games.engine.render.vector import Drawing
from games.engine.text import _
from games.engine.ui.box import Box
from games.engine.ui.buttons import button, icon_button
from games.engine.ui.frame import Ui
from games.engine.ui.theme import TOUCH_TARGET, TextStyle
from games.shell.frame import Extra
from games.shell.result import Result, ResultStyle

_PLATE = STICKER._replace(radius=22, edge_width=4, lip_depth=7)
_RING_GAP = 7
_BANNER_INK = "#b81f26"
_ROOM_FOR_EXTRA = 250


def mark_culprits(ui: Ui, layout: Layout, balls: Sequence[Ball]) -> None:
    """Rings the balls that lie across the danger line."""
    for ball in balls:
        if ball.across_line:
            ui.image(_alarm_ring(ball.radius, layout.zoom * ui.scale), *layout.on_screen(ball.x, ball.y))


def card(ui: Ui, state: TableRound, heading: str, reason: str, *, failed: bool) -> Result:
    """A result in Comball's look, placed clear of the launcher and of any ball that lost the game."""
    layout = arrange(ui.safe)
    title = TextStyle(30, RED if failed else YELLOW, outline=3.5, ink=INK, drop=2)
    look = ResultStyle(_PLATE, title, ink=INK, muted=BROWN, button=YELLOW_BUTTON, second_button=CREAM_BUTTON)
    culprits = [ball.y + ball.radius + _RING_GAP for ball in state.balls if state.lost and ball.across_line]
    _x, lowest = layout.on_screen(0, max([DANGER_Y + 8, *culprits]))
    area = layout.table._replace(height=lowest - layout.table.y).inset(4, 2).narrowed(300)
    return Result(heading, reason, area=area, look=look)


def draw_banner(ui: Ui, layout: Layout, heading: str, onward: tuple[str, str], extra: Extra | None) -> None:
    """Draws an ending behind the danger line, where it hides no ball, with `extra` if there is room."""
    action, label = onward
    ui.main_button = action
    place = layout.behind_line.inset(3, 0)
    plate = STICKER._replace(lip_depth=3)
    ui.plate(plate, place)
    face = place.cut_bottom(plate.lip_depth)[1].inset(8, 0)
    line = Box.around(face.cx, face.cy, face.width, clamp(face.height - 14, TOUCH_TARGET, 54))
    if extra and line.width >= _ROOM_FOR_EXTRA:
        key, line = line.cut_right(line.height, 6)
        icon_button(ui, extra.action, _(extra.name), extra.icon, key, style=CREAM_BUTTON)
    words, main = line.grid(2, gap=6)
    ui.paragraph(heading, words, TextStyle(21, _BANNER_INK), role="heading")
    button(ui, action, label, main, YELLOW_BUTTON, size=18)


@cached(4)
def _alarm_ring(radius: float, unit: float) -> Sprite:
    middle = radius + _RING_GAP
    drawing = Drawing(2 * middle, 2 * middle, unit)
    drawing.circle((middle, middle), radius + 2, None, INK, 8)
    return drawing.circle((middle, middle), radius + 2, None, RED, 4.5).sprite()
