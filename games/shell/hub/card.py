"""A game's card on the hub. Its upper part is one button, and its tray has one for each mode."""

from datetime import date
from typing import Any, NamedTuple

from games.engine.render.color import BLACK, mix
from games.engine.render.sprite import picture
from games.engine.text import _
from games.engine.ui.box import Box
from games.engine.ui.buttons import button_face, caption
from games.engine.ui.flow import FILL, Span, column, row
from games.engine.ui.frame import LEFT, Ui
from games.engine.ui.lettering.typesetting import text_width
from games.engine.ui.stats import progress_bar
from games.engine.ui.theme import TOUCH_TARGET, Plate, Shadow, TextStyle
from games.engine.ui.view import view
from games.shell.hub.art import CARD_RADIUS, card_face
from games.shell.hub.tray import ModeButton, draw_tray
from games.shell.manifest import Card, Game
from games.shell.modes import Headline

_LIP = 4
_TRAY_MARGIN = 5
_ACTION = TextStyle(14)
_FIGURE_ROOM = 92
_HEIGHT_FOR_PITCH = 43  # of the heading
_HEIGHT_FOR_TWO_LINES = 84


class CardContent(NamedTuple):
    """What a game's save puts on its card."""

    headline: Headline
    under_way: bool
    modes: tuple[ModeButton, ...] = ()


def content_of(game: Game[Any], state: Any, today: date) -> CardContent:
    """The card's figure is that of the mode last played, which its main button opens."""
    summary = game.summary(state)
    headline = Headline(summary.label, summary.value, summary.progress)
    if len(game.modes) < 2:
        return CardContent(headline, summary.under_way)
    last = game.mode(state.modes.in_play)
    if last is not game.modes[0]:
        headline = last.headline(state.modes.of(last), today)
    buttons = tuple(
        ModeButton(
            mode.key,
            mode.title,
            mode.icon,
            under_way=state.modes.of(mode).resumes(today),
            last_played=mode is last,
        )
        for mode in game.modes
    )
    return CardContent(headline, summary.under_way, buttons)


@view
def draw_card(ui: Ui, box: Box, game: Game[Any], content: CardContent) -> None:
    style = game.card
    title = _(game.title)
    face = box._replace(height=box.height - _LIP)
    tray, upper = _cut_tray(face, len(content.modes))
    name = _("Continue {title}", title=title) if content.under_way else _("Play {title}", title=title)
    state = ui.control(f"open:{game.name}", name, upper)

    art, heading, foot = _places(upper, wide=face.width > face.height * 1.2)
    lip = mix(style.colors[0], BLACK, 0.3)
    ui.plate(Plate(lip, lip, CARD_RADIUS, shadow=Shadow("#00000066", 12, 4)), face.moved(0, _LIP))
    focus = Box(*(round(side, 1) for side in art.moved(-face.x, -face.y)))
    backdrop = card_face(style.colors, style.muted, (face.width, face.height), focus, ui.scale)
    ui.image(backdrop, face.cx, face.cy)
    _draw_art(ui, art.moved(0, {"pressed": 2, "hover": -2}.get(state, 0)), game)
    _draw_heading(ui, heading, title, _(game.pitch), style)
    _draw_foot(ui, foot, style, content, state)
    if content.modes:
        draw_tray(ui, tray, game.name, content.modes, style)


def _cut_tray(face: Box, modes: int) -> tuple[Box, Box]:
    """The tray's box and the rest of the face. An upright card's tray has two rows."""
    if not modes:
        return face.cut_bottom(0)
    inner = face.inset(_TRAY_MARGIN)
    height = 50 if face.height > 190 else TOUCH_TARGET
    if face.width <= face.height * 1.2 or inner.width < modes * TOUCH_TARGET:
        height = 2 * (50 if face.height > 400 else TOUCH_TARGET)
    tray = inner.cut_bottom(height)[0]
    return tray, face._replace(height=tray.y - face.y)


def _places(upper: Box, *, wide: bool) -> tuple[Box, Box, Box]:
    """The boxes of the picture, the heading, and the foot with Play. The picture is the first to give way."""
    roomy = min(upper.height, upper.width - 100) > 150
    inner = upper.inset(16, 12) if roomy else upper.inset(12, 6 if upper.height < 96 else 9)
    if wide:
        words, art = row(inner, FILL, min(inner.width * 0.44, inner.height * 1.1), gap=2)
        heading, foot = column(words, FILL, 34 if words.height < 92 else 42, gap=3)
        return art, heading, foot
    if inner.height < 190:
        top, foot = column(inner, FILL, Span(34, 38), gap=4)
        heading, art = row(top, FILL, min(top.height, top.width * 0.4), gap=top.width / 28)
        return art, heading, foot
    art, heading, foot = column(inner, Span(60, 240, grow=1), Span(44, 60), Span(36, 46), gap=6)
    return art, heading, foot


def _draw_art(ui: Ui, box: Box, game: Game[Any]) -> None:
    side = min(box.height + 6, box.width * 1.14, 250)
    if game.card.icon:
        ui.icon(game.card.icon, box.cx, box.cy, side * 0.62, game.card.button.plate.top)
    else:
        ui.image(picture(f"hub/{game.name}.png", round(side * ui.scale)), box.cx, box.cy)


def _draw_heading(ui: Ui, box: Box, title: str, pitch: str, style: Card) -> None:
    """Draws the title, and the pitch where there is room for it."""
    ui.describe(pitch, box)
    lettering = TextStyle(24, ink="#00000047", drop=2)
    if box.height < _HEIGHT_FOR_PITCH or box.width < 150:
        ui.paragraph(title, box, lettering, LEFT, role=None)
        return
    lines = title.rsplit(maxsplit=1) if box.height >= _HEIGHT_FOR_TWO_LINES else [title]
    *places, under = column(box, *[Span(23, 29)] * len(lines), Span(18, 28))
    for line, place in zip(lines, places, strict=True):
        ui.label(line, place.x, place.cy, lettering._replace(size=round(place.height)), LEFT, fit=place.width)
    ui.folded_label(pitch, under.x, under.cy + 1, TextStyle(13.5, style.muted, 800), LEFT, fit=under.width)


def _draw_foot(ui: Ui, box: Box, style: Card, content: CardContent, state: str) -> None:
    """Draws the Play button, and the game's figure beside it. A narrow button has an icon for its word."""
    worded_width = round(max(text_width(word, _ACTION) for word in (_("Continue"), _("Play")))) + 20
    worded = worded_width + 10 + _FIGURE_ROOM <= box.width
    play, figure = row(box, worded_width if worded else box.height, FILL, gap=8)
    face = button_face(ui, play, style.button, state)
    if worded:
        word = _("Continue") if content.under_way else _("Play")
        caption(ui, word, face, style.button, _ACTION.size, icon=None)
    else:
        caption(ui, "", face, style.button, 18, icon="play")
    label, value, progress = content.headline
    ui.label(label, figure.x, figure.cy - 11, TextStyle(12, style.muted, 800), LEFT, fit=figure.width)
    taken = ui.label(value, figure.x, figure.cy + 7, TextStyle(19), LEFT, fit=figure.width)
    ui.describe(f"{label} {value}", figure)
    bar = Box(figure.x + taken + 7, figure.cy + 5, min(60, figure.width - taken - 14), 5)
    if progress is not None and bar.width >= 24:
        progress_bar(ui, bar, progress, style.button.plate.bottom)
