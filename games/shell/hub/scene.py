"""The hub: the logo, How to play, Settings, and a card for each game."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from games.engine.render.color import BLACK, mix
from games.engine.render.scheduler import Oven
from games.engine.render.sprite import picture
from games.engine.ui.box import Box
from games.engine.ui.buttons import button_face, icon_button
from games.engine.ui.frame import LEFT, Ui
from games.engine.ui.plates import Plate, Shadow
from games.engine.ui.stats import progress_bar
from games.engine.ui.text import TextStyle, text_width
from games.shell.how_to_play import HOW_TO_PLAY, HowToPlay
from games.shell.hub.art import CARD_RADIUS, backdrop, card_face
from games.shell.manifest import GameCard, Summary
from games.shell.services import SLIDE_SECONDS, Scene, Shell

_LIP = 5
_LOGO_ASPECT = 2.3
_TWO_BUTTONS = 106
_SLID_IN = SLIDE_SECONDS + 0.05
_TAGLINE = "Three games. One pocket."


class Hub(Scene):
    def __init__(self, shell: Shell, games: Sequence[GameCard]) -> None:
        super().__init__(shell)
        self._cards = [(game, game.summary(shell.saves)) for game in games]
        self._oven = Oven()
        for game in games:
            self._oven.add(game.prepare(shell.saves))
        self._age = 0.0

    @property
    def at_rest(self) -> bool:
        return not self._can_prepare()

    def update(self, seconds: float) -> None:
        self._age += seconds

    def _can_prepare(self) -> bool:
        return self._oven.busy and self.shell.host.libraries_ready()

    def _prepare_games(self, ui: Ui) -> None:
        """A step may take a few frames' time, so none comes while the hub slides in or during a tap."""
        in_use = self._age < _SLID_IN or ui.pressed or self.shell.destination is not None
        if not in_use and self._can_prepare():
            # A broken game says so when it is opened. The hub has to stay up, as it holds Export.
            with suppress(Exception):
                self._oven.step()

    def draw(self, ui: Ui) -> None:
        self._prepare_games(ui)
        header, cards, footer = _layout(ui.safe, len(self._cards))
        ui.screen.draw(backdrop(ui.screen.surface.size, header, ui.scale), 0, 0)
        logo = picture("hub/logo.png", round(header.height * ui.scale))
        ui.image(logo, header.x + logo.width / ui.scale / 2, header.cy)
        ui.describe("Pocket Arcade", header, "heading")
        for box, (game, summary) in zip(cards, self._cards, strict=True):
            self._draw_card(ui, box, game, summary)
        settings = Box(header.right - 48, header.y + 4, 48, 48)
        # A tall logo reaches the corner's buttons, but leaves room for one beneath the other.
        stacked = header.height * _LOGO_ASPECT > header.width - _TWO_BUTTONS
        how = settings.moved(0, 54) if stacked else settings.moved(-54, 0)
        icon_button(ui, HOW_TO_PLAY, "help", how, self._explain)
        icon_button(ui, "Settings", "gear", settings, self.shell.open_settings)
        if footer.height:
            ui.paragraph(_TAGLINE, footer, TextStyle(13, "#a9a2dc", 700))

    def _explain(self) -> None:
        self.shell.open(HowToPlay(self.shell, [game for game, _ in self._cards], self.palette))

    def _draw_card(self, ui: Ui, box: Box, game: GameCard, summary: Summary) -> None:
        name = f"{'Continue' if summary.under_way else 'Play'} {game.title}"
        state = ui.control(name, box, partial(self.shell.go, game.name), key=game.name)
        face = box._replace(height=box.height - _LIP)
        lip = mix(game.colors[0], BLACK, 0.3)
        ui.plate(Plate(lip, lip, CARD_RADIUS, shadow=Shadow("#00000066", 12, 4)), face.moved(0, _LIP))
        face = face.moved(0, {"pressed": _LIP - 1, "hover": -2}.get(state, 0))

        margin = 20 if min(face.height, face.width - 100) > 170 else 14
        if face.width > face.height * 1.2:
            art, words = face.inset(6).cut_right(min(face.width * 0.44, face.height))
            words = Box(face.x + margin, face.y + margin, words.width, face.height - 2 * margin)
        else:
            words, art = face.inset(margin).cut_bottom(136 if face.height > 330 else 100, 2)
        focus = Box(*(round(side, 1) for side in art.moved(-face.x, -face.y)))
        ui.image(
            card_face(game.colors, game.muted, (face.width, face.height), focus, ui.scale), face.cx, face.cy
        )
        side = min(art.height - 6, art.width * 1.22, 250)
        ui.image(picture(f"hub/{game.name}.png", round(side * ui.scale)), art.cx, art.cy)

        row, words = words.cut_bottom(52 if words.height > 120 else 44, 4)
        _draw_title(ui, words, game)
        _draw_summary(ui, row, game, summary, state)
        if summary.under_way:
            _draw_continue(ui, face, game)


def _layout(safe: Box, count: int) -> tuple[Box, list[Box], Box]:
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
    cards = page.grid(1, count, gap - _LIP + 2) if tall else page.grid(count, 1, gap)
    return header, [Box(*(round(side) for side in card)) for card in cards], footer


def _draw_title(ui: Ui, box: Box, game: GameCard) -> None:
    stacked = box.height >= 88
    lines = game.title.split() if stacked else [game.title]
    size = min(31.0, box.height * 0.31) if stacked else min(28.0, box.height * 0.54, box.width / 8)
    y = box.y + size * (0.5 if len(lines) > 1 or not stacked else 1.1)
    for line in lines:
        ui.label(line, box.x, y, TextStyle(round(size), ink="#00000047", drop=2), LEFT, box.width)
        y += size
    pitch = TextStyle(13.5 if box.height > 50 else 12, game.muted, 800)
    y += min(14, box.height * 0.17) - size / 2 + 2
    ui.label(game.pitch, box.x, y, pitch, LEFT, box.width)
    ui.describe(game.pitch, Box(box.x, y - 9, box.width, 18))


def _draw_summary(ui: Ui, row: Box, game: GameCard, summary: Summary, state: str) -> None:
    play, figure = row.cut_left(row.height, 12)
    face = button_face(ui, play, game.button, state)
    ui.icon("play", face.cx, face.cy, 22, "#14123c")
    y = figure.cy - (0 if summary.progress is None else 6)
    ui.label(summary.label, figure.x, y - 12, TextStyle(12, game.muted, 800), LEFT)
    ui.label(summary.value, figure.x, y + 7, TextStyle(22 if row.height > 48 else 19), LEFT, figure.width - 6)
    ui.describe(f"{summary.label} {summary.value}", figure)
    if summary.progress is not None:
        progress_bar(ui, Box(figure.x, y + 21, 78, 6), summary.progress, game.button.plate.bottom)


def _draw_continue(ui: Ui, face: Box, game: GameCard) -> None:
    style = TextStyle(12, game.button.text, tracking=0.6)
    width = round(text_width("CONTINUE", style)) + 20
    tag = Box(face.right - width - 12, face.bottom - 36, width, 24)
    if face.width <= face.height * 1.2:
        tag = tag._replace(y=face.y + 12)
    plate = game.button.plate
    ui.plate(Plate(plate.top, plate.bottom, 12, shadow=Shadow("#00000073", 5, 2)), tag)
    ui.label("CONTINUE", tag.cx, tag.cy, style)
