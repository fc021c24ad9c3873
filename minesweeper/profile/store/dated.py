"""A dated fact is a stored value with a timestamp, such as a setting or a star. The latest change stands."""

import time
from typing import Any

from minesweeper.profile.store.fields import decode_list, encode
from minesweeper.profile.store.protocol import Store


def keep_dated(store: Store, key: str, value: object) -> None:
    """Its stamp is Unix time in ms, but always past the last, even if the clock has been set back."""
    with store.transaction():
        last = store.read(key)
        stamp = max(time.time_ns() // 1_000_000, decode_list(last)[0] + 1 if last else 0)
        store.keep(key, encode([stamp, value]))


def offer_dated(store: Store, key: str, value: object, stamp: int = 0) -> None:
    """From elsewhere. Without a stamp, it gives way to any change that was made here."""
    store.keep(key, encode([stamp, value]))


def dated_value(store: Store, key: str) -> Any:
    text = store.read(key)
    return decode_list(text)[1] if text else None


def dated_values(store: Store, prefix: str) -> dict[str, Any]:
    """By the rest of their keys."""
    return {key.removeprefix(prefix): decode_list(text)[1] for key, text in store.scan(prefix).items()}
