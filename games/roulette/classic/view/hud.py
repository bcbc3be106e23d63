"""The parts of Classic's HUD that only show things: figures, medal, payouts and message."""

from games.engine.render.color import WHITE, alpha, mix
from games.engine.render.sprite import Sprite
from games.engine.text import N_, _, brief, number
from games.engine.ui.art.plates import frosted_sprite
from games.engine.ui.box import Box
from games.engine.ui.flow import Span, row
from games.engine.ui.frame import LEFT, Ui
from games.engine.ui.lettering.typesetting import fitted, least_width, text_width
from games.engine.ui.stats import Stat, progress_bar, stat_card
from games.engine.ui.theme import CYAN, GOLD, MINT, NAVY, TextStyle
from games.engine.ui.view import view
from games.roulette.classic.rules.game import Pull
from games.roulette.classic.rules.run import Run
from games.roulette.classic.view.layout import FIGURES, ClassicLayout
from games.roulette.rules.records import MEDALS, medal_won, next_medal
from games.roulette.view.hud import Message
from games.roulette.view.styles import MEDAL_COLORS, ROLE_STYLES

_SMALL = TextStyle(12, NAVY.muted, 800)
_SUBTITLE = N_("Tap a capsule — one helps your streak, one is a rare pull, one wipes the run.")
_BANK = Stat(FIGURES[0], "gem", CYAN, NAVY)
_STREAK = Stat(FIGURES[1], "bolt", MINT, NAVY)
_ENCOUNTER = Stat(FIGURES[2], "flag", "#b9a4ff", NAVY)
_BEST_LOCK = Stat(FIGURES[3], "star", GOLD, NAVY)


@view
def draw_panel(ui: Ui, layout: ClassicLayout, backdrop: Sprite) -> None:
    """Draws the frosted glass behind the figures, and the subtitle."""
    panel = layout.panel
    ui.image(frosted_sprite(NAVY.glass(), panel, backdrop, ui.scale), panel.cx, panel.cy)
    if layout.subtitle.height:
        style = TextStyle(12.5, NAVY.muted, 700)
        ui.paragraph(_(_SUBTITLE), layout.subtitle, style, layout.frame.title_align)


def draw_figures(ui: Ui, layout: ClassicLayout, run: Run, pull: Pull | None, banked: int) -> None:
    """Draws the four figures. `pull` is one being revealed, and `banked` an amount that was just locked."""
    bank, streak, encounter, best_lock = layout.stats
    stat_card(ui, _BANK, bank, run.bank, accent=GOLD if banked else None, note=f"+{number(banked)}")
    if pull:
        stat_card(
            ui, _STREAK, streak, run.pot, accent=ROLE_STYLES[pull.role].color, note=_signed(pull.change)
        )
    else:
        stat_card(ui, _STREAK, streak, run.pot)
    stat_card(ui, _ENCOUNTER, encounter, pull.encounter if pull else run.encounter)
    stat_card(ui, _BEST_LOCK, best_lock, run.best_lock)


def _signed(change: int) -> str:
    """A change with its sign, or nothing for no change."""
    if change < 0:
        return f"−{number(-change)}"
    return f"+{number(change)}" if change else ""


def draw_prospects(ui: Ui, layout: ClassicLayout, run: Run) -> None:
    """Draws the next medal, and what the next pick could pay."""
    if layout.chip.overlaps(layout.panel):
        ui.plate(NAVY.card(12), layout.chip)
    elif layout.chip.width:
        if run.over:  # the result's card takes the chip's place
            return
        ui.plate(NAVY.glass(16)._replace(shadow=None), layout.chip)
    if run.used_tells:
        gap_to_payouts = max(0, layout.payouts.x - layout.medal.right - 8)
        _draw_no_medals(ui, layout.medal._replace(width=layout.medal.width + gap_to_payouts))
    else:
        _draw_medal(ui, layout.medal, run.bank, run.pot)
    if not run.over:
        _draw_payouts(ui, layout.payouts, run.ally_payout, run.rare_payout)


@view
def _draw_no_medals(ui: Ui, box: Box) -> None:
    text = _("Tells used: no medals")
    ui.describe(text, box)
    ui.folded_label(text, box.x, box.cy, _SMALL, LEFT, fit=box.width)


@view
def _draw_medal(ui: Ui, box: Box, bank: int, pot: int) -> None:
    medal = next_medal(bank) or MEDALS[-1]
    in_reach = bank + pot >= medal.bank
    color = MEDAL_COLORS[medal.name]
    if bank >= medal.bank:
        text = _("Every medal won")
    elif in_reach:
        best_in_reach = medal_won(bank + pot) or medal
        text = _("Lock to win {medal}!", medal=_(best_in_reach.name))
    else:
        text = _("{medal} at {bank}", medal=_(medal.name), bank=medal.bank)
    ui.describe(_("Next medal: {goal}", goal=text), box)

    style = _SMALL.colored(color) if in_reach else _SMALL
    bar_width = Span(24, grow=1, spare=1)
    icon, words, bar = row(box, 17, text_width(text, style), bar_width, gap=6)
    ui.icon("medal", icon.cx, icon.cy, 17, color)
    ui.folded_label(text, words.x, words.cy, style, LEFT, fit=words.width)
    if bar.width:
        track = Box(round(bar.x) + 3, bar.cy - 2, round(bar.width) - 3, 4)
        progress_bar(ui, track, (bank + pot) / medal.bank, alpha(MINT, 0.4))
        progress_bar(ui, track, bank / medal.bank, color, "#00000000")


@view
def _draw_payouts(ui: Ui, box: Box, ally: int, rare: int) -> None:
    """Draws what an ally and a rare pull would each add to the streak."""
    texts = _payout_texts(ally, rare, terse=False)
    if least_width(" ".join(texts), _SMALL) > box.width:
        texts = _payout_texts(ally, rare, terse=True)
    ally_width, rare_width = (text_width(text, _SMALL) for text in texts)
    left, _between, right = row(box, ally_width, Span(0, 12), rare_width, gap=2)
    for text, place, color in zip(texts, (left, right), (MINT, GOLD), strict=True):
        ui.label(text, place.cx, place.cy, _SMALL.colored(mix(color, NAVY.muted, 0.45)), fit=place.width + 1)
    ui.describe(_("An ally adds {ally}. A rare pull adds {rare}.", ally=ally, rare=rare), box)


def _payout_texts(ally: int, rare: int, *, terse: bool) -> tuple[str, str]:
    return (
        _("Ally +{gain}", gain=brief(ally, 10_000, terse=terse)),
        _("Rare +{gain}", gain=brief(rare, 10_000, terse=terse)),
    )


def message_plate(layout: ClassicLayout, backdrop: Sprite, color: str | None, scale: float) -> Sprite:
    """The frosted card behind the message, tinted with the message's colour if it has one."""
    plate = NAVY.glass(16)._replace(shadow=None)
    if color:
        top, bottom = (alpha(mix(shade, color, 0.1), 0.86) for shade in ("#0f1f3c", "#081226"))
        plate = plate._replace(top=top, bottom=bottom, edge=alpha(color, 0.6))
    return frosted_sprite(plate, layout.message, backdrop, scale)


@view
def draw_message(ui: Ui, layout: ClassicLayout, backdrop: Sprite, message: Message) -> None:
    box = layout.message
    ui.image(message_plate(layout, backdrop, message.color, ui.scale), box.cx, box.cy)
    text = message.text if box.height > 40 else message.text.replace("\n", " ")
    longest_line = max(text.split("\n"), key=len)
    style = fitted(longest_line, TextStyle(14.5, message.color or WHITE, 800), box.width - 20)
    ui.paragraph(text, box.inset(6, 3), style, role=None)
