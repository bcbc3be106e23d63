"""The bar of stamps, which always shows the next thing that they buy."""

from typing import NamedTuple

from games.engine.text import N_, _
from games.engine.ui.box import Box
from games.engine.ui.buttons import button
from games.engine.ui.flow import FILL, column, row
from games.engine.ui.frame import LEFT, RIGHT, Ui
from games.engine.ui.stats import progress_bar, short_number
from games.engine.ui.text import text_width
from games.engine.ui.theme import GOLD, GOLD_BUTTON, TOUCH_TARGET, Plate, TextStyle
from games.engine.ui.view import view
from games.vault.rules.catalog import ITEMS, OWNER, Item
from games.vault.rules.prizes import Kind, Prize
from games.vault.view.styles import PALE, PINK, emoji

HEIGHT = 92

_PLATE = Plate("#5b2277", "#351560", 20, "#ff8cc666")
_COUNT, _GOAL = TextStyle(19), TextStyle(13, PALE, 800)


class _Offer(NamedTuple):
    title: str
    detail: str
    action: str = ""
    verb: str = ""
    name: str = ""


_OFFERS = {
    Kind.SECRET: _Offer(
        N_("Next: a Secret"), N_("Any that you lack."), "prizes", N_("Choose"), N_("Choose a Secret")
    ),
    Kind.INVITATION: _Offer(
        N_("Next: Invitation"),
        N_("Brings the Owner."),
        f"claim:{OWNER.id}",
        N_("Send"),
        N_("Send the Invitation"),
    ),
    Kind.FOIL: _Offer(N_("Next: a foil"), N_("Make one shine."), "prizes", N_("Choose"), N_("Choose a foil")),
}
_FOILS_LATER = _Offer(N_("Next: a foil"), N_("Find all {total} emojis first."))
_NOTHING_LEFT = _Offer(N_("Every foil is yours"), N_("All {total} shine. The Owner bows."))


@view
def draw(ui: Ui, box: Box, prize: Prize | None, stamps: int, shown: int) -> None:
    """`shown` runs toward `stamps`."""
    offer = _NOTHING_LEFT if not prize else _OFFERS[prize.kind] if prize.choices else _FOILS_LATER
    affordable = bool(prize and prize.choices and stamps >= prize.stamps)
    ui.plate(_PLATE._replace(edge=GOLD, edge_width=1.5) if affordable else _PLATE, box)
    top, bottom = column(box.inset(12, 9), TOUCH_TARGET, FILL, gap=6)
    picture, words, claim = row(top, 40, FILL, 84 if affordable else 0, gap=8)
    title, detail = _(offer.title), _(offer.detail, total=len(ITEMS))
    ui.image(emoji(_pictured(prize).id, 40 * ui.scale), picture.cx, picture.cy)
    ui.label(title, words.x, words.cy - 9, TextStyle(16), LEFT, words.width)
    ui.folded_label(detail, words.x, words.cy + 11, TextStyle(12.5, PALE, 700), LEFT, words.width)
    ui.describe(title, words, "heading")
    ui.describe(detail, words)

    ui.figure(N_("Stamps"), stamps, bottom)
    if prize:
        ui.describe(_("It costs {price} stamps.", price=prize.stamps), bottom)
    ui.icon("stamp", bottom.x + 11, bottom.cy, 22, PINK)
    figure = short_number(shown, _COUNT, 36)
    goal = _("/ {price} stamps", price=prize.stamps) if prize else _("stamps")
    count, unit, bar = row(
        bottom.cut_left(27)[1],
        max(22, min(36, text_width(figure, _COUNT))),
        text_width(goal, _GOAL) + 6,
        FILL,
        gap=4,
    )
    ui.label(figure, count.right, count.cy, _COUNT, RIGHT, 36)
    ui.label(goal, unit.x, unit.cy + 2, _GOAL, LEFT)
    share = shown / prize.stamps if prize else 1
    progress_bar(ui, column(bar, 12)[0], share, GOLD if share >= 1 else PINK)
    if affordable:
        button(ui, offer.action, _(offer.verb), claim, GOLD_BUTTON, name=_(offer.name), sound=None)


def _pictured(prize: Prize | None) -> Item:
    """The rarest Secret on offer, or the cheapest foil."""
    if not (prize and prize.choices):
        return OWNER
    return prize.choices[0 if prize.kind is Kind.FOIL else -1]
