"""A run is the state of one timed Rush game. Unfinished runs are stored, with the latest first."""

from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum

from minesweeper.base.stopwatch import StampedTime
from minesweeper.base.work import finish
from minesweeper.engine.diagrams import game_from_diagram, is_puzzle
from minesweeper.engine.game import Game
from minesweeper.engine.grid import Cell
from minesweeper.profile.games.game_format import GameText
from minesweeper.profile.store.fields import (
    Json,
    count_in,
    day,
    decode,
    encode,
    identifier,
    items_in,
    typed,
    whole,
)
from minesweeper.profile.store.protocol import WAITING_RUNS, Store, whole_list
from minesweeper.replay.recording import Recording

_RUN = "run/"
_MOST_PICKS = 99


class Twist(StrEnum):
    """A twist changes the boards of one stage."""

    HOLES = "holes"
    MIRROR = "mirror"
    TINY = "tiny"
    WIDE = "wide"
    TOTALS = "totals"
    SILENT = "silent"
    VAULT = "vault"
    DUSK = "fading"
    NO_FLAGS = "no-flags"


class Pick(StrEnum):
    """A pick is what the player chose between two stages."""

    TIME = "time"
    LIFE = "life"
    STEADY = "steady"
    STAKES = "stakes"


@dataclass
class Run:
    """A run is the whole state of one game of Rush, from its first board to its last."""

    id: str
    seed: int
    board: Recording
    ms_left: int
    lives: int
    hit: list[Cell]  # the mines that were dug on this board, whose flags stay
    cleared: int = 0  # boards
    score: int = 0
    charge: float = 1  # its whole part is the multiplier
    ms: int = 0  # played so far
    solved: int = 0  # 3BV
    clicks: int = 0
    saved_at: int = 0  # Unix time in ms
    revision: int = 0  # counts its saves
    touched: int = 0  # highest for the one that goes first, and 0 or 1 for one that was only imported
    is_running: bool = False  # whether its clock was, when it was saved
    diagram: str = ""  # of a board with holes, silent squares or totals
    twists: tuple[Twist, ...] = ()  # of this stage
    picks: tuple[Pick, ...] = ()
    is_choosing: bool = False
    day: date | None = None  # for a daily run
    to_beat: int = 0  # the score of a friend who sent it
    mined: tuple[int, ...] = ()  # for each life that was lost, its board, from 0

    def fresh_game(self) -> Game:
        return game_from_diagram(self.diagram) if self.diagram else self.board.fresh_game()

    def played_game(self) -> Game:
        return self.board.play_on(self.fresh_game())

    @property
    def time(self) -> StampedTime:
        return StampedTime(self.ms, self.saved_at, self.is_running)

    def to_json(self) -> Json:
        rarely = {
            "diagram": self.diagram,
            "twists": list(self.twists),
            "picks": list(self.picks),
            "choosing": self.is_choosing,
            "day": self.day and self.day.isoformat(),
            "to_beat": self.to_beat,
            "mined": list(self.mined),
        }
        return {
            "id": self.id,
            "seed": self.seed,
            "board": finish(GameText.of(self.board)).to_json(),
            "ms_left": self.ms_left,
            "lives": self.lives,
            "hit": self.hit,
            "cleared": self.cleared,
            "score": self.score,
            "charge": round(self.charge * 1000),
            "ms": self.ms,
            "solved": self.solved,
            "clicks": self.clicks,
            "saved_at": self.saved_at,
            "running": self.is_running,
            "revision": self.revision,
            "touched": self.touched,
            **{key: value for key, value in rarely.items() if value},
        }

    @classmethod
    def from_json(cls, data: Json) -> "Run":
        board = finish(GameText.from_json(data["board"]).recording())
        squares = typed(data["hit"], list)
        hit = [(whole(x, 0, board.width - 1), whole(y, 0, board.height - 1)) for x, y in squares]
        run = cls(
            identifier(data["id"]),
            whole(data["seed"]),
            board,
            whole(data["ms_left"], 0, 999_000),
            whole(data["lives"], 1, 9),
            hit,
            whole(data["cleared"], 0, 100_000),
            whole(data["score"]),
            whole(data["charge"], 1000, 100_000) / 1000,
            whole(data["ms"]),
            whole(data["solved"]),
            whole(data["clicks"]),
            count_in(data, "saved_at"),
            count_in(data, "revision"),
            _touched(data),
            data.get("running") is True,
            typed(data.get("diagram", ""), str),
            tuple(map(Twist, items_in(data, "twists"))),
            tuple(map(Pick, items_in(data, "picks")[:_MOST_PICKS])),
            data.get("choosing") is True,
            day(data["day"]) if "day" in data else None,
            count_in(data, "to_beat"),
            tuple(map(whole, items_in(data, "mined"))),
        )
        if run.diagram and not (
            is_puzzle(run.diagram) and run.fresh_game().grid == (board.width, board.height)
        ):
            raise ValueError("a run's diagram is of its board")
        if run.played_game().status != "playing":
            raise ValueError("a run's board is always open and unfinished")
        return run


def _touched(run: Json) -> int:
    return count_in(run, "touched" if "touched" in run else "saved_at")


def _waiting(store: Store) -> list[tuple[Json, str]]:
    """Each with its text, in the order in which they are taken up."""

    def rank(waiting: tuple[Json, str]) -> tuple[int, ...]:
        run, _text = waiting
        return _touched(run), count_in(run, "saved_at"), count_in(run, "clicks")

    runs = ((decode(listed.text), listed.text) for listed in whole_list(store, WAITING_RUNS))
    return sorted(runs, key=rank, reverse=True)


def waiting_text(store: Store, on: date | None = None) -> str | None:
    """The first ordinary run, or the daily run of a date, as it is stored. That is quick to compare."""
    return next((text for run, text in _waiting(store) if run.get("day") == (on and on.isoformat())), None)


def waiting_runs(store: Store) -> list[Run]:
    return [Run.from_json(run) for run, _text in _waiting(store)]


def put_first(store: Store, id: str) -> None:
    with store.transaction():
        runs = waiting_runs(store)
        for run in runs:
            if run.id == id:
                keep_run(store, replace(run, touched=runs[0].touched + 2, revision=run.revision + 1))


def waiting_run(store: Store, on: date | None = None) -> Run | None:
    text = waiting_text(store, on)
    return Run.from_json(decode(text)) if text else None


def keep_run(store: Store, run: Run) -> str:
    """Returns it as it is stored."""
    text = encode(run.to_json())
    store.keep(_RUN + run.id, text)
    return text


def end_run(store: Store, id: str) -> None:
    store.keep(_RUN + id, encode({"over": True}))
