"""The key that closed something makes no move, however long the player waits."""

import os
import tempfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minesweeper import write_code
from minesweeper.host.protocol import Activated
from minesweeper.ui.board.input.board_input import BoardInput
from tests.helpers import safe_covered
from tests.player import RACED, Player
from tests.ui.input.test_gamepad import Pad
from tests.ui.input.test_stray_digs import tab_to

BUTTONS = ["return", "space", "A"]
DELAYS = st.sampled_from([0, 0.2, 0.335, 0.6, 3]) | st.floats(0, 100_000)


def press(player, button):
    if button == "A":
        Pad(player).press("A")
    else:
        player.keys(button)


def at_a_mine():
    player = Player("intermediate", size=(500, 700))
    player.click((8, 8))
    player.move(min(player.game.mines))
    player.keys("left", "right")
    player.screen.input.cursor.put(min(player.game.mines))
    return player


def asked_to_leave(player):
    player.wait(31)
    player.keys("f2")


def opened(*ids, last):
    def open_it(player):
        player.keys("m")
        for id in ids:
            tab_to(player, id)
            player.keys("return")
        tab_to(player, last)

    return open_it


def in_a_run(player):
    player.press("menu", "rush")
    player.wait(1)
    player.keys("n", "x", "n", "escape")


# Each leaves something in front of a board, which one more press closes.
IN_FRONT = {
    "pause": lambda player: player.keys("escape"),
    "hint question": lambda player: player.keys("h"),
    "odds question": lambda player: player.keys("p"),
    "leaving question": asked_to_leave,
    "message": lambda player: (player.drop_text("nonsense"), tab_to(player, "close")),
    "shared board": lambda player: player.drop_text(write_code(RACED)),
    "end of a run": lambda player: (
        player.press("menu", "rush"),
        player.clear_rush_board(),
        player.keys("f2"),
    ),
    "total": lambda player: (player.drop_text("###\n121"), player.press("whole"), tab_to(player, "close")),
    "help": lambda player: (player.keys("f1"), tab_to(player, "back")),
    "menu": opened(last="back"),
    "level": opened(last="expert"),
    "daily": opened("daily", last="play"),
    "run": opened(last="rush"),
    "run pause": in_a_run,
    "puzzle": opened("puzzles", last="puzzle-1"),
    "drill": opened("lessons", "drills", last="single"),
    "patch": opened("lessons", "drills", last="fewest-clicks"),
    "lesson": opened("lessons", last="pairs"),
    "editor": opened("solve", last="new-position"),
}


@pytest.fixture
def moves(monkeypatch):
    made = []
    make = BoardInput.make
    monkeypatch.setattr(BoardInput, "make", lambda *all: (made.append(all), make(*all)))
    return made


@pytest.mark.parametrize("button", BUTTONS)
@pytest.mark.parametrize("thing", IN_FRONT)
def test_the_key_that_closed_something_makes_no_move(thing, button, moves, tmp_path):
    @settings(max_examples=4)
    @given(st.lists(DELAYS, min_size=3, max_size=3))
    def check(delays):
        os.environ["MINESWEEPER_HOME"] = tempfile.mkdtemp(dir=tmp_path)
        player = at_a_mine()
        IN_FRONT[thing](player)
        player.hasty = True
        moves.clear()
        for delay in (1, *delays):
            player.host.seconds += delay
            player.settle()
            press(player, button)
            if "run" in thing and player.screen is not player.board_screen:
                break  # the run's time ran out, and its scores have no board
        assert moves == []

    check()


@pytest.mark.parametrize("button", ["return", "A"])
def test_every_control_of_every_screen_is_pressed_three_times_and_no_move_is_made(button, moves, tmp_path):
    def arrive(path):
        os.environ["MINESWEEPER_HOME"] = tempfile.mkdtemp(dir=tmp_path)
        player = at_a_mine()
        player.keys("m")
        player.press(*path)
        return player

    leads_on = ["custom", "no-guess", "daily", "lessons", "open", "rush"]
    for path in [(), *zip(leads_on)]:
        for id in list(arrive(path).screen.group.controls)[:12]:
            player = arrive(path)
            player.keys("left")
            player.screen.focus(id)
            moves.clear()
            for _ in range(3):
                press(player, button)
                player.host.seconds += 1
            assert moves == [], (path, id)


@pytest.mark.parametrize("between", [("left", "right"), ("t",)], ids=["cursor", "other key"])
def test_the_key_acts_again_once_the_cursor_has_moved_or_another_key_was_pressed(between):
    player = at_a_mine()
    player.screen.input.cursor.put((3, 3))
    player.keys("escape", "return", "return")
    assert player.app.toasts.showing == "Move the cursor first."
    player.keys(*between, "return")
    assert player.current.recording.moves[-1].cell == (3, 3)
    assert not player.app.toasts.showing


def test_space_digs_under_a_mouse_that_has_gone_on_to_another_square():
    player = Player("intermediate")
    player.click((8, 8))
    player.move(min(player.game.mines))
    player.keys("escape", "space")
    player.move((player.pointer[0] + 1.0, player.pointer[1] + 1.0))
    player.keys("space")
    assert player.game.status == "playing"
    player.move(safe := next(safe_covered(player.game)))
    player.keys("space")
    assert player.game.symbol(*safe) != "#"


def test_a_screen_readers_second_press_makes_no_move():
    player = at_a_mine()
    player.keys("h")
    for target in ("close", player.board_screen.input.cursor.cell):
        player.host.send(Activated(target))
        player.wait(1)
    assert player.game.status == "playing"


def test_within_a_hint_enter_is_next_until_the_cursor_moves():
    player = Player()
    player.set_up("*#*#* 12121")
    player.keys("left", "h", "return")
    steps = player.current.hints.proof.steps
    for step in steps:
        assert player.current.hints.hint is step
        player.keys("return")
    assert not player.current.hints.hint
    before = str(player.game)
    player.keys("return", "h")
    assert str(player.game) == before
    player.keys("up", "return")
    assert player.game.symbol(3, 0) == "2"
