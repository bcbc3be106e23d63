"""One game's table as it is seen, heard and told, whether it is being played or replayed."""

from collections.abc import Iterator, Sequence

from games.comball.rules.live_table import LiveTable
from games.comball.rules.physics.balls import Ball
from games.comball.rules.physics.events import (
    Call,
    Clack,
    Cushion,
    GameOver,
    Launch,
    Merge,
    Pocketed,
    Rest,
    Skid,
)
from games.comball.rules.physics.pieces import Bumper
from games.comball.rules.physics.plan import PLAIN, Plan
from games.comball.view import aiming, effects, narration, result, rolling
from games.comball.view.art.piece_art import bumper
from games.comball.view.art.table_art import backdrop
from games.comball.view.feedback import Feedback
from games.comball.view.layout import Layout, arrange
from games.engine.render.sprite import Sprite
from games.engine.timeline import Animation, Timeline, Wait
from games.engine.ui.frame import Ui
from games.engine.ui.view import view
from games.shell.services import Shell

_RESULT_DELAY = 0.7  # long enough to see what ended the game
_LIT_SECONDS = 0.22


class Stage:
    def __init__(self, game: LiveTable, shell: Shell, timeline: Timeline) -> None:
        self.game = game
        self._shell = shell
        self._timeline = timeline
        self.balls = rolling.Balls(game.balls(), timeline)
        self.outcome = ""  # of the last shot, in words
        self.loading = timeline.play(Wait(aiming.LOAD_SECONDS))
        self._effects = effects.Effects(timeline)
        self._feedback = Feedback(shell, timeline)
        self._ending = Animation()
        self._lit: dict[Bumper, Animation] = {}
        self._happened: list[object] = []

    @property
    def busy(self) -> bool:
        return self.game.rolling or self._effects.busy

    @property
    def ended(self) -> bool:
        """Whether it is time for the result."""
        return self.game.over and not self._ending.playing

    def show(self, events: Sequence[object]) -> None:
        """Takes all of a frame's events together."""
        self._feedback.play(events, failed=self.game.state.failed)
        for event in events:
            self._show(event)

    def follow(self, seconds: float) -> None:
        balls = self.game.balls()
        self.balls.follow(balls, seconds, calm=self._shell.calm)
        self._effects.follow(balls)

    def pictures_ahead(self, ui: Ui, layout: Layout) -> Iterator[Sprite | None]:
        yield from rolling.pictures_ahead(ui, layout)
        yield from effects.pictures_ahead(ui, layout, self.game.state.usual_scorings)

    def draw_backdrop(self, ui: Ui) -> None:
        size = ui.screen.surface.size
        look = self._shell.look.key
        ui.screen.draw(backdrop(size, arrange(ui.safe), ui.scale, self.game.plan, look), 0, 0)

    def draw(self, ui: Ui, layout: Layout) -> None:
        state = self.game.state
        with ui.clipped(layout.table):
            for piece, light in self._lit.items():
                if light.playing:
                    lit = bumper(piece.radius, lit=True, unit=layout.zoom * ui.scale)
                    ui.image(lit, *layout.on_screen(piece.x, piece.y))
            self._effects.draw_under_balls(ui, layout)
        self.balls.draw(ui, layout)
        with ui.clipped(layout.table):
            self._effects.draw_over_balls(ui, layout)
        if state.lost:
            result.mark_culprits(ui, layout, state.balls)
        if self.game.plan is not PLAIN and not self.game.over:
            _describe(ui, layout, self.game.plan, state.balls)

    def _show(self, event: object) -> None:
        calm = self._shell.calm
        match event:
            case Cushion(piece=Bumper() as piece, kicked=True):
                self._lit[piece] = self._timeline.play(Wait(_LIT_SECONDS))
            case Clack() | Cushion() | Skid():
                self._effects.hit(event)
            case Launch():
                self._happened = []
                self.outcome = ""
                self.loading = self._timeline.play(Wait(aiming.LOAD_SECONDS))
            case Merge():
                self._happened.append(event)
                self._effects.merge(event, scored=self.game.state.shows_points)
                if not calm:
                    self.balls.swell(event)
            case Pocketed():
                self._happened.append(event)
                if not calm:
                    self.balls.sink(event)
            case Rest() | Call():
                self._happened.append(event)
                self.outcome = narration.outcome(self.game, self._happened)
            case GameOver():
                self._ending = self._timeline.play(Wait(_RESULT_DELAY))


@view
def _describe(ui: Ui, layout: Layout, plan: Plan, balls: tuple[Ball, ...]) -> None:
    ui.describe(narration.table(plan, balls), layout.felt)
