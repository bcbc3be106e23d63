"""The Album: every monster ever locked in or seen, and the all-time records."""

import math

from games.engine.render.cache import cached
from games.engine.render.color import WHITE, alpha
from games.engine.render.sprite import Sprite, picture, silhouette
from games.engine.ui.box import Box
from games.engine.ui.frame import LEFT, RIGHT, Ui
from games.engine.ui.plates import Plate
from games.engine.ui.stats import short_number
from games.engine.ui.text import TextStyle
from games.engine.ui.theme import GOLD, MINT, NAVY
from games.roulette.rules import monsters
from games.roulette.rules.game import MEDALS, Progress
from games.roulette.view.looks import MEDAL_COLORS
from games.shell.modal import Modal
from games.shell.services import Shell

_GAP = 8
_TILE_HEIGHT = 126
_HEADING = 36
_RECORDS, _MEDALS = 54, 56
_SECTIONS = (("ALLIES", monsters.COMMON, MINT), ("RARE", monsters.RARE, GOLD))
_SMALL = TextStyle(12, NAVY.muted, 800)
_KEPT = {
    False: Plate("#2a4a94", "#182b5e", 16, "#9cc4ff59"),
    True: Plate("#7a5418", "#2c2547", 16, alpha(GOLD, 0.8)),
}


class Album(Modal):
    widest = 720.0

    def __init__(self, shell: Shell, progress: Progress, newcomer: str | None) -> None:
        """It opens with `newcomer` in view."""
        super().__init__(shell, "Album", NAVY)
        self._progress, self._newcomer = progress, newcomer

    def header_state(self) -> object:
        return len(self._progress.album)

    def draw_header(self, ui: Ui, header: Box) -> None:
        super().draw_header(ui, header)
        count = f"{len(self._progress.album)} / {len(monsters.ALL)}"
        ui.label(count, header.right - 4, header.cy, TextStyle(17, NAVY.muted), RIGHT)
        ui.figure("Album", count, header)

    def body_height(self, width: float) -> float:
        grids = sum(_HEADING + _grid_height(len(members), width) for _, members, _ in _SECTIONS)
        return _RECORDS + _GAP + _MEDALS + grids

    def draw_body(self, ui: Ui, body: Box) -> None:
        records, body = body.cut_top(_RECORDS, _GAP)
        medals, body = body.cut_top(_MEDALS)
        self._draw_records(ui, records, medals)
        for title, members, color in _SECTIONS:
            heading, body = body.cut_top(_HEADING)
            grid, body = body.cut_top(_grid_height(len(members), body.width))
            ui.paragraph(
                title, heading.inset(4, 0).moved(0, 3), TextStyle(14, color, tracking=1), LEFT, "heading"
            )
            kept = sum(monster in self._progress.album for monster in members)
            ui.label(f"{kept} / {len(members)} locked in", heading.right - 4, heading.cy + 3, _SMALL, RIGHT)
            columns = _columns(body.width)
            for box, monster in zip(
                grid.grid(columns, math.ceil(len(members) / columns), _GAP), members, strict=False
            ):
                self._draw_tile(ui, box, monster)
                if monster == self._newcomer:
                    self._newcomer = None
                    self.scroll.reveal(box)

    def _draw_records(self, ui: Ui, figures: Box, medals: Box) -> None:
        records = self._progress.records
        rows = (("Top bank", records.bank), ("Top lock-in", records.lock), ("Longest run", records.encounter))
        for box, (label, value) in zip(figures.grid(3, gap=_GAP), rows, strict=True):
            ui.plate(NAVY.card(), box)
            ui.label(label, box.cx, box.cy - 11, _SMALL)
            ui.label(
                short_number(value, TextStyle(21), box.width - 12),
                box.cx,
                box.cy + 9,
                TextStyle(21),
                fit=box.width - 12,
            )
            ui.figure(label, value, box)
        ui.plate(NAVY.card(), medals)
        for box, medal in zip(medals.grid(len(MEDALS)), MEDALS, strict=True):
            won = records.bank >= medal.bank
            color = MEDAL_COLORS[medal.name]
            ui.icon(
                "medal" if won else "lock", box.cx, box.cy - 8, 26 if won else 18, color if won else "#55658f"
            )
            ui.label(
                medal.name if won else f"{medal.bank:,}",
                box.cx,
                box.cy + 16,
                _SMALL.colored(color) if won else _SMALL,
            )
            ui.describe(
                f"{medal.name} medal, for a bank of {medal.bank:,}: {'won' if won else 'not won'}", box
            )

    def _draw_tile(self, ui: Ui, box: Box, monster: str) -> None:
        kept, seen = self._progress.album.get(monster, 0), monster in self._progress.seen
        name = monsters.name_of(monster) if seen or kept else "???"
        state = f"Locked in ×{kept:,}" if kept else "Seen" if seen else "Not met"
        ui.describe(f"{name if seen or kept else 'Unknown monster'}: {state}", box)
        if ui.shows(box):
            ui.plate(_KEPT[monster in monsters.RARE] if kept else NAVY.card(16), box)
            ui.image(
                _portrait(monster, round(76 * ui.scale), 1.0 if kept else 0.3 if seen else 0),
                box.cx,
                box.y + 45,
            )
            ui.label(
                name, box.cx, box.y + 96, TextStyle(13.5, WHITE if kept else NAVY.muted), fit=box.width - 8
            )
            ui.label(state, box.cx, box.y + 113, _SMALL.colored("#dbe6ff") if kept else _SMALL)


def _columns(width: float) -> int:
    return 6 if width > 560 else 3


def _grid_height(count: int, width: float) -> float:
    return math.ceil(count / _columns(width)) * (_TILE_HEIGHT + _GAP) - _GAP


@cached(len(monsters.ALL))
def _portrait(monster: str, height: int, color_share: float) -> Sprite:
    sprite = picture(f"monsters/{monster}.png", height)
    if color_share == 1:
        return sprite
    image = sprite.image.copy()
    image.blit(silhouette(image, alpha("#2b3d6e", 1 - color_share)))
    return Sprite(image)
