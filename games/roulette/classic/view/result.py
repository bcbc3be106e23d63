"""What the shell's card says of a run that has ended."""

from games.engine.render.color import alpha
from games.engine.text import _, brief, join_sentences
from games.engine.ui.box import Box
from games.engine.ui.theme import CORAL, GOLD, NAVY, WARNING, TextStyle
from games.roulette.classic.rules.run import Run
from games.roulette.classic.view.messages import fainted
from games.roulette.rules.roles import Role
from games.shell.result import Result, ResultStyle


def card(run: Run, top_bank: int, area: Box) -> Result:
    """The card for a run that has ended. It leaves out the score, which the panel shows as the bank."""
    # With tells on, the bank can grow past the record that the run set earlier.
    is_record = run.set_record and run.bank == top_bank
    color = GOLD if is_record else CORAL
    trap = _("Capsule {number} was the trap.", number=run.roles.index(Role.FAINT) + 1)
    medal = _("{medal} medal", medal=_(run.medal.name)) if run.medal else ""
    why_no_record = "" if is_record else _why_no_record(run, top_bank)
    plate = NAVY.solid(16)._replace(edge=alpha(color, 0.7))
    return Result(
        title=_("New record!") if is_record else _("Run over"),
        reason=join_sentences(trap, fainted(run)),
        note=" · ".join(note for note in (medal, why_no_record) if note),
        replays=False,
        area=area,
        down=1,
        look=ResultStyle(plate, TextStyle(21, color), ink=WARNING, muted=NAVY.muted),
        announced=True,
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
