"""The Buddy page, where the player chooses who stands on the hub."""

from games.engine.render.sprite import has_come, picture
from games.engine.text import N_, _
from games.engine.ui.box import Box
from games.engine.ui.buttons import button_face
from games.engine.ui.frame import Ui
from games.engine.ui.text import paragraph_height
from games.engine.ui.theme import MINT, PLUM, ButtonStyle, TextStyle
from games.engine.ui.view import view
from games.shell.hub.dock import out_of
from games.shell.hub.page import GAP, Figure, Page, Tiles
from games.shell.manifest import Mascot
from games.shell.rewards.standing import NO_BUDDY, Standing
from games.shell.services import Shell

_TILES = Tiles(84, 98)
_NOBODY = Mascot(NO_BUDDY, N_("Nobody"), "")
_WORDS = TextStyle(14, PLUM.muted, 700)
_WAITING = 84  # the height of those who could be friends, while there are none


class BuddiesPage(Page):
    widest = 580.0

    def __init__(self, shell: Shell, standing: Standing) -> None:
        super().__init__(shell, N_("Buddy"), standing)
        self._choices = [*standing.friends, _NOBODY] if standing.friends else []
        casts = [game.cast for game, _state in standing.saves if game.cast and not standing.friends]
        purpose = _("Your buddy stands on the hub, and cheers your stars and trophies.")
        self._words = " ".join([purpose, *(_(cast.how_to_befriend) for cast in casts)])

    @property
    def figure(self) -> Figure:
        return Figure(N_("Friends"), "heart", out_of(len(self.standing.friends), len(self.standing.mascots)))

    def body_height(self, width: float) -> float:
        below = _TILES.height_of(len(self._choices), width) if self._choices else _WAITING
        return self._words_height(width) + GAP + below

    def draw_body(self, ui: Ui, body: Box) -> None:
        words, grid = body.cut_top(self._words_height(body.width), GAP)
        ui.paragraph(self._words, words, _WORDS)
        chosen = self.standing.buddy(self.shell.settings.buddy) or _NOBODY
        for box, mascot in zip(_TILES.places(len(self._choices), grid), self._choices, strict=True):
            _draw_tile(ui, box, mascot, mascot == chosen, mascot != _NOBODY and has_come(mascot.picture))
        waiting = () if self._choices else self.standing.mascots.values()
        for box, mascot in zip(grid.narrowed(3 * _WAITING).grid(3), waiting, strict=False):
            if has_come(mascot.picture):
                ui.gradual_image(box.cx, box.cy, picture, mascot.picture, round((_WAITING - 8) * ui.scale))

    def _words_height(self, width: float) -> float:
        return round(paragraph_height(self._words, _WORDS, width)) + 6


@view
def _draw_tile(ui: Ui, box: Box, mascot: Mascot, chosen: bool, pictured: bool) -> None:
    plate = PLUM.tile()._replace(edge=MINT, edge_width=2) if chosen else PLUM.tile()
    state = ui.control(f"befriend:{mascot.key}", _(mascot.name), box, switched_on=chosen, sound=None)
    face = button_face(ui, box, ButtonStyle(plate, MINT), state)
    if pictured:
        ui.gradual_image(face.cx, face.y + 40, picture, mascot.picture, round(66 * ui.scale))
    else:
        ui.icon("close" if mascot == _NOBODY else "heart", face.cx, face.y + 40, 28, PLUM.muted)
    ui.label(
        _(mascot.name),
        face.cx,
        face.bottom - 15,
        TextStyle(13, MINT if chosen else "#ffffff"),
        fit=face.width - 8,
    )
