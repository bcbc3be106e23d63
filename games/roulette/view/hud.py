"""The parts of Roulette's HUD that only show things: title, figures, message, medal, payouts, result."""

from functools import partial

from games.engine.render.color import WHITE, alpha, mix
from games.engine.render.sprite import Sprite
from games.engine.ui.box import Box
from games.engine.ui.frame import CENTRE, LEFT, RIGHT, Ui
from games.engine.ui.plates import Plate, Shadow, frosted_sprite
from games.engine.ui.stats import StatCard, progress_bar, short_number
from games.engine.ui.text import TextStyle, fitted
from games.engine.ui.theme import CYAN, GOLD, MINT, NAVY
from games.engine.ui.view import Replay
from games.roulette.rules.game import MEDALS, Progress, Pull, Run, medal_won, next_medal
from games.roulette.view.layout import Layout
from games.roulette.view.looks import MEDAL_COLORS, ROLES
from games.roulette.view.messages import SUBTITLE, Message, hint

_SMALL = TextStyle(12, NAVY.muted, 800)
CHIP = Plate("#14244ae6", "#0d1936e6", 14, alpha(NAVY.edge, 0.24))


class Hud:
    def __init__(self) -> None:
        self._bank = StatCard("Trainer Bank", "gem", CYAN, NAVY)
        self._streak = StatCard("Catch Streak", "bolt", MINT, NAVY)
        self._encounter = StatCard("Encounter", "flag", "#b9a4ff", NAVY)
        self._best = StatCard("Best Lock-In", "star", GOLD, NAVY)
        self._panel, self._medal = Replay(), Replay()

    def draw_top(
        self, ui: Ui, layout: Layout, backdrop: Sprite, run: Run, pull: Pull | None, banked: int
    ) -> None:
        """`pull` is one being revealed, and `banked` an amount that was just locked."""
        self._panel.draw(ui, layout, partial(_draw_panel, ui, layout, backdrop))
        bank, streak, encounter, best = layout.top.stats
        self._bank.draw(ui, bank, run.bank, accent=GOLD if banked else None, note=f"+{banked:,}")
        accent, note = (
            (ROLES[pull.role].color, f"{pull.change:+,}".replace("-", "−") if pull.change else "")
            if pull
            else (None, "")
        )
        self._streak.draw(ui, streak, run.pot, accent=accent, note=note)
        self._encounter.draw(ui, encounter, pull.encounter if pull else run.encounter)
        self._best.draw(ui, best, run.best_lock)
        medal = partial(_draw_medal, ui, layout.medal, run, boxed=layout.top.medal is None)
        self._medal.draw(ui, (run.bank, run.pot, run.used_tells), medal)


def _draw_panel(ui: Ui, layout: Layout, backdrop: Sprite) -> None:
    top = layout.top
    ui.image(frosted_sprite(NAVY.glass(), top.panel, backdrop, ui.scale), top.panel.cx, top.panel.cy)
    ui.describe("Pocket Roulette", top.title or top.panel, "heading")
    if top.title:
        ui.label("Pocket Roulette", top.title.cx, top.title.cy, TextStyle(25), CENTRE, top.title.width)
    if top.subtitle:
        ui.paragraph(
            SUBTITLE, top.subtitle, TextStyle(13 if top.subtitle.width > 500 else 12, NAVY.muted, 700)
        )


def _draw_medal(ui: Ui, box: Box, run: Run, *, boxed: bool) -> None:
    medal = next_medal(run.bank) or MEDALS[-1]
    color = MEDAL_COLORS[medal.name]
    if run.used_tells:
        text, color = "Tells used: no medals", NAVY.muted
    elif run.bank >= medal.bank:
        text = "Every medal won"
    elif run.bank + run.pot >= medal.bank:
        text = f"Lock to win {(medal_won(run.bank + run.pot) or medal).name}!"
    else:
        text = f"{medal.name} at {medal.bank:,}"
    ui.describe(text if run.used_tells else f"Next medal: {text}", box)
    if boxed:
        ui.plate(CHIP, box)
        box = box.inset(8, 0)
    ui.icon("medal", box.x + 8, box.cy, 17, color)
    if run.used_tells:
        ui.paragraph(text, box.cut_left(21)[1], TextStyle(12, color), LEFT, None)
        return
    width = ui.label(text, box.x + 21, box.cy - (5 if boxed else 0), TextStyle(12, color), LEFT)
    left = box.x + 21 if boxed else round(box.x + 21 + width + 9)
    bar = Box(left, box.cy + (5 if boxed else -3), box.right - left, 6)
    progress_bar(ui, bar, (run.bank + run.pot) / medal.bank, alpha(MINT, 0.4))
    progress_bar(ui, bar, run.bank / medal.bank, color, "#00000000")


def draw_message(ui: Ui, layout: Layout, backdrop: Sprite, message: Message) -> None:
    box, color = layout.bottom.message, message.color
    plate = NAVY.glass(16)._replace(shadow=None)
    if color:
        top, bottom = (alpha(mix(shade, color, 0.1), 0.86) for shade in ("#0f1f3c", "#081226"))
        plate = plate._replace(top=top, bottom=bottom, edge=alpha(color, 0.6))
    ui.image(frosted_sprite(plate, box, backdrop, ui.scale), box.cx, box.cy)
    text = message.text if box.height > 40 else message.text.replace("\n", " ")
    style = fitted(max(text.split("\n"), key=len), TextStyle(15, color or WHITE, 800), box.width - 24)
    ui.paragraph(text, box.inset(4), style, role=None)
    ui.announce(message.text)
    if place := layout.bottom.hint:
        words = hint(ui.hands)
        ui.paragraph(
            words if place.height > 20 else words.replace("\n", " "), place, TextStyle(12, "#9db0d8", 700)
        )


def draw_payouts(ui: Ui, box: Box, run: Run, *, faded: bool) -> None:
    """What the next pick would add to the streak."""
    ui.plate(CHIP, box)
    for word, payout, color, y in (
        ("Ally", run.ally_payout, MINT, -8.5),
        ("Rare", run.rare_payout, GOLD, 8.5),
    ):
        style = TextStyle(14, mix(color, NAVY.bottom, 0.3) if faded else color)
        ui.label(word, box.x + 9, box.cy + y, _SMALL, LEFT)
        ui.label(
            f"+{short_number(payout, style, 34)}", box.right - 8, box.cy + y, style, RIGHT, box.width - 45
        )
    ui.describe(f"An ally adds {run.ally_payout:,}. A rare pull adds {run.rare_payout:,}.", box)


def draw_result(ui: Ui, box: Box, progress: Progress) -> None:
    run, records = progress.run, progress.records
    medal = run.medal
    color = MEDAL_COLORS[medal.name] if medal else "#6f80aa"
    edge = alpha(GOLD if run.set_record else NAVY.edge, 0.6)
    ui.plate(Plate(NAVY.top, NAVY.bottom, 18, edge, shine=0.1, shadow=Shadow("#00000080", 10, 4)), box)
    badge, words = box.inset(10, 8).cut_left(52 if box.width > 300 else 30, 8)
    ui.icon("medal", badge.cx, badge.cy, badge.width, color)
    title = f"{'New record' if run.set_record else 'Run over'}: {run.bank:,} banked"
    outcome = f"{medal.name} medal" if medal else "No medal"
    lines = (
        (title, TextStyle(18, GOLD if run.set_record else WHITE), 12),
        (f"{outcome} · encounter {run.encounter:,}", TextStyle(13, weight=800), 35),
        (
            "Tells were on, so no records were set."
            if run.used_tells
            else f"Top bank {records.bank:,} · top lock-in {records.lock:,}",
            _SMALL,
            55,
        ),
    )
    for text, style, y in lines:
        ui.label(text, words.x, words.y + y, style, LEFT, words.width)
        ui.describe(text, Box(words.x, words.y + y - 9, words.width, 18))
