"""How a language writes numbers, dates and lists, and what a region does differently.

`tools/translate` takes all but the English formats from the CLDR.
"""

import json
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from games.engine.paths import ASSETS

REGIONS_FILE = ASSETS / "cldr" / "regions.json"
_MONDAY = 0
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


def _monthly(form: str) -> tuple[str, ...]:
    return tuple(form.replace("{month}", month) for month in _MONTHS)


class Formats(NamedTuple):
    group: str = ","
    decimal: str = "."
    # Each unit is a number of zeros and the form that stands for them, from the most zeros to the fewest.
    units: Sequence[tuple[int, str]] = ((15, "{}Q"), (12, "{}T"), (9, "{}B"), (6, "{}M"), (3, "{}K"))
    # `days`, `dates` and `months` have a form for each month.
    days: Sequence[str] = _monthly("{day} {month}")
    dates: Sequence[str] = _monthly("{day} {month} {year}")
    months: Sequence[str] = _monthly("{month} {year}")
    weekdays: Sequence[str] = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
    comma: str = ", "
    last_of_list: str = "{0} and {1}"


class Regions(NamedTuple):
    """The CLDR's exceptions by region, as `REGIONS_FILE` holds them."""

    # By language, then region: the group and decimal separators, where they are not the language's usual.
    separators: dict[str, dict[str, str]]
    # By region, where the week does not start on Monday.
    first_weekdays: dict[str, int]
    # By language: the region to assume when the player's is not known.
    home_regions: dict[str, str]


def with_regional_separators(usual: Formats, language: str, region: str) -> Formats:
    """A language's `usual` formats, with the region's own separators if it has any."""
    separators = _regions().separators.get(language, {}).get(region)
    if not separators:
        return usual
    return usual._replace(group=separators[0], decimal=separators[1])


def first_weekday_in(language: str, region: str) -> int:
    """The first day of the week, as `date.weekday()` counts. The language decides if `region` is empty."""
    regions = _regions()
    return regions.first_weekdays.get(region or regions.home_regions.get(language, ""), _MONDAY)


@cache
def _regions() -> Regions:
    return Regions(**json.loads(REGIONS_FILE.read_bytes()))
