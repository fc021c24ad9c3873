"""The Rush run in progress, of which there is one at most."""

from dataclasses import dataclass

from minesweeper.base.work import finish
from minesweeper.engine.level import Cell
from minesweeper.profile.fields import Json, decode, identifier, read, typed, whole
from minesweeper.profile.game_format import GameText
from minesweeper.profile.store import Store
from minesweeper.replay.recording import Recording

RUN = "run"


@dataclass
class Run:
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

    def to_json(self) -> Json:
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
        }

    @classmethod
    def from_json(cls, data: Json) -> "Run":
        board = finish(GameText.from_json(data["board"]).recording())
        if board.played_game().status != "playing":
            raise ValueError("a run's board is always open and unfinished")
        return cls(
            identifier(data["id"]),
            whole(data["seed"]),
            board,
            whole(data["ms_left"], 0, 999_000),
            whole(data["lives"], 1, 9),
            [(whole(x), whole(y)) for x, y in typed(data["hit"], list)],
            whole(data["cleared"], 0, 100_000),
            whole(data["score"]),
            whole(data["charge"], 1000, 100_000) / 1000,
            whole(data["ms"]),
            whole(data["solved"]),
            whole(data["clicks"]),
            whole(data.get("saved_at", 0)),
        )


def waiting_run(store: Store) -> Run | None:
    text = store.read(RUN)
    run = read(lambda: Run.from_json(decode(text)), None) if text else None
    return run if run and not store.rows_by_id([run.id]) else None
