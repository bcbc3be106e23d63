"""The Orders page: the Shop Owner's three orders, under the bar of stamps."""

from games.engine.text import N_, _
from games.engine.timeline import Animation, Wait
from games.engine.ui.frame import CENTRE
from games.shell.dialogs.block import Block
from games.shell.dialogs.containers import Column, Grid, StartInView
from games.shell.dialogs.contents import Text
from games.shell.services import Shell
from games.vault.dialogs.order_card import delivered_order_card, open_order_card
from games.vault.dialogs.page import GAP, NOTE_STYLE, VaultPage
from games.vault.dialogs.stamp_bar import stamp_bar
from games.vault.rules.events import OrderDelivered
from games.vault.rules.orders import OPEN_ORDERS, Order
from games.vault.rules.prizes import next_prize
from games.vault.rules.progress import Progress
from games.vault.view.hud_state import HudState
from games.vault.view.messages import swap_note

_SIDE_BY_SIDE = 760  # the width from which the orders stand in a row
# A delivered order stays this long, so that a double tap cannot deliver the next one.
_STAMPED_SECONDS = 0.9


class OrdersPage(VaultPage):
    heading = N_("Orders")
    shows_purse = True
    widest = 900.0

    def __init__(self, shell: Shell, progress: Progress) -> None:
        super().__init__(shell, progress)
        self._stamped: dict[int, tuple[Order, Animation]] = {}  # the last order delivered from each slot
        self._opening_slot = _slot_to_open_at(progress)

    def show_delivery(self, delivery: OrderDelivered) -> None:
        """Keeps the delivered order in its place for a moment, under a rubber stamp."""
        self._stamped[delivery.slot] = (delivery.order, self.timeline.play(Wait(_STAMPED_SECONDS)))

    def body(self, width: float) -> Block:
        progress = self.progress
        columns = OPEN_ORDERS if width >= _SIDE_BY_SIDE else 1
        cards = [self._card(slot, width / columns) for slot in range(OPEN_ORDERS)]
        if self._opening_slot is not None:
            cards[self._opening_slot] = StartInView(cards[self._opening_slot])
        notes = (_("Orders take spares, never your last copy."), swap_note(progress.packs_to_swap))
        return Column(
            [
                stamp_bar(next_prize(progress), progress.stamps),
                Grid(cards, columns=columns, gap=GAP),
                Text("\n".join(notes), NOTE_STYLE, align=CENTRE, height=34),
            ],
            gap=GAP,
        )

    def _card(self, slot: int, width: float) -> Block:
        if slot in self._stamped:
            order, stamping = self._stamped[slot]
            if stamping.playing:
                return delivered_order_card(order, slot, stamping, width)
        return open_order_card(self.progress, slot, width)


def _slot_to_open_at(progress: Progress) -> int | None:
    """The first order that is ready. None leaves the page at its top, as a prize waiting there does."""
    if HudState.of(progress).prize_ready:
        return None
    return next((slot for slot in range(OPEN_ORDERS) if progress.can_deliver(slot)), None)
