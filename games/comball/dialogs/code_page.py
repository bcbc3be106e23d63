"""Entering a deal's code, or a link with a replay, by hand."""

from games.comball.rules.share import CodeError, link_query, read_message
from games.engine.text import N_
from games.shell.code_entry import CodeEntry


class CodePage(CodeEntry):
    heading, field, submit = N_("Enter a code"), N_("Table code"), N_("Open table")
    words = N_("Type a friend’s code, or paste their whole message, to play the same balls or watch.")
    error = CodeError

    def action_for(self, text: str) -> str:
        link = read_message(text)
        if link.notice:
            self.shell.toasts.notify(link.notice)
        return f"open_link:{link_query(link.deal, link.replay)}"
