import pygame
import pytest

from minesweeper.profile.history.rows import Category
from minesweeper.solver import Position, probabilities
from minesweeper.ui.parts.course import all_lessons
from tests.player import Player

ONE_TWO_ONE = "*#* 121"


def test_a_hint_asks_first_says_why_and_opens_nothing():
    player = Player()
    player.set_up(ONE_TWO_ONE)
    player.press("hint", "close")
    assert not player.current.recording.assisted
    player.press("hint", "show", "hint")
    assert "1-2-1" in player.words()
    player.press("hint")
    assert {cell for name, cell in player.screen.marks() if name == "number"} == {(0, 1), (1, 1), (2, 1)}
    assert ("safe", (1, 0)) in player.screen.marks()
    assert str(player.game) == "###\n121"
    player.click((1, 0))
    assert "sets no record" in player.words()
    assert not player.app.profile.history.records.record_ids()


def test_a_double_tap_on_hint_does_not_make_the_game_assisted():
    for size in ((320, 568), (390, 844), (844, 390)):
        player = Player(size=size, touch=True, density=2)
        player.tap((4, 4))
        at = tuple(map(float, player.control("hint").rect.center))
        player.tap(at)
        player.tap(at)
        assert not player.current.recording.assisted
        player.press("close", "face")


def test_a_hint_moves_on_as_it_is_followed():
    player = Player()
    player.set_up("1*1#*")
    player.keys("h", "return", "h")
    assert "(1 of 3)" in player.words()
    player.flag((1, 0))
    assert "(2 of 3) This 1 already touches its mine" in player.words()


def test_a_hint_leads_to_its_lesson_and_back_to_the_game():
    player = Player()
    player.set_up(ONE_TWO_ONE)
    player.press("hint", "show", "hint", "hint", "lesson")
    assert player.screen.board.lesson.title == "1-2-1"
    finish_lesson(player)
    player.press("next")
    assert str(player.game) == "###\n121"
    assert not player.current.paused


def test_odds_tint_covered_squares_and_follow_the_moves():
    player = Player()
    player.choose(motion="reduced")
    player.set_up("*### #1## #### ###*")
    corner = player.camera.rect_of((0, 0))
    looks = [player.pixels(corner)]
    for act in (lambda: player.keys("p", "return"), lambda: player.click((1, 0)), lambda: player.keys("p")):
        act()
        looks.append(player.pixels(corner))
    assert len(set(looks)) == 3
    assert looks[0] == looks[3]


@pytest.mark.parametrize(("button", "seen"), [("take-back", "###\n121"), ("retry", "###\n###")])
def test_a_verdict_leads_on_to_an_assisted_game(button, seen):
    player = Player()
    player.set_up(ONE_TWO_ONE)
    player.click((0, 0))
    assert "You could have found that mine" in player.words()
    player.press("details", button)
    assert str(player.game) == seen
    assert player.current.recording.assisted
    assert len(player.app.stack.screens) == 1


def no_guess_player(level):
    player = Player(level)
    player.press("menu", "no-guess", "logic-normal", "back")
    return player


def test_a_dense_no_guess_board_arrives_and_needs_no_guess():
    player = no_guess_player("30x30x240")
    player.click((3, 27))
    game = player.game.copy()
    while safe := [cell for cell, chance in probabilities(Position.of(game)).items() if chance == 0]:
        for cell in safe:
            game.dig(*cell)
    assert game.status == "won"
    assert Category.of(player.current.recording).kind == "no-guess"


def test_a_long_search_keeps_the_window_alive_and_can_be_cancelled():
    player = no_guess_player("2x12x5")
    player.click((0, 0), run=False)
    player.app.run_pass()
    assert "Making a board" in player.words()
    player.click(tuple(map(float, player.control("cancel").rect.center)), run=False)
    player.app.run_pass()
    assert not player.app.jobs
    assert player.game.mines == frozenset()


def test_a_board_that_was_not_found_is_never_passed_off_as_no_guess():
    player = no_guess_player("2x12x5")
    player.click((0, 0))
    assert "No board was found" in player.screen.title
    player.press("classic")
    assert player.game.status == "playing"
    assert Category.of(player.current.recording).kind == "classic"


def finish_lesson(player):
    sitting = player.screen.board
    for place, step in enumerate(sitting.lesson.steps[:-1]):
        assert sitting.index == place
        assert ("click" if player.touch else "tap") not in player.words().lower()
        for cell in step.answer:
            if sitting.index == place and cell in sitting.remaining():
                (player.flag if cell in step.flag + step.unflag else player.hit)(cell)
        if not step.answer:
            player.press("next")


@pytest.mark.parametrize("touch", [False, True], ids=["mouse", "touch"])
def test_every_lesson_can_be_finished_from_the_first_offer(touch):
    player = Player(size=(390, 844), touch=touch)
    player.press("learn", "numbers")
    for number, lesson in enumerate(all_lessons().values(), 1):
        assert player.screen.board.lesson == lesson
        finish_lesson(player)
        assert player.control("next").name == ("Next lesson" if number < 15 else "Done")
        player.press("next")
    player = Player()
    assert "Learn" not in player.words()
    player.press("menu")
    assert "15 of 15" in player.words()


def test_a_lesson_shows_its_odds_and_is_spoken_from_the_first_step():
    player = Player()
    player.press("learn", "guessing")
    low, high = (player.pixels(player.camera.rect_of(cell)) for cell in ((0, 1), (1, 0)))
    assert low != high
    assert "Click the smallest" in player.host.said[-1]


def test_a_step_that_says_tap_does_not_begin_in_flag_mode():
    player = Player(size=(390, 844), touch=True)
    player.press("learn", "pairs", "mode")
    player.tap((6, 1))
    player.tap((3, 1))
    assert str(player.game).split()[1] == "###2##F#"


def test_a_hint_on_a_pair_marks_the_squares_that_they_share():
    player = Player()
    player.set_up("##*###* #*##*#* 1111121 .......")
    player.click((0, 2))
    player.keys("h", "return", "h")
    assert {cell for name, cell in player.screen.marks() if name == "group"} == {(0, 1), (1, 1)}


def test_a_tap_on_a_passing_message_does_not_reach_the_square_under_it():
    player = Player("expert", size=(390, 844), touch=True)
    player.press("hint", "odds")
    assert "after the first dig" in player.app.toasts.showing
    (message,) = player.app.toasts.visuals(player.app.window.paint, player.screen)
    player.tap(player.camera.cell_at(message.rect.center))
    assert player.app.toasts.showing == ""
    assert player.game.status == "ready"


def test_the_start_square_stays_in_view_and_the_keyboard_begins_on_it():
    player = Player(size=(820, 1180), touch=True)
    player.press("menu", "daily", "play")
    player.resize((320, 400))
    assert player.camera.window.contains(player.camera.rect_of(player.current.start_square))
    player.keys("space", "space")
    assert player.game.status == "playing"


def test_the_daily_board_starts_on_its_star_and_its_result_can_be_copied():
    player = Player()
    player.press("menu", "daily", "play")
    player.click((0, 0) if player.current.start_square != (0, 0) else (1, 1))
    assert player.game.status == "ready"
    player.win(75)
    player.press("details", "share", "copy-daily")
    assert pygame.scrap.get_text() == "Minesweeper daily 2026-03-14: won in 75.00 s"
    player.press("back", "back", "menu", "daily")
    assert player.control("2026-03-14").value == "Won on the day"
    assert player.widget("streak").value == "Streak: 1 day"


def test_a_lesson_previews_its_chord_whatever_the_settings():
    player = Player()
    player.choose(click_chords=False)
    player.press("learn", "chords")
    beside = player.camera.rect_of((3, 1))
    raised = player.pixels(beside)
    player.move((2, 1))
    player.down()
    assert player.pixels(beside) != raised
