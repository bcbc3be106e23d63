"""JavaScript objects for the stand-in, with the limits of pygbag's C bridge (its browsermodule.c).

pythons.js is at the other end, in a real page. This side asks on stdout and the page answers on stdin, one
line of JSON each.
"""

import base64
import json
import os
import sys
import traceback
import types
import weakref
from pathlib import Path

_requests = sys.stdout
_callbacks = []


def temporary_file(path):
    """Returns where a file of the browser's /tmp is kept, so that the machine's own /tmp is left alone."""
    return Path(os.environ["TMPDIR"], Path(path).name)


def receive():
    """Returns the page's next message, after saving the files that its scripts have written."""
    line = sys.stdin.readline()
    if not line:
        os._exit(0)
    message = json.loads(line)
    for path, content in message.get("files", {}).items():
        temporary_file(path).write_bytes(base64.b64decode(content))
    return message


def ask(**request):
    """Returns the page's reply to a request, running any callback that the page calls meanwhile."""
    print(json.dumps(request), file=_requests, flush=True)
    reply = receive()
    while "callback" in reply:
        _run_callback(reply["callback"])
        print(json.dumps({"returned": True}), file=_requests, flush=True)
        reply = receive()
    if "error" in reply:
        raise Exception(reply["error"])
    return reply


class JsObject:
    def __init__(self, handle):
        vars(self)["_handle"] = handle

    def __getattr__(self, name):
        return _from_page(ask(get=name, on=self._handle))

    def __setattr__(self, name, value):
        ask(set=name, to=_to_page(value), on=self._handle)

    def __call__(self, *arguments):
        return _from_page(ask(call=[_to_page(argument) for argument in arguments], on=self._handle))

    def __next__(self):
        step = self.next()
        if step.done:
            raise StopIteration
        return step.value


window = JsObject(0)


def _from_page(reply):
    if "handle" in reply:
        return JsObject(reply["handle"])
    return reply.get("value")


def _to_page(value):
    if isinstance(value, JsObject):
        return {"handle": value._handle}
    if isinstance(value, str):
        # The bridge hands over a C string of UTF-8, which JavaScript reads as Latin-1.
        return value.encode().partition(b"\0")[0].decode("latin-1")
    if value is None or isinstance(value, float):
        return value
    if isinstance(value, int) and abs(value) < 2**31:
        return value
    if isinstance(value, types.FunctionType):
        # The bridge holds a function weakly, so one that has no other name does nothing.
        _callbacks.append(weakref.ref(value))
        return {"function": len(_callbacks) - 1}
    raise TypeError(f"{value!r} does not reach JavaScript whole")


def _run_callback(number):
    callback = _callbacks[number]()
    try:
        if callback:
            callback()
    except Exception:
        traceback.print_exc()
