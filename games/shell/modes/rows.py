"""What the mode picker lists."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from games.engine.ui.theme import MINT_BUTTON, ButtonStyle
from games.shell.calendar.dates import Today
from games.shell.modes.mode import Mode
from games.shell.modes.saves import ModeSaves
from games.shell.modes.spread import Spread


class ModeRow(NamedTuple):
    key: str  # what its button passes to `do_mode`
    title: str
    pitch: str
    record: str
    under_way: bool = False
    style: ButtonStyle = MINT_BUTTON
    share: str = ""  # the name of a button that performs `share:KEY`
    spread: Spread = Spread()


class Modes(NamedTuple):
    title: str
    rows: tuple[ModeRow, ...]
    buttons: tuple[tuple[str, str], ...] = ()  # actions and their labels, beneath the rows
    pinned: tuple[str, str] | None = None  # one more, in the header, so that it needs no scrolling


def rows_for(modes: Sequence[Mode[Any, Any]], saves: ModeSaves, today: Today) -> Iterator[ModeRow]:
    """A row for each mode, followed by one for each round that it has under way in another slot."""
    for mode in modes:
        save = saves.of(mode)
        main = save.round_in(mode.main_slot(save, today.day))
        result = save.last_result
        can_share = result is not None and mode.share(result, today) is not None
        yield ModeRow(
            mode.key,
            *mode.listing(save, today),
            under_way=save.resumes(today.day),
            style=mode.button,
            share=mode.share_label(result) if can_share else "",
            spread=save.spread,
        )
        for round in reversed(save.rounds):
            if round is not main and round.under_way:
                key = f"{mode.key}:{mode.slot_of(round)}"
                yield ModeRow(key, *mode.listing_of(save, round, today), under_way=True, style=mode.button)
