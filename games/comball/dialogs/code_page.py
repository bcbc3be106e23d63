"""Entering a deal's code by hand."""

from games.comball.rules.share import CodeError, read_code
from games.engine.text import N_
from games.shell.code_entry import CodeEntry


class CodePage(CodeEntry):
    heading, field, submit = N_("Enter a code"), N_("Table code"), N_("Open table")
    words = N_("Type the code that a friend shared, or paste their whole message, to play the same balls.")
    error = CodeError

    def action_for(self, text: str) -> str:
        return f"open_deal:{read_code(text).code}"
