"""The classic game's screen: it turns actions into moves, and their events into a show."""

import math
from collections.abc import Iterator

from games.engine.render.sprite import Sprite
from games.engine.text import _
from games.engine.timeline import Animation, Tween, Wait
from games.engine.ui.frame import Ui
from games.engine.ui.pointers import ghost_finger
from games.engine.ui.theme import TextStyle
from games.roulette import TELLS
from games.roulette.rules.game import Event, Lock, NewRun, Pull, Roulette
from games.roulette.rules.progress import Role
from games.roulette.scene.base import RouletteScene
from games.roulette.view import catch, controls, hud, messages, result, squad, stations
from games.roulette.view.layout import lay_out
from games.roulette.view.looks import MEDAL_COLORS, ROLES
from games.roulette.view.reveal import POSED, Opening, Reveal
from games.roulette.view.stage import Moment, stage_for
from games.shell.frame import Frame
from games.shell.result import Result

_TENSEST_POT = 150


class Classic(RouletteScene):
    def start(self) -> None:
        super().start()
        self.game = Roulette(self.state, self.random)
        self._pull = self.game.trap  # the one on show
        self._message = messages.at_rest(self.state.run)
        self._revealing = self._departing = Animation()
        self._departed: Pull | Lock | None = None  # what has just taken the squad off the floor

    @property
    def mid_move(self) -> bool:
        return self._revealing.playing

    @property
    def tension(self) -> float:
        """By ratio, as the pot doubles: a first ally's 10 is a quarter of it."""
        return min(1.0, math.log1p(self.state.run.pot / 10) / math.log1p(_TENSEST_POT / 10))

    @property
    def next_move(self) -> str:
        return "new_run" if self._ended else "open:1"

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
        self.play(self.game.new_run())

    def on_tap(self, ui: Ui, x: float, y: float) -> None:
        if (station := self._station_at(ui, x, y)) is not None:
            self.do_open(station)

    def is_tappable(self, ui: Ui, x: float, y: float) -> bool:
        return not self._pull and self._station_at(ui, x, y) is not None

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.shell.is_on(TELLS) and not (self._pull or self.state.run.used_tells):
            self.play(self.game.use_tells())

    def on_event(self, event: Event) -> None:
        audio, run = self.shell.audio, self.state.run
        match event:
            case Pull(role=role):
                self._pull, self._message = event, messages.after_pull(event, run)
                self._revealing = self.timeline.play(Wait(ROLES[role].seconds), self._shut_capsules)
                self._depart(event if role is Role.FAINT else None)
                audio.play("capsule")
                audio.play(role.value)
                self.shell.vibrate(ROLES[role].pulse)
            case Lock(medal=medal):
                self._message = messages.after_lock(event)
                self._newcomer = next(iter(event.newcomers), self._newcomer)
                self._depart(event)
                audio.play("medal" if medal else "lock")
                self.shell.vibrate((20, 40, 40))
                if medal:
                    self.shell.toast(
                        _("{medal} medal!", medal=_(medal.name)), MEDAL_COLORS[medal.name], "medal"
                    )
            case NewRun():
                self._revealing.stop()
                self._depart(None)
                self._pull, self._message = None, messages.at_rest(run)

    def frame(self, ui: Ui) -> Frame:
        return lay_out(ui.safe).frame

    def hint(self, ui: Ui) -> tuple[str, TextStyle]:
        return messages.hint(ui.hands), TextStyle(12, "#9db0d8", 700)

    def result(self, ui: Ui) -> Result | None:
        return result.of(self.state, lay_out(ui.safe).result) if self._ended else None

    def pictures_ahead(self, ui: Ui) -> Iterator[Sprite | None]:
        stage = stage_for(ui, self._paint)
        for look in ROLES.values():
            yield hud.message_plate(lay_out(ui.safe), stage.arena.picture, look.color, ui.scale)
        yield from stations.pictures_ahead(stage)

    def draw_backdrop(self, ui: Ui) -> None:
        """The arena is drawn with the rest of the stage."""

    def draw_game(self, ui: Ui) -> None:
        layout, moment, reveal, run = lay_out(ui.safe), self.moment(ui), self._reveal(ui), self.state.run
        stations.draw_arena(ui, moment, reveal)
        stations.draw(ui, moment, self._tells(), self._pull, reveal)
        self._draw_squad(ui)
        if reveal:
            place = squad.places(layout.squad, max(1, len(run.squad)))[-1]
            catch.draw(ui, moment, reveal, place, layout.squad.height)
        departed, backdrop = self._departed if self._departing.playing else None, moment.stage.arena.picture
        hud.draw_top(
            ui, layout, backdrop, run, self._pull, departed.amount if isinstance(departed, Lock) else 0
        )
        message = messages.welcome(ui.hands) if self.state.untouched else self._message
        ui.announce(message.text)
        if not self._ended:
            hud.draw_message(ui, layout, backdrop, message)
        lock_pointed_out = not self.state.album
        controls.draw(ui, layout, self._pull, self.mid_move, self.game.can_lock, lock_pointed_out)

    @property
    def _ended(self) -> bool:
        return self.state.run.over and not self.mid_move

    def moment(self, ui: Ui) -> Moment:
        return stage_for(ui, self._paint).at(*self._times(ui), revealing=self.mid_move)

    def _reveal(self, ui: Ui) -> Reveal | None:
        age = math.inf if not self.mid_move else POSED if ui.calm else self._revealing.age
        return self._pull and Reveal.at(Opening.of(self._pull), age)

    def _tells(self) -> tuple[Role, ...]:
        """What the closed capsules hold, where the player has asked to be told and paid for it."""
        run = self.state.run
        return tuple(run.roles) if run.used_tells and self.shell.is_on(TELLS) else ()

    def _draw_squad(self, ui: Ui) -> None:
        layout, run, departed = lay_out(ui.safe), self.state.run, self._departed
        if departed and self._departing.value < 1 and not ui.calm:
            album = layout.frame.dock if isinstance(departed, Lock) else None
            squad.draw_departure(ui, layout.squad, departed.squad, self._departing.value, album)
        elif (
            layout.squad.contains(layout.scene.cx, layout.squad.cy)
            and ui.hands.points
            and self.state.untouched
        ):
            bob = 0 if ui.calm else 2 * math.sin(self.timeline.now * 5)
            ui.image(ghost_finger(ui.scale), layout.scene.cx, layout.squad.y + bob)
        elif not run.over:
            squad.draw_squad(ui, layout.squad, tuple(run.squad), last_arriving=bool(self._pull))

    def _shut_capsules(self) -> None:
        self._pull = self.game.trap

    def _depart(self, cause: Pull | Lock | None) -> None:
        self._departed, self._departing = cause, self.timeline.play(Tween(0.6), Wait(0.6))

    def _station_at(self, ui: Ui, x: float, y: float) -> int | None:
        if not lay_out(ui.safe).scene.contains(x, y):
            return None
        moment, at = self.moment(ui), (x * ui.scale, y * ui.scale)
        station = moment.station_at(*at)
        return stations.label_at(moment, self._tells(), *at) if station is None else station
