"""Which language the player should have, and fetching it."""

from games.engine import languages, text
from games.engine.host.protocol import Host
from games.engine.links import parameter
from games.engine.save.settings import Settings
from games.engine.text import _
from games.engine.ui.toast import Toasts


class Language:
    """A link's or the command's language comes first, then the player's choice, then the device's."""

    def __init__(self, host: Host, settings: Settings, toasts: Toasts) -> None:
        self._host, self._settings, self._toasts = host, settings, toasts
        self._visiting = ""
        self._settled: tuple[str, str] | None = None  # the wishes that were last met, or given up

    @property
    def chosen(self) -> str:
        """Empty while it follows the device."""
        wish = self._visiting or self._settings.language
        return wish and languages.best([wish])

    @property
    def awaited(self) -> bool:
        return self._settled != (self._visiting, self._settings.language)

    def follow_link(self, query: str) -> None:
        self._visiting = parameter(query, "lang") or self._visiting

    def choose(self, code: str) -> None:
        self._visiting, self._settings.language, self._settled = "", code, None

    def arrived(self) -> str | None:
        """The language to change to, once its files are here. It is returned only once."""
        if not self.awaited:
            return None
        wanted = self.chosen or languages.best(self._host.languages)
        there = wanted == languages.ENGLISH or self._host.fetch_language(wanted)
        if there is None:
            return None
        self._settled = (self._visiting, self._settings.language)
        if not there:
            self._toasts.notify(_("That language could not be downloaded. Check your connection."))
        self._host.show_language(wanted if there else text.language)
        return wanted if there and wanted != text.language else None
