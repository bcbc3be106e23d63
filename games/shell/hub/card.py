"""A game's card on the hub. The whole of it is one button."""

from typing import Any

from games.engine.render.color import BLACK, mix
from games.engine.render.sprite import picture
from games.engine.text import _
from games.engine.ui.box import Box
from games.engine.ui.buttons import button_face, caption
from games.engine.ui.flow import FILL, Span, column, row
from games.engine.ui.frame import LEFT, Ui
from games.engine.ui.lettering.typesetting import text_width
from games.engine.ui.stats import progress_bar
from games.engine.ui.theme import Plate, Shadow, TextStyle
from games.shell.hub.art import CARD_RADIUS, card_face
from games.shell.manifest import Card, Game, Summary

_LIP = 5
_ACTION = TextStyle(14)
_FIGURE_ROOM = 105


def draw_card(ui: Ui, box: Box, game: Game[Any], summary: Summary) -> None:
    style = game.card
    title = _(game.title)
    name = _("Continue {title}", title=title) if summary.under_way else _("Play {title}", title=title)
    state = ui.control(f"open:{game.name}", name, box)
    face = box._replace(height=box.height - _LIP)
    lip = mix(style.colors[0], BLACK, 0.3)
    ui.plate(Plate(lip, lip, CARD_RADIUS, shadow=Shadow("#00000066", 12, 4)), face.moved(0, _LIP))
    face = face.moved(0, {"pressed": _LIP - 1, "hover": -2}.get(state, 0))

    margin = 18 if min(face.height, face.width - 100) > 170 else 12
    inner = face.inset(margin)
    if face.width > face.height * 1.2:
        words, art = row(inner, FILL, min(inner.width * 0.48, inner.height), gap=2)
        heading, foot = column(words, Span(36, grow=1), Span(42, 46), gap=4)
        art = art.moved(margin / 6, 0)
    else:
        art, heading, foot = column(inner, Span(60, 240, grow=1), Span(44, 60), Span(42, 48), gap=6)
    focus = Box(*(round(side, 1) for side in art.moved(-face.x, -face.y)))
    ui.image(
        card_face(style.colors, style.muted, (face.width, face.height), focus, ui.scale), face.cx, face.cy
    )
    side = min(art.height + margin * 0.4, art.width * 1.14, 250)
    if style.icon:
        ui.icon(style.icon, art.cx, art.cy, side * 0.62, style.button.plate.top)
    else:
        ui.image(picture(f"hub/{game.name}.png", round(side * ui.scale)), art.cx, art.cy)
    _draw_heading(ui, heading, title, _(game.pitch), style)
    _draw_foot(ui, foot, style, summary, state)


def _draw_heading(ui: Ui, box: Box, title: str, pitch: str, style: Card) -> None:
    lines = title.rsplit(maxsplit=1) if box.height >= 84 else [title]
    *places, under = column(box, *[Span(18, 29)] * len(lines), Span(18, 28))
    for line, place in zip(lines, places, strict=True):
        lettering = TextStyle(round(place.height), ink="#00000047", drop=2)
        ui.label(line, place.x, place.cy, lettering, LEFT, fit=place.width)
    ui.folded_label(pitch, under.x, under.cy + 2, TextStyle(13.5, style.muted, 800), LEFT, fit=under.width)
    ui.describe(pitch, under)


def _draw_foot(ui: Ui, box: Box, style: Card, summary: Summary, state: str) -> None:
    """Draws the Play button, and the game's figure beside it. A narrow button has an icon for its word."""
    worded_width = round(max(text_width(word, _ACTION) for word in (_("Continue"), _("Play")))) + 24
    worded = worded_width + 10 + _FIGURE_ROOM <= box.width
    play, figure = row(box, worded_width if worded else box.height, FILL, gap=10)
    face = button_face(ui, play, style.button, state)
    if worded:
        word = _("Continue") if summary.under_way else _("Play")
        caption(ui, word, face, style.button, _ACTION.size, icon=None)
    else:
        caption(ui, "", face, style.button, 18, icon="play")
    small = TextStyle(12, style.muted, 800)
    y = figure.cy - (1 if summary.progress is None else 5)
    ui.label(summary.label, figure.x, y - 11, small, LEFT, fit=figure.width)
    ui.label(summary.value, figure.x, y + 7, TextStyle(19), LEFT, fit=figure.width)
    ui.describe(f"{summary.label} {summary.value}", figure)
    if summary.progress is not None:
        bar = Box(figure.x, y + 20, min(76, figure.width), 5)
        progress_bar(ui, bar, summary.progress, style.button.plate.bottom)
