"""Another program's replay is imported by playing its mouse events through this game's controls and rules."""

from collections.abc import Callable

from minesweeper.base.errors import Refusal
from minesweeper.base.work import Task
from minesweeper.controls.actions import perform
from minesweeper.controls.mouse import MouseButtons
from minesweeper.controls.schemes import ControlScheme
from minesweeper.engine.game import Game, Status
from minesweeper.replay import errors
from minesweeper.replay.errors import ReplayError
from minesweeper.replay.formats import avf, evf, mvf, rawvf, rmv
from minesweeper.replay.formats.video import MAX_EVENTS, MAX_MS, Video
from minesweeper.replay.recording import TRACK_UNITS, Kind, Move, Recording, TrackPoint

MAX_FILE_BYTES = 8_000_000
SUFFIXES = (".avf", ".rmv", ".evf", ".mvf", ".rawvf")
_TRACK_STEP_MS = 15


def open_replay(data: bytes) -> Task[Recording]:
    """Raises ReplayError, with the cause, for anything but a game."""
    if len(data) > MAX_FILE_BYTES:
        raise ReplayError(errors.TOO_LARGE, megabytes=MAX_FILE_BYTES // 1_000_000)
    if not data:
        raise ReplayError(errors.EMPTY)
    if not (read := reader_for(data)):
        raise ReplayError(errors.UNKNOWN_FORMAT)
    return (yield from play_video(read(data)))


def reader_for(data: bytes) -> Callable[[bytes], Video] | None:
    # AVF comes before EVF, whose only signature is a first byte that an AVF file can have too.
    return next((module.read for module in (rmv, mvf, rawvf, avf, evf) if module.recognises(data)), None)


def play_video(video: Video) -> Task[Recording]:
    game = _game_for(video)
    recording = Recording(game.width, game.height, game.mine_count, game.mines, Kind.IMPORTED)
    recording.player = video.player
    recording.played_on = video.date
    buttons = MouseButtons()
    scheme = ControlScheme(click_chords=False, question_marks=video.question_marks)
    size = video.cell_px
    start = 0
    is_ready = True  # these two change only at a move, and most events are none
    is_over = False
    for count, event in enumerate(video.events):
        if not count % 200:
            yield
        if count >= MAX_EVENTS:
            raise ReplayError(errors.TOO_MANY_EVENTS, limit=MAX_EVENTS)
        if is_over:
            continue  # read on all the same, to notice a file that is cut off
        if event.switches_marks:
            scheme = scheme._replace(question_marks=not scheme.question_marks)
            continue
        if is_ready:
            start = event.ms
        recording.ms = max(event.ms - start, recording.ms)
        if not event.press and recording.track and recording.ms - recording.track[-1].ms < _TRACK_STEP_MS:
            continue
        on_board = 0 <= event.x < game.width * size and 0 <= event.y < game.height * size
        if on_board:
            point = TrackPoint(recording.ms, event.x * TRACK_UNITS // size, event.y * TRACK_UNITS // size)
            recording.track.append(point)
        if event.press and (gesture := buttons.feed(*event.press)):
            cell = (event.x // size, event.y // size) if on_board else None
            recording.moves.append(Move(recording.ms, *scheme.action(gesture, cell, game)))
            perform(game, *recording.moves[-1][1:])
            is_ready = game.status is Status.READY
            is_over = game.over
    if not game.over:
        recording.ms = max(recording.ms, video.stated_ms)
    if recording.ms > MAX_MS:
        raise ReplayError(errors.BAD_CLOCK)
    if not game.over and recording.ms < video.promised_ms:
        raise ReplayError(errors.CUT_OFF)
    if game.status is Status.READY:
        raise ReplayError(errors.NOTHING_DUG)
    return recording


def _game_for(video: Video) -> Game:
    try:
        game = Game.from_mines(video.width, video.height, video.mines)
    except Refusal as error:
        raise ReplayError(error.cause, **error.facts) from None
    if game.mine_count != video.mine_count:
        raise ReplayError(errors.WRONG_MINE_COUNT, found=game.mine_count, promised=video.mine_count)
    if video.cell_px < 1:
        raise ReplayError(errors.NO_SQUARE_SIZE)
    return game
