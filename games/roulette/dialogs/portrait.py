"""One monster, large: its family, its power, a line of character and how often it has been locked in."""

from games.engine.render.color import alpha
from games.engine.render.glows import glow
from games.engine.render.sprite import picture
from games.engine.text import _, brief, ngettext
from games.engine.ui.box import Box
from games.engine.ui.buttons import button
from games.engine.ui.flow import FILL, column, row
from games.engine.ui.frame import Ui
from games.engine.ui.text import text_width
from games.engine.ui.theme import GHOST_BUTTON, GOLD, MINT, MINT_BUTTON, NAVY, TOUCH_TARGET, TextStyle
from games.roulette.rules import monsters
from games.roulette.rules.species import SPECIES
from games.roulette.view.art.emblems import emblem
from games.roulette.view.looks import family_look
from games.roulette.view.powers import effect_of, name_of_power
from games.shell.modal import Modal
from games.shell.services import Shell

_PICTURE, _WORDS = 190, 196
_ABREAST = 440  # from this width the words stand beside the picture


class Portrait(Modal):
    widest = 540.0

    def __init__(self, shell: Shell, monster: str, kept: int) -> None:
        super().__init__(shell, monsters.name_of(monster))
        self._monster, self._kept = monster, kept

    def figure_width(self) -> float:
        return TOUCH_TARGET if self._kept else 0

    def draw_figure(self, ui: Ui, box: Box) -> None:
        if self._kept:
            chosen = self.shell.settings.buddy == self._monster
            style, name = MINT_BUTTON if chosen else GHOST_BUTTON, _("Make it my buddy")
            button(ui, "befriend", "", box, style, size=18, icon="heart", name=name, switched_on=chosen)

    def body_height(self, width: float) -> float:
        return _WORDS if width >= _ABREAST else _PICTURE + _WORDS

    def do_befriend(self) -> None:
        self.shell.choose_buddy(self._monster)
        self.shell.toast(_("{name} is waiting on the hub.", name=self.title), MINT, "check")

    def draw_body(self, ui: Ui, body: Box) -> None:
        monster, species, look = self._monster, SPECIES[self._monster], family_look(self._monster)
        place, words = (row if body.width >= _ABREAST else column)(body, _PICTURE, FILL)
        ui.image(glow(round(_PICTURE / 2 * ui.scale), alpha(look.color, 0.55)), place.cx, place.cy)
        ui.image(picture(f"monsters/{monster}.png", round((_PICTURE - 14) * ui.scale)), place.cx, place.cy)

        family, line, power, count = column(words, 28, 44, FILL, 22, gap=4)
        name, style = _("{family} family", family=_(look.name)), TextStyle(17, look.color)
        name = _("{family} family · Rare", family=_(look.name)) if monster in monsters.RARE else name
        mark, text = row(family, 20, text_width(name, style) + 2, gap=6)
        ui.image(emblem(species.family, round(20 * ui.scale), look.color), mark.cx, mark.cy)
        ui.paragraph(name, text, style)
        ui.paragraph(_(species.line), line.inset(6, 0), TextStyle(15, NAVY.muted, 700))
        ui.plate(NAVY.card(16), power)
        title, effect = power.inset(10, 8).cut_top(24)
        ui.paragraph(
            _("Expedition power: {power}", power=name_of_power(monster)), title, TextStyle(15, look.color)
        )
        ui.paragraph(effect_of(monster), effect, TextStyle(15, weight=800))
        kept = ngettext(
            "Locked in {times} time", "Locked in {times} times", self._kept, times=brief(self._kept)
        )
        ui.paragraph(
            kept if self._kept else _("Not locked in yet"),
            count,
            TextStyle(14, GOLD if self._kept else NAVY.muted),
        )
