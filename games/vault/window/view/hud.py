"""Draws what stands round the window: the title, the figures, the sign and the two packs."""

from games.engine.render.easing import bump, ease_in_out, ease_out, lerp, phase
from games.engine.render.sprite import Point
from games.engine.text import N_, _
from games.engine.ui.box import Box
from games.engine.ui.flow import FILL, Span, column
from games.engine.ui.frame import LEFT, Ui
from games.engine.ui.lettering.typesetting import text_width
from games.engine.ui.stats import Stat, stat_card
from games.engine.ui.theme import CYAN, GOLD, PLUM, ButtonStyle, Plate, Shadow, TextStyle
from games.engine.ui.view import view
from games.shell.frame import Theme
from games.vault.rules.catalog import OWNER
from games.vault.view.styles import DIM, PALE, PINK, emoji
from games.vault.window.controls import KEEP_KEYS
from games.vault.window.rules.scoring import RULES
from games.vault.window.view import emblems, pictures, words
from games.vault.window.view.layout import WindowLayout
from games.vault.window.view.patter import PATTER
from games.vault.window.view.shopfront import draw_key_cap
from games.vault.window.view.show import FLIGHT, SLIDE, MoveShow
from games.vault.window.view.words import Sign

THEME = Theme(dock=ButtonStyle(PLUM.solid(14), PALE))

_GLASS = PLUM.glass(14)._replace(shadow=None)
_SCORE = Stat(N_("Score"), "star", GOLD, PLUM, _GLASS)
_PAR = Stat(N_("Par"), "flag", CYAN, PLUM, _GLASS)
_PACKS_LEFT = Stat(N_("Packs Left"), "gift", PINK, PLUM, _GLASS)
_CHOSEN = Plate("#ffffff", "#ffe9a0", 19, shadow=Shadow("#ffd45bcc", 9))
_HOVER = Plate("#ffffff1f", "#ffffff1f", 16)
_LABEL = Plate(PLUM.well, PLUM.well, 9)  # keeps the stars from speckling the words
_ROOM_FOR_PATTER = 80  # the height from which the sign has a line for it under the rule


@view
def draw_title(ui: Ui, box: Box, title: str, deal_name: str) -> None:
    ui.describe(f"{title}, {deal_name}", box)
    if box.width:
        ui.label(title, box.cx, box.cy - 8, TextStyle(20), fit=box.width + 10)
        ui.label(deal_name, box.cx, box.cy + 12, TextStyle(13, PINK, 800), fit=box.width + 10)


def draw_stats(ui: Ui, layout: WindowLayout, *, score: int, par: int | None, packs_left: int) -> None:
    score_box, par_box, packs_box = layout.stats
    stat_card(ui, _SCORE, score_box, score)
    if par is None:
        ui.plate(_GLASS, par_box)
        ui.paragraph(_("Finding par..."), par_box.inset(6, 2), TextStyle(12, PLUM.muted, 800))
    else:
        stat_card(ui, _PAR, par_box, par)
    stat_card(ui, _PACKS_LEFT, packs_box, packs_left)


@view
def draw_sign(ui: Ui, box: Box, sign: Sign) -> None:
    ui.plate(PLUM.solid(16), box)
    if sign.emoji:
        _draw_rule(ui, box.inset(12, 3), sign.emoji, roomy=box.height >= _ROOM_FOR_PATTER)
        return
    side = min(56, box.height - 14)
    face, remark = box.inset(9, 3).cut_left(side, 8)
    ui.image(emoji(OWNER.id, round(side * ui.scale)), face.cx, face.cy)
    ui.paragraph(sign.remark, remark, TextStyle(16 if box.height > 70 else 14, PALE, 800), LEFT)


@view
def draw_packs(
    ui: Ui,
    layout: WindowLayout,
    pack: tuple[str, ...],
    next_pack: tuple[str, ...],
    chosen: str,
    *,
    still: bool,
) -> None:
    """Makes the cards of both packs controls and, if they are `still`, draws them."""
    for slot, (name, box) in enumerate(zip(pack, layout.cards, strict=True)):
        label = _("Keep {item}", item=words.name_of(name))
        state = ui.control(f"keep:{slot}", label, box, switched_on=name == chosen)
        if name == chosen:
            ui.plate(_CHOSEN, box.inset(-3))
        if still:
            _draw_card(ui, name, box)
        if state in ("hover", "pressed"):
            ui.plate(_HOVER, box)
        if still:
            draw_key_cap(ui, box, KEEP_KEYS[slot].upper())
    label = _("Next pack") if next_pack else _("This is the last pack.")
    style = TextStyle(13, PLUM.muted, 800)
    ui.plate(_LABEL, layout.next_label.narrowed(round(text_width(label, style)) + 16))
    ui.paragraph(label, layout.next_label, style)
    for slot, box in enumerate(layout.next_cards):
        if next_pack:
            label = _("In the next pack: {item}", item=words.name_and_kind(next_pack[slot]))
            ui.control(f"peek:{slot}", label, box)
        if next_pack and still:
            ui.image(pictures.next_card(next_pack[slot], pictures.size_of(box), ui.scale), box.cx, box.cy)
        else:
            ui.image(pictures.free_place(pictures.size_of(box), ui.scale, lit=False), box.cx, box.cy)


def draw_moving_packs(
    ui: Ui, layout: WindowLayout, packs: tuple[tuple[str, ...], ...], show: MoveShow, mouth: Point
) -> None:
    """Draws the open pack sliding into place, and the next one flying from the box's `mouth`."""
    pack, next_pack = packs
    for slot, name in enumerate(next_pack):
        box = layout.next_cards[slot]
        flown = phase(show.time - 0.04 * slot, FLIGHT[0], FLIGHT[1] - 0.08)
        if flown:
            sprite = pictures.next_card(name, pictures.size_of(box), ui.scale).varied(lerp(0.3, 1, flown))
            x, y = (
                lerp(mouth[0], box.cx, flown),
                lerp(mouth[1], box.cy, flown) - box.height * 0.5 * bump(flown),
            )
            ui.image(sprite, x, y)
    for slot, name in enumerate(pack):
        box = layout.cards[slot]
        start = layout.next_cards[slot]
        if show.placed:
            slid = ease_in_out(phase(show.time, *SLIDE))
        else:
            slid = ease_out(phase(show.time - 0.05 * slot, SLIDE[0] + 0.1, SLIDE[1] + 0.1))
            start = Box.around(*mouth, start.width / 2, start.height / 2)
        if slid:
            zoom = lerp(start.width / box.width, 1, slid)
            sprite = pictures.card(name, pictures.size_of(box), ui.scale).squashed(zoom, zoom)
            ui.image(sprite, lerp(start.cx, box.cx, slid), lerp(start.cy, box.cy, slid))
        elif show.placed:
            ui.image(pictures.next_card(name, pictures.size_of(start), ui.scale), start.cx, start.cy)


def _draw_card(ui: Ui, name: str, box: Box) -> None:
    ui.image(pictures.card(name, pictures.size_of(box), ui.scale), box.cx, box.cy)


def _draw_rule(ui: Ui, box: Box, name: str, *, roomy: bool) -> None:
    """Draws an emoji's name and kind over its rule, and the Owner's patter if the sign is `roomy`."""
    rule = RULES[name]
    heading, body, patter = column(box, Span(18, 24 if roomy else 18), FILL, 22 if roomy else 0)
    kind_name = _(rule.kind.name)
    kind_style = emblems.kind_style(rule.kind, 13)
    room = heading.width - text_width(kind_name, kind_style) - emblems.EMBLEM - 14
    y = heading.cy + 2
    x = heading.x + 10 + ui.label(words.name_of(name), heading.x, y, TextStyle(15, GOLD), LEFT, fit=room)
    ui.image(emblems.emblem(rule.kind, emblems.EMBLEM, ui.scale), x + emblems.EMBLEM / 2, y)
    ui.label(kind_name, x + emblems.EMBLEM + 4, y, kind_style, LEFT)
    size = 18 if box.width > 420 else min(15, body.height / 2.5)
    ui.paragraph(_(rule.words), body, TextStyle(max(13, round(size)), weight=800), LEFT, None)
    ui.describe(words.rule_of(name), box)
    style = TextStyle(13, DIM, 700)
    if roomy and text_width(_(PATTER[name]), style) <= patter.width:
        ui.label(_(PATTER[name]), patter.x, patter.cy - 2, style, LEFT)
