"""Draws each kind of reveal unseen, so that a real one finds its pictures made."""

from collections.abc import Iterator
from functools import partial

from games.roulette import hud, messages, monsters, squad
from games.roulette.layout import Layout
from games.roulette.looks import ROLES
from games.roulette.reveal import Reveal
from games.roulette.rules import Pull, Role, Run
from games.roulette.stage import CLOSED_TAGS, Stage, lights_after
from games.ui.buttons import button_face
from games.ui.frame import Ui

_CATCHES = {Role.ALLY: monsters.COMMON[0], Role.RARE: monsters.RARE[0], Role.FAINT: None}
# One in each size of the burst of light.
_AGES = (0.05, 0.1, 0.4)


def rehearse_reveals(ui: Ui, layout: Layout, stage: Stage, run: Run) -> Iterator[None]:
    """A job for the oven. Its pulls are made up, and say nothing of what the capsules hold."""
    backdrop, screen = stage.arena.picture, ui.screen
    for role, look in ROLES.items():
        left, right = (other for other in Role if other is not role)
        pull = Pull(1, (left, role, right), run.encounter, run.ally_payout, _CATCHES[role], False)
        draw_stage = partial(stage.draw, screen, lights_after(pull), CLOSED_TAGS, particles=True, lean=True)
        for draw in (
            *(partial(draw_stage, Reveal(pull, age)) for age in _AGES),
            partial(stage.draw_catch, screen, Reveal(pull, _AGES[-1]), (0, 0), squad.SIZE),
            partial(hud.Hud().draw_top, ui, layout, backdrop, run, pull, 0),
            partial(hud.draw_message, ui, layout, backdrop, messages.Message("0", look.color)),
        ):
            yield
            ui.rehearse(draw)
        ui.rehearse(partial(button_face, ui, layout.bottom.opens[1], look.button, "disabled"))
