"""The reveal panel's three cards: their pictures, their turning over, and the kick."""

from collections.abc import Iterator, Sequence

from games.engine.render.cache import cached
from games.engine.render.easing import bump, ease_out, overshoot, phase
from games.engine.render.glows import sparkle
from games.engine.render.particles import Burst
from games.engine.render.sprite import Point, Sprite
from games.engine.text import _, brief
from games.engine.ui.box import Box
from games.engine.ui.frame import CENTRE, LEFT, Ui
from games.engine.ui.text import wrap
from games.engine.ui.theme import GOLD, MINT, TextStyle
from games.vault.view.art.canvas import Canvas, card_ground
from games.vault.view.looks import LOOKS, PALE, PINK, emoji
from games.vault.view.reveal import CARD_TURNS, DECOY, MYSTERY, Face, Reveal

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
        return (height * 0.54, height / 2), height * 0.72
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
    look, (focus, side) = LOOKS[face.rarity], _emoji_place(size)
    canvas = Canvas(card_ground(look, size, focus, scale, True), size, scale)
    sideways = _is_sideways(size)
    x, align = (height * 1.05, LEFT) if sideways else (width / 2, CENTRE)
    room = width - x - 8 if sideways else width - 7
    note_style = TextStyle(12, MINT if face.new else PALE, 900 if face.new else 800)
    words = _(face.note, count=brief(face.copies, 100_000))
    notes = wrap(words, note_style, max(room, 96)) if face is DECOY else (words,)
    extra = _NOTE_STEP * (len(notes) - 1)
    step = 24 if sideways else 22 if height >= 128 else 20
    step -= 3 if extra else 0
    if sideways:
        y = height / 2 - extra / 2 - (step if face.rarity else step / 2)
        canvas.emoji(face.emoji, *focus, side)
    else:
        y = height - step * 0.8 - extra - (2 * step if face.rarity else step + 4)
        shrink = max(0, focus[1] + side / 2 - (y - 8))
        canvas.emoji(face.emoji, focus[0], focus[1] - shrink / 2 + (0 if face.rarity else 8), side - shrink)
    canvas.text(_(face.name), x, y, TextStyle(17 if sideways or width > 150 else 13.5), room, align)
    if face.rarity:
        y += step
        canvas.badge(_(face.rarity.label).upper(), x, y, look.edge, room - 2, align)
    for line, note in enumerate(notes):
        canvas.text(note, x, y + step - 1 + line * _NOTE_STEP, note_style, room, align)
    return canvas.sprite()


def draw(ui: Ui, boxes: Sequence[Box], faces: Sequence[Face]) -> None:
    for box, face in zip(boxes, faces, strict=True):
        ui.image(_sprite(ui, face, box), box.cx, box.cy)


def draw_turning(ui: Ui, boxes: Sequence[Box], reveal: Reveal, previous: Sequence[Face]) -> None:
    """The last pack's cards turn face down, and the new ones turn up one by one."""
    time = reveal.time
    for slot, box in enumerate(boxes):
        face, across, zoom = reveal.face(slot), 1.0, 1.0
        hidden_at = _HALF_TURN + 0.03 * slot
        if previous[slot] is not MYSTERY and time < hidden_at + _HALF_TURN:
            face = previous[slot] if time < hidden_at else MYSTERY
            across = min(1, abs(time - hidden_at) / _HALF_TURN)
        elif (since := time - CARD_TURNS[slot]) < _SETTLE:
            across = ease_out(since / _SETTLE) if since >= 0 else min(1, -since / _HALF_TURN)
            zoom = 1 + 0.09 * bump(phase(since, -_HALF_TURN, _SETTLE))
        since_kick = time - reveal.kicks.get(slot, -_KICK_SECONDS)
        if 0 <= since_kick < _KICK_SECONDS:
            zoom = 1 + 0.14 * bump(phase(since_kick, 0.1, _KICK_SECONDS))
        sprite = _sprite(ui, face, box)
        if ui.calm:
            ui.image(_sprite(ui, reveal.face(slot), box), box.cx, box.cy)
        else:
            knock = 3 * bump(phase(since_kick, -_TREMBLE_SECONDS, 0) * 2 % 1)
            ui.image(sprite.squashed(max(0.04, across) * zoom, zoom), box.cx, box.cy - knock)
    for slot, kick in reveal.kicks.items():
        if 0 <= time - kick < _KICK_SECONDS:
            _draw_kick(ui, boxes[slot], time - kick)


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
    return card_sprite(face, (round(box.width), round(box.height)), ui.scale)
