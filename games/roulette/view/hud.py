"""The parts of Roulette's HUD that only show things: figures, medal, payouts and message."""

from games.engine.render.color import WHITE, alpha, mix
from games.engine.render.sprite import Sprite
from games.engine.text import N_, _, brief, number
from games.engine.ui.box import Box
from games.engine.ui.flow import Span, row
from games.engine.ui.frame import LEFT, Ui
from games.engine.ui.plates import frosted_sprite
from games.engine.ui.stats import Stat, progress_bar, stat_card
from games.engine.ui.text import fitted, least_width, text_width
from games.engine.ui.theme import CYAN, GOLD, MINT, NAVY, TextStyle
from games.engine.ui.view import view
from games.roulette.rules.game import Pull
from games.roulette.rules.progress import MEDALS, Run, medal_won, next_medal
from games.roulette.view.layout import FIGURES, Layout
from games.roulette.view.looks import MEDAL_COLORS, ROLES
from games.roulette.view.messages import Message

_SMALL = TextStyle(12, NAVY.muted, 800)
_SUBTITLE = N_("Tap a capsule — one helps your streak, one is a rare pull, one wipes the run.")
_BANK, _STREAK = Stat(FIGURES[0], "gem", CYAN, NAVY), Stat(FIGURES[1], "bolt", MINT, NAVY)
_ENCOUNTER, _BEST = Stat(FIGURES[2], "flag", "#b9a4ff", NAVY), Stat(FIGURES[3], "star", GOLD, NAVY)


def draw_top(ui: Ui, layout: Layout, backdrop: Sprite, run: Run, pull: Pull | None, banked: int) -> None:
    """`pull` is one being revealed, and `banked` an amount that was just locked."""
    _draw_panel(ui, layout, backdrop)
    bank, streak, encounter, best = layout.stats
    stat_card(ui, _BANK, bank, run.bank, GOLD if banked else None, f"+{number(banked)}")
    change = "+−"[pull.change < 0] + number(abs(pull.change)) if pull and pull.change else ""
    stat_card(ui, _STREAK, streak, run.pot, pull and ROLES[pull.role].color, change)
    stat_card(ui, _ENCOUNTER, encounter, pull.encounter if pull else run.encounter)
    stat_card(ui, _BEST, best, run.best_lock)
    if run.over and layout.chip.width:  # the result takes its place
        return
    if layout.chip.width:
        ui.plate(NAVY.glass(16)._replace(shadow=None), layout.chip)
    _draw_medal(ui, layout.medal, run.bank, run.pot, run.used_tells)
    if not run.over:
        _draw_payouts(ui, layout.payouts, run.ally_payout, run.rare_payout)


@view
def _draw_panel(ui: Ui, layout: Layout, backdrop: Sprite) -> None:
    panel = layout.panel
    ui.image(frosted_sprite(NAVY.glass(), panel, backdrop, ui.scale), panel.cx, panel.cy)
    if layout.subtitle.height:
        ui.paragraph(
            _(_SUBTITLE), layout.subtitle, TextStyle(12.5, NAVY.muted, 700), layout.frame.title_align
        )


@view
def _draw_medal(ui: Ui, box: Box, bank: int, pot: int, used_tells: bool) -> None:
    medal = next_medal(bank) or MEDALS[-1]
    text, color = _("{medal} at {bank}", medal=_(medal.name), bank=medal.bank), MEDAL_COLORS[medal.name]
    if used_tells:
        text, color = _("Tells used: no medals"), NAVY.muted
    elif bank >= medal.bank:
        text = _("Every medal won")
    elif bank + pot >= medal.bank:
        text = _("Lock to win {medal}!", medal=_((medal_won(bank + pot) or medal).name))
    ui.describe(text if used_tells else _("Next medal: {goal}", goal=text), box)
    style = _SMALL if bank + pot < medal.bank else _SMALL.colored(color)
    icon, words, bar = row(
        box, 17, text_width(text, style), Span(24 * (not used_tells), grow=1, spare=1), gap=6
    )
    ui.icon("medal", icon.cx, icon.cy, 17, color)
    ui.folded_label(text, words.x, words.cy, style, LEFT, words.width)
    if bar.width and not used_tells:
        bar = Box(round(bar.x) + 3, bar.cy - 2, round(bar.width) - 3, 4)
        progress_bar(ui, bar, (bank + pot) / medal.bank, alpha(MINT, 0.4))
        progress_bar(ui, bar, bank / medal.bank, color, "#00000000")


@view
def _draw_payouts(ui: Ui, box: Box, ally: int, rare: int) -> None:
    """What the next pick would add to the streak."""
    style = _SMALL
    for terse in (False, True):
        gains = ((N_("Ally +{gain}"), ally), (N_("Rare +{gain}"), rare))
        texts = [_(words, gain=brief(gain, 10_000, terse=terse)) for words, gain in gains]
        if least_width(" ".join(texts), style) <= box.width:
            break
    left, _between, right = row(
        box, text_width(texts[0], style), Span(0, 12), text_width(texts[1], style), gap=2
    )
    for text, place, color in zip(texts, (left, right), (MINT, GOLD), strict=True):
        ui.label(text, place.cx, place.cy, style.colored(mix(color, NAVY.muted, 0.45)), fit=place.width + 1)
    ui.describe(_("An ally adds {ally}. A rare pull adds {rare}.", ally=ally, rare=rare), box)


def message_plate(layout: Layout, backdrop: Sprite, color: str | None, scale: float) -> Sprite:
    plate = NAVY.glass(16)._replace(shadow=None)
    if color:
        top, bottom = (alpha(mix(shade, color, 0.1), 0.86) for shade in ("#0f1f3c", "#081226"))
        plate = plate._replace(top=top, bottom=bottom, edge=alpha(color, 0.6))
    return frosted_sprite(plate, layout.message, backdrop, scale)


@view
def draw_message(ui: Ui, layout: Layout, backdrop: Sprite, message: Message) -> None:
    box, color = layout.message, message.color
    ui.image(message_plate(layout, backdrop, color, ui.scale), box.cx, box.cy)
    text = message.text if box.height > 40 else message.text.replace("\n", " ")
    style = fitted(max(text.split("\n"), key=len), TextStyle(14.5, color or WHITE, 800), box.width - 20)
    ui.paragraph(text, box.inset(6, 3), style, role=None)
