"""A voice for Orca that prints a line of JSON for each thing it is to say, and null when it is cut off."""

import json

from gi.repository import GLib
from orca import speechserver
from orca.speechserver import SayAllContext

# About 180 words a minute.
MILLISECONDS_A_CHARACTER = 55


def _write(words):
    print(json.dumps(words), flush=True)


class SpeechServer(speechserver.SpeechServer):
    _reading = None  # the timer, the passage and Orca's callback, while a page is being read out

    @staticmethod
    def getSpeechServer(info=None):  # noqa: N802
        return SpeechServer()

    def speak(self, text=None, acss=None, interrupt=True):
        # Like Orca's own voice, this one ignores `interrupt`. Only `stop` cuts it off.
        if text and text.strip():
            _write(text.strip())

    def sayAll(self, passages, on_progress):  # noqa: N802
        """Like Orca's own voice, this asks for a passage only once it has had time to say the last."""
        GLib.idle_add(self._read_next, passages, on_progress)

    def _read_next(self, passages, on_progress):
        passage, _voice = next(passages, (None, None))
        if passage:
            self.speak(passage.utterance)
            GLib.idle_add(on_progress, passage.copy(), SayAllContext.PROGRESS)
            lasts = MILLISECONDS_A_CHARACTER * len(passage.utterance)
            timer = GLib.timeout_add(lasts, self._finish, passage, passages, on_progress)
            self._reading = (timer, passage, on_progress)

    def _finish(self, passage, passages, on_progress):
        self._reading = None
        passage.currentOffset = passage.endOffset
        on_progress(passage, SayAllContext.COMPLETED)
        self._read_next(passages, on_progress)

    def stop(self):
        _write(None)
        if self._reading:
            timer, passage, on_progress = self._reading
            self._reading = None
            GLib.source_remove(timer)
            GLib.idle_add(on_progress, passage, SayAllContext.INTERRUPTED)
