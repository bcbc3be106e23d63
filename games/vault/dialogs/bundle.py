"""The page of Open 5 and Open 10: most of their cards small, and the best three last.

Closing it early hurries the deal but never a fake-out; only the browser's Back skips both.
The main screen's cards then show the last of its packs.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import NamedTuple

from games.engine.actions import Binding
from games.engine.text import _
from games.engine.timeline import Animation, Wait
from games.engine.ui.box import Box
from games.engine.ui.frame import CENTRE, Ui
from games.engine.ui.theme import GOLD_BUTTON, VIOLET_BUTTON, TextStyle
from games.shell.dialogs.block import Block, Placed
from games.shell.dialogs.containers import Column, Padded
from games.shell.dialogs.contents import Buttons, DialogButton, Text
from games.shell.dialogs.dialog import Dialog
from games.shell.services import Shell
from games.vault.controls import QUICK_REVEAL
from games.vault.rules.catalog import PACK_SIZE
from games.vault.rules.events import Pack
from games.vault.view import cards
from games.vault.view.reveal import CardReveal, deal_script
from games.vault.view.show import play_cue
from games.vault.view.styles import SPENT_BUTTON

_SMALL_GAP = 4
_SMALL_NARROWEST = 52
_SMALL_HEIGHT = 56
_TITLE_HEIGHT = 44
_BUTTONS_WIDEST = 346
# The list scrolls to the best cards this long before the first of them turns.
_SCROLL_AHEAD_SECONDS = 0.7
# After a press that hurried the deal, the page stays this long, so that steady taps cannot skip the cards.
_HOLD_SECONDS = 0.8


class BundlePage(Dialog):
    widest = 640.0
    bindings = (Binding("go_on", "space enter u"),)

    def __init__(self, shell: Shell, merged_packs: Pack) -> None:
        card_count = len(merged_packs.pulls)
        super().__init__(shell, _("{count} packs", count=card_count // PACK_SIZE))
        self._reveal = CardReveal(
            merged_packs,
            deal_script(card_count),
            self.timeline,
            partial(play_cue, shell),
            quick=shell.is_on(QUICK_REVEAL),
        )
        self._hold = Animation()
        self._has_scrolled_to_best = False

    @property
    def mid_move(self) -> bool:
        return self._reveal.locked or super().mid_move

    def update(self, seconds: float) -> None:
        """Scrolls on to the best cards as their turn comes, where the cards do not all fit."""
        due = self._reveal.time > self._reveal.turn_time(-PACK_SIZE) - _SCROLL_AHEAD_SECONDS
        if due and self.scroll.opened and not self._has_scrolled_to_best:
            self._has_scrolled_to_best = True
            self.scroll.nudge(self.scroll.limit)

    def body(self, width: float) -> Block:
        # Faster and Done each have a place of their own, so that a tap meant for one never meets the other.
        button = partial(DialogButton, size=19, disabled_style=SPENT_BUTTON, sound=None)
        faster = button("faster", _("Faster"), VIOLET_BUTTON, enabled=self._reveal.turning)
        done = button("go_on", _("Done"), GOLD_BUTTON, enabled=not self._must_stay)
        buttons = Padded(Buttons([faster, done]), across=max(0, (width - _BUTTONS_WIDEST) / 2))
        return Column([_Deal(self._reveal, self._reveal.title), buttons], gap=12)

    def on_tap(self, ui: Ui, x: float, y: float) -> None:
        if self._must_stay:
            self.do_faster()
        else:
            super().on_tap(ui, x, y)

    def do_faster(self) -> None:
        self._reveal.hurry()
        self._hold.stop()
        self._hold = self.timeline.play(Wait(_HOLD_SECONDS))

    def do_go_on(self) -> None:
        """Hurries the deal, and closes the page only after a pause in the presses that hurried it."""
        if self._must_stay:
            self.do_faster()
        else:
            self.shell.close()

    def do_close(self) -> None:
        """As `do_go_on`, but more presses do not prolong the wait, since they do ask to leave."""
        if self._reveal.locked:
            self.do_faster()
        elif not self._hold.playing:
            self.shell.close()

    do_back = do_close

    @property
    def _must_stay(self) -> bool:
        return self._reveal.locked or self._hold.playing


@dataclass(frozen=True)
class _Deal(Block):
    """The small cards, the title and the best three. They are one block, as a kick flies over them all."""

    reveal: CardReveal
    title: str

    @property
    def animated(self) -> bool:
        return True

    def measure(self, width: float) -> float:
        return self._places(Box(0, 0, width, 0)).cards[-1].bottom

    def draw(self, ui: Ui, box: Box) -> None:
        cards.draw_dealt(ui, self._places(box).cards, self.reveal)
        for words in self.reveal.announcements:
            ui.announce(words)

    def children(self, box: Box) -> Iterable[Placed]:
        return [(Text(self.title, TextStyle(17), align=CENTRE, role="heading"), self._places(box).title)]

    def _places(self, box: Box) -> "_DealPlaces":
        return _lay_out_deal(box, len(self.reveal.pack.pulls))


class _DealPlaces(NamedTuple):
    cards: tuple[Box, ...]
    title: Box


@lru_cache(4)
def _lay_out_deal(box: Box, card_count: int) -> _DealPlaces:
    small = _small_card_places(box, card_count - PACK_SIZE)
    title = Box(box.x, small[-1].bottom, box.width, _TITLE_HEIGHT)
    best = Box(box.x, title.bottom, box.width, 84 if box.width > 500 else 132)
    return _DealPlaces((*small, *best.grid(PACK_SIZE, gap=6)), title.inset(0, 5))


def _small_card_places(box: Box, count: int) -> list[Box]:
    """The places of the small cards: in as few rows as fit, about equally long, and each row centred."""
    most_columns = (box.width + _SMALL_GAP) // (_SMALL_NARROWEST + _SMALL_GAP)
    rows = math.ceil(count / most_columns)
    columns = math.ceil(count / rows)
    width = min(cards.WIDEST_SMALL, (box.width + _SMALL_GAP) // columns - _SMALL_GAP)
    places = []
    for slot in range(count):
        row, column = divmod(slot, columns)
        row_length = min(columns, count - row * columns)
        x = box.cx + (column - (row_length - 1) / 2) * (width + _SMALL_GAP)
        y = box.y + row * (_SMALL_HEIGHT + _SMALL_GAP) + _SMALL_HEIGHT / 2
        places.append(Box.around(x, y, width, _SMALL_HEIGHT))
    return places
