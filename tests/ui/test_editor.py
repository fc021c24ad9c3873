"""Bringing in a position, by picture, paste or hand, and changing it."""

import os

import pygame
import pytest
from made_up_looks import screenshot

from minesweeper import Level
from minesweeper.controls.actions import Action, Verb
from minesweeper.host.desktop.database import Database
from minesweeper.profile.profile import Profile
from minesweeper.solver import Position
from minesweeper.solver.excerpt import ALL_SIDES, Side
from tests.helpers import exported, imported, proved_safe, text
from tests.picture.test_reading import png, read, smudged
from tests.player import Player

PHONE = {"size": (390, 844), "touch": True}


def drop(player, data, tmp_path):
    (path := tmp_path / "picture.png").write_bytes(data)
    player.post(pygame.DROPFILE, file=str(path))


def picture_with(symbol, tmp_path):
    """Opens one. Also returns its first such square, as placed inside the ring of its open sides."""
    shot = screenshot(4, level=Level(9, 9, 10))
    y, x = divmod("".join(shot.rows).index(symbol), 9)
    player = Player(**PHONE)
    drop(player, shot.data, tmp_path)
    return player, shot, (x + 1, y + 1)


def rows(player):
    return player.screen.analysis.excerpt.rows


def marked_as(player, sprite):
    return {mark.cell for mark in player.screen.marks() if mark.sprite == sprite}


def test_a_picture_opens_with_open_sides_which_close_one_by_one_or_all_at_once(tmp_path):
    shot = screenshot(4, level=Level(9, 9, 10))
    player = Player(**PHONE)
    drop(player, shot.data, tmp_path)
    analysis = player.screen.analysis
    assert (rows(player), analysis.excerpt.open_sides) == (shot.rows, ALL_SIDES)
    assert "Expert's density" in player.words()
    player.hit((0, 4))
    assert analysis.excerpt.open_sides == ALL_SIDES - {Side.LEFT}
    player.press("whole")
    assert player.widget("number").name == "10"
    player.press("done")
    assert Position.of(player.game) == Position(shot.rows, 10)
    assert "density" not in player.words()


def test_there_is_no_answer_until_the_doubtful_squares_are_mended(tmp_path):
    data, true_rows, (x, y) = smudged(4)
    player = Player(**PHONE)
    drop(player, data, tmp_path)
    assert (x + 1, y + 1) in marked_as(player, "number")
    assert "in doubt" in player.words()
    assert not player.screen.odds()
    player.press("more")
    assert "copy" not in player.screen.group.controls
    player.press("back", "mend", f"brush-{true_rows[y][x]}")
    player.hit((x + 1, y + 1))
    if "accept" in player.screen.group.controls:
        player.press("accept")
    assert rows(player) == true_rows
    assert player.screen.odds()


def test_one_correction_mends_every_square_that_looks_the_same_unless_told_not_to(tmp_path):
    player, shot, square = picture_with("1", tmp_path)
    player.press("edit", "brush-7")
    player.hit(square)
    assert rows(player) == tuple(row.replace("1", "7") for row in shot.rows)
    player.wait(9)
    player.press("undo", "alike")
    player.hit(square)
    assert "".join(rows(player)) == "".join(shot.rows).replace("1", "7", 1)


def test_a_picture_with_no_board_gets_a_message(tmp_path):
    player = Player()
    drop(player, png(pygame.Surface((200, 200))), tmp_path)
    assert "no Minesweeper board" in player.words()


@pytest.mark.parametrize("theme", ["light", "dark", "classic", "contrast"])
def test_the_games_own_screen_is_read(theme):
    player = Player("intermediate", seed=5, density=2, **PHONE)
    player.choose(theme=theme)
    player.hit((4, 4))
    for _, cell in zip(range(20), proved_safe(player.game), strict=False):
        player.current.act(Action(Verb.DIG, cell))
    player.flag(min(player.game.mines))
    player.wait(2)
    reading = read(png(player.host.glass))
    assert (reading.rows, reading.doubts) == (Position.of(player.game).rows, set())


def test_a_position_is_typed_from_nothing_and_the_answer_follows_each_change():
    player = Player()
    player.press("menu", "open", "new-position", "more", "width")
    player.keys("3", "return")
    player.press("height")
    player.keys("2", "return")
    player.press("has-total", "mines-more", "back")
    player.keys("down", "home", "down", "1", "right", "2", "right", "1")
    assert str(player.game) == text("### 121")
    assert player.screen.odds() == {(0, 0): 1, (1, 0): 0, (2, 0): 1}
    player.keys("3")
    assert marked_as(player, "broken") == {(2, 1)}
    assert not player.screen.odds()
    player.keys("z", mod=pygame.KMOD_CTRL)
    player.flag((0, 0))
    assert str(player.game) == text("F## 121")
    player.press("done", "more", "copy")
    assert Position.parse(pygame.scrap.get_text()) == Position(("F##", "121"), 2)


def test_starting_from_a_game_asks_first_and_makes_it_assisted():
    player = Player()
    player.hit((4, 4))
    player.press("menu", "open", "this-position", "close")
    assert not player.current.recording.assisted
    player.press("this-position", "show")
    assert player.current.recording.assisted
    assert Position.of(player.game) == Position.of(player.current.game)


@pytest.mark.parametrize(
    "position", ["5x4x4\n#####\n#F###\n11211\n#####", "#2#\n1F#", "3x3x7\nHHH\nHHH\nHHH"]
)
def test_play_it_deals_an_assisted_game_that_fits_and_keeps_the_other_waiting(position):
    player = Player()
    player.hit((4, 4))
    waiting = player.current.recording.id
    player.drop_text(position)
    shown = str(player.game)
    player.press("more", "play")
    assert player.game is player.current.game
    assert str(player.game) == shown
    assert player.current.recording.assisted
    assert player.app.profile.games.in_progress(waiting)
    for cell in [player.current.start_square, *player.game.flags - player.game.mines]:
        if cell:
            player.flag(cell)
    player.win()


def test_digging_or_flagging_a_square_of_a_picture_changes_that_square_alone(tmp_path):
    player, shot, square = picture_with("#", tmp_path)
    player.press("edit", "brush-2")
    for act, symbol in ((player.flag, "F"), (player.hit, "2")):
        act(square)
        assert "".join(rows(player)) == "".join(shot.rows).replace("#", symbol, 1)


def test_play_it_never_deals_a_game_that_is_already_won():
    player = Player()
    for _ in range(12):
        player.drop_text(".#\n##")
        player.press("more", "play")
        assert player.current.in_progress


def test_a_position_that_was_left_opens_again_with_its_picture_and_corrections(tmp_path):
    data, _, doubted = smudged(4)
    (tmp_path / "shot.png").write_bytes(data)
    player = Player()
    player.post(pygame.DROPFILE, file=str(tmp_path / "shot.png"))
    name = player.screen.analysis.bookmark
    player.press("edit")
    player.screen.input.cursor.put(player.screen.analysis.excerpt.position_square((0, 0)))
    player.keys("8")
    before = player.screen.analysis.editor
    player.keys("escape", "escape")
    assert player.screen.board is player.current

    imported(elsewhere := Profile(Database(tmp_path / "elsewhere")), exported(player.app.profile))
    assert exported(elsewhere) == exported(player.app.profile)
    os.environ["MINESWEEPER_HOME"] = str(tmp_path / "elsewhere")
    player = Player(first_number=100)
    player.press("menu", "open", "positions", name)
    after = player.screen.analysis.editor
    assert after.excerpt.rows[0][0] == "8"
    assert doubted in after.doubts
    assert (after.excerpt, after.doubts, after.alike) == (before.excerpt, before.doubts, before.alike)
    assert player.control("picture")


def test_a_position_is_kept_once_and_goes_only_when_it_is_deleted():
    player = Player()
    for pasted in ("###\n121", "###\n121", "##\n11"):
        player.drop_text(pasted)
    newest = player.screen.analysis.bookmark
    player.press("close", "menu", "open")
    assert player.control("positions").value == "2"
    player.press("positions", f"delete-{newest}", "close")
    assert "2×2" in player.words()
    player.press(f"delete-{newest}", "delete")
    assert "2×2" not in player.words()
    assert "3×2" in player.words()


def test_a_text_that_is_pasted_again_is_not_answered_by_its_edited_copy():
    player = Player()
    player.drop_text("###\n121")
    player.screen.analysis.set_square((2, 2), "1")
    player.drop_text("###\n121")
    assert player.screen.analysis.excerpt.rows == ("###", "121")
