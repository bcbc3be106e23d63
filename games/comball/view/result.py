"""The card that lies on the table when a game has ended."""

from games.comball.rules.physics.balls import Ball
from games.comball.rules.player import Player
from games.comball.rules.progress import Mode
from games.comball.view import dates
from games.comball.view.art.ball_art import token
from games.comball.view.layout import Layout
from games.comball.view.look import CAPTION, CREAM_BUTTON, INK, RED, STICKER, YELLOW, YELLOW_BUTTON
from games.engine.render.cache import cached
from games.engine.render.easing import overshoot
from games.engine.render.sprite import Sprite
from games.engine.render.vector import Drawing
from games.engine.ui.box import Box
from games.engine.ui.buttons import button
from games.engine.ui.frame import Action, Ui
from games.engine.ui.text import TextStyle

# Long enough to see what ended the game.
DELAY = 0.7
_RISE_SECONDS = 0.3
SETTLED = DELAY + _RISE_SECONDS
_HEIGHT = 262


def mark_culprit(ui: Ui, layout: Layout, ball: Ball) -> None:
    ui.image(_alarm_ring(ball.radius, layout.zoom * ui.scale), *layout.on_screen(ball.x, ball.y))


def draw_result(ui: Ui, layout: Layout, player: Player, age: float, again: Action, share: Action) -> None:
    game, felt = player.game, layout.felt
    rise = 0 if ui.calm else round(28 * (1 - overshoot(age / _RISE_SECONDS)))
    height = min(_HEIGHT, layout.launcher.y - felt.y - 8)
    # High on the table, so that the ball which ended the game stays in view.
    top = felt.y + (layout.launcher.y - felt.y - height) * 0.25
    card = Box(felt.x, top - rise, felt.width, height).narrowed(min(290, felt.width - 16))
    ui.plate(STICKER._replace(radius=22, edge_width=4, lip_depth=7), card)

    title, body = card.inset(12, 14).cut_top(36)
    words = "Game over" if game.state.lost else "Table done!"
    style = TextStyle(30, RED if game.state.lost else YELLOW, outline=3.5, ink=INK, drop=2)
    ui.label(words, title.cx, title.cy, style)
    ui.describe(words, title, "heading")

    buttons, body = body._replace(height=body.height - 4).cut_bottom(52, 6)
    facts, score = body.cut_bottom(56)
    note = _note(player)
    ui.label(note, score.cx, score.y + score.height * 0.22, CAPTION)
    ui.label(f"{game.score:,}", score.cx, score.y + score.height * 0.64, TextStyle(42, INK), fit=score.width)
    ui.describe(f"{note.capitalize()} {game.score:,}", score)

    best, highest = facts.grid(2)
    ui.label("DAY’S BEST" if game.state.deal.day else "BEST", best.cx, best.y + 8, CAPTION)
    record = f"{player.best:,}" if player.best or player.counts(player.mode) else "—"
    ui.label(record, best.cx, best.y + 35, TextStyle(22, INK), fit=best.width)
    ui.label("HIGHEST BALL", highest.cx, highest.y + 8, CAPTION)
    ui.image(token(max(1, game.highest), 18, ui.scale), highest.cx, highest.y + 36)

    second, first = buttons.cut_right(buttons.width * 0.38, 6)
    button(ui, "Play again", first, again, YELLOW_BUTTON, size=18)
    button(ui, "Share", second, share, CREAM_BUTTON, name="Share result")


def _note(player: Player) -> str:
    headline = "NEW BEST!" if player.has_new_best else "SCORE"
    if not player.game.state.deal.day:
        return headline
    if not player.counts(player.mode):
        return f"{dates.tag(player)} · NOT COUNTED"
    if player.mode is Mode.OTHER_DAY:
        return f"{headline} · FOR {dates.tag(player)}"
    return f"{headline} · {player.streak:,}-DAY STREAK"


@cached(4)
def _alarm_ring(radius: float, unit: float) -> Sprite:
    centre = (radius + 7, radius + 7)
    drawing = Drawing(2 * radius + 14, 2 * radius + 14, unit)
    return (
        drawing.circle(centre, radius + 2, None, INK, 8).circle(centre, radius + 2, None, RED, 4.5).sprite()
    )
