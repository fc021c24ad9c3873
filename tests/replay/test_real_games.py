"""Games recorded by human players, which are read from ../shared."""

import json

import pytest

from minesweeper import Game
from minesweeper.base.work import finish
from minesweeper.cli.report import as_data
from minesweeper.controls.actions import perform
from minesweeper.controls.events import MouseButton, Phase
from minesweeper.controls.mouse import MouseButtons
from minesweeper.controls.schemes import ControlScheme
from minesweeper.replay.errors import ReplayError
from minesweeper.replay.formats import evf
from minesweeper.replay.importing import open_replay
from minesweeper.replay.review import review
from tests.helpers import shared_files
from tests.replay.damage import assert_survives_damage

FILES = shared_files("real-games/files/*")
FIGURES = ("outcome", "seconds", "bbbv", "openings", "islands", "left", "right", "chord")


def twin_of(path):
    return json.loads((path.parent.parent / "games" / f"{path.stem}.json").read_text())


@pytest.mark.parametrize("path", shared_files("real-games/games/*.json"))
def test_mouse_events_end_the_game_as_they_did_for_its_player(path):
    data = json.loads(path.read_text())
    game = Game.from_mines(data["width"], data["height"], data["mines"])
    buttons = MouseButtons()
    scheme = ControlScheme(click_chords=False, question_marks=data["question_marks"])
    for _, kind, px, py in data["events"]:
        assert not game.over
        button, _, phase = kind.upper().partition("_")
        if phase and (gesture := buttons.feed(MouseButton[button], Phase[phase])):
            cell = (px // data["cell_px"], py // data["cell_px"])
            perform(game, *scheme.action(gesture, cell if cell[0] < game.width else None, game))
    assert game.status == data["outcome"]


@pytest.mark.parametrize("path", FILES)
def test_a_file_gives_the_figures_of_its_twin(path):
    twin = twin_of(path)
    game = finish(open_replay(path.read_bytes()))
    assert game.width == twin["width"]
    assert game.height == twin["height"]
    assert sorted(map(list, game.mines)) == twin["mines"]
    figures = as_data(game, finish(review(game)))
    assert {name: figures[name] for name in FIGURES} == {name: twin[name] for name in FIGURES}


@pytest.mark.parametrize("path", FILES)
def test_ms_toollib_reads_a_converted_file_with_the_same_time_and_3bv(path):
    ms_toollib = pytest.importorskip("ms_toollib")
    twin = twin_of(path)
    video = ms_toollib.EvfVideo("", list(finish(evf.write(finish(open_replay(path.read_bytes()))))))
    video.parse()
    video.analyse()
    assert video.rtime == twin["seconds"]
    assert video.bbbv == twin["bbbv"]
    assert video.is_completed == (twin["outcome"] == "won")


@pytest.mark.parametrize("path", FILES)
def test_a_file_cut_in_half_is_refused(path):
    data = path.read_bytes()
    with pytest.raises(ReplayError, match="cut off"):
        finish(open_replay(data[: len(data) // 2]))


@pytest.mark.parametrize("path", shared_files("real-games/files/beginner-*"))
def test_a_damaged_file_gives_a_game_or_our_error(path):
    assert_survives_damage(path.read_bytes(), 120)


@pytest.mark.parametrize("path", shared_files("reported/*.mvf"))
def test_a_clone_file_gives_its_reference_figures_and_survives_damage(path):
    expected = json.loads((path.parent / "figures.json").read_text())[path.name]
    game = finish(open_replay(path.read_bytes()))
    assert as_data(game, finish(review(game))).items() >= expected.items()
    assert_survives_damage(path.read_bytes(), 15)
