"""The cards of an opening on the screen: at rest, turning over, and being kicked."""

from collections.abc import Sequence

from games.engine.render.easing import bump, ease_out, overshoot, phase
from games.engine.render.glows import sparkle
from games.engine.render.particles import Burst
from games.engine.render.sprite import Sprite
from games.engine.text import _
from games.engine.ui.box import Box
from games.engine.ui.frame import Ui
from games.engine.ui.theme import GOLD
from games.engine.ui.view import view
from games.vault.view.art.foil import draw_gleam
from games.vault.view.card_pictures import card_size, emoji_place, full_card, small_card, tag
from games.vault.view.reveal import DECOY, WANTED, CardFace, CardReveal
from games.vault.view.styles import PINK, WANTED_COLOR, emoji

WIDEST_SMALL = 72  # a card this narrow has only its emoji and a note

_HALF_TURN_SECONDS = 0.08
_SETTLE_SECONDS = 0.18
_KICK_SECONDS = 0.6
_TREMBLE_SECONDS = 0.25
_KICK_SPARKS = Burst((0, 0, 0), 14, 330, 620, 0.75)


def draw_tag(ui: Ui, card: Box, words: str, color: str) -> None:
    """Draws a small label, such as "Wanted", astride the card's top edge at the right."""
    sprite = tag(_(words), color, ui.scale)
    ui.image(sprite, card.right - sprite.width / ui.scale / 2 - 4, card.y + 4)


def draw_still(ui: Ui, boxes: Sequence[Box], faces: Sequence[CardFace]) -> None:
    """Draws cards that lie flat."""
    for box, face in zip(boxes, faces, strict=True):
        ui.image(_sprite(ui, face, box), box.cx, box.cy)
        if face.foil and box.width > WIDEST_SMALL:
            focus, _side = emoji_place(card_size(box))
            draw_gleam(ui, box, focus, ui.drift)
        _draw_wanted_tag(ui, face, box)


def draw_turning(ui: Ui, boxes: Sequence[Box], reveal: CardReveal, previous: Sequence[CardFace]) -> None:
    """Draws a pack's opening: the `previous` cards turn face down, and the new ones turn up one by one."""
    for slot, box in enumerate(boxes):
        _draw_turn(ui, box, reveal, slot, previous[slot])
    _draw_kicks(ui, boxes, reveal)


def draw_dealt(ui: Ui, boxes: Sequence[Box], reveal: CardReveal) -> None:
    """Draws and describes a bundle's many cards, of which few are moving at any moment."""
    moving_slots = []
    still_small_cards = []
    for slot, box in enumerate(boxes):
        face = reveal.face(slot)
        ui.describe(face.spoken, box)
        if _is_moving(reveal, slot):
            moving_slots.append(slot)
        elif box.width > WIDEST_SMALL:
            draw_still(ui, [box], [face])
        else:
            still_small_cards.append((box, face))
    _draw_small_cards(ui, tuple(still_small_cards))
    for slot in moving_slots:
        _draw_turn(ui, boxes[slot], reveal, slot, reveal.script.back)
    _draw_kicks(ui, boxes, reveal)


def _is_moving(reveal: CardReveal, slot: int) -> bool:
    """Whether the slot's card is turning, or has a kick still to play out."""
    time = reveal.time
    if slot in reveal.kicks and time < reveal.kicks[slot] + _KICK_SECONDS:
        return True
    return -_HALF_TURN_SECONDS < time - reveal.turn_time(slot) < _SETTLE_SECONDS


@view
def _draw_small_cards(ui: Ui, cards: tuple[tuple[Box, CardFace], ...]) -> None:
    for box, face in cards:
        ui.image(_sprite(ui, face, box), box.cx, box.cy)


def _draw_turn(ui: Ui, box: Box, reveal: CardReveal, slot: int, previous: CardFace) -> None:
    """Draws one card of an opening. It is narrowed while it turns, and swells as it lands or is kicked."""
    face = reveal.face(slot)
    if ui.calm:
        draw_still(ui, [box], [face])
        return
    time = reveal.time
    face_down_at = _HALF_TURN_SECONDS + 0.03 * slot
    since_turn = time - reveal.turn_time(slot)
    width_share = 1.0
    zoom = 1.0
    if previous is not reveal.script.back and time < face_down_at + _HALF_TURN_SECONDS:
        face = previous if time < face_down_at else reveal.script.back
        width_share = min(1, abs(time - face_down_at) / _HALF_TURN_SECONDS)
    elif since_turn < _SETTLE_SECONDS:
        if since_turn >= 0:
            width_share = ease_out(since_turn / _SETTLE_SECONDS)
        else:
            width_share = min(1, -since_turn / _HALF_TURN_SECONDS)
        zoom = 1 + 0.09 * bump(phase(since_turn, -_HALF_TURN_SECONDS, _SETTLE_SECONDS))
    tremble = 0.0
    if slot in reveal.kicks:
        since_kick = time - reveal.kicks[slot]
        tremble = 3 * bump(phase(since_kick, -_TREMBLE_SECONDS, 0) * 2 % 1)
        if 0 <= since_kick < _KICK_SECONDS:
            zoom = 1 + 0.14 * bump(phase(since_kick, 0.1, _KICK_SECONDS))
    sprite = _sprite(ui, face, box).squashed(max(0.04, width_share) * zoom, zoom)
    ui.image(sprite, box.cx, box.cy - tremble)
    if since_turn > _SETTLE_SECONDS / 2:
        _draw_wanted_tag(ui, face, box)


def _draw_wanted_tag(ui: Ui, face: CardFace, box: Box) -> None:
    """Hangs the tag from the card's foot, where it covers neither the emoji nor the words."""
    if face.wanted and box.width > WIDEST_SMALL:
        ui.image(tag(_(WANTED), WANTED_COLOR, ui.scale), box.cx, box.bottom + 1)


def _draw_kicks(ui: Ui, boxes: Sequence[Box], reveal: CardReveal) -> None:
    for slot, kick_time in reveal.kicks.items():
        since_kick = reveal.time - kick_time
        if 0 <= since_kick < _KICK_SECONDS:
            _draw_kick(ui, boxes[slot], since_kick)


def _draw_kick(ui: Ui, box: Box, since_kick: float) -> None:
    """Draws the decoy flying off to the left, with a burst and sparks where it was kicked."""
    boom = emoji("boom", min(96, box.height * 0.8) * ui.scale)
    x = box.right - box.height * 0.2
    y = box.cy - box.height * 0.16
    if ui.calm:
        ui.image(boom, x, y)
        return
    done = since_kick / _KICK_SECONDS
    flown = (box.right + box.height) * (0.45 * done + 0.55 * done * done)
    decoy = _sprite(ui, DECOY, box).varied(degrees=50 * done)
    ui.image(decoy, box.cx - flown, box.cy - 46 * bump(done * 0.8))
    ui.image(boom.varied(0.4 + 0.75 * overshoot(done / 0.3), 1 - phase(done, 0.55, 1)), x, y)
    for index, (across, up, _depth), spent in _KICK_SPARKS.at(since_kick):
        radius = round(11 * (1 - spent) * ui.scale / 2) * 2 + 1
        ui.image(sparkle(radius, PINK if index % 2 else GOLD), x + across, y - up)


def _sprite(ui: Ui, face: CardFace, box: Box) -> Sprite:
    picture = full_card if box.width > WIDEST_SMALL else small_card
    return picture(face, card_size(box), ui.scale)
