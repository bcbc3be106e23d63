"""Draws the window: its frame, the stars on its sill, and its nine places."""

from collections.abc import Sequence

from games.engine.render.easing import bump, ease_in_out, ease_out, lerp, phase
from games.engine.render.glows import sparkle
from games.engine.render.particles import Burst
from games.engine.text import _, listed, number
from games.engine.ui.box import Box
from games.engine.ui.frame import CENTRE, LEFT, Ui
from games.engine.ui.lettering.typesetting import folded, text_width
from games.engine.ui.stats import progress_bar
from games.engine.ui.theme import GOLD, MINT, PLUM, WARNING, Plate, TextStyle
from games.engine.ui.view import view
from games.engine.ui.widgets.rating import star
from games.vault.view.styles import INK, PALE, emoji
from games.vault.window.rules.places import Window
from games.vault.window.rules.round import star_scores
from games.vault.window.view import pictures, words
from games.vault.window.view.layout import Shopfront
from games.vault.window.view.show import COUNTING, LANDS_AT, REACTION, MoveShow

_PLAQUE = Plate("#2c1b5e", "#190f3d", 10, "#ffe9a0", 1.25)
_SCORE_PLATE = Plate("#fffaf0", "#ffe9c4", 99, INK, 1.5)
_HOVER = Plate("#ffffff1f", "#ffffff1f", 16)
_KEY_CAP = Plate(PLUM.well, PLUM.well, 6)
_STAR_SIZE = 21
_SPARKS = Burst((0, 0, 0), 8, 190, 300, 0.5)


@view
def draw_frame(ui: Ui, front: Shopfront, prompt: str, *, shows_prompt: bool) -> None:
    """Draws the shopfront, with what to do next on a plaque on its awning."""
    whole = front.whole
    sprite = pictures.shopfront(pictures.size_of(whole), front.awning.height, front.sill.height, ui.scale)
    ui.image(sprite, whole.cx, whole.cy)
    if not prompt:
        return
    style = TextStyle(15 if front.awning.height > 40 else 13)
    width = min(whole.width - 16, round(text_width(prompt, style)) + 24)
    height = len(folded(prompt, style, width - 12).lines) * style.size + 9
    plaque = Box.around(whole.cx, front.awning.y + front.awning.height * 0.42, width, height)
    ui.describe(prompt, plaque)
    if shows_prompt:
        ui.plate(_PLAQUE, plaque)
        ui.folded_label(prompt, plaque.cx, plaque.cy, style, CENTRE, fit=width - 12)


@view
def draw_sill(ui: Ui, sill: Box, score: int, par: int | None, stars: int) -> None:
    """Draws a bar that fills toward par, and the score that each star needs."""
    if sill.height < _STAR_SIZE:
        return
    marks, bar = sill.inset(10, 0).cut_right(min(174, sill.width * 0.6), 8)
    progress_bar(ui, Box.around(bar.cx, bar.cy, bar.width, 9), score / par if par else 0, GOLD)
    if par is None:
        return
    needed = star_scores(par)
    for index, place in enumerate(marks.grid(len(needed))):
        ui.image(star(index < stars, _STAR_SIZE, ui.scale), place.x + 14, place.cy - 0.5)
        style = TextStyle(14, GOLD if index < stars else PLUM.muted)
        ui.label(number(needed[index]), place.x + 27, place.cy, style, LEFT, fit=place.width - 26)
    ui.describe(_("Stars at {scores}", scores=listed([number(each) for each in needed])), sill)


@view
def draw_places(
    ui: Ui,
    boxes: tuple[Box, ...],
    window: Window,
    scores: tuple[int, ...],
    gains: tuple[int | None, ...],
    *,
    moving: frozenset[int],
) -> None:
    """Makes the nine places controls, and draws all but the emoji that are `moving`."""
    for place, box in enumerate(boxes):
        if window[place]:
            state = ui.control(f"place:{place}", _held_in_words(place, window[place], scores[place]), box)
        else:
            state = ui.control(f"place:{place}", _("Place {number}", number=place + 1), box, sound=None)
        if window[place] and place not in moving:
            draw_tile(ui, box, window[place], scores[place])
        else:
            _draw_free_place(ui, box, place, gains[place])
        if state in ("hover", "pressed"):
            ui.plate(_HOVER, box)


def draw_tile(ui: Ui, box: Box, name: str, score: int) -> None:
    """Draws a placed emoji, with its score in its top right corner."""
    ui.image(pictures.tile(name, pictures.size_of(box), ui.scale), box.cx, box.cy)
    side = 34 if box.height > 120 else 23
    style = TextStyle(round(side * 0.62), INK)
    width = max(side, round(text_width(number(score), style)) + 10)
    badge = Box(box.right - width - 1, box.y + 1, width, side)
    ui.plate(_SCORE_PLATE, badge)
    ui.label(number(score), badge.cx, badge.cy, style)


def draw_key_cap(ui: Ui, box: Box, key: str) -> None:
    """Names the key of a card or a place in its corner, for a player who has a keyboard."""
    if ui.hands.wants_shortcuts:
        cap = Box(box.right - 21, box.y + 5, 16, 17)
        ui.plate(_KEY_CAP, cap)
        ui.label(key, cap.cx, cap.cy, TextStyle(12, PALE))


def draw_move(ui: Ui, boxes: Sequence[Box], window: Window, show: MoveShow, *, card: Box) -> None:
    """Draws the emoji flying from its card, and then each place that reacts."""
    placed = show.placed
    if placed is None:
        return
    for place, turn in show.turns.items():
        box = boxes[place]
        since_turn = show.time - turn
        if ui.calm:
            draw_tile(ui, box, window[place], placed.scores_after[place])
        elif place != placed.place or since_turn >= 0:
            hop = 0 if place == placed.place else 9 * bump(since_turn / COUNTING)
            draw_tile(ui, box.moved(0, -hop), window[place], show.figure(placed, place))
    for place, turn in show.turns.items():
        change = placed.scores_after[place] - placed.scores_before[place]
        _draw_change(ui, boxes[place], change, 0.0 if ui.calm else show.time - turn)
    if show.time < LANDS_AT and not ui.calm:
        target = boxes[placed.place]
        flown = ease_in_out(show.time / LANDS_AT)
        sprite = emoji(placed.emoji, round(min(target.height, target.width) * 0.7 * ui.scale))
        x, y = lerp(card.cx, target.cx, flown), lerp(card.cy, target.cy, flown) - 14 * bump(flown) - 8
        ui.image(sprite.varied(1 + 0.3 * bump(flown)), x, y)


def _draw_change(ui: Ui, box: Box, change: int, age: float) -> None:
    """Draws the points that a place has just gained or lost, rising from it."""
    if not 0 <= age < REACTION:
        return
    if change > 0 and ui.decorated:
        for _index, (across, up, _depth), spent in _SPARKS.at(age):
            radius = 2 * round(4 * (1 - spent) * ui.scale) + 1
            ui.image(sparkle(radius, GOLD), box.cx + across, box.cy - up)
    if change:
        color = MINT if change > 0 else WARNING
        style = TextStyle(34 if box.height > 120 else 24, color, outline=3, ink=INK)
        rise = 12 * ease_out(phase(age, 0, REACTION))
        ui.label(words.signed(change), box.x + box.width * 0.24, box.y + box.height * 0.36 - rise, style)


def _draw_free_place(ui: Ui, box: Box, place: int, gain: int | None) -> None:
    ui.image(pictures.free_place(pictures.size_of(box), ui.scale, lit=gain is not None), box.cx, box.cy)
    draw_key_cap(ui, box, number(place + 1))
    if gain is None:
        return
    color = MINT if gain > 0 else PALE
    style = TextStyle(38 if box.height > 120 else 25, WARNING if gain < 0 else color)
    # In a small place, the figure stands clear of the key's cap.
    room = box.cut_right(18)[1] if ui.hands.wants_shortcuts and box.height < 80 else box
    ui.label(words.signed(gain), room.cx, room.cy, style, fit=room.width - 8)
    ui.describe(words.gain_in_words(place, gain), box)


def _held_in_words(place: int, name: str, score: int) -> str:
    return _(
        "{item} in place {number} scores {points}",
        item=words.name_and_kind(name),
        number=place + 1,
        points=score,
    )
