"""From one game to another."""

from minesweeper.base.jobs import JobQueue
from minesweeper.controls.actions import Mode
from minesweeper.engine.codes import FixedBoard
from minesweeper.play.classic import assistance, switching
from minesweeper.play.events import Happened
from minesweeper.profile.opening import open_profile
from minesweeper.profile.profile import Profile
from minesweeper.replay.recording import Kind, Recording
from minesweeper.solver.errors import GaveUp
from minesweeper.solver.generating import generator
from tests.helpers import World, current_in, dig, new_store, safe_covered

VIEW = (3.5, 4.0, 30.0)


def test_a_board_that_is_saved_for_later_twice_waits_once_unless_it_starts_elsewhere():
    current = current_in(new_store(), World())
    boards = [FixedBoard(4, 4, frozenset({(0, 0)}), first) for first in ((3, 3), (3, 3), (3, 2))]
    ids = [switching.save_for_later(current, Recording.on_board(board, Kind.SHARED)) for board in boards]
    assert ids[0] == ids[1] != ids[2]
    assert {game.recording.id for game in current.profile.games.waiting()} == set(ids)


def test_a_take_back_keeps_the_mode_and_a_verdict_reads_the_board_before_the_loss():
    current = current_in(new_store(), World(), "expert", jobs=(jobs := JobQueue()))
    dig(current, (4, 4))
    before = str(current.game)
    current.switch_mode()
    dig(current, max(current.game.mines))
    jobs.finish()
    assert current.hints.verdict.judgement == "needless guess"
    current.hints.proof.move(1)
    assert str(current.hints.board) == before
    switching.take_back(current)
    assert str(current.game) == before
    assert current.mode is Mode.FLAG


def test_a_search_that_gave_up_is_tried_again_from_the_same_square(monkeypatch):
    def give_up(*_):
        raise GaveUp("none")

    heard = []
    current = switching.take_up_last(
        open_profile(new_store()), World(), jobs := JobQueue(), kind=Kind.NO_GUESS
    )
    current.listeners.append(heard.append)
    with monkeypatch.context() as patch:
        patch.setattr(generator, "find_no_guess", give_up)
        dig(current, (2, 7))
        jobs.finish()
    assert heard[-1] is Happened.NO_BOARD_FOUND
    current.search.try_again(5)
    jobs.finish()
    assert current.game.symbol(2, 7) == "."
    assert current.recording.kind == "no-guess"


def test_the_game_played_last_comes_back_even_if_the_clock_went_back():
    world = World()
    current = current_in(new_store(), world, "expert")
    ids = []
    for seed in range(3):
        switching.start_beside(current, Recording(30, 16, 99, seed=seed))
        dig(current, (4, 4))
        ids.append(current.recording.id)
        current.pause()
        world.clock_error -= 10**7
    assert [game.recording.id for game in Profile(current.profile.store).games.waiting()] == ids[::-1]


def test_the_view_is_saved_with_the_game():
    current = current_in(new_store(), world := World(), "expert")
    dig(current, (4, 4))
    current.recording.view = VIEW
    dig(current, next(safe_covered(current.game)))
    assert current_in(current.profile.store, world).recording.view == VIEW


def test_an_ordinary_game_puts_no_streak_at_stake():
    current = current_in(new_store(), World(), "expert")
    dig(current, (4, 4))
    assert assistance.help_cost(current) is assistance.HelpCost.RECORD
    switching.start(current, Recording(30, 16, 99, kind=Kind.DAILY))
    assert assistance.stake_of(current) == (0, False)
