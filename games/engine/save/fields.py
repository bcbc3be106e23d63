"""Saved JSON, derived from typed state. Whatever is wrong raises a `ValueError` that names its field.

A missing field takes its default and an unknown one is ignored, so adding one needs no migration.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import fields
from datetime import date
from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, Self, Union, get_args, get_origin

from games.engine.text import N_, _

Data = Mapping[str, Any]

# JSON numbers pass through JavaScript, which keeps integers exact up to here.
LARGEST = 2**53 - 1
# A field with this metadata is written only when it holds something.
SPARSE = {"sparse": True}


class Within(NamedTuple):
    """The range of a saved number, given with `Annotated`."""

    low: float = 0
    high: float = LARGEST


class OneOf(NamedTuple):
    """The values that a saved string may have, given with `Annotated`."""

    names: tuple[str, ...]


_ANY_COUNT = Within()


class Saved:
    """The base of a dataclass that is saved. An irregular one overrides both methods."""

    def to_data(self) -> dict[str, Any]:
        values = ((field, getattr(self, field.name)) for field in fields(self))  # type: ignore[arg-type]
        return {field.name: _written(value) for field, value in values if value or field.metadata != SPARSE}

    @classmethod
    def from_data(cls, data: Data) -> Self:
        present = (field for field in fields(cls) if field.name in data)  # type: ignore[arg-type]
        state = cls(**{field.name: read(field.type, data[field.name], field.name) for field in present})
        state.check()
        return state

    def check(self) -> None:
        """Checks the rules that span several fields, and may tidy what was read."""


def plus(count: int, more: int) -> int:
    """Returns the sum, capped at the largest number that can be read back. Saved counters grow by it."""
    return min(count + more, LARGEST)


def require(holds: object, message: str, field: str, **values: object) -> None:
    """Raises a `ValueError` with the translated message, unless `holds` is true."""
    if not holds:
        raise ValueError(_(message, field=field, **values))


def read(kind: Any, value: Any, field: str, limit: Within | OneOf = _ANY_COUNT) -> Any:
    """Returns a JSON value as `kind`, or raises a `ValueError` that names `field`.

    `kind` is a number, string, flag, date, enum or `Saved`, or a list, set, dict or option of those.
    """
    if kind is Any:
        return value
    if get_origin(kind) is Annotated:
        kind, limit = get_args(kind)
    origin = get_origin(kind)
    inner = get_args(kind)
    if origin in (Union, UnionType):
        assert inner[1:] == (NoneType,), "only `X | None` can be saved"
        return None if value is None else read(inner[0], value, field)
    if origin in (list, set):
        require(isinstance(value, list), N_("{field} must be a list"), field)
        return origin(read(inner[0], each, field) for each in value)
    if origin is dict or kind is dict or issubclass(kind, Saved):
        require(isinstance(value, dict), N_("{field} must be an object"), field)
        if origin:
            return _read_table(inner[0], inner[1], value, field)
        return value if kind is dict else kind.from_data(value)
    if kind in (int, float):
        return _read_number(kind, limit, value, field)
    if kind is bool:
        require(isinstance(value, bool), N_("{field} must be true or false"), field)
        return value
    return _read_string(kind, limit, value, field)


def _read_table(key_kind: Any, value_kind: Any, table: Data, field: str) -> dict[Any, Any]:
    # An enum's members are as good as field names, so an unknown one is ignored.
    names: Any = key_kind if isinstance(key_kind, type(Enum)) else table
    return {read(key_kind, key, field): read(value_kind, table[key], field) for key in names if key in table}


def _read_number(kind: Any, limit: Any, value: Any, field: str) -> Any:
    fits = type(value) in (int, float) and limit.low <= value <= limit.high
    if kind is int:
        # JSON has one kind of number, so a program that rewrites a file may turn 2 into 2.0.
        fits = fits and value % 1 == 0
        message = N_("{field} must be a whole number from {low} to {high}")
    else:
        message = N_("{field} must be a number from {low} to {high}")
    require(fits, message, field, low=limit.low, high=limit.high)
    return kind(value)


def _read_string(kind: Any, limit: Any, value: Any, field: str) -> Any:
    """Reads what is saved as a string: text, a date or a member of an enum."""
    if isinstance(value, str) and (not isinstance(limit, OneOf) or value in limit.names):
        with suppress(ValueError):
            return date.fromisoformat(value) if kind is date else kind(value)
    if kind is date:
        raise ValueError(_("{field} must be a date as YYYY-MM-DD", field=field))
    raise ValueError(_("{field} holds an unknown value", field=field))


def _written(value: Any) -> Any:
    if isinstance(value, Saved):
        return value.to_data()
    if isinstance(value, dict):
        return {_written(key): _written(each) for key, each in value.items()}
    if isinstance(value, list | set):
        return list(map(_written, sorted(value) if isinstance(value, set) else value))
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, date):
        return value.isoformat()
    return value
