"""`SettingsPage`: the Settings dialog, the same from every screen."""

from collections.abc import Iterator
from functools import partial

from games import __version__
from games.engine import languages, text
from games.engine.save.copies import Copy
from games.engine.save.settings import FULL_VOLUME
from games.engine.text import N_, _, join_sentences
from games.engine.ui.theme import GHOST_BUTTON, GOLD_BUTTON
from games.shell.dialogs.block import Block
from games.shell.dialogs.confirm import Confirm
from games.shell.dialogs.containers import Column
from games.shell.dialogs.contents import Space
from games.shell.dialogs.dialog import Dialog
from games.shell.manifest import Option
from games.shell.services import MUTE, REDUCED_MOTION, SHORTCUTS, VIBRATION
from games.shell.settings import rows
from games.shell.settings.copy_cards import CopyCard, copy_card
from games.shell.settings.export_page import ExportPage
from games.shell.settings.import_page import ImportPage
from games.shell.settings.language_page import LanguagePage
from games.shell.settings.no_room import replace_or_ask
from games.shell.settings.preview import RestorePreview
from games.shell.settings.progress import AllProgress

# Each quality's label, and its name for screen readers.
_QUALITIES = {
    "auto": (N_("Auto"), N_("Auto quality")),
    "full": (N_("Full"), N_("Full quality")),
    "light": (N_("Light"), N_("Light quality")),
}
_OFFLINE_PLAY = {
    "ready": N_("The arcade is kept for offline play."),
    "coming": N_("The arcade is not kept for offline play yet."),
    "unavailable": N_("The arcade cannot be kept for offline play here."),
}
_CREDITS = N_(
    "Pocket Arcade {version}\nMade with pygame-ce, pymunk and NumPy. "
    "Nunito, M PLUS Rounded 1c, Noto Sans SC and Noto Color Emoji are used under the SIL Open Font License."
)
_TRANSLATED = N_("Translated by a language model, and not yet checked by native speakers.")
_SILENT_MODE = N_("No sound? Silent mode mutes the arcade: check the switch or button on the side.")
_SAVED = N_("Saved on this device after every move. Export a copy to keep it safe or take it with you.")
_HOME_SCREEN = N_("Export before you add the arcade to your Home Screen, where it starts empty.")
_AT_RISK = N_("It can’t be saved here, and will be gone when you leave. Export it to keep it.")
_RESET = N_(
    "This erases your records, your collection and your settings on this device. "
    "Settings keeps a copy to restore."
)


class SettingsPage(Dialog):
    def __init__(self, progress: AllProgress) -> None:
        super().__init__(progress.shell, _("Settings"))
        self._progress = progress
        self._copy_cards = self._read_copy_cards()
        self._at_risk = self.shell.saves.at_risk  # as the page opened, so that its rows keep their places
        self._changed_volumes: set[str] = set()  # these are read out
        game_options = (option for game in progress.games for option in game.options)
        self._options = {
            option.key: option for option in (MUTE, VIBRATION, REDUCED_MOTION, SHORTCUTS, *game_options)
        }

    def body(self, width: float) -> Block:
        # Progress that is about to be lost comes first, where no one has to scroll to find it.
        if self._at_risk:
            blocks = [*self._saves(), *self._choices()]
        else:
            blocks = [*self._choices(), rows.heading(_("Saves"), self.palette), *self._saves()]
        return Column([*blocks, *self._about(), Space()], gap=rows.GAP)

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
            self._changed_volumes.add(field)
            if int(level) > getattr(self.shell.settings, field):
                self.shell.settings.switches.pop(MUTE.key, None)
            setattr(self.shell.settings, field, int(level))
            self.shell.save_settings()
            self.shell.audio.play("tap")

    def do_step_volume(self, field: str, step: str) -> None:
        level = getattr(self.shell.settings, field) + int(step)
        # Another window may have turned the volume to its end since the button was drawn.
        self.do_volume(field, max(0, min(FULL_VOLUME, level)))

    def do_export(self) -> None:
        self.shell.open(ExportPage(self._progress))

    def do_import(self) -> None:
        self.shell.open(ImportPage(self._progress))

    def do_ask_to_reset(self) -> None:
        reset = partial(replace_or_ask, self._progress, self._progress.reset)
        self.shell.open(Confirm(self.shell, _("Reset everything?"), _(_RESET), _("Erase"), reset))

    def do_restore(self, index: str) -> None:
        self.shell.open(RestorePreview(self._progress, self._copy_cards[int(index)].copy))

    def do_ask_to_discard(self, index: str) -> None:
        question = _("The copy of your earlier progress is erased. It can’t be undone.")
        discard = partial(self._discard, self._copy_cards[int(index)].copy)
        self.shell.open(Confirm(self.shell, _("Discard the copy?"), question, _("Discard"), discard))

    def _discard(self, copy: Copy) -> None:
        self._progress.discard(copy)
        self._copy_cards = self._read_copy_cards()

    def _read_copy_cards(self) -> list[CopyCard]:
        return [copy_card(copy, self._progress.games) for copy in self._progress.copies()]

    def _choices(self) -> Iterator[Block]:
        yield rows.link_row("languages", "globe", _("Language"), languages.NAMES[text.language], self.palette)
        yield from self._sound()
        yield from self._picture()
        yield rows.heading(_("Keyboard"), self.palette)
        yield self._switch(SHORTCUTS)
        for game in self._progress.games:
            if game.options:
                yield rows.heading(_(game.title), self.palette)
                yield from map(self._switch, game.options)

    def _sound(self) -> Iterator[Block]:
        yield rows.heading(_("Sound"), self.palette)
        for field in ("music", "effects"):
            level = getattr(self.shell.settings, field)
            yield rows.volume_row(field, level, self.palette, announced=field in self._changed_volumes)
        yield self._switch(MUTE)
        if self.shell.host.is_ios:
            yield rows.note(_(_SILENT_MODE), self.palette)
        if self.shell.host.can_vibrate or self.shell.pads.can_rumble:
            yield self._switch(VIBRATION)

    def _picture(self) -> Iterator[Block]:
        host = self.shell.host
        yield rows.heading(_("Picture"), self.palette)
        yield self._switch(REDUCED_MOTION)
        if host.can_fullscreen:
            detail = _("Fill the screen until you leave.")
            yield rows.switch_row("fullscreen", _("Fullscreen"), detail, self.palette, on=host.fullscreen)
        in_use = self.shell.settings.quality
        qualities = [
            rows.choice_button(f"quality:{quality}", _(label), _(name), chosen=quality == in_use)
            for quality, (label, name) in _QUALITIES.items()
        ]
        advice = _("Light is plainer, and easier on an old phone. Auto turns it down when play stutters.")
        yield rows.button_card(_("Picture quality"), [advice], qualities, self.palette)

    def _switch(self, option: Option) -> Block:
        is_on = self.shell.is_on(option)
        return rows.switch_row(
            f"switch:{option.key}", _(option.label), _(option.detail), self.palette, on=is_on
        )

    def _saves(self) -> Iterator[Block]:
        buttons = [
            rows.card_button("export", _("Export"), GOLD_BUTTON if self._at_risk else GHOST_BUTTON),
            rows.card_button("import", _("Import")),
            rows.card_button("ask_to_reset", _("Reset"), rows.DANGER_BUTTON),
        ]
        yield rows.button_card(
            _("Your progress"), [self._advice()], buttons, self.palette, urgent=self._at_risk
        )
        for index, card in enumerate(self._copy_cards):
            yield card.block(index, self.palette)

    def _advice(self) -> str:
        """Returns what the player should know about keeping their progress on this device."""
        if self._at_risk:
            return _(_AT_RISK)
        if self.shell.host.is_ios:
            return join_sentences(_(_SAVED), _(_HOME_SCREEN))
        return _(_SAVED)

    def _about(self) -> Iterator[Block]:
        yield rows.heading(_("About"), self.palette)
        if self.shell.host.offline_play is not None:
            yield rows.note(_(_OFFLINE_PLAY[self.shell.host.offline_play]), self.palette)
        yield rows.note(_(_CREDITS, version=__version__), self.palette)
        if text.language != languages.ENGLISH:
            yield rows.note(_(_TRANSLATED), self.palette)
