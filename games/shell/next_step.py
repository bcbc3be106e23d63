"""Works out where a result's card leads: to the date's next task, or to a mode that has not been tried."""

from datetime import date
from typing import Any, NamedTuple

from games.engine.links import write_query
from games.engine.text import _
from games.shell.manifest import HUB, Game
from games.shell.modes import ModeSaves
from games.shell.rewards.standing import Standing


class NextStep(NamedTuple):
    caption: str  # why it is offered
    label: str
    scene: str
    query: str


def after_task(standing: Standing, day: date, today: date) -> NextStep:
    """The date's next task or, once all are done, its page in Today."""
    tasks = standing.tasks_on(day)
    waiting = [each for each in tasks if not each.done and each.can_be_played(day, today)]
    if not waiting:
        query = write_query({"page": "today", "date": day})
        return NextStep(_("All tasks done!"), _("See your stars"), HUB, query)
    done = sum(each.done for each in tasks)
    caption = _("{done} of {all} tasks done", done=done, all=len(tasks))
    first = waiting[0]
    label = _("Next: {task}", task=_(first.task.title))
    return NextStep(caption, label, first.game.name, first.task.query(day))


def after_game(standing: Standing, game: Game[Any], saves: ModeSaves, today: date) -> NextStep | None:
    """A mode of this game that has not been tried, or else a task of today's that is not done."""
    for mode in game.modes:
        if mode is not game.dated_mode and not saves.of(mode).was_tried:
            label = _("Try {mode}", mode=_(mode.title))
            return NextStep(_("Not tried yet"), label, game.name, mode.query)
    waiting = [each for each in standing.tasks_on(today) if not each.done]
    if not waiting:
        return None
    # This game's own task comes first.
    first = min(waiting, key=lambda each: each.game is not game)
    label = _("Play {title}", title=_(first.task.title))
    return NextStep(_("A task for Today"), label, first.game.name, first.task.query(today))
