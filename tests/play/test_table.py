import pytest

from minesweeper.controls.actions import Action, Verb
from minesweeper.profile.records import Category
from minesweeper.replay.playback import Playback
from minesweeper.replay.recording import Kind, Recording
from minesweeper.solver.work import finish
from tests.helpers import MemoryStore, World, dig, finish_game, table_in

CLASSIC, ASSISTED = Category(9, 9, 10, "classic"), Category(9, 9, 10, "assisted")


@pytest.fixture
def world():
    return World()


@pytest.fixture
def table(world):
    return table_in(MemoryStore(), world, seed=1)


def test_the_timer_runs_from_the_first_dig_to_the_last_and_past_999(table, world):
    table.act(Action(Verb.FLAG, (0, 0)))
    table.act(Action(Verb.FLAG, (0, 0)))
    world.now += 50
    finish_game(table, world, 1234.567)
    world.now += 50
    assert table.sitting.ms == table.profile.records.best_ms(CLASSIC) == 1_234_567


def test_a_pause_heard_of_late_stops_the_timer_where_it_began(table, world):
    dig(table, (4, 4))
    world.now += 40
    table.pause(seconds_ago=30)
    assert table.sitting.ms == 10_000


def test_a_best_is_beaten_only_by_a_whole_hundredth(table, world):
    beaten = []
    for seconds in (10.009, 10.001, 9.999, 20):
        finish_game(table, world, seconds)
        beaten.append(table.new_best)
        table.new_game()
    assert beaten == [True, False, True, False]


def test_each_size_and_kind_has_its_own_best(world):
    store = MemoryStore()
    for level, seconds in (("9x9x10", 5), ("9x9x11", 7)):
        table = table_in(store, world, level)
        finish_game(table, world, seconds)
    table.profile.choose(no_guess=True)
    table.new_game()
    finish(table.deal((4, 4)))
    finish_game(table, world, 9)
    bests = {str(category): ledger.best[0].ms for category, ledger in table.profile.records.ledgers.items()}
    assert bests == {"9x9x10 classic": 5000, "9x9x11 classic": 7000, "9x9x11 no-guess": 9000}


@pytest.mark.parametrize(("seconds", "played"), [(29.9, 0), (30, 1)])
def test_a_game_abandoned_after_thirty_seconds_is_lost(table, world, seconds, played):
    dig(table, (4, 4))
    world.now += seconds
    table.new_game()
    assert table.profile.records.ledger(CLASSIC).totals[:2] == (played, 0)
    assert table.profile.games_in_progress() == []


def test_a_move_taken_back_goes_on_as_an_assisted_game_and_the_loss_stands(table, world):
    dig(table, (4, 4))
    before = str(table.sitting.game)
    finish_game(table, world, 6, win=False)
    table.take_back()
    assert (str(table.sitting.game), table.sitting.ms) == (before, 6000)
    finish_game(table, world, 2)
    records = table.profile.records
    assert (records.ledger(CLASSIC).totals[:2], records.ledger(ASSISTED).totals[:2]) == ((1, 0), (1, 1))
    assert not (table.new_best or records.best_results())


def test_a_retry_has_the_same_mines_and_must_start_on_the_same_square(table, world):
    finish_game(table, world, 6, win=False)
    mines = table.sitting.game.mines
    table.retry()
    assert not dig(table, min(mines))
    assert (table.sitting.game.mines, table.sitting.start_square, table.sitting.ms) == (mines, (4, 4), 0)
    assert table.category == ASSISTED


@pytest.mark.parametrize(("kind", "entered"), [(Kind.SHARED, 1), (Kind.IMPORTED, 0)])
def test_someone_elses_board_sets_no_best(table, world, kind, entered):
    finish_game(table, world, 6, win=False)
    table.start(Recording.on_board(table.sitting.recording.board(), kind))
    finish_game(table, world, 1)
    assert (table.profile.records.best_results(), len(table.profile.records.recent)) == (set(), 1 + entered)


def test_asking_for_another_level_keeps_the_game_in_progress(world):
    store = MemoryStore()
    first = table_in(store, world, "expert", seed=1)
    dig(first, (4, 4))
    other = table_in(store, world, "beginner")
    assert other.sitting.game.status == "ready"
    finish_game(other, world, 3)
    assert str(table_in(store, world).sitting.game) == str(first.sitting.game)


def test_a_fatal_chord_names_the_wrong_flag(table):
    table.start(Recording(3, 3, 1, frozenset({(0, 0)})))
    dig(table, (1, 1))
    table.act(Action(Verb.FLAG, (2, 0)))
    table.act(Action(Verb.CHORD, (1, 1)))
    verdict = finish(table.sitting.verdict())
    assert (verdict.judgement, verdict.pointers.numbers) == ("wrong flag", ((1, 1), (2, 0)))


def test_a_no_guess_game_takes_no_dig_before_its_deal(table):
    table.profile.choose(no_guess=True)
    table.new_game()
    assert not dig(table, (4, 4))
    assert not table.sitting.game.mines


def test_playing_on_from_before_the_first_dig_leaves_its_square_free(table, world):
    for _ in range(2):
        table.act(Action(Verb.FLAG, (4, 4)))
    finish_game(table, world, 5)
    table.start(finish(Playback.load(table.sitting.recording)).continued_from(1))
    assert dig(table, (4, 4))


def test_the_pointer_track_is_thinned_however_long_the_game(table, world):
    dig(table, (4, 4))
    for step in range(40_000):
        world.now += 0.03
        table.sitting.point_at(step % 9, 1)
    times = [ms for ms, _, _ in table.sitting.recording.track]
    assert 700 < len(times) <= 1500
    assert (times[0], round(times[-1], -4)) == (30, 1_200_000)
