"""One monster, large: its family, its power, a joke about it and how often it has been locked in."""

from games.engine.render.color import alpha
from games.engine.render.glows import glow
from games.engine.render.sprite import picture
from games.engine.text import _, brief, ngettext
from games.engine.ui.box import Box
from games.engine.ui.buttons import button
from games.engine.ui.flow import row
from games.engine.ui.frame import CENTRE, Ui
from games.engine.ui.lettering.typesetting import text_width
from games.engine.ui.theme import GHOST_BUTTON, GOLD, MINT, MINT_BUTTON, NAVY, TOUCH_TARGET, TextStyle
from games.engine.ui.view import view
from games.roulette.rules import monsters
from games.roulette.rules.powers import Strength
from games.roulette.rules.species import SPECIES
from games.roulette.view.art.emblems import emblem
from games.roulette.view.powers import effect_of, name_of_power
from games.roulette.view.styles import family_style
from games.shell.dialogs.block import Block
from games.shell.dialogs.containers import Cell, Column, Plated, Row
from games.shell.dialogs.contents import Custom, Text
from games.shell.dialogs.dialog import Dialog
from games.shell.services import Shell

_PICTURE_SIZE = 190
_SIDE_BY_SIDE_WIDTH = 440  # from this width the words stand beside the picture


class PortraitDialog(Dialog):
    widest = 540.0

    def __init__(
        self, shell: Shell, monster: str, times_locked: int, strength: Strength | None = None
    ) -> None:
        """A partner on the stage has a `strength`, which its sentence then gives."""
        super().__init__(shell, monsters.name_of(monster))
        self._monster = monster
        self._times_locked = times_locked
        self._strength = strength

    def figure_width(self) -> float:
        return TOUCH_TARGET if self._times_locked else 0

    def draw_figure(self, ui: Ui, box: Box) -> None:
        """Draws the heart that makes a monster of the Album the hub's buddy."""
        if self._times_locked:
            is_buddy = self.shell.settings.buddy == self._monster
            style = MINT_BUTTON if is_buddy else GHOST_BUTTON
            name = _("Make it my buddy")
            button(ui, "befriend", "", box, style, size=18, icon="heart", name=name, switched_on=is_buddy)

    def body(self, width: float) -> Block:
        monster = self._monster
        portrait = Custom(_PICTURE_SIZE, _draw_picture, monster)
        joke = Text(
            _(SPECIES[monster].joke), TextStyle(15, NAVY.muted, 700), align=CENTRE, across=6, height=44
        )
        words = Column([Custom(28, _draw_family, monster), joke, self._power(), self._count()], gap=4)
        if width >= _SIDE_BY_SIDE_WIDTH:
            return Row([Cell(portrait, _PICTURE_SIZE), words])
        return Column([portrait, words])

    def do_befriend(self) -> None:
        self.shell.choose_buddy(self._monster)
        self.shell.toast(_("{name} is waiting on the hub.", name=self.title), MINT, "check")

    def _power(self) -> Block:
        name = _("Expedition power: {power}", power=name_of_power(self._monster))
        title = Text(name, TextStyle(15, family_style(self._monster).color), align=CENTRE, height=24)
        effect = Text(
            effect_of(self._monster, self._strength), TextStyle(15, weight=800), align=CENTRE, height=62
        )
        return Plated(Column([title, effect]), NAVY.card(16), across=10, down=8)

    def _count(self) -> Block:
        times = self._times_locked
        if not times:
            return Text(_("Not locked in yet"), TextStyle(14, NAVY.muted), align=CENTRE, height=22)
        words = ngettext("Locked in {times} time", "Locked in {times} times", times, times=brief(times))
        return Text(words, TextStyle(14, GOLD), align=CENTRE, height=22)


@view
def _draw_picture(ui: Ui, box: Box, monster: str) -> None:
    halo = glow(round(_PICTURE_SIZE / 2 * ui.scale), alpha(family_style(monster).color, 0.55))
    ui.image(halo, box.cx, box.cy)
    ui.image(picture(monsters.picture_of(monster), round((_PICTURE_SIZE - 14) * ui.scale)), box.cx, box.cy)


@view
def _draw_family(ui: Ui, box: Box, monster: str) -> None:
    family = family_style(monster)
    if monster in monsters.RARE:
        words = _("{family} family · Rare", family=_(family.name))
    else:
        words = _("{family} family", family=_(family.name))
    style = TextStyle(17, family.color)
    mark, text = row(box, 20, text_width(words, style) + 2, gap=6)
    ui.image(emblem(SPECIES[monster].family, round(20 * ui.scale), family.color), mark.cx, mark.cy)
    ui.paragraph(words, text, style)
