"""Totals and best times. They take the same room after ten games or a hundred thousand.

Merging is safe to repeat and to do in any order, which is how two windows and imports lose nothing.
"""

import re
from dataclasses import dataclass, field
from datetime import date
from typing import Any, NamedTuple, Self

from minesweeper.engine.level import check_size
from minesweeper.replay.fields import Json, day, identifier, typed, whole
from minesweeper.replay.recording import Kind, Recording

BEST_KEPT, WINS_CHARTED, RECENT_KEPT = 10, 60, 30
ASSISTED = "assisted"


class Category(NamedTuple):
    width: int
    height: int
    mines: int
    kind: str  # a Kind, or ASSISTED

    @classmethod
    def of(cls, game: Recording) -> Self:
        return cls(game.width, game.height, game.mine_count, ASSISTED if game.assisted else game.kind)

    def __str__(self) -> str:
        return f"{self.width}x{self.height}x{self.mines} {self.kind}"

    @classmethod
    def parse(cls, text: str) -> Self:
        match = re.fullmatch(r"(\d{1,3})x(\d{1,3})x(\d{1,5}) (\S+)", text)
        if not match:
            raise ValueError("a category of records has no usable name")
        check_size(int(match[1]), int(match[2]))
        return cls(
            int(match[1]), int(match[2]), int(match[3]), match[4] if match[4] == ASSISTED else Kind(match[4])
        )


class Result(NamedTuple):
    at: int  # Unix time in ms
    id: str  # also names its replay
    category: Category
    day: date
    won: bool
    ms: int
    size: int  # of its replay, in characters

    def to_json(self) -> list[Any]:
        return [self.at, self.id, str(self.category), self.day.isoformat(), self.won, self.ms, self.size]

    @classmethod
    def from_json(cls, data: Any) -> Self:
        at, name, category, on, won, ms, size = data
        return cls(
            whole(at),
            identifier(name),
            Category.parse(category),
            day(on),
            typed(won, bool),
            whole(ms),
            whole(size),
        )


class Totals(NamedTuple):
    played: int = 0
    won: int = 0
    streak: int = 0
    longest_streak: int = 0
    last_at: int = 0


@dataclass
class Ledger:
    """The records of one category."""

    reset_at: int = 0
    by_device: dict[str, Totals] = field(default_factory=dict)  # apart, so that none is counted twice
    best: list[Result] = field(default_factory=list)
    wins: list[tuple[int, int]] = field(default_factory=list)  # when, and in how many ms

    @property
    def totals(self) -> Totals:
        parts = list(self.by_device.values()) or [Totals()]
        latest = max(parts, key=lambda part: part.last_at)
        return latest._replace(
            played=sum(part.played for part in parts),
            won=sum(part.won for part in parts),
            longest_streak=max(part.longest_streak for part in parts),
        )

    def merge(self, other: "Ledger") -> None:
        for device, totals in other.by_device.items():
            self.by_device[device] = max(self.by_device.get(device, totals), totals)
        self.best = sorted({*self.best, *other.best}, key=lambda result: (result.ms, result))[:BEST_KEPT]
        self.wins = sorted({*self.wins, *other.wins})[-WINS_CHARTED:]

    def to_json(self) -> Json:
        return {
            "reset_at": self.reset_at,
            "by_device": {
                device: [totals.played, totals.won, totals.streak, totals.longest_streak, totals.last_at]
                for device, totals in self.by_device.items()
            },
            "best": [result.to_json() for result in self.best],
            "wins": self.wins,
        }

    @classmethod
    def from_json(cls, data: Json) -> Self:
        return cls(
            whole(data["reset_at"]),
            {identifier(device): Totals(*map(whole, row)) for device, row in data["by_device"].items()},
            [Result.from_json(row) for row in data["best"]],
            [(whole(at), whole(ms)) for at, ms in data["wins"]],
        )


@dataclass
class Records:
    device: str
    ledgers: dict[Category, Ledger] = field(default_factory=dict)
    recent: list[Result] = field(default_factory=list)  # oldest first

    def ledger(self, category: Category) -> Ledger:
        return self.ledgers.get(category) or Ledger()

    def best_ms(self, category: Category) -> int | None:
        best = self.ledger(category).best
        return best[0].ms if best else None

    def best_results(self) -> set[Result]:
        return {result for ledger in self.ledgers.values() for result in ledger.best}

    def listed_results(self) -> set[Result]:
        return {*self.recent, *self.best_results()}

    def add(self, result: Result, ranked: bool) -> None:
        ledger = self.ledgers.setdefault(result.category, Ledger())
        # Totals since a reset have their own name, so that an import from before it adds to them.
        device = f"{self.device[:16]}{ledger.reset_at:x}" if ledger.reset_at else self.device
        own, overall = ledger.by_device.get(device, Totals()), ledger.totals
        streak = overall.streak + 1 if result.won else 0
        longest, at = max(own.longest_streak, streak), max(result.at, overall.last_at + 1)
        ledger.by_device[device] = Totals(own.played + 1, own.won + result.won, streak, longest, at)
        if result.won:
            ledger.merge(Ledger(best=[result] if ranked else [], wins=[(result.at, result.ms)]))
        self.recent = [*self.recent, result][-RECENT_KEPT:]

    def reset(self, category: Category, at: int) -> None:
        self.ledgers[category] = Ledger(reset_at=max(at, self.ledger(category).reset_at + 1))

    def merge(self, other: "Records", heed_resets: bool = True) -> None:
        """A reset in one window must hold in another, but an import brings back what was reset."""
        for category, theirs in other.ledgers.items():
            ours = self.ledgers.setdefault(category, Ledger())
            if heed_resets and theirs.reset_at > ours.reset_at:
                self.ledgers[category] = theirs
            elif not heed_resets or theirs.reset_at == ours.reset_at:
                ours.merge(theirs)
        self.recent = sorted({*self.recent, *other.recent})[-RECENT_KEPT:]

    def to_json(self) -> Json:
        return {
            "device": self.device,
            "ledgers": {str(category): ledger.to_json() for category, ledger in self.ledgers.items()},
            "recent": [result.to_json() for result in self.recent],
        }

    @classmethod
    def from_json(cls, data: Json) -> Self:
        return cls(
            identifier(data["device"]),
            {Category.parse(name): Ledger.from_json(ledger) for name, ledger in data["ledgers"].items()},
            [Result.from_json(row) for row in data["recent"]],
        )
