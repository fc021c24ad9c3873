"""This module turns a won game into a challenge, which a friend can race against."""

from minesweeper.base.errors import Refusal
from minesweeper.base.work import Task
from minesweeper.controls.actions import perform
from minesweeper.engine.codes import Challenge
from minesweeper.engine.game import Status
from minesweeper.engine.metrics import SolvedCounter
from minesweeper.engine.rival import SPLITS, Rival
from minesweeper.replay.errors import NOT_WON
from minesweeper.replay.recording import Kind, Recording


def challenge_from(recording: Recording) -> Task[Challenge]:
    """With no name. Raises Refusal unless the game was won."""
    if not (board := recording.board()):
        raise Refusal(NOT_WON)
    game = recording.fresh_game()
    counter = SolvedCounter(game)
    times = [0]  # at which each 3BV was solved
    for index, (ms, verb, cell) in enumerate(recording.moves):
        counter.open(perform(game, verb, cell).opened)
        times += [min(max(ms, times[-1]), recording.ms)] * (counter.solved + 1 - len(times))
        if not index % 100:
            yield
    if game.status is not Status.WON:
        raise Refusal(NOT_WON)
    race = recording.race
    splits = tuple(_time_at(times, counter.bbbv * part / SPLITS) for part in range(1, SPLITS))
    is_retry = bool(race and race.is_retry)
    rival = Rival(recording.ms, splits, "", is_retry, recording.assisted, recording.kind is Kind.FAIR)
    day = recording.day.toordinal() if recording.day else 0
    return Challenge(board, rival, day, race.rival.ms if race else 0)


def _time_at(times: list[int], solved: float) -> int:
    before, after = times[int(solved) :][:2]
    return round(before + solved % 1 * (after - before))
