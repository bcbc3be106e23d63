"""The Album: every monster ever locked in or seen, and the all-time records."""

import math

from games.engine.render.cache import cached
from games.engine.render.color import WHITE, alpha
from games.engine.render.sprite import Sprite, picture, silhouette
from games.engine.text import N_, _, number
from games.engine.ui.box import Box
from games.engine.ui.buttons import button_face
from games.engine.ui.frame import LEFT, RIGHT, Ui
from games.engine.ui.stats import short_number
from games.engine.ui.text import least_width
from games.engine.ui.theme import GOLD, MINT, NAVY, ButtonStyle, Plate, TextStyle
from games.engine.ui.view import view
from games.roulette.rules import monsters
from games.roulette.rules.progress import MEDALS, Progress
from games.roulette.rules.species import SPECIES
from games.roulette.view.art.emblems import emblem
from games.roulette.view.looks import MEDAL_COLORS, family_look
from games.shell.modal import Modal
from games.shell.services import Shell

_GAP = 8
_TILE_HEIGHT = 126
_HEADING = 36
_CAPTION, _RECORDS, _MEDALS = 24, 54, 56
_SECTIONS = ((N_("ALLIES"), monsters.COMMON, MINT), (N_("RARE"), monsters.RARE, GOLD))
_WON = N_("{medal} medal, for a bank of {bank}: won")
_NOT_WON = N_("{medal} medal, for a bank of {bank}: not won")
_SMALL = TextStyle(12, NAVY.muted, 800)
_KEPT = {
    False: Plate("#2a4a94", "#182b5e", 16, "#9cc4ff59"),
    True: Plate("#7a5418", "#2c2547", 16, alpha(GOLD, 0.8)),
}


class Album(Modal):
    widest = 720.0

    def __init__(self, shell: Shell, progress: Progress, newcomer: str | None) -> None:
        """It opens with `newcomer` in view."""
        super().__init__(shell, _("Album"))
        self._progress, self._newcomer = progress, newcomer

    def figure_width(self) -> float:
        return 68

    def draw_figure(self, ui: Ui, box: Box) -> None:
        count = f"{len(self._progress.album)} / {len(monsters.ALL)}"
        ui.label(count, box.right - 4, box.cy, TextStyle(17, NAVY.muted), RIGHT)
        ui.figure(N_("Album"), count, box)

    def body_height(self, width: float) -> float:
        grids = sum(_HEADING + _grid_height(len(members), width) for _title, members, _color in _SECTIONS)
        return _CAPTION + _RECORDS + _GAP + _MEDALS + grids

    def draw_body(self, ui: Ui, body: Box) -> None:
        (album, seen), records = (self._progress.album, self._progress.seen), self._progress.records
        _draw_records(ui, body, records.bank, records.lock, records.encounter)
        body = body.cut_top(_CAPTION + _RECORDS + _GAP + _MEDALS)[1]
        for title, members, color in _SECTIONS:
            heading, body = body.cut_top(_HEADING)
            grid, body = body.cut_top(_grid_height(len(members), body.width))
            style = TextStyle(14, color, tracking=1)
            ui.paragraph(_(title), heading.inset(4, 0).moved(0, 3), style, LEFT, "heading")
            kept = _("{kept} / {all} locked in", kept=len(album.keys() & members), all=len(members))
            ui.label(kept, heading.right - 4, heading.cy + 3, _SMALL, RIGHT)
            tiles = grid.grid(columns := _columns(body.width), math.ceil(len(members) / columns), _GAP)
            for box, monster in zip(tiles, members, strict=False):
                _draw_tile(ui, box, monster, album.get(monster, 0), monster in seen)
                if monster == self._newcomer:
                    ui.open_at(box)


@view
def _draw_records(ui: Ui, body: Box, bank: int, lock: int, encounter: int) -> None:
    heading, body = body.cut_top(_CAPTION - 4, 4)
    ui.paragraph(
        _("Classic").upper(), heading.inset(4, 0), TextStyle(14, NAVY.muted, tracking=1), LEFT, "heading"
    )
    figures, body = body.cut_top(_RECORDS, _GAP)
    rows = ((N_("Top bank"), bank), (N_("Top lock-in"), lock), (N_("Longest run"), encounter))
    for box, (label, value) in zip(figures.grid(3, gap=_GAP), rows, strict=True):
        style, room = TextStyle(21), box.width - 12
        ui.plate(NAVY.card(), box)
        ui.label(_(label), box.cx, box.cy - 11, _SMALL, fit=box.width - 4)
        ui.label(short_number(value, style, room), box.cx, box.cy + 9, style, fit=room)
        ui.figure(label, value, box)
    ui.plate(NAVY.card(), medals := body.cut_top(_MEDALS)[0])
    for box, medal in zip(medals.grid(len(MEDALS)), MEDALS, strict=True):
        won, color, name = bank >= medal.bank, MEDAL_COLORS[medal.name], _(medal.name)
        icon, size, tint = ("medal", 26, color) if won else ("lock", 18, "#55658f")
        caption, style = (name, _SMALL.colored(color)) if won else (number(medal.bank), _SMALL)
        if least_width(caption, style) > box.width - 2:
            caption = number(medal.bank)
        ui.icon(icon, box.cx, box.cy - 8, size, tint)
        ui.label(caption, box.cx, box.cy + 16, style, fit=box.width - 2)
        ui.describe(_(_WON if won else _NOT_WON, medal=name, bank=medal.bank), box)


@view
def _draw_tile(ui: Ui, box: Box, monster: str, kept: int, seen: bool) -> None:
    name = monsters.name_of(monster) if seen or kept else None
    state = _("Locked in ×{count}", count=kept) if kept else _("Seen") if seen else _("Not met")
    plate = _KEPT[monster in monsters.RARE] if kept else NAVY.card(16)
    if name:
        button_face(
            ui,
            box,
            ButtonStyle(plate, WHITE),
            ui.control(f"monster:{monster}", f"{name}: {state}", box, sound=None),
        )
        ui.image(
            emblem(SPECIES[monster].family, round(14 * ui.scale), family_look(monster).color),
            box.x + 14,
            box.y + 14,
        )
    else:
        ui.describe(_("Unknown monster") + f": {state}", box)
        ui.plate(plate, box)
    color_share, ink = (1.0, WHITE) if kept else (0.3 * seen, NAVY.muted)
    ui.gradual_image(box.cx, box.y + 45, _portrait, monster, round(76 * ui.scale), color_share)
    ui.label(name or "???", box.cx, box.y + 96, TextStyle(13.5, ink), fit=box.width - 8)
    ui.label(state, box.cx, box.y + 113, _SMALL.colored("#dbe6ff") if kept else _SMALL, fit=box.width - 4)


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
