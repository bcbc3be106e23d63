"""The Trophies page: each game's, with who presents it and how near it is."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from games.engine.render.cache import cached
from games.engine.render.color import WHITE, alpha
from games.engine.render.glows import add_rays
from games.engine.render.sprite import Sprite, has_come, picture, silhouette
from games.engine.render.vector import Drawing, Radial, vertical
from games.engine.text import N_, _
from games.engine.ui.box import Box
from games.engine.ui.flow import FILL, Span, column, row
from games.engine.ui.frame import LEFT, RIGHT, Ui
from games.engine.ui.lettering.typesetting import text_width
from games.engine.ui.stats import progress_bar
from games.engine.ui.theme import GOLD, MINT, PLUM, Plate, TextStyle
from games.engine.ui.view import view
from games.shell.dialogs.block import Block
from games.shell.dialogs.containers import Column, Grid, StartInView
from games.shell.dialogs.contents import Custom, Heading
from games.shell.hub.dock import out_of
from games.shell.hub.page import GAP, Figure, HubPage
from games.shell.manifest import Game, Mascot, Trophy
from games.shell.services import Shell

_NARROWEST_TILE = 256
_TILE_HEIGHT = 84
_MEDAL = 64
_HELD = Plate("#4b2c93", "#2f1b68", 18, alpha(GOLD, 0.75), shine=0.1)
_SMALL = TextStyle(12.5, PLUM.muted, 800)


class _TrophyTile(NamedTuple):
    trophy: Trophy[Any]
    progress: int  # toward its goal
    color: str
    presenter: Mascot | None
    portrait: str | None  # the presenter's picture, once its file has come
    fresh: bool

    @property
    def held(self) -> bool:
        return self.progress == self.trophy.goal

    @property
    def counting(self) -> bool:
        """Whether the tile shows a count toward the goal."""
        return self.trophy.goal > 1 and not self.held


class TrophiesPage(HubPage):
    """Every game's trophies. The page opens with the first of the `fresh` ones in view."""

    widest = 720.0

    def __init__(self, shell: Shell, fresh: Sequence[Trophy[Any]]) -> None:
        super().__init__(shell, N_("Trophies"))
        self._fresh = fresh

    @property
    def figure(self) -> Figure:
        return Figure(N_("Trophies"), "trophy", out_of(self.standing.trophies, self.standing.all_trophies))

    def body(self, width: float) -> Block:
        return Column([self._shelf(game, state) for game, state in self.standing.saves if game.trophies])

    def _shelf(self, game: Game[Any], state: Any) -> Block:
        """One game's heading, over the grid of its trophies."""
        color = game.card.button.plate.top
        tiles = [self._tile(trophy, state, color) for trophy in game.trophies]
        held = out_of(sum(tile.held for tile in tiles), len(tiles))
        heading = Heading(_(game.title), TextStyle(17, color), note=held, note_style=_SMALL)
        blocks = [self._block(tile) for tile in tiles]
        return Column([heading, Grid(blocks, narrowest=_NARROWEST_TILE, gap=GAP)])

    def _tile(self, trophy: Trophy[Any], state: Any, color: str) -> _TrophyTile:
        presenter = self.standing.mascots.get(trophy.presenter)
        return _TrophyTile(
            trophy=trophy,
            progress=min(trophy.goal, int(trophy.count(state))),
            color=color,
            presenter=presenter,
            portrait=presenter.picture if presenter and has_come(presenter.picture) else None,
            fresh=trophy in self._fresh,
        )

    def _block(self, tile: _TrophyTile) -> Block:
        block = Custom(_TILE_HEIGHT, _draw_trophy, tile)
        if tile.fresh and tile.trophy == self._fresh[0]:
            return StartInView(block)
        return block


@view
def _draw_trophy(ui: Ui, box: Box, tile: _TrophyTile) -> None:
    title = _(tile.trophy.title)
    feat = _(tile.trophy.feat, goal=tile.trophy.goal)
    ui.plate(_HELD if tile.held else PLUM.card(18), box)
    medal, words = row(box.inset(9, 6), _MEDAL, FILL, gap=9)
    ui.gradual_image(medal.cx, medal.cy, _medal, tile.portrait, tile.held, ui.scale)
    if not tile.portrait:
        ui.icon("trophy", medal.cx, medal.cy, 32, "#7a4a10" if tile.held else "#4b3c86")
    progress_height = 14 if tile.counting else 0
    name, line, progress = column(words, Span(18, 21), _feat_height(feat, words.width), progress_height)
    name_room = name.width
    if tile.fresh:
        name_room -= ui.label(_("NEW"), name.right, name.cy, TextStyle(12, MINT), RIGHT) + 4
    ui.label(title, name.x, name.cy, TextStyle(16, GOLD if tile.held else WHITE), LEFT, fit=name_room)
    ui.paragraph(feat, line, _SMALL.colored("#eadfff") if tile.held else _SMALL, LEFT, None)
    if tile.counting:
        _draw_progress(ui, progress, tile)
    ui.describe(_("{title}: {feat} {state}", title=title, feat=feat, state=_spoken_state(tile)), box)


def _feat_height(feat: str, width: float) -> float:
    lines = text_width(feat, _SMALL) / width
    if lines > 2:
        return 40
    return 34 if lines > 1 else 19


def _draw_progress(ui: Ui, box: Box, tile: _TrophyTile) -> None:
    figure = _("{count} / {goal}", count=tile.progress, goal=tile.trophy.goal)
    figure_width = ui.label(figure, box.right, box.cy + 1, TextStyle(12, tile.color), RIGHT)
    bar = Box(box.x, box.cy - 2, round(box.width - figure_width - 8), 6)
    progress_bar(ui, bar, tile.progress / tile.trophy.goal, tile.color, "#ffffff1f")


def _spoken_state(tile: _TrophyTile) -> str:
    if tile.held:
        return _("Presented by {name}.", name=_(tile.presenter.name)) if tile.presenter else _("Earned.")
    if tile.counting:
        return _("{count} of {goal}.", count=tile.progress, goal=tile.trophy.goal)
    return _("Not earned yet.")


@cached(48)
def _medal(portrait: str | None, held: bool, scale: float) -> Sprite:
    """A trophy's medal, on which its presenter is a shadow until it has been earned."""
    image = _disc(held, scale).image.copy()
    if portrait:
        figure = picture(portrait, round(_MEDAL * (0.86 if held else 0.74) * scale))
        figure = figure if held else Sprite(silhouette(figure.image, "#4b3c86"))
        figure.stamp(image, image.width / 2, image.height / 2)
    return Sprite(image)


@cached(2)
def _disc(held: bool, scale: float) -> Sprite:
    disc = Drawing(_MEDAL, _MEDAL, scale)
    radius = _MEDAL / 2
    centre = (radius, radius)
    if not held:
        return disc.circle(centre, radius - 1.5, "#1d1448", "#c9a8ff33", 1.5).sprite()
    disc.circle(centre, radius - 0.5, vertical(0, _MEDAL, "#fff3b8", "#c47a10"))
    disc.circle(centre, radius - 4, Radial(centre, radius, ("#fff0b0", "#f0a020")), "#9a5a0c", 1)
    add_rays(disc, centre, radius - 4, "#ffffffd9", 12)
    return disc.sprite()
