"""Jobs for the oven: each kind of reveal is drawn unseen, so that a real one finds its pictures made."""

from collections.abc import Iterator
from functools import partial

from games.engine.render.sprite import Sprite
from games.engine.ui.buttons import button_face
from games.engine.ui.frame import Ui
from games.engine.ui.theme import DISABLED_BUTTON
from games.roulette.rules import monsters
from games.roulette.rules.game import Pull, Role, Run
from games.roulette.view import hud, messages, squad
from games.roulette.view.layout import Layout
from games.roulette.view.looks import ROLES
from games.roulette.view.reveal import Reveal
from games.roulette.view.stage import CLOSED_TAGS, Stage, lights_after

_CATCHES = {Role.ALLY: monsters.COMMON[0], Role.RARE: monsters.RARE[0], Role.FAINT: None}
# One in each size of the burst of light.
_AGES = (0.05, 0.1, 0.4)


def rehearse_hud(ui: Ui, layout: Layout, backdrop: Sprite, run: Run) -> Iterator[None]:
    for box in (*layout.bottom.opens, layout.bottom.lock):
        ui.rehearse(partial(button_face, ui, box, DISABLED_BUTTON, "disabled"))
    for role, look in ROLES.items():
        yield
        ui.rehearse(partial(hud.draw_message, ui, layout, backdrop, messages.Message("0", look.color)))
        ui.rehearse(partial(button_face, ui, layout.bottom.opens[1], look.button, "disabled"))
        yield
        ui.rehearse(partial(hud.Hud().draw_top, ui, layout, backdrop, run, _made_up(role, run), 0))


def rehearse_stage(ui: Ui, stage: Stage, run: Run) -> Iterator[None]:
    for role in ROLES:
        pull = _made_up(role, run)
        draw_stage = partial(stage.draw, ui.screen, lights_after(pull), CLOSED_TAGS, lean=True)
        for draw in (
            partial(draw_stage, None, particles=False),
            partial(draw_stage, Reveal(pull, _AGES[0]), particles=False),
            *(partial(draw_stage, Reveal(pull, age), particles=True) for age in _AGES),
            partial(stage.draw_catch, ui.screen, Reveal(pull, _AGES[-1]), (0, 0), squad.SIZE),
        ):
            yield
            ui.rehearse(draw)


def _made_up(role: Role, run: Run) -> Pull:
    """It says nothing of what the capsules hold."""
    left, right = (other for other in Role if other is not role)
    return Pull(1, (left, role, right), run.encounter, run.ally_payout, _CATCHES[role], False)
