"""The card that says how a game ended. It is no dialog: the figures and buttons round it stay in reach."""

from typing import NamedTuple

from games.engine.render.color import WHITE
from games.engine.render.easing import ease_out
from games.engine.text import N_, _, number
from games.engine.ui.box import NOWHERE, Box
from games.engine.ui.buttons import button, button_face, icon_button
from games.engine.ui.flow import FILL, Span, column, row
from games.engine.ui.frame import CENTRE, LEFT, Ui
from games.engine.ui.lettering.typesetting import SMALLEST, paragraph_height, text_width
from games.engine.ui.stats import short_number
from games.engine.ui.theme import (
    GHOST_BUTTON,
    GOLD,
    GOLD_BUTTON,
    TOUCH_TARGET,
    VIOLET_BUTTON,
    ButtonStyle,
    Palette,
    Plate,
    TextStyle,
)
from games.engine.ui.view import view
from games.engine.ui.widgets.rating import draw_rating, in_words
from games.shell.frame import Extra
from games.shell.next_step import NextStep

_REASON = TextStyle(15, weight=800)
_NOTE = TextStyle(13, weight=800)
_STEP_CAPTION = TextStyle(SMALLEST, weight=800)
_STEP_LABEL = TextStyle(16)
_SIDES = 12
_GAP = 2
_RISE = 8  # how far the card rises as it appears
_EDGE = Span(3, 9)  # above the first part, and below the last
_BUTTON_ROW = 48
_SPARE_FOR_SECOND_ROW = 30  # the height that must be left over, for the buttons to take two rows
_STEP_ROW = TOUCH_TARGET + 4
_SHARE = Extra("share:result", N_("Share"), "share", N_("Share result"))


class ResultStyle(NamedTuple):
    plate: Plate
    title: TextStyle
    ink: str = WHITE
    muted: str = WHITE
    button: ButtonStyle = GOLD_BUTTON
    second_button: ButtonStyle = GHOST_BUTTON


class Result(NamedTuple):
    """What a result's card says. It should give only those figures that the screen round it lacks."""

    title: str
    reason: str  # why the game ended, as a sentence
    score: int | None = None
    note: str = ""
    replays: bool = True  # Play again, which performs `restart`
    shares: bool = False  # Share, which performs `share:result`
    area: Box | None = None  # clear of whatever shows why the game ended
    down: float = 0.3  # where in that area it stands, from 0 at the top to 1 at the bottom
    look: ResultStyle | None = None
    announced: bool = False  # whether the game has already told a screen reader
    stars: int | None = None
    onward: tuple[str, str] | None = None  # an action and its label, in place of Play again
    extras: tuple[Extra, ...] = ()  # more buttons, which show only their icons where the card is low
    caption: str = ""  # says what the score is, where the screen round the card does not
    step: NextStep | None = None  # filled in by the shell


class _Places(NamedTuple):
    title: Box
    stars: Box
    reason: Box
    score: Box
    note: Box
    buttons: Box
    step: Box


def against_best(score: int, best: int) -> str:
    """A note that compares a score with the best, without giving the score again."""
    if best > score:
        return _("Best {score}", score=best)
    return _("Your best yet!") if score else ""


def draw_result(ui: Ui, result: Result, area: Box, palette: Palette) -> None:
    style = result.look or ResultStyle(palette.solid(22), TextStyle(28, GOLD), muted=palette.muted)
    if result.replays:
        ui.main_button = result.onward[0] if result.onward else "restart"
    _draw_card(ui, result, area, style, round(_RISE * (1 - ease_out(ui.entrance("result", 0.25)))))


@view
def _draw_card(ui: Ui, result: Result, area: Box, style: ResultStyle, risen: int) -> None:
    result = _fitted(result, area, style)
    card, boxes, align = _lay_out(result, area, style)
    places = _Places(*(box.moved(0, -risen) for box in boxes))
    ui.plate(style.plate, card.moved(0, -risen))
    ui.paragraph(result.title, places.title, style.title, role="heading")
    ui.paragraph(result.reason, places.reason, _REASON.colored(style.ink), align)
    spoken = [result.title, result.reason]
    if result.stars is not None:
        draw_rating(ui, places.stars, result.stars)
        spoken.append(in_words(result.stars))
        ui.describe(spoken[-1], places.stars)
    if result.score is not None:
        _draw_score(ui, places.score, result.score, result.caption, style)
        spoken.append(_("Score {score}", score=number(result.score)))
        ui.describe(spoken[-1], places.score)
    if result.note:
        ui.paragraph(result.note, places.note, _NOTE.colored(style.muted), align)
        spoken.append(result.note)
    if not result.announced:
        for line in spoken:
            ui.announce(line)
    if result.replays:
        _draw_buttons(ui, result, places.buttons.cut_top(4)[1], style)
    if result.step:
        inside = places.step.cut_bottom(TOUCH_TARGET)[0]
        _draw_step(ui, result.step, inside if places.step.height else _above_card(card, result.step))


def _fitted(result: Result, area: Box, style: ResultStyle) -> Result:
    """The result, less its note if the next step needs that room, or else less the step.

    A card that stands at the foot of its area loses neither, as the step can stand above it.
    """
    if result.step is None or result.down == 1:
        return result
    for shorter in (result, result._replace(note="")):
        _card, boxes, _align = _lay_out(shorter, area, style)
        if _Places(*boxes).step.height:
            return shorter
    return result._replace(step=None)


def _above_card(card: Box, step: NextStep) -> Box:
    """The place of the next step's button, where the card is too low to hold it."""
    words = max(text_width(step.caption, _STEP_CAPTION), text_width(step.label, _STEP_LABEL))
    return Box(card.x, card.y - _STEP_ROW, card.width, TOUCH_TARGET).narrowed(round(words) + 52)


def _draw_step(ui: Ui, step: NextStep, box: Box) -> None:
    """Draws the button that leads on, with the reason for it above its label."""
    state = ui.control(f"go:{step.scene}:{step.query}", step.label, box, id="next_step")
    face = button_face(ui, box, VIOLET_BUTTON, state)
    words, arrow = row(face.inset(12, 0), FILL, 14, gap=4)
    ui.label(step.caption, words.x, words.cy - 9, _STEP_CAPTION, LEFT, fit=words.width)
    ui.label(step.label, words.x, words.cy + 7, _STEP_LABEL, LEFT, fit=words.width)
    ui.icon("right", arrow.cx, arrow.cy, 20)
    ui.describe(step.caption, words)


def _draw_score(ui: Ui, box: Box, score: int, caption: str, look: ResultStyle) -> None:
    style = TextStyle(round(box.height * 0.8), look.ink)
    caption_style = _REASON.colored(look.muted)
    caption_width = text_width(caption, caption_style) + 8 if caption else 0
    figure = short_number(score, style, box.width - caption_width)
    if caption:
        words, box = row(box, caption_width, text_width(figure, style))
        ui.label(caption, words.x, words.cy + 2, caption_style, LEFT)
    ui.label(figure, box.cx, box.cy, style, fit=box.width)


def _draw_buttons(ui: Ui, result: Result, box: Box, style: ResultStyle) -> None:
    others = list(result.extras)
    if result.shares:
        others.append(_SHARE)
    two_rows = box.height >= 2 * TOUCH_TARGET
    only_icons = not two_rows and len(others) > 1
    if two_rows:
        main, second_row = column(box, Span(TOUCH_TARGET, grow=1), TOUCH_TARGET, gap=4)
        places = second_row.grid(len(others), gap=6)
    elif only_icons:
        main, *places = row(box, FILL, *[TOUCH_TARGET] * len(others), gap=4)
    else:
        main, *places = row(box, Span(0, grow=5), *[Span(0, grow=3)] * len(others), gap=6)
    action, label = result.onward or ("restart", _("Play again"))
    button(ui, action, label, main, style.button, size=18)
    for extra, place in zip(others, places, strict=True):
        name = extra.spoken
        if only_icons:
            icon_button(ui, extra.action, name, extra.icon, place, style=style.second_button, id=extra.id)
        else:
            icon = extra.icon if two_rows else None
            button(
                ui,
                extra.action,
                extra.caption,
                place,
                style.second_button,
                id=extra.id,
                icon=icon,
                name=name,
            )


def _lay_out(result: Result, area: Box, style: ResultStyle) -> tuple[Box, list[Box], float]:
    """The card, the boxes of its `_Places`, and its words' alignment."""
    title = Span(22, style.title.size * 1.25)
    spans = [_EDGE, title, *_spans_below_title(result, area.width - 2 * _SIDES), Span(0), _EDGE]
    least = sum(span.least + _GAP for span in spans if span.least)
    ideal = sum(span.ideal + _GAP for span in spans if span.least)
    if result.step and least + _STEP_ROW + _GAP <= area.height - style.plate.lip_depth:
        spans[-2] = Span(_STEP_ROW, _STEP_ROW)
        least += _STEP_ROW + _GAP
        ideal += _STEP_ROW + _GAP
    if result.replays and result.extras and least + _BUTTON_ROW + _SPARE_FOR_SECOND_ROW <= area.height:
        spans[-3] = Span(2 * _BUTTON_ROW, 58 + _BUTTON_ROW)
        ideal += _BUTTON_ROW
    height = min(area.height, ideal + style.plate.lip_depth)
    card = Box(area.x, area.y + (area.height - height) * result.down, area.width, height)
    face = card.cut_bottom(style.plate.lip_depth)[1].inset(_SIDES, 0)
    if result.replays or least <= face.height:
        return card, column(face, *spans, gap=_GAP)[1:-1], CENTRE
    return card, _lay_out_sideways(result, face, style), LEFT


def _lay_out_sideways(result: Result, face: Box, style: ResultStyle) -> list[Box]:
    """The boxes for a card that is too low for a column: its title stands beside the rest."""
    title_span = Span(48, text_width(result.title, style.title._replace(size=18)))
    reason_width = text_width(result.reason, _REASON._replace(size=SMALLEST)) / 2 + 24  # on two lines
    note_width = text_width(result.note, _NOTE._replace(size=SMALLEST)) + 2
    reason_span = Span(max(reason_width, min(note_width, face.width - _SIDES - title_span.least)), grow=1)
    title, rest = row(face, title_span, reason_span, gap=_SIDES)
    return [title.inset(0, 2), *column(rest.inset(0, 2), *_spans_below_title(result, rest.width)), NOWHERE]


def _spans_below_title(result: Result, width: float) -> list[Span]:
    """The heights of the stars, the reason, the score, the note and the buttons."""
    return [
        Span(0) if result.stars is None else Span(24, 46),
        _words_span(result.reason, _REASON, width),
        Span(0) if result.score is None else Span(32, 58),
        _words_span(result.note, _NOTE, width),
        Span(_BUTTON_ROW, 58) if result.replays else Span(0),
    ]


def _words_span(words: str, style: TextStyle, width: float) -> Span:
    """A paragraph's height in the smallest type, and in its own."""
    if not words:
        return Span(0)
    smallest = style._replace(size=SMALLEST)
    return Span(paragraph_height(words, smallest, width), paragraph_height(words, style, width))
