"""`AllProgress`: everything that the player has saved, to be exported, imported, reset or restored."""

from collections.abc import Mapping
from contextlib import suppress

from games.engine.host.protocol import StorageError
from games.engine.save import settings
from games.engine.save.copies import Copies, Copy, NoRoomError, has_games
from games.engine.save.fields import Data
from games.engine.save.notices import as_reason
from games.engine.save.settings import Settings
from games.engine.save.store import Check
from games.engine.save.transfer import Export, Unreadable, read_export
from games.engine.text import _, join_sentences
from games.shell import lineup
from games.shell.services import Shell


class AllProgress:
    """Import, Reset and Restore first keep a copy of what they replace.

    Where there is no room for it they change nothing and raise `NoRoomError`, unless `needs_copy` is False.
    """

    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.games = lineup.games()
        self._checks: dict[str, Check] = {game.name: game.read for game in self.games}
        self._checks[settings.SECTION] = Settings.from_data
        self._copies = Copies(shell.host.storage, self._checks)

    def sections(self) -> dict[str, Data]:
        return self.shell.saves.snapshot(self._checks)

    def unreadable(self) -> Unreadable:
        return self.shell.saves.unreadable(self._checks)

    def copies(self) -> list[Copy]:
        return self._copies.listed()

    def read(self, offered: bytes) -> Export:
        return read_export(offered, self._checks)

    def take_import(self, export: Export, *, needs_copy: bool) -> None:
        self._keep_copies(export.sections, needs_copy=needs_copy)
        self._write(export.sections)
        for section, texts in export.unreadable.items():
            for text in texts:
                self.shell.saves.set_aside(section, text)
        self._start_over(_("Progress imported."))

    def restore(self, copy: Copy, *, needs_copy: bool) -> None:
        """Swaps a copy with what is there, so that restoring can itself be undone."""
        assert copy.sections is not None, "only a copy that can be read is offered"
        self._keep_copies(copy.sections, needs_copy=needs_copy, restoring=copy)
        self._write(copy.sections)
        if self.shell.saves.are_stored(copy.sections):
            with suppress(StorageError):
                self._copies.discard(copy)
        self._start_over(_("Progress restored."))

    def reset(self, *, needs_copy: bool) -> None:
        is_kept = self._keep_copies({name: {} for name in self._checks}, needs_copy=needs_copy)
        self.shell.saves.erase(self._checks)
        notice = _("Progress and settings were reset.")
        if is_kept:
            notice = join_sentences(notice, _("Settings can restore them."))
        self._start_over(notice)

    def discard(self, copy: Copy) -> None:
        try:
            self._copies.discard(copy)
        except StorageError as error:
            self.shell.toast(_("The copy could not be discarded: {reason}.", reason=as_reason(error)))
        else:
            self.shell.toast(_("The copy was discarded."))

    def _keep_copies(
        self, incoming: Mapping[str, Data], *, needs_copy: bool, restoring: Copy | None = None
    ) -> bool:
        """Keeps what `incoming` would replace, and returns whether there is now a copy of it.

        Where there is no room for a copy, raises `NoRoomError` if `needs_copy`. `restoring` is the copy
        that `incoming` comes from, if any.
        """
        try:
            # Another window's progress may differ from this one's, and would be replaced too.
            self._keep(self.shell.saves.other_windows_snapshot(self._checks), incoming, restoring)
            return self._keep(self.sections(), incoming, restoring)
        except NoRoomError:
            if needs_copy:
                raise
            return False

    def _keep(
        self, present: Mapping[str, Data], incoming: Mapping[str, Data], restoring: Copy | None
    ) -> bool:
        if not would_lose(present, incoming):
            return False
        replaced = {name: present.get(name, {}) for name in incoming}
        if not has_games(replaced):
            # A copy of settings alone must not empty the games when it is restored.
            replaced = {settings.SECTION: replaced[settings.SECTION]}
        return self._copies.keep(replaced, self.shell.today(), restoring)

    def _write(self, sections: Mapping[str, Data]) -> None:
        for section, data in sections.items():
            self.shell.saves.replace(section, data)

    def _start_over(self, notice: str) -> None:
        self.shell.reload_settings()
        self.shell.notifier.forget()
        self.shell.reopen()
        self.shell.toasts.notify(notice)


def would_lose(present: Mapping[str, Data], incoming: Mapping[str, Data]) -> bool:
    """Whether any incoming section would replace something other than itself."""
    return any(name in present and present[name] != data for name, data in incoming.items())
