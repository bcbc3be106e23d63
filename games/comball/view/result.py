"""How a game's end is shown: the balls that caused it, and what the shell's card says."""

from collections.abc import Sequence

from games.comball.rules.physics.balls import Ball
from games.comball.rules.player import Player
from games.comball.rules.progress import Mode
from games.comball.view import dates
from games.comball.view.art.ball_art import token
from games.comball.view.layout import Layout, arrange
from games.comball.view.look import CAPTION, CREAM_BUTTON, INK, RED, STICKER, YELLOW, YELLOW_BUTTON
from games.engine.render.cache import cached
from games.engine.render.sprite import Sprite
from games.engine.render.vector import Drawing
from games.engine.text import _, ngettext, number
from games.engine.ui.frame import Ui
from games.engine.ui.theme import TextStyle
from games.shell.result import Fact, Look, Result

_PLATE = STICKER._replace(radius=22, edge_width=4, lip_depth=7)


def mark_culprits(ui: Ui, layout: Layout, balls: Sequence[Ball]) -> None:
    for ball in balls:
        if ball.across_line:
            ui.image(_alarm_ring(ball.radius, layout.zoom * ui.scale), *layout.on_screen(ball.x, ball.y))


def of(ui: Ui, player: Player) -> Result:
    game, layout, lost = player.game, arrange(ui.safe), player.game.state.lost
    record = number(player.best) if player.best or player.counts(player.mode) else "—"
    best = Fact(_("Day’s best") if game.state.deal.day else _("Best"), record)
    highest = Fact(_("Highest ball"), str(game.highest), token(max(1, game.highest), 18, ui.scale))
    title = TextStyle(30, RED if lost else YELLOW, outline=3.5, ink=INK, drop=2)
    look = Look(_PLATE, title, CAPTION, INK, YELLOW_BUTTON, CREAM_BUTTON)
    area = layout.felt._replace(height=layout.launcher.y - layout.felt.y)
    heading = _("Game over") if lost else _("Table done!")
    facts = (best, highest)
    return Result(
        heading, game.score, facts, _note(player), area=area, look=look, shares=True, announced=True
    )


def _note(player: Player) -> str:
    headline = _("New best!") if player.has_new_best else _("Score")
    if not player.game.state.deal.day:
        return headline
    if not player.counts(player.mode):
        return _("{date} · not counted", date=dates.tag(player))
    streak = ngettext("{count}-day streak", "{count}-day streak", player.streak)
    return f"{headline} · " + (
        _("for {date}", date=dates.tag(player)) if player.mode is Mode.OTHER_DAY else streak
    )


@cached(4)
def _alarm_ring(radius: float, unit: float) -> Sprite:
    centre = (radius + 7, radius + 7)
    drawing = Drawing(2 * radius + 14, 2 * radius + 14, unit)
    drawing.circle(centre, radius + 2, None, INK, 8)
    return drawing.circle(centre, radius + 2, None, RED, 4.5).sprite()
