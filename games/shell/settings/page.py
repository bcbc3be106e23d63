"""The Settings modal, the same from every screen."""

from collections.abc import Iterator

from games import __version__
from games.engine import languages, text
from games.engine.save.settings import FULL_VOLUME
from games.engine.text import N_, _
from games.engine.ui.box import Box
from games.engine.ui.frame import Ui
from games.engine.ui.theme import GHOST_BUTTON, GOLD_BUTTON, WARNING, ButtonStyle, Palette, Plate
from games.engine.ui.view import view
from games.shell.manifest import Option
from games.shell.modal import Confirm, Modal
from games.shell.services import REDUCED_MOTION, SHORTCUTS, VIBRATION
from games.shell.settings.export_page import ExportPage
from games.shell.settings.import_page import ImportPage
from games.shell.settings.language_page import LanguagePage
from games.shell.settings.preview import Preview
from games.shell.settings.progress import AllProgress
from games.shell.settings.rows import GAP, Buttons, Choice, Heading, Link, Note, Row, Switch, Volume

_DANGER_BUTTON = ButtonStyle(Plate("#4a1830", "#3a1228", 14, "#ff667e80"), WARNING)
_QUALITIES = {
    "auto": (N_("Auto"), N_("Auto quality")),
    "full": (N_("Full"), N_("Full quality")),
    "light": (N_("Light"), N_("Light quality")),
}
_CREDITS = N_(
    "Pocket Arcade {version}\nMade with pygame-ce, pymunk and NumPy. "
    "Nunito, M PLUS Rounded 1c, Noto Sans SC and Noto Color Emoji are used under the SIL Open Font License."
)
_TRANSLATED = N_("Translated by a language model, and not yet checked by native speakers.")
_SAVED = N_("Saved on this device after every move. Export a copy to keep it safe or take it with you.")
_HOME_SCREEN = N_("Export before you add the arcade to your Home Screen, where it starts empty.")
_AT_RISK = N_("It can’t be saved here, and will be gone when you leave. Export it to keep it.")
_KEPT = N_("What you had before your last Reset, Import or Restore. The next one replaces this copy.")
_RESET = N_(
    "This erases your records, your collection and your settings on this device. "
    "Settings keeps a copy to restore, until the next Reset or Import."
)


class SettingsPage(Modal):
    def __init__(self, progress: AllProgress) -> None:
        super().__init__(progress.shell, _("Settings"))
        self._progress, self._kept, self._at_risk = progress, progress.replaced(), self.shell.saves.at_risk
        self._turned: set[str] = set()  # the volumes to read out
        games_own = (option for game in progress.games for option in game.options)
        self._options = {option.key: option for option in (VIBRATION, REDUCED_MOTION, SHORTCUTS, *games_own)}

    def body_height(self, width: float) -> float:
        return sum(row.height(width) + GAP for row in self._rows())

    def draw_body(self, ui: Ui, body: Box) -> None:
        _draw_rows(ui, body, self._rows(), self.palette)

    def do_switch(self, key: str) -> None:
        self.shell.settings.switches[key] = not self.shell.is_on(self._options[key])
        self.shell.save_settings()

    def do_languages(self) -> None:
        self.shell.open(LanguagePage(self.shell))

    def do_fullscreen(self) -> None:
        self.shell.host.set_fullscreen(not self.shell.host.fullscreen)

    def do_quality(self, quality: str) -> None:
        self.shell.settings.quality = quality
        self.shell.save_settings()

    def do_volume(self, field: str, level: str | int) -> None:
        if int(level) != getattr(self.shell.settings, field):
            self._turned.add(field)
            setattr(self.shell.settings, field, int(level))
            self.shell.save_settings()
            self.shell.audio.play("tap")

    def do_step_volume(self, field: str, step: str) -> None:
        # Another window may have turned it since the button was drawn.
        self.do_volume(field, max(0, min(FULL_VOLUME, getattr(self.shell.settings, field) + int(step))))

    def do_export(self) -> None:
        self.shell.open(ExportPage(self._progress))

    def do_import(self) -> None:
        self.shell.open(ImportPage(self._progress))

    def do_ask_to_reset(self) -> None:
        self.shell.open(Confirm(self.shell, _("Reset everything?"), _(_RESET), _("Erase"), "reset"))

    def do_reset(self) -> None:
        self._progress.erase()

    def do_restore(self) -> None:
        progress = self._progress
        self.shell.open(Preview(progress, self._kept, _("Restore progress?"), _("Restore"), progress.restore))

    def do_ask_to_discard(self) -> None:
        question = _("The copy of your earlier progress is erased. It can’t be undone.")
        self.shell.open(Confirm(self.shell, _("Discard the copy?"), question, _("Discard"), "discard"))

    def do_discard(self) -> None:
        self._progress.discard()
        self._kept = {}
        self.shell.toast(_("The copy was discarded."))

    def _rows(self) -> tuple[Row, ...]:
        about: list[Row] = [Heading(_("About")), Note(_(_CREDITS, version=__version__))]
        about += [Note(_(_TRANSLATED))] * (text.language != languages.ENGLISH)
        # Progress that is about to be lost comes first, where no one has to scroll to find it.
        if self._at_risk:
            return (*self._saves(), *self._choices(), *about)
        return (*self._choices(), Heading(_("Saves")), *self._saves(), *about)

    def _choices(self) -> Iterator[Row]:
        settings, host = self.shell.settings, self.shell.host
        yield Link("languages", "globe", _("Language"), languages.NAMES[text.language])
        yield Heading(_("Sound"))
        for field in ("music", "effects"):
            yield Volume(field, getattr(settings, field), field in self._turned)
        if host.is_ios:
            yield Note(_("No sound? Silent mode mutes the arcade: check the switch or button on the side."))
        if host.can_vibrate or self.shell.pads.can_rumble:
            yield self._switch(VIBRATION)
        yield from (Heading(_("Picture")), self._switch(REDUCED_MOTION))
        if host.can_fullscreen:
            yield Switch(
                "fullscreen", _("Fullscreen"), _("Fill the screen until you leave."), host.fullscreen
            )
        levels = tuple(
            Choice(f"quality:{level}", _(label), name=_(name), chosen=level == settings.quality)
            for level, (label, name) in _QUALITIES.items()
        )
        advice = _("Light is plainer, and easier on an old phone. Auto turns it down when play stutters.")
        yield Buttons(_("Picture quality"), advice, levels)
        yield from (Heading(_("Keyboard")), self._switch(SHORTCUTS))
        for game in self._progress.games:
            if game.options:
                yield Heading(_(game.title))
                yield from map(self._switch, game.options)

    def _switch(self, option: Option) -> Switch:
        return Switch(f"switch:{option.key}", _(option.label), _(option.detail), self.shell.is_on(option))

    def _saves(self) -> Iterator[Row]:
        export = Choice("export", _("Export"), GOLD_BUTTON if self._at_risk else GHOST_BUTTON)
        choices = (export, Choice("import", _("Import")), Choice("ask_to_reset", _("Reset"), _DANGER_BUTTON))
        sentences = [_AT_RISK] if self._at_risk else [_SAVED, *[_HOME_SCREEN] * self.shell.host.is_ios]
        yield Buttons(_("Your progress"), " ".join(map(_, sentences)), choices, self._at_risk)
        if self._kept:
            discard = Choice("ask_to_discard", _("Discard"), _DANGER_BUTTON)
            yield Buttons(_("Earlier progress"), _(_KEPT), (Choice("restore", _("Restore")), discard))


@view
def _draw_rows(ui: Ui, body: Box, rows: tuple[Row, ...], palette: Palette) -> None:
    for row in rows:
        box, body = body.cut_top(row.height(body.width), GAP)
        row.draw(ui, box, palette)
