"""The Buddy page, where the player chooses who stands on the hub."""

from games.engine.render.sprite import has_come, picture
from games.engine.text import N_, _, join_sentences
from games.engine.ui.box import Box
from games.engine.ui.buttons import button_face
from games.engine.ui.frame import CENTRE, Ui
from games.engine.ui.theme import MINT, PLUM, ButtonStyle, TextStyle
from games.engine.ui.view import view
from games.shell.dialogs.block import Block
from games.shell.dialogs.containers import Column, Grid
from games.shell.dialogs.contents import Custom, Text
from games.shell.hub.dock import out_of
from games.shell.hub.page import GAP, Figure, HubPage
from games.shell.manifest import Mascot
from games.shell.rewards.standing import NO_BUDDY
from games.shell.services import Shell

_NARROWEST_TILE = 84
_TILE_HEIGHT = 98
_NOBODY = Mascot(NO_BUDDY, N_("Nobody"), "")
_WORDS = TextStyle(14, PLUM.muted, 700)
_STRANGER_SIZE = 84
_STRANGERS_SHOWN = 3


class BuddiesPage(HubPage):
    widest = 580.0

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, N_("Buddy"))

    @property
    def figure(self) -> Figure:
        return Figure(N_("Friends"), "heart", out_of(len(self.standing.friends), len(self.standing.mascots)))

    def body(self, width: float) -> Block:
        standing = self.standing
        sentences = [_("Your buddy stands on the hub, and cheers your stars and trophies.")]
        if standing.friends:
            below = self._choices()
        else:
            sentences += [_(game.cast.how_to_befriend) for game, _state in standing.saves if game.cast]
            below = Custom(_STRANGER_SIZE, _draw_strangers, tuple(standing.mascots.values()))
        return Column([Text(join_sentences(*sentences), _WORDS, align=CENTRE, down=3), below], gap=GAP)

    def _choices(self) -> Block:
        """A tile for each friend, and one for having no buddy."""
        buddy = self.standing.buddy(self.shell.settings.buddy) or _NOBODY
        tiles = []
        for mascot in (*self.standing.friends, _NOBODY):
            pictured = mascot != _NOBODY and has_come(mascot.picture)
            tiles.append(Custom(_TILE_HEIGHT, _draw_tile, mascot, chosen=mascot == buddy, pictured=pictured))
        return Grid(tiles, narrowest=_NARROWEST_TILE, gap=GAP)


def _draw_strangers(ui: Ui, box: Box, mascots: tuple[Mascot, ...]) -> None:
    """Draws a few of those who could be friends, for a player who has none yet."""
    places = box.narrowed(_STRANGERS_SHOWN * _STRANGER_SIZE).grid(_STRANGERS_SHOWN)
    height = round((_STRANGER_SIZE - 8) * ui.scale)
    for place, mascot in zip(places, mascots, strict=False):
        if has_come(mascot.picture):
            ui.gradual_image(place.cx, place.cy, picture, mascot.picture, height)


@view
def _draw_tile(ui: Ui, box: Box, mascot: Mascot, *, chosen: bool, pictured: bool) -> None:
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
