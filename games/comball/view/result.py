"""How a game's end is shown: the balls that caused it, and what the shell's card says."""

from collections.abc import Sequence

from games.comball.rules.physics.balls import DANGER_Y, Ball
from games.comball.rules.player import Player
from games.comball.rules.progress import Mode
from games.comball.view import dates
from games.comball.view.layout import Layout, arrange
from games.comball.view.look import BROWN, CREAM_BUTTON, INK, RED, STICKER, YELLOW, YELLOW_BUTTON
from games.engine.render.cache import cached
from games.engine.render.sprite import Sprite
from games.engine.render.vector import Drawing
from games.engine.text import _, ngettext
from games.engine.ui.frame import Ui
from games.engine.ui.theme import TextStyle
from games.shell.result import Look, Result

_PLATE = STICKER._replace(radius=22, edge_width=4, lip_depth=7)


def mark_culprits(ui: Ui, layout: Layout, balls: Sequence[Ball]) -> None:
    for ball in balls:
        if ball.across_line:
            ui.image(_alarm_ring(ball.radius, layout.zoom * ui.scale), *layout.on_screen(ball.x, ball.y))


def of(ui: Ui, player: Player) -> Result:
    """The best score and the highest ball stay in view round the table, so the card leaves them out."""
    game, layout, lost = player.game, arrange(ui.safe), player.game.state.lost
    title = TextStyle(30, RED if lost else YELLOW, outline=3.5, ink=INK, drop=2)
    look = Look(_PLATE, title, INK, BROWN, YELLOW_BUTTON, CREAM_BUTTON)
    culprits = [ball.y + ball.radius + 7 for ball in game.state.balls if lost and ball.across_line]
    clear = layout.on_screen(0, max([DANGER_Y + 8, *culprits]))[1]
    area = layout.table._replace(height=clear - layout.table.y).inset(4, 2).narrowed(300)
    heading, reason = _("Table done!"), _("You have shot all of its balls.")
    if lost:
        heading, reason = _("Game over"), _("A ball stopped across the danger line on a crowded table.")
    return Result(
        heading, reason, game.score, _note(player), shares=True, area=area, look=look, announced=True
    )


def _note(player: Player) -> str:
    notes = [_("New best!")] if player.has_new_best else []
    if not player.game.state.deal.day:
        return "".join(notes)
    if not player.counts(player.mode):
        return _("{date} · not counted", date=dates.tag(player))
    streak = ngettext("{count}-day streak", "{count}-day streak", player.streak)
    day = _("For {date}", date=dates.tag(player))
    return " · ".join([*notes, day if player.mode is Mode.OTHER_DAY else streak])


@cached(4)
def _alarm_ring(radius: float, unit: float) -> Sprite:
    centre = (radius + 7, radius + 7)
    drawing = Drawing(2 * radius + 14, 2 * radius + 14, unit)
    drawing.circle(centre, radius + 2, None, INK, 8)
    return drawing.circle(centre, radius + 2, None, RED, 4.5).sprite()
