"""Encodes the game in progress after every move, without encoding its earlier moves again."""

import json
from typing import Any

from minesweeper.profile.documents import encode
from minesweeper.replay.recording import Recording


class _GrowingList:
    """The JSON of a list that is only ever added to, or replaced as a whole."""

    def __init__(self) -> None:
        self._items: list[Any] = []
        self._count, self._text = 0, ""

    def encode(self, items: list[Any]) -> str:
        if items is not self._items:
            self._items, self._count, self._text = items, 0, ""
        if added := items[self._count :]:
            self._text += ("," if self._count else "") + json.dumps(added, separators=(",", ":"))[1:-1]
            self._count = len(items)
        return f"[{self._text}]"


class GameEncoder:
    def __init__(self) -> None:
        self._lists = {"moves": _GrowingList(), "track": _GrowingList()}

    def encode(self, game: Recording) -> str:
        body = game.to_json()
        lists = "".join(f',"{name}":{part.encode(body.pop(name))}' for name, part in self._lists.items())
        return f"{encode(body)[:-1]}{lists}}}"
