"""Bringing in a position, by picture, paste or hand, and changing it."""

import os

import pygame
import pytest
from made_up_looks import screenshot
from pygame import Rect

from minesweeper import Level
from minesweeper.controls.actions import Action, Verb
from minesweeper.host.desktop.storage.database import Database
from minesweeper.profile.profile import Profile
from minesweeper.solver import Position, probabilities
from minesweeper.solver.positions.position import ALL_SIDES, Side
from tests.helpers import exported, imported, proved_safe, shared_files, text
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
    return player.screen.analysis.position.rows


def marked_as(player, sprite):
    return {mark.cell for mark in player.screen.marks() if mark.sprite == sprite}


def test_a_picture_opens_with_open_sides_which_close_one_by_one_or_all_at_once(tmp_path):
    shot = screenshot(4, level=Level(9, 9, 10))
    player = Player(**PHONE)
    drop(player, shot.data, tmp_path)
    analysis = player.screen.analysis
    assert (rows(player), analysis.position.open_edges) == (shot.rows, ALL_SIDES)
    assert "Expert's density" in player.words()
    player.hit((0, 4))
    assert analysis.position.open_edges == ALL_SIDES - {Side.LEFT}
    player.press("whole")
    assert player.widget("number").name == "10"
    player.press("done")
    assert Position.of(player.game) == Position(shot.rows, 10)
    assert "density" not in player.words()


def test_a_picture_with_doubts_is_answered_at_once_and_the_doubts_are_circled_until_mended(tmp_path):
    data, true_rows, (x, y) = smudged(4)
    player = Player(**PHONE)
    drop(player, data, tmp_path)
    doubts = marked_as(player, "doubt") | marked_as(player, "first-doubt")
    assert (x + 1, y + 1) in doubts
    assert "in doubt" in player.words()
    assert 0 in player.screen.odds().values()
    assert doubts.isdisjoint(player.screen.odds())
    player.press("more")
    assert "copy" not in player.screen.group.controls
    player.press("back", "check")
    while "accept" in player.screen.group.controls:
        is_hidden = marked_as(player, "first-doubt") == {(x + 1, y + 1)}
        player.press(f"brush-{true_rows[y][x]}" if is_hidden else "accept")
    assert rows(player) == true_rows
    assert not player.screen.analysis.doubts


def test_saying_yes_to_the_last_doubt_shows_the_answer(tmp_path):
    player = Player(**PHONE)
    drop(player, screenshot(200_235).data, tmp_path)
    player.press("check", "accept")
    assert rows(player) == screenshot(200_235).rows
    assert player.control("best")


def own_picture(tmp_path, is_lost):
    player = Player("beginner", seed=3, size=(800, 700))
    player.hit((4, 4))
    player.flag(min(player.game.mines))
    certain = [cell for cell, risk in probabilities(player.game).items() if risk == 1]
    if is_lost:
        player.hit(max(set(certain) - player.game.flags))
    player.wait(4)
    drop(player, png(player.host.glass), tmp_path)
    return player


def test_the_counter_gives_the_total_of_a_level_whose_ends_are_seen(tmp_path):
    player = own_picture(tmp_path, is_lost=False)
    assert Position.of(player.game) == Position.of(player.current.game)


def test_a_lost_game_gets_a_verdict_and_no_move_even_after_a_restart(tmp_path):
    player = own_picture(tmp_path, is_lost=True)
    for each in (player, Player(seed=None, first_number=100)):
        assert "You could have found that mine" in each.words()
        assert "best" not in each.screen.group.controls
        assert not each.screen.odds()
        assert str(each.game) == str(player.current.game)


@pytest.mark.parametrize("path", shared_files("harder-screenshots/online-02.png"))
def test_the_counter_of_a_custom_board_is_offered_as_its_total(path):
    player = Player()
    player.post(pygame.DROPFILE, file=str(path))
    assert player.screen.analysis.position.total is None
    player.press("whole")
    assert player.widget("number").name == "80"


@pytest.mark.parametrize("touch", [False, True])
def test_a_board_that_is_not_found_is_read_once_the_player_has_framed_it(touch, tmp_path):
    shot = screenshot(324_885)
    board = Rect(276, 110, 442, 619)
    player = Player(size=(390, 844), touch=touch)
    drop(player, shot.data, tmp_path)
    player.press("frame")
    framing = player.screen.framing
    scale = (framing.rect.w - 24) / 750

    def on_screen(corner):
        return tuple((pygame.Vector2(corner) - (750 / 2, 729 / 2)) * scale + framing.rect.center)

    drag(player, on_screen(framing.frame.topleft), on_screen(board.topleft))
    drag(player, on_screen(framing.frame.bottomright), on_screen(board.bottomright))
    assert framing.size == (10, 14)
    player.press("rows-less", "rows-more", "read")
    assert rows(player) == shot.rows
    player.press("more", "frame")
    player.keys("return")
    assert rows(player) == shot.rows
    player.press("close")
    assert player.screen.board is player.current


def drag(player, start, end):
    if player.touch:
        for kind, at in ((pygame.FINGERDOWN, start), (pygame.FINGERMOTION, end), (pygame.FINGERUP, end)):
            player.finger(kind, at)
    else:
        player.move(start)
        player.down()
        player.move(end)
        player.up()


def new_position(**options):
    player = Player(**options)
    player.press("menu", "solve", "new-position")
    return player


def entered(player):
    """The top left corner of what is drawn, inside the open sides."""
    return " ".join(row[1:6] for row in str(player.game).split()[1:5])


def test_typing_moves_on_and_enter_ends_a_row_whether_or_not_it_is_full():
    player = new_position()
    player.keys(*"001", "return", *"001f", "space", *"1234", "return", *"12")
    assert entered(player) == "..1## ..1F# 12=-- -----"
    player.keys("backspace", "1")
    assert entered(player) == "..1## ..1F# 11=-- -----"
    assert rows(player)[1] == "..1F#1234"


@pytest.mark.parametrize("touch", [False, True])
def test_a_drag_paints_every_square_on_its_way_and_is_undone_as_one(touch):
    player = new_position(size=(390, 844), touch=touch)
    player.press("brush-2")
    player.hit((5, 4))
    drag(player, (1, 2), (4, 2))
    drag(player, (1, 4), (2, 3))
    assert entered(player) == "----- 2222- -2--- 2---2"
    player.press("undo", "undo")
    assert entered(player) == "----- ----- ----- ----2"


def test_no_quick_press_is_dropped_and_enter_never_puts_a_square():
    player = new_position(size=(390, 844))
    player.hasty = True
    player.wait(1)
    player.keys("return", "return", *["space"] * 3, "1")
    for x in (1, 2, 3):
        player.tap((x, 4), hold=0.05)
    assert entered(player) == "##### ##### ###1- 111--"


def test_typing_goes_on_from_a_square_that_was_clicked_and_takes_the_number_pad():
    player = new_position()
    player.hit((2, 2))
    player.keys("[3]", "2")
    assert entered(player) == "----- -32-- ----- -----"


def test_fill_in_waits_until_a_blank_is_ringed_by_numbers():
    player = new_position(**PHONE)
    player.press("brush-blank")
    player.hit((1, 1))
    player.press("brush-1")
    drag(player, (4, 1), (4, 3))
    player.press("fill")
    assert entered(player) == ".=-1- ==-1- ---1- -----"
    drag(player, (1, 4), (4, 4))
    player.wait(9)
    player.press("fill")
    assert entered(player) == "...1- ...1- ...1- 1111-"


def test_unset_squares_stay_so_over_a_restart_and_are_covered_in_the_answer():
    new_position().keys("1", "space")
    player = Player(seed=None, first_number=100)
    assert entered(player) == "1#--- ----- ----- -----"
    player.press("done")
    assert entered(player) == "1#### ##### ##### #####"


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
    player.press("menu", "solve", "new-position", "more", "width")
    player.keys("3", "return")
    player.press("height")
    player.keys("2", "return")
    player.press("has-total", "mines-more", "back")
    player.keys("up", "home", "space", "space", "space", "1", "2", "1")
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
    player.press("menu", "solve", "this-position", "close")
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
    player.screen.input.cursor.put(player.screen.analysis.position.padded_square((0, 0)))
    player.keys("8")
    before = player.screen.analysis.editor
    player.keys("escape", "escape")
    assert player.screen.board is player.current

    imported(elsewhere := Profile(Database(tmp_path / "elsewhere")), exported(player.app.profile))
    assert exported(elsewhere) == exported(player.app.profile)
    os.environ["MINESWEEPER_HOME"] = str(tmp_path / "elsewhere")
    player = Player(first_number=100)
    player.press("menu", "solve", "positions", name)
    after = player.screen.analysis.editor
    assert after.position.rows[0][0] == "8"
    assert doubted in after.position.doubts
    assert (after.position, after.alike) == (before.position, before.alike)
    assert player.control("picture")


def test_a_position_is_kept_once_and_goes_only_when_it_is_deleted():
    player = Player()
    for pasted in ("###\n121", "###\n121", "##\n11"):
        player.drop_text(pasted)
    newest = player.screen.analysis.bookmark
    player.press("close", "menu", "solve")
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
    assert player.screen.analysis.position.rows == ("###", "121")


def test_cancelling_the_total_leaves_every_side_open():
    player = Player()
    player.drop_text("###\n121")
    player.press("whole", "close")
    assert player.screen.analysis.position.open_edges == ALL_SIDES


def test_no_total_is_made_up_and_without_one_the_sides_still_close():
    player = Player()
    player.drop_text("###\n121")
    player.press("whole")
    assert player.widget("number").name == "?"
    player.press("done")
    assert player.screen.analysis.position == Position(("###", "121"))
    player.keys("z", mod=pygame.KMOD_CTRL)
    assert player.screen.analysis.position.open_edges == ALL_SIDES


def test_a_total_that_is_offered_can_be_erased(tmp_path):
    player, shot, _ = picture_with("1", tmp_path)
    player.press("whole", "erase", "done")
    assert player.screen.analysis.position == Position(shot.rows)


def test_while_checking_a_key_answers_for_the_circled_square_though_no_cursor_shows(tmp_path):
    data, true_rows, (x, y) = smudged(4)
    player = Player()
    drop(player, data, tmp_path)
    player.press("check")
    for _ in player.screen.analysis.doubts[:]:
        if "accept" in player.screen.group.controls:
            is_hidden = marked_as(player, "first-doubt") == {(x + 1, y + 1)}
            player.keys(
                {".": "0", "#": "space"}.get(true_rows[y][x], true_rows[y][x]) if is_hidden else "return"
            )
    assert rows(player) == true_rows
    assert not player.screen.analysis.doubts
    assert player.control("best")


def test_undoing_what_was_typed_takes_the_cursor_back_too():
    player = Player()
    player.press("menu", "solve", "new-position")
    player.keys("1", "2", "3")
    player.keys("z", mod=pygame.KMOD_CTRL)
    player.keys("z", mod=pygame.KMOD_CTRL)
    player.keys("4")
    assert rows(player)[0] == "14#######"


def test_the_palette_stays_where_it_is_when_the_card_above_it_shrinks():
    player = Player(**PHONE)
    player.press("menu", "solve", "new-position")
    before = player.control("brush-1").rect.copy()
    player.press("brush-blank")
    player.hit((3, 3))
    player.press("brush-8")
    player.hit((4, 4))
    assert "is impossible" in player.words()
    assert player.control("brush-1").rect == before


@pytest.mark.parametrize("path", shared_files("harder-screenshots/lost-02.png"))
def test_the_buttons_under_a_card_stay_clear_of_the_bar_where_the_card_narrows_the_board(path):
    player = Player()
    player.post(pygame.DROPFILE, file=str(path))
    player.resize((1000, 700))
    assert player.control("check").rect.bottom <= player.screen.layout.foot.top


def test_a_wrong_flag_is_spoken_of_once():
    player = Player()
    player.drop_text("3x2x2\n#F#\n121")
    assert player.words().count("flag is wrong") == 1


def test_next_keeps_its_place_and_back_comes_to_its_left():
    player = Player(size=(1000, 700))
    player.drop_text("open edges: none\n1#1#1#1#")
    player.hit((7, 0))
    first = player.control("proof-on").rect.copy()
    player.press("proof-on")
    assert player.control("proof-on").rect.right == first.right
    assert player.control("proof-back").rect.right <= player.control("proof-on").rect.left
