"""The Album: every monster ever locked in or seen, and Classic's records."""

from games.engine.render.cache import cached
from games.engine.render.color import WHITE, alpha
from games.engine.render.sprite import Sprite, picture, silhouette
from games.engine.text import N_, _, number
from games.engine.ui.box import Box
from games.engine.ui.buttons import button_face
from games.engine.ui.frame import LEFT, RIGHT, Ui
from games.engine.ui.lettering.typesetting import least_width
from games.engine.ui.stats import short_number
from games.engine.ui.theme import GOLD, MINT, NAVY, ButtonStyle, Plate, TextStyle
from games.engine.ui.view import view
from games.roulette.rules import monsters
from games.roulette.rules.album import Album
from games.roulette.rules.records import MEDALS, ClassicRecords, Medal
from games.roulette.rules.species import SPECIES
from games.roulette.view.art.emblems import emblem
from games.roulette.view.styles import MEDAL_COLORS, family_style
from games.shell.dialogs.block import Block
from games.shell.dialogs.containers import Column, Grid, Plated, StartInView
from games.shell.dialogs.contents import Custom, Heading, Space
from games.shell.dialogs.dialog import Dialog
from games.shell.services import Shell

_GAP = 8
_TILE_HEIGHT = 126
_SMALL = TextStyle(12, NAVY.muted, 800)
_COMMON_PLATE = Plate("#2a4a94", "#182b5e", 16, "#9cc4ff59")
_RARE_PLATE = Plate("#7a5418", "#2c2547", 16, alpha(GOLD, 0.8))


class AlbumDialog(Dialog):
    widest = 720.0

    def __init__(self, shell: Shell, album: Album, records: ClassicRecords, newcomer: str | None) -> None:
        """The list opens with the monster `newcomer` in view, if one is given."""
        super().__init__(shell, _("Album"))
        self._album = album
        self._records = records
        self._newcomer = newcomer

    def figure_width(self) -> float:
        return 68

    def draw_figure(self, ui: Ui, box: Box) -> None:
        count = f"{len(self._album.album)} / {len(monsters.ALL)}"
        ui.label(count, box.right - 4, box.cy, TextStyle(17, NAVY.muted), RIGHT)
        ui.figure(N_("Album"), count, box)

    def body(self, width: float) -> Block:
        columns = 6 if width > 560 else 3
        allies = self._section(_("ALLIES"), MINT, monsters.COMMON, columns)
        rare = self._section(_("RARE"), GOLD, monsters.RARE, columns)
        return Column([self._classic_records(), allies, rare])

    def _classic_records(self) -> Block:
        records = self._records
        heading = Heading(_("Classic").upper(), TextStyle(14, NAVY.muted, tracking=1), height=20, across=4)
        figures = [
            Custom(54, _draw_record, N_("Top bank"), records.bank),
            Custom(54, _draw_record, N_("Top lock-in"), records.lock),
            Custom(54, _draw_record, N_("Longest run"), records.encounter),
        ]
        medals = [Custom(56, _draw_medal, medal, is_won=records.bank >= medal.bank) for medal in MEDALS]
        shelf = Plated(Grid(medals, columns=len(medals)), NAVY.card())
        return Column([heading, Space(4), Grid(figures, columns=len(figures), gap=_GAP), Space(_GAP), shelf])

    def _section(self, title: str, color: str, members: tuple[str, ...], columns: int) -> Block:
        locked_in = len(self._album.album.keys() & members)
        count = _("{kept} / {all} locked in", kept=locked_in, all=len(members))
        tiles = Grid([self._tile(monster) for monster in members], columns=columns, gap=_GAP)
        return Column([Custom(36, _draw_section_heading, title, color, count), tiles])

    def _tile(self, monster: str) -> Block:
        times = self._album.album.get(monster, 0)
        tile = Custom(_TILE_HEIGHT, _draw_tile, monster, times, is_seen=monster in self._album.seen)
        return StartInView(tile) if monster == self._newcomer else tile


@view
def _draw_record(ui: Ui, box: Box, label: str, value: int) -> None:
    style = TextStyle(21)
    room = box.width - 12
    ui.plate(NAVY.card(), box)
    ui.label(_(label), box.cx, box.cy - 11, _SMALL, fit=box.width - 4)
    ui.label(short_number(value, style, room), box.cx, box.cy + 9, style, fit=room)
    ui.figure(label, value, box)


@view
def _draw_medal(ui: Ui, box: Box, medal: Medal, *, is_won: bool) -> None:
    """Draws a medal over its name, or while it is not won, a lock over the bank that it needs."""
    name = _(medal.name)
    caption = number(medal.bank)
    style = _SMALL
    if is_won:
        style = _SMALL.colored(MEDAL_COLORS[medal.name])
        if least_width(name, style) <= box.width - 2:
            caption = name
        ui.icon("medal", box.cx, box.cy - 8, 26, MEDAL_COLORS[medal.name])
        ui.describe(_("{medal} medal, for a bank of {bank}: won", medal=name, bank=medal.bank), box)
    else:
        ui.icon("lock", box.cx, box.cy - 8, 18, "#55658f")
        ui.describe(_("{medal} medal, for a bank of {bank}: not won", medal=name, bank=medal.bank), box)
    ui.label(caption, box.cx, box.cy + 16, style, fit=box.width - 2)


@view
def _draw_section_heading(ui: Ui, box: Box, title: str, color: str, count: str) -> None:
    ui.paragraph(title, box.inset(4, 0).moved(0, 3), TextStyle(14, color, tracking=1), LEFT, "heading")
    ui.label(count, box.right - 4, box.cy + 3, _SMALL, RIGHT)


@view
def _draw_tile(ui: Ui, box: Box, monster: str, times_locked: int, *, is_seen: bool) -> None:
    """Draws a monster in full colour if it was locked in, dimmed if only seen, and else as a silhouette."""
    if times_locked:
        name = monsters.name_of(monster)
        state = _("Locked in ×{count}", count=times_locked)
        plate = _RARE_PLATE if monster in monsters.RARE else _COMMON_PLATE
        _draw_tile_button(ui, box, monster, state, plate)
        color_share = 1.0
    elif is_seen:
        name = monsters.name_of(monster)
        state = _("Seen")
        _draw_tile_button(ui, box, monster, state, NAVY.card(16))
        color_share = 0.3
    else:
        name = "???"
        state = _("Not met")
        ui.describe(_("Unknown monster") + f": {state}", box)
        ui.plate(NAVY.card(16), box)
        color_share = 0.0
    name_style = TextStyle(13.5, WHITE if times_locked else NAVY.muted)
    state_style = _SMALL.colored("#dbe6ff") if times_locked else _SMALL
    ui.gradual_image(box.cx, box.y + 45, _shaded_picture, monster, round(76 * ui.scale), color_share)
    ui.label(name, box.cx, box.y + 96, name_style, fit=box.width - 8)
    ui.label(state, box.cx, box.y + 113, state_style, fit=box.width - 4)


def _draw_tile_button(ui: Ui, box: Box, monster: str, state: str, plate: Plate) -> None:
    """Draws the plate of a monster that has been met, as a button that opens its portrait."""
    control = ui.control(f"monster:{monster}", f"{monsters.name_of(monster)}: {state}", box, sound=None)
    button_face(ui, box, ButtonStyle(plate, WHITE), control)
    mark = emblem(SPECIES[monster].family, round(14 * ui.scale), family_style(monster).color)
    ui.image(mark, box.x + 14, box.y + 14)


@cached(len(monsters.ALL))
def _shaded_picture(monster: str, height: int, color_share: float) -> Sprite:
    """A monster's picture, between a silhouette at a `color_share` of 0 and full colour at 1."""
    sprite = picture(monsters.picture_of(monster), height)
    if color_share == 1:
        return sprite
    image = sprite.image.copy()
    image.blit(silhouette(image, alpha("#2b3d6e", 1 - color_share)))
    return Sprite(image)
