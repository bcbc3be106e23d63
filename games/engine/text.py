"""Every word that a player sees or hears passes through here, as a whole sentence or label.

Values go in by name, and whole numbers get their separators here: `_("Sold for {coins}", coins=10_000)`.
"""

from collections.abc import Sequence
from datetime import date
from gettext import NullTranslations

catalogue = NullTranslations()


def _(message: str, /, **values: object) -> str:
    return _filled(catalogue.gettext(message), values)


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    """Both forms may hold `{count}`."""
    return _filled(catalogue.ngettext(one, many, count), {**values, "count": count})


def N_(message: str) -> str:
    """Marks a constant for translators. Whatever shows it passes it to `_`."""
    return message


def number(value: int) -> str:
    return f"{value:,}"


_UNITS = {
    15: N_("{amount}Q"),
    12: N_("{amount}T"),
    9: N_("{amount}B"),
    6: N_("{amount}M"),
    3: N_("{amount}K"),
}


def brief(value: int, least: int = 10_000_000) -> str:
    """From `least` up it is written as 12.3M, so that no figure is too long for its place."""
    zeros = next((zeros for zeros in _UNITS if value >= max(least, 10**zeros)), 0)
    return _(_UNITS[zeros], amount=f"{value * 10 // 10**zeros / 10:g}") if zeros else number(value)


_MONTHS = (
    N_("Jan"), N_("Feb"), N_("Mar"), N_("Apr"), N_("May"), N_("Jun"),
    N_("Jul"), N_("Aug"), N_("Sep"), N_("Oct"), N_("Nov"), N_("Dec"),
)  # fmt: skip


def short_date(day: date, today: date | None = None) -> str:
    """It has its year unless that is `today`'s."""
    form = N_("{day} {month}") if today and day.year == today.year else N_("{day} {month} {year}")
    return _(form, day=day.day, month=_(_MONTHS[day.month - 1]), year=str(day.year))


def month_of(day: date) -> str:
    return _("{month} {year}", month=_(_MONTHS[day.month - 1]), year=str(day.year))


def listed(names: Sequence[str]) -> str:
    return _("{some} and {last}", some=", ".join(names[:-1]), last=names[-1]) if len(names) > 1 else names[0]


def _filled(message: str, values: dict[str, object]) -> str:
    if not values:
        return message
    return message.format_map({name: number(v) if type(v) is int else v for name, v in values.items()})
