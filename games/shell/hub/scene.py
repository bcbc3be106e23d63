"""The hub: the logo, How to play, Settings, a card for each game, and the dock."""

import math
from collections.abc import Iterator, Sequence
from contextlib import nullcontext, suppress
from datetime import date
from importlib import import_module
from typing import Any

from games.engine.display.display import SLIDE_SECONDS
from games.engine.links import LinkError, write_query
from games.engine.render.sprite import picture
from games.engine.save.days import MOST_STARS
from games.engine.text import _, ngettext
from games.engine.timeline import Animation, Wait
from games.engine.ui.box import Box
from games.engine.ui.frame import Ui
from games.engine.ui.scroll import Scroll
from games.engine.ui.theme import GHOST_BUTTON, GOLD, TextStyle
from games.engine.ui.widgets.cheering import CHEER_SECONDS
from games.shell.calendar.dates import has_come
from games.shell.frame import draw_keys
from games.shell.how_to_play import HowToPlay
from games.shell.hub import dock
from games.shell.hub.art import backdrop
from games.shell.hub.buddies import BuddiesPage
from games.shell.hub.card import content_of, draw_card
from games.shell.hub.layout import lay_out
from games.shell.hub.looks import LooksPage
from games.shell.hub.today import TodayPage
from games.shell.hub.trophies import TrophiesPage
from games.shell.lineup import tagline
from games.shell.manifest import HUB, Game, Mascot
from games.shell.rewards.notifier import Gains
from games.shell.services import Scene, Shell


class Hub(Scene):
    def __init__(self, shell: Shell, games: Sequence[Game[Any]], came_from: str) -> None:
        """`came_from` names the scene that the player has just left."""
        super().__init__(shell)
        self._came_from = came_from
        self._games = games
        self._scroll = Scroll()
        self._gains = shell.notifier.take_gains()
        self._cheering = Animation()
        self._read_figures()
        # Preparing a game can take several frames' time at a step, which would spoil the slide.
        self.timeline.play(Wait(SLIDE_SECONDS + 0.05), self._welcome_back)

    def on_open(self) -> None:
        if self.shell.link.word("page") == "today":
            self.shell.open(TodayPage(self.shell, self._linked_day()))

    def pictures_ahead(self, ui: Ui) -> Iterator[None]:
        for game, state in self._standing.saves:
            # A broken game says so when it is opened. The hub has to stay up, as it holds Export.
            with suppress(Exception):
                yield from game.prepare(state)
                for module in game.scene_modules:
                    yield
                    import_module(module)

    def update(self, seconds: float) -> None:
        if self.shell.today() != self._day or self.shell.standing() is not self._standing:
            self._read_figures()

    def lead(self, ui: Ui) -> str | None:
        """The card of the game just left."""
        return None if self._came_from == HUB else f"open:{self._came_from}"

    def toast_area(self, ui: Ui) -> Box:
        return lay_out(ui.safe, len(self._games)).toasts

    def draw(self, ui: Ui) -> None:
        layout = lay_out(ui.safe, len(self._games))
        header, window, cards = layout[:3]
        taken = layout.toasts if self.shell.toasts.current else None
        ui.screen.draw(backdrop(ui.screen.surface.size, header, ui.scale), 0, 0)
        if not (taken and taken.overlaps(header)):
            logo = picture("hub/logo.png", round(header.height * ui.scale))
            ui.image(logo, header.x + logo.width / ui.scale / 2, header.cy)
        ui.describe(_("Pocket Arcade"), header, "heading")
        height = cards[-1].bottom - window.y
        with ui.scrolling(self._scroll, window, height) if height > window.height + 1 else nullcontext():
            for box, game, content in zip(cards, self._games, self._cards, strict=True):
                draw_card(ui, box, game, content)
        self._draw_dock(ui, layout.dock)
        draw_keys(ui, GHOST_BUTTON, None, home=False, can_help=True, muted=self.shell.settings.muted)
        ui.describe(tagline(), layout.tagline)
        if layout.tagline.height and not (taken and taken.overlaps(layout.tagline)):
            ui.paragraph(tagline(), layout.tagline, TextStyle(13, "#a9a2dc", 700), role=None)

    def do_open(self, game: str, mode: str = "") -> None:
        """Opens the game in that mode, or else in the one last played."""
        self.shell.go(game, write_query({"mode": mode}) if mode else "")

    def do_help(self) -> None:
        self.shell.open(HowToPlay(self.shell, self._games))

    def do_today(self) -> None:
        self.shell.open(TodayPage(self.shell))

    def do_looks(self) -> None:
        self.shell.open(LooksPage(self.shell))

    def do_trophies(self) -> None:
        self.shell.open(TrophiesPage(self.shell, fresh=self._gains.trophies))

    def do_buddies(self) -> None:
        self.shell.open(BuddiesPage(self.shell))

    def do_befriend(self, key: str) -> None:
        self.shell.choose_buddy(key)
        self.shell.close()
        self._cheering = self.timeline.play(Wait(CHEER_SECONDS))

    @property
    def _buddy(self) -> Mascot | None:
        return self._standing.buddy(self.shell.settings.buddy)

    def _linked_day(self) -> date | None:
        """The date that the link names, unless that is today's or cannot be shown."""
        today = self.shell.today()
        try:
            day = self.shell.link.day("date")
        except LinkError as error:
            self.shell.toasts.notify(_("That link is damaged. {reason}", reason=error))
            return None
        if day and not has_come(day, today):
            self.shell.toasts.notify(_("That day is still to come. Here is today."))
            return None
        return None if day == today else day

    def _read_figures(self) -> None:
        self._standing = self.shell.standing()
        self._day = self.shell.today()
        self._cards = [content_of(game, state, self._day) for game, state in self._standing.saves]
        self._marks = tuple(
            dock.Mark(each.task.title, each.stars) for each in self._standing.tasks_on(self._day)
        )

    def _welcome_back(self) -> None:
        if self._buddy and self._gains != Gains():
            self._cheering = self.timeline.play(Wait(CHEER_SECONDS))
            if not (self.shell.toasts.current or self.shell.notifier.has_news):
                self.shell.toast(_praise(_(self._buddy.name), self._gains), GOLD)

    def _draw_dock(self, ui: Ui, box: Box) -> None:
        today, trophies, buddy = dock.places(box)
        proud = bool(self._marks) and all(mark.stars == MOST_STARS for mark in self._marks)
        cheered_for = self._cheering.age if self._cheering.playing else math.inf
        dock.draw_plate(ui, box)
        dock.draw_today(ui, today, self._marks)
        dock.draw_trophies(ui, trophies, self._standing.trophies, self._standing.all_trophies)
        dock.draw_buddy(ui, buddy, self._buddy, cheered_for, proud=proud)


def _praise(name: str, gains: Gains) -> str:
    if trophies := len(gains.trophies):
        return ngettext(
            "{name} is proud of your new trophy!",
            "{name} is proud of your {count} new trophies!",
            trophies,
            name=name,
        )
    return ngettext(
        "{name} cheers your new star!", "{name} cheers your {count} new stars!", gains.stars, name=name
    )
