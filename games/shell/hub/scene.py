"""The hub: the logo, How to play, Settings, and a card for each game."""

import math
from collections.abc import Iterator, Sequence
from contextlib import nullcontext, suppress
from importlib import import_module
from typing import Any

from games.engine.display import SLIDE_SECONDS
from games.engine.render.color import BLACK, mix
from games.engine.render.sprite import picture
from games.engine.text import _
from games.engine.timeline import Wait
from games.engine.ui.box import Box
from games.engine.ui.buttons import button_face, icon_button
from games.engine.ui.frame import LEFT, Ui
from games.engine.ui.scroll import Scroll
from games.engine.ui.stats import progress_bar
from games.engine.ui.text import text_width
from games.engine.ui.theme import Plate, Shadow, TextStyle
from games.shell.how_to_play import HowToPlay
from games.shell.hub.art import CARD_RADIUS, backdrop, card_face
from games.shell.lineup import tagline
from games.shell.manifest import Card, Game, Summary
from games.shell.services import Scene, Shell

_LIP = 5
_LOGO_ASPECT = 2.3
_TWO_BUTTONS = 106
# With less room than this for each card, the cards scroll.
_LEAST_WIDTH, _LEAST_HEIGHT_UPRIGHT, _LEAST_HEIGHT_WIDE = 130, 118, 200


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

    def draw(self, ui: Ui) -> None:
        header, window, cards, footer = _layout(ui.safe, len(self._games))
        ui.screen.draw(backdrop(ui.screen.surface.size, header, ui.scale), 0, 0)
        logo = picture("hub/logo.png", round(header.height * ui.scale))
        ui.image(logo, header.x + logo.width / ui.scale / 2, header.cy)
        ui.describe(_("Pocket Arcade"), header, "heading")
        height = cards[-1].bottom - window.y
        with ui.scrolling(self._scroll, window, height) if height > window.height + 1 else nullcontext():
            for card in zip(cards, self._games, self._summaries, strict=True):
                _draw_card(ui, *card)
        settings = Box(header.right - 48, header.y + 4, 48, 48)
        # A tall logo reaches the corner's buttons, but leaves room for one beneath the other.
        stacked = header.height * _LOGO_ASPECT > header.width - _TWO_BUTTONS
        how = settings.moved(0, 54) if stacked else settings.moved(-54, 0)
        icon_button(ui, "help", _("How to play"), "help", how)
        icon_button(ui, "settings", _("Settings"), "gear", settings)
        if footer.height:
            ui.paragraph(tagline(), footer, TextStyle(13, "#a9a2dc", 700))

    def do_open(self, game: str) -> None:
        self.shell.go(game)

    def do_help(self) -> None:
        self.shell.open(HowToPlay(self.shell, self._games))


def _draw_card(ui: Ui, box: Box, game: Game[Any], summary: Summary) -> None:
    look, title = game.card, _(game.title)
    name = _("Continue {title}", title=title) if summary.under_way else _("Play {title}", title=title)
    state = ui.control(f"open:{game.name}", name, box)
    face = box._replace(height=box.height - _LIP)
    lip = mix(look.colors[0], BLACK, 0.3)
    ui.plate(Plate(lip, lip, CARD_RADIUS, shadow=Shadow("#00000066", 12, 4)), face.moved(0, _LIP))
    face = face.moved(0, {"pressed": _LIP - 1, "hover": -2}.get(state, 0))

    margin = 20 if min(face.height, face.width - 100) > 170 else 14
    if face.width > face.height * 1.2:
        art, words = face.inset(6).cut_right(min(face.width * 0.44, face.height))
        words = Box(face.x + margin, face.y + margin, words.width, face.height - 2 * margin)
    else:
        words, art = face.inset(margin).cut_bottom(136 if face.height > 330 else 100, 2)
    focus = Box(*(round(side, 1) for side in art.moved(-face.x, -face.y)))
    ui.image(card_face(look.colors, look.muted, (face.width, face.height), focus, ui.scale), face.cx, face.cy)
    side = min(art.height - 6, art.width * 1.22, 250)
    if look.icon:
        ui.icon(look.icon, art.cx, art.cy, side * 0.62, look.button.plate.top)
    else:
        ui.image(picture(f"hub/{game.name}.png", round(side * ui.scale)), art.cx, art.cy)

    row, words = words.cut_bottom(52 if words.height > 120 else 44, 4)
    _draw_title(ui, words, title, _(game.pitch), look)
    _draw_summary(ui, row, look, summary, state)
    if summary.under_way:
        _draw_continue(ui, face, look)


def _layout(safe: Box, count: int) -> tuple[Box, Box, list[Box], Box]:
    """The header, the window on the cards, the cards and the footer."""
    tall = safe.height >= safe.width
    roomy = safe.height >= 640
    gap = 16 if safe.height > 760 or not tall else 10
    page = safe.inset(16 if safe.width > 340 else 12, 14 if roomy else 10).narrowed(560 if tall else 1080)
    page = Box.around(page.cx, page.cy, page.width, min(page.height, 1000 if tall else 650))
    logo = min(max(58, page.height * (0.14 if tall else 0.18)), (page.width - 60) / _LOGO_ASPECT)
    if logo < _TWO_BUTTONS:
        logo = min(logo, (page.width - _TWO_BUTTONS - 4) / _LOGO_ASPECT)
    header, page = page.cut_top(round(logo if roomy else 60), gap)
    footer, page = page.cut_bottom(*((18, 8) if roomy else (0, 0)))
    columns = 1 if tall else min(count, int((page.width + gap) // (_LEAST_WIDTH + gap)))
    rows, gap = math.ceil(count / columns), gap - _LIP + 2 if tall else gap
    least = rows * ((_LEAST_HEIGHT_UPRIGHT if tall else _LEAST_HEIGHT_WIDE) + gap) - gap
    cards = page._replace(height=max(page.height, least)).grid(columns, rows, gap)[:count]
    return header, page, [Box(*(round(side) for side in card)) for card in cards], footer


def _draw_title(ui: Ui, box: Box, title: str, pitch: str, look: Card) -> None:
    stacked = box.height >= 88
    lines = title.rsplit(maxsplit=1) if stacked else [title]
    size = min(31.0, box.height * 0.31) if stacked else min(28.0, box.height * 0.54, box.width / 8)
    y = box.y + size * (0.5 if len(lines) > 1 or not stacked else 1.1)
    for line in lines:
        ui.label(line, box.x, y, TextStyle(round(size), ink="#00000047", drop=2), LEFT, box.width)
        y += size
    style = TextStyle(13.5 if box.height > 50 else 12, look.muted, 800)
    y += min(14, box.height * 0.17) - size / 2 + 2
    ui.label(pitch, box.x, y, style, LEFT, box.width)
    ui.describe(pitch, Box(box.x, y - 9, box.width, 18))


def _draw_summary(ui: Ui, row: Box, look: Card, summary: Summary, state: str) -> None:
    play, figure = row.cut_left(row.height, 12)
    face = button_face(ui, play, look.button, state)
    ui.icon("play", face.cx, face.cy, 22, "#14123c")
    y = figure.cy - (0 if summary.progress is None else 6)
    ui.label(summary.label, figure.x, y - 12, TextStyle(12, look.muted, 800), LEFT)
    ui.label(summary.value, figure.x, y + 7, TextStyle(22 if row.height > 48 else 19), LEFT, figure.width - 6)
    ui.describe(f"{summary.label} {summary.value}", figure)
    if summary.progress is not None:
        progress_bar(ui, Box(figure.x, y + 21, 78, 6), summary.progress, look.button.plate.bottom)


def _draw_continue(ui: Ui, face: Box, look: Card) -> None:
    style = TextStyle(12, look.button.text, tracking=0.6)
    word = _("Continue").upper()
    width = round(text_width(word, style)) + 20
    tag = Box(face.right - width - 12, face.bottom - 36, width, 24)
    if face.width <= face.height * 1.2:
        tag = tag._replace(y=face.y + 12)
    plate = look.button.plate
    ui.plate(Plate(plate.top, plate.bottom, 12, shadow=Shadow("#00000073", 5, 2)), tag)
    ui.label(word, tag.cx, tag.cy, style)
