"""The pictures of an opening's cards. Each is baked once, with its words."""

from collections.abc import Iterator, Sequence

from games.engine.render.cache import cached
from games.engine.render.sprite import Point, Sprite
from games.engine.text import _, brief
from games.engine.ui.art.plates import plate_sprite
from games.engine.ui.box import Box
from games.engine.ui.frame import CENTRE, LEFT, Ui
from games.engine.ui.lettering.typesetting import folded, least_width, text_width, wrap
from games.engine.ui.theme import MINT, Plate, TextStyle
from games.vault.view.art.canvas import Canvas, card_ground
from games.vault.view.reveal import DECOY, WANTED, CardFace
from games.vault.view.styles import CARD_STYLES, INK, PALE, WANTED_COLOR, card_style, emoji

_NOTE_LINE_STEP = 14
_TALL = 128  # the height from which an upright card spaces its words out


def card_size(box: Box) -> Point:
    return round(box.width), round(box.height)


def emoji_place(size: Point) -> tuple[Point, float]:
    """The centre and the side of the emoji on a card of this size."""
    width, height = size
    if _is_sideways(size):
        square = min(height, width * 0.42)
        return (square * 0.54, height / 2), square * 0.72
    room = height - (72 if height >= _TALL else 64)
    return (width / 2, room / 2 + 5), min(room - 6, width * 0.6)


def pictures_ahead(ui: Ui, card: Box) -> Iterator[None]:
    """Bakes the ground of each rarity's card, one at each step."""
    size = card_size(card)
    focus, _side = emoji_place(size)
    for style in CARD_STYLES.values():
        card_ground(style, size, focus, ui.scale, glowing=True)
        yield


@cached(8)
def full_card(face: CardFace, size: Point, scale: float) -> Sprite:
    """A card with its emoji, name, rarity and note. A wide one has its emoji beside the words."""
    width, height = size
    style = card_style(face.rarity, foil=face.foil)
    (emoji_x, emoji_y), side = emoji_place(size)
    canvas = Canvas(card_ground(style, size, (emoji_x, emoji_y), scale, glowing=True), size, scale)
    sideways = _is_sideways(size)
    if sideways:
        x = emoji_x * 1.94
        room = width - x - 8
        align = LEFT
    else:
        x = width / 2
        room = width - 7
        align = CENTRE

    name = _(face.name)
    name_style = TextStyle(17 if sideways or width > 150 else 13.5)
    name_overhang = folded(name, name_style, room).step  # the height of its second line, if it has one
    note_style = TextStyle(12, MINT, 900) if face.new else TextStyle(12, PALE, 800)
    notes = _note_lines(face, note_style, room, may_fold=not name_overhang)
    note_overhang = _NOTE_LINE_STEP * (len(notes) - 1)
    step = _line_step(size) - 3 if note_overhang else _line_step(size)

    if sideways:
        y = height / 2 - note_overhang / 2 - (step if face.rarity else step / 2)
    else:
        y = height - step * 0.8 - note_overhang
        y -= 2 * step if face.rarity else step + 4 - name_overhang
        # The emoji shrinks by as much as it would reach into the name.
        overlap = max(0, emoji_y + side / 2 - (y - 8 - name_overhang))
        side -= overlap
        emoji_y -= overlap / 2
        if not face.rarity:
            emoji_y += 8

    canvas.emoji(face.emoji, emoji_x, emoji_y, side)
    canvas.name(name, (x, y), name_style, room, align)
    if face.rarity:
        y += step
        canvas.badge(_(face.rarity.label), (x, y), style.edge, room, align)
    for line, note in enumerate(notes):
        canvas.text(note, (x, y + step - 1 + line * _NOTE_LINE_STEP), note_style, room, align)
    return canvas.sprite()


@cached(32)
def small_card(face: CardFace, size: Point, scale: float) -> Sprite:
    """A bundle's small card: its emoji over "New", "Wanted" or its copies."""
    width, height = size
    focus = (width / 2, (height - 12) / 2 if face.rarity else height / 2)
    canvas = Canvas(card_ground(card_style(face.rarity, foil=face.foil), size, focus, scale), size, scale)
    canvas.stamp(emoji(face.emoji, (height - 24) * scale), *focus)
    note_at = (width / 2, height - 11)
    if face.new:
        canvas.text(_("New"), note_at, TextStyle(12, MINT), width - 4)
    elif face.wanted:
        canvas.text(_(WANTED), note_at, TextStyle(12, WANTED_COLOR), width - 4)
    elif face.copies:
        copies = _("×{count}", count=brief(face.copies, 10_000))
        canvas.text(copies, note_at, TextStyle(12, PALE, 800), width - 8)
    return canvas.sprite()


@cached(2)
def tag(words: str, color: str, scale: float) -> Sprite:
    """A small pill of dark words on `color`."""
    style = TextStyle(12, INK)
    width = min(84, round(text_width(words, style)) + 16)
    height = 18
    canvas = Canvas(
        plate_sprite(Plate(color, color, 9, INK, 1), width, height, scale), (width, height), scale
    )
    canvas.text(words, (width / 2, height / 2), style, width - 8)
    return canvas.sprite()


def _is_sideways(size: Point) -> bool:
    width, height = size
    return width > height * 1.5


def _line_step(size: Point) -> int:
    """The distance from one of a card's lines to the next."""
    if _is_sideways(size):
        return 24
    return 22 if size[1] >= _TALL else 20


def _note_lines(face: CardFace, style: TextStyle, room: float, *, may_fold: bool) -> Sequence[str]:
    """The lines of a card's note. One that is too long is cut to its count, folded, or else left out."""
    copies = brief(face.copies, 100_000)
    note = _(face.note, count=copies)
    if face.copies and least_width(note, style) > room + 1:
        note = _("×{count}", count=copies)
    lines = wrap(note, style, max(room, 96)) if face is DECOY else (note,)
    if least_width(max(lines, key=len), style) <= room + 1:
        return lines
    return folded(note, style, room).lines if may_fold else ("",)
