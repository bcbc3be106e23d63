"""The Trophies page: each game's, with who presents it and how near it is."""

from collections.abc import Sequence
from typing import Any

from games.engine.render.cache import cached
from games.engine.render.color import WHITE, alpha
from games.engine.render.glows import add_rays
from games.engine.render.sprite import Sprite, has_come, picture, silhouette
from games.engine.render.vector import Drawing, Radial, vertical
from games.engine.text import N_, _
from games.engine.ui.box import Box
from games.engine.ui.flow import FILL, Span, column, row
from games.engine.ui.frame import LEFT, RIGHT, Ui
from games.engine.ui.stats import progress_bar
from games.engine.ui.text import text_width
from games.engine.ui.theme import GOLD, MINT, PLUM, Plate, TextStyle
from games.engine.ui.view import view
from games.shell.hub.dock import out_of
from games.shell.hub.page import Figure, Page, Tiles
from games.shell.manifest import Mascot, Trophy
from games.shell.rewards.standing import Standing
from games.shell.services import Shell

_TILES = Tiles(256, 84)
_HEADING, _MEDAL = 36, 64
_HELD = Plate("#4b2c93", "#2f1b68", 18, alpha(GOLD, 0.75), shine=0.1)
_SMALL = TextStyle(12.5, PLUM.muted, 800)


class TrophiesPage(Page):
    widest = 720.0

    def __init__(self, shell: Shell, standing: Standing, fresh: Sequence[Trophy[Any]]) -> None:
        """It opens with the first of the `fresh` ones in view."""
        super().__init__(shell, N_("Trophies"), standing)
        self._fresh = fresh
        self._shelves = [
            (game, {trophy: min(trophy.goal, int(trophy.count(state))) for trophy in game.trophies})
            for game, state in standing.saves
            if game.trophies
        ]
        self._arrived: set[str] = set()
        self.update(0)

    @property
    def figure(self) -> Figure:
        return Figure(N_("Trophies"), "trophy", out_of(self.standing.trophies, self.standing.all_trophies))

    def update(self, seconds: float) -> None:
        mascots = self.standing.mascots
        self._arrived |= {key for key in mascots.keys() - self._arrived if has_come(mascots[key].picture)}

    def body_height(self, width: float) -> float:
        return sum(_HEADING + _TILES.height_of(len(counts), width) for _game, counts in self._shelves)

    def draw_body(self, ui: Ui, body: Box) -> None:
        for game, counts in self._shelves:
            heading, body = body.cut_top(_HEADING)
            shelf, body = body.cut_top(_TILES.height_of(len(counts), body.width))
            held, color = sum(counts[each] == each.goal for each in counts), game.card.button.plate.top
            _draw_heading(ui, heading.inset(6, 0), game.title, color, out_of(held, len(counts)))
            for box, trophy in zip(_TILES.places(len(counts), shelf), counts, strict=True):
                presenter = self.standing.mascots.get(trophy.presenter)
                arrived = trophy.presenter in self._arrived
                _draw_trophy(
                    ui, box, trophy, counts[trophy], color, presenter, arrived, trophy in self._fresh
                )
                if [trophy] == self._fresh[:1]:
                    ui.open_at(box)


@view
def _draw_heading(ui: Ui, box: Box, title: str, color: str, held: str) -> None:
    ui.paragraph(_(title), box, TextStyle(17, color), LEFT, "heading")
    ui.label(held, box.right, box.cy + 1, _SMALL, RIGHT)


@view
def _draw_trophy(
    ui: Ui,
    box: Box,
    trophy: Trophy[Any],
    count: int,
    color: str,
    presenter: Mascot | None,
    arrived: bool,
    fresh: bool,
) -> None:
    held, title, feat = count == trophy.goal, _(trophy.title), _(trophy.feat, goal=trophy.goal)
    counting = trophy.goal > 1 and not held
    ui.plate(_HELD if held else PLUM.card(18), box)
    medal, words = row(box.inset(9, 6), _MEDAL, FILL, gap=9)
    portrait = presenter.picture if presenter and arrived else None
    ui.gradual_image(medal.cx, medal.cy, _medal, portrait, held, ui.scale)
    if not portrait:
        ui.icon("trophy", medal.cx, medal.cy, 32, "#7a4a10" if held else "#4b3c86")
    lines = text_width(feat, _SMALL) / words.width
    tall = 40 if lines > 2 else 34 if lines > 1 else 19
    name, line, progress = column(words, Span(18, 21), tall, 14 * counting)
    taken = ui.label(_("NEW"), name.right, name.cy, TextStyle(12, MINT), RIGHT) + 4 if fresh else 0
    ui.label(title, name.x, name.cy, TextStyle(16, GOLD if held else WHITE), LEFT, name.width - taken)
    ui.paragraph(feat, line, _SMALL.colored("#eadfff") if held else _SMALL, LEFT, None)
    if counting:
        figure = _("{count} / {goal}", count=count, goal=trophy.goal)
        taken = ui.label(figure, progress.right, progress.cy + 1, TextStyle(12, color), RIGHT)
        progress_bar(
            ui,
            Box(progress.x, progress.cy - 2, round(progress.width - taken - 8), 6),
            count / trophy.goal,
            color,
            "#ffffff1f",
        )
    if held:
        state = _("Presented by {name}.", name=_(presenter.name)) if presenter else _("Earned.")
    else:
        state = _("{count} of {goal}.", count=count, goal=trophy.goal) if counting else _("Not earned yet.")
    ui.describe(_("{title}: {feat} {state}", title=title, feat=feat, state=state), box)


@cached(48)
def _medal(portrait: str | None, held: bool, scale: float) -> Sprite:
    """Its presenter is a shadow until it has been earned."""
    image = _disc(held, scale).image.copy()
    if portrait:
        figure = picture(portrait, round(_MEDAL * (0.86 if held else 0.74) * scale))
        figure = figure if held else Sprite(silhouette(figure.image, "#4b3c86"))
        figure.stamp(image, image.width / 2, image.height / 2)
    return Sprite(image)


@cached(2)
def _disc(held: bool, scale: float) -> Sprite:
    disc, radius = Drawing(_MEDAL, _MEDAL, scale), _MEDAL / 2
    centre = (radius, radius)
    if not held:
        return disc.circle(centre, radius - 1.5, "#1d1448", "#c9a8ff33", 1.5).sprite()
    disc.circle(centre, radius - 0.5, vertical(0, _MEDAL, "#fff3b8", "#c47a10"))
    disc.circle(centre, radius - 4, Radial(centre, radius, ("#fff0b0", "#f0a020")), "#9a5a0c", 1)
    add_rays(disc, centre, radius - 4, "#ffffffd9", 12)
    return disc.sprite()
