"""The Looks page: each look as the games would show it, whether or not it has been earned."""

from collections.abc import Callable

from games.engine.render.cache import cached
from games.engine.render.color import alpha, mix
from games.engine.render.sprite import Sprite
from games.engine.text import N_, _, number
from games.engine.ui.box import Box
from games.engine.ui.buttons import button
from games.engine.ui.flow import FILL, column, row
from games.engine.ui.frame import CENTRE, Ui
from games.engine.ui.lettering.typesetting import text_width
from games.engine.ui.stats import progress_bar
from games.engine.ui.theme import GHOST_BUTTON, MINT, MINT_BUTTON, PLUM, TOUCH_TARGET, Plate, TextStyle
from games.engine.ui.view import view
from games.shell import lineup
from games.shell.dialogs.block import Block
from games.shell.dialogs.containers import Column, Grid
from games.shell.dialogs.contents import Custom, Text
from games.shell.hub.dock import out_of
from games.shell.hub.page import GAP, Figure, HubPage
from games.shell.rewards.looks import CLASSIC, LOOKS, Look
from games.shell.services import Shell

Preview = Callable[[str, int], Sprite]

_NARROWEST_TILE = 256
_TILE_HEIGHT = 96
_NOTE = N_("Today’s stars unlock felts and capsule shells. They change no rule.")
_SMALL = TextStyle(13, PLUM.muted, 800)
_IN_USE = GHOST_BUTTON._replace(text=MINT)


class LooksPage(HubPage):
    widest = 680.0

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, N_("Looks"))

    @property
    def figure(self) -> Figure:
        return Figure(N_("Stars"), "star", number(self.standing.stars))

    def body(self, width: float) -> Block:
        stars = self.standing.stars
        worn = self.standing.look(self.shell.settings.look)
        previews = self._previews()
        tiles = [Custom(_TILE_HEIGHT, _draw_look, look, previews, stars, worn=look == worn) for look in LOOKS]
        note = Text(_(_NOTE), _SMALL, align=CENTRE, down=2)
        return Column([note, Grid(tiles, narrowest=_NARROWEST_TILE, gap=GAP)], gap=GAP)

    def do_wear(self, key: str) -> None:
        self.shell.settings.look = "" if key == CLASSIC.key else key
        self.shell.save_settings()

    def _previews(self) -> tuple[Preview | None, ...]:
        """The preview of each game that has one, or None while that game's files are on their way."""
        games = [game for game in lineup.games() if game.preview]
        return tuple(game.preview if self.shell.host.has_files(game.name) else None for game in games)


@view
def _draw_look(
    ui: Ui, box: Box, look: Look, previews: tuple[Preview | None, ...], stars: int, *, worn: bool
) -> None:
    top = mix(PLUM.top, look.color, 0.2)
    bottom = mix(PLUM.bottom, look.color, 0.1)
    plate = Plate(top, bottom, 18, alpha(look.color, 0.4))
    ui.plate(plate._replace(edge=MINT, edge_width=2) if worn else plate, box)
    pictures, words = row(box.inset(8), FILL, 92 if box.width < 300 else 120, gap=6)
    _draw_previews(ui, pictures, look, previews)
    title, state = column(words, FILL, TOUCH_TARGET, gap=2)
    ui.label(_(look.name), title.cx, title.cy, TextStyle(18), fit=title.width)
    if stars >= look.stars:
        _draw_use_button(ui, state, look, worn=worn)
    else:
        _draw_lock(ui, state, look, stars)
        ui.describe(_("{look}: locked until {stars} stars", look=_(look.name), stars=look.stars), box)


def _draw_previews(ui: Ui, box: Box, look: Look, previews: tuple[Preview | None, ...]) -> None:
    for place, preview in zip(box.grid(len(previews) or 1, gap=4), previews, strict=False):
        side = min(place.width, place.height)
        if preview:
            ui.gradual_image(place.cx, place.cy, _picture, preview, look.key, round(side * ui.scale))
        else:
            ui.label(_("Loading…"), place.cx, place.cy, _SMALL, fit=side)


def _draw_use_button(ui: Ui, box: Box, look: Look, *, worn: bool) -> None:
    spoken = N_("{look} is in use") if worn else N_("Use {look}")
    button(
        ui,
        f"wear:{look.key}",
        _("In use") if worn else _("Use"),
        box,
        MINT_BUTTON,
        size=15,
        name=_(spoken, look=_(look.name)),
        enabled=not worn,
        disabled_style=_IN_USE,
    )


def _draw_lock(ui: Ui, box: Box, look: Look, stars: int) -> None:
    """Draws a lock, and how near the player's stars are to opening it."""
    line, bar = column(box.inset(4, 0), 22, 6, gap=4)
    count = out_of(stars, look.stars)
    style = TextStyle(13, "#e6e0ff")
    lock, figure = row(line, 14, text_width(count, style), gap=3)
    ui.icon("lock", lock.cx, lock.cy, 14, style.color)
    ui.label(count, figure.cx, figure.cy, style)
    progress_bar(ui, bar, stars / look.stars, look.color)


@cached(4 * len(LOOKS))
def _picture(preview: Preview, look: str, height: int) -> Sprite:
    return preview(look, height)
