"""What the shell's card says of a run that has ended."""

from games.engine.render.color import alpha
from games.engine.text import _, brief
from games.engine.ui.box import Box
from games.engine.ui.theme import CORAL, GOLD, NAVY, WARNING, TextStyle
from games.roulette.rules.progress import Progress, Role
from games.roulette.view.messages import fainted
from games.shell.result import Look, Result


def of(progress: Progress, area: Box) -> Result:
    """The bank is the score, and the panel above already shows it."""
    run, record = progress.run, progress.records.bank
    color = GOLD if run.set_record else CORAL
    trap = _("Capsule {number} was the trap.", number=run.roles.index(Role.FAINT) + 1)
    notes = [_("{medal} medal", medal=_(run.medal.name))] if run.medal else []
    if run.used_tells:
        notes.append(_("Tells were on, so no records were set."))
    elif record > run.bank:
        notes.append(_("Top bank {bank}", bank=brief(record)))
    look = Look(NAVY.solid(16)._replace(edge=alpha(color, 0.7)), TextStyle(21, color), WARNING, NAVY.muted)
    title = _("New record!") if run.set_record else _("Run over")
    reason = f"{trap} {fainted(run)}"
    return Result(
        title, reason, note=" · ".join(notes), replays=False, area=area, down=1, look=look, announced=True
    )
