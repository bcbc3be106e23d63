"""The Duel's screen, which passes the launcher from player to player and takes the computer's turns."""

from collections.abc import Iterator

from games.comball import scene
from games.comball.modes.duel import DUEL, hud, words
from games.comball.modes.duel.choice import OpponentChoice
from games.comball.modes.duel.computer import OPENING_AIM, ComputerTurn
from games.comball.modes.duel.opponents import Opponent
from games.comball.modes.duel.rules import DuelRecords, DuelRound
from games.comball.rules.physics.balls import Shot
from games.comball.rules.physics.events import Rest
from games.comball.view import aiming, hints, narration
from games.comball.view.layout import MODES, Layout, arrange
from games.engine.render.sprite import Sprite
from games.engine.text import N_, as_sentence, join_sentences
from games.engine.ui.frame import Ui
from games.engine.ui.layer import Drag
from games.engine.ui.theme import TextStyle
from games.shell.frame import Extra, Frame
from games.shell.result import Result

_DOCK = (Extra("opponent", N_("Opponent"), "bolt"), MODES)
_NEW_OPPONENT = Extra("opponent", N_("Opponent"), "bolt", N_("Choose an opponent"), id="new_opponent")
_TURN_PULSE = (15, 60, 15)


class Scene(scene.Scene[DuelRound, DuelRecords]):
    dashboard_type = hud.DuelDashboard

    def set_table(self) -> None:
        self._computer: ComputerTurn | None = None
        super().set_table()
        round = self.round
        if not round.over:
            rules = join_sentences(words.aim_of_the_game(), hints.doubled_shots())
            standing = words.standing(round) if round.shots else rules
            self.opening_words = join_sentences(standing, as_sentence(words.turn(round)))

    @property
    def computer_is_next(self) -> bool:
        """Whether the ball on the launcher is the computer's, which the player may neither aim nor shoot."""
        round = self.round
        return self.game.loaded is not None and round.is_computer(round.player_of(round.shots_fired))

    @property
    def at_rest(self) -> bool:
        return super().at_rest and not self.computer_is_next

    @property
    def eventful(self) -> bool:
        return super().eventful or self.computer_is_next

    @property
    def needs_lesson(self) -> bool:
        return super().needs_lesson and not self.computer_is_next

    @property
    def player_can_shoot(self) -> bool:
        return super().player_can_shoot and not self.computer_is_next

    @property
    def can_hurry(self) -> bool:
        return super().can_hurry or self.computer_is_next

    @property
    def computers_aim(self) -> Shot:
        return self._computer.aim if self._computer else OPENING_AIM

    # Actions and input.

    def do_shoot(self) -> None:
        if self._computer:
            self._computer.hurry()
        elif self.game.rolling or not self.computer_is_next:
            super().do_shoot()

    def do_aim(self, arrow: str) -> bool:
        return self.computer_is_next or super().do_aim(arrow)

    def do_opponent(self) -> None:
        self.shell.open(OpponentChoice(self.shell, self.saved.records, self.round, self._challenge_opponent))

    def on_stick(self, right: float, up: float) -> None:
        if self.computer_is_next:
            super().on_stick(0, 0)
        else:
            super().on_stick(right, up)

    def on_drag(self, ui: Ui, drag: Drag) -> bool:
        return not self.computer_is_next and super().on_drag(ui, drag)

    def on_tap(self, ui: Ui, x: float, y: float) -> None:
        if self._computer:
            self._computer.hurry()
        super().on_tap(ui, x, y)

    def is_tappable(self, ui: Ui, x: float, y: float) -> bool:
        return super().is_tappable(ui, x, y) and not self.computer_is_next

    # Time and events.

    def update(self, seconds: float) -> None:
        super().update(seconds)
        character = self.round.character
        if self._computer:
            self._computer.advance(seconds, calm=self.shell.calm)
            if shot := self._computer.shot_to_fire:
                self._computer = None
                self._show(self.game.shoot(shot))
        elif character and self.computer_is_next and not self.mid_move:
            self._computer = ComputerTurn(self.round, character)

    def awaited_work(self) -> Iterator[None] | None:
        search = self._computer.search if self._computer else None
        return search.steps() if search and search.choice is None else None

    def on_event(self, event: object) -> None:
        super().on_event(event)
        if isinstance(event, Rest):
            said = words.after_shot(self.round, self.game.happened)
            self.stage.outcome = join_sentences(said, narration.warning(self.game))
            if not (self.round.over or self.computer_is_next):
                self.shell.audio.play("coin", 0.4)
                self.shell.vibrate(_TURN_PULSE)

    # Drawing.

    def frame(self, ui: Ui) -> Frame:
        layout = arrange(ui.safe)
        frame = layout.frame._replace(dock=layout.wide_dock)
        if not frame.hint.height:
            return frame._replace(toasts=layout.buttons)
        hint = frame.hint.cut_right(frame.dock.width - layout.frame.dock.width)[1]
        return frame._replace(hint=hint, toasts=hint)

    def extras(self, ui: Ui) -> tuple[Extra, ...]:
        return _DOCK

    def hint(self, ui: Ui) -> tuple[str, TextStyle] | None:
        return None if self.computer_is_next else super().hint(ui)

    def result(self, ui: Ui) -> Result | None:
        card = super().result(ui)
        return card._replace(extras=(_NEW_OPPONENT,)) if card else None

    def pictures_ahead(self, ui: Ui) -> Iterator[Sprite | None]:
        yield from super().pictures_ahead(ui)
        yield from hud.pictures_ahead(ui, arrange(ui.safe), self.round.opponent)

    def draw_aim(self, ui: Ui, layout: Layout) -> None:
        if not self.computer_is_next:
            super().draw_aim(ui, layout)
            return
        note = self.launcher_note(ui)
        aiming.draw_replayed(
            ui, layout, self.game, self.computers_aim, note, since_shot=self.stage.loading.age
        )

    def _challenge_opponent(self, opponent: Opponent) -> None:
        self.start_round(DUEL, DUEL.round_against(opponent, self.random))
