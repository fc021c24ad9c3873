"""The controls of a replay, live odds, and pencil marks."""

import pytest

from minesweeper.base.jobs import JobQueue
from minesweeper.base.work import finish
from minesweeper.controls.actions import Action, Verb
from minesweeper.engine.diagrams import game_from_diagram
from minesweeper.play.analysis.viewing import Viewing
from minesweeper.play.drafts import Drafts
from minesweeper.play.events import Happened, Moved
from minesweeper.play.live_odds import odds_to_show
from minesweeper.play.plain_board import PlainBoard
from minesweeper.replay.playback import Playback
from minesweeper.replay.recording import Move, Recording
from minesweeper.solver.odds.counting import find_odds
from minesweeper.solver.positions.position import Position
from tests.helpers import marked, text

MOVES = [Move(0, Verb.DIG, (0, 2)), Move(1000, Verb.FLAG, (0, 0)), Move(2500, Verb.DIG, (3, 0))]
OPENING = text("##### 11211 .....")


@pytest.fixture
def jobs():
    return JobQueue()


@pytest.fixture
def viewing(jobs):
    recording = Recording(5, 3, 2, frozenset(marked("#*#*#", "*")), ms=3000, moves=MOVES)
    return Viewing(finish(Playback.load(recording)), jobs)


def test_it_plays_from_the_covered_board_at_its_speed_and_stops_at_the_end(viewing):
    viewing.listeners.append((events := []).append)
    assert (viewing.ms, viewing.step, viewing.game.status) == (0, 0, "ready")
    viewing.run(0.75)
    assert (viewing.ms, viewing.step) == (750, 1)
    viewing.next_speed()
    viewing.run(0.25)
    assert (viewing.ms, viewing.step, viewing.playing) == (1250, 2, True)
    viewing.run(9)
    assert (viewing.ms, viewing.step, viewing.playing) == (3000, 3, False)
    assert list(map(type, events)) == [Moved] * 3
    assert events[-1].change.exploded == ((3, 0),)


def test_the_speeds_go_round(viewing):
    speeds = []
    for _ in range(6):
        viewing.next_speed()
        speeds.append(viewing.speed)
    assert speeds == [2, 4, 8, 0.25, 0.5, 1]


def test_play_goes_on_from_a_pause_but_from_the_start_after_the_end(viewing):
    viewing.run(2.75)
    viewing.toggle_playing()
    viewing.run(1)
    assert (viewing.ms, viewing.playing) == (2750, False)
    viewing.toggle_playing()
    assert (viewing.ms, viewing.playing) == (2750, True)
    viewing.run(1)
    viewing.toggle_playing()
    assert (viewing.ms, viewing.step, viewing.playing) == (0, 0, True)


def test_seeking_stops_it_and_replaces_the_board_only_at_another_step(viewing):
    viewing.listeners.append((events := []).append)
    viewing.seek(400)
    viewing.seek(999)
    assert (viewing.ms, viewing.step, viewing.playing) == (999, 1, False)
    assert str(viewing.game) == OPENING
    assert events == [Happened.REPLACED]


def test_steps_land_on_the_time_of_their_move_and_stop_at_both_ends(viewing):
    places = []
    for steps in (2, 5, -1, -9):
        viewing.step_by(steps)
        places.append((viewing.step, viewing.ms))
    assert places == [(2, 1000), (3, 2500), (2, 1000), (0, 0)]


def test_odds_and_reasons_follow_the_board_until_they_are_switched_off(viewing, jobs):
    viewing.listeners.append((events := []).append)
    viewing.toggle_odds()
    viewing.run(0.5)
    jobs.finish()
    assert viewing.odds.chance == {(x, 0): x % 2 for x in range(5)}
    assert viewing.odds.far is None
    assert events[-1] is Happened.ODDS
    viewing.toggle_odds()
    viewing.toggle_why()
    jobs.finish()
    assert viewing.odds.chance == {}
    assert not viewing.playing
    assert viewing.why.steps
    assert events[-1] is Happened.ADVICE
    viewing.toggle_why()
    jobs.finish()
    assert not viewing.why.steps
    assert not viewing.playing


def test_closing_it_drops_all_of_its_work(viewing, jobs):
    viewing.step_by(1)
    viewing.toggle_odds()
    viewing.toggle_why()
    viewing.switch_mode()
    viewing.close()
    assert not jobs
    assert not viewing.odds.on
    assert viewing.mode == "dig"


def shown_odds(picture, mines):
    odds = finish(find_odds(Position(tuple(picture.split()), mines)))
    return odds_to_show(odds.frontier, odds.chance)


@pytest.mark.parametrize(
    ("picture", "mines", "far"),
    [
        pytest.param("1ooo oooo oooo oooo", 3, None, id="a dozen far squares all show"),
        pytest.param("1o### oo### ##### #####", 15, 14 / 16, id="riskier ones are left out"),
        pytest.param("o###o #ooo# #o4o# #ooo# o###o", 6, 2 / 16, id="the corners stand for safer ones"),
        pytest.param("1oooo ooooo ooooo ooooo", 1, None, id="all safe"),
        pytest.param("1oooo ooooo ooooo ooooo", 17, None, id="all mines"),
    ],
)
def test_squares_far_from_any_number_share_one_risk(picture, mines, far):
    shown, risk = shown_odds(picture.replace("o", "#"), mines)
    assert set(shown) == marked(picture, "o")
    assert risk == pytest.approx(far)


@pytest.mark.parametrize(
    ("flags", "pencilled", "broken"),
    [
        ("#*#*#", "#m#m#", "....."),
        ("#*#*#", "mm###", "xx..."),
        ("#*#*#", "ss###", "x...."),
        ("#*#*#", "#ss##", "..x.."),
        ("#F#*#", "m####", "xx..."),
        ("#F#*#", "s#s##", "....."),
        ("XF#*#", "####m", "....."),
    ],
)
def test_pencil_marks_break_the_numbers_beside_them_that_cannot_then_be_met(flags, pencilled, broken):
    drafts = Drafts(game_from_diagram(f"{flags} 11211 ....."))
    for cell in [*marked(pencilled, "ms"), *marked(pencilled, "s")]:
        drafts.press(cell)
    assert set(drafts.broken()) == marked(f"..... {broken}", "x")


def test_the_pencil_goes_round_mine_safe_and_nothing_and_never_makes_a_move():
    board = PlainBoard()
    board.game = game_from_diagram("#*#*# 11211 .....")
    board.listeners.append((events := []).append)
    board.switch_pencil()
    seen = []
    for _ in range(4):
        board.act(Action(Verb.DIG, (1, 0)))
        seen.append(board.drafts.marks.get((1, 0)))
    board.act(Action(Verb.DIG, (1, 1)))
    board.wipe_drafts()
    assert seen == [True, False, None, True]
    assert board.drafts.marks == {}
    assert events == [Happened.DRAFTED] * 5 + [Happened.NO_EFFECT, Happened.DRAFTED]
    assert str(board.game) == OPENING
