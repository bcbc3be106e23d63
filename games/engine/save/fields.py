"""Checked reads from saved JSON. Each raises `ValueError` naming the field that is wrong.

A missing field takes its default, so a release may add fields without a migration.
"""

from collections.abc import Collection, Mapping
from datetime import date
from typing import Any

Data = Mapping[str, Any]

# JSON numbers pass through JavaScript, which keeps integers exact up to here.
LARGEST = 2**53 - 1


def plus(count: int, more: int) -> int:
    """Every saved counter grows through this, and so stops at the largest that can be read back."""
    return min(count + more, LARGEST)


def whole(data: Data, name: str, default: int = 0, *, low: int = 0, high: int = LARGEST) -> int:
    value = data.get(name, default)
    if type(value) is not int or not low <= value <= high:
        raise ValueError(f"{name} must be a whole number from {low} to {high}")
    return value


def number(data: Data, name: str, default: float = 0.0, *, low: float, high: float) -> float:
    value = data.get(name, default)
    if type(value) not in (int, float) or not low <= value <= high:
        raise ValueError(f"{name} must be a number from {low} to {high}")
    return float(value)


def flag(data: Data, name: str, default: bool = False) -> bool:
    value = data.get(name, default)
    if not isinstance(value, bool):
        raise ValueError(f"{name} must be true or false")
    return value


def day(data: Data, name: str) -> date:
    try:
        return date.fromisoformat(data[name])
    except (KeyError, TypeError, ValueError):
        raise ValueError(f"{name} must be a date as YYYY-MM-DD") from None


def choice(data: Data, name: str, allowed: Collection[str], default: str) -> str:
    value = data.get(name, default)
    if not isinstance(value, str) or value not in allowed:
        raise ValueError(f"{name} has an unknown value")
    return value


def choices(data: Data, name: str, allowed: Collection[str]) -> list[str]:
    values = sequence(data, name)
    if not all(isinstance(value, str) and value in allowed for value in values):
        raise ValueError(f"{name} holds an unknown value")
    return values


def sequence(data: Data, name: str) -> list[Any]:
    value = data.get(name, [])
    if not isinstance(value, list):
        raise ValueError(f"{name} must be a list")
    return list(value)


def table(data: Data, name: str) -> Data:
    value = data.get(name, {})
    if not isinstance(value, dict):
        raise ValueError(f"{name} must be an object")
    return value
