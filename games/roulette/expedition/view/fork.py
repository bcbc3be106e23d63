"""The fork before a route: a picture of each trail, with its boon or hazard and its target."""

from games.engine.render.color import WHITE, alpha
from games.engine.text import _
from games.engine.ui.box import Box
from games.engine.ui.buttons import button_face
from games.engine.ui.flow import FILL, Span, column, row
from games.engine.ui.frame import LEFT, RIGHT, Ui
from games.engine.ui.theme import GOLD, MINT, NAVY, WARNING, ButtonStyle, Plate, TextStyle
from games.engine.ui.view import view
from games.roulette.expedition.rules.course import landscape_of
from games.roulette.expedition.rules.trails import TRAILS
from games.roulette.expedition.view.art.outdoors import postcard
from games.roulette.expedition.view.camp import draw_prompt
from games.roulette.expedition.view.layout import ExpeditionLayout
from games.roulette.expedition.view.messages import effect_of_trail
from games.roulette.expedition.view.position import Branch, Position
from games.roulette.rules.species import Family
from games.roulette.view.art.emblems import emblem
from games.roulette.view.styles import FAMILY_STYLES

# Each trail's sign is a family's emblem or an icon.
_SIGNS: dict[str, Family | str] = {
    "grove": Family.LEAF,
    "pools": Family.TIDE,
    "storm": Family.SPARK,
    "middle": "target",
    "rainbow": "star",
    "crowd": "heart",
    "long": "plus",
    "fog": "fog",
    "bridge": "chart",
    "short": "minus",
    "cliff": "right",
    "rivals": "swap",
}


@view
def draw(ui: Ui, layout: ExpeditionLayout, position: Position, *, ready: bool) -> None:
    draw_prompt(ui, layout.progress, _("Choose a trail"))
    ui.paragraph(_("It lasts for this route."), layout.lock, TextStyle(14, NAVY.muted, 800))
    area = layout.cards
    if area.width > 1.3 * area.height:
        places = Box.around(area.cx, area.cy, area.width, min(area.height, 340)).grid(2, 1, 10)
    else:
        places = Box.around(area.cx, area.cy, area.width, min(area.height, 520)).grid(1, 2, 10)
    for index, (branch, place) in enumerate(zip(position.branches, places, strict=True)):
        _draw_branch(ui, place, f"set_out:{index}", branch, position.route, ready=ready)


def _draw_sign(ui: Ui, box: Box, trail: str, color: str) -> None:
    sign = _SIGNS[trail]
    ui.plate(Plate("#0a1633", "#0a1633", 99, color, 2.5), Box.around(box.cx, box.cy, 48, 48))
    if isinstance(sign, Family):
        ui.image(emblem(sign, round(28 * ui.scale), FAMILY_STYLES[sign].color), box.cx, box.cy)
    else:
        ui.icon(sign, box.cx, box.cy, 28, color)


def _draw_branch(ui: Ui, box: Box, action: str, branch: Branch, route: int, *, ready: bool) -> None:
    trail = TRAILS[branch.trail]
    color = WARNING if trail.is_hazard else MINT
    state = ui.control(action, _("Set out by {trail}", trail=_(trail.name)), box, enabled=ready, sound=None)
    plate = Plate("#13224a", "#0f1b3c", 20, alpha(color, 0.8), 2, lip="#060c1e", lip_depth=4)
    face = button_face(ui, box, ButtonStyle(plate, WHITE), state)
    scene, title, sentence = column(face.inset(6, 6), Span(50, grow=1), Span(22, 30), Span(36, 46), gap=2)
    setting = landscape_of(route)
    ui.gradual_image(
        scene.cx, scene.cy, postcard, setting, scene.width, scene.height, ui.scale, trail.is_hazard
    )
    ui.paragraph(
        _(trail.name),
        scene.cut_right(66)[1].inset(10, 4).cut_bottom(50)[0],
        TextStyle(22, outline=2, ink=NAVY.well),
        LEFT,
    )
    _draw_sign(ui, scene.cut_right(76)[0], branch.trail, color)
    kind, target = row(title.inset(6, 0), FILL, Span(0, grow=1.5))
    ui.paragraph(_("Hazard") if trail.is_hazard else _("Boon"), kind, TextStyle(16, color), LEFT)
    ui.paragraph(_("Target {value}", value=branch.target), target, TextStyle(18, GOLD), RIGHT)
    ui.paragraph(effect_of_trail(branch.trail), sentence.inset(6, 0), TextStyle(15, weight=800), LEFT)
