"""How a language writes numbers, dates and lists. `tools/translate` takes all but English from the CLDR."""

from collections.abc import Sequence
from typing import NamedTuple

_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


def _monthly(form: str) -> tuple[str, ...]:
    return tuple(form.replace("{month}", month) for month in _MONTHS)


class Formats(NamedTuple):
    group: str = ","
    decimal: str = "."
    # So many zeros are written as this, from the most to the fewest.
    units: Sequence[tuple[int, str]] = ((15, "{}Q"), (12, "{}T"), (9, "{}B"), (6, "{}M"), (3, "{}K"))
    # These three have a form for each month.
    days: Sequence[str] = _monthly("{day} {month}")
    dates: Sequence[str] = _monthly("{day} {month} {year}")
    months: Sequence[str] = _monthly("{month} {year}")
    weekdays: Sequence[str] = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
    comma: str = ", "
    last_of_list: str = "{0} and {1}"
