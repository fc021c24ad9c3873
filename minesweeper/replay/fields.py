"""Checks on values read from stored JSON. Each raises ValueError with what was expected."""

import re
from datetime import date
from typing import Any, TypeVar

T = TypeVar("T")
Json = dict[str, Any]


def typed(value: object, kind: type[T]) -> T:
    if type(value) is not kind:
        raise ValueError(f"expected {kind.__name__}, found {type(value).__name__}")
    return value


def whole(value: object, low: int = 0, high: int = 2**53) -> int:
    number = typed(value, int)
    if not low <= number <= high:
        raise ValueError(f"a number is outside {low} to {high}")
    return number


def identifier(value: object) -> str:
    """Ids become parts of file names, so nothing but hex digits may pass."""
    text = typed(value, str)
    if not re.fullmatch("[0-9a-f]{1,32}", text):
        raise ValueError("an id is not in hex digits")
    return text


def day(value: object) -> date:
    return date.fromisoformat(typed(value, str))
