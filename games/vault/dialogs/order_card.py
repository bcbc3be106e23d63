"""One order: the Owner's line, a socket for each spare that it takes, its pay and its buttons."""

from typing import NamedTuple

from games.engine.render.cache import cached
from games.engine.render.color import alpha
from games.engine.render.easing import overshoot
from games.engine.render.sprite import Point, Sprite
from games.engine.render.vector import Drawing, rounded_rect
from games.engine.text import _, ngettext, number
from games.engine.timeline import Animation
from games.engine.ui.art.plates import plate_sprite
from games.engine.ui.box import Box
from games.engine.ui.buttons import button
from games.engine.ui.flow import FILL, Span, row
from games.engine.ui.frame import LEFT, Ui
from games.engine.ui.lettering.typesetting import text_width
from games.engine.ui.theme import MINT, MINT_BUTTON, PLUM, TOUCH_TARGET, VIOLET_BUTTON, Plate, TextStyle
from games.engine.ui.view import view
from games.shell.dialogs.block import Block
from games.shell.dialogs.containers import Cell, Column, Overlay, Plated, Row
from games.shell.dialogs.contents import Custom, DialogButton
from games.vault.dialogs.page import GAP
from games.vault.rules.catalog import OWNER, Item
from games.vault.rules.orders import Order, Pay
from games.vault.rules.progress import Progress
from games.vault.view.art.canvas import RADIUS, Canvas, card_ground
from games.vault.view.order_lines import line_for
from games.vault.view.styles import CARD_STYLES, COIN_TEXT, DIM, INK, PINK, SPENT_BUTTON, emoji

_PADDING = 10
_SPEECH_HEIGHT = 38
_SOCKET_HEIGHT = 70
_SIDE_BY_SIDE = 460  # the width from which the buttons stand beside the sockets
_SLAM_SECONDS = 0.2  # for the rubber stamp to come down
_BUBBLE = Plate("#fff7fd", "#f3e6ff", 14)


class _OrderState(NamedTuple):
    """What an order's card shows."""

    order: Order
    slot: int
    filled: tuple[bool, ...]  # for each of its items, whether the player has that spare
    can_swap: bool = False
    delivered: bool = False


def open_order_card(progress: Progress, slot: int, width: float) -> Block:
    order = Order.of(progress.orders[slot])
    filled = tuple(
        progress.spares(item) > order.items[:index].count(item) for index, item in enumerate(order.items)
    )
    return _card(_OrderState(order, slot, filled, can_swap=not progress.packs_to_swap), width)


def delivered_order_card(order: Order, slot: int, stamping: Animation, width: float) -> Block:
    """The card of an order that has just been delivered, with dead buttons and a rubber stamp."""
    filled = (True,) * len(order.items)
    card = _card(_OrderState(order, slot, filled, delivered=True), width)
    return Overlay([card, Custom(0, _draw_rubber_stamp, stamping)])


def _card(state: _OrderState, width: float) -> Block:
    speech = Custom(_SPEECH_HEIGHT, _draw_speech, state.order, state.slot)
    sockets = Custom(_SOCKET_HEIGHT, _draw_sockets, state.order, state.filled)
    pay_and_buttons = _pay_and_buttons(state)
    if width >= _SIDE_BY_SIDE:
        lines = [speech, Row([sockets, Cell(Column([pay_and_buttons]), 250)], gap=12)]
    else:
        lines = [speech, sockets, pay_and_buttons]
    plate = PLUM.tile(20)
    if all(state.filled):
        plate = plate._replace(edge=MINT, edge_width=1.5)
    return Plated(Column(lines, gap=GAP), plate, across=_PADDING, down=_PADDING)


def _pay_and_buttons(state: _OrderState) -> Block:
    deliver = DialogButton(
        f"deliver:{state.slot}",
        _("Deliver"),
        MINT_BUTTON,
        name=_("Deliver order {number}", number=state.slot + 1),
        enabled=all(state.filled) and not state.delivered,
        refuses=not state.delivered,
        disabled_style=SPENT_BUTTON,
        sound=None,
    )
    return Row(
        [
            Cell(Custom(TOUCH_TARGET, _draw_pay, state.order.pay), Span(88, grow=1)),
            Cell(Custom(TOUCH_TARGET, _draw_swap_button, state), Span(TOUCH_TARGET, 70)),
            Cell(deliver, Span(80, 124)),
        ],
        gap=6,
    )


@view
def _draw_speech(ui: Ui, box: Box, order: Order, slot: int) -> None:
    ui.describe(_("Order {number}", number=slot + 1), box, "heading")
    owner, bubble = row(box, _SPEECH_HEIGHT, FILL, gap=GAP)
    ui.image(emoji(OWNER.id, _SPEECH_HEIGHT * ui.scale), owner.cx, owner.cy)
    ui.image(_bubble_tail(ui.scale), bubble.x - 1, bubble.cy)
    ui.plate(_BUBBLE, bubble)
    ui.paragraph(line_for(order), bubble.inset(10, 3), TextStyle(13, "#2c1266", 800), LEFT)


@view
def _draw_sockets(ui: Ui, box: Box, order: Order, filled: tuple[bool, ...]) -> None:
    held = []
    for item, is_filled, place in zip(order.items, filled, box.grid(len(filled), gap=5), strict=True):
        picture = _filled_socket if is_filled else _empty_socket
        ui.gradual_image(place.cx, place.cy, picture, item, (round(place.width), _SOCKET_HEIGHT), ui.scale)
        if is_filled:
            held.append(item)
    for item, count in order.needs.items():
        words = ngettext(
            "{item}: {held} of {count} spare",
            "{item}: {held} of {count} spares",
            count,
            item=_(item.name),
            held=held.count(item),
        )
        ui.describe(words, box)


@view
def _draw_pay(ui: Ui, box: Box, pay: Pay) -> None:
    words = ngettext(
        "Pays {coins} coins and {count} stamp.",
        "Pays {coins} coins and {count} stamps.",
        pay.stamps,
        coins=pay.coins,
    )
    ui.describe(words, box)
    x = box.x + 2
    for icon, amount, color in (("coin", pay.coins, COIN_TEXT), ("stamp", pay.stamps, PINK)):
        ui.icon(icon, x + 10, box.cy, 20, color)
        figure_width = ui.label(number(amount), x + 23, box.cy, TextStyle(17, color), LEFT)
        x += figure_width + 31


@view
def _draw_swap_button(ui: Ui, box: Box, state: _OrderState) -> None:
    """Draws Swap, as an icon where it is too narrow for its word."""
    has_word = box.width >= 54
    button(
        ui,
        f"swap:{state.slot}",
        _("Swap") if has_word else "",
        box,
        VIOLET_BUTTON,
        size=14 if has_word else 16,
        icon=None if has_word else "restart",
        name=_("Swap order {number}", number=state.slot + 1),
        enabled=state.can_swap,
        refuses=not state.delivered,
        disabled_style=SPENT_BUTTON,
        sound=None,
    )


def _draw_rubber_stamp(ui: Ui, card: Box, stamping: Animation) -> None:
    """Draws "Delivered" coming down on the card's sockets."""
    landed = 1 if ui.calm else overshoot(stamping.age / _SLAM_SECONDS)
    y = card.y + _PADDING + _SPEECH_HEIGHT + GAP + _SOCKET_HEIGHT / 2
    ui.image(_rubber_stamp(ui.scale).varied(1.5 - landed / 2), card.cx, y)


@cached(9)
def _filled_socket(item: Item, size: Point, scale: float) -> Sprite:
    width, height = size
    focus = (width / 2, 27)
    canvas = Canvas(card_ground(CARD_STYLES[item.rarity], size, focus, scale), size, scale)
    canvas.emoji(item.id, *focus, 40)
    canvas.stamp(plate_sprite(Plate(MINT, MINT, 9), 18, 18, scale), width - 14, 14)
    canvas.icon("check", width - 14, 14, 14, INK)
    canvas.name(_(item.name), (width / 2, height - 13), TextStyle(12), width - 5)
    return canvas.sprite().sealed()


@cached(9)
def _empty_socket(item: Item, size: Point, scale: float) -> Sprite:
    width, height = size
    canvas = Canvas(_dashed_well(alpha(CARD_STYLES[item.rarity].edge, 0.6), size, scale), size, scale)
    canvas.stamp(emoji(item.id, 36 * scale).varied(opacity=0.42), width / 2, 27)
    canvas.name(_(item.name), (width / 2, height - 13), TextStyle(12, DIM), width - 5)
    return canvas.sprite().sealed()


@cached(2)
def _dashed_well(edge: str, size: Point, scale: float) -> Sprite:
    width, height = size
    outline = rounded_rect((0.6, 0.6, width - 1.2, height - 1.2), RADIUS)
    return Drawing(*size, scale).path(outline, PLUM.well).path(outline, None, edge, 1.2, (3, 4)).sprite()


@cached(1)
def _bubble_tail(scale: float) -> Sprite:
    return Drawing(10, 14, scale).path("M9 1L2 7L9 13Z", "#f9eefe", "#f9eefe", 2).sprite()


@cached(1)
def _rubber_stamp(scale: float) -> Sprite:
    words = _("Delivered").upper()
    style = TextStyle(22, MINT, tracking=1.5)
    width = min(190, round(text_width(words, style)) + 30)
    height = 42
    canvas = Canvas(plate_sprite(Plate(INK, INK, 10, MINT, 3), width, height, scale), (width, height), scale)
    canvas.text(words, (width / 2, height / 2), style, width - 20)
    return canvas.sprite().varied(degrees=7)
