"""The cards of several packs: most of them small, and the best three last."""

import math
from functools import lru_cache, partial

from games.engine.actions import Binding
from games.engine.text import _
from games.engine.timeline import Animation, Wait
from games.engine.ui.box import Box
from games.engine.ui.buttons import button
from games.engine.ui.flow import column
from games.engine.ui.frame import Ui
from games.engine.ui.theme import GOLD_BUTTON, VIOLET_BUTTON, TextStyle
from games.engine.ui.view import view
from games.shell.modal import Modal
from games.shell.services import Shell
from games.vault.controls import QUICK_REVEAL
from games.vault.rules.catalog import PACK_SIZE
from games.vault.rules.events import Pack
from games.vault.view import cards
from games.vault.view.reveal import CardReveal, deal_script
from games.vault.view.show import play_cue
from games.vault.view.styles import SPENT_BUTTON

_GAP, _NARROWEST, _SMALL = 4, 52, 56
_TITLE, _DONE = 44, 50
# After a press that hurried the deal, the page stays this long, so that drumming cannot skip the cards.
_HOLD_SECONDS = 0.8


class BundlePage(Modal):
    widest = 640.0
    bindings = (Binding("go_on", "space enter u"),)

    def __init__(self, shell: Shell, haul: Pack) -> None:
        self._count = len(haul.pulls)
        super().__init__(shell, _("{count} packs", count=self._count // PACK_SIZE))
        self.reveal = CardReveal(
            haul,
            deal_script(self._count),
            self.timeline,
            partial(play_cue, shell),
            quick=shell.is_on(QUICK_REVEAL),
        )
        self._following = True
        self._hold = Animation()

    @property
    def mid_move(self) -> bool:
        return self.reveal.locked or super().mid_move

    def update(self, seconds: float) -> None:
        """Where the cards do not fit, the list moves on to the best ones as their turn comes."""
        if (
            self._following
            and self.scroll.opened
            and self.reveal.time > self.reveal.turn_time(-PACK_SIZE) - 0.7
        ):
            self._following = False
            self.scroll.nudge(self.scroll.limit)

    def body_height(self, width: float) -> float:
        return _places(Box(0, 0, width, 0), self._count)[-1].bottom

    def draw_body(self, ui: Ui, body: Box) -> None:
        reveal, (*boxes, title, done) = self.reveal, _places(body, self._count)
        cards.draw_dealt(ui, boxes, reveal)
        _draw_words(ui, title, reveal.title, done, reveal.turning, self._must_stay)
        for words in reveal.announcements:
            ui.announce(words)

    def on_tap(self, ui: Ui, x: float, y: float) -> None:
        if self._must_stay:
            self.do_faster()
        else:
            super().on_tap(ui, x, y)

    def do_faster(self) -> None:
        self.reveal.hurry()
        self._hold.stop()
        self._hold = self.timeline.play(Wait(_HOLD_SECONDS))

    def do_go_on(self) -> None:
        """Closes the page, but only after a pause in the presses that hurried it."""
        if self._must_stay:
            self.do_faster()
        else:
            self.shell.close()

    def do_close(self) -> None:
        """Closes the page or, while cards are still to come, hurries them. A fake-out is never skipped."""
        if self.reveal.locked:
            self.do_faster()
        elif not self._hold.playing:
            self.shell.close()

    do_back = do_close

    @property
    def _must_stay(self) -> bool:
        return self.reveal.locked or self._hold.playing


@lru_cache(4)
def _places(body: Box, count: int) -> tuple[Box, ...]:
    """Each card's, then the title's and the button's."""
    small = count - PACK_SIZE
    rows = math.ceil(small / ((body.width + _GAP) // (_NARROWEST + _GAP)))
    columns = math.ceil(small / rows)
    width = min(cards.WIDEST_SMALL, (body.width + _GAP) // columns - _GAP)
    sideways = body.width > 500
    heights = (rows * (_SMALL + _GAP) - _GAP, _TITLE, 84 if sideways else 132, 12, _DONE)
    grid, title, best, _space, done = column(body._replace(height=sum(heights)), *heights)
    places = []
    for slot in range(small):
        line, place = divmod(slot, columns)
        across = place - (min(columns, small - line * columns) - 1) / 2
        places.append(
            Box.around(
                grid.cx + across * (width + _GAP), grid.y + line * (_SMALL + _GAP) + _SMALL / 2, width, _SMALL
            )
        )
    return (*places, *best.grid(PACK_SIZE, gap=6), title.inset(0, 5), done.narrowed(346))


@view
def _draw_words(ui: Ui, box: Box, title: str, buttons: Box, turning: bool, must_stay: bool) -> None:
    ui.paragraph(title, box, TextStyle(17), role="heading")
    faster, done = buttons.grid(2, gap=8)
    look = {"size": 19, "disabled_style": SPENT_BUTTON, "sound": None}
    button(ui, "faster", _("Faster"), faster, VIOLET_BUTTON, enabled=turning, **look)
    button(ui, "go_on", _("Done"), done, GOLD_BUTTON, enabled=not must_stay, **look)
