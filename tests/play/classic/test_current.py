import pytest

from minesweeper.base.jobs import JobQueue
from minesweeper.base.work import finish
from minesweeper.controls.actions import Action, Verb
from minesweeper.play.classic import switching
from minesweeper.play.classic.result import is_new_best
from minesweeper.profile.history.rows import BoardSize, Category
from minesweeper.replay.playback import Playback
from minesweeper.replay.recording import Kind, Recording
from tests.helpers import World, best_times, carry, current_in, dig, finish_game, new_store, rows_of, totals

CLASSIC = Category(BoardSize(9, 9, 10), "classic")
ASSISTED = Category(BoardSize(9, 9, 10), "assisted")


@pytest.fixture
def jobs():
    return JobQueue()


@pytest.fixture
def current(world, jobs):
    return current_in(new_store(), world, seed=1, jobs=jobs)


def test_the_timer_runs_from_the_first_dig_to_the_last_and_past_999(current, world):
    current.act(Action(Verb.FLAG, (0, 0)))
    current.act(Action(Verb.FLAG, (0, 0)))
    world.seconds += 50
    finish_game(current, world, 1234.567)
    world.seconds += 50
    assert current.ms == best_times(current.profile)[0] == 1_234_567


def test_a_pause_heard_of_late_stops_the_timer_where_it_began(current, world):
    dig(current, (4, 4))
    world.seconds += 40
    current.pause(seconds_ago=30)
    assert current.ms == 10_000


def test_a_best_is_beaten_only_by_a_whole_hundredth(current, world):
    beaten = []
    for seconds in (10.009, 10.001, 9.999, 20):
        finish_game(current, world, seconds)
        beaten.append(is_new_best(current.result))
        switching.start(current)
    assert beaten == [True, False, True, False]


def test_each_size_and_kind_has_its_own_best(world):
    store = new_store()
    jobs = JobQueue()
    for level, seconds in (("9x9x10", 5), ("9x9x11", 7)):
        current = current_in(store, world, level, jobs=jobs)
        finish_game(current, world, seconds)
    current.profile.choose(no_guess=True)
    switching.start(current)
    dig(current, (4, 4))
    jobs.finish()
    finish_game(current, world, 9)
    bests = {
        str(category): standing.best_ms
        for category, standing in current.profile.history.records.standings.items()
    }
    assert bests == {"9x9x10 classic": 5000, "9x9x11 classic": 7000, "9x9x11 no-guess": 9000}


@pytest.mark.parametrize(("seconds", "played"), [(29.9, 0), (30, 1)])
def test_a_game_abandoned_after_thirty_seconds_is_lost(current, world, seconds, played):
    dig(current, (4, 4))
    world.seconds += seconds
    switching.start(current)
    assert totals(current.profile, CLASSIC)[:2] == (played, 0)
    assert current.profile.games.waiting() == []


def test_a_move_taken_back_goes_on_as_an_assisted_game_and_the_loss_stands(current, world):
    dig(current, (4, 4))
    before = str(current.game)
    finish_game(current, world, 6, win=False)
    switching.take_back(current)
    assert str(current.game) == before
    assert current.ms == 6000
    finish_game(current, world, 2)
    profile = current.profile
    assert totals(profile, CLASSIC)[:2] == (1, 0)
    assert totals(profile, ASSISTED)[:2] == (1, 1)
    assert not (is_new_best(current.result) or profile.history.records.record_ids())


def test_a_retry_has_the_same_mines_and_must_start_on_the_same_square(current, world):
    finish_game(current, world, 6, win=False)
    mines = current.game.mines
    switching.retry(current)
    assert not dig(current, min(mines))
    assert current.game.mines == mines
    assert current.start_square == (4, 4)
    assert current.ms == 0
    assert Category.of(current.recording) == ASSISTED


@pytest.mark.parametrize(("kind", "entered"), [(Kind.SHARED, 1), (Kind.IMPORTED, 0)])
def test_someone_elses_board_sets_no_best(current, world, kind, entered):
    finish_game(current, world, 6, win=False)
    switching.start(current, Recording.on_board(current.recording.board(), kind))
    finish_game(current, world, 1)
    assert current.profile.history.records.record_ids() == set()
    assert len(rows_of(current.profile)) == 1 + entered


def test_asking_for_another_level_keeps_the_game_in_progress(world):
    store = new_store()
    first = current_in(store, world, "expert", seed=1)
    dig(first, (4, 4))
    other = current_in(store, world, "beginner")
    assert other.game.status == "ready"
    finish_game(other, world, 3)
    assert str(current_in(store, world).game) == str(first.game)


def test_a_fatal_chord_names_the_wrong_flag(current, jobs):
    switching.start(current, Recording(3, 3, 1, frozenset({(0, 0)})))
    dig(current, (1, 1))
    current.act(Action(Verb.FLAG, (2, 0)))
    current.act(Action(Verb.CHORD, (1, 1)))
    jobs.finish()
    verdict = current.hints.verdict
    assert verdict.judgement == "wrong flag"
    assert verdict.pointers.numbers == ((1, 1), (2, 0))


def test_a_no_guess_game_takes_no_dig_before_its_deal(current):
    current.profile.choose(no_guess=True)
    switching.start(current)
    assert not dig(current, (4, 4))
    assert not current.game.mines


def test_playing_on_from_before_the_first_dig_leaves_its_square_free(current, world):
    for _ in range(2):
        current.act(Action(Verb.FLAG, (4, 4)))
    finish_game(current, world, 5)
    switching.start(current, finish(Playback.load(current.recording)).continued_from(1))
    assert dig(current, (4, 4))


def test_the_pointer_track_is_thinned_however_long_the_game(current, world):
    dig(current, (4, 4))
    for step in range(40_000):
        world.seconds += 0.03
        current.point_at(step % 9, 1)
    times = [ms for ms, _, _ in current.recording.track]
    assert 700 < len(times) <= 1500
    assert times[0] == 30
    assert round(times[-1], -4) == 1_200_000


def test_draft_marks_are_saved_with_the_game_followed_by_another_window_and_exported():
    current = current_in(store := new_store(), world := World())
    dig(current, (4, 4))
    other_window = current_in(store, world)
    current.switch_pencil()
    dig(current, mine := min(current.game.mines))
    other_window.refresh()
    elsewhere = current_in(new_store(), world)
    switching.switch_to(elsewhere, *carry(current, elsewhere))
    for each in (current_in(store, world), other_window, elsewhere):
        assert each.drafts.marks == {mine: True}
        assert each.drafts.is_on
