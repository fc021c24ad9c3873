import sys

import pygame
import pytest

from minesweeper.engine.codes import read_code
from minesweeper.play.classic import switching
from minesweeper.replay.recording import Kind, Recording
from minesweeper.solver import Position
from tests.helpers import SAMPLES, rows_of, safe_covered
from tests.player import Player
from tests.replay.test_files import rawvf_file

CODE = (SAMPLES / "v1" / "board-code.txt").read_text()


def paste(player, words):
    pygame.scrap.put_text(words)
    player.keys("v", mod=pygame.KMOD_CTRL)


def drop(player, path):
    player.post(pygame.DROPFILE, file=str(path))


def test_a_copied_code_opens_the_same_board_and_sets_no_best():
    player = Player()
    player.click((2, 6))
    player.lose()
    mines = player.game.mines
    player.press("details", "share", "copy-code", "back", "back", "menu", "open", "paste")
    assert player.game.mines == mines
    assert player.current.start_square == (2, 6)
    player.win(3)
    assert not player.app.profile.history.records.record_ids()


@pytest.mark.parametrize("way", ["paste", "flag"])
def test_a_code_asks_first_and_neither_it_nor_the_game_in_progress_is_lost(way):
    player = Player()
    player.click((4, 4))
    if way == "paste":
        paste(player, CODE)
    else:
        player = Player(board=read_code(CODE), first_number=100)
    own = player.current.recording.id
    assert "shared board" in player.widget("title").name
    player.press("close")
    paste(player, CODE)
    player.press("close", "menu", "waiting")
    _back, shared = player.controls
    player.press(shared.id)
    assert player.game.width == 5
    assert player.game.status == "ready"
    player.press("menu", "waiting", own)
    assert player.game.status == "playing"


@pytest.mark.parametrize(
    ("words", "cause"), [(CODE[:-3], "damaged"), ("hello \U0001f600", "seems to be plain text")]
)
def test_a_bad_paste_gets_a_message(words, cause):
    player = Player()
    paste(player, words)
    assert cause in player.words()


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"junk", "seems to be plain text"), (b"{}", "not data exported"), (None, "No such file")],
)
def test_a_bad_file_gets_a_message(tmp_path, content, cause):
    path = tmp_path / ("王.evf" if sys.platform == "win32" else "王\n.evf")
    if content:
        path.write_bytes(content)
    player = Player()
    drop(player, path)
    assert cause in player.words()


def test_exported_data_is_dropped_on_another_installation(tmp_path, monkeypatch):
    player = Player()
    player.win(7)
    player.press("face")
    player.click((4, 4))
    board = str(player.game)
    player.press("menu", "settings", "export")
    (tmp_path / "any name").write_bytes(*player.host.given.values())
    monkeypatch.setenv("MINESWEEPER_HOME", str(tmp_path / "other"))
    player = Player(first_number=1000)
    drop(player, tmp_path / "any name")
    assert str(player.game) == board
    assert "Best 7.00 s" in player.words()


@pytest.fixture
def viewer():
    """Watching a game of one move a second, which ended on a mine that could be proved."""
    player = Player()
    player.click((4, 4))
    player.boards = [str(player.game)]
    for cell, _ in zip(safe_covered(player.game), range(4), strict=False):
        player.wait(1)
        player.click(cell)
        player.boards.append(str(player.game))
    player.lose(1)
    player.press("details", "watch")
    return player


def test_a_replay_plays_pauses_steps_and_changes_speed(viewer):
    viewer.wait(1.1)
    viewer.press("play")
    viewer.wait(2)
    assert str(viewer.game) == viewer.boards[1]
    viewer.press("next", "next", "previous")
    assert str(viewer.game) == viewer.boards[2]
    viewer.press("speed", "play")
    viewer.wait(1.1)
    assert str(viewer.game) == viewer.boards[4]


def test_the_timeline_is_dragged_and_play_goes_on_from_there(viewer):
    line = viewer.control("timeline").rect
    viewer.move((float(line.right - 1), line.centery))
    viewer.down()
    assert viewer.game.status == "lost"
    viewer.move((float(line.centerx), line.centery))
    viewer.up()
    viewer.press("play-on")
    assert str(viewer.game) == viewer.boards[2]
    assert viewer.current.recording.assisted
    viewer.win()


def test_the_review_lists_marks_that_jump_to_their_move(viewer):
    viewer.press("review", "details", "efficiency")
    assert "as a share of your clicks" in viewer.words()
    viewer.press(
        next(control.id for control in viewer.controls if control.name == "A mine that the numbers showed")
    )
    assert str(viewer.game) == viewer.boards[4]
    viewer.press("why", "proof-on")
    assert "safe" in viewer.words()


def test_a_saved_evf_opens_again_and_stays_out_of_the_records(viewer, tmp_path):
    viewer.press("back", "share", "save-evf")
    (tmp_path / "game.txt").write_bytes(*viewer.host.given.values())
    drop(viewer, tmp_path / "game.txt")
    viewer.press("next", "next", "play-on")
    viewer.win()
    assert len(rows_of(viewer.app.profile)) == 1


def test_an_import_that_brings_a_game_leaves_the_pages_about_the_last_one():
    player = Player()
    player.lose()
    player.press("details")
    player.post(pygame.DROPFILE, file=str(SAMPLES / "v1" / "export.json"))
    assert len(player.app.stack.screens) == 1
    assert player.current.ms == 4500


def test_a_large_replay_opens_although_the_menu_is_left_while_it_loads(tmp_path):
    path = tmp_path / "long.rawvf"
    path.write_bytes(rawvf_file().replace(b"Events:\n", b"Events:\n" + b"0.000 mv (8 8)\n" * 100_000))
    player = Player()
    player.press("menu")
    player.post(pygame.DROPFILE, run=False, file=str(path))
    player.app.run_pass()
    assert player.app.jobs
    player.keys("escape")
    assert player.screen.viewing.recording.player == "Ada"


def drop_file(player, path, data):
    path.write_bytes(data)
    player.post(pygame.DROPFILE, file=str(path))


def test_a_position_opens_with_its_odds_its_best_move_and_a_reason_for_any_square():
    player = Player()
    player.drop_text("My game\n###\n121")
    player.press("whole")
    player.keys("2")
    player.press("done")
    assert player.screen.odds() == {(0, 0): 1, (1, 0): 0, (2, 0): 1}
    assert "A 1-2-1" in player.words()
    player.press("close")
    player.drop_text("2x2x1\nHH\n11")
    assert "can never be settled" in player.words()
    player.hit((1, 0))
    assert "50%" in player.words()
    player.drop_text("2x2x2\nHH\n11")
    assert "impossible" in player.words()


def test_the_viewers_position_is_copied_as_text_that_reads_back(viewer):
    viewer.keys("right", "right")
    shown = Position.of(viewer.game)
    viewer.press("review", "details", "copy-position")
    assert Position.parse(pygame.scrap.get_text()) == shown


def test_a_board_opens_from_mbf_and_from_a_code_saved_with_a_byte_order_mark(tmp_path):
    player = Player()
    player.lose()
    mines = player.game.mines
    player.press("details", "share", "save-mbf")
    (saved,) = player.host.given.values()
    code = player.control("copy-code").copies
    for data in (saved, code.encode("utf-8-sig"), code.encode("utf-16")):
        switching.start(player.current)
        drop_file(player, tmp_path / "board", data)
        assert player.game.mines == mines
        assert player.current.recording.kind == "shared"


def test_a_refusal_names_what_the_file_is_and_what_is_wanted_there(tmp_path):
    player = Player()
    drop_file(player, tmp_path / "cat", b"%PDF" + bytes(50))
    assert "a PDF document. The game opens board codes, replays" in player.words()
    player.app.back_to_game()
    player.press("menu", "settings")
    drop_file(player, tmp_path / "cat", b"\xff\xd8\xff\xe0" + bytes(50))
    assert "a picture. It is not data exported" in player.words()


def test_saving_a_game_with_no_dig_gives_a_message():
    player = Player()
    player.app.watch(Recording(3, 3, 1, frozenset([(0, 0)])))
    player.settle()
    player.press("review", "share", "save-evf")
    assert "no dig cannot be saved" in player.words()
    assert player.host.given == {}


def test_the_no_guess_flag_deals_such_a_board_and_keeps_a_classic_game_waiting():
    Player("expert").hit((5, 5))
    player = Player(seed=None, kind=Kind.NO_GUESS)
    assert player.current.recording.kind == "no-guess"
    assert len(player.app.profile.games.waiting()) == 1
