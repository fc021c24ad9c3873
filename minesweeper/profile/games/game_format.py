"""A game is stored as a small JSON head, with its mines, moves and pointer track as text."""

import re
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from minesweeper.base.stopwatch import StampedTime
from minesweeper.base.work import Task
from minesweeper.controls.actions import Action, Mode, Verb, perform
from minesweeper.engine.game import Game
from minesweeper.engine.grid import Cell, Grid
from minesweeper.engine.layout import pack_mines, unpack_mines
from minesweeper.engine.level import Level
from minesweeper.profile.history.races import race_from_json, race_to_json
from minesweeper.profile.history.rows import BoardSize, parse_size
from minesweeper.profile.settings import is_viewpoint
from minesweeper.profile.store.fields import MOST, Json, count_in, day, identifier, read, typed, whole
from minesweeper.replay.formats.video import MAX_MS
from minesweeper.replay.recording import TRACK_UNITS, Kind, Move, Recording, TrackPoint

MOVE = re.compile(rf"(?<!\S)(\d{{1,15}})([{''.join(Verb)}])(?:(\d{{1,3}}),(\d{{1,3}}))? ")
POINT = re.compile(r"(?<!\S)(\d{1,15}),(\d{1,5}),(\d{1,5}) ")
SERIES = ("mines", "moves", "track")
_ONLY_IN_A_STORE = ("state", "revision", "ending", "chunk", "view")
_MOST_MOVES = 1_000_000  # and as many points: days of clicking, and more than any replay file may hold
_VERBS = {verb.value: verb for verb in Verb}


class GameText(NamedTuple):
    """This is a game in its stored form. Each move and point ends with a space, so more can be appended."""

    head: Json
    mines: str = ""
    moves: str = ""
    track: str = ""

    def to_json(self) -> Json:
        head = {key: value for key, value in self.head.items() if key not in _ONLY_IN_A_STORE}
        return {**head, "mines": self.mines, "moves": self.moves, "track": self.track}

    @classmethod
    def from_json(cls, data: Json) -> "GameText":
        """Raises unless it is a game that can be set up."""
        mines, moves, track = (typed(data[key], str) for key in SERIES)
        head = {key: value for key, value in data.items() if key not in SERIES + _ONLY_IN_A_STORE}
        text = cls(head | {"move_count": moves.count(" ")}, mines, moves, track)
        text.bare_recording()
        return text

    @classmethod
    def of(cls, recording: Recording) -> Task["GameText"]:
        moves = []
        for start in range(0, len(recording.moves), 2000):
            moves.append(moves_text(recording.moves[start : start + 2000]))
            yield
        return cls(head_of(recording), mines_text(recording), "".join(moves), track_text(recording.track))

    def size(self) -> BoardSize | None:
        """None if it is too damaged to set up."""
        return read(lambda: BoardSize.of(self.bare_recording()), None)

    def check(self) -> Task[Game]:
        """Plays it through. Raises ValueError unless every move and point fits its board and its limits."""
        count = max(self.moves.count(" "), self.track.count(" "))
        if not (self.moves.isascii() and self.track.isascii()) or count > _MOST_MOVES:
            raise ValueError("its moves are no text of ours, or too many")
        recording = yield from self.recording()
        if moves_text(recording.moves) != self.moves or (self.track and not recording.track):
            raise ValueError("a move cannot be read, or is off the board")
        times = [each.ms for series in (recording.moves, recording.track) for each in series]
        if recording.ms > MOST or max(times, default=0) > max(recording.ms, MAX_MS):
            raise ValueError("a move comes long after the game's end")
        game = recording.fresh_game()
        for index, (_, verb, cell) in enumerate(recording.moves):
            if not index % 200:
                yield
            if game.over:
                raise ValueError("a move comes after the game's end")
            if cell and verb is Verb.DIG and not game.laid and game.symbol(*cell) != "F":
                raise ValueError("it has been dug, but has no mines")
            perform(game, verb, cell)
        return game

    def bare_recording(self) -> Recording:
        """With its mines, but no moves yet."""
        recording = recording_in(self.head)
        if self.mines:
            recording.mines = unpack_mines(recording.width, recording.height, bytes.fromhex(self.mines))
            if not len(recording.mines) == recording.mine_count < recording.width * recording.height:
                raise ValueError("the mine map and the mine count differ")
        else:
            Level(recording.width, recording.height, recording.mine_count)
        return recording

    def recording(self) -> Task[Recording]:
        """A move or a point that cannot be read is left out."""
        recording = self.bare_recording()
        width, height = recording.width, recording.height
        for index, match in enumerate(MOVE.finditer(self.moves)):
            if not index % 500:
                yield
            ms, verb, x, y = match.groups()
            cell = (int(x), int(y)) if x else None
            if not cell or (cell[0] < width and cell[1] < height):
                recording.moves.append(Move(int(ms), _VERBS[verb], cell))
        reach = TRACK_UNITS * (max(width, height) + 1)
        points = (TrackPoint(*map(int, found)) for found in POINT.findall(self.track))
        recording.track = [point for point in points if max(point.x, point.y) <= reach]
        return recording


def head_of(recording: Recording) -> Json:
    return {
        "id": recording.id,
        "level": str(BoardSize.of(recording)),
        "kind": recording.kind,
        "seed": recording.seed,
        "first": recording.first and list(recording.first),
        "day": recording.day and recording.day.isoformat(),
        "assisted": recording.assisted,
        "mode": recording.mode,
        "ms": recording.ms,
        "saved_at": recording.saved_at,
        "player": recording.player,
        "move_count": len(recording.moves),
        **({"dealt_on_its_day": True} if recording.dealt_on_its_day else {}),
        **({"race": race_to_json(recording.race)} if recording.race else {}),
        **({"forgiven": list(recording.forgiven)} if recording.forgiven else {}),
        "view": recording.view,
    }


def recording_in(head: Json) -> Recording:
    """With no mines or moves. Raises without an id, a level and a kind that this release can play."""
    width, height, mines = parse_size(head["level"])
    return Recording(
        width,
        height,
        mines,
        kind=Kind(head["kind"]),
        id=identifier(head["id"]),
        seed=read(lambda: typed(head["seed"], int), 0),
        first=read(partial(_square, head.get("first"), width, height), None),
        day=read(lambda: day(head["day"]), None),
        dealt_on_its_day=head.get("dealt_on_its_day") is True,
        race=read(lambda: race_from_json(head["race"]), None),
        forgiven=read(lambda: tuple(map(whole, head["forgiven"])), ()),
        assisted=bool(head.get("assisted")),
        mode=read(lambda: Mode(head["mode"]), Mode.DIG),
        ms=read(lambda: whole(head["ms"]), 0),
        saved_at=read(lambda: whole(head["saved_at"]), 0),
        player=read(lambda: typed(head["player"], str), ""),
        view=read(lambda: tuple(head["view"]) if is_viewpoint(head["view"]) else (), ()),
    )


def stored_time(head: Json) -> StampedTime:
    return StampedTime(count_in(head, "ms"), count_in(head, "saved_at"), head.get("running") is True)


def mines_text(recording: Recording) -> str:
    mines = recording.mines
    return "" if mines is None else pack_mines(recording.width, recording.height, mines).hex()


def moves_text(moves: Sequence[Move]) -> str:
    return "".join(
        [f"{ms}{verb}{cell[0]},{cell[1]} " if cell else f"{ms}{verb} " for ms, verb, cell in moves]
    )


def actions_text(actions: Sequence[Action]) -> str:
    """As moves with no time."""
    return moves_text([Move(0, *action) for action in actions])


def actions_in(text: str) -> list[Action]:
    return [Action(_VERBS[verb], (int(x), int(y)) if x else None) for _ms, verb, x, y in MOVE.findall(text)]


def track_text(track: Sequence[TrackPoint]) -> str:
    return "".join([f"{ms},{x},{y} " for ms, x, y in track])


def _square(value: object, width: int, height: int) -> Cell:
    x, y = typed(value, list)
    Grid(width, height).check_cell((x, y))
    return x, y
