import json
from statistics import median

import pytest
from tune_rush import Simulation, Style

from minesweeper.base.jobs import JobQueue
from minesweeper.base.work import finish
from minesweeper.controls.actions import Action, Verb
from minesweeper.engine.metrics import measure
from minesweeper.host.desktop.storage.database import Database
from minesweeper.play.events import Happened
from minesweeper.play.rush import boards, rules
from minesweeper.play.rush.rush import Rush
from minesweeper.profile.games.runs import Pick, Run, Twist, waiting_run
from minesweeper.profile.profile import Profile
from tests.helpers import World, cells, exported, imported, new_store, proved_safe, rows_of, safe_covered


def rush_in(store, world):
    return Rush(Profile(store), world, JobQueue())


def dig(rush, cell):
    rush.act(Action(Verb.DIG, cell))


def clear(rush):
    for cell in safe_covered(rush.game):
        dig(rush, cell)
    if rush.run.is_choosing:
        rush.choose(next(pick for pick in rules.offers(rush.run) if pick in (Pick.STEADY, Pick.STAKES)))


def hit_mine(rush):
    dig(rush, mine := min(cell for cell in rush.game.mines if rush.game.symbol(*cell) == "#"))
    return mine


@pytest.mark.parametrize("cleared", range(21))
def test_every_board_is_open_needs_no_guess_and_fits_a_phone(cleared):
    for seed in range(12):
        twists = rules.twists_of(seed, cleared // 3)
        board, diagram = finish(boards.deal(seed, cleared, twists, has_high_stakes=seed % 3 == 0))
        game = Run("a", seed, board, 1, 1, [], diagram=diagram).played_game()
        assert game.status == "playing"
        assert game.width * 22 <= 320
        if Twist.MIRROR in twists:
            assert game.mines == {(game.width - 1 - x, y) for x, y in game.mines}
        for twist, symbol in ((Twist.HOLES, "~"), (Twist.TOTALS, ">"), (Twist.SILENT, "s")):
            assert (symbol in diagram) == (twist in twists)
        for cell in proved_safe(game):
            game.dig(*cell)
        assert game.status == "won"
    plain = finish(boards.deal(0, cleared)).board
    assert plain.mine_count >= boards.level_of(max(cleared - 1, 0)).mines


def test_the_clock_starts_at_the_first_move_and_a_cleared_board_adds_time(home):
    rush = rush_in(Database(home), world := World())
    world.seconds += 500
    rush.tick()
    first = rush.game
    left = measure(rush.game).bbbv - 1
    dig(rush, next(safe_covered(first)))
    world.seconds += 20
    clear(rush)
    assert rush.ms_left == 70_000 + rules.time_bonus_ms(0, left)
    assert rush.run.cleared == 1
    assert rush.run.solved == left
    assert rush.game.width == 7
    assert rush.game.status == "playing"


def test_a_mine_costs_a_life_and_the_multiplier_and_keeps_its_flag(home):
    rush = rush_in(Database(home), World())
    for _ in range(2):
        clear(rush)
    score = rush.run.score
    times = int(rush.charge)
    mine = hit_mine(rush)
    rush.act(Action(Verb.FLAG, mine))
    assert times > 2
    assert rush.run.lives == 2
    assert rush.run.score == score - min(100 * times, score // 2)
    assert rush.charge == 1
    assert rush.game.symbol(*mine) == "F"
    assert rush.game.status == "playing"
    hit_mine(rush)
    hit_mine(rush)
    (row,) = rows_of(profile := Profile(Database(home)))
    assert rush.over
    assert (row.score, row.boards) == (rush.run.score, 2)
    assert profile.history.records.standings == {}


def test_a_misled_chord_costs_one_life_and_loses_the_wrong_flag(home):
    rush = rush_in(Database(home), World())
    game = rush.game
    number, wrong = next(
        (cell, near)
        for cell in cells(game)
        for near in game.grid.block(cell)
        if game.symbol(*cell) == "1" and game.symbol(*near) == "#" and near not in game.mines
    )
    rush.act(Action(Verb.FLAG, wrong))
    rush.act(Action(Verb.CHORD, number))
    assert rush.run.lives == 2
    assert game.symbol(*wrong) == "#"
    assert game.mines_left == game.mine_count - 1


def test_a_run_comes_back_paused_here_and_on_another_device_and_ends_once(home):
    rush = rush_in(Database(home), world := World())
    clear(rush)
    hit_mine(rush)
    world.seconds += 7.5
    rush.close()
    world.seconds += 1000
    other = Profile(new_store())
    imported(other, exported(Profile(Database(home))))
    for store in (Database(home), other.store):
        again = rush_in(store, world)
        assert again.paused
        assert again.ms_left == rush.ms_left
        assert str(again.game) == str(rush.game)
        again.resume()
        world.seconds += 200
        again.tick()
        assert again.over
        assert again.run.ms == 7500 + rush.ms_left
    imported(other, export := exported(Profile(Database(home))))
    assert other.history.records.runs == 1
    assert json.loads(export)["run"] is None


def test_a_second_window_shows_what_the_first_has_played(home):
    one = rush_in(Database(home), world := World())
    clear(one)
    two = rush_in(Database(home), world)
    clear(one)
    two.resume()
    assert two.run.cleared == 2
    assert str(two.game) == str(one.game)


def test_skill_pays_steeply_blind_digs_do_not_and_runs_last_minutes(home):
    simulation = Simulation(home, 1)
    styles = ((0.4, 0), (1, 0), (3, 0), (1, 0.05), (1, 1))
    runs = [[simulation.play(Style(speed, blind=blind)) for _ in range(15)] for speed, blind in styles]
    slow, middling, fast, reckless, _ = (median(run.score for run in some) for some in runs)
    assert all(2 <= median(run.ms for run in some) / 60_000 <= 6 for some in runs[:3])
    assert max(run.score for run in runs[4]) < slow < middling / 4 < fast / 16
    assert reckless < middling
    assert len(Profile(Database(home)).history.records.high_scores) == 10


def test_time_never_grows_past_two_minutes():
    rush = rush_in(new_store(), World())
    for _ in range(6):
        clear(rush)
    assert rush.ms_left == 120_000


def test_an_import_leaves_the_run_that_waits_here_and_takes_its_own_further():
    world = World()
    here = rush_in(new_store(), world)
    there = rush_in(new_store(), world)
    clear(here)
    world.seconds += 5
    clear(there)
    imported(here.profile, exported(there.profile))
    assert waiting_run(here.profile.store).id == here.run.id
    third = Profile(new_store())
    imported(third, exported(here.profile))
    clear(here)
    imported(third, exported(here.profile))
    assert waiting_run(third.store).cleared == 2


def test_the_numbers_are_those_of_the_manual():
    assert [str(boards.level_of(cleared)) for cleared in (0, 9, 10, 50)] == [
        "6x6x5",
        "11x11x23",
        "12x12x28",
        "12x12x28",
    ]
    assert [rules.time_bonus_ms(cleared, 20) for cleared in (0, 1, 2, 40)] == [30_000, 25_000, 21_000, 1000]
    assert rules.charged(1, 6) == 2
    assert int(rules.charged(9, 60)) == 9
    assert rules.faded(4, 20_000) == pytest.approx(1 + 3 / 2.71828, rel=1e-4)
    assert rules.faded(4, 10**6) == 1


def test_a_run_that_is_given_up_enters_the_history_with_its_figures_only_if_it_scored():
    world = World()
    rush = rush_in(new_store(), world)
    hit_mine(rush)
    assert not rush.leaving().needs_asking
    rush.start_again()
    assert rows_of(rush.profile) == []
    assert waiting_run(rush.profile.store) is None
    bbbv = measure(rush.game).bbbv
    dig(rush, next(safe_covered(rush.game)))
    world.seconds += 3
    clear(rush)
    run = rush.run
    assert rush.leaving().needs_asking
    rush.start_again()
    (row,) = rows_of(rush.profile)
    assert row == (
        run.id,
        world.unix_ms(),
        world.now(),
        "left",
        run.score,
        1,
        (7, 7, 7),
        3000,
        bbbv - 1,
        run.clicks,
        2,
        "",
        0,
        3,
        (),
    )
    assert rush.profile.history.records.high_scores == [(run.score, 1, run.id, world.date)]
    assert not rush.begun


def test_the_last_life_ends_a_run_as_lost_and_says_so():
    rush = rush_in(new_store(), World())
    heard = []
    rush.listeners.append(heard.append)
    for _ in range(3):
        hit_mine(rush)
    assert heard[-1] is Happened.RUN_OVER
    assert [row.outcome for row in rows_of(rush.profile)] == ["lost"]


def test_a_run_on_its_last_life_comes_back():
    rush = rush_in(new_store(), world := World())
    hit_mine(rush)
    hit_mine(rush)
    assert rush_in(rush.profile.store, world).run.lives == 1


def test_the_next_board_is_dealt_ahead_and_is_the_same_as_one_dealt_late(monkeypatch):
    ahead = Rush(Profile(new_store()), World(), jobs := JobQueue())
    late = rush_in(new_store(), World())
    clear(late)
    jobs.finish()
    monkeypatch.delattr(boards, "deal")
    clear(ahead)
    assert ahead.game.mines == late.game.mines
