"""The parts of Roulette's HUD that only show things: title, figures, message, medal, payouts, result."""

from games.engine.render.color import WHITE, alpha, mix
from games.engine.render.easing import ease_out
from games.engine.render.sprite import Sprite
from games.engine.text import N_, _, number
from games.engine.ui.box import Box
from games.engine.ui.frame import CENTRE, LEFT, RIGHT, Ui
from games.engine.ui.plates import frosted_sprite
from games.engine.ui.stats import Stat, progress_bar, short_number, stat_card
from games.engine.ui.text import fitted
from games.engine.ui.theme import CYAN, GOLD, MINT, NAVY, Plate, Shadow, TextStyle
from games.engine.ui.view import view
from games.roulette.rules.game import Pull
from games.roulette.rules.progress import MEDALS, Progress, Run, medal_won, next_medal
from games.roulette.view.layout import Layout
from games.roulette.view.looks import MEDAL_COLORS, ROLES
from games.roulette.view.messages import Message, hint

CHIP = Plate("#14244ae6", "#0d1936e6", 14, alpha(NAVY.edge, 0.24))
_SMALL = TextStyle(12, NAVY.muted, 800)
_SUBTITLE = N_("Tap a capsule — one helps your streak, one is a rare pull, one wipes the run.")
_BANK, _STREAK = Stat(N_("Trainer Bank"), "gem", CYAN, NAVY), Stat(N_("Catch Streak"), "bolt", MINT, NAVY)
_ENCOUNTER = Stat(N_("Encounter"), "flag", "#b9a4ff", NAVY)
_BEST = Stat(N_("Best Lock-In"), "star", GOLD, NAVY)


def draw_top(ui: Ui, layout: Layout, backdrop: Sprite, run: Run, pull: Pull | None, banked: int) -> None:
    """`pull` is one being revealed, and `banked` an amount that was just locked."""
    _draw_panel(ui, layout, backdrop)
    bank, streak, encounter, best = layout.top.stats
    stat_card(ui, _BANK, bank, run.bank, GOLD if banked else None, f"+{number(banked)}")
    change = "+−"[pull.change < 0] + number(abs(pull.change)) if pull and pull.change else ""
    stat_card(ui, _STREAK, streak, run.pot, pull and ROLES[pull.role].color, change)
    stat_card(ui, _ENCOUNTER, encounter, pull.encounter if pull else run.encounter)
    stat_card(ui, _BEST, best, run.best_lock)
    _draw_medal(ui, layout.medal, run.bank, run.pot, run.used_tells, boxed=layout.top.medal is None)


@view
def _draw_panel(ui: Ui, layout: Layout, backdrop: Sprite) -> None:
    top = layout.top
    ui.image(frosted_sprite(NAVY.glass(), top.panel, backdrop, ui.scale), top.panel.cx, top.panel.cy)
    if top.title:
        ui.label(_("Pocket Roulette"), top.title.cx, top.title.cy, TextStyle(25), CENTRE, top.title.width)
    if top.subtitle:
        size = 13 if top.subtitle.width > 500 else 12
        ui.paragraph(_(_SUBTITLE), top.subtitle, TextStyle(size, NAVY.muted, 700))


@view
def _draw_medal(ui: Ui, box: Box, bank: int, pot: int, used_tells: bool, *, boxed: bool) -> None:
    medal = next_medal(bank) or MEDALS[-1]
    text, color = _("{medal} at {bank}", medal=_(medal.name), bank=medal.bank), MEDAL_COLORS[medal.name]
    if used_tells:
        text, color = _("Tells used: no medals"), NAVY.muted
    elif bank >= medal.bank:
        text = _("Every medal won")
    elif bank + pot >= medal.bank:
        text = _("Lock to win {medal}!", medal=_((medal_won(bank + pot) or medal).name))
    ui.describe(text if used_tells else _("Next medal: {goal}", goal=text), box)
    if boxed:
        ui.plate(CHIP, box)
        box = box.inset(8, 0)
    ui.icon("medal", box.x + 8, box.cy, 17, color)
    if used_tells:
        ui.paragraph(text, box.cut_left(21)[1], TextStyle(12, color), LEFT, None)
        return
    width = ui.label(text, box.x + 21, box.cy - (5 if boxed else 0), TextStyle(12, color), LEFT)
    left = box.x + 21 if boxed else round(box.x + 21 + width + 9)
    bar = Box(left, box.cy + (5 if boxed else -3), box.right - left, 6)
    progress_bar(ui, bar, (bank + pot) / medal.bank, alpha(MINT, 0.4))
    progress_bar(ui, bar, bank / medal.bank, color, "#00000000")


def message_plate(layout: Layout, backdrop: Sprite, color: str | None, scale: float) -> Sprite:
    plate = NAVY.glass(16)._replace(shadow=None)
    if color:
        top, bottom = (alpha(mix(shade, color, 0.1), 0.86) for shade in ("#0f1f3c", "#081226"))
        plate = plate._replace(top=top, bottom=bottom, edge=alpha(color, 0.6))
    return frosted_sprite(plate, layout.bottom.message, backdrop, scale)


@view
def draw_message(ui: Ui, layout: Layout, backdrop: Sprite, message: Message) -> None:
    box, color = layout.bottom.message, message.color
    ui.image(message_plate(layout, backdrop, color, ui.scale), box.cx, box.cy)
    text = message.text if box.height > 40 else message.text.replace("\n", " ")
    style = fitted(max(text.split("\n"), key=len), TextStyle(15, color or WHITE, 800), box.width - 24)
    ui.paragraph(text, box.inset(4), style, role=None)
    ui.announce(message.text)
    if place := layout.bottom.hint:
        words = hint(ui.hands) if place.height > 20 else hint(ui.hands).replace("\n", " ")
        ui.paragraph(words, place, TextStyle(12, "#9db0d8", 700))


@view
def draw_payouts(ui: Ui, box: Box, ally: int, rare: int, *, faded: bool) -> None:
    """What the next pick would add to the streak."""
    ui.plate(CHIP, box)
    for word, payout, color, y in ((_("Ally"), ally, MINT, -8.5), (_("Rare"), rare, GOLD, 8.5)):
        style = TextStyle(14, mix(color, NAVY.bottom, 0.3) if faded else color)
        ui.label(word, box.x + 9, box.cy + y, _SMALL, LEFT)
        gain = f"+{short_number(payout, style, 34)}"
        ui.label(gain, box.right - 8, box.cy + y, style, RIGHT, box.width - 45)
    ui.describe(_("An ally adds {ally}. A rare pull adds {rare}.", ally=ally, rare=rare), box)


def draw_result(ui: Ui, box: Box, progress: Progress) -> None:
    """A strip, as the shell's card would hide the trap."""
    run, records = progress.run, progress.records
    box = box.moved(0, round(10 * (1 - ease_out(ui.entrance("result", 0.25)))))
    medal = run.medal
    color = MEDAL_COLORS[medal.name] if medal else "#6f80aa"
    edge = alpha(GOLD if run.set_record else NAVY.edge, 0.6)
    ui.plate(Plate(NAVY.top, NAVY.bottom, 18, edge, shine=0.1, shadow=Shadow("#00000080", 10, 4)), box)
    badge, words = box.inset(10, 8).cut_left(52 if box.width > 300 else 30, 8)
    ui.icon("medal", badge.cx, badge.cy, badge.width, color)
    title = N_("New record: {bank} banked") if run.set_record else N_("Run over: {bank} banked")
    outcome = _("{medal} medal", medal=_(medal.name)) if medal else _("No medal")
    tops = _("Top bank {bank} · top lock-in {lock}", bank=records.bank, lock=records.lock)
    lines = (
        (_(title, bank=run.bank), TextStyle(18, GOLD if run.set_record else WHITE), 12),
        (_("{medal} · encounter {count}", medal=outcome, count=run.encounter), TextStyle(13, weight=800), 35),
        (_("Tells were on, so no records were set.") if run.used_tells else tops, _SMALL, 55),
    )
    for text, style, y in lines:
        ui.label(text, words.x, words.y + y, style, LEFT, words.width)
        ui.describe(text, Box(words.x, words.y + y - 9, words.width, 18))
