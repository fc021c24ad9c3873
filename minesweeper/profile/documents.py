"""Versioned JSON documents in a store. Storage trouble ends here, as a notice for the player."""

import errno
import json
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import TypeVar

from minesweeper.engine.errors import Problem
from minesweeper.profile import errors
from minesweeper.profile.store import Store
from minesweeper.replay.fields import Json, typed, whole

T = TypeVar("T")

VERSION = 1

# What reading a value of the wrong shape can raise.
DAMAGE = (ValueError, KeyError, TypeError, AttributeError, RecursionError)

_FULL = (errno.ENOSPC, errno.EDQUOT)


class NewerVersion(Exception):
    """The document was written by a later release."""


def stamped(body: Json) -> Json:
    return {"version": VERSION, **body}


def checked(document: object) -> Json:
    """The document in today's form. A later format adds its migration here."""
    body: Json = typed(document, dict)
    if whole(body["version"], 1) > VERSION:
        raise NewerVersion
    return body


def encode(body: Json) -> str:
    return json.dumps(stamped(body), separators=(",", ":"), check_circular=False)


class Documents:
    """Never writes over a document that it could not read, or that a newer release wrote."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.notices: list[Problem] = []
        self.make_room: Callable[[], bool] = lambda: False
        self.behind: set[str] = set()  # keys whose last save did not happen
        self.failing = False
        self._told: set[str] = set()
        self._untouchable: set[str] = set()

    def load(self, key: str, parse: Callable[[Json], T]) -> T | None:
        name = key.partition("-")[0]
        self._untouchable.add(key)  # until it proves to be ours to overwrite
        try:
            text = self.store.read(key)
            try:
                value = None if text is None else parse(checked(json.loads(text)))
            except DAMAGE:
                value, aside = None, self._set_aside(key)
                self._tell(Problem(errors.SET_ASIDE, name=aside), aside)
        except NewerVersion:
            self._tell(Problem(errors.NEWER_DATA, name=name), name)
            return None
        except OSError as error:
            self._tell_trouble(error)
            return None
        self._untouchable.remove(key)
        return value

    def save(self, key: str, text: str) -> bool:
        while key not in self._untouchable:
            try:
                self.store.write(key, text)
                self.behind.discard(key)
                return True
            except OSError as error:
                if error.errno not in _FULL or not self.make_room():
                    self._tell_trouble(error)
                    break
        self.behind.add(key)
        self.failing = True
        return False

    def delete(self, key: str) -> None:
        if key not in self._untouchable:
            with suppress(OSError):
                self.store.delete(key)

    def find(self, prefix: str) -> list[str]:
        try:
            return sorted(key for key in self.store.find(prefix) if "." not in key)
        except OSError:
            return []

    def _set_aside(self, key: str) -> str:
        taken = self.store.find(key)
        aside = next(name for number in count(1) if (name := f"{key}.damaged-{number}") not in taken)
        self.store.rename(key, aside)
        return aside

    def _tell_trouble(self, error: OSError) -> None:
        self._tell(Problem(errors.CANNOT_SAVE, reason=error.strerror or str(error)), "trouble")

    def _tell(self, notice: Problem, topic: str) -> None:
        """Each topic is raised only once."""
        if topic not in self._told:
            self._told.add(topic)
            self.notices.append(notice)
