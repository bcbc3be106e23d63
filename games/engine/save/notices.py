"""`SaveNotices`: what the player has to be told about their saves, each thing once a visit."""

from games.engine.host.protocol import StorageError
from games.engine.text import N_, _, listed

TOO_NEW = N_("Your {game} save is from a newer version. It is left as it is, so this visit won’t be saved.")
DAMAGED = N_("Your {game} save could not be read, so its last good copy is in use.")
MISSING = N_("Your {game} save was missing, so its last good copy is in use.")
LOST = N_("Your {game} save could not be read. It was set aside, and you start afresh.")
READABLE_AGAIN = N_("An earlier {game} save can be read again. Restore or discard it in Settings.")
_UNSAVED = N_("Progress can’t be saved: {reason}. To keep it, use Export in Settings.")


class SaveNotices:
    def __init__(self) -> None:
        self._told: set[tuple[str, str]] = set()
        self._waiting: dict[str, list[str]] = {}  # the sections that each notice is about
        self._failure: str | None = None  # why storage first failed
        self._failure_is_told = False

    def tell(self, notice: str, section: str) -> None:
        if (notice, section) not in self._told:
            self._told.add((notice, section))
            self._waiting.setdefault(notice, []).append(section)

    def tell_unsaved(self, error: StorageError) -> None:
        if self._failure is None:
            self._failure = as_reason(error)

    def take(self) -> list[str]:
        """Returns the notices not yet given. The same trouble in several sections is one notice."""
        notices = [
            _(notice, game=listed([_(section.title()) for section in sections]))
            for notice, sections in self._waiting.items()
        ]
        self._waiting.clear()
        if self._failure is not None and not self._failure_is_told:
            self._failure_is_told = True
            notices.append(_(_UNSAVED, reason=self._failure))
        return notices


def as_reason(error: StorageError) -> str:
    """Returns the error's message as it is written in the middle of a sentence."""
    message = str(error)
    if message[:1].isupper():  # as the operating system writes its own
        return message[0].lower() + message[1:]
    return message
