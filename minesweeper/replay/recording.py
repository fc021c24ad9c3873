"""A game as its layout and timed moves: the one record behind both the save and the replay."""

from dataclasses import dataclass, field, replace
from datetime import date
from enum import Enum, StrEnum, auto
from typing import Any, NamedTuple, Self

from minesweeper.controls.actions import Mode, Verb, perform
from minesweeper.engine.codes import FixedBoard
from minesweeper.engine.game import Game
from minesweeper.engine.layout import pack_mines, unpack_mines
from minesweeper.engine.level import Cell, Level, check_cell, check_size
from minesweeper.replay.fields import Json, day, identifier, typed, whole

TRACK_UNITS = 16  # pointer positions are in sixteenths of a square


class Dealing(Enum):
    """How a board's mines were laid."""

    RANDOM = auto()
    NO_GUESS = auto()
    FIXED = auto()  # before play began, so that they may have been known


class Kind(StrEnum):
    """The stored names of the kinds of game. play/kinds.py says how they differ."""

    CLASSIC = "classic"
    NO_GUESS = "no-guess"
    DAILY = "daily"
    SHARED = "shared"
    IMPORTED = "imported"


class Move(NamedTuple):
    ms: int  # playing time since the first dig; 0 before it
    verb: Verb
    cell: Cell | None


class TrackPoint(NamedTuple):
    ms: int
    x: int
    y: int


@dataclass
class Recording:
    """Holds all that is needed to play a game again, move for move."""

    width: int
    height: int
    mine_count: int
    mines: frozenset[Cell] | None = None  # None until the first dig lays them
    kind: Kind = Kind.CLASSIC
    id: str = ""  # empty until it is played here
    seed: int = 0
    first: Cell | None = None  # where play must start, on a board that is fixed in advance
    day: date | None = None  # for a daily board's first attempt
    assisted: bool = False
    mode: Mode = Mode.DIG
    ms: int = 0
    saved_at: int = 0  # Unix time in ms
    player: str = ""
    moves: list[Move] = field(default_factory=list)  # useless clicks too: the statistics count them
    track: list[TrackPoint] = field(default_factory=list)

    @classmethod
    def on_board(cls, board: FixedBoard, kind: Kind) -> Self:
        return cls(board.width, board.height, len(board.mines), board.mines, kind, first=board.first)

    def fresh_game(self) -> Game:
        if self.mines is None:
            return Game(Level(self.width, self.height, self.mine_count), self.seed)
        return Game.from_mines(self.width, self.height, self.mines)

    def played_game(self) -> Game:
        game = self.fresh_game()
        for _, verb, cell in self.moves:
            perform(game, verb, cell)
        return game

    def board(self) -> FixedBoard | None:
        """The layout and the first square dug, unless no dig has opened anything."""
        game = self.fresh_game()
        for _, verb, cell in self.moves:
            if perform(game, verb, cell).opened and cell:
                return FixedBoard(self.width, self.height, game.mines, cell)
        return None

    def up_to(self, moves: int) -> Self:
        """An assisted copy that stops after so many moves, to be played on from there."""
        ms = self.moves[min(moves, len(self.moves) - 1)].ms if moves else 0
        board, track = self.board(), [point for point in self.track if point.ms <= ms]
        first = board.first if board else None
        return replace(
            self,
            moves=self.moves[:moves],
            track=track,
            ms=ms,
            id="",
            mode=Mode.DIG,
            assisted=True,
            day=None,
            first=first,
        )

    def to_json(self) -> Json:
        packed = None if self.mines is None else pack_mines(self.width, self.height, self.mines).hex()
        return {
            "width": self.width,
            "height": self.height,
            "mine_count": self.mine_count,
            "mines": packed,
            "kind": self.kind,
            "id": self.id,
            "seed": self.seed,
            "first": self.first,
            "day": self.day and self.day.isoformat(),
            "assisted": self.assisted,
            "mode": self.mode,
            "ms": self.ms,
            "saved_at": self.saved_at,
            "player": self.player,
            "moves": self.moves,
            "track": self.track,
        }

    @classmethod
    def from_json(cls, data: Json) -> Self:
        width, height, count = whole(data["width"]), whole(data["height"]), whole(data["mine_count"])
        check_size(width, height)
        mines = None if data["mines"] is None else unpack_mines(width, height, bytes.fromhex(data["mines"]))
        if mines is not None and len(mines) != count:
            raise ValueError("the mine map and the mine count differ")

        def cell(value: Any) -> Cell | None:
            if value is None:
                return None
            x, y = value
            check_cell((x, y), width, height)
            return x, y

        reach = TRACK_UNITS * (max(width, height) + 1)
        recording = cls(
            width,
            height,
            count,
            mines,
            Kind(data["kind"]),
            identifier(data["id"]),
            typed(data["seed"], int),
            cell(data["first"]),
            None if data["day"] is None else day(data["day"]),
            typed(data["assisted"], bool),
            Mode(data["mode"]),
            whole(data["ms"]),
            whole(data["saved_at"]),
            typed(data["player"], str),
            [Move(whole(ms), Verb(verb), cell(at)) for ms, verb, at in data["moves"]],
            [TrackPoint(whole(ms), whole(x, 0, reach), whole(y, 0, reach)) for ms, x, y in data["track"]],
        )
        recording.fresh_game()  # refuses a level that cannot exist
        return recording
