"""Long work rests often enough for a browser to draw, and not so often that resting is the work."""

import pytest

from minesweeper import Level
from minesweeper.base.work import finish
from minesweeper.controls.actions import Verb
from minesweeper.profile.games.game_format import GameText
from minesweeper.replay.challenging import challenge_from
from minesweeper.replay.figures import play_through
from minesweeper.replay.formats import evf
from minesweeper.replay.importing import open_replay
from minesweeper.replay.playback import Playback
from minesweeper.replay.recording import Move, Recording
from minesweeper.replay.review import review
from minesweeper.solver import GaveUp
from minesweeper.solver.budget import Budget
from minesweeper.solver.generating.generator import find_no_guess

MOVES = 6000
# One dig, then idle digs on the same square, and then the win.
LONG_GAME = Recording(3, 1, 1, frozenset({(1, 0)}), id="a1", ms=MOVES)
LONG_GAME.moves += [Move(ms, Verb.DIG, (2 * (ms == MOVES - 1), 0)) for ms in range(MOVES)]
TASKS = {
    "playing": lambda: play_through(LONG_GAME),
    "playback": lambda: Playback.load(LONG_GAME),
    "review": lambda: review(LONG_GAME),
    "challenge": lambda: challenge_from(LONG_GAME),
    "storing": lambda: GameText.of(LONG_GAME),
    "loading": lambda: finish(GameText.of(LONG_GAME)).recording(),
    "checking": lambda: finish(GameText.of(LONG_GAME)).check(),
    "writing a file": lambda: evf.write(LONG_GAME),
    "reading a file": lambda: open_replay(finish(evf.write(LONG_GAME))),
}


def rests_in(task):
    return sum(1 for _ in task)


@pytest.mark.parametrize("task", TASKS.values(), ids=TASKS)
def test_work_on_a_long_game_rests_every_so_many_moves(task):
    assert MOVES / 2000 <= rests_in(task()) <= MOVES / 10


def test_a_budget_rests_after_each_slice_and_gives_up_only_past_its_limit():
    budget = Budget(2 * Budget.SLICE + 5)
    assert [budget.spend(amount) for amount in (Budget.SLICE - 1, 1, Budget.SLICE - 1, 1, 5)] == [
        False,
        True,
        False,
        True,
        False,
    ]
    with pytest.raises(GaveUp, match="too tangled"):
        budget.spend(1)


def test_a_large_no_guess_board_takes_many_slices():
    assert rests_in(find_no_guess(Level(100, 100, 2000), (0, 0), 1)) > 20
