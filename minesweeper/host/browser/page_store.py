"""In a browser, assets/web/store.js keeps the player's data in memory, and in IndexedDB behind that."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

from minesweeper.base.errors import Problem
from minesweeper.host import errors
from minesweeper.host.overlay import digest_of, page_with
from minesweeper.profile.fact_kinds import kind_of, listing_of, merged
from minesweeper.profile.store.protocol import Listed, Version2, checksum

_MOST_REMEMBERED = 2000


class PageStore:
    """This is a browser's Store. The page saves a frame's writes in one transaction, and tells other tabs.

    What the page holds changes only between frames, and then `hear_of_change` is called before anything else.
    """

    def __init__(self, call: Callable[..., Any]) -> None:
        self._page = partial(call, "store")
        self._earlier = partial(call, "earlier")
        self._depth = 0
        self._known: dict[str, str | None] = {}  # what the page was last seen to hold, as each call is slow
        self._unsent: dict[str, str] = {}
        self._notices: list[Problem] = []
        self._has_news = False
        self.is_full = False
        self.trouble: Problem | None = None
        self.unread = False

    @property
    def is_ready(self) -> bool:
        return bool(self._page("isReady"))

    @property
    def saving(self) -> bool:
        is_saving = bool(self._page("status")["saving"])
        if not is_saving:
            self._take_status()
        return is_saving

    def unsaved_keys(self) -> list[str]:
        return list(self._page("unsavedKeys"))

    def make_room(self, keys: list[str]) -> None:
        self._page("makeRoom", keys)

    def hear_of_change(self) -> None:
        """Copies that two tabs wrote, or one wrote while it could not read, become one again."""
        self._known = {}
        self._take_status()
        with self.transaction():
            self._unsent |= self.read_many(self._page("split"))

    def tick(self) -> bool:
        has_news = self._has_news
        self._has_news = False
        return has_news

    def take_notices(self) -> list[Problem]:
        notices = self._notices
        self._notices = []
        return notices

    @contextmanager
    def transaction(self) -> Iterator[None]:
        self._depth += 1
        try:
            yield
        except BaseException:
            self._unsent = {}
            raise
        finally:
            self._depth -= 1
        if not self._depth:
            self._send()

    def keep(self, key: str, text: str) -> None:
        with self.transaction():
            before = self.read(key)
            after = merged(key, before, text)
            if after != before:
                self._unsent[key] = after

    def read(self, key: str) -> str | None:
        if key in self._unsent:
            return self._unsent[key]
        return self._known[key] if key in self._known else self.read_many([key]).get(key)

    def read_many(self, keys: Sequence[str]) -> dict[str, str]:
        facts = self._checked(self._page("read", keys)) if keys else {}
        if len(self._known) > _MOST_REMEMBERED and not self._unsent:
            self._known = {}
        self._known |= {key: facts.get(key) for key in keys}
        return facts | {key: self._unsent[key] for key in keys if key in self._unsent}

    def scan(self, prefix: str) -> dict[str, str]:
        facts = self._checked(self._page("scan", prefix))
        newer = {key: text for key, text in self._unsent.items() if key.startswith(prefix)}
        return dict(sorted((facts | newer).items())) if newer else facts

    def listed(
        self, name: str, count: int, after: Listed | None = None, backward: bool = False
    ) -> list[Listed]:
        found = self._page("listed", name, count + len(self._unsent), after and after[:2], backward)
        page = [
            Listed(position, key, text)
            for position, key, stored, text in found
            if self._is_sound(key, stored, text)
        ]
        if len(page) < len(found):
            return self.listed(name, count, after, backward)
        return page_with(self._unsent, page, name, count, after, backward)

    def digest(self) -> int:
        older = {key: text for key in self._unsent if (text := self._known.get(key))}
        return int(self._page("digest")) + digest_of(self._unsent) - digest_of(older)

    def version_1(self) -> dict[str, bytes]:
        return {key: text.encode(errors="replace") for key, text in self._earlier("version1")}

    def version_2(self) -> Version2 | None:
        documents, rows = self._earlier("size")
        return _PageVersion2(self._earlier, rows) if documents or rows else None

    def close(self) -> None:
        """The page outlives the game."""

    def _checked(self, copies: list[tuple[str, int, str]]) -> dict[str, str]:
        facts: dict[str, str] = {}
        for key, stored, text in copies:
            if self._is_sound(key, stored, text):
                facts[key] = merged(key, facts.get(key), text)
        return facts

    def _is_sound(self, key: str, stored: int, text: str) -> bool:
        """A browser has no second copy, so a damaged fact is dropped."""
        if checksum(key, text) == stored:
            return True
        self._page("forget", key, stored)
        self._notices = [Problem(errors.PART_DAMAGED)]
        return False

    def _send(self) -> None:
        if self._unsent:
            facts = [
                [key, checksum(key, text), text, *listing_of(key, text)] for key, text in self._unsent.items()
            ]
            kinds = list(map(kind_of, self._unsent))
            self._page(
                "keep", facts, any(kind.is_precious for kind in kinds), any(kind.is_play for kind in kinds)
            )
            self._known |= self._unsent
            if any(fact[-1] for fact in facts):  # some keys are spent
                self._known = {}
            self._unsent = {}

    def _take_status(self) -> None:
        status = self._page("status")
        reason = status["trouble"]
        self._has_news |= self.unread and not status["unread"]
        self.unread = status["unread"]
        usual = errors.CANNOT_READ if self.unread else errors.CANNOT_SAVE
        cause = {"full": errors.BROWSER_FULL, "blocked": errors.BROWSER_BLOCKS}.get(reason, usual)
        self.trouble = Problem(cause, reason=reason) if reason else None
        self.is_full = reason == "full"


class _PageVersion2:
    damage: Problem | None = None
    is_whole = True

    def __init__(self, earlier: Callable[..., Any], row_count: int) -> None:
        self._earlier = earlier
        self.row_count = row_count

    def keys(self, prefix: str) -> list[str]:
        return list(self._earlier("keys", prefix))

    def scan(self, prefix: str) -> dict[str, str]:
        return dict(self._earlier("scan", prefix))

    def rows(self) -> Iterator[tuple[int, str]]:
        for start in range(0, self.row_count, 200):
            yield from self._earlier("rows", start, 200)

    def close(self) -> None:
        self._earlier("close")
