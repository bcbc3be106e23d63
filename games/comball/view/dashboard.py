"""All that the player's own game shows round its table. It is worked out when something happens."""

from typing import NamedTuple

from games.comball.rules.game import Danger, Game
from games.comball.rules.player import Player
from games.comball.rules.puzzles.rooms import room_of
from games.comball.rules.replay import Replay
from games.comball.view import aiming, daily_hud, dates, hints, hud, puzzle_hud
from games.comball.view.aiming import Note
from games.comball.view.layout import Layout
from games.comball.view.look import AMBER, YELLOW
from games.engine.text import N_, _, ngettext
from games.engine.ui.frame import Ui
from games.engine.ui.view import view


class Dashboard(NamedTuple):
    figures: hud.Figures
    note: Note
    tip: str  # in place of the reminder of how to shoot
    stars: int  # the most earned on this puzzle
    record: int
    to_beat: int | None
    watchable: bool

    @classmethod
    def of(cls, player: Player) -> "Dashboard":
        game, deal, to_beat = player.game, player.game.state.deal, player.to_beat
        figures = hud.Figures.of(
            game, player.best, N_("Day’s best") if deal.day else N_("Best"), dates.tag(player)
        )
        if to_beat is not None and not deal.weekday:
            figures = figures._replace(best=to_beat, best_label=hud.TO_BEAT)
        tip = _(room_of(deal.seed).idea) if deal.puzzle else hints.called_shots() if deal.weekday else ""
        stars = player.progress.stars_for(deal.seed) if deal.puzzle else 0
        return cls(
            figures, _note(player, figures), tip, stars, player.best, to_beat, bool(Replay.of(game.state))
        )

    def cheer(self, before: "Dashboard") -> str:
        """What the points since `before` have achieved, if anything."""
        was, score = before.figures.score, self.figures.score
        if self.to_beat is not None and was <= self.to_beat < score:
            return _("You have passed your friend!")
        return (
            _("New best score!") if was < before.record < self.record and not self.figures.deal.puzzle else ""
        )

    def draw(self, ui: Ui, layout: Layout, game: Game, *, free: bool, ended: bool) -> None:
        """`free` is false while a toast has the strip's place, or a puzzle's heading's."""
        figures, state = self.figures, game.state
        if figures.deal.puzzle:
            puzzle_hud.draw(ui, layout, figures.deal, figures.shots, self.stars, heading=free)
            if state.hint:
                aiming.draw_hint(ui, layout, state.hint)
        else:
            hud.draw(ui, layout, figures, strip=free)
            if not ended:
                hud.draw_score(ui, layout, ui.counted(game, figures.score), figures.score)
        _draw_trigger(ui, layout, game.can_shoot, game.rolling)
        if figures.deal.weekday:
            daily_hud.draw_slot(ui, layout, figures.spare, can_swap=game.can_swap)
        elif figures.deal.puzzle:
            puzzle_hud.draw_buttons(
                ui, layout, can_undo=game.shots > 0, can_hint=not (game.rolling or state.solved)
            )


@view
def _draw_trigger(ui: Ui, layout: Layout, can_shoot: bool, rolling: bool) -> None:
    """While balls roll it is disabled, and hurries them."""
    ui.control(
        "shoot", _("Shoot"), layout.launcher, enabled=can_shoot, refuses=rolling, sound=None, playfield=True
    )


def _note(player: Player, figures: hud.Figures) -> Note:
    game, left = player.game, player.game.balls_left
    count = (
        _("SHOTS {count}", count=game.shots)
        if left is None
        else ngettext("{count} LEFT", "{count} LEFT", left)
    )
    if hint := game.state.hint:
        return Note(_("HINT: {percent}%", percent=round(hint.power * 100)) + f"\n{count}", YELLOW)
    tag = dates.tag(player).upper()
    if (
        figures.deal.weekday and figures.danger is not Danger.CLEAR
    ):  # the Swap slot has the warning's usual place
        return Note("\n".join((_("CROWDED!"), tag, count)), AMBER)
    standing = "" if player.counts(player.mode) else _("PRACTICE")
    if figures.deal.weekday and player.to_beat is not None:
        standing = _("BEAT {score}", score=player.to_beat)
    return Note("\n".join(filter(None, (tag, standing, count))))
