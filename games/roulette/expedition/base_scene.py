"""`ExpeditionScene`: what the screens of all Expeditions have. A route, the draft, the map, and the end."""

import math
from abc import abstractmethod
from collections.abc import Hashable, Iterator
from dataclasses import replace
from typing import TypeVar

from games.engine.input.double_tap import QUIET_SECONDS
from games.engine.render.easing import DRIFT_RATE, stepped
from games.engine.render.sprite import Sprite
from games.engine.ui.box import Box
from games.engine.ui.frame import Ui
from games.roulette.expedition import EXPEDITION
from games.roulette.expedition.dialogs import lessons
from games.roulette.expedition.rules.collecting import collect
from games.roulette.expedition.rules.events import Cleared, ExpeditionEvent, Fainted, Locked
from games.roulette.expedition.rules.expedition import Expedition, Phase
from games.roulette.expedition.view import controls, draft, ending, hud, messages, partners, route, route_map
from games.roulette.expedition.view.art.cup import cup
from games.roulette.expedition.view.feedback import feedback_for
from games.roulette.expedition.view.layout import ExpeditionLayout, lay_out
from games.roulette.expedition.view.playback import Landed, MovePlayback
from games.roulette.scene import RouletteScene
from games.roulette.view import stations
from games.roulette.view.hud import Message
from games.roulette.view.stage import BACKGROUND_RATE, Moment
from games.shell.frame import Frame
from games.shell.how_to_play import HowToPlay
from games.shell.modes.mode import RecordsT
from games.shell.result import Result

_TAUGHT_ROUTES = 2  # as the first can be cleared before there is any cause to lock
_NEXT_MOVES = {Phase.ROUTE: "open:1", Phase.DRAFT: "draft:0", Phase.MAP: "set_out"}

ExpeditionT = TypeVar("ExpeditionT", bound=Expedition)


class ExpeditionScene(RouletteScene[ExpeditionT, RecordsT]):
    @abstractmethod
    def tags(self) -> tuple[str, ...]:
        """Words for the heading that set this Expedition apart. The last is kept where there is no room."""

    @abstractmethod
    def result_card(self, area: Box) -> Result:
        """The card for the Expedition, once it has ended."""

    @abstractmethod
    def draw_end_button(self, ui: Ui, box: Box) -> None:
        """Draws the button that takes Lock Team's place once the Expedition has ended."""

    def start(self) -> None:
        super().start()
        self.bindings = lessons.KEYS
        self.playback = MovePlayback(self.timeline, self.round, self._on_cue)
        self.heading_tags = self.tags()
        self._most_routes = self.state.modes.of(EXPEDITION).records.most_routes
        self._number_pressed_at = -math.inf
        self._team_news: Message | None = None  # of how the last team ended
        self._announcements: list[str] = []  # to a screen reader, of the last move

    @property
    def mid_move(self) -> bool:
        return self.playback.event is not None

    @property
    def eventful(self) -> bool:
        return self.mid_move or self.playback.acting.playing

    @property
    def scenery(self) -> Hashable:
        return self.playback.shown.route

    @property
    def tension(self) -> float:
        """How much is at stake: the squad's value, against what the route still needs."""
        position = self.playback.shown
        if position.phase is not Phase.ROUTE:
            return 0.0
        return math.sqrt(min(1.0, position.worth.value / max(1, position.need)))

    @property
    def next_move(self) -> str:
        return _NEXT_MOVES.get(self.playback.shown.phase, "restart")

    def do_pick(self, index: str) -> None:
        """Takes a number key for a capsule or a card. A card needs a pause first, in case of drumming."""
        has_paused = self.timeline.now - self._number_pressed_at >= QUIET_SECONDS
        self._number_pressed_at = self.timeline.now
        self.do_open(index)
        if has_paused:
            self.do_draft(index)

    def do_open(self, station: str | int) -> None:
        if self._awaits(Phase.ROUTE):
            self._move(self.round.pull(int(station)))

    def do_lock(self) -> None:
        if self._awaits(Phase.ROUTE) and self.round.can_lock:
            self._move(self.round.lock())

    def do_draft(self, card: str) -> None:
        cards_are_shown = self._awaits(Phase.DRAFT) and not self.playback.arriving.playing
        if cards_are_shown and int(card) < len(self.round.cards):
            self._move(self.round.draft(int(card)))

    def do_set_out(self) -> None:
        if self._awaits(Phase.MAP):
            self._move(self.round.set_out())

    def do_restart(self) -> None:
        if self._shows_result:
            super().do_restart()

    def do_help(self) -> None:
        guide = replace(self.manifest, lessons=lambda hands: lessons.of(self.round), bindings=self.bindings)
        self.shell.open(HowToPlay(self.shell, [guide]))

    def on_tap(self, ui: Ui, x: float, y: float) -> None:
        station = self._station_to_open(ui, x, y)
        if station is not None:
            self.do_open(station)

    def is_tappable(self, ui: Ui, x: float, y: float) -> bool:
        return self._station_to_open(ui, x, y) is not None

    def on_event(self, event: ExpeditionEvent) -> None:
        news = messages.news(event)
        if news:
            self._announcements.append(news.text)
        self.playback.add(event)

    def frame(self, ui: Ui) -> Frame:
        return lay_out(ui.safe).frame

    def result(self, ui: Ui) -> Result | None:
        return self.result_card(lay_out(ui.safe).result) if self._shows_result else None

    def pictures_ahead(self, ui: Ui) -> Iterator[Sprite | None]:
        stage = route.stage_for(ui, self.paint)
        yield from route.pictures_ahead(ui, stage, self.playback.shown.route)
        yield from partners.pictures_ahead(ui, lay_out(ui.safe).partners, self.playback.shown.partners)
        if self.round.on_last_route:
            yield cup(stage.rest)

    def moment(self, ui: Ui) -> Moment:
        """The stage as it is in this frame. Its camera holds still, as there are figures to read on it."""
        stage = route.stage_for(ui, self.paint)
        time, slow_time = self.stage_times(ui)
        if self.eventful:
            time = stepped(time, BACKGROUND_RATE)
        return Moment(stage, stage.rest, time, slow_time)

    def draw_backdrop(self, ui: Ui) -> None:
        position = self.playback.shown
        if position.phase is Phase.MAP:
            super().draw_backdrop(ui)
            return
        ui.screen.draw(route.backdrop(ui, route.stage_for(ui, self.paint), position.route), 0, 0)
        if position.phase is Phase.ROUTE:
            moment = self.moment(ui)
            if not ui.quality.lean:
                route.draw_motes(ui, moment, position.route)
            stations.draw_sunburst(ui, moment, self.playback.reveal(calm=ui.calm))

    def draw_game(self, ui: Ui) -> None:
        layout = lay_out(ui.safe)
        position = self.playback.shown
        hud.describe_figures(ui, layout, self.playback.saved)
        for announcement in self._announcements:
            ui.announce(announcement)
        match position.phase:
            case Phase.ROUTE:
                self._draw_route(ui, layout)
            case Phase.DRAFT:
                self._draw_draft(ui, layout)
            case Phase.MAP:
                travelled = self.playback.event_animation.value if self.mid_move and not ui.calm else 1
                route_map.draw(ui, layout, position, travelled)
            case Phase.WON | Phase.LOST:
                self._draw_end(ui, layout)
        if self.is_free(ui, layout.heading):
            hud.draw_heading(ui, layout.heading, position.route, position.routes, self.heading_tags)

    def _draw_route(self, ui: Ui, layout: ExpeditionLayout) -> None:
        playback = self.playback
        position = playback.shown
        moment = self.moment(ui)
        ready = not self.mid_move
        route.draw(ui, layout, moment, playback)
        hud.draw_progress(ui, layout.progress, position)
        if isinstance(playback.event, Cleared):
            ending.draw_cleared(ui, moment.stage, playback.event_animation.age)
        else:
            hud.draw_worth(ui, layout.worth, position.worth, position.need)
        learning = max(position.route, self._most_routes) < _TAUGHT_ROUTES
        hud.draw_guidance(ui, layout.message, position, self._team_news, learning=learning, ready=ready)
        controls.draw(ui, layout, position, playback.opening, ready=ready)
        actors = playback.actors if playback.acting.playing else ()
        partners.draw(ui, layout.partners, position.partners, moment.slow_time, actors)
        route.draw_catch(ui, layout, moment, playback)
        if actors:
            partners.draw_acting(ui, layout, position.partners, actors, playback.acting.value)

    def _draw_draft(self, ui: Ui, layout: ExpeditionLayout) -> None:
        position = self.playback.shown
        arrived = self.playback.arrived(calm=ui.calm)
        _time, slow_time = self.stage_times(ui)
        draft.draw_prompt(ui, layout.progress, layout.lock)
        draft.draw(ui, layout.cards, position, arrived, ready=not self.playback.arriving.playing)
        partners.draw(ui, layout.partners_in_draft, position.partners, slow_time)

    def _draw_end(self, ui: Ui, layout: ExpeditionLayout) -> None:
        position = self.playback.shown
        stage = route.stage_for(ui, self.paint)
        time, _slow_time = self.stage_times(ui)
        ending.draw(ui, stage, position, stepped(time, DRIFT_RATE), self.playback.arrived(calm=ui.calm))
        hud.draw_progress(ui, layout.progress, position)
        self.draw_end_button(ui, layout.lock)

    @property
    def _shows_result(self) -> bool:
        return self.round.over and not (self.mid_move or self.playback.arriving.playing)

    def _awaits(self, phase: Phase) -> bool:
        """Whether the Expedition is in this phase, and the screen is ready for its next move."""
        return self.round.phase is phase and not self.mid_move

    def _station_to_open(self, ui: Ui, x: float, y: float) -> int | None:
        """The station at this point of the layout, if a capsule can be opened now."""
        return route.station_at(ui, self.moment(ui), x, y) if self._awaits(Phase.ROUTE) else None

    def _move(self, events: list[ExpeditionEvent]) -> None:
        self._team_news = None
        self._announcements = []
        self.play(*collect(events, self.state))

    def _on_cue(self, cue: ExpeditionEvent | Landed) -> None:
        """Gives an event its words, sound and vibration as it comes on screen."""
        if isinstance(cue, Fainted | Locked | Cleared):
            self._team_news = messages.news(cue)
        if isinstance(cue, Locked):
            self.note_newcomers(cue.newcomers)
        sounds, vibration = feedback_for(cue)
        for sound in sounds:
            self.shell.audio.play(sound)
        if vibration:
            self.shell.vibrate(vibration)
