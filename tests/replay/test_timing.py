"""Where the pointer was, where the time went, and the splits of a challenge."""

from dataclasses import replace
from datetime import date, datetime

import pytest

from minesweeper.base.errors import Refusal
from minesweeper.base.work import finish
from minesweeper.controls.actions import Mode, Verb
from minesweeper.engine.rival import Rival
from minesweeper.replay.challenging import challenge_from
from minesweeper.replay.errors import NOT_WON
from minesweeper.replay.figures import Figures
from minesweeper.replay.pace import Pace, ReviewedMove, median
from minesweeper.replay.playback import Playback
from minesweeper.replay.pointer import Gap, path_pixels, split_gap
from minesweeper.replay.recording import Move, Race, Recording, TrackPoint
from minesweeper.replay.review import PAUSE, Moment, review
from minesweeper.replay.summary import Spent, Waste
from minesweeper.solver.advice import Judgement
from minesweeper.solver.topics import Topic
from tests.helpers import marked

WALL = "#*#*# ##### #####"
WIN = [(0, "d", (0, 2)), (1000, "d", (0, 0)), (1500, "d", (2, 0)), (4000, "d", (4, 0))]


def recording_of(moves, picture=WALL, **fields):
    rows = picture.split()
    mines = frozenset(marked(picture, "*"))
    moves = [Move(ms, Verb(verb), cell) for ms, verb, cell in moves]
    return Recording(len(rows[0]), len(rows), len(mines), mines, moves=moves, **{"ms": moves[-1].ms} | fields)


def track_of(*points):
    """In squares, each at its middle."""
    return [TrackPoint(ms, round(16 * x + 8), round(16 * y + 8)) for ms, x, y in points]


def test_a_challenge_has_the_time_at_each_twentieth_of_the_3bv():
    challenge = finish(challenge_from(recording_of(WIN)))
    splits = (*[0] * 5, *range(200, 1001, 200), *range(1100, 1501, 100), *range(2000, 4000, 500))
    assert challenge == (recording_of(WIN).board(), Rival(4000, splits), 0, 0)


@pytest.mark.parametrize("is_retry", [False, True])
def test_a_challenge_says_what_it_answers_and_how_it_was_won(is_retry):
    day = date(2026, 3, 14)
    recording = recording_of(WIN, day=day, assisted=True, race=Race(Rival(7000, ()), is_retry))
    challenge = finish(challenge_from(recording))
    assert challenge[2:] == (day.toordinal(), 7000)
    assert (challenge.rival.is_retry, challenge.rival.had_help) == (is_retry, True)


def test_splits_never_run_backward_nor_past_the_end():
    moves = [(ms, verb, cell) for ms, (_, verb, cell) in zip((0, 900, 500, 9000), WIN, strict=True)]
    splits = finish(challenge_from(recording_of(moves, ms=900))).rival.splits
    assert splits[9:] == (900,) * 10


@pytest.mark.parametrize("moves", [WIN[:3], [(0, "d", (1, 0))]])
def test_only_a_win_makes_a_challenge(moves):
    with pytest.raises(Refusal, match=NOT_WON):
        finish(challenge_from(recording_of(moves)))


@pytest.mark.parametrize(
    ("ms", "place"),
    [
        (-50, (1.5, 0.5)),
        (125, (2, 1)),
        (200, (3.5, 2.5)),
        (750, (3.5, 2.5)),
        (875, (2.5, 1.5)),
        (1000, (1.5, 0.5)),
        (9000, (1.5, 0.5)),
    ],
)
def test_the_pointer_rests_and_then_glides_to_the_next_point_of_its_track(ms, place):
    track = track_of((100, 1, 0), (200, 3, 2), (1000, 1, 0))
    assert finish(Playback.load(recording_of(WIN, track=track))).pointer_at(ms) == place


def test_without_a_track_the_pointer_is_on_the_last_move():
    playback = finish(Playback.load(recording_of(WIN)))
    assert [playback.pointer_at(ms) for ms in (-1, 999, 1500)] == [None, (0.5, 2.5), (2.5, 0.5)]
    assert [playback.cell_of_step(step) for step in (-1, 0, 3, 4)] == [None, (0, 2), (4, 0), None]


def test_a_useless_click_is_no_step_but_counts_from_when_it_was_made():
    playback = finish(Playback.load(recording_of([WIN[0], (400, "d", (0, 2)), (600, "f", (1, 0)), *WIN[1:]])))
    assert playback.game_at(len(playback.times)).status == "won"
    assert playback.times == [0, 600, 1000, 1500, 4000]
    assert playback.figures_at(0, 0) == Figures(0, 4, 0, 0, 0, 0, True)
    assert playback.figures_at(1, 399.5) == Figures(399, 4, 1, 1, 0, 0, True)
    assert playback.figures_at(1, 400) == Figures(400, 4, 1, 2, 0, 0, True)
    assert playback.figures_at(5, 4000) == Figures(4000, 4, 4, 5, 1, 0, False)


@pytest.mark.parametrize(
    ("step", "moves", "ms"), [(0, 0, 0), (1, 0, 0), (2, 2, 1000), (4, 4, 4000), (5, 4, 4000)]
)
def test_playing_on_from_a_step_is_an_assisted_copy_that_is_nobodys_yet(step, moves, ms):
    track = track_of((0, 0, 0), (1000, 1, 1), (4001, 2, 2))
    rival = Rival(7000, ())
    own = {"id": "a1", "player": "Ada", "played_on": datetime.min, "mode": Mode.FLAG, "day": date.min}
    plain = recording_of([(0, "f", (1, 0)), *WIN], track=track)
    found = finish(Playback.load(replace(plain, race=Race(rival), **own))).continued_from(step)
    kept = {"moves": plain.moves[:moves], "track": track[: 2 if ms else 1], "ms": ms}
    assert found == replace(plain, assisted=True, first=(0, 2), race=Race(rival, True), **kept)


def test_the_path_is_measured_from_the_first_dig():
    points = [(0, 90, 90), (0, 0, 0), (1, 3, 4), (9, 4, 5)]
    assert path_pixels([TrackPoint(*point) for point in points]) == 6.4
    assert path_pixels(track_of((5, 0, 0), (9, 1, 0))) == 16
    assert path_pixels([]) is None


@pytest.mark.parametrize(
    ("column", "ms", "track", "gap"),
    [
        pytest.param(3, 1000, [], Gap(220, 780, 0), id="no track, and near"),
        pytest.param(4, 1000, [], Gap(255, 745, 0), id="no track, and almost a jump"),
        pytest.param(7, 1000, [], Gap(330, 0, 670), id="no track, and a jump"),
        pytest.param(7, 200, [], Gap(200, 0, 0), id="no track, and quick"),
        pytest.param(7, -5, [], Gap(0, 0, 0), id="a clock that ran back"),
        pytest.param(8, 1000, [(50, 4), (90, 8)], Gap(90, 910, 0), id="straight there, then waiting"),
        pytest.param(8, 1000, [(900, 4), (1000, 8)], Gap(200, 0, 800), id="waiting, then straight there"),
        pytest.param(8, 200, [(50, 4), (100, 1), (150, 4), (200, 8)], Gap(100, 0, 100), id="back and forth"),
        pytest.param(8, 1000, [(50, 5.5)], Gap(150, 850, 0), id="resting beside it"),
        pytest.param(8, 1000, [(50, 5)], Gap(150, 0, 850), id="resting further off"),
        pytest.param(8, 1000, [(50, 7.5)], Gap(50, 950, 0), id="resting on its edge"),
        pytest.param(8, 1000, [(50, 7)], Gap(150, 850, 0), id="resting a square short"),
    ],
)
def test_the_time_between_moves_is_travel_hesitation_or_search(column, ms, track, gap):
    points = track_of((10, 8, 2), *((500 + at, x, 2) for at, x in track), (9000, 0, 2)) if track else []
    assert split_gap(points, Move(500, Verb.DIG, (0, 2)), Move(500 + ms, Verb.DIG, (column, 2))) == gap


def taking(ms, topic=Topic.SINGLE, is_jump=False, travel=0):
    return ReviewedMove(Move(0, Verb.DIG, (0, 0)), ms, topic, Gap(travel), is_jump)


def test_the_median_is_the_upper_middle_value():
    assert [median(values) for values in ([], [9, 1, 5], [9, 1, 5, 7])] == [0, 5, 7]


@pytest.mark.parametrize(
    ("plain_ms", "others", "lost"),
    [
        (200, [taking(1199, Topic.PAIR), taking(9000, None)], None),
        (200, [taking(1200, Topic.PAIR), taking(90_000, Topic.PAIR)], Spent(2, 21_000)),
        (800, [taking(2399, Topic.PAIR), taking(2400, Topic.PAIR)], Spent(1, 1600)),
        (200, [taking(2000, Topic.PAIR, True, travel=300)], Spent(1, 1500)),
        (200, [taking(2000, Topic.PAIR, True), *[taking(900, is_jump=True)] * 2], Spent(1, 1800)),
        (200, [taking(2000, Topic.PAIR, True), *[taking(900, is_jump=True)] * 3], Spent(1, 1100)),
        (0, [taking(9000, Topic.PAIR)], None),
    ],
)
def test_a_stall_is_far_slower_than_the_players_plain_moves_once_its_way_is_allowed_for(
    plain_ms, others, lost
):
    assert Pace([taking(plain_ms)] * 3 + others).stalls() == ({Topic.PAIR: lost} if lost else {})


@pytest.mark.parametrize(("jumps", "lost"), [([], 0), ([700, 90_000], 20_500), ([100], 0)])
def test_jumps_cost_what_they_take_beyond_a_near_move(jumps, lost):
    assert Pace([taking(200), *(taking(ms, is_jump=True) for ms in jumps)]).jumps() == (len(jumps), lost)


def test_the_review_marks_the_three_longest_pauses_from_where_each_began():
    times = (0, 1000, 1999, 5000, 7000, 8500)
    moves = [(ms, "f", (1, 0)) if ms else WIN[0] for ms in times]
    pauses = [(3, 1999, 3001), (4, 5000, 2000), (5, 7000, 1500)]
    assert finish(review(recording_of(moves))).marks == [
        Moment(PAUSE, step, ms, (1, 0), pause_ms=length) for step, ms, length in pauses
    ]
    assert [mark.pause_ms for mark in finish(review(recording_of(moves[:3]))).marks] == [1000]


def test_a_dug_mine_that_was_certain_is_a_mistake_and_no_bad_luck():
    found = finish(review(recording_of([WIN[0], (500, "d", (1, 0))], track=track_of((0, 0, 2), (500, 0, 0)))))
    assert found.marks == [Moment(Judgement.PROVABLE_MINE, 1, 500, (1, 0), 1, 0)]
    assert (found.summary.death, found.summary.luck, found.summary.spent) == (Judgement.PROVABLE_MINE, 1, {})
    assert (found.complete, found.zini, found.path) == (True, 4, 32)


def test_a_mine_that_only_a_pattern_shows_is_put_down_to_that_pattern():
    summary = finish(review(recording_of([WIN[0], (500, "d", (1, 0))]))).summary
    assert summary.death_topic in (Topic.ONE_TWO, Topic.ONE_TWO_ONE)


def test_a_guess_with_no_safe_square_left_is_luck_and_no_fault():
    picture = "*#### ##### ####*"
    found = finish(review(recording_of([(0, "d", (1, 0)), (100, "d", (3, 2))], picture)))
    assert found.marks[0][:6] == (
        Judgement.FORCED_GUESS,
        1,
        100,
        (3, 2),
        pytest.approx(1 / 9),
        pytest.approx(1 / 9),
    )
    assert found.summary.luck == pytest.approx(8 / 9)
    assert found.summary.spent == {Topic.GUESS: Spent(1, 100)}
    assert (found.summary.needless_guesses, found.summary.needless_risk) == (0, 0)


def test_clicks_are_wasted_unless_they_open_something_or_a_chord_uses_their_flag():
    moves = [WIN[0], (1, "d", (0, 2)), (2, "c", (0, 1)), (3, "c", (0, 1)), (4, "f", (1, 0)), (5, "c", (0, 1))]
    moves += [(6, "f", (4, 0)), (7, "f", (4, 0)), (8, "f", (3, 0))]
    found = finish(review(recording_of(moves)))
    assert (found.summary.clicks, found.summary.waste) == (9, Waste(3, 2, 1))
    assert found.marks == [Moment(Judgement.WRONG_FLAG, 3, 6, (4, 0))]
    assert [step.before_ms for step in found.steps] == [0, 4, 1, 1, 1, 1]
    assert sum(found.summary.gap) == 8
