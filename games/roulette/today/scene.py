"""The screen of Today's Expedition, or of another date's."""

from collections.abc import Hashable, Iterator

from games.engine.render.sprite import Sprite
from games.engine.save.days import MOST_STARS
from games.engine.text import _, short_date
from games.engine.ui.box import Box
from games.engine.ui.buttons import button
from games.engine.ui.frame import Ui
from games.engine.ui.theme import GOLD, SUBDUED_BUTTON
from games.roulette.expedition.base_scene import ExpeditionScene
from games.roulette.expedition.view import result
from games.roulette.today import TODAY
from games.roulette.today.dialogs.replay_viewer import ReplayViewer
from games.roulette.today.rules import DatedExpedition
from games.shell.modes import NoRecords
from games.shell.result import Result


class Scene(ExpeditionScene[DatedExpedition, NoRecords]):
    def start(self) -> None:
        super().start()
        self._tagged_on = self.shell.today()
        if self._counts and not self.saved.history.was_played(self.round.day):
            self.shell.toast(_("Each route earns a star."), GOLD, "star")
        elif not (self.round.is_first_try or self.round.under_way or self.round.over):
            self.shell.toast(_("Each try has new capsules."), GOLD, "restart")

    def on_open(self) -> None:
        """Shows the replay that the link holds, unless it would give away the try that is in play."""
        words = self.shell.link.parameters.get("replay")
        if words is None:
            return
        linked = DatedExpedition.replayed(self.round.day, words)
        if linked is None:
            self.shell.toasts.notify(_("That replay is damaged or cut off."))
        elif linked.seed == self.round.seed and not self.round.over:
            self.shell.toasts.notify(_("The score to beat is {score}.", score=linked.score))
        else:
            self.shell.open(ReplayViewer(self.shell, self.manifest, linked))

    # Only a scene's pictures are baked ahead, so it stands in for the replay that is open over it.
    @property
    def scenery(self) -> Hashable:
        return self._viewer.scenery if self._viewer else super().scenery

    def pictures_ahead(self, ui: Ui) -> Iterator[Sprite | None]:
        return self._viewer.pictures_ahead(ui) if self._viewer else super().pictures_ahead(ui)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._tagged_on != self.shell.today():  # the Expedition's date may have come
            self._tagged_on = self.shell.today()
            self.heading_tags = self.tags()

    def tags(self) -> tuple[str, ...]:
        return (self._date_in_words,) if self._counts else (self._date_in_words, _("Shared"))

    def picker_buttons(self) -> tuple[tuple[str, str], ...]:
        return (("start_afresh", _("Restart")),) if self.round.under_way else ()

    def do_start_afresh(self) -> None:
        fresh = TODAY.next_round(self.saved, self.random)
        self.start_round(TODAY, fresh, title=_("Restart?"), yes=_("Restart"))

    def result_card(self, area: Box) -> Result:
        """A card with stars in place of a score."""
        expedition = self.round
        history = self.saved.history
        card = result.plain_card(expedition, area)
        if expedition.won:
            card = card._replace(reason=_("All three routes cleared."))
        best = history.stars_on(expedition.day)
        if not history.was_played(expedition.day) or best < expedition.cleared:
            return card._replace(
                note=_("Played too early for the stars of {date}.", date=self._date_in_words)
            )
        if best > expedition.cleared:
            note = _(
                "{date} keeps its {stars} of {all} stars.",
                date=self._date_in_words,
                stars=best,
                all=MOST_STARS,
            )
        else:
            note = _("Your Expedition of {date}", date=self._date_in_words)
        return card._replace(stars=expedition.cleared, note=note)

    def draw_end_button(self, ui: Ui, box: Box) -> None:
        button(ui, "today", _("Today’s tasks"), box, SUBDUED_BUTTON, icon="calendar")

    @property
    def _viewer(self) -> ReplayViewer | None:
        return next((modal for modal in self.shell.modals if isinstance(modal, ReplayViewer)), None)

    @property
    def _counts(self) -> bool:
        """Whether a move made now would be entered in the calendar."""
        return TODAY.counts(self.saved, self.round.day, self.shell.today())

    @property
    def _date_in_words(self) -> str:
        return short_date(self.round.day, self.shell.today())
