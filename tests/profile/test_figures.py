"""Medals, ranks and the stored forms, on rows that are written out rather than played."""

from datetime import date, datetime

import pytest

from minesweeper.base.work import finish
from minesweeper.controls.actions import Mode, Verb
from minesweeper.profile.games.game_format import GameText
from minesweeper.profile.games.runs import Run
from minesweeper.profile.history import medals
from minesweeper.profile.history.queries import Filter, rank_of, select
from minesweeper.profile.history.records import Measure, Records
from minesweeper.profile.history.rows import BoardSize, GameRow, Outcome, RunRow, row_from_json
from minesweeper.profile.profile import Profile
from minesweeper.profile.progress.drill_log import Tally
from minesweeper.profile.settings import Settings, settings_from_json
from minesweeper.replay.figures import Figures
from minesweeper.replay.recording import Kind, Move, Recording, TrackPoint
from minesweeper.solver.topics import Topic
from tests.helpers import BEGINNER, new_store

WHEN = datetime(2026, 3, 14, 12, 30, 5)
SMALL = BoardSize(9, 9, 10)
LARGE = BoardSize(30, 16, 99)


def game(id, ms, size=SMALL, outcome=Outcome.WON, kind="classic", **more):
    return GameRow(id, 7, WHEN, size, kind, outcome, Figures(ms, 20, 19, 18, 3, 2, False), **more)


def run(id, score):
    return RunRow(id, 7, WHEN, Outcome.LOST, score, 4, SMALL, 9000, 55, 66)


def profile_with(*rows):
    profile = Profile(new_store())
    for row in rows:
        profile.history.add(row)
    return profile


@pytest.mark.parametrize(
    "row",
    [
        game("a", 5),
        game("a", 5, assisted=True, ranked=False, daily="2026-03-14"),
        game("a", 5)._replace(figures=Figures(1, 2, 3, 4, 5, 6, True, True)),
        run("b", 30),
    ],
)
def test_a_row_reads_back_as_it_was(row):
    assert row_from_json(row.to_json()) == row


def test_a_row_without_its_time_has_that_of_its_order_and_sets_no_record():
    row = row_from_json({"id": "a", "level": "9x9x10", "order": 86_401_999, "outcome": "drawn", "kind": "é"})
    assert row.when == datetime(1970, 1, 2, 0, 0, 1)
    assert (row.outcome, row.kind, row.ranked) == ("left", "unknown", False)


def recording():
    moves = [Move(0, Verb.DIG, (0, 2)), Move(40, Verb.FLAG, (3, 0)), Move(50, Verb.CHORD, None)]
    return Recording(
        4, 3, 2, frozenset({(3, 0), (3, 2)}), Kind.DAILY, "ab", 5, (0, 2), date(2026, 3, 14), True, True,
        Mode.FLAG, 60, 70, "王", None, moves, [TrackPoint(10, 20, 80)],
    )  # fmt: skip


def test_a_game_reads_back_as_it_was():
    text = GameText.from_json(finish(GameText.of(recording())).to_json())
    assert finish(text.recording()) == recording()
    assert text.head["move_count"] == 3
    assert finish(text.check()).status == "playing"


def test_a_head_with_only_an_id_a_level_and_a_kind_has_defaults_for_the_rest():
    text = GameText(
        {"id": "ab", "level": "9x9x10", "kind": "classic"}, "", "0f8,8 1f9,0 2f0,9 ", "1,160,0 2,161,0 "
    )
    moves = [Move(0, Verb.FLAG, (8, 8))]
    assert finish(text.recording()) == Recording(
        9, 9, 10, id="ab", moves=moves, track=[TrackPoint(1, 160, 0)]
    )


def test_a_run_reads_back_as_it_was():
    whole = Run("ab", 1, recording(), 999_000, 9, [(3, 2)], 4, 5, 6.125, 7, 8, 9, 10, 11)
    assert Run.from_json(whole.to_json()) == whole


@pytest.mark.parametrize(
    "wrong",
    [
        {"ms_left": 999_001},
        {"lives": 0},
        {"lives": 10},
        {"hit": [[4, 0]]},
        {"hit": [[0, 3]]},
        {"charge": 999},
    ],
)
def test_a_run_with_a_value_out_of_range_is_refused(wrong):
    with pytest.raises(ValueError, match="outside"):
        Run.from_json(Run("ab", 1, recording(), 5, 1, []).to_json() | wrong)


def test_the_cache_of_records_reads_back_as_it_was():
    records = profile_with(game("a", 5), game("b", 6, outcome=Outcome.LOST), run("c", 30)).history.records
    assert Records.from_json(records.to_json()) == records
    assert (records.last_ranked, records.runs) == (BEGINNER, 1)


def test_only_the_ten_best_are_kept_and_of_equals_the_earlier_is_first():
    rows = [game(f"a{n:x}", 5000 - n // 2) for n in range(12)] + [run(f"b{n:x}", n) for n in range(12)]
    records = profile_with(*rows).history.records
    assert [best.id[1] for best in records.standing(BEGINNER).best()] == list("ab89674523")
    assert [best.score for best in records.high_scores] == list(range(11, 1, -1))


@pytest.mark.parametrize(
    ("ms", "medal", "next_seconds"),
    [
        (None, None, 60),
        (60_000, None, 60),
        (59_999, "bronze", 25),
        (25_000, "bronze", 25),
        (24_999, "silver", 10),
        (9999, "gold", 6),
        (5999, "platinum", 3),
        (2999, "diamond", None),
    ],
)
def test_a_medal_needs_less_than_its_time_in_any_kind_of_game(ms, medal, next_seconds):
    rows = [game("a", 1, LARGE), game("b", 70_000), game("c", ms, kind="no-guess")] if ms else []
    records = profile_with(*rows).history.records
    assert medals.medal_for(SMALL, medals.best_of_any_kind(records, SMALL)) == medal
    target = medals.next_target(records, SMALL)
    assert (target and target.seconds) == next_seconds
    assert medals.targets(BoardSize(9, 9, 11)) == []


def test_rows_are_picked_by_size_result_and_id_and_runs_come_last():
    lost = game("c", 1, outcome=Outcome.LOST)
    history = profile_with(run("1", 5), run("2", 9), game("a", 7), game("b", 5, LARGE), lost).history

    def ids(wanted, by=None):
        return "".join(row.id for row in finish(select(history, wanted, by, 9)))

    assert ids(Filter(), Measure.TIME) == "bac21"
    assert ids(Filter(size=SMALL)) == "ca"
    assert ids(Filter(won=True)) == "ba"
    assert ids(Filter(ids={"1", "b"})) == "b1"


def test_a_win_is_ranked_among_the_wins_of_its_category():
    rows = [game("a", 7), game("b", 5), game("c", 7), game("d", 9), game("e", 1, LARGE)]
    assert finish(rank_of(profile_with(*rows).history, rows[2])) == (2, 4)


def test_drills_add_up_by_day_and_lately_means_the_last_thirty_tries():
    drills = Profile(new_store()).drills
    days = [date(2026, 3, day) for day in (12, 13, 14)]
    for sitting, on, tally in [
        ("f", days[0], Tally(5, 5, 50)),
        ("c", days[1], Tally(10, 0, 0)),
        ("b", days[2], Tally(15, 4, 40)),
        ("a", days[2], Tally(3, 1, 7)),
        ("a", days[2], Tally(2, 2, 1)),
    ]:
        drills.add(sitting, on, Topic.SINGLE, tally)
    assert drills.by_day() == {
        Topic.SINGLE: dict(zip(days, [(5, 5, 50), (10, 0, 0), (20, 7, 48)], strict=True))
    }
    assert drills.lately() == {Topic.SINGLE: (30, 7, 48)}


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("volume", 10, 9),
        ("volume", 100, 101),
        ("dig_key", "k" * 39, "k" * 40),
        ("dig_key", "k", ""),
        ("dig_key", "é", "\n"),
        ("sound", False, 0),
        ("level", "5x5x1", "5x5x99"),
    ],
)
def test_a_setting_outside_its_range_has_its_default(name, right, wrong):
    assert getattr(settings_from_json({name: right}), name) == right
    assert settings_from_json({name: wrong}) == Settings()
