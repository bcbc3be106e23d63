"""The hub: the logo, How to play, Settings, and a card for each game."""

import math
from collections.abc import Iterator, Sequence
from contextlib import nullcontext, suppress
from functools import lru_cache
from importlib import import_module
from typing import Any, NamedTuple

from games.engine.display import SLIDE_SECONDS
from games.engine.render.sprite import picture
from games.engine.text import _
from games.engine.timeline import Wait
from games.engine.ui.box import Box
from games.engine.ui.flow import Span, column
from games.engine.ui.frame import Ui
from games.engine.ui.scroll import Scroll
from games.engine.ui.theme import GHOST_BUTTON, TextStyle
from games.shell.frame import draw_keys, top_bar
from games.shell.how_to_play import HowToPlay
from games.shell.hub.art import backdrop
from games.shell.hub.card import draw_card
from games.shell.lineup import tagline
from games.shell.manifest import Game
from games.shell.services import Scene, Shell

_LOGO_ASPECT = 2.3
# A card's least and ideal. With less room than the least, the cards scroll.
_LEAST_WIDTH, _HEIGHTS_UPRIGHT, _HEIGHTS_WIDE = 146, (126, 250), (204, 470)


class Hub(Scene):
    def __init__(self, shell: Shell, games: Sequence[Game[Any]]) -> None:
        super().__init__(shell)
        self._games, self._scroll = games, Scroll()
        self._states = [shell.saves.load(game.name, game.state.from_data) for game in games]
        self._summaries = [game.summary(state) for game, state in zip(games, self._states, strict=True)]
        # Preparing a game can take several frames' time at a step, which would spoil the slide.
        self.timeline.play(Wait(SLIDE_SECONDS + 0.05))

    def pictures_ahead(self, ui: Ui) -> Iterator[None]:
        for game, state in zip(self._games, self._states, strict=True):
            # A broken game says so when it is opened. The hub has to stay up, as it holds Export.
            with suppress(Exception):
                yield from game.prepare(state)
                yield
                import_module(f"{game.package}.scene")

    def toast_area(self, ui: Ui) -> Box:
        return _layout(ui.safe, len(self._games)).footer

    def draw(self, ui: Ui) -> None:
        header, window, cards, footer = _layout(ui.safe, len(self._games))
        ui.screen.draw(backdrop(ui.screen.surface.size, header, ui.scale), 0, 0)
        logo = picture("hub/logo.png", round(header.height * ui.scale))
        ui.image(logo, header.x + logo.width / ui.scale / 2, header.cy)
        ui.describe(_("Pocket Arcade"), header, "heading")
        height = cards[-1].bottom - window.y
        with ui.scrolling(self._scroll, window, height) if height > window.height + 1 else nullcontext():
            for box, game, summary in zip(cards, self._games, self._summaries, strict=True):
                draw_card(ui, box, game, summary)
        draw_keys(ui, GHOST_BUTTON, None, home=False, can_help=True)
        ui.describe(tagline(), footer)
        if not self.shell.toasts.current:
            ui.paragraph(tagline(), footer, TextStyle(13, "#a9a2dc", 700), role=None)

    def do_open(self, game: str) -> None:
        self.shell.go(game)

    def do_help(self) -> None:
        self.shell.open(HowToPlay(self.shell, self._games))


class _Layout(NamedTuple):
    header: Box
    window: Box  # on the cards
    cards: list[Box]
    footer: Box


@lru_cache(2)
def _layout(safe: Box, count: int) -> _Layout:
    bar, tall = top_bar(safe), safe.height >= safe.width
    page = bar.page.inset(4, 0).narrowed(560 if tall else 1080)
    columns = 1 if tall else min(count, int(page.width // _LEAST_WIDTH))
    rows = math.ceil(count / columns)
    least, ideal = (rows * height for height in (_HEIGHTS_UPRIGHT if tall else _HEIGHTS_WIDE))
    logo = min(112, (bar.help.x - page.x - 4) / _LOGO_ASPECT)
    spans = Span(0, 4, grow=1), Span(54, logo), Span(4, 18), Span(min(least, page.height - 88), ideal)
    _above, header, _gap, window, footer = column(page, *spans, Span(28, 30, grow=1))
    gap = 12 if window.height >= least * 1.3 else 8
    cards = window._replace(height=max(window.height, least)).grid(columns, rows, gap)[:count]
    footer = footer.cut_top(min(footer.height, 40))[0].cut_top(2)[1]
    return _Layout(header, window, [Box(*map(round, card)) for card in cards], footer)
