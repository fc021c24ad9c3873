"""One finished game, as a row of the history."""

from datetime import datetime
from enum import StrEnum
from functools import lru_cache, partial
from typing import NamedTuple

from minesweeper.engine.level import Level, check_size
from minesweeper.profile.fields import Json, identifier, read, whole
from minesweeper.replay.figures import Figures
from minesweeper.replay.recording import Recording

ASSISTED, RUSH = "assisted", "rush"

_UNKNOWN_TIME = datetime(1970, 1, 1)


class BoardSize(NamedTuple):
    """Unlike a Level, it may be one that could not be dealt: a shared board can be denser."""

    width: int
    height: int
    mines: int

    def __str__(self) -> str:
        return f"{self.width}x{self.height}x{self.mines}"

    @classmethod
    def of(cls, source: Level | Recording) -> "BoardSize":
        return cls(
            source.width, source.height, source.mines if isinstance(source, Level) else source.mine_count
        )


@lru_cache(maxsize=256)
def parse_size(text: str) -> BoardSize:
    width, height, mines = map(int, text.split("x"))
    check_size(width, height)
    return BoardSize(width, height, whole(mines, 0, width * height))


class Category(NamedTuple):
    """The games that are compared with each other."""

    size: BoardSize
    kind: str  # a Kind, or ASSISTED, or a kind from a later release

    def __str__(self) -> str:
        return f"{self.size} {self.kind}"

    @classmethod
    def of(cls, recording: Recording) -> "Category":
        return cls(BoardSize.of(recording), ASSISTED if recording.assisted else recording.kind)

    @classmethod
    def parse(cls, text: str) -> "Category":
        size, kind = text.split(" ", 1)
        return cls(parse_size(size), kind)


class Outcome(StrEnum):
    """Where two devices each finished one game, the later member stands: a loss shows the mines."""

    LEFT = "left"
    WON = "won"
    LOST = "lost"


_OUTCOMES = {outcome.value: outcome for outcome in Outcome}


class RunScore(NamedTuple):
    score: int
    boards: int


class GameRow(NamedTuple):
    id: str
    order: int  # Unix time in ms, but always past the row before, even if the clock was set back
    when: datetime  # on the player's own clock
    size: BoardSize
    kind: str
    outcome: Outcome
    figures: Figures
    assisted: bool = False
    ranked: bool = True  # whether a win can set a record
    daily: str = ""  # the date, for a daily board's first attempt
    run: RunScore | None = None  # for a Rush run, whose `size` is that of its last board

    @property
    def category(self) -> Category:
        return Category(self.size, ASSISTED if self.assisted else self.kind)

    @property
    def won(self) -> bool:
        return self.outcome is Outcome.WON

    def to_json(self) -> Json:
        figures = self.figures
        rarely = {
            "assisted": self.assisted,
            "unranked": not self.ranked,
            "daily": self.daily,
            "flagged_by_number": figures.flagged_by_number,
        }
        return {
            "id": self.id,
            "order": self.order,
            "when": self.when.isoformat(timespec="seconds"),
            "level": str(self.size),
            "kind": self.kind,
            "outcome": self.outcome,
            "ms": figures.ms,
            "bbbv": figures.bbbv,
            "solved": figures.bbbv_solved,
            "left": figures.left,
            "right": figures.right,
            "chord": figures.chord,
            "no_flags": figures.no_flags,
            **{key: value for key, value in rarely.items() if value},
            **({"score": self.run.score, "boards": self.run.boards} if self.run else {}),
        }

    @classmethod
    def from_json(cls, data: Json) -> "GameRow":
        """A row needs its id and its level. Any other value that is missing or wrong is read as nothing."""
        get = data.get
        counts = [get(key) for key in ("order", "ms", "bbbv", "solved", "left", "right", "chord")]
        order, ms, bbbv, solved, left, right, chord = [
            count if type(count) is int and 0 <= count <= 2**53 else 0 for count in counts
        ]
        return cls(
            identifier(data["id"]),
            order,
            read(lambda: datetime.fromisoformat(data["when"]).replace(tzinfo=None), _UNKNOWN_TIME),
            parse_size(data["level"]),
            str(get("kind")),
            _OUTCOMES.get(str(get("outcome")), Outcome.LEFT),
            Figures(
                ms, bbbv, solved, left, right, chord, get("no_flags") is True, "flagged_by_number" in data
            ),
            get("assisted") is True,
            ms == get("ms") and not get("unranked"),
            str(get("daily", "")),
            RunScore(*(read(partial(whole, get(key)), 0) for key in ("score", "boards")))
            if get("kind") == RUSH
            else None,
        )
