"""One order: the Owner's line, a socket for each spare that it takes, its pay and its buttons."""

from games.engine.render.cache import cached
from games.engine.render.color import alpha
from games.engine.render.sprite import Point, Sprite
from games.engine.render.vector import Drawing, rounded_rect
from games.engine.text import _, ngettext, number
from games.engine.ui.box import Box
from games.engine.ui.buttons import button
from games.engine.ui.flow import FILL, Span, column, row
from games.engine.ui.frame import LEFT, Ui
from games.engine.ui.plates import plate_sprite
from games.engine.ui.text import text_width
from games.engine.ui.theme import MINT, MINT_BUTTON, PLUM, TOUCH_TARGET, VIOLET_BUTTON, Plate, TextStyle
from games.engine.ui.view import view
from games.vault.dialogs.page import GAP
from games.vault.rules.catalog import OWNER, Item
from games.vault.rules.orders import Order
from games.vault.view.art.canvas import RADIUS, Canvas, card_ground
from games.vault.view.order_lines import line_for
from games.vault.view.styles import CARD_STYLES, COIN_TEXT, DIM, INK, PINK, SPENT_BUTTON, emoji

_PADDING, _SPEECH, _SOCKET = 10, 38, 70
_LONG = 460  # the width from which the buttons stand beside the sockets
_BUBBLE = Plate("#fff7fd", "#f3e6ff", 14)
_PAY = TextStyle(17)


def height(width: float) -> float:
    return 2 * _PADDING + _SPEECH + GAP + _SOCKET + (0 if width >= _LONG else GAP + TOUCH_TARGET)


@view
def draw(
    ui: Ui, box: Box, slot: int, order: Order, spares: tuple[int, ...] | None, *, can_swap: bool
) -> None:
    """`spares` are those held of each of its items, or None once it has been delivered."""
    held = [not spares or spares[at] > order.items[:at].count(item) for at, item in enumerate(order.items)]
    plate = PLUM.tile(20)
    ui.plate(plate._replace(edge=MINT, edge_width=1.5) if all(held) else plate, box)
    speech, rest = box.inset(_PADDING).cut_top(_SPEECH, GAP)
    if box.width >= _LONG:
        sockets, deal = row(rest, FILL, 250, gap=12)
        deal = column(deal, TOUCH_TARGET)[0]
    else:
        sockets, deal = column(rest, _SOCKET, TOUCH_TARGET, gap=GAP)
    pay, swap, deliver = row(deal, Span(88, grow=1), Span(TOUCH_TARGET, 70), Span(80, 124), gap=6)
    worded = swap.width >= 54

    ui.describe(_("Order {number}", number=slot + 1), speech, "heading")
    _draw_speech(ui, speech, line_for(order))
    for item, filled, place in zip(order.items, held, sockets.grid(len(held), gap=5), strict=True):
        ui.gradual_image(place.cx, place.cy, _socket, item, filled, (round(place.width), _SOCKET), ui.scale)
    for item, count in order.needs.items():
        ready = sum(filled for each, filled in zip(order.items, held, strict=True) if each == item)
        words = ngettext(
            "{item}: {held} of {count} spare",
            "{item}: {held} of {count} spares",
            count,
            item=_(item.name),
            held=ready,
        )
        ui.describe(words, sockets)
    _draw_pay(ui, pay, order)
    button(
        ui,
        f"swap:{slot}",
        _("Swap") if worded else "",
        swap,
        VIOLET_BUTTON,
        size=14 if worded else 16,
        icon=None if worded else "restart",
        name=_("Swap order {number}", number=slot + 1),
        enabled=can_swap,
        refuses=bool(spares),
        disabled_style=SPENT_BUTTON,
        sound=None,
    )
    button(
        ui,
        f"deliver:{slot}",
        _("Deliver"),
        deliver,
        MINT_BUTTON,
        name=_("Deliver order {number}", number=slot + 1),
        enabled=bool(spares) and all(held),
        refuses=bool(spares),
        disabled_style=SPENT_BUTTON,
        sound=None,
    )


def draw_stamp(ui: Ui, box: Box, zoom: float) -> None:
    ui.image(_rubber_stamp(ui.scale).varied(zoom), box.cx, box.y + _PADDING + _SPEECH + GAP + _SOCKET / 2)


def _draw_speech(ui: Ui, box: Box, line: str) -> None:
    owner, bubble = row(box, _SPEECH, FILL, gap=GAP)
    ui.image(emoji(OWNER.id, _SPEECH * ui.scale), owner.cx, owner.cy)
    ui.image(_tail(ui.scale), bubble.x - 1, bubble.cy)
    ui.plate(_BUBBLE, bubble)
    ui.paragraph(line, bubble.inset(10, 3), TextStyle(13, "#2c1266", 800), LEFT)


def _draw_pay(ui: Ui, box: Box, order: Order) -> None:
    coins, stamps = order.pay
    said = ngettext(
        "Pays {coins} coins and {count} stamp.", "Pays {coins} coins and {count} stamps.", stamps, coins=coins
    )
    ui.describe(said, box)
    x = box.x + 2
    for icon, amount, color in (("coin", coins, COIN_TEXT), ("stamp", stamps, PINK)):
        ui.icon(icon, x + 10, box.cy, 20, color)
        x += ui.label(number(amount), x + 23, box.cy, _PAY.colored(color), LEFT) + 31


@cached(12)
def _socket(item: Item, filled: bool, size: Point, scale: float) -> Sprite:
    width, focus = size[0], (size[0] / 2, 27)
    if filled:
        canvas = Canvas(card_ground(CARD_STYLES[item.rarity], size, focus, scale), size, scale)
        canvas.emoji(item.id, *focus, 40)
        canvas.stamp(plate_sprite(Plate(MINT, MINT, 9), 18, 18, scale), width - 14, 14)
        canvas.icon("check", width - 14, 14, 14, INK)
    else:
        canvas = Canvas(_empty_socket(alpha(CARD_STYLES[item.rarity].edge, 0.6), size, scale), size, scale)
        canvas.stamp(emoji(item.id, 36 * scale).varied(opacity=0.42), *focus)
    canvas.name(
        _(item.name), (width / 2, size[1] - 13), TextStyle(12, "#ffffff" if filled else DIM), width - 5
    )
    return canvas.sprite().sealed()


@cached(2)
def _empty_socket(edge: str, size: Point, scale: float) -> Sprite:
    outline = rounded_rect((0.6, 0.6, size[0] - 1.2, size[1] - 1.2), RADIUS)
    return Drawing(*size, scale).path(outline, PLUM.well).path(outline, None, edge, 1.2, (3, 4)).sprite()


@cached(1)
def _tail(scale: float) -> Sprite:
    return Drawing(10, 14, scale).path("M9 1L2 7L9 13Z", "#f9eefe", "#f9eefe", 2).sprite()


@cached(1)
def _rubber_stamp(scale: float) -> Sprite:
    words, style = _("Delivered").upper(), TextStyle(22, MINT, tracking=1.5)
    size = (min(190, round(text_width(words, style)) + 30), 42)
    canvas = Canvas(plate_sprite(Plate(INK, INK, 10, MINT, 3), *size, scale), size, scale)
    canvas.text(words, (size[0] / 2, size[1] / 2), style, size[0] - 20)
    return canvas.sprite().varied(degrees=7)
