"""Which language and region the player should have, and fetching the language."""

from games.engine import languages, text
from games.engine.host.protocol import Host
from games.engine.links import Link
from games.engine.save.settings import Settings
from games.engine.text import _
from games.engine.ui.widgets.toast import Toasts


class Language:
    """Picks the language: a link's or the command's first, then the player's choice, then the device's."""

    def __init__(self, host: Host, settings: Settings, toasts: Toasts) -> None:
        self._host = host
        self._settings = settings
        self._toasts = toasts
        self._linked = ""  # the tag that a link asked for, which lasts for this visit
        self._settled: tuple[str, str] | None = None  # the link's and the setting's, as last met or given up

    @property
    def chosen(self) -> str:
        """The code of the language that the link or the player asked for. Empty if neither has."""
        tag = self._linked or self._settings.language
        return languages.best([tag]) if tag else ""

    @property
    def awaited(self) -> bool:
        """Whether a language has been asked for, and has neither come nor failed yet."""
        return self._settled != (self._linked, self._settings.language)

    def follow_link(self, link: Link) -> None:
        self._linked = link.word("lang") or self._linked

    def choose(self, code: str) -> None:
        self._linked = ""
        self._settings.language = code
        self._settled = None

    def switch_when_ready(self) -> bool:
        """Puts the awaited language in use once its files are here.

        Returns whether that changes any words, in which case the caller must renew those on screen.
        """
        if not self.awaited:
            return False
        code = self.chosen or languages.best(self._host.languages)
        has_files = code == languages.ENGLISH or self._host.fetch_language(code)
        if has_files is None:
            return False
        self._settled = (self._linked, self._settings.language)
        if not has_files:
            self._toasts.notify(_("That language could not be downloaded. Check your connection."))
            code = text.language
        self._host.show_language(code)
        return self._switch_to(code)

    def _switch_to(self, code: str) -> bool:
        """Returns whether any words change. None do for a region that only starts its week on another day."""
        linked = [self._linked] if languages.region_of(self._linked) else []
        region = languages.best_region(code, [*linked, *self._host.languages])
        if (code, region) == (text.language, text.region):
            return False
        before = (text.language, text.formats)
        text.use(code, region)
        if (text.language, text.formats) == before:
            return False
        self._toasts.reword()
        return True
