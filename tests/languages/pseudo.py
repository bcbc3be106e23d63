"""A language that is English made 40% longer, by doubling letters."""

import re
from gettext import NullTranslations

from babel.messages.pofile import read_po

from tools.translate.catalogues import TEMPLATE
from tools.translate.template import english

PSEUDO = "pseudo"
GROWTH = 0.4


def lengthened(message):
    """The message with some letters doubled, evenly spread, and its placeholders untouched."""
    parts = re.findall(r"\{\w+\}|.", message, re.DOTALL)
    letters = [index for index, part in enumerate(parts) if part.isalpha()]
    more = min(len(letters), round(GROWTH * sum(len(part) == 1 for part in parts)))
    doubled = {letters[int((each + 0.5) * len(letters) / more)] for each in range(more)}
    return "".join(part * 2 if index in doubled else part for index, part in enumerate(parts))


class Pseudo(NullTranslations):
    def __init__(self):
        with TEMPLATE.open("rb") as file:
            self._longer = {form: lengthened(form) for message in read_po(file) for form in english(message)}

    def gettext(self, message):
        return self._longer.get(message, message)

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)

    def pgettext(self, context, message):
        return self.gettext(message)
