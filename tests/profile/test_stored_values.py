"""Each value of a row, a game, a race and a setting: read back, missing, and past its limits."""

import json
from collections import Counter
from dataclasses import replace
from datetime import date, datetime

import pytest

from minesweeper.base.work import finish
from minesweeper.controls.actions import Action, Mode, Verb
from minesweeper.engine.rival import Rival
from minesweeper.profile.games.bookmark import (
    keep_bookmark,
    keep_watched_replay,
    stored_bookmark,
    watched_replay,
)
from minesweeper.profile.games.game_format import GameText, actions_in, actions_text
from minesweeper.profile.games.snapshots import ExportedBoard, Snapshot
from minesweeper.profile.history.races import RaceRow, race_from_json, race_to_json
from minesweeper.profile.history.records import Records
from minesweeper.profile.history.reviews import Reviewed, cache_reviews, cached_reviews
from minesweeper.profile.history.rows import LIBRARY, BoardSize, GameRow, Outcome, RunRow, row_from_json
from minesweeper.profile.progress.drill_log import sitting_in
from minesweeper.profile.progress.streaks import Streak
from minesweeper.profile.settings import Settings, is_viewpoint, settings_from_json
from minesweeper.profile.store.fields import DAMAGE, MOST, count_in, what_is_missing, whole
from minesweeper.replay.figures import Figures
from minesweeper.replay.formats.video import MAX_MS
from minesweeper.replay.pointer import Gap
from minesweeper.replay.recording import Kind, Move, Race, Recording, TrackPoint
from minesweeper.replay.summary import Spent, Summary, Waste
from minesweeper.solver.advice import Judgement
from minesweeper.solver.topics import Topic
from tests.helpers import new_store

WHEN = datetime(2026, 3, 14, 9, 26, 53)
SIZE = BoardSize(9, 9, 10)
GAME_ROW = GameRow("a1", 7, WHEN, SIZE, "classic", Outcome.WON, Figures(1000, 2, 3, 4, 5, 6, False))
RUN_ROW = RunRow("b2", 8, WHEN, Outcome.LOST, 1, 2, SIZE, 3, 4, 5)
RACE = Race(Rival(900, tuple(range(19)), "Ada", True, True), True)
GAME = Recording(4, 2, 1, frozenset({(3, 0)}), id="a1", moves=[Move(0, Verb.DIG, (0, 0))])


def stored(data):
    return json.loads(json.dumps(data))


@pytest.mark.parametrize(
    "row",
    [
        GAME_ROW,
        GAME_ROW._replace(assisted=True, ranked=False, daily="2026-03-14", race=RaceRow("Ada", 0, True)),
        GAME_ROW._replace(figures=Figures(0, 0, 0, 0, 0, 0, True, True), race=RaceRow("", MOST, False)),
        RUN_ROW,
        RUN_ROW._replace(rules=1),
        RUN_ROW._replace(daily="2026-03-14", to_beat=6, lives=7, mined=(0, 8, 8)),
    ],
)
def test_a_row_reads_back_as_it_was(row):
    assert row_from_json(stored(row.to_json())) == row


@pytest.mark.parametrize("when", [{}, {"when": "0999-01-01T00:00:00"}, {"when": 5}])
def test_a_row_with_only_its_id_and_level_is_an_unranked_game_dated_by_its_order(when):
    row = row_from_json({"id": "a1", "level": "9x9x10", "order": 61_999} | when)
    nothing = Figures(0, 0, 0, 0, 0, 0, False)
    assert row == GameRow(
        "a1", 61_999, datetime(1970, 1, 1, 0, 1, 1), SIZE, "unknown", Outcome.LEFT, nothing, ranked=False
    )


def test_a_row_may_have_any_order_and_no_more_mines_than_squares():
    assert row_from_json({"id": "a", "level": "2x3x0", "order": MOST}).when.year > 6000
    assert row_from_json({"id": "a", "level": "2x3x6"}).size == (2, 3, 6)
    with pytest.raises(ValueError, match="outside 0 to 6"):
        row_from_json({"id": "a", "level": "2x3x7"})


def test_the_records_of_runs_read_back_by_their_rules_and_their_day():
    records = Records()
    daily = RUN_ROW._replace(id="d1", daily="2026-03-14", score=9)
    for row in (
        RUN_ROW._replace(rules=1, score=0),
        RUN_ROW._replace(score=0),
        daily,
        daily._replace(id="d2"),
    ):
        records.add(row)
    assert records.runs == 4
    assert [best.id for best in records.earlier_scores] == ["b2"]
    assert records.high_scores == [records.daily_runs["2026-03-14"]] == [(9, 2, "d1", WHEN.date())]
    assert Records.from_json(stored(records.to_json())) == records


def test_a_review_reads_back_from_its_cache():
    spent = {Topic.PAIR: Spent(1, 2)}
    death = (Judgement.PROVABLE_MINE, Topic.COUNT)
    summary = Summary(3, spent, 4, Waste(5, 6, 7), 0.5, *death, spent, Gap(8, 9, 10), Spent(11, 12), 13, 0.25)
    cache_reviews(store := new_store(), {"a1": Reviewed(summary, ["1* 11"])})
    assert cached_reviews(store) == {"a1": (summary, ["1* 11"])}


@pytest.mark.parametrize("counts", [[0, 0, 0], [2, 3, 0], [2, -1, 0], [2, 1, -1], [2, 1]])
def test_a_drills_tally_that_cannot_be_is_left_out(counts):
    sitting = {"day": "2026-03-14", "topics": {"pair": counts, "1-1": [1, 0, 0], "1-2": [1, 1, 9]}}
    assert sitting_in(sitting) == {"day": "2026-03-14", "topics": {"1-1": [1, 0, 0], "1-2": [1, 1, 9]}}


def test_the_records_read_back_from_their_cache():
    records = Records()
    for row in (GAME_ROW, RUN_ROW, GAME_ROW._replace(kind=LIBRARY), GAME_ROW._replace(kind=LIBRARY)):
        records.add(row)
    assert records.library == Counter({SIZE: 2})
    assert records.high_scores == [(1, 2, "b2", WHEN.date())]
    assert Records.from_json(stored(records.to_json())) == records


@pytest.mark.parametrize(
    "race", [RACE, Race(Rival(0, (0,) * 19)), Race(Rival(0, (0,) * 19, had_fair_board=True))]
)
def test_a_race_reads_back_as_it_was(race):
    assert race_from_json(stored(race_to_json(race))) == race


@pytest.mark.parametrize("splits", [[1] * 18, [901] * 19, [-1] * 19])
def test_a_race_needs_all_of_its_splits_within_its_time(splits):
    with pytest.raises(DAMAGE):
        race_from_json(race_to_json(RACE) | {"splits": splits})


def text_of(recording):
    return finish(GameText.of(recording))


def test_every_value_of_a_game_reads_back():
    values = {"kind": Kind.DAILY, "seed": 5, "first": (3, 1), "day": date(2026, 3, 14), "mode": Mode.FLAG}
    values |= {
        "dealt_on_its_day": True,
        "assisted": True,
        "ms": 6,
        "saved_at": 7,
        "player": "Ada",
        "race": RACE,
        "forgiven": (0, 3),
    }
    game = replace(GAME, track=[TrackPoint(1, 80, 80)], view=(1, 2, 3), **values)
    assert finish(text_of(game).recording()).view == (1, 2, 3)
    assert finish(GameText.from_json(stored(text_of(game).to_json())).recording()) == game


@pytest.mark.parametrize("key", ["seed", "first", "day", "race", "mode", "ms", "saved_at", "player", "view"])
def test_a_wrong_value_of_a_game_costs_only_itself(key):
    text = text_of(GAME)
    text.head[key] = [4, 0]
    assert finish(text.recording()) == GAME
    assert finish(text.recording()).view == ()


def test_moves_and_points_off_the_board_are_left_out():
    text = text_of(GAME)._replace(moves="1d3,1 2d4,1 3d3,2 4f ", track="1,80,0 2,81,0 3,0,81 ")
    recording = finish(text.recording())
    assert recording.moves == [(1, Verb.DIG, (3, 1)), (4, Verb.FLAG, None)]
    assert recording.track == [(1, 80, 0)]


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        ({"moves": "0d٣,0 "}, "its moves are no text of ours, or too many"),
        ({"track": "0,٣,0 "}, "its moves are no text of ours, or too many"),
        ({"track": " " * 1_000_001}, "its moves are no text of ours, or too many"),
        ({"moves": "0d4,0 "}, "a move cannot be read, or is off the board"),
        ({"track": "x "}, "a move cannot be read, or is off the board"),
        ({"moves": f"{MAX_MS + 1}d0,0 "}, "a move comes long after the game's end"),
        ({"track": f"{MAX_MS + 1},0,0 "}, "a move comes long after the game's end"),
        ({"ms": MOST + 1}, "a move comes long after the game's end"),
        ({"moves": "0d3,0 1f0,0 "}, "a move comes after the game's end"),
        ({"mines": "", "level": "9x9x10"}, "it has been dug, but has no mines"),
        ({"level": "4x2x2"}, "the mine map and the mine count differ"),
        ({"level": "4x2x8", "mines": "ff"}, "the mine map and the mine count differ"),
        ({"id": "a/1"}, "an id is not in hex digits"),
    ],
    ids=range(13),
)
def test_a_game_that_cannot_be_true_says_why(damage, reason):
    with pytest.raises(ValueError, match=f"^{reason}$"):
        finish(GameText.from_json(text_of(GAME).to_json() | damage).check())


@pytest.mark.parametrize(
    ("changes", "status"),
    [
        ({"moves": f"{MAX_MS}d0,0 "}, "playing"),
        ({"moves": f"{MOST}d0,0 ", "ms": MOST}, "playing"),
        ({"mines": "", "level": "9x9x10", "moves": "0f1,1 0d1,1 0d "}, "ready"),
    ],
)
def test_a_game_at_the_limits_is_played_through(changes, status):
    assert finish(GameText.from_json(text_of(GAME).to_json() | changes).check()).status == status


def test_actions_read_back_on_and_off_the_board():
    actions = [Action(Verb.CHORD, (12, 3)), Action(Verb.FLAG, None)]
    assert actions_in(actions_text(actions)) == actions


def test_the_bookmark_and_the_replay_on_show_are_kept():
    store = new_store()
    assert (stored_bookmark(store), watched_replay(store)) == ("", None)
    keep_bookmark(store, "replay-3")
    keep_watched_replay(store, text_of(GAME))
    assert stored_bookmark(store) == "replay-3"
    assert finish(watched_replay(store).recording()) == GAME


@pytest.mark.parametrize(
    "damage",
    [
        {"name": "a/b"},
        {"lapses": [""]},
        {"state": None},
        {"stamp": -1},
        {"stamp": MOST + 1},
        {"attachment": [1]},
    ],
    ids=str,
)
def test_an_exported_board_with_a_wrong_value_is_refused(damage):
    data = {
        "name": "a",
        "state": {"step": 1},
        "lapses": ["hint"],
        "stamp": 0,
        "ms": 3,
        "attachment": {"rgb": ""},
    }
    assert ExportedBoard.from_json(data) == ("a", Snapshot({"step": 1}, {"hint"}, (3, 0, False)), {"rgb": ""})
    with pytest.raises(DAMAGE):
        ExportedBoard.from_json(data | damage)


@pytest.mark.parametrize(
    ("name", "allowed", "refused"),
    [
        ("long_press_ms", [150, 1000], [149, 1001, 200.0]),
        ("volume", [10, 100], [9, 101]),
        ("dig_key", ["a", "a" * 39], ["", "a" * 40, "\n"]),
        ("sound", [False], [0, None]),
        ("view", [(9, 9, 1, 0, 0)], [(9, 9, 1, 0), (9, 9, -1, 0, 0)]),
    ],
)
def test_a_setting_past_its_limits_has_its_default(name, allowed, refused):
    for value in allowed:
        assert settings_from_json(stored({name: value})) == Settings(**{name: value})
    for value in refused:
        assert settings_from_json(stored({name: value})) == Settings()


def test_a_viewpoint_is_three_to_five_small_numbers_with_a_zoom_first():
    assert [is_viewpoint([0] * count) for count in range(2, 7)] == [False, True, True, True, False]
    assert [is_viewpoint([0, place, 0]) for place in (-1000, -999.5, 999.5, 1000)] == [
        False,
        True,
        True,
        False,
    ]


def test_counts_and_whole_numbers_stay_within_what_a_browser_holds_exactly():
    assert [count_in({"n": value}, "n") for value in (MOST, MOST + 1, -1, True, 1)] == [MOST, 0, 0, 0, 1]
    assert whole(2**53) == 2**53
    with pytest.raises(ValueError, match="outside"):
        whole(2**53 + 1)
    with pytest.raises(TypeError, match=r"^expected int, found bool$"):
        whole(True)


def test_what_was_not_taken_is_named_by_its_path():
    given = {"same": 1, "other": 2, "empty": [], "inner": {"list": [1, 2], "mixed": [{"a": 1, "b": 2}]}}
    taken = {"same": 1, "other": 3, "inner": {"list": [1], "mixed": [0, {"b": 2, "a": 1}]}}
    assert what_is_missing("top", given, taken) == ["top/other", "top/inner/list"]


def test_each_seventh_win_in_a_row_earns_a_forgiven_day_up_to_two():
    streak = Streak()
    in_hand = []
    for _ in range(21):
        streak.add_win()
        in_hand.append(streak.in_hand)
    assert in_hand == [0] * 6 + [1] * 7 + [2] * 8
