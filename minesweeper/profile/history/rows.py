"""A row is the history's entry for one finished game, or one finished Rush run."""

from datetime import datetime, timedelta
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from minesweeper.engine.grid import Grid
from minesweeper.engine.level import Level
from minesweeper.profile.history.races import RaceRow
from minesweeper.profile.store.fields import Json, count_in, day, identifier, is_name, read, typed, whole
from minesweeper.replay.figures import Figures
from minesweeper.replay.recording import Recording

ASSISTED = "assisted"
RUSH = "rush"
RUSH_RULES = 2  # scores compare only under the same rules. The first had no stages
LIBRARY = "library"  # games that were played in other programs
_UNKNOWN_KIND = "unknown"
_YEARS = range(1000, 10_000)  # whatever a wrong clock may show


class BoardSize(NamedTuple):
    """A size is a width, a height and a mine count. Unlike a Level, it may be too dense to be dealt."""

    width: int
    height: int
    mines: int

    def __str__(self) -> str:
        return f"{self.width}x{self.height}x{self.mines}"

    @classmethod
    def of(cls, source: Level | Recording) -> "BoardSize":
        mines = source.mines if isinstance(source, Level) else source.mine_count
        return cls(source.width, source.height, mines)


@lru_cache(maxsize=256)
def parse_size(text: str) -> BoardSize:
    width, height, mines = map(int, text.split("x"))
    Grid(width, height).check_size()
    return BoardSize(width, height, whole(mines, 0, width * height))


class Category(NamedTuple):
    """A category is a board size and a kind of game. Only games of one category are compared."""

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
        if not is_name(kind):
            raise ValueError("a kind's name is not one that a game could have")
        return cls(parse_size(size), kind)


class Outcome(StrEnum):
    """An outcome says how a game ended.

    Where two devices each finished one game, the later member stands: a loss shows the mines.
    """

    LEFT = "left"
    WON = "won"
    LOST = "lost"


_OUTCOMES = {outcome.value: outcome for outcome in Outcome}
_PRECEDENCE = {outcome: rank for rank, outcome in enumerate(Outcome)}


class Ending(NamedTuple):
    """An ending ranks the results of a game that was finished twice, as on two devices.

    Of two, the greater stands. Of two wins that is the slower: the other knew the board.
    """

    precedence: int
    ms: int

    @classmethod
    def of(cls, outcome: Outcome, ms: int) -> "Ending":
        return cls(_PRECEDENCE[outcome], ms)


class GameRow(NamedTuple):
    """A game's row sums up one finished game for the history and the records."""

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
    race: RaceRow | None = None

    @property
    def category(self) -> Category:
        return Category(self.size, ASSISTED if self.assisted else self.kind)

    @property
    def won(self) -> bool:
        return self.outcome is Outcome.WON

    @property
    def ms(self) -> int:
        return self.figures.ms

    def to_json(self) -> Json:
        figures = self.figures
        rarely = {
            "assisted": self.assisted,
            "unranked": not self.ranked,
            "daily": self.daily,
            "race": self.race and self.race.to_json(),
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
        }

    @classmethod
    def from_json(cls, data: Json) -> "GameRow":
        """A row needs its id and its level. Any other value that is missing or wrong is read as nothing."""
        figures = Figures(
            ms=count_in(data, "ms"),
            bbbv=count_in(data, "bbbv"),
            bbbv_solved=count_in(data, "solved"),
            left=count_in(data, "left"),
            right=count_in(data, "right"),
            chord=count_in(data, "chord"),
            no_flags=data.get("no_flags") is True,
            flagged_by_number="flagged_by_number" in data,
        )
        return cls(
            id=identifier(data["id"]),
            order=count_in(data, "order"),
            when=_when(data),
            size=parse_size(data["level"]),
            kind=data["kind"] if is_name(data.get("kind")) else _UNKNOWN_KIND,
            outcome=_outcome(data),
            figures=figures,
            assisted=data.get("assisted") is True,
            ranked=figures.ms == data.get("ms") and not data.get("unranked"),
            daily=str(data.get("daily", "")),
            race=read(lambda: RaceRow.from_json(data["race"]), None) if "race" in data else None,
        )


class RunRow(NamedTuple):
    """A run's row sums up one finished Rush run for the history and the high scores."""

    id: str
    order: int
    when: datetime
    outcome: Outcome
    score: int
    boards: int  # that were cleared
    last_board: BoardSize
    ms: int
    solved: int  # 3BV
    clicks: int
    rules: int = RUSH_RULES
    daily: str = ""  # the date, for any attempt at a daily run
    to_beat: int = 0
    lives: int = 0  # that were left
    mined: tuple[int, ...] = ()  # for each life that was lost, its board, from 0

    def to_json(self) -> Json:
        rarely = {
            "rules": self.rules > 1 and self.rules,
            "daily_run": self.daily,
            "to_beat": self.to_beat,
            "lives": self.lives,
            "mined": list(self.mined),
        }
        return {
            "id": self.id,
            "order": self.order,
            "when": self.when.isoformat(timespec="seconds"),
            "level": str(self.last_board),
            "kind": RUSH,
            "outcome": self.outcome,
            "ms": self.ms,
            "solved": self.solved,
            "left": self.clicks,
            "score": self.score,
            "boards": self.boards,
            **{key: value for key, value in rarely.items() if value},
        }

    @classmethod
    def from_json(cls, data: Json) -> "RunRow":
        return cls(
            id=identifier(data["id"]),
            order=count_in(data, "order"),
            when=_when(data),
            outcome=_outcome(data),
            score=count_in(data, "score"),
            boards=count_in(data, "boards"),
            last_board=parse_size(data["level"]),
            ms=count_in(data, "ms"),
            solved=count_in(data, "solved"),
            clicks=count_in(data, "left"),
            rules=count_in(data, "rules") or 1,
            daily=read(lambda: day(data["daily_run"]).isoformat(), ""),
            to_beat=count_in(data, "to_beat"),
            lives=count_in(data, "lives"),
            mined=read(lambda: tuple(map(whole, data["mined"])), ()),
        )


HistoryRow = GameRow | RunRow


def row_from_json(data: Json) -> HistoryRow:
    return RunRow.from_json(data) if data.get("kind") == RUSH else GameRow.from_json(data)


def _outcome(data: Json) -> Outcome:
    return _OUTCOMES.get(str(data.get("outcome")), Outcome.LEFT)


def ending_in(data: Json) -> Ending:
    return Ending.of(_outcome(data), count_in(data, "ms"))


def moment(value: object) -> datetime:
    when = datetime.fromisoformat(typed(value, str)).replace(tzinfo=None)
    if when.year not in _YEARS:
        raise ValueError("no game was played in that year")
    return when


def _when(data: Json) -> datetime:
    """A row that lacks it has its `order`, which tells the time but for the zone."""
    if when := read(lambda: moment(data["when"]), None):
        return when
    return datetime(1970, 1, 1) + timedelta(seconds=min(count_in(data, "order") // 1000, 2**37))
