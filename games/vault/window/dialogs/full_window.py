"""A full window, such as the Owner's, with the rule and the score of each emoji in it."""

from games.engine.text import _
from games.engine.ui.box import Box
from games.engine.ui.frame import Ui
from games.engine.ui.theme import GOLD, PLUM, TextStyle
from games.engine.ui.view import view
from games.shell.dialogs.block import Block
from games.shell.dialogs.containers import Column, Grid
from games.shell.dialogs.contents import Custom, Text
from games.shell.dialogs.dialog import Dialog
from games.shell.services import Shell
from games.vault.window.rules.places import SIDE, Window
from games.vault.window.rules.scoring import scores, total
from games.vault.window.view import shopfront, words


class FullWindow(Dialog):
    widest = 380.0

    def __init__(self, shell: Shell, title: str, window: Window) -> None:
        super().__init__(shell, title)
        self._window = window

    def body(self, width: float) -> Block:
        window = self._window
        score_line = _("Score {score}", score=total(window))
        tiles = [
            Custom(78, _draw_tile, name, score) for name, score in zip(window, scores(window), strict=True)
        ]
        rules = [Text(words.rule_of(name), TextStyle(13, PLUM.muted, 700)) for name in dict.fromkeys(window)]
        return Column(
            [Text(score_line, TextStyle(18, GOLD)), Grid(tiles, columns=SIDE, gap=6), *rules], gap=8
        )


@view
def _draw_tile(ui: Ui, box: Box, name: str, score: int) -> None:
    shopfront.draw_tile(ui, box, name, score)
    ui.describe(_("{item} scores {points}.", item=words.name_of(name), points=score), box)
