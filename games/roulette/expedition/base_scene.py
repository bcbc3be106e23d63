"""`ExpeditionScene`: what the screens of all Expeditions have. A route, the camp, the map, and the end."""

import math
from abc import abstractmethod
from collections.abc import Hashable, Iterator
from dataclasses import replace
from typing import TypeVar

from games.engine.input.double_tap import QUIET_SECONDS
from games.engine.render.easing import DRIFT_RATE, ease_out, stepped
from games.engine.render.sprite import Sprite
from games.engine.ui.box import Box
from games.engine.ui.frame import Ui
from games.roulette.dialogs.portrait import PortraitDialog
from games.roulette.expedition import EXPEDITION
from games.roulette.expedition.dialogs import lessons
from games.roulette.expedition.rules.collecting import collect
from games.roulette.expedition.rules.events import Cleared, ExpeditionEvent, Fainted, Locked, Pulled
from games.roulette.expedition.rules.expedition import Expedition
from games.roulette.expedition.rules.state import Phase
from games.roulette.expedition.view import (
    camp,
    controls,
    ending,
    fork,
    hud,
    messages,
    partners,
    route,
    route_map,
    suspense,
    tally,
)
from games.roulette.expedition.view.art import outdoors
from games.roulette.expedition.view.art.cup import cup
from games.roulette.expedition.view.feedback import feedback_for
from games.roulette.expedition.view.layout import ExpeditionLayout, lay_out
from games.roulette.expedition.view.playback import Cue, MovePlayback
from games.roulette.scene import RouletteScene
from games.roulette.view import stations
from games.roulette.view.hud import Message
from games.roulette.view.stage import BACKGROUND_RATE, Moment
from games.shell.frame import Frame
from games.shell.how_to_play import HowToPlay
from games.shell.modes.mode import RecordsT
from games.shell.result import Result

_TAUGHT_ROUTES = 2
_NEXT_MOVES = {Phase.ROUTE: "open:1", Phase.DRAFT: "draft:0", Phase.CAMP: "leave_camp", Phase.MAP: "set_out"}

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
        self._squad_news: Message | None = None  # of how the last squad ended
        self._announcements: list[str] = []  # to a screen reader, of the last move

    @property
    def mid_move(self) -> bool:
        return self.playback.event is not None

    @property
    def takes_a_move(self) -> bool:
        """Whether the screen is ready for the player's next move."""
        return not self.mid_move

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
        return math.sqrt(min(1.0, position.worth.value / (position.need or position.target)))

    @property
    def next_move(self) -> str:
        position = self.playback.shown
        if position.branches:
            return "set_out:0"
        return _NEXT_MOVES.get(position.phase, "restart")

    @property
    def shows_result(self) -> bool:
        return self.round.over and not (self.mid_move or self.playback.arriving.playing)

    def make_move(self, events: list[ExpeditionEvent]) -> None:
        """Saves and shows what the rules made of a move."""
        events = collect(events, self.state)
        self.play()
        self.show_move(events)

    def show_move(self, events: list[ExpeditionEvent]) -> None:
        self._squad_news = None
        self._announcements = []
        for event in events:
            self.on_event(event)

    def do_pick(self, index: str) -> None:
        """Takes a number key for a capsule or a card. A card needs a pause first, in case of drumming."""
        has_paused = self.timeline.now - self._number_pressed_at >= QUIET_SECONDS
        self._number_pressed_at = self.timeline.now
        self.do_open(index)
        if has_paused:
            self.do_draft(index)
            self.do_buy(index)
            if self.round.fork:
                self.do_set_out(index)

    def do_onward(self) -> None:
        """Takes Space for whichever button leads on. At a fork it takes no side."""
        self.do_move_on()
        self.do_leave_camp()
        if not self.round.fork:
            self.do_set_out()

    def do_again(self) -> None:
        self.do_reroll()
        self.do_restart()

    def do_open(self, station: str | int) -> None:
        self.playback.hurry()
        if self._awaits(Phase.ROUTE):
            self.make_move(self.round.pull(int(station)))

    def do_lock(self) -> None:
        self.playback.hurry()
        if self._awaits(Phase.ROUTE) and self.round.can_lock:
            self.make_move(self.round.lock())

    def do_move_on(self) -> None:
        self.playback.hurry()
        if self._awaits(Phase.ROUTE) and self.round.can_move_on:
            self.make_move(self.round.move_on())

    def do_draft(self, card: str) -> None:
        if self._shows_cards(Phase.DRAFT) and int(card) < len(self.round.cards):
            self.make_move(self.round.draft(int(card)))

    def do_reroll(self) -> None:
        if self._shows_cards(Phase.DRAFT) and self.round.can_reroll:
            self.make_move(self.round.reroll())

    def do_buy(self, card: str) -> None:
        if not self._shows_cards(Phase.CAMP):
            return
        wares = self.round.wares
        if int(card) < len(wares) and self.round.can_buy(wares[int(card)]):
            self.make_move(self.round.buy(int(card)))

    def do_leave_camp(self) -> None:
        if self._shows_cards(Phase.CAMP):
            self.make_move(self.round.leave_camp())

    def do_set_out(self, branch: str = "0") -> None:
        if self._awaits(Phase.MAP) and int(branch) < max(1, len(self.round.fork)):
            self.make_move(self.round.set_out(int(branch)))

    def do_monster(self, monster: str) -> None:
        """Opens a portrait, which for a partner gives its power as it now is."""
        position = self.playback.shown
        strength = dict(zip(position.monsters, position.strengths, strict=True)).get(monster)
        self.shell.open(PortraitDialog(self.shell, monster, self.state.album.get(monster, 0), strength))

    def do_restart(self) -> None:
        if self.shows_result:
            super().do_restart()

    def do_help(self) -> None:
        guide = replace(self.manifest, lessons=lambda hands: lessons.of(self.round), bindings=self.bindings)
        self.shell.open(HowToPlay(self.shell, [guide]))

    def on_tap(self, ui: Ui, x: float, y: float) -> None:
        self.playback.hurry()
        station = self._station_to_open(ui, x, y)
        if station is not None:
            self.do_open(station)

    def is_tappable(self, ui: Ui, x: float, y: float) -> bool:
        return self._station_to_open(ui, x, y) is not None

    def on_event(self, event: ExpeditionEvent) -> None:
        self.playback.add(event)

    def frame(self, ui: Ui) -> Frame:
        return lay_out(ui.safe).frame

    def result(self, ui: Ui) -> Result | None:
        return self.result_card(lay_out(ui.safe).result) if self.shows_result else None

    def pictures_ahead(self, ui: Ui) -> Iterator[Sprite | None]:
        stage = route.stage_for(ui, self.paint)
        yield from route.pictures_ahead(ui, stage, self.playback.shown.route)
        yield from partners.pictures_ahead(ui, lay_out(ui.safe).partners, self.playback.shown.monsters)
        if self.round.on_last_route:
            yield cup(stage.rest)

    def moment(self, ui: Ui) -> Moment:
        """The stage as it is in this frame. Its camera holds still, as there are figures to read on it."""
        stage = route.stage_for(ui, self.paint)
        time, slow_time = self.stage_times(ui)
        if self.eventful:
            time = stepped(time, BACKGROUND_RATE)
        event = self.playback.event
        if isinstance(event, Pulled) and not ui.calm:
            return Moment(
                stage, stage.rest, time, slow_time, suspense.shake(event, self.playback.event_animation.age)
            )
        return Moment(stage, stage.rest, time, slow_time)

    def draw_backdrop(self, ui: Ui) -> None:
        position = self.playback.shown
        if position.phase is Phase.MAP:
            super().draw_backdrop(ui)
            return
        # The camp stands on the route that was cleared, while the next is being painted.
        setting = position.route - 1 if position.phase is Phase.CAMP else position.route
        scenery = route.backdrop(ui, route.stage_for(ui, self.paint), setting)
        is_defeat = position.phase is Phase.LOST and not position.won
        ui.screen.draw(outdoors.in_gloom(scenery) if is_defeat else scenery, 0, 0)
        if position.phase is Phase.ROUTE:
            moment = self.moment(ui)
            if not ui.quality.lean:
                route.draw_motes(ui, moment, position.route)
            stations.draw_sunburst(ui, moment, self.playback.reveal(calm=ui.calm))

    def draw_game(self, ui: Ui) -> None:
        layout = lay_out(ui.safe)
        position = self.playback.shown
        is_rattling = isinstance(self.playback.event, Pulled)
        hud.describe_figures(ui, layout, position if is_rattling else self.playback.saved)
        for announcement in self._announcements:
            ui.announce(announcement)
        match position.phase:
            case Phase.ROUTE:
                self._draw_route(ui, layout)
            case Phase.DRAFT | Phase.CAMP:
                self._draw_camp(ui, layout)
            case Phase.MAP if position.branches:
                fork.draw(ui, layout, position, ready=self.takes_a_move)
                partners.draw(ui, layout.partners_in_draft, position.monsters, self.stage_times(ui)[1])
            case Phase.MAP:
                travelled = self.playback.event_animation.value if self.mid_move and not ui.calm else 1
                route_map.draw(ui, layout, position, travelled, ready=self.takes_a_move)
            case Phase.WON | Phase.LOST:
                self._draw_end(ui, layout)
        if self.is_free(ui, layout.heading):
            hud.draw_heading(ui, layout.heading, position.route, position.routes, self.heading_tags)

    def _draw_route(self, ui: Ui, layout: ExpeditionLayout) -> None:
        playback = self.playback
        position = playback.shown
        moment = self.moment(ui)
        ready = self.takes_a_move
        route.draw(ui, layout, moment, playback)
        hud.draw_progress(ui, layout.progress, position)
        if position.shows_berries:
            hud.draw_purse(ui, layout.berries, position.berries)
        if isinstance(playback.event, Cleared):
            ending.draw_cleared(ui, moment.stage, playback.event_animation.age)
        elif isinstance(playback.event, Fainted) and playback.event.lost:
            fallen = 1 if ui.calm else ease_out(min(1, playback.event_animation.age / 0.3))
            hud.draw_loss(ui, layout.worth, playback.event.lost, fallen)
        elif not isinstance(playback.event, Locked):
            hud.draw_worth(ui, layout.worth, position.worth, position.need)
        learning = max(position.route, self._most_routes) < _TAUGHT_ROUTES
        if playback.in_suspense:
            hud.draw_hurry_hint(ui, layout.message, self.shell.hands)
        else:
            hud.draw_guidance(ui, layout.message, position, self._squad_news, learning=learning, ready=ready)
        controls.draw(ui, layout, position, playback.opening, ready=ready, learning=learning)
        actors = playback.actors if playback.acting.playing else ()
        if position.partners and not (position.route or position.pulls or actors):
            room = layout.partners if position.shows_berries else layout.introduction
            partners.draw_introduction(ui, room, position.monsters[0], bubble_side=layout.partners.height)
        else:
            partners.draw(ui, layout.partners, position.monsters, moment.slow_time, actors)
        route.draw_catch(ui, layout, moment, playback)
        if actors:
            partners.draw_acting(ui, layout, position.monsters, actors, playback.acting.value)
        if isinstance(playback.event, Locked):
            tally.draw(ui, layout, moment.stage, playback.event, playback)
        elif actors:  # the tally names the powers itself
            partners.draw_powers(ui, layout.partners, position.monsters, actors)

    def _draw_camp(self, ui: Ui, layout: ExpeditionLayout) -> None:
        position = self.playback.shown
        ready = self.takes_a_move and not self.playback.arriving.playing
        camp.draw(ui, layout, position, self.playback.arrived(calm=ui.calm), ready=ready)
        partners.draw(ui, layout.partners_in_draft, position.monsters, self.stage_times(ui)[1])

    def _draw_end(self, ui: Ui, layout: ExpeditionLayout) -> None:
        position = self.playback.shown
        stage = route.stage_for(ui, self.paint)
        time, _slow_time = self.stage_times(ui)
        ending.draw(ui, stage, position, stepped(time, DRIFT_RATE), self.playback.arrived(calm=ui.calm))
        hud.draw_progress(ui, layout.progress, position)
        self.draw_end_button(ui, layout.lock)

    def _awaits(self, phase: Phase) -> bool:
        """Whether the Expedition is in this phase, and the screen is ready for its next move."""
        return self.round.phase is phase and self.takes_a_move

    def _shows_cards(self, phase: Phase) -> bool:
        return self._awaits(phase) and not self.playback.arriving.playing

    def _station_to_open(self, ui: Ui, x: float, y: float) -> int | None:
        """The station at this point of the layout, if a capsule can be opened now."""
        return route.station_at(ui, self.moment(ui), x, y) if self._awaits(Phase.ROUTE) else None

    def _on_cue(self, cue: Cue) -> None:
        """Gives an event its words, sound and vibration as it comes on screen, and no sooner."""
        if isinstance(cue, ExpeditionEvent) and (news := messages.news(cue)):
            self._announcements.append(news.text)
            if isinstance(cue, Fainted | Locked | Cleared):
                self._squad_news = news
        if isinstance(cue, Locked | Fainted):
            self.note_newcomers(cue.newcomers)
        sounds, vibration = feedback_for(cue)
        for sound in sounds:
            self.shell.audio.play(sound)
        if vibration:
            self.shell.vibrate(vibration)
