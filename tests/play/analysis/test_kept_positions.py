"""Positions that are kept, looked into, and played on from."""

import json
from dataclasses import replace
from datetime import datetime

import pytest

from minesweeper.base.errors import Refusal
from minesweeper.base.jobs import JobQueue
from minesweeper.base.work import finish
from minesweeper.controls.actions import Action, Verb
from minesweeper.play.analysis.editor import Editor
from minesweeper.play.analysis.kept_positions import KeptPosition, editor_for, kept_positions, name_for
from minesweeper.play.analysis.playing_on import game_at
from minesweeper.play.analysis.position import Analysis
from minesweeper.play.analysis.sketch import Sketch
from minesweeper.play.events import Happened
from minesweeper.profile.profile import Profile
from minesweeper.profile.store.fields import DAMAGE
from minesweeper.replay.recording import Kind
from minesweeper.solver.errors import NOTHING_TO_DIG, Contradiction
from minesweeper.solver.odds.counting import find_odds
from minesweeper.solver.positions.position import Position, Side
from tests.helpers import World, carry, current_in, dig, new_store, text

OPENED = datetime(2026, 3, 14, 9, 26, 53)
LOST = Position.as_pictured(["*2!", "121"], frozenset({(0, 1)}))


def position_of(picture, mines=None, *open_edges):
    return Position(tuple(picture.split()), mines, frozenset(open_edges))


def analysed(editor, profile=None, name="position-1", world=None, suggested=None):
    """With the queue of its work, and the events that it has sent."""
    jobs = JobQueue()
    analysis = Analysis(name, editor, profile or Profile(new_store()), world or World(), jobs, suggested)
    analysis.listeners.append((events := []).append)
    jobs.finish()
    return analysis, jobs, events


@pytest.mark.parametrize(
    "kept",
    [
        KeptPosition(Sketch(position_of("### 121", 2)), False, OPENED),
        KeptPosition(
            Sketch(position_of("##F 1##", 0, Side.TOP), frozenset({(1, 0), (2, 1)})), True, OPENED, 0
        ),
        KeptPosition(Sketch(LOST), False, OPENED, 99_999),
        KeptPosition(Sketch(Position.as_pictured(["*2*", "121"])), False, OPENED),
    ],
)
def test_a_kept_position_reads_back_as_it_was(kept):
    assert KeptPosition.from_json(json.loads(json.dumps(kept.to_json()))) == kept


@pytest.mark.parametrize(
    "damage",
    [
        {"lost": {"mines": [[1, 0]], "dug": None}},
        {"lost": {"mines": [[0, 0]], "dug": [1, 1]}},
        {"lost": {"mines": [[3, 0]], "dug": None}},
        {"doubts": [[0, 2]]},
        {"unset": "0000001"},
        {"unset": [1]},
        {"mines": -1},
        {"suggested": 100_000},
        {"position": 7},
        {"opened": "soon"},
    ],
    ids=str,
)
def test_one_that_does_not_fit_its_board_is_refused(damage):
    with pytest.raises(DAMAGE):
        KeptPosition.from_json(KeptPosition(Sketch(LOST), False, OPENED).to_json() | damage)


def test_a_position_keeps_its_name_unless_it_comes_from_another_screenshot():
    profile = Profile(new_store())
    world = World()
    editor = Editor(position_of("### 121"), {(0, 1): 0, (2, 1): 0, (1, 1): 1}, frozenset({(1, 0)}))
    name = name_for(editor, {"rgb": "one"}, profile, world)
    assert editor_for(name, profile) is None
    analysed(editor, profile, name, world)
    assert profile.boards.attachment(name)["screenshot"] == {"rgb": "one"}
    assert editor_for(name, profile).sketch == editor.sketch
    assert editor_for(name, profile).alike == editor.alike
    assert name_for(editor, {"rgb": "one"}, profile, world) == name
    assert name_for(editor, {"rgb": "two"}, profile, world) != name
    assert name_for(editor, None, profile, world) != name
    assert name_for(Editor(position_of("### 111"), editor.alike), {"rgb": "one"}, profile, world) != name


def test_the_list_has_the_last_changed_first_and_goes_to_another_device_with_its_screenshots():
    here = current_in(new_store(), world := World())
    names = []
    for picture, screenshot in (("#1", {"rgb": "one"}), ("1#", None)):
        editor = Editor(position_of(picture))
        names.append(name_for(editor, screenshot, here.profile, world))
        analysed(editor, here.profile, names[-1], world, suggested=4)
        world.seconds += 1
    there = current_in(new_store(), World(100))
    carry(here, there)
    assert list(kept_positions(there.profile)) == names[::-1]
    assert kept_positions(there.profile)[names[0]].suggested_total == 4
    assert there.profile.boards.attachment(names[0])["screenshot"] == {"rgb": "one"}
    there.profile.boards.delete(names[0])
    assert list(kept_positions(there.profile)) == names[1:]
    assert there.profile.boards.attachment(names[0]) is None


def test_a_position_opens_again_as_it_was_edited():
    profile = Profile(new_store())
    analysis, _, _ = analysed(Editor(position_of("### 121", 2)), profile, suggested=2)
    analysis.switch_editing()
    analysis.set_square((0, 0), "F")
    again, _, _ = analysed(Editor.empty(1, 1), profile)
    assert str(again.game) == text("F## 121")
    assert again.game.mines_left == 1
    assert again.is_editing
    assert again.suggested_total == 2


def test_the_odds_can_be_hidden_and_the_safe_squares_are_still_counted():
    analysis, _, events = analysed(Editor(position_of("### 121", 2)))
    assert events == [Happened.ADVICE]
    assert analysis.odds == {(0, 0): 1, (1, 0): 0, (2, 0): 1}
    assert (analysis.trouble, analysis.asked, analysis.clash, analysis.last_mended) == (None, None, [], 0)
    analysis.shows_odds = False
    assert analysis.odds == {}
    assert analysis.safe_count == 1


def test_a_board_that_is_half_entered_shows_only_what_is_certain():
    position = position_of("#1.1#1# #1.111#")
    analysis, jobs, _ = analysed(Editor(position, None, frozenset({(6, 0)})))
    assert analysis.odds == {(0, 0): 0.5, (0, 1): 0.5, (4, 0): 1, (6, 0): 0, (6, 1): 0}
    analysis.switch_editing()
    assert analysis.odds == {}
    jobs.finish()
    assert str(analysis.game) == text("#1.1#1- #1.111#")
    assert analysis.odds == {(4, 0): 1, (6, 1): 0}


def test_an_unset_square_beside_a_blank_is_drawn_as_open():
    analysis, _, _ = analysed(Editor(position_of(".##"), None, frozenset({(1, 0), (2, 0)})))
    analysis.switch_editing()
    assert str(analysis.game) == ".=-"
    assert analysis.game.mine_count == 0


def test_a_loss_shows_its_mines_and_its_verdict_and_cannot_be_asked_about():
    analysis, jobs, _ = analysed(Editor(replace(LOST, open_edges=frozenset({Side.LEFT}))))
    assert str(analysis.game) == text("#*2! #121")
    assert analysis.doubts == [(1, 1)]
    dig(analysis, (3, 0))
    jobs.finish()
    assert analysis.asked is None
    assert (3, 0) in analysis.proof.steps[-1].pointers.mines


def test_an_impossible_position_points_at_the_numbers_that_clash():
    analysis, _, events = analysed(Editor(position_of("1#. 3#1", None, Side.TOP)))
    assert isinstance(analysis.trouble, Contradiction)
    assert analysis.clash
    assert set(analysis.clash) <= {(0, 1), (0, 2), (2, 1), (2, 2)}
    assert analysis.answer is None
    assert events == [Happened.ADVICE]


def test_in_the_editor_a_dig_paints_all_that_looked_alike_and_a_flag_goes_on_and_off_alone():
    editor = Editor(position_of("333 ###", None, Side.LEFT), dict.fromkeys([(0, 0), (1, 0), (2, 0)], 0))
    analysis, _, events = analysed(editor)
    analysis.switch_editing()
    events.clear()
    dig(analysis, (1, 0))
    assert editor.position.rows == ("111", "###")
    assert analysis.last_mended == 2
    assert events == [Happened.REPLACED, Happened.SQUARE_SET]
    dig(analysis, (1, 0))
    assert analysis.last_mended == 0
    analysis.act(Action(Verb.FLAG, (2, 0)))
    assert editor.position.rows == ("1F1", "###")
    analysis.act(Action(Verb.FLAG, (2, 0)))
    assert editor.position.rows == ("1#1", "###")
    analysis.set_square((0, 0), "5")
    analysis.switch_mode()
    assert editor.position.rows == ("1#1", "###")
    assert analysis.scheme.mode == "dig"


def test_a_press_beyond_a_side_closes_that_side():
    analysis, jobs, _ = analysed(Editor(position_of("#1", None, Side.LEFT, Side.RIGHT)))
    dig(analysis, (3, 0))
    assert analysis.position.open_edges == {Side.LEFT}
    analysis.close()
    assert not jobs


def played_on(picture, mines, seed):
    return finish(game_at(finish(find_odds(position_of(picture, mines))), seed))


def test_playing_on_starts_from_the_position_with_mines_that_its_seed_decides():
    picture = "F#### 12### .1###"
    recordings = [played_on(picture, 3, seed) for seed in range(8)]
    picture_shown = {str(recording.played_game()) for recording in recordings}
    assert picture_shown == {text(picture)}
    assert len({recording.mines for recording in recordings}) > 1
    assert played_on(picture, 3, 0) == recordings[0]
    assert (recordings[0].kind, recordings[0].assisted, recordings[0].mine_count) == (Kind.IMPORTED, True, 3)
    assert {move.ms for move in recordings[0].moves} == {0}


def test_with_nothing_open_it_starts_on_a_safe_square():
    for seed in range(8):
        recording = played_on("### ###", 4, seed)
        assert recording.moves == []
        assert recording.first in set(recording.fresh_game().grid.cells()) - recording.mines


def test_a_position_with_only_mines_left_cannot_be_played():
    with pytest.raises(Refusal, match=NOTHING_TO_DIG):
        played_on("#1 11", 1, 0)
