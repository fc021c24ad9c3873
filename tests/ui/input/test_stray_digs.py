"""Presses that were meant for something else never dig."""

import pytest

from minesweeper.controls.events import Finger, Phase
from minesweeper.host.protocol import Activated
from minesweeper.ui.board.input.board_input import BoardInput
from tests.helpers import safe_covered
from tests.player import Player


@pytest.fixture
def player():
    player = Player("intermediate", size=(390, 844), touch=True)
    player.hit((8, 8))
    player.wait(1)
    player.hasty = True
    return player


def touch(player, phase, at, finger=0, then=0.0):
    player.host.send(Finger(phase, at, finger, player.host.seconds))
    player.settle()
    player.wait(then)


def tap(player, at, then):
    touch(player, Phase.DOWN, at, then=0.05)
    touch(player, Phase.UP, at, then=then)


@pytest.mark.parametrize(("apart", "digs"), [(0, 0), (0.03, 0), (0.08, 2)])
def test_two_fingers_that_land_together_are_a_pinch_and_two_thumbs_are_not(player, apart, digs):
    squares = list(safe_covered(player.game))
    points = [player.camera.rect_of(cell).center for cell in (squares[0], squares[-1])]
    for finger, at in enumerate(points):
        touch(player, Phase.DOWN, at, finger, then=apart)
    for finger, (x, y) in enumerate(points):
        touch(player, Phase.MOVE, (x + 7, y), finger)
        touch(player, Phase.UP, (x + 7, y), finger, then=0.03)
    assert len(player.current.recording.moves) == 1 + digs


@pytest.mark.parametrize("gaps", [[0.15, 0.15], [0.35], [0.25, 0.25, 0.25]], ids=str)
@pytest.mark.parametrize("what", ["question", "pause", "card"])
def test_taps_that_repeat_one_on_something_over_the_board_do_not_reach_it(player, what, gaps):
    if what == "question":
        player.wait(30)
        player.keys("f2")
        at = player.reach("close")
    elif what == "pause":
        player.keys("escape")
        at = player.camera.rect_of(min(player.game.mines)).center
    else:
        player.resize((390, 560))
        player.current.mark_assisted()
        player.keys("p")
        at = (195, player.control("aside").rect.centery)
    player.wait(1)
    for gap in [*gaps, 1]:
        tap(player, at, then=gap)
    assert player.screen.has_square_at(at)
    assert len(player.current.recording.moves) == 1
    tap(player, at, then=0)
    assert len(player.current.recording.moves) == 2


@pytest.mark.parametrize(("seconds", "digs"), [(1, True), (1.7, False), (4, False)])
def test_a_hold_that_digs_lapses_and_shows_that_it_has(player, seconds, digs):
    player.current.switch_mode()
    cell = next(safe_covered(player.game))
    at = player.camera.rect_of(cell).center
    touch(player, Phase.DOWN, at, then=0.6)
    armed = player.pixels(player.camera.window)
    player.wait(seconds - 0.6)
    assert (player.pixels(player.camera.window) == armed) == digs
    touch(player, Phase.UP, at)
    assert (player.game.symbol(*cell) != "#") == digs


def hinted(player):
    player.current.mark_assisted()
    player.keys("h")


WAYS = {
    "game": lambda player: None,
    "hint": hinted,
    "loss": Player.lose,
    "rush": lambda player: player.press("menu", "rush"),
    "reading": lambda player: (player.press("menu", "lessons", "numbers"), player.click((1, 1))),
    "lesson": lambda player: player.press("menu", "lessons", "numbers"),
    "drill": lambda player: player.press("menu", "lessons", "drills", "single"),
}


@pytest.mark.parametrize("way", WAYS)
def test_every_button_beside_a_board_is_pressed_twice_by_key_and_nothing_is_dug(way, monkeypatch, tmp_path):
    def arrive(number):
        monkeypatch.setenv("MINESWEEPER_HOME", str(tmp_path / str(number)))
        player = Player(size=(500, 700))
        player.click((4, 4))
        WAYS[way](player)
        player.wait(0.5)
        player.keys("left", "left")
        return player

    for tabs in range(1, len(arrive(0).controls) + 1):
        player = arrive(tabs)
        moves = []
        monkeypatch.setattr(BoardInput, "make", lambda _, *move, moves=moves: moves.append(move))
        player.keys(*["tab"] * tabs)
        id = player.screen.group.focus
        player.keys("return")
        player.wait(1)
        player.keys("return")
        monkeypatch.undo()
        assert moves == [], id


def tab_to(player, id):
    for _ in player.controls:
        player.keys("tab")
        if player.screen.group.focus == id:
            return
    raise AssertionError(f"{id} never took the focus")


def undoable(player):
    player.keys("f2")


@pytest.mark.parametrize(
    ("way", "id"), [(Player.lose, "take-back"), (Player.lose, "new-game"), (undoable, "undo")]
)
def test_after_a_button_that_goes_when_pressed_enter_does_nothing_until_the_player_moves_on(way, id):
    player = Player("intermediate", size=(500, 700))
    player.click((8, 8))
    way(player)
    player.wait(1)
    player.keys("left")
    tab_to(player, id)
    player.keys("return")
    player.wait(1)
    assert id not in player.controls

    def state():
        return player.screen, str(player.game), player.current.mode, player.current.paused

    before = state()
    for key in ("return", "space", "return"):
        player.keys(key)
        player.wait(1)
        assert state() == before
    player.keys("left", "n", "return")
    assert str(player.game) != before[1]


def test_tab_goes_on_from_where_a_button_was():
    player = Player("intermediate", size=(500, 700))
    player.click((8, 8))
    player.lose()
    player.wait(1)
    tab_to(player, "take-back")
    player.keys("return", "tab")
    assert player.screen.group.focus == "mode"


def test_the_focus_returns_to_what_opened_a_screen_and_an_arrow_takes_it_back_to_the_board():
    player = Player()
    player.host.send(Activated("menu"))
    player.settle()
    player.keys("escape")
    assert player.screen.group.focus == "menu"
    player.keys("left", "return")
    assert player.game.status == "playing"


def test_a_brushed_trackpad_does_not_change_which_square_a_key_acts_on():
    player = Player()
    player.click((4, 4))
    mine = min(player.game.mines)
    safe = max(safe_covered(player.game))
    player.move(mine)
    player.screen.input.cursor.put(safe)
    player.keys("n")
    player.screen.input.cursor.put(safe)
    player.move((player.pointer[0] + 9.0, player.pointer[1] + 3.0))
    player.keys("x", "x")
    player.move((8, 0))
    player.move(mine)
    player.keys("return")
    assert {move.cell for move in player.current.recording.moves[1:]} == {safe}
    player.keys("x")
    assert player.game.symbol(*mine) == "F"
