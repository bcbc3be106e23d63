"""How a game's end is shown: the balls that caused it, and what the shell's card says."""

from collections.abc import Sequence

from games.comball.rules.physics.balls import DANGER_Y, Ball
from games.comball.rules.player import Player
from games.comball.rules.progress import Mode
from games.comball.rules.puzzles.rooms import PUZZLES
from games.comball.rules.state import GameState
from games.comball.view import dates, narration
from games.comball.view.layout import Layout, arrange
from games.comball.view.look import BROWN, CREAM_BUTTON, INK, RED, STICKER, YELLOW, YELLOW_BUTTON
from games.engine.render.cache import cached
from games.engine.render.sprite import Sprite
from games.engine.render.vector import Drawing
from games.engine.text import N_, _, ngettext
from games.engine.ui.frame import Ui
from games.engine.ui.theme import TextStyle
from games.shell.frame import Extra
from games.shell.result import Look, Result

_PLATE = STICKER._replace(radius=22, edge_width=4, lip_depth=7)
_WATCH = Extra("watch", N_("Watch"), "film", N_("Watch replay"))


def mark_culprits(ui: Ui, layout: Layout, balls: Sequence[Ball]) -> None:
    for ball in balls:
        if ball.across_line:
            ui.image(_alarm_ring(ball.radius, layout.zoom * ui.scale), *layout.on_screen(ball.x, ball.y))


def card(ui: Ui, state: GameState, heading: str, reason: str, *, failed: bool) -> Result:
    """In Comball's look, and clear of the launcher and of any ball that lost the game."""
    layout = arrange(ui.safe)
    title = TextStyle(30, RED if failed else YELLOW, outline=3.5, ink=INK, drop=2)
    look = Look(_PLATE, title, INK, BROWN, YELLOW_BUTTON, CREAM_BUTTON)
    culprits = [ball.y + ball.radius + 7 for ball in state.balls if state.lost and ball.across_line]
    clear = layout.on_screen(0, max([DANGER_Y + 8, *culprits]))[1]
    area = layout.table._replace(height=clear - layout.table.y).inset(4, 2).narrowed(300)
    return Result(heading, reason, area=area, look=look)


def of(ui: Ui, player: Player, *, watchable: bool) -> Result:
    """The best score and the highest ball stay in view round the table, so the card leaves them out."""
    state = player.game.state
    result = _of_puzzle(ui, player) if state.deal.puzzle else _of_table(ui, player)
    return result._replace(shares=True, announced=True, extras=(_WATCH,) * watchable)


def _of_puzzle(ui: Ui, player: Player) -> Result:
    state = player.game.state
    if not state.solved:
        result = card(ui, state, _("Out of balls"), _("Undo a shot, take a hint or try again."), failed=True)
        return result._replace(onward=("restart", _("Try again")))
    number = state.deal.seed
    following = number + 1 if number + 1 in PUZZLES else player.progress.unsolved_after(number)
    onward = (f"puzzle:{following}", _("Next puzzle")) if following else ("levels:all", _("All puzzles"))
    par = _("Par is {count}.", count=PUZZLES[number].par)
    note = _("With a hint, two stars are the most.") if state.hinted else "" if state.stars == 3 else par
    result = card(ui, state, _("Solved!"), narration.solved_in(state.shots), failed=False)
    return result._replace(stars=state.stars, note=note, onward=onward)


def _of_table(ui: Ui, player: Player) -> Result:
    state, weekday = player.game.state, player.game.state.deal.weekday
    heading, reason = _("Table done!"), _("You have shot all of its balls.")
    if state.lost:
        heading, reason = _("Game over"), _("A ball stopped across the danger line on a crowded table.")
    elif weekday:
        short = [threshold - state.score for threshold in weekday.thresholds if threshold > state.score]
        reason = _("{points} more for the next star.", points=short[0]) if short else _("You made par!")
    result = card(ui, state, heading, reason, failed=state.lost)
    return result._replace(score=state.score, stars=state.stars, note=_note(player))


def _note(player: Player) -> str:
    notes = [_("New best!")] if player.has_new_best else []
    if (rival := player.to_beat) is not None:
        won = player.game.score > rival
        notes.append(_("You beat {score}!", score=rival) if won else _("To beat: {score}", score=rival))
    if not player.game.state.deal.day:
        return " · ".join(notes)
    if not player.counts(player.mode):
        return " · ".join([*notes, _("{date} · not counted", date=dates.tag(player))])
    streak = ngettext("{count}-day streak", "{count}-day streak", player.streak)
    day = _("For {date}", date=dates.tag(player))
    return " · ".join([*notes, day if player.mode is Mode.OTHER_DAY else streak])


@cached(4)
def _alarm_ring(radius: float, unit: float) -> Sprite:
    centre = (radius + 7, radius + 7)
    drawing = Drawing(2 * radius + 14, 2 * radius + 14, unit)
    drawing.circle(centre, radius + 2, None, INK, 8)
    return drawing.circle(centre, radius + 2, None, RED, 4.5).sprite()
