"""The card that says how a game ended. It is no modal: the figures and buttons round it stay in reach."""

from typing import NamedTuple

from games.engine.render.color import WHITE
from games.engine.render.easing import ease_out
from games.engine.text import N_, _, number
from games.engine.ui.box import Box
from games.engine.ui.buttons import button, icon_button
from games.engine.ui.flow import FILL, Span, column, row
from games.engine.ui.frame import CENTRE, LEFT, Ui
from games.engine.ui.rating import draw_rating, in_words
from games.engine.ui.stats import short_number
from games.engine.ui.text import SMALLEST, paragraph_height, text_width
from games.engine.ui.theme import GHOST_BUTTON, GOLD, GOLD_BUTTON, ButtonStyle, Palette, Plate, TextStyle
from games.engine.ui.view import view
from games.shell.frame import Extra

_REASON, _NOTE = TextStyle(15, weight=800), TextStyle(13, weight=800)
_SIDES, _GAP, _RISE = 12, 2, 8
_ROW, _KEY, _SLACK = 48, 44, 30
_SHARE = Extra("share:result", N_("Share"), "share", N_("Share result"))


class Look(NamedTuple):
    plate: Plate
    title: TextStyle
    ink: str = WHITE
    muted: str = WHITE
    button: ButtonStyle = GOLD_BUTTON
    second_button: ButtonStyle = GHOST_BUTTON


class Result(NamedTuple):
    """It gives only those figures that the screen round it does not show."""

    title: str
    reason: str  # why the game ended, as a sentence
    score: int | None = None
    note: str = ""
    replays: bool = True  # Play again, which performs `restart`
    shares: bool = False  # Share, which performs `share:result`
    area: Box | None = None  # clear of whatever shows why the game ended
    down: float = 0.3  # where in that area it stands, from 0 at the top to 1 at the bottom
    look: Look | None = None
    announced: bool = False  # whether the game has already told a screen reader
    stars: int | None = None
    onward: tuple[str, str] | None = None  # an action and its label, in place of Play again
    extras: tuple[Extra, ...] = ()  # more buttons, which show only their icons where the card is low


def against_best(score: int, best: int) -> str:
    """A note that does not give the score again."""
    return _("Best {score}", score=best) if best > score else _("Your best yet!") if score else ""


def draw_result(ui: Ui, result: Result, area: Box, palette: Palette) -> None:
    look = result.look or Look(palette.solid(22), TextStyle(28, GOLD), muted=palette.muted)
    if result.replays:
        ui.main_button = result.onward[0] if result.onward else "restart"
    _draw_card(ui, result, area, look, round(_RISE * (1 - ease_out(ui.entrance("result", 0.25)))))


@view
def _draw_card(ui: Ui, result: Result, area: Box, look: Look, risen: int) -> None:
    card, parts, align = _lay_out(result, area, look)
    title, stars, reason, score, note, buttons = (box.moved(0, -risen) for box in parts)
    ui.plate(look.plate, card.moved(0, -risen))
    ui.paragraph(result.title, title, look.title, role="heading")
    ui.paragraph(result.reason, reason, _REASON.colored(look.ink), align)
    words = [result.title, result.reason]
    if result.stars is not None:
        draw_rating(ui, stars, result.stars)
        words.append(in_words(result.stars))
        ui.describe(words[-1], stars)
    if result.score is not None:
        style = TextStyle(round(score.height * 0.8), look.ink)
        ui.label(short_number(result.score, style, score.width), score.cx, score.cy, style, fit=score.width)
        words.append(_("Score {score}", score=number(result.score)))
        ui.describe(words[-1], score)
    if result.note:
        ui.paragraph(result.note, note, _NOTE.colored(look.muted), align)
        words.append(result.note)
    for line in () if result.announced else words:
        ui.announce(line)
    if result.replays:
        _draw_buttons(ui, result, buttons.cut_top(4)[1], look)


def _draw_buttons(ui: Ui, result: Result, box: Box, look: Look) -> None:
    others = (*result.extras, *[_SHARE] * result.shares)
    two_rows = box.height >= 2 * _KEY
    if two_rows:
        first, second = column(box, Span(_KEY, grow=1), _KEY, gap=4)
        places = second.grid(len(others), gap=6)
    elif len(others) > 1:
        first, *places = row(box, FILL, *[_KEY] * len(others), gap=4)
    else:
        first, *places = row(box, Span(0, grow=5), *[Span(0, grow=3)] * len(others), gap=6)
    button(ui, *(result.onward or ("restart", _("Play again"))), first, look.button, size=18)
    for extra, place in zip(others, places, strict=True):
        name, icon = _(extra.name or extra.label), extra.icon if two_rows else None
        if two_rows or len(others) == 1:
            button(ui, extra.action, _(extra.label), place, look.second_button, icon=icon, name=name)
        else:
            icon_button(ui, extra.action, name, extra.icon, place, look.second_button)


def _lay_out(result: Result, area: Box, look: Look) -> tuple[Box, list[Box], float]:
    """The card, its parts and their words' alignment. In a low area the title stands beside the rest."""

    def words(text: str, style: TextStyle, width: float) -> Span:
        small = style._replace(size=SMALLEST)
        return (
            Span(paragraph_height(text, small, width), paragraph_height(text, style, width))
            if text
            else Span(0)
        )

    def spans(width: float) -> list[Span]:
        return [
            Span(0) if result.stars is None else Span(24, 46),
            words(result.reason, _REASON, width),
            Span(0) if result.score is None else Span(32, 58),
            words(result.note, _NOTE, width),
            Span(48, 58) if result.replays else Span(0),
        ]

    edge = Span(3, 9)
    parts = [edge, Span(22, look.title.size * 1.25), *spans(area.width - 2 * _SIDES), edge]
    least, ideal = (sum(span[which] + _GAP for span in parts if span.least) for which in (0, 1))
    if result.replays and result.extras and least + _ROW + _SLACK <= area.height:
        parts[-2], ideal = Span(2 * _ROW, 58 + _ROW), ideal + _ROW
    height = min(area.height, ideal + look.plate.lip_depth)
    card = Box(area.x, area.y + (area.height - height) * result.down, area.width, height)
    face = card.cut_bottom(look.plate.lip_depth)[1].inset(_SIDES, 0)
    if result.replays or least <= face.height:
        return card, column(face, *parts, gap=_GAP)[1:-1], CENTRE
    reason = Span(text_width(result.reason, _REASON._replace(size=SMALLEST)) / 2 + 24, grow=1)
    title, rest = row(
        face, Span(48, text_width(result.title, look.title._replace(size=18))), reason, gap=_SIDES
    )
    return card, [title.inset(0, 2), *column(rest.inset(0, 2), *spans(rest.width))], LEFT
