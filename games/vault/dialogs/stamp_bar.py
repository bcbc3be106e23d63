"""The bar of stamps, which always shows the next thing that they buy."""

from typing import NamedTuple

from games.engine.text import N_, _
from games.engine.ui.box import Box
from games.engine.ui.flow import FILL, column, row
from games.engine.ui.frame import LEFT, RIGHT, Ui
from games.engine.ui.lettering.typesetting import text_width
from games.engine.ui.stats import progress_bar, short_number
from games.engine.ui.theme import GOLD, GOLD_BUTTON, TOUCH_TARGET, Plate, TextStyle
from games.engine.ui.view import view
from games.shell.dialogs.block import Block
from games.shell.dialogs.containers import Cell, Column, Plated, Row
from games.shell.dialogs.contents import Custom, DialogButton
from games.vault.rules.catalog import ITEMS, OWNER, Item
from games.vault.rules.prizes import Prize, PrizeKind
from games.vault.view.styles import PALE, PINK, emoji

_PLATE = Plate("#5b2277", "#351560", 20, "#ff8cc666")
_READY_PLATE = _PLATE._replace(edge=GOLD, edge_width=1.5)
_COUNT = TextStyle(19)
_GOAL = TextStyle(13, PALE, 800)
_EMOJI_SIZE = 40
_WIDEST_COUNT = 36


class _Offer(NamedTuple):
    """The bar's words for one kind of prize, and its button's."""

    title: str
    detail: str
    action: str = ""
    label: str = ""
    name: str = ""


_OFFERS = {
    PrizeKind.SECRET: _Offer(
        N_("Next: a Secret"), N_("Any that you lack."), "prizes", N_("Choose"), N_("Choose a Secret")
    ),
    PrizeKind.INVITATION: _Offer(
        N_("Next: Invitation"),
        N_("Brings the Owner."),
        f"claim:{OWNER.id}",
        N_("Send"),
        N_("Send the Invitation"),
    ),
    PrizeKind.FOIL: _Offer(
        N_("Next: a foil"), N_("Make one shine."), "prizes", N_("Choose"), N_("Choose a foil")
    ),
}
_FOILS_LATER = _Offer(N_("Next: a foil"), N_("Find all {total} emojis first."))
_NOTHING_LEFT = _Offer(N_("Every foil is yours"), N_("All {total} shine. The Owner bows."))


def stamp_bar(prize: Prize | None, stamps: int) -> Block:
    """The next prize over a meter of the stamps toward it, with a button once they can buy it."""
    offer = _offer_of(prize)
    affordable = bool(prize and prize.choices and stamps >= prize.stamps)
    top: list[Block] = [
        Cell(Custom(TOUCH_TARGET, _draw_emoji, _pictured_item(prize)), _EMOJI_SIZE),
        Custom(TOUCH_TARGET, _draw_offer, offer),
    ]
    if affordable:
        button = DialogButton(offer.action, _(offer.label), GOLD_BUTTON, name=_(offer.name), sound=None)
        top.append(Cell(button, 84))
    meter = Custom(24, _draw_counting_meter, stamps, prize.stamps if prize else None)
    return Plated(
        Column([Row(top, gap=8), meter], gap=6), _READY_PLATE if affordable else _PLATE, across=12, down=9
    )


def _offer_of(prize: Prize | None) -> _Offer:
    if prize is None:
        return _NOTHING_LEFT
    return _OFFERS[prize.kind] if prize.choices else _FOILS_LATER


def _pictured_item(prize: Prize | None) -> Item:
    """The rarest Secret on offer, the cheapest foil, or else the Owner."""
    if not (prize and prize.choices):
        return OWNER
    return prize.choices[0] if prize.kind is PrizeKind.FOIL else prize.choices[-1]


@view
def _draw_emoji(ui: Ui, box: Box, item: Item) -> None:
    ui.image(emoji(item.id, _EMOJI_SIZE * ui.scale), box.cx, box.cy)


@view
def _draw_offer(ui: Ui, box: Box, offer: _Offer) -> None:
    title = _(offer.title)
    detail = _(offer.detail, total=len(ITEMS))
    ui.label(title, box.x, box.cy - 9, TextStyle(16), LEFT, fit=box.width)
    ui.folded_label(detail, box.x, box.cy + 11, TextStyle(12.5, PALE, 700), LEFT, fit=box.width)
    ui.describe(title, box, "heading")
    ui.describe(detail, box)


def _draw_counting_meter(ui: Ui, box: Box, stamps: int, price: int | None) -> None:
    _draw_meter(ui, box, stamps, ui.counted("stamps", stamps), price)


@view
def _draw_meter(ui: Ui, box: Box, stamps: int, counted_so_far: int, price: int | None) -> None:
    """Draws the stamps against the next prize's `price`, which is None once nothing is left to buy."""
    ui.figure(N_("Stamps"), stamps, box)
    if price:
        ui.describe(_("It costs {price} stamps.", price=price), box)
    ui.icon("stamp", box.x + 11, box.cy, 22, PINK)
    figure = short_number(counted_so_far, _COUNT, _WIDEST_COUNT)
    figure_width = max(22, min(_WIDEST_COUNT, text_width(figure, _COUNT)))
    goal = _("/ {price} stamps", price=price) if price else _("stamps")
    _icon, rest = box.cut_left(27)
    count, unit, track = row(rest, figure_width, text_width(goal, _GOAL) + 6, FILL, gap=4)
    ui.label(figure, count.right, count.cy, _COUNT, RIGHT, fit=_WIDEST_COUNT)
    ui.label(goal, unit.x, unit.cy + 2, _GOAL, LEFT)
    share = counted_so_far / price if price else 1
    [bar] = column(track, 12)
    progress_bar(ui, bar, share, GOLD if share >= 1 else PINK)
