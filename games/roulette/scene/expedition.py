"""The Expedition's screen: a route, the draft after it, the map, and the end."""

import math
from collections.abc import Hashable, Iterator
from dataclasses import replace

from games.engine.render.easing import DRIFT_RATE, stepped
from games.engine.render.sprite import Sprite
from games.engine.text import _
from games.engine.ui.buttons import button
from games.engine.ui.double_tap import QUIET_SECONDS
from games.engine.ui.frame import Ui
from games.engine.ui.theme import GOLD, SUBDUED_BUTTON
from games.roulette.dialogs import lessons
from games.roulette.rules import monsters
from games.roulette.rules.expedition.events import (
    Caught,
    Cleared,
    Drafted,
    Ended,
    Event,
    Fainted,
    Locked,
    SetOut,
)
from games.roulette.rules.expedition.trek import Phase
from games.roulette.rules.progress import Role
from games.roulette.scene.base import RouletteScene
from games.roulette.view import stations
from games.roulette.view.art.cup import cup
from games.roulette.view.expedition import chart, draft, field, finale, hud, partners, words
from games.roulette.view.expedition.layout import Layout, lay_out
from games.roulette.view.expedition.show import Landed, Show
from games.roulette.view.looks import ROLES
from games.roulette.view.messages import Message
from games.roulette.view.stage import BACKGROUND_RATE, Moment
from games.shell.frame import Frame
from games.shell.how_to_play import HowToPlay
from games.shell.result import Result

_TAUGHT_ROUTES = 2  # as the first can be cleared before there is any cause to lock
_CHIMES = 5  # a landing's chime climbs with the multiplier
_NEXT_MOVES = {Phase.ROUTE: "open:1", Phase.DRAFT: "draft:0", Phase.MAP: "set_out"}


class Expedition(RouletteScene):
    def start(self) -> None:
        super().start()
        self.bindings, self.trek = lessons.KEYS, self.explorer.trek
        self.show = Show(self.timeline, self.trek, self._on_cue)
        self._picked_at = -math.inf
        self._tag = words.tag(self.explorer)
        self._news: Message | None = None  # of how the last team ended
        self._told: list[str] = []  # to a screen reader, of the last move
        if (outing := self.explorer.outing) and not (
            outing.practice or self.trek.under_way or self.trek.over
        ):
            self.shell.toast(_("First try: a star for each route."), GOLD, "star")

    @property
    def mid_move(self) -> bool:
        return self.show.event is not None

    @property
    def eventful(self) -> bool:
        return self.mid_move or self.show.acting.playing

    @property
    def scenery(self) -> Hashable:
        return self.show.sight.route

    @property
    def tension(self) -> float:
        """The squad's worth is the pot, against what the route still needs."""
        sight = self.show.sight
        at_stake = sight.worth.value / max(1, sight.need) if sight.phase is Phase.ROUTE else 0
        return math.sqrt(min(1.0, at_stake))

    @property
    def next_move(self) -> str:
        return _NEXT_MOVES.get(self.show.sight.phase, "restart")

    def do_pick(self, index: str) -> None:
        """A key's number is a capsule's or a card's. Drumming on it is meant for capsules."""
        paused, self._picked_at = self.timeline.now - self._picked_at >= QUIET_SECONDS, self.timeline.now
        self.do_open(index)
        if paused:
            self.do_draft(index)

    def do_open(self, station: str | int) -> None:
        if self._awaits(Phase.ROUTE):
            self._move(self.explorer.pull(int(station)))

    def do_lock(self) -> None:
        if self._awaits(Phase.ROUTE) and self.trek.can_lock:
            self._move(self.explorer.lock())

    def do_draft(self, card: str) -> None:
        if self._awaits(Phase.DRAFT) and not self.show.arriving.playing and int(card) < len(self.trek.cards):
            self._move(self.explorer.draft(int(card)))

    def do_set_out(self) -> None:
        if self._awaits(Phase.MAP):
            self._move(self.trek.set_out())

    def do_restart(self) -> None:
        if self._ended:
            self.explorer.again()
            self._reopen()

    def do_share(self, what: str) -> None:
        address = self.shell.host.address
        link = f" {address}#{self.manifest.name}?{self.explorer.seed.query}" if address else ""
        self.shell.host.share(words.for_a_friend(self.trek) + link)

    def do_help(self) -> None:
        guide = replace(
            self.manifest, lessons=lambda hands: lessons.expedition(self.trek), bindings=self.bindings
        )
        self.shell.open(HowToPlay(self.shell, [guide]))

    def on_tap(self, ui: Ui, x: float, y: float) -> None:
        if self.is_tappable(ui, x, y):
            self.do_open(field.station_at(ui, self.moment(ui), x, y) or 0)

    def is_tappable(self, ui: Ui, x: float, y: float) -> bool:
        return self._awaits(Phase.ROUTE) and field.station_at(ui, self.moment(ui), x, y) is not None

    def on_event(self, event: Event) -> None:
        if news := words.news(event):
            self._told.append(news.text)
        self.show.add(event)

    def frame(self, ui: Ui) -> Frame:
        return lay_out(ui.safe).frame

    def result(self, ui: Ui) -> Result | None:
        return finale.result(self.explorer, lay_out(ui.safe).result) if self._ended else None

    def pictures_ahead(self, ui: Ui) -> Iterator[Sprite | None]:
        yield from field.pictures_ahead(ui, field.stage_for(ui, self._paint), self.show.sight.route)
        yield from partners.pictures_ahead(ui, lay_out(ui.safe).partners, self.show.sight.partners)
        if self.trek.route == self.trek.routes - 1:
            yield cup(field.stage_for(ui, self._paint).rest)

    def moment(self, ui: Ui) -> Moment:
        """The camera holds still, as there are figures to read on the stage."""
        stage, (time, slow_time) = field.stage_for(ui, self._paint), self._times(ui)
        time = stepped(time, BACKGROUND_RATE) if self.eventful else time
        return Moment(stage, stage.rest, time, slow_time)

    def draw_backdrop(self, ui: Ui) -> None:
        sight = self.show.sight
        if sight.phase is Phase.MAP:
            super().draw_backdrop(ui)
            return
        ui.screen.draw(field.backdrop(ui, field.stage_for(ui, self._paint), sight.route), 0, 0)
        if sight.phase is Phase.ROUTE:
            moment = self.moment(ui)
            if not ui.quality.lean:
                field.draw_motes(ui, moment, sight.route)
            stations.draw_sunburst(ui, moment, self.show.reveal(calm=ui.calm))

    def draw_game(self, ui: Ui) -> None:
        layout, show = lay_out(ui.safe), self.show
        sight, arrived = show.sight, 1.0 if ui.calm else show.arriving.value
        hud.describe_figures(ui, layout, show.truth)
        for news in self._told:
            ui.announce(news)
        match sight.phase:
            case Phase.ROUTE:
                self._draw_route(ui, layout)
            case Phase.DRAFT:
                self._draw_draft(ui, layout, arrived)
            case Phase.MAP:
                chart.draw(ui, layout, sight, show.beat.value if self.mid_move and not ui.calm else 1)
            case _:
                won = sight.phase is Phase.WON
                finale.draw(
                    ui,
                    field.stage_for(ui, self._paint),
                    sight.partners,
                    won,
                    stepped(self._times(ui)[0], DRIFT_RATE),
                    arrived,
                )
                hud.draw_standing(ui, layout.standing, sight)
                if self.explorer.outing:
                    button(ui, "restart", _("Play again"), layout.lock, SUBDUED_BUTTON, icon="restart")
                else:
                    button(ui, "ranks", _("Ranks"), layout.lock, SUBDUED_BUTTON, icon="medal")
        if self.is_free(ui, layout.heading):
            hud.draw_heading(ui, layout.heading, sight.route, sight.routes, self._tag)

    def _draw_route(self, ui: Ui, layout: Layout) -> None:
        show, sight, moment, ready = self.show, self.show.sight, self.moment(ui), not self.mid_move
        learning = max(sight.route, *(each.routes for each in self.state.expedition.ranks)) < _TAUGHT_ROUTES
        field.draw(ui, layout, moment, show)
        hud.draw_standing(ui, layout.standing, sight)
        if isinstance(show.event, Cleared):
            finale.draw_cleared(ui, moment.stage, show.beat.age)
        else:
            hud.draw_tally(ui, layout.tally, sight.worth, sight.need)
        hud.draw_guidance(ui, layout.message, sight, self._news, learning=learning, ready=ready)
        hud.draw_buttons(ui, layout, sight, show.opening, ready)
        actors = show.actors if show.acting.playing else ()
        partners.draw(ui, layout.partners, sight.partners, moment.slow_time, actors)
        field.draw_catch(ui, layout, moment, show)
        if actors:
            partners.draw_acting(ui, layout.partners, sight.partners, actors, show.acting.value, layout.tally)

    def _draw_draft(self, ui: Ui, layout: Layout, arrived: float) -> None:
        draft.draw_prompt(ui, layout.standing, layout.lock)
        draft.draw(ui, layout.cards, self.show.sight, arrived, not self.show.arriving.playing)
        partners.draw(ui, layout.bench, self.show.sight.partners, self._times(ui)[1])

    @property
    def _ended(self) -> bool:
        return self.trek.over and not (self.mid_move or self.show.arriving.playing)

    def _awaits(self, phase: Phase) -> bool:
        return self.trek.phase is phase and not self.mid_move

    def _move(self, events: list[Event]) -> None:
        self._news, self._told = None, []
        self.play(*events)

    def _on_cue(self, cue: Event | Landed) -> None:
        sound, vibrate = self.shell.audio.play, self.shell.vibrate
        if isinstance(cue, Fainted | Locked | Cleared):
            self._news = words.news(cue)
        match cue:
            case Caught() | Fainted():
                rare = isinstance(cue, Caught) and cue.catch.monster in monsters.RARE
                role = Role.FAINT if isinstance(cue, Fainted) else Role.RARE if rare else Role.ALLY
                sound("capsule")
                sound(role.value)
                vibrate(ROLES[role].pulse)
            case Landed(multiplier, helped):
                sound(f"merge_{min(multiplier, _CHIMES) - 1}")
                if helped:
                    sound("coin")
            case Locked(newcomers=newcomers):
                self._newcomer = next(iter(newcomers), self._newcomer)
                sound("lock")
                vibrate((20, 40, 40))
            case Cleared() | Drafted():
                sound("medal" if isinstance(cue, Cleared) else "ally")
            case Ended(won=True):
                sound("fanfare")
                vibrate((40, 60, 40, 60, 120))
            case SetOut():
                sound("whoosh")
