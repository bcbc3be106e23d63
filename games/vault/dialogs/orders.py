"""The Orders page: the Shop Owner's three orders, under the bar of stamps."""

from games.engine.render.easing import overshoot
from games.engine.save.days import stars_on
from games.engine.text import N_, _
from games.engine.timeline import Animation, Wait
from games.engine.ui.box import Box
from games.engine.ui.flow import column, row
from games.engine.ui.frame import Ui
from games.engine.ui.rating import draw_rating, in_words
from games.engine.ui.text import text_width
from games.engine.ui.theme import PLUM, TextStyle
from games.engine.ui.view import view
from games.shell.services import Shell
from games.vault.dialogs import order_card, stamp_bar
from games.vault.dialogs.page import GAP, VaultPage
from games.vault.rules.events import OrderDelivered, Trade
from games.vault.rules.orders import OPEN_ORDERS, Order
from games.vault.rules.prizes import next_prize
from games.vault.rules.progress import Progress
from games.vault.view.hud_state import HudState
from games.vault.view.messages import swap_note

_TODAY_HEIGHT, _NOTE_HEIGHT = 16, 34
_ABREAST = 760  # the width from which the orders stand side by side
# A delivered order stays this long, so that a double tap cannot deliver the next one.
_STAMPED_SECONDS = 0.9
_SLAM_SECONDS = 0.2


class OrdersPage(VaultPage):
    heading = N_("Orders")
    shows_purse = True
    widest = 900.0

    def __init__(self, shell: Shell, progress: Progress) -> None:
        super().__init__(shell, progress)
        self._stamped: dict[int, tuple[Order, Animation]] = {}
        ready = (slot for slot in range(OPEN_ORDERS) if progress.can_deliver(slot))
        self._first_ready = None if HudState.of(progress).prize_ready else next(ready, None)
        self._read()

    def on_event(self, event: Trade) -> None:
        self._read()
        if isinstance(event, OrderDelivered):
            self._stamped[event.slot] = (event.order, self.timeline.play(Wait(_STAMPED_SECONDS)))

    def body_height(self, width: float) -> float:
        return stamp_bar.HEIGHT + _board_height(width) + _TODAY_HEIGHT + _NOTE_HEIGHT + 3 * GAP

    def draw_body(self, ui: Ui, body: Box) -> None:
        progress = self.progress
        heights = (stamp_bar.HEIGHT, _TODAY_HEIGHT, _board_height(body.width), _NOTE_HEIGHT)
        bar, today, board, note = column(body, *heights, gap=GAP)
        _draw_today(ui, today.inset(0, -2), stars_on(progress.stars, self.shell.today()) or 0)
        stamp_bar.draw(ui, bar, self._prize, progress.stamps, ui.counted("stamps", progress.stamps))
        places = (
            board.grid(OPEN_ORDERS, 1, GAP) if body.width >= _ABREAST else board.grid(1, OPEN_ORDERS, GAP)
        )
        if self._first_ready is not None:
            ui.open_at(places[self._first_ready])
        for slot, (order, spares) in enumerate(self._orders):
            done, stamping = self._stamped.get(slot, (order, None))
            if stamping and stamping.playing:
                order_card.draw(ui, places[slot], slot, done, None, can_swap=False)
                landed = 1 if ui.calm else overshoot(stamping.age / _SLAM_SECONDS)
                order_card.draw_stamp(ui, places[slot], 1.5 - landed / 2)
            else:
                order_card.draw(ui, places[slot], slot, order, spares, can_swap=not progress.packs_to_swap)
        _draw_note(ui, note, progress.packs_to_swap)

    def _read(self) -> None:
        progress = self.progress
        self._prize = next_prize(progress)
        self._orders = [(order, tuple(map(progress.spares, order.items))) for order in progress.open_orders]


def _board_height(width: float) -> float:
    if width >= _ABREAST:
        return order_card.height(width / OPEN_ORDERS)
    return OPEN_ORDERS * (order_card.height(width) + GAP) - GAP


@view
def _draw_today(ui: Ui, box: Box, stars: int) -> None:
    words, style = _("Today’s deliveries"), TextStyle(13, PLUM.muted, 800)
    label, rating = row(box, text_width(words, style), 3 * box.height, gap=GAP)
    ui.label(words, label.cx, label.cy, style)
    draw_rating(ui, rating, stars)
    ui.describe(_("{task}: {stars}", task=words, stars=in_words(stars)), box)


@view
def _draw_note(ui: Ui, box: Box, packs_to_swap: int) -> None:
    notes = (_("Orders take spares, never your last copy."), swap_note(packs_to_swap))
    ui.paragraph("\n".join(notes), box, TextStyle(13, PLUM.muted, 700))
