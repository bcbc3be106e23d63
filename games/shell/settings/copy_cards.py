"""The card that Settings shows for each kept copy and each save that was set aside."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from games.engine.save.copies import Copy
from games.engine.save.fields import Data
from games.engine.text import N_, _, brief, listed, short_date
from games.engine.ui.theme import Palette
from games.shell.dialogs.block import Block
from games.shell.manifest import Game
from games.shell.settings.rows import DANGER_BUTTON, button_card, card_button

_FIGURES_PER_GAME = 3
_SET_ASIDE = N_(
    "This version cannot read it. Every export holds it, and it is offered here once it can be read."
)


class CopyCard(NamedTuple):
    """A copy, and the words that tell it from the others."""

    copy: Copy
    title: str
    details: list[str]

    def block(self, index: int, palette: Palette) -> Block:
        """Returns the card at this place in the list. A screen reader hears later buttons numbered."""
        restore_name = None
        discard_name = None
        if index > 0:
            restore_name = _("Restore copy {number}", number=index + 1)
            discard_name = _("Discard copy {number}", number=index + 1)
        buttons = [card_button(f"ask_to_discard:{index}", _("Discard"), DANGER_BUTTON, discard_name)]
        if self.copy.sections is not None:
            buttons.insert(0, card_button(f"restore:{index}", _("Restore"), name=restore_name))
        return button_card(self.title, self.details, buttons, palette)


def copy_card(copy: Copy, games: Sequence[Game[Any]]) -> CopyCard:
    return CopyCard(copy, _title(copy), _details(copy, games))


def _title(copy: Copy) -> str:
    if copy.was_set_aside:
        return _("Set aside: {game}", game=_(copy.name.title()))
    if copy.day is None:
        return _("Earlier progress")
    return _("Kept on {date}", date=short_date(copy.day))


def _details(copy: Copy, games: Sequence[Game[Any]]) -> list[str]:
    if copy.sections is None:
        return [_(_SET_ASIDE) if copy.was_set_aside else _("This copy is damaged, or from a newer version.")]
    lines = [_figures(game, copy.sections[game.name]) for game in games if copy.sections.get(game.name)]
    return lines or [_("It holds only settings.")]


def _figures(game: Game[Any], data: Data) -> str:
    """Returns a game's title, its main figure, and the first few others that are not zero."""
    summary = game.summarise(data)
    figures = [f"{summary.label} {summary.value}"]
    figures += [f"{label} {brief(amount)}" for label, amount in summary.others.items() if amount]
    return _("{title}: {figures}", title=_(game.title), figures=listed(figures[:_FIGURES_PER_GAME]))
