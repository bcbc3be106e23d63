"""The card of one owned item: its picture, figures and Shop Window rule, and the two ways to its foil."""

from games.engine.render.cache import cached
from games.engine.render.easing import bump
from games.engine.render.glows import sparkle
from games.engine.render.particles import Burst
from games.engine.render.sprite import Sprite
from games.engine.text import _, brief, number
from games.engine.timeline import Animation, Wait
from games.engine.ui.box import Box
from games.engine.ui.frame import CENTRE, LEFT, RIGHT, Ui
from games.engine.ui.theme import MINT_BUTTON, PLUM, TOUCH_TARGET, TextStyle
from games.engine.ui.view import view
from games.shell.dialogs.block import Block
from games.shell.dialogs.containers import Cell, Column, Plated, Row, Stretch
from games.shell.dialogs.contents import Custom, DialogButton, Text
from games.shell.dialogs.dialog import Dialog
from games.shell.services import Shell
from games.vault.dialogs.page import GAP, NOTE_STYLE
from games.vault.dialogs.purchase import AskIfUnderFinger, buy_foil_button
from games.vault.rules.catalog import FOIL_SPARES, FOIL_STAMPS, ITEMS, OWNER, TOTAL_WEIGHT, Item
from games.vault.rules.progress import Progress
from games.vault.view.art.canvas import Canvas, card_ground
from games.vault.view.art.foil import draw_gleam
from games.vault.view.messages import chance_in_words
from games.vault.view.reveal import FOIL
from games.vault.view.styles import FOIL_COLORS, FOIL_TEXT, PINK, SPENT_BUTTON, card_style, emoji
from games.vault.window.rules.kinds import Kind
from games.vault.window.rules.scoring import RULES
from games.vault.window.view.emblems import EMBLEM, emblem, kind_style
from games.vault.window.view.patter import PATTER

_CARD_SIDE = 196
_EMOJI_AT = (98, 84)
_EMOJI_SIZE = 116
_NOTE_HEIGHT = 34
_SIDE_BY_SIDE = 440  # the width from which the figures stand beside the picture
_SPARKS = Burst((0, 0, 0), 16, 300, 420, 0.9)
_SPARKLE_SECONDS = 0.9


class DetailPage(Dialog):
    widest = 520.0

    def __init__(self, shell: Shell, progress: Progress, item: Item) -> None:
        super().__init__(shell, _(item.name))
        self.progress = progress
        self.item = item
        self._opened_with_buttons = progress.can_foil(item)
        self._sparkling = Animation()

    @property
    def at_rest(self) -> bool:
        return super().at_rest and (self.shell.calm or not self._is_foil)

    def show_new_foil(self) -> None:
        """Scrolls to the card, and has it hop and sparkle."""
        self._sparkling = self.timeline.play(Wait(_SPARKLE_SECONDS))
        self.scroll.nudge(-self.scroll.limit)

    def body(self, width: float) -> Block:
        picture = Custom(_CARD_SIDE, self._draw_picture)
        words = Column([self._facts(), self._window_rule(), *self._foil_blocks()], gap=GAP)
        if width >= _SIDE_BY_SIDE:
            return Row([Cell(picture, _CARD_SIDE), words], gap=12)
        return Column([picture, words], gap=12)

    @property
    def _is_foil(self) -> bool:
        return self.item.id in self.progress.foils

    def _facts(self) -> Block:
        item = self.item
        facts = (
            (_("Chance per pull"), chance_in_words(item.weight / TOTAL_WEIGHT)),
            (_("Copies"), number(self.progress.owned(item))),
            (_("First found"), self._first_found()),
            (_("Sells for"), _("{price} coins", price=item.rarity.price)),
        )
        lines = [Custom(26, _draw_fact, label, value) for label, value in facts]
        return Plated(Column(lines), PLUM.card(16), across=12, down=6)

    def _window_rule(self) -> Block:
        rule = RULES[self.item.id]
        heading = _("Shop Window: {kind}", kind=_(rule.kind.name))
        title = Row(
            [Cell(Custom(0, _draw_emblem, rule.kind), EMBLEM), Text(heading, kind_style(rule.kind, 13))],
            gap=6,
        )
        words = Text(_(rule.words), TextStyle(14, weight=800))
        patter = Text(_(PATTER[self.item.id]), NOTE_STYLE.colored(PINK))
        speech = Row([Cell(Custom(24, _draw_owner), 24), patter], gap=6)
        return Plated(Column([title, words, speech], gap=3), PLUM.card(16), across=12, down=8)

    def _first_found(self) -> str:
        if pack := self.progress.first_pack.get(self.item.id):
            return _("Pack {number}", number=pack)
        return _("Bought with stamps") if self.item.id in self.progress.bought else _("Not recorded")

    def _foil_blocks(self) -> list[Block]:
        """The foil's price and its two buttons or, where it is not on offer, the reason."""
        if self.progress.can_foil(self.item):
            return [Stretch(self._foil_price()), self._foil_buttons()]
        if self._is_foil:
            words = _("You have this one in foil.")
            style = TextStyle(13.5, FOIL_TEXT, 700)
        else:
            words = _("Foils open at {all} of {all}.", all=len(ITEMS))
            style = TextStyle(13.5, PLUM.muted, 700)
        height = _NOTE_HEIGHT
        if self._opened_with_buttons:
            # The buttons' room stays once they have gone, or a double tap would land on the backdrop.
            height += GAP + TOUCH_TARGET
        return [Stretch(Text(words, style, align=CENTRE, height=height))]

    def _foil_price(self) -> Block:
        held = _(
            "Your spares: {spares} · stamps: {stamps}",
            spares=brief(self.progress.spares(self.item), 10_000),
            stamps=brief(self.progress.stamps, 10_000),
        )
        words = f"{foil_price(self.item)}\n{held}"
        return Text(words, NOTE_STYLE.colored(FOIL_TEXT), align=CENTRE, height=_NOTE_HEIGHT)

    def _foil_buttons(self) -> Block:
        item = self.item
        press_button = DialogButton(
            f"press_foil:{item.id}",
            press_label(item),
            MINT_BUTTON,
            enabled=self.progress.can_press(item),
            disabled_style=SPENT_BUTTON,
            sound=None,
        )
        press = AskIfUnderFinger(press_button, f"ask_to_press_foil:{item.id}", self.opening_tap)
        buy = buy_foil_button(item, self.progress.stamps, self.opening_tap)
        return Row([press, Cell(buy, 92)], gap=GAP)

    def _draw_picture(self, ui: Ui, box: Box) -> None:
        card = Box.around(box.cx, box.cy, _CARD_SIDE, _CARD_SIDE)
        sprite = _picture(self.item, ui.scale, foil=self._is_foil)
        if self._sparkling.playing and not ui.calm:
            ui.image(sprite, card.cx, card.cy - 8 * bump(self._sparkling.age / 0.3))
            _draw_sparks(ui, card, self._sparkling.age)
        else:
            ui.image(sprite, card.cx, card.cy)
            if self._is_foil:
                draw_gleam(ui, card, _EMOJI_AT, ui.drift, period=54)
        rarity = _(self.item.rarity.label)
        ui.describe(f"{rarity}, {_(FOIL)}" if self._is_foil else rarity, card)


def foil_price(item: Item) -> str:
    return _(
        "Its foil takes {spares} spares or {stamps} stamps.",
        spares=FOIL_SPARES[item.rarity],
        stamps=FOIL_STAMPS[item.rarity],
    )


def press_label(item: Item) -> str:
    return _("Press {count} spares", count=FOIL_SPARES[item.rarity])


@view
def _draw_fact(ui: Ui, line: Box, label: str, value: str) -> None:
    label_width = ui.label(label, line.x, line.cy, NOTE_STYLE, LEFT, fit=line.width / 2)
    ui.label(value, line.right, line.cy, TextStyle(14), RIGHT, fit=line.width - label_width - 8)
    ui.describe(f"{label}: {value}", line)


@view
def _draw_emblem(ui: Ui, box: Box, kind: Kind) -> None:
    ui.image(emblem(kind, EMBLEM, ui.scale), box.cx, box.cy)


@view
def _draw_owner(ui: Ui, box: Box) -> None:
    ui.image(emoji(OWNER.id, round(box.width * ui.scale)), box.cx, box.cy)


def _draw_sparks(ui: Ui, card: Box, age: float) -> None:
    for index, (across, up, _depth), spent in _SPARKS.at(age):
        radius = round(12 * (1 - spent) * ui.scale / 2) * 2 + 1
        ui.image(sparkle(radius, FOIL_COLORS[index % 4]), card.cx + across * 0.6, card.cy - up)


@cached(2)
def _picture(item: Item, scale: float, *, foil: bool) -> Sprite:
    style = card_style(item.rarity, foil=foil)._replace(rays=True)
    size = (_CARD_SIDE, _CARD_SIDE)
    canvas = Canvas(card_ground(style, size, _EMOJI_AT, scale), size, scale)
    canvas.emoji(item.id, *_EMOJI_AT, _EMOJI_SIZE)
    canvas.badge(_(item.rarity.label), (_CARD_SIDE / 2, _CARD_SIDE - 22), style.edge, _CARD_SIDE - 24)
    return canvas.sprite().sealed()
