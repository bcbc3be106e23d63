"""The end: the partners on the pedestals, round a cup or a faint, and what the result's card says."""

import math

from games.engine.render.color import alpha
from games.engine.render.easing import bump, ease_out, overshoot
from games.engine.render.glows import sparkle
from games.engine.render.sprite import picture
from games.engine.text import N_, _, brief, short_date
from games.engine.ui.box import Box
from games.engine.ui.frame import Ui
from games.engine.ui.text import fitted_sprite
from games.engine.ui.theme import CORAL, CYAN, GOLD, MINT, NAVY, WARNING, TextStyle
from games.roulette.rules.expedition.course import RANKS
from games.roulette.rules.expedition.outing import Outing
from games.roulette.rules.expedition.trek import Phase
from games.roulette.rules.explorer import Explorer
from games.roulette.view.art.arena import STATION_XS
from games.roulette.view.art.cup import RIM_HEIGHT, cup
from games.roulette.view.art.models import PAD_HEIGHT
from games.roulette.view.expedition.layout import CAPSULE_TOP
from games.roulette.view.expedition.words import route_name
from games.roulette.view.stage import BURST_SIZES, Stage
from games.shell.result import Look, Result

# Across the stage, in the order in which partners take them.
_SPOTS = (-2.9, 2.9, -4.45, 4.45)
_ROCKET_SECONDS, _SPARKS = 1.5, 24
_ROCKETS = (
    (0.2, 0.3, GOLD),
    (0.78, 0.2, "#ff9ad5"),
    (0.42, 0.12, CYAN),
    (0.86, 0.5, MINT),
    (0.1, 0.55, "#c9a8ff"),
)


def draw(ui: Ui, stage: Stage, partners: tuple[str, ...], won: bool, time: float, arrived: float) -> None:
    locate, draw_at, grown = stage.rest.locate, ui.screen.draw, overshoot(arrived)
    if won:
        ui.screen.draw_held(stage.sunburst(BURST_SIZES[-1], GOLD), *locate((0, 3, 0))[:2])
        _draw_fireworks(ui, stage, time)
    for x in STATION_XS:
        draw_at(stage.pedestal(x, GOLD if won else CYAN if x else CORAL), *locate((x, 0, 0))[:2])
    # The first partner has come furthest, and gets the middle.
    first, others = (partners[:1], partners[1:]) if len(partners) % 2 else ((), partners)
    size = round(2.2 * stage.unit)

    def stand(partner: str, x: float, y: float, z: float, beat: int) -> None:
        hop = 0.4 * abs(math.sin(time * 4 + beat * 1.1)) * won
        draw_at(picture(f"monsters/{partner}.png", size).varied(grown), *locate((x, y + hop + 1, z))[:2])

    for beat, (partner, x) in reversed(list(enumerate(zip(others, _SPOTS, strict=False)))):
        stand(partner, x if len(others) > 2 else math.copysign(STATION_XS[-1], x), PAD_HEIGHT, 0, beat)
    if won:
        draw_at(cup(stage.rest).varied(grown), *locate((0, PAD_HEIGHT, 0))[:2])
    else:
        cloud = picture("roulette/faint.png", round(2.6 * stage.unit)).varied(grown)
        draw_at(cloud, *locate((0, 2.6 + 1.5 * len(first) + 0.1 * math.sin(time * 1.7), 0))[:2])
    for partner in first:
        stand(partner, 0, (RIM_HEIGHT - 0.3) * min(1, grown) if won else PAD_HEIGHT, 0, 4)


def _draw_fireworks(ui: Ui, stage: Stage, time: float) -> None:
    """The first goes off at a `time` of 0."""
    sky = stage.rest.centre[1] - stage.live.top
    for index, (across, down, color) in enumerate(_ROCKETS if ui.decorated else ()):
        since = time - index * 0.22
        if since > 0 and (age := since % (_ROCKET_SECONDS + 0.13 * index) / 1.1) < 1:
            reach, x = 2 * stage.unit * ease_out(age), stage.live.x + stage.live.width * across
            y = stage.live.top + 1.2 * stage.unit + sky * down + 0.7 * stage.unit * age**2
            size = stage.unit * 0.3 * bump(age**0.6)
            for each in range(_SPARKS):
                # Every other spark flies less far, so that it bursts as a ball and not as a ring.
                angle, share = math.tau * each / _SPARKS + index, (1, 0.55, 0.85, 0.4)[each % 4]
                spark = sparkle(max(2, round(size * (0.4 + 0.6 * share) / 2) * 2), color)
                ui.screen.draw(
                    spark, x + share * reach * math.cos(angle), y + share * reach * math.sin(angle)
                )


def draw_cleared(ui: Ui, stage: Stage, age: float) -> None:
    """After a route, in the place of the capsules' tags."""
    _draw_fireworks(ui, stage, age)
    style = TextStyle(34, GOLD, outline=3, ink="#2b1503", drop=2)
    banner = fitted_sprite(_("Route cleared!"), style, ui.scale, 0.5, stage.live.width / ui.scale - 40)
    x, y = stage.rest.centre
    ui.screen.draw(
        banner.varied(1 if ui.calm else overshoot(age / 0.25)),
        x,
        y - CAPSULE_TOP * stage.unit - banner.height / 2,
    )


def result(explorer: Explorer, area: Box) -> Result:
    trek, journal = explorer.trek, explorer.journal
    won, record = trek.phase is Phase.WON, journal.ranks[trek.rank]
    rank = _(RANKS[trek.rank].name)
    reason = _("You fell {need} short on {route}.", need=trek.need, route=route_name(trek.route))
    if won and not explorer.is_shared and record.wins == 1 and journal.top_rank > trek.rank:
        reason = _("The {rank} rank is now open.", rank=_(RANKS[trek.rank + 1].name))
    elif won:
        reason = _("Every route cleared at {rank} rank.", rank=rank)
    best = _("{rank} record!", rank=rank)
    if record.score > trek.score:
        best = _("Best score {score}", score=brief(record.score))
    best = best if trek.score and not explorer.is_shared else ""
    note = " · ".join(filter(None, (best, _("Seed {seed}", seed=explorer.seed.code))))
    plate = NAVY.solid(20)._replace(edge=alpha(GOLD if won else CORAL, 0.7))
    look = Look(plate, TextStyle(24, GOLD if won else WARNING), muted=NAVY.muted)
    title = _("Expedition won!") if won else _("Out of teams")
    card = Result(title, reason, trek.score, note, shares=True, area=area, down=1, look=look)
    if explorer.outing:
        return _of_outing(card, explorer.outing)
    if won and not explorer.is_shared and journal.top_rank > trek.rank:
        return card._replace(onward=("restart", _("Next rank")))
    return card


def _of_outing(card: Result, outing: Outing) -> Result:
    """It has stars in place of a score, and leads back to the day's other tasks."""
    day = short_date(outing.day, outing.day)
    note = N_("Practice for {date} earns no stars.") if outing.practice else N_("Your Expedition of {date}")
    return card._replace(
        reason=_("All three routes cleared.") if outing.trek.phase is Phase.WON else card.reason,
        score=None,
        stars=None if outing.practice else outing.trek.cleared,
        note=_(note, date=day),
        shares=False,
        onward=("today", _("Today’s tasks")),
    )
