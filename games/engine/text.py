"""Translates every word that a player sees or hears, as a whole sentence or label.

Values go in by name, and numbers are written here: `_("Sold for {coins}", coins=10_000)`.
"""

import json
from collections.abc import Callable, Sequence
from datetime import date
from gettext import GNUTranslations, NullTranslations
from typing import Any

from games.engine import languages
from games.engine.formats import Formats, first_weekday_in, with_regional_separators

# These marks are a full character wide, and include the gap that follows them.
_WIDE_MARKS = tuple("。！？、，：；）」』")
_SENTENCE_ENDS = tuple(".!?…。！？")
_WIDE_FULL_STOP_LANGUAGES = ("ja", "zh-CN")

language = languages.ENGLISH
region = ""  # such as "MX", or empty if the player's is not known
catalogue = NullTranslations()
formats = Formats()
_first_weekday = 0


def use(code: str, in_region: str = "") -> None:
    """Switches to the language `code`, with the separators and the week of a region such as "MX".

    The caller must renew whatever holds words that were made or measured before.
    """
    global language, region, catalogue, formats, _first_weekday
    language = code
    region = in_region
    if code == languages.ENGLISH:
        catalogue = NullTranslations()
    else:
        with (languages.folder(code) / languages.CATALOGUE).open("rb") as file:
            catalogue = GNUTranslations(file)
    formats = _formats_for(code, in_region)
    _first_weekday = first_weekday_in(code, in_region)


def _formats_for(code: str, in_region: str) -> Formats:
    """The formats of the language `code`, with the separators that a region uses for it."""
    if code == languages.ENGLISH:
        usual = Formats()
    else:
        usual = Formats(**json.loads((languages.folder(code) / languages.FORMATS).read_bytes()))
    return with_regional_separators(usual, code, in_region)


class Words(str):
    """A translated text that remembers the call which made it, so that `reworded` can repeat that call."""

    __slots__ = ("made_by",)
    made_by: tuple[Callable[..., str], tuple[object, ...], dict[str, object]]

    def __str__(self) -> str:
        """The text itself and not a copy, so that `str(error)` still remembers how it was made."""
        return self


def reworded(words: str) -> str:
    """The same text in the language now in use, if it came from this module. Any other is returned as is."""
    if not isinstance(words, Words):
        return words
    make, arguments, values = words.made_by
    new_arguments = [_reworded_value(argument) for argument in arguments]
    new_values = {name: _reworded_value(value) for name, value in values.items()}
    return make(*new_arguments, **new_values)


def _reworded_value(value: object) -> Any:
    if isinstance(value, str | Exception):
        return reworded(str(value) if isinstance(value, Exception) else value)
    if isinstance(value, list):
        return [_reworded_value(each) for each in value]
    return value


def _remembered(result: str, make: Callable[..., str], *arguments: object) -> str:
    """`result` as `Words` that were made by `make(*arguments)`."""
    words = Words(result)
    words.made_by = (make, arguments, {})
    return words


class _MessageInContext(str):
    context: str


def _(message: str, /, **values: object) -> str:
    """The translation of `message`, with `values` in its placeholders."""
    if isinstance(message, _MessageInContext):
        translation = catalogue.pgettext(message.context, str(message))
    else:
        translation = catalogue.gettext(message)
    words = Words(_filled(translation, values) if values else translation)
    words.made_by = (_, (message,), values)
    return words


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    """The translation of the form that suits `count`. Both forms may hold `{count}`."""
    words = Words(_filled(catalogue.ngettext(one, many, count), {**values, "count": count}))
    words.made_by = (ngettext, (one, many, count), values)
    return words


def N_(message: str) -> str:
    """Marks a constant for translators. Whatever shows the constant passes it to `_`."""
    return message


def NC_(context: str, message: str) -> str:
    """Marks a constant whose words mean something else elsewhere, and so need a translation of their own."""
    marked = _MessageInContext(message)
    marked.context = context
    return marked


def join_sentences(*sentences: str) -> str:
    """The sentences as one text, with a space between two unless the first ends in Japanese or Chinese.

    Empty sentences are left out.
    """
    joined = ""
    for sentence in sentences:
        if joined and sentence and not joined.endswith(_WIDE_MARKS):
            joined += " "
        joined += sentence
    return _remembered(joined, join_sentences, *sentences)


def as_sentence(label: str) -> str:
    """A title or label with the language's full stop after it, unless it is empty or has an end already."""
    if not label or label.endswith(_SENTENCE_ENDS):
        full_stop = ""
    elif language in _WIDE_FULL_STOP_LANGUAGES:
        full_stop = "。"
    else:
        full_stop = "."
    return _remembered(label + full_stop, as_sentence, label)


def listed(names: Sequence[str]) -> str:
    """The names as the language lists them, such as "a, b and c"."""
    if len(names) == 1:
        return names[0]
    all_but_last = formats.comma.join(names[:-1])
    return _remembered(formats.last_of_list.format(all_but_last, names[-1]), listed, list(names))


def number(value: int) -> str:
    """A whole number with its thousands separated."""
    return f"{value:,}".replace(",", formats.group)


def decimal(value: float, form: str = "g") -> str:
    """A fraction with the player's decimal separator. `form` is a format specification such as ".2f"."""
    return format(value, form).replace(".", formats.decimal)


def brief(value: int, least: int = 10_000_000, *, terse: bool = False) -> str:
    """A number, shortened as in "12.3M" from `least` up, so that no figure is too long for its place.

    `terse` keeps to English's one-letter units, for a place where the language's own do not fit.
    """
    english = Formats()
    units = english.units if terse else formats.units
    for zeros, form in units:
        if value >= max(least, 10**zeros):
            tenths = value * 10 // 10**zeros
            whole_units = tenths // 10
            has_room_for_tenths = whole_units < 1000
            return form.format(decimal(tenths / 10) if has_room_for_tenths else whole_units)
    return number(value)


def short_date(day: date, today: date | None = None) -> str:
    """A date such as "9 Mar 2027", without the year if that is the year of `today`."""
    forms = formats.days if today and day.year == today.year else formats.dates
    return _remembered(forms[day.month - 1].format(day=day.day, year=day.year), short_date, day, today)


def month_of(day: date) -> str:
    """The month and year of a date, such as "Mar 2027"."""
    return _remembered(formats.months[day.month - 1].format(year=day.year), month_of, day)


def weekdays() -> Sequence[str]:
    """The short names of the days, from Monday, so that `date.weekday()` is an index into them."""
    return formats.weekdays


def first_weekday() -> int:
    """The day that starts a calendar's week in the player's region, from 0 for Monday to 6 for Sunday."""
    return _first_weekday


def _filled(message: str, values: dict[str, object]) -> str:
    return message.format_map({name: _written(value) for name, value in values.items()})


def _written(value: object) -> object:
    """A placeholder's value, with the player's separators if it is a number."""
    if type(value) is int:
        return number(value)
    if type(value) is float:
        return decimal(value)
    return value
