"""Rush's numbers, and the boards that each twist deals."""

from math import e

import pytest

from minesweeper import Level
from minesweeper.base.work import finish
from minesweeper.engine.diagrams import game_from_diagram
from minesweeper.play.events import Happened
from minesweeper.play.rush import boards, rules
from minesweeper.profile.games.runs import Pick, Twist
from tests.helpers import SAMPLES, dig, marked, rows_of, safe_covered
from tests.play.rush.test_run_saving import run_of
from tests.play.rush.test_rush_stages import DAY, at_choice, clear, lose, rush_in


@pytest.mark.parametrize(
    ("cleared", "twists", "has_high_stakes", "level"),
    [
        (0, (), False, (6, 6, 5)),
        (9, (), False, (11, 11, 23)),
        (10, (), False, (12, 12, 28)),
        (10, (Twist.DUSK,), True, (12, 12, 32)),
        (6, (Twist.HOLES,), False, (9, 9, 14)),
        (7, (Twist.MIRROR,), False, (9, 9, 15)),
        (7, (Twist.HOLES, Twist.WIDE), False, (10, 10, 10)),
    ],
)
def test_boards_grow_to_a_limit_that_is_lower_for_shaped_ones(cleared, twists, has_high_stakes, level):
    assert boards.level_of(cleared, twists, has_high_stakes) == Level(*level)


def dealt_lines():
    pairs = [
        (Twist.TINY, Twist.HOLES),
        (Twist.TOTALS, Twist.HOLES),
        (Twist.MIRROR, Twist.SILENT),
        (Twist.VAULT, Twist.HOLES),
    ]
    for twists in [(), *zip(Twist), *pairs]:
        for cleared in (1, 4, 7):
            board, diagram = finish(boards.deal(DAY.toordinal(), cleared, twists, cleared == 4))
            plain = " ".join(
                "".join("#*"[(x, y) in board.mines] for x in range(board.width)) for y in range(board.height)
            )
            yield f"{'+'.join(twists) or 'plain'} {cleared} {board.moves[0].cell} {diagram or plain}"
    for seed in range(3):
        yield " ".join("+".join(rules.twists_of(seed, stage)) for stage in range(13)).strip()
        yield " ".join("+".join(rules.offers(run_of(seed=seed, cleared=3 * stage))) for stage in range(1, 5))


def test_a_daily_runs_later_boards_twists_and_picks_are_the_same_in_every_release():
    assert list(dealt_lines()) == (SAMPLES / "daily-run-stages.txt").read_text().splitlines()


@pytest.mark.parametrize("seed", range(4))
def test_a_mirror_board_mirrors_and_holes_are_the_same_upside_down(seed):
    board, diagram = finish(boards.deal(seed, 5, (Twist.MIRROR, Twist.HOLES)))
    last = board.width - 1
    assert board.mines == {(last - x, y) for x, y in board.mines} == game_from_diagram(diagram).mines
    holes = marked(diagram, "~")
    assert holes == {(last - x, last - y) for x, y in holes} != set()


@pytest.mark.parametrize(("taken", "seconds"), [(0, 30), (1, 21), (2, 15), (8, 2), (20, 1)])
def test_more_time_shrinks_with_each_taking_but_never_to_nothing(taken, seconds):
    assert rules.seconds_on_offer(run_of(picks=(Pick.LIFE,) + (Pick.TIME,) * taken)) == seconds


@pytest.mark.parametrize(("cleared", "bbbv", "seconds"), [(0, 10, 15), (1, 10, 12), (5, 30, 18), (60, 30, 1)])
def test_so_does_the_time_for_a_board(cleared, bbbv, seconds):
    assert rules.time_bonus_ms(cleared, bbbv) == 1000 * seconds


@pytest.mark.parametrize(("lives", "is_offered"), [(5, True), (6, False)])
def test_a_seventh_life_is_never_offered(lives, is_offered):
    assert any(Pick.LIFE in rules.offers(run_of(seed=seed, lives=lives)) for seed in range(9)) is is_offered


@pytest.mark.parametrize(
    ("fields", "points"),
    [
        ({}, 20),
        ({"charge": 3.9}, 60),
        ({"twists": (Twist.VAULT, Twist.DUSK, Twist.HOLES)}, 70),
        ({"picks": (Pick.TIME, Pick.TIME, Pick.STAKES)}, 40),
        ({"picks": (Pick.STAKES, Pick.TIME)}, 20),
    ],
)
def test_points_go_by_the_multiplier_the_twists_and_this_stages_stakes(fields, points):
    assert rules.points_for(run_of(**fields), 2) == points


@pytest.mark.parametrize(
    ("score", "ranks"), [(0, ("E", "D")), (599, ("E", "D")), (600, ("D", "C")), (10**6, ("SSS", ""))]
)
def test_a_rank_begins_at_its_score(score, ranks):
    assert rules.rank_of(score) == ranks


def test_the_multiplier_rises_with_work_to_nine_and_fades_more_slowly_for_a_steady_hand():
    assert rules.charged(1, 3) == 1.5
    assert rules.charged(9, 60) == pytest.approx(9.999)
    assert rules.faded(3, 20_000) == pytest.approx(1 + 2 / e)
    assert rules.faded(3, 40_000, (Pick.STEADY, Pick.STEADY)) == pytest.approx(1 + 2 / e)
    run = run_of(charge=3, ms=1000, ms_left=30_000, picks=(Pick.STEADY,))
    rules.pass_time(run, 99_000)
    assert (run.ms, run.ms_left, run.charge) == (31_000, 0, pytest.approx(1 + 2 / e))


def test_only_a_pick_that_is_on_offer_can_be_taken_and_only_once():
    rush = at_choice(Pick.TIME)
    (missing,) = set(Pick) - set(rules.offers(rush.run))
    heard = []
    rush.listeners.append(heard.append)
    clicks = rush.run.clicks
    for pick in (missing, Pick.TIME, Pick.TIME):
        rush.choose(pick)
    assert (rush.run.picks, rush.run.clicks) == ((Pick.TIME,), clicks + 1)
    assert heard == [Happened.RESUMED, Happened.REPLACED]


def test_a_runs_row_tells_the_whole_run():
    rush = rush_in(day=DAY)
    rush.run.to_beat = 77
    dig(rush, min(rush.game.mines))
    clear(rush)
    rush.environment.seconds += 5
    lose(rush)
    run = rush.run
    (row,) = rows_of(rush.profile)
    assert (row.id, row.order, row.when) == (run.id, rush.environment.unix_ms(), rush.environment.now())
    assert (row.outcome, row.boards, row.last_board, row.ms) == ("lost", 1, (7, 7, 7), 5000)
    assert (row.score, row.solved, row.clicks) == (run.score, run.solved, run.clicks)
    assert (row.daily, row.to_beat, row.lives, row.mined) == ("2027-01-04", 77, 0, (0, 1, 1))


@pytest.mark.parametrize(
    ("ends", "news"), [(False, Happened.PLAYED_ELSEWHERE), (True, Happened.ENDED_ELSEWHERE)]
)
@pytest.mark.parametrize("day", [None, DAY])
def test_a_window_says_whether_the_other_played_on_or_ended_the_run(day, ends, news):
    one = rush_in(day=day)
    dig(one, next(safe_covered(one.game)))
    other = rush_in(one.profile.store, one.environment, day)
    other.resume()
    if ends:
        lose(other)
    else:
        dig(other, min(other.game.mines))
    heard = []
    one.listeners.append(heard.append)
    one.switch_mode()
    assert heard == [Happened.REPLACED, news]
