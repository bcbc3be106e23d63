"""A voice for Orca that prints a line of JSON for each thing it is to say, and null when it is cut off."""

import json

from orca import speechserver


def _write(words):
    print(json.dumps(words), flush=True)


class SpeechServer(speechserver.SpeechServer):
    @staticmethod
    def getSpeechServer(info=None):  # noqa: N802
        return SpeechServer()

    def speak(self, text=None, acss=None, interrupt=True):
        # Like Orca's own voice, this one ignores `interrupt`. Only `stop` cuts it off.
        if text and text.strip():
            _write(text.strip())

    def sayAll(self, utterances, on_progress):  # noqa: N802
        for context, _voice in utterances:
            self.speak(context.utterance)

    def stop(self):
        _write(None)
