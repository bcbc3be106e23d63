"""The Looks page: each look as the games would show it, whether or not it has been earned."""

from collections.abc import Callable

from games.engine.render.cache import cached
from games.engine.render.color import alpha, mix
from games.engine.render.sprite import Sprite
from games.engine.text import N_, _, number
from games.engine.ui.box import Box
from games.engine.ui.buttons import button
from games.engine.ui.flow import FILL, column, row
from games.engine.ui.frame import Ui
from games.engine.ui.stats import progress_bar
from games.engine.ui.text import paragraph_height, text_width
from games.engine.ui.theme import GHOST_BUTTON, MINT, MINT_BUTTON, PLUM, TOUCH_TARGET, Plate, TextStyle
from games.engine.ui.view import view
from games.shell.hub.dock import out_of
from games.shell.hub.page import GAP, Figure, Page, Tiles
from games.shell.rewards.looks import CLASSIC, LOOKS, Look
from games.shell.rewards.standing import Standing
from games.shell.services import Shell

Preview = Callable[[str, int], Sprite]

_TILES = Tiles(256, 96)
_NOTE = N_("Today’s stars unlock felts and capsule shells. They change no rule.")
_SMALL = TextStyle(13, PLUM.muted, 800)
_IN_USE = GHOST_BUTTON._replace(text=MINT)


class LooksPage(Page):
    widest = 680.0

    def __init__(self, shell: Shell, standing: Standing) -> None:
        super().__init__(shell, N_("Looks"), standing)
        self._games = [game for game, _state in standing.saves if game.preview]
        self._previews: tuple[Preview | None, ...] = ()
        self.update(0)

    @property
    def figure(self) -> Figure:
        return Figure(N_("Stars"), "star", number(self.standing.stars))

    def update(self, seconds: float) -> None:
        if not (self._previews and all(self._previews)):
            has_files = self.shell.host.has_files
            self._previews = tuple(game.preview if has_files(game.name) else None for game in self._games)

    def body_height(self, width: float) -> float:
        return _note_height(width) + GAP + _TILES.height_of(len(LOOKS), width)

    def draw_body(self, ui: Ui, body: Box) -> None:
        note, grid = body.cut_top(_note_height(body.width), GAP)
        ui.paragraph(_(_NOTE), note, _SMALL)
        worn = self.standing.look(self.shell.settings.look)
        for box, look in zip(_TILES.places(len(LOOKS), grid), LOOKS, strict=True):
            _draw_look(ui, box, look, self._previews, self.standing.stars, look == worn)

    def do_wear(self, key: str) -> None:
        self.shell.settings.look = "" if key == CLASSIC.key else key
        self.shell.save_settings()


def _note_height(width: float) -> float:
    return round(paragraph_height(_(_NOTE), _SMALL, width)) + 4


@view
def _draw_look(
    ui: Ui, box: Box, look: Look, previews: tuple[Preview | None, ...], stars: int, worn: bool
) -> None:
    top, bottom = mix(PLUM.top, look.color, 0.2), mix(PLUM.bottom, look.color, 0.1)
    ui.plate(Plate(top, bottom, 18, MINT if worn else alpha(look.color, 0.4), 1 + worn), box)
    pictures, words = row(box.inset(8), FILL, 92 if box.width < 300 else 120, gap=6)
    for place, preview in zip(pictures.grid(len(previews) or 1, gap=4), previews, strict=False):
        side = min(place.width, place.height)
        if preview:
            ui.gradual_image(place.cx, place.cy, _picture, preview, look.key, round(side * ui.scale))
        else:
            ui.label(_("Loading…"), place.cx, place.cy, _SMALL, fit=side)
    title, state = column(words, FILL, TOUCH_TARGET, gap=2)
    name = _(look.name)
    ui.label(name, title.cx, title.cy, TextStyle(18), fit=title.width)
    if stars >= look.stars:
        label, spoken = (_("In use"), N_("{look} is in use")) if worn else (_("Use"), N_("Use {look}"))
        button(
            ui,
            f"wear:{look.key}",
            label,
            state,
            MINT_BUTTON,
            size=15,
            name=_(spoken, look=name),
            enabled=not worn,
            disabled_style=_IN_USE,
        )
        return
    line, bar = column(state.inset(4, 0), 22, 6, gap=4)
    count, style = out_of(stars, look.stars), TextStyle(13, "#e6e0ff")
    lock, figure = row(line, 14, text_width(count, style), gap=3)
    ui.icon("lock", lock.cx, lock.cy, 14, style.color)
    ui.label(count, figure.cx, figure.cy, style)
    progress_bar(ui, bar, stars / look.stars, look.color)
    ui.describe(_("{look}: locked until {stars} stars", look=name, stars=look.stars), box)


@cached(4 * len(LOOKS))
def _picture(preview: Preview, look: str, height: int) -> Sprite:
    return preview(look, height)
