"""The cards of an opening: their pictures, their turning over, and the kick."""

from collections.abc import Iterator, Sequence

from games.engine.render.cache import cached
from games.engine.render.easing import bump, ease_out, overshoot, phase
from games.engine.render.glows import sparkle
from games.engine.render.particles import Burst
from games.engine.render.sprite import Point, Sprite
from games.engine.text import _, brief
from games.engine.ui.box import Box
from games.engine.ui.frame import CENTRE, LEFT, Ui
from games.engine.ui.plates import plate_sprite
from games.engine.ui.text import folded, least_width, text_width, wrap
from games.engine.ui.theme import GOLD, MINT, Plate, TextStyle
from games.engine.ui.view import view
from games.vault.view.art.canvas import Canvas, card_ground
from games.vault.view.art.foil import draw_gleam
from games.vault.view.looks import INK, LOOKS, PALE, PINK, WANTED_COLOR, emoji, look_of
from games.vault.view.reveal import DECOY, WANTED, Face, Reveal

WIDEST_SMALL = 72  # a card this narrow has only its emoji and a note

_HALF_TURN = 0.08
_SETTLE = 0.18
_KICK_SECONDS = 0.6
_TREMBLE_SECONDS = 0.25
_NOTE_STEP = 14
_KICK_SPARKS = Burst((0, 0, 0), 14, 330, 620, 0.75)


def _is_sideways(size: Point) -> bool:
    return size[0] > size[1] * 1.5


def _emoji_place(size: Point) -> tuple[Point, float]:
    width, height = size
    if _is_sideways(size):
        square = min(height, width * 0.42)
        return (square * 0.54, height / 2), square * 0.72
    room = height - (72 if height >= 128 else 64)
    return (width / 2, room / 2 + 5), min(room - 6, width * 0.6)


def pictures_ahead(ui: Ui, card: Box) -> Iterator[None]:
    size = (round(card.width), round(card.height))
    for look in LOOKS.values():
        card_ground(look, size, _emoji_place(size)[0], ui.scale, True)
        yield


@cached(8)
def card_sprite(face: Face, size: Point, scale: float) -> Sprite:
    width, height = size
    look, (focus, side) = look_of(face.rarity, face.foil), _emoji_place(size)
    canvas = Canvas(card_ground(look, size, focus, scale, True), size, scale)
    sideways = _is_sideways(size)
    x, align = (focus[0] * 1.94, LEFT) if sideways else (width / 2, CENTRE)
    room = width - x - 8 if sideways else width - 7
    note_style = TextStyle(12, MINT if face.new else PALE, 900 if face.new else 800)
    words = _(face.note, count=brief(face.copies, 100_000))
    if face.copies and least_width(words, note_style) > room + 1:
        words = _("×{count}", count=brief(face.copies, 100_000))
    notes = wrap(words, note_style, max(room, 96)) if face is DECOY else (words,)
    name, name_style = _(face.name), TextStyle(17 if sideways or width > 150 else 13.5)
    second_line = folded(name, name_style, room).step
    if least_width(max(notes, key=len), note_style) > room + 1:
        notes = ("",) if second_line else folded(words, note_style, room).lines
    extra = _NOTE_STEP * (len(notes) - 1)
    step = 24 if sideways else 22 if height >= 128 else 20
    step -= 3 if extra else 0
    if sideways:
        y = height / 2 - extra / 2 - (step if face.rarity else step / 2)
        canvas.emoji(face.emoji, *focus, side)
    else:
        y = height - step * 0.8 - extra - (2 * step if face.rarity else step + 4)
        y += second_line * (not face.rarity)
        shrink = max(0, focus[1] + side / 2 - (y - 8 - second_line))
        canvas.emoji(face.emoji, focus[0], focus[1] - shrink / 2 + (0 if face.rarity else 8), side - shrink)
    canvas.name(name, x, y, name_style, room, align)
    if face.rarity:
        y += step
        canvas.badge(_(face.rarity.label), x, y, look.edge, room, align)
    for line, note in enumerate(notes):
        canvas.text(note, x, y + step - 1 + line * _NOTE_STEP, note_style, room, align)
    return canvas.sprite()


@cached(32)
def _small_sprite(face: Face, size: Point, scale: float) -> Sprite:
    width, height = size
    focus = (width / 2, (height - 12) / 2 if face.rarity else height / 2)
    canvas = Canvas(card_ground(look_of(face.rarity, face.foil), size, focus, scale), size, scale)
    canvas.stamp(emoji(face.emoji, (height - 24) * scale), *focus)
    if face.new or face.wanted:
        note, color = (_("New"), MINT) if face.new else (_(WANTED), WANTED_COLOR)
        canvas.text(note, width / 2, height - 11, TextStyle(12, color), width - 4)
    elif face.copies:
        canvas.text(
            _("×{count}", count=brief(face.copies, 10_000)),
            width / 2,
            height - 11,
            TextStyle(12, PALE, 800),
            width - 8,
        )
    return canvas.sprite()


@cached(2)
def _tag(words: str, color: str, scale: float) -> Sprite:
    style = TextStyle(12, INK)
    size = (min(84, round(text_width(words, style)) + 16), 18)
    canvas = Canvas(plate_sprite(Plate(color, color, 9, INK, 1), *size, scale), size, scale)
    canvas.text(words, size[0] / 2, 9, style, size[0] - 8)
    return canvas.sprite()


def draw_tag(ui: Ui, card: Box, words: str, color: str) -> None:
    """Astride the card's top edge, at the right."""
    tag = _tag(_(words), color, ui.scale)
    ui.image(tag, card.right - tag.width / ui.scale / 2 - 4, card.y + 4)


def draw(ui: Ui, boxes: Sequence[Box], faces: Sequence[Face]) -> None:
    for box, face in zip(boxes, faces, strict=True):
        ui.image(_sprite(ui, face, box), box.cx, box.cy)
        if face.foil and box.width > WIDEST_SMALL:
            draw_gleam(ui, box, _emoji_place((round(box.width), round(box.height)))[0], ui.drift)
        _draw_wanted(ui, face, box)


def draw_dealt(ui: Ui, boxes: Sequence[Box], reveal: Reveal) -> None:
    """For many cards, of which few are turning at any moment."""
    time, turning, still = reveal.time, [], []
    for slot, box in enumerate(boxes):
        face, kick = reveal.face(slot), reveal.kicks.get(slot, 0)
        ui.describe(face.spoken, box)
        if -_HALF_TURN < time - reveal.turn(slot) < _SETTLE or (kick and time < kick + _KICK_SECONDS):
            turning.append(slot)
        elif box.width > WIDEST_SMALL:
            draw(ui, [box], [face])
        else:
            still.append((box, face))
    _draw_small(ui, tuple(still))
    for slot in turning:
        _draw_turn(ui, boxes[slot], reveal, slot, reveal.script.back)
    _draw_kicks(ui, boxes, reveal)


@view
def _draw_small(ui: Ui, cards: tuple[tuple[Box, Face], ...]) -> None:
    for box, face in cards:
        ui.image(_sprite(ui, face, box), box.cx, box.cy)


def draw_turning(ui: Ui, boxes: Sequence[Box], reveal: Reveal, previous: Sequence[Face]) -> None:
    """The last pack's cards turn face down, and the new ones turn up one by one."""
    for slot, box in enumerate(boxes):
        _draw_turn(ui, box, reveal, slot, previous[slot])
    _draw_kicks(ui, boxes, reveal)


def _draw_turn(ui: Ui, box: Box, reveal: Reveal, slot: int, previous: Face) -> None:
    time, face, across, zoom = reveal.time, reveal.face(slot), 1.0, 1.0
    hidden_at, since = _HALF_TURN + 0.03 * slot, time - reveal.turn(slot)
    if ui.calm:
        draw(ui, [box], [face])
        return
    if previous is not reveal.script.back and time < hidden_at + _HALF_TURN:
        face = previous if time < hidden_at else reveal.script.back
        across = min(1, abs(time - hidden_at) / _HALF_TURN)
    elif since < _SETTLE:
        across = ease_out(since / _SETTLE) if since >= 0 else min(1, -since / _HALF_TURN)
        zoom = 1 + 0.09 * bump(phase(since, -_HALF_TURN, _SETTLE))
    since_kick = time - reveal.kicks.get(slot, -_KICK_SECONDS)
    if 0 <= since_kick < _KICK_SECONDS:
        zoom = 1 + 0.14 * bump(phase(since_kick, 0.1, _KICK_SECONDS))
    knock = 3 * bump(phase(since_kick, -_TREMBLE_SECONDS, 0) * 2 % 1)
    ui.image(_sprite(ui, face, box).squashed(max(0.04, across) * zoom, zoom), box.cx, box.cy - knock)
    if since > _SETTLE / 2:
        _draw_wanted(ui, face, box)


def _draw_wanted(ui: Ui, face: Face, box: Box) -> None:
    if face.wanted and box.width > WIDEST_SMALL:
        draw_tag(ui, box, WANTED, WANTED_COLOR)


def _draw_kicks(ui: Ui, boxes: Sequence[Box], reveal: Reveal) -> None:
    for slot, kick in reveal.kicks.items():
        if 0 <= reveal.time - kick < _KICK_SECONDS:
            _draw_kick(ui, boxes[slot], reveal.time - kick)


def _draw_kick(ui: Ui, box: Box, time: float) -> None:
    done = time / _KICK_SECONDS
    boom = emoji("boom", min(96, box.height * 0.8) * ui.scale)
    x, y = box.right - box.height * 0.2, box.cy - box.height * 0.16
    if ui.calm:
        ui.image(boom, x, y)
        return
    flown = (box.right + box.height) * (0.45 * done + 0.55 * done * done)
    decoy = _sprite(ui, DECOY, box).varied(degrees=50 * done)
    ui.image(decoy, box.cx - flown, box.cy - 46 * bump(done * 0.8))
    ui.image(boom.varied(0.4 + 0.75 * overshoot(done / 0.3), 1 - phase(done, 0.55, 1)), x, y)
    for number, (across, up, _depth), spent in _KICK_SPARKS.at(time):
        radius = round(11 * (1 - spent) * ui.scale / 2) * 2 + 1
        ui.image(sparkle(radius, PINK if number % 2 else GOLD), x + across, y - up)


def _sprite(ui: Ui, face: Face, box: Box) -> Sprite:
    bake = card_sprite if box.width > WIDEST_SMALL else _small_sprite
    return bake(face, (round(box.width), round(box.height)), ui.scale)
