"""These helpers read and check stored JSON, where one bad value must cost no more than that value."""

import json
import re
from collections.abc import Callable
from datetime import date
from typing import Any, TypeVar

T = TypeVar("T")
Json = dict[str, Any]

# What reading a value of the wrong shape can raise.
DAMAGE = (ValueError, KeyError, IndexError, TypeError, AttributeError, RecursionError)

MOST = 2**48  # of any count or time, which leaves room to count on within what JavaScript holds exactly
_NAME = re.compile("[A-Za-z0-9_-]{1,40}")
_IDENTIFIER = re.compile("[0-9a-f]{1,32}")


encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def decode(text: str | None) -> Json:
    """Empty for anything but an object."""
    return read(lambda: typed(json.loads(text or "{}"), dict), {})


def decode_list(text: str) -> list[Any]:
    items: list[Any] = json.loads(text)
    return items


def read(value: Callable[[], T], otherwise: T) -> T:
    try:
        return value()
    except DAMAGE:
        return otherwise


def typed(value: object, kind: type[T]) -> T:
    if type(value) is not kind:
        raise TypeError(f"expected {kind.__name__}, found {type(value).__name__}")
    return value


def whole(value: object, low: int = 0, high: int = 2**53) -> int:
    number = typed(value, int)
    if not low <= number <= high:
        raise ValueError(f"a number is outside {low} to {high}")
    return number


def identifier(value: object) -> str:
    """Ids become parts of keys, so nothing but hex digits may pass."""
    text = typed(value, str)
    if not _IDENTIFIER.fullmatch(text):
        raise ValueError("an id is not in hex digits")
    return text


def is_name(value: object) -> bool:
    """Whether it can be part of a key, as the name of a setting, a lesson or a kind of game is."""
    return isinstance(value, str) and bool(_NAME.fullmatch(value))


def day(value: object) -> date:
    return date.fromisoformat(typed(value, str))


def items_in(data: Json, key: str) -> list[Any]:
    value = data.get(key)
    return value if isinstance(value, list) else []


def object_in(data: Json, key: str) -> Json:
    value = data.get(key)
    return value if isinstance(value, dict) else {}


def count_in(data: Json, key: str) -> int:
    """0 where it is missing or wrong."""
    count = data.get(key)
    return count if type(count) is int and 0 <= count <= MOST else 0


def what_is_missing(path: str, given: Any, taken: Any) -> list[str]:
    """The paths of what was given, and is not there as it was once it has been read."""
    if isinstance(given, dict) and isinstance(taken, dict):
        inner = (what_is_missing(f"{path}/{key}", value, taken.get(key)) for key, value in given.items())
        return [each for paths in inner for each in paths]
    if isinstance(given, list) and isinstance(taken, list):
        kept = {json.dumps(item, sort_keys=True) for item in taken}
        return [] if all(json.dumps(item, sort_keys=True) in kept for item in given) else [path]
    return [] if given == taken or given in ([], {}) else [path]
