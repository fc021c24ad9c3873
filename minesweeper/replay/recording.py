"""A recording is a game's layout and timed moves. It serves as both the saved game and the replay."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from enum import Enum, StrEnum, auto
from typing import NamedTuple, Self

from minesweeper.controls.actions import FLAGGING, Mode, Verb, perform
from minesweeper.engine.codes import FixedBoard
from minesweeper.engine.game import Game
from minesweeper.engine.grid import Cell
from minesweeper.engine.level import Level
from minesweeper.engine.rival import Rival

TRACK_UNITS = 16  # pointer positions are in sixteenths of a square


class Dealing(Enum):
    """A dealing is the way in which a board's mines were laid."""

    RANDOM = auto()
    NO_GUESS = auto()
    FAIR = auto()  # at random, and again wherever a guess was forgiven
    FIXED = auto()  # before play began, so that they may have been known


class Kind(StrEnum):
    """These are the stored names of the kinds of game. play/classic/kinds.py says how they differ."""

    CLASSIC = "classic"
    NO_GUESS = "no-guess"
    EASY = "no-guess-easy"
    HARD = "no-guess-hard"
    FAIR = "fair"
    DAILY = "daily"
    SHARED = "shared"
    RACE = "race"
    IMPORTED = "imported"


class Move(NamedTuple):
    ms: int  # playing time since the first dig; 0 before it
    verb: Verb
    cell: Cell | None


class TrackPoint(NamedTuple):
    ms: int
    x: int
    y: int


class Race(NamedTuple):
    rival: Rival
    is_retry: bool = False  # whether the player had met the board before


@dataclass
class Recording:
    """A recording holds all that is needed to play a game again, move for move."""

    width: int
    height: int
    mine_count: int
    mines: frozenset[Cell] | None = None  # None until the first dig lays them
    kind: Kind = Kind.CLASSIC
    id: str = ""  # empty until it is played here
    seed: int = 0
    first: Cell | None = None  # where play must start, on a board that is fixed in advance
    day: date | None = None  # for a daily board's first attempt
    dealt_on_its_day: bool = False
    assisted: bool = False
    mode: Mode = Mode.DIG
    ms: int = 0
    saved_at: int = 0  # Unix time in ms
    player: str = ""
    played_on: datetime | None = None  # as a replay file gives it; never stored
    moves: list[Move] = field(default_factory=list)  # useless clicks too: the statistics count them
    track: list[TrackPoint] = field(default_factory=list)
    view: Sequence[float] = field(default=(), compare=False)  # the camera's zoom and place on the board
    race: Race | None = None
    forgiven: tuple[int, ...] = ()  # the moves that laid the mines again. `mines` is the last layout

    @classmethod
    def on_board(cls, board: FixedBoard, kind: Kind) -> Self:
        return cls(board.width, board.height, len(board.mines), board.mines, kind, first=board.first)

    def fresh_game(self) -> Game:
        if self.mines is None:
            return Game(Level(self.width, self.height, self.mine_count), self.seed)
        return Game.from_mines(self.width, self.height, self.mines)

    def played_game(self) -> Game:
        return self.play_on(self.fresh_game())

    def play_on(self, game: Game) -> Game:
        for _, verb, cell in self.moves:
            perform(game, verb, cell)
        return game

    def board(self) -> FixedBoard | None:
        """The layout and the first square dug, unless no dig has opened anything."""
        if self.mines is None:
            return None
        marks = Game.from_mines(self.width, self.height, ())  # flags go on and off alike on any layout
        for _, verb, cell in self.moves:
            if cell and verb is Verb.DIG and marks.symbol(*cell) != "F":
                return None if cell in self.mines else FixedBoard(self.width, self.height, self.mines, cell)
            if verb in FLAGGING:
                perform(marks, verb, cell)
        return None

    def up_to(self, moves: int) -> Self:
        """An assisted copy that stops after so many moves, to be played on from there."""
        ms = self.moves[min(moves, len(self.moves) - 1)].ms if moves else 0
        board = self.board()
        return replace(
            self,
            moves=self.moves[:moves],
            track=[point for point in self.track if point.ms <= ms],
            forgiven=tuple(move for move in self.forgiven if move < moves),
            ms=ms,
            id="",
            player="",
            played_on=None,
            mode=Mode.DIG,
            assisted=True,
            day=None,
            race=self.race and self.race._replace(is_retry=True),
            first=board.first if board else None,
        )
