"""A lock's tally: the squad's points and multiplier, large, as each partner adds to them."""

from games.engine.render.color import WHITE, alpha
from games.engine.render.easing import bump, stepped
from games.engine.text import N_, _, brief, number
from games.engine.ui.box import Box
from games.engine.ui.flow import FILL, column, row
from games.engine.ui.frame import LEFT, Ui
from games.engine.ui.lettering.typesetting import fitted_sprite, text_width
from games.engine.ui.theme import CYAN, GOLD, MINT, NAVY, Plate, TextStyle
from games.engine.ui.view import view
from games.roulette.expedition.rules.events import Locked
from games.roulette.expedition.rules.squad import TallyStep, Worth
from games.roulette.expedition.view.ending import draw_fireworks
from games.roulette.expedition.view.layout import ExpeditionLayout
from games.roulette.expedition.view.partners import bubble
from games.roulette.expedition.view.playback import MovePlayback
from games.roulette.expedition.view.suspense import Haul
from games.roulette.view.powers import name_of_power
from games.roulette.view.stage import BURST_SIZES, Stage
from games.roulette.view.styles import family_style

_WIDTH = 264
_HEIGHT = 152
_SWELL_STEPS = 3
_CHEERS = {Haul.PLAIN: N_("Banked"), Haul.BIG: N_("Great squad!"), Haul.HUGE: N_("Enormous!")}
_TOTAL_SIZES = {None: 46, Haul.PLAIN: 50, Haul.BIG: 60, Haul.HUGE: 72}


def draw(ui: Ui, layout: ExpeditionLayout, stage: Stage, locked: Locked, playback: MovePlayback) -> None:
    """Draws the tally over the capsules. With reduced motion its figures change without swelling."""
    x, y = layout.stage.target
    zoom = 1.6 if layout.stage.unit > 50 else 1
    card = Box.around(x, y - 12, min(_WIDTH * zoom, layout.stage.box.width - 16), _HEIGHT * zoom)
    haul = playback.haul
    if haul in (Haul.BIG, Haul.HUGE):
        ui.screen.draw(stage.sunburst(BURST_SIZES[-1], GOLD), card.cx * ui.scale, card.cy * ui.scale)
    if haul is Haul.HUGE:
        draw_fireworks(ui, stage, 1.6 * playback.beat.age)
    swell = 0.0 if ui.calm else stepped(bump(playback.beat.value), _SWELL_STEPS)
    steps = locked.tally[: playback.tally_step + 1]
    _draw_card(ui, card, steps, haul, swell)


@view
def _draw_card(ui: Ui, card: Box, steps: tuple[TallyStep, ...], haul: Haul | None, swell: float) -> None:
    zoom = card.height / _HEIGHT
    is_large = haul in (Haul.BIG, Haul.HUGE)
    edge = GOLD if is_large else alpha(CYAN, 0.7)
    ui.plate(Plate("#16295a", "#0a1330", 22, edge, 3 if is_large else 1.5), card)
    heading, figures, total = column(card.inset(10, 8), 32 * zoom, 34 * zoom, FILL)
    partner, worth = steps[-1]
    if haul:
        ui.label(_(_CHEERS[haul]), heading.cx, heading.cy, TextStyle(22 * zoom, GOLD), fit=heading.width)
    elif partner:
        _draw_partner(ui, heading, partner, _gain(steps[-2].worth, worth))
    else:
        ui.label(_("Your squad"), heading.cx, heading.cy, TextStyle(18 * zoom, NAVY.muted), fit=heading.width)
    product = f"{number(worth.points)} × {number(worth.multiplier)}"
    ui.label(product, figures.cx, figures.cy, TextStyle(30 * zoom), fit=figures.width)
    style = TextStyle(_TOTAL_SIZES[haul] * zoom, GOLD if haul else MINT, outline=3, ink="#1b1003", drop=2)
    value = fitted_sprite(brief(worth.value), style, ui.scale, 0.5, total.width)
    ui.image(value.varied(1 + 0.25 * swell), total.cx, total.cy)


def _draw_partner(ui: Ui, box: Box, partner: str, gain: str) -> None:
    power = name_of_power(partner)
    power_style = TextStyle(0.56 * box.height, family_style(partner).color)
    gain_style = TextStyle(0.62 * box.height, WHITE)
    gain_width = text_width(gain, gain_style)
    name_width = min(text_width(power, power_style), box.width - box.height - gain_width - 14)
    portrait, name, amount = row(box, box.height, name_width, gain_width, gap=6)
    ui.image(bubble(partner, round(box.height * ui.scale)), portrait.cx, portrait.cy)
    ui.label(power, name.x, name.cy, power_style, LEFT, fit=name.width + 1)
    ui.label(gain, amount.x, amount.cy, gain_style, LEFT)


def _gain(before: Worth, after: Worth) -> str:
    """The points that one partner added, or else the multiplier that it made."""
    if after.points != before.points:
        return f"+{number(after.points - before.points)}"
    return f"×{number(after.multiplier)}"
