"""Plays one merge unseen, so that the first real one finds its pictures made and its code compiled."""

from collections.abc import Iterator

from games.comball.rules.deal import HIGHEST_DEALT, Deal
from games.comball.rules.game import LONGEST_FRAME, Game
from games.comball.rules.physics.balls import LAUNCHER, Ball, Shot
from games.comball.rules.physics.events import Merge
from games.comball.rules.state import GameState
from games.comball.view.aiming import loaded_token
from games.comball.view.art.blast import bake_debris
from games.comball.view.effects import Effects, bake_scores
from games.comball.view.hud import rehearse_next, rehearse_score
from games.comball.view.layout import Layout
from games.comball.view.rolling import BallView, bake_numbers
from games.engine.render.cache import cached
from games.engine.render.scheduler import Oven
from games.engine.ui.frame import Ui

_DEAL = Deal(0)
_FRAMES, _FRAME_SECONDS = 24, 1 / 40


@cached(1)
def merge_oven(ui: Ui, layout: Layout) -> Oven:
    """It lasts as long as the pictures that it makes, so a reopened scene does not start again."""
    oven, unit = Oven(), layout.zoom * ui.scale
    # What every shot needs comes first, for a player who shoots at once.
    for job in (
        _rehearse_physics(),
        _bake_dealt(ui, layout),
        bake_numbers(unit),
        bake_debris(unit),
        bake_scores(ui.scale),
        rehearse_score(ui, layout),
        _rehearse_merge(ui, layout),
    ):
        oven.add(job)
    return oven


def _practice_shot() -> Game:
    """On a table of its own, and about to merge twice."""
    x, number = LAUNCHER[0], _DEAL.number(0) or 1
    row = (Ball(0, number, x, 150), Ball(1, number + 1, x + 20, 240), Ball(2, 5, x - 50, 320))
    return Game(GameState(_DEAL, row, shot=Shot(0, 1)))


def _rehearse_physics() -> Iterator[None]:
    game = _practice_shot()
    yield
    game.advance(LONGEST_FRAME)


def _bake_dealt(ui: Ui, layout: Layout) -> Iterator[None]:
    """A launch shows a new ball in the HUD and in the launcher, in a frame that is already the longest."""
    for number in range(1, HIGHEST_DEALT + 1):
        rehearse_next(ui, layout, number)
        loaded_token(ui, layout, number)
        yield


def _rehearse_merge(ui: Ui, layout: Layout) -> Iterator[None]:
    game = _practice_shot()
    balls, effects = BallView(game.balls()), Effects()

    def draw() -> None:
        effects.draw_stars(ui, layout)
        balls.draw(ui, layout)
        effects.draw_over_balls(ui, layout)

    for _ in range(_FRAMES):
        yield
        for event in game.advance(_FRAME_SECONDS):
            if isinstance(event, Merge) and event.id is not None:
                effects.merge(event)
                balls.swell(Ball(event.id, event.number, event.x, event.y))
        balls.follow(game.balls(), _FRAME_SECONDS, calm=False)
        effects.update(_FRAME_SECONDS, {})
        ui.rehearse(draw)
