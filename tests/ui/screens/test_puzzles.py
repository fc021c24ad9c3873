"""Puzzles, draft marks and the choice of logic, through the real loop."""

from datetime import timedelta

import pytest

from minesweeper.engine.codes import write_puzzle
from minesweeper.host import ASSETS
from minesweeper.play.learn.puzzle_course import read_puzzles
from minesweeper.profile.history.rows import Category
from minesweeper.solver import probabilities
from tests.helpers import rows_of
from tests.player import Player


def marked(player, name):
    return {cell for sprite, cell in player.screen.marks() if sprite == name}


@pytest.mark.parametrize("touch", [False, True])
def test_a_puzzle_refuses_a_guess_gives_stars_and_leads_to_the_next(touch):
    player = Player(touch=touch)
    player.press("menu", "puzzles", "go-on")
    player.hit(cell := player.unproved_square())
    assert "could be a mine" in player.host.said[-1]
    assert cell in marked(player, "if-mine")
    player.press("hint")
    player.solve()
    assert "Stars: 2 of 3" in player.words()
    player.press("next")
    assert "Puzzle 2" in player.words()
    player.press("close")
    assert player.control("puzzle-1").value == "Stars: 2 of 3"
    assert "puzzle-120" in player.screen.group.controls
    assert rows_of(player.app.profile) == []


def test_a_locked_puzzle_opens_by_its_number_and_hints_alone_solve_it():
    player = Player(puzzle=120)
    while not player.game.over:
        player.keys("h")
        while not player.screen.board.proof.at_end:
            player.keys("h")
        player.click(min(player.screen.board.proof.step.pointers.safe))
    assert player.widget("note").value.startswith("Solved")
    assert "No hint" not in player.widget("note").value


def test_after_the_course_the_puzzles_never_end():
    player = Player()
    for puzzle in read_puzzles(ASSETS):
        player.app.profile.finish_puzzle(puzzle.id, 3)
    player.press("menu", "puzzles", "endless")
    first = player.game
    player.solve()
    player.keys("return")
    assert player.game.mines != first.mines
    assert "Endless" in player.words()


@pytest.mark.parametrize("touch", [False, True])
def test_draft_marks_show_what_they_break_make_no_move_and_are_wiped_at_once(touch):
    player = Player(touch=touch)
    player.set_up("*#*#* 12121")
    assert "draft" not in player.screen.group.controls
    player.choose(draft_marks=True)
    player.settle()
    moves = len(player.current.recording.moves)
    player.press("draft")
    player.hit((0, 0))
    assert marked(player, "broken") == set()
    player.flag((1, 0))
    assert marked(player, "broken") == {(0, 1)}
    player.hit((2, 0))
    player.hit((2, 0))
    assert (marked(player, "if-mine"), marked(player, "if-safe")) == ({(0, 0), (1, 0)}, {(2, 0)})
    player.hit((1, 0))
    assert marked(player, "broken") == {(1, 1)}
    assert len(player.current.recording.moves) == moves
    player.press("wipe")
    assert player.screen.marks() == []
    player.keys("d")
    player.hit((1, 0))
    assert player.game.symbol(1, 0) == "2"


def test_each_logic_has_its_own_best_time_and_off_is_the_classic_game():
    player = Player()
    for logic, seconds in (("easy", 5), ("hard", 7), ("normal", 6), ("off", 8)):
        player.press("menu", "no-guess", f"logic-{logic}", "beginner")
        player.win(seconds)
        player.wait(1)
    records = player.app.profile.history.records
    assert {category.kind: standing.best_ms for category, standing in records.standings.items()} == {
        "no-guess-easy": 5000,
        "no-guess": 6000,
        "no-guess-hard": 7000,
        "classic": 8000,
    }
    assert Category.of(player.current.recording).kind == "classic"


@pytest.mark.parametrize("way", ["puzzles puzzle-15", "lessons drill-fewest-clicks"])
@pytest.mark.parametrize("click_chords", [True, False])
def test_a_click_on_a_number_chords_only_if_the_player_wants_that(way, click_chords):
    player = Player()
    player.choose(click_chords=click_chords)
    player.press("menu", *way.split())
    game = player.game
    chance = probabilities(game)
    around = {cell: chance.keys() & game.grid.block(cell) for cell in game.grid.cells() if cell not in chance}
    settled = (cell for cell in around if {chance[near] for near in around[cell]} == {0, 1})
    number = min(settled)
    for mine in around[number] & game.mines:
        player.flag(mine)
    before = str(game)
    player.hit(number)
    assert (str(player.game) != before) == click_chords


@pytest.mark.parametrize("touch", [False, True])
def test_a_total_lights_its_squares_counts_flags_and_is_spoken(touch):
    player = Player(touch=touch)
    player.drop_text(write_puzzle(">*#* ~121"))
    row = player.camera.rect_of((1, 0))
    unlit = player.pixels(row)
    player.hit((0, 0))
    assert player.pixels(row) != unlit
    player.hit((0, 0))
    assert player.pixels(row) == unlit
    label = player.pixels(player.camera.rect_of((0, 0)))
    player.flag((1, 0))
    assert player.pixels(player.camera.rect_of((0, 0))) != label
    assert "Mines left in the row to the right: 1" in str(player.screen.description())
    player.hit((2, 0))
    assert "Stars: 3 of 3" in player.words()


def test_a_puzzle_is_sent_by_its_code_and_keeps_its_stars():
    sender = Player(puzzle=150)
    code = sender.control("share").copies
    friend = Player()
    friend.drop_text(code)
    friend.solve()
    friend.press("close", "book-2")
    assert friend.control("puzzle-150").value == "Stars: 3 of 3"


def test_the_puzzle_of_the_day_stands_on_the_daily_screen_with_its_stars():
    player = Player()
    player.press("menu", "daily", "puzzle")
    player.flag(min(player.game.mines))
    player = Player(seed=None)
    assert "Puzzle of the day" in player.words()
    player.solve()
    player.press("close", "back", "menu", "daily")
    assert "3 of 3" in player.control("puzzle").value
    player.host.date += timedelta(1)
    player.settle()
    assert "3 of 3" not in player.control("puzzle").value


def test_a_press_on_a_silent_square_says_what_it_is():
    player = Player()
    player.drop_text(write_puzzle("*#* 121 +++"))
    player.hit((1, 2))
    assert "keeps its number secret" in player.app.toasts.showing
