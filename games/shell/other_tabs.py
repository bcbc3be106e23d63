"""`OtherTabs`: picks up what another open copy of the arcade has saved."""

from games.engine.save import settings
from games.engine.text import _
from games.shell.services import Shell

_CHECK_SECONDS = 0.5


class OtherTabs:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._since_check = 0.0

    @property
    def check_is_due(self) -> bool:
        return self._since_check >= _CHECK_SECONDS

    def advance(self, seconds: float) -> None:
        self._since_check += seconds

    def catch_up(self) -> bool:
        """Reads again whatever has changed. Returns whether the scene has to be reopened."""
        shell = self._shell
        self._since_check = 0.0
        if shell.saves.changed_elsewhere(settings.SECTION):
            shell.reload_settings()
        if shell.destination is not None:
            return False
        if shell.saves.changed_elsewhere(shell.scene_name):
            shell.reopen()
            shell.toasts.notify(_("Caught up with your progress from another window."))
            return True
        shell.saved_games.catch_up(in_play=shell.scene_name)
        return False
