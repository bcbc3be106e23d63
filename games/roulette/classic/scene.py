"""Classic's screen: it turns actions into moves, and their events into animation, sound and words."""

import math
from collections.abc import Iterator

from games.engine.render.sprite import Sprite
from games.engine.text import _
from games.engine.timeline import Animation, Tween, Wait
from games.engine.ui.frame import Ui
from games.engine.ui.theme import TextStyle
from games.engine.ui.widgets.pointers import ghost_finger
from games.roulette.classic import TELLS
from games.roulette.classic.rules.game import ClassicGame, Lock, Pull
from games.roulette.classic.rules.run import Run
from games.roulette.classic.view import arena, controls, hud, messages, result
from games.roulette.classic.view.layout import ClassicLayout, lay_out
from games.roulette.rules.records import ClassicRecords
from games.roulette.rules.roles import Role
from games.roulette.scene import RouletteScene
from games.roulette.view import catch, squad
from games.roulette.view.hud import LOCK_VIBRATION
from games.roulette.view.reveal import STILL_AGE, Reveal
from games.roulette.view.stage import Moment
from games.roulette.view.styles import MEDAL_COLORS, ROLE_STYLES
from games.shell.frame import Frame
from games.shell.result import Result

_TENSEST_POT = 150
_HINT = TextStyle(12, "#9db0d8", 700)


class Scene(RouletteScene[Run, ClassicRecords]):
    def start(self) -> None:
        super().start()
        self._revealing = Animation()
        self._departing = Animation()
        self.on_new_round()

    def on_new_round(self) -> None:
        """Shows the run in play afresh. New Run needs no new scene, and cancels any reveal."""
        self.game = ClassicGame(self.round, self.saved.records, self.state, self.random)
        self._revealing.stop()
        self._pull = self.game.trap  # the one on show
        self._departed: Pull | Lock | None = None  # what has just taken the squad off the floor
        self._message = messages.at_rest(self.round)

    @property
    def mid_move(self) -> bool:
        return self._revealing.playing

    @property
    def tension(self) -> float:
        """The pot on a scale of ratios, as it grows by doubling. A first ally's 10 gives a quarter."""
        return min(1.0, math.log1p(self.round.pot / 10) / math.log1p(_TENSEST_POT / 10))

    @property
    def next_move(self) -> str:
        return "new_run" if self._shows_result else "open:1"

    def do_open(self, station: str | int) -> None:
        if not self._pull:
            self.play(self.game.pick(int(station)))

    def do_open_any(self) -> None:
        if not self._pull:
            self.play(self.game.pick_at_random())

    def do_lock(self) -> None:
        if not self._pull and self.game.can_lock:
            self.play(self.game.lock())

    def do_new_run(self) -> None:
        self.do_restart()

    def on_tap(self, ui: Ui, x: float, y: float) -> None:
        station = self._station_at(ui, x, y)
        if station is not None:
            self.do_open(station)

    def is_tappable(self, ui: Ui, x: float, y: float) -> bool:
        return not self._pull and self._station_at(ui, x, y) is not None

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.shell.is_on(TELLS) and not (self._pull or self.round.used_tells):
            self.game.use_tells()
            self.play()

    def on_event(self, event: Pull | Lock) -> None:
        if isinstance(event, Pull):
            self._show_pull(event)
        else:
            self._show_lock(event)

    def frame(self, ui: Ui) -> Frame:
        return lay_out(ui.safe).frame

    def hint(self, ui: Ui) -> tuple[str, TextStyle]:
        return messages.hint(ui.hands), _HINT

    def result(self, ui: Ui) -> Result | None:
        if not self._shows_result:
            return None
        return result.card(self.round, self.saved.records.bank, lay_out(ui.safe).result)

    def pictures_ahead(self, ui: Ui) -> Iterator[Sprite | None]:
        stage = arena.stage_for(ui, self.paint)
        for style in ROLE_STYLES.values():
            yield hud.message_plate(lay_out(ui.safe), stage.arena.picture, style.color, ui.scale)
        yield from arena.pictures_ahead(stage)

    def moment(self, ui: Ui) -> Moment:
        """The stage as it is in this frame."""
        return arena.stage_for(ui, self.paint).at(*self.stage_times(ui), revealing=self.mid_move)

    def draw_backdrop(self, ui: Ui) -> None:
        """Draws nothing, as `draw_game` draws the arena with the rest of the stage."""

    def draw_game(self, ui: Ui) -> None:
        layout = lay_out(ui.safe)
        moment = self.moment(ui)
        reveal = self._reveal(ui)
        arena.draw(ui, moment, self._tells(), self._pull, reveal)
        self._draw_squad(ui, layout)
        if reveal:
            place = squad.places(layout.squad, max(1, len(self.round.squad)))[-1]
            catch.draw(ui, moment, reveal, place, layout.squad.height)
        self._draw_hud(ui, layout, moment.stage.arena.picture)

    def _draw_hud(self, ui: Ui, layout: ClassicLayout, backdrop: Sprite) -> None:
        banked = self._departed.amount if isinstance(self._departed, Lock) and self._departing.playing else 0
        hud.draw_panel(ui, layout, backdrop)
        hud.draw_figures(ui, layout, self.round, self._pull, banked)
        hud.draw_prospects(ui, layout, self.round)
        message = messages.welcome(ui.hands) if self._is_first_visit else self._message
        ui.announce(message.text)
        if not self._shows_result:
            hud.draw_message(ui, layout, backdrop, message)
        controls.draw(
            ui,
            layout,
            self._pull,
            revealing=self.mid_move,
            has_pot=self.game.can_lock,
            points_out_lock=not self.state.album,
        )

    def _draw_squad(self, ui: Ui, layout: ClassicLayout) -> None:
        """Draws the squad, or its departure. A new player sees a finger there, which points at a capsule."""
        departed = self._departed
        middle = layout.stage.box.cx
        if departed and self._departing.value < 1 and not ui.calm:
            album = layout.frame.dock if isinstance(departed, Lock) else None
            squad.draw_departure(ui, layout.squad, departed.squad, self._departing.value, album)
        elif self._is_first_visit and ui.hands.points and layout.squad.contains(middle, layout.squad.cy):
            bob = 0 if ui.calm else 2 * math.sin(self.timeline.now * 5)
            ui.image(ghost_finger(ui.scale), middle, layout.squad.y + bob)
        elif not self.round.over:
            squad.draw_squad(ui, layout.squad, tuple(self.round.squad), last_arriving=bool(self._pull))

    @property
    def _shows_result(self) -> bool:
        return self.round.over and not self.mid_move

    @property
    def _is_first_visit(self) -> bool:
        """Whether the player has yet to open a capsule of Classic."""
        return not (self.saved.records.encounter or self.saved.results or self.round.under_way)

    def _reveal(self, ui: Ui) -> Reveal | None:
        """The state of the capsule that is open, if one is."""
        if not self._pull:
            return None
        opening = arena.opening_of(self._pull)
        if not self.mid_move:  # a trap, which stays open
            return Reveal.at(opening, math.inf)
        return Reveal.at(opening, STILL_AGE if ui.calm else self._revealing.age)

    def _tells(self) -> tuple[Role, ...]:
        """What the closed capsules hold, if tells are on and the run is marked as using them. Else empty."""
        return tuple(self.round.roles) if self.round.used_tells and self.shell.is_on(TELLS) else ()

    def _show_pull(self, pull: Pull) -> None:
        style = ROLE_STYLES[pull.role]
        self._pull = pull
        self._message = messages.after_pull(pull, self.round)
        self._revealing = self.timeline.play(Wait(style.seconds), self._shut_capsules)
        self._start_departure(pull if pull.role is Role.FAINT else None)
        self.shell.audio.play("capsule")
        self.shell.audio.play(pull.role.value)
        self.shell.vibrate(style.vibration)

    def _show_lock(self, lock: Lock) -> None:
        self._message = messages.after_lock(lock)
        self.note_newcomers(lock.newcomers)
        self._start_departure(lock)
        self.shell.audio.play("medal" if lock.medal else "lock")
        self.shell.vibrate(LOCK_VIBRATION)
        if lock.medal:
            name = lock.medal.name
            self.shell.toast(_("{medal} medal!", medal=_(name)), MEDAL_COLORS[name], "medal")

    def _shut_capsules(self) -> None:
        """Ends a reveal. Only a trap's capsule stays open."""
        self._pull = self.game.trap

    def _start_departure(self, cause: Pull | Lock | None) -> None:
        """Sends the squad off the floor, after a trap or a lock. None cuts short any earlier departure."""
        self._departed = cause
        self._departing = self.timeline.play(Tween(0.6), Wait(0.6))

    def _station_at(self, ui: Ui, x: float, y: float) -> int | None:
        """The station whose capsule, pedestal or label is at this point of the layout."""
        if not lay_out(ui.safe).stage.box.contains(x, y):
            return None
        moment = self.moment(ui)
        pixel = (x * ui.scale, y * ui.scale)
        station = moment.station_at(*pixel)
        return arena.label_at(moment, self._tells(), *pixel) if station is None else station
