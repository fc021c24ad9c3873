"""A newcomer finds things, is taught each gesture once, and is spared the jargon."""

import pygame
import pytest

from minesweeper.engine.codes import read_shared
from minesweeper.play.learn.syllabus import SYLLABUS
from minesweeper.profile.history.medals import medal_for
from minesweeper.profile.history.rows import BoardSize
from minesweeper.solver import probabilities
from minesweeper.ui.parts.course import all_lessons
from tests.player import MIDDLE, Player

PHONE = {"size": (390, 844), "touch": True}
# The 1 in the middle has its one mine beside it, and more to open.
TO_CHORD = "#####*\n#1####\n##F###\n#####*"


def tip(player):
    player.wait(0.1)
    return player.control("tip").name if "tip" in player.screen.group.controls else ""


def proved_mines(game):
    return [cell for cell, risk in probabilities(game).items() if risk == 1]


def places(player):
    return {control.id: tuple(control.rect) for control in player.controls}


@pytest.mark.parametrize("size", [(390, 844), (320, 568), (844, 390), (1280, 800), (362, 640)], ids=str)
def test_no_row_of_the_menu_moves_when_games_are_in_progress(size):
    player = Player(size=size, touch=True)
    player.press("menu")
    before = places(player)
    player.press("back")
    player.hit((4, 4))
    player.press("menu", "daily", "play")
    player.hit(player.current.start_square)
    player.press("menu")
    after = places(player)
    assert after.keys() - before.keys() == {"odds", "waiting"}
    assert {id: after[id] for id in before} == before
    assert size != (390, 844) or not player.screen.group.scroller.overflow


@pytest.mark.parametrize(
    ("way", "found"), [("menu puzzles", "puzzle-1"), ("menu solve", "file"), ("share", "copy")]
)
def test_the_best_things_are_within_two_presses_of_a_first_win(way, found):
    player = Player(**PHONE)
    player.win(20)
    player.wait(1)
    player.press(*way.split())
    assert player.control(found).rect.bottom < 844


def test_share_offers_the_challenge_then_the_board_then_the_replay_by_the_share_sheet(monkeypatch):
    player = Player(**PHONE)
    sent = []
    player.host.has_share_sheet = True
    monkeypatch.setattr(
        player.host, "copy", lambda text, to_sheet: sent.append((read_shared(text), to_sheet))
    )
    player.win(20)
    player.press("share")
    assert [control.id for control in player.controls][1:] == [
        "copy",
        "name",
        "copy-code",
        "save-mbf",
        "save-evf",
    ]
    player.press("copy", "copy-code")
    (challenge, to_sheet), board = sent
    assert (challenge.rival.ms, to_sheet) == (20_000, True)
    assert board == (challenge.board, False)


def test_every_lesson_has_its_topic_and_continue_goes_to_the_first_that_is_not_done():
    assert [name for unit in SYLLABUS for name in unit.lessons] == list(all_lessons())
    player = Player(**PHONE)
    player.app.profile.finish_lesson("numbers")
    player.press("menu", "lessons", "continue")
    assert player.screen.title() == "Blanks spread"
    for name in all_lessons():
        player.app.profile.finish_lesson(name)
    player.press("close", "continue")
    assert player.screen.title() == "Puzzle 1"
    player.press("close", "puzzles-1-2")
    assert player.screen.title() == "Puzzle 31"
    player.solve()
    player.press("close")
    assert player.control("puzzles-1-2").value == "1/15"


@pytest.mark.parametrize("ending", ["win", "lose"])
def test_a_result_has_figures_only_for_one_who_turned_them_on_and_a_press_explains_them(ending):
    player = Player(**PHONE)
    getattr(player, ending)(5)
    assert "3BV" not in player.words()
    player.choose(live_figures=True)
    player.wait(1)
    player.press("figures")
    assert "3BV is the fewest digs" in player.words()


@pytest.mark.parametrize("way", ["measure-speed", "history sort-speed"])
def test_a_term_in_the_records_is_explained_when_it_is_pressed(way):
    player = Player()
    player.win(5)
    player.press("menu", "records", *way.split())
    assert "3BV is the fewest digs" in player.words()


@pytest.mark.parametrize(("touch", "how"), [(True, "Hold"), (False, "Right-click")])
def test_flagging_is_taught_at_the_first_certain_mine_until_it_is_used(touch, how):
    player = Player(touch=touch)
    player.set_up("#*##\n#1##\n###*")
    assert not tip(player)
    player.set_up("*1.\n22.\n*1.\n#21\n#*#")
    assert how in tip(player)
    assert not player.control("tip").rect.colliderect(player.camera.window)
    player.flag((0, 0))
    assert not tip(player)
    player.set_up("*1.\n22.\n*1.\n#21\n#*#")
    assert not tip(player)


def test_the_tip_to_hold_never_shows_in_flag_mode_where_a_hold_digs():
    player = Player(**PHONE)
    player.set_up("*1.\n22.\n*1.\n#21\n#*#")
    player.press("mode")
    assert not tip(player)


def test_chording_is_taught_after_a_dig_by_hand_beside_a_finished_number():
    player = Player(**PHONE)
    player.set_up(TO_CHORD)
    assert not tip(player)
    player.hit((2, 1))
    assert "Tap a number" in tip(player)
    player.hit((1, 1))
    assert not tip(player)


@pytest.mark.parametrize("size", [(320, 568), (568, 320)], ids=str)
def test_pinching_is_taught_once_on_a_board_that_does_not_fit_and_covers_no_square(size):
    player = Player("expert", size=size, touch=True)
    assert "Pinch" in tip(player)
    assert not player.control("tip").rect.colliderect(player.camera.window)
    for _ in range(6):
        player.wait(2)
    assert not tip(player)
    player.press("face")
    assert not tip(player)


def test_a_pinch_puts_its_tip_away():
    player = Player("expert", size=(320, 568), touch=True)
    assert tip(player)
    player.finger(pygame.FINGERDOWN, (100.0, 200.0), 1)
    player.finger(pygame.FINGERDOWN, (200.0, 200.0), 2)
    for x in (230.0, 260.0, 290.0):
        player.finger(pygame.FINGERMOTION, (x, 200.0), 2)
    assert not tip(player)


def test_one_who_has_flagged_in_earlier_games_gets_no_tip():
    player = Player()
    player.set_up(TO_CHORD)
    player.lose()
    player.choose(knows_flag=False)
    player.set_up("*1.\n22.\n*1.\n#21\n#*#")
    assert not tip(player)


@pytest.mark.parametrize("level", ["beginner", "intermediate"])
def test_a_wide_window_has_its_card_and_figures_beside_the_board(level):
    player = Player(level, size=(1440, 800))
    player.choose(live_figures=True)
    player.hit((4, 4))
    player.press("hint", "show")
    board = player.camera.rect
    assert player.widget("figures").rect.right < board.left < board.right < player.widget("note").rect.left


@pytest.mark.parametrize("ending", ["win", "lose"])
@pytest.mark.parametrize("press", ["space", "middle"])
def test_space_or_the_middle_button_starts_the_next_game_but_not_in_haste(ending, press):
    player = Player()
    again = (lambda: player.keys("space")) if press == "space" else (lambda: player.click((2, 2), MIDDLE))
    getattr(player, ending)()
    again()
    assert player.game.over
    player.wait(0.4)
    again()
    assert player.game.status == "ready"
    player.move((3, 3))
    player.keys("space")
    assert player.game.symbol(3, 3) == "."


def test_a_space_that_loses_and_is_held_starts_nothing():
    player = Player()
    player.hit((4, 4))
    player.move(min(player.game.mines))
    player.post(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0, unicode=" ")
    player.wait(2)
    assert player.game.status == "lost"


def test_the_viewer_counts_time_3bv_speed_and_clicks_as_it_plays():
    player = Player(**PHONE)
    player.set_up("*1.\n22.\n*1.\n#21\n#*#")
    clicks = len(player.current.recording.moves)
    for cell in ((2, 2), (0, 3), (0, 4), (2, 4)):  # The first of these does nothing.
        player.wait(1)
        player.hit(cell)
    player.press("details", "watch")
    player.wait(1.55)
    shown = player.control("figures").value.replace("\xa0", " ")
    assert "1.5 s" in shown
    assert "3BV · 2/5" in shown  # the opening, and the 2 between the mines
    assert "3BV/s · 1.2" in shown
    assert f"Clicks · {clicks + 1}" in shown


def test_the_coach_shows_the_players_own_board_before_the_mistake_and_opens_the_replay_there():
    player = Player()
    for _ in range(3):
        player.press("face")
        player.hit((4, 4))
        player.wait(5)
        before = str(player.game)
        player.hit(max(proved_mines(player.game)))
    player.press("menu", "lessons", "coach", "picture-1")
    assert player.screen.title() == "Replay"
    assert str(player.game) == before


@pytest.mark.parametrize(
    ("seconds", "medal"),
    [(49.9, "diamond"), (50, "platinum"), (79.9, "platinum"), (80, "gold"), (120, "silver")],
)
def test_expert_has_two_medals_above_gold(seconds, medal):
    assert medal_for(BoardSize(30, 16, 99), round(seconds * 1000)) == medal
