"""What the shell's card says of a run that has ended."""

from games.engine.render.color import alpha
from games.engine.text import _, brief
from games.engine.ui.box import Box
from games.engine.ui.theme import CORAL, GOLD, NAVY, WARNING, TextStyle
from games.roulette.rules.progress import Progress, Role, Run
from games.roulette.view.messages import fainted
from games.shell.result import Look, Result


def of(progress: Progress, area: Box) -> Result:
    """The card for a run that has ended. It leaves out the score, which the panel shows as the bank."""
    run = progress.run
    top_bank = progress.records.bank
    # With tells on, the bank can grow past the record that the run set earlier.
    is_record = run.set_record and run.bank == top_bank
    color = GOLD if is_record else CORAL
    trap = _("Capsule {number} was the trap.", number=run.roles.index(Role.FAINT) + 1)
    notes = [_("{medal} medal", medal=_(run.medal.name))] if run.medal else []
    if not is_record and (note := _why_no_record(run, top_bank)):
        notes.append(note)
    look = Look(NAVY.solid(16)._replace(edge=alpha(color, 0.7)), TextStyle(21, color), WARNING, NAVY.muted)
    title = _("New record!") if is_record else _("Run over")
    reason = f"{trap} {fainted(run)}"
    return Result(
        title, reason, note=" · ".join(notes), replays=False, area=area, down=1, look=look, announced=True
    )


def _why_no_record(run: Run, top_bank: int) -> str:
    """The note for a run whose bank is not the new top bank. It is empty for one that equalled it."""
    if run.used_tells and run.set_record:
        return _("Top bank {bank}, set before tells came on.", bank=brief(top_bank))
    if run.used_tells:
        return _("Records stopped when tells came on.")
    if top_bank > run.bank:
        return _("Top bank {bank}", bank=brief(top_bank))
    return ""
