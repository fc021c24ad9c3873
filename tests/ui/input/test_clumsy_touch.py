"""Clumsy fingers and stalling frames, thrown at every change of screen. Only a clean tap may dig."""

from itertools import islice
from random import Random

import pytest

from minesweeper.controls.events import Finger, Phase
from minesweeper.play.classic import assistance, switching
from tests.helpers import SAMPLES, safe_covered
from tests.player import Player

DOWN, MOVE, UP, CANCEL = Phase


class Hand:
    """Sends touches as a browser does: each with its own time, at the first frame after it."""

    def __init__(self, player, rng):
        self.player = player
        self.rng = rng

    def perform(self, *touches):
        """Each is (seconds from now, phase, position, finger)."""
        host = self.player.host
        start = self.player.host.seconds
        due = sorted(
            (Finger(phase, at, finger, start + after) for after, phase, at, finger in touches),
            key=lambda touch: touch.time,
        )
        end = due[-1].time + 0.6
        while due or host.seconds < end:
            host.seconds += self.rng.uniform(0.1, 1) if self.rng.random() < 0.04 else 1 / 60
            while due and due[0].time <= host.seconds:
                host.touches.append(due.pop(0))
            self.player.app.run_pass()
        self.player.wait(0.4)

    def near(self, at, reach):
        return tuple(side + self.rng.uniform(-reach, reach) * self.player.host.density for side in at)

    def on_board(self):
        window = self.player.camera.window
        return self.rng.uniform(window.left, window.right), self.rng.uniform(window.top, window.bottom)

    def double_tap(self, at):
        first = self.rng.uniform(0.03, 0.12)
        gap = self.rng.uniform(0.03, 0.28)
        again = self.near(at, 14)
        self.perform(
            (0, DOWN, at, 0),
            (first, UP, at, 0),
            (first + gap, DOWN, again, 1),
            (first + gap + 0.08, UP, again, 1),
        )

    def slide(self):
        at = self.on_board()
        rest = self.rng.choice([0, 0.1, 0.5, 1.2])
        to = (at[0] + self.rng.choice([-60, 60]), at[1] + 30)
        self.perform((0, DOWN, at, 0), (rest + 0.02, MOVE, to, 0), (rest + 0.3, UP, to, 0))

    def cancelled(self):
        at = self.on_board()
        self.perform((0, DOWN, at, 0), (self.rng.uniform(0.02, 1), CANCEL, at, 0))

    def pinch(self):
        one = self.rng.choice([self.on_board(), self.rng.choice(self.player.controls).rect.center])
        two = self.on_board()
        late = self.rng.uniform(0, 0.2)
        apart = self.near((one[0] + 70, one[1] - 70), 5)
        self.perform(
            (0, DOWN, one, 0),
            (late, DOWN, two, 1),
            (late + 0.05, MOVE, apart, 0),
            (late + 0.1, UP, two, 1),
            (late + 0.2, UP, apart, 0),
        )

    def resting_finger(self):
        one = self.on_board()
        two = self.on_board()
        self.perform((0, DOWN, one, 0), (0.1, DOWN, two, 1), (0.2, UP, two, 1), (0.9, UP, one, 0))

    def harmless_hold(self):
        at = self.on_board()
        digs_on_tap = self.player.current.scheme.mode == "dig"
        if not self.player.game.symbol(*self.player.camera.cell_at(at)).isdigit():
            self.perform((0, DOWN, at, 0), (self.rng.uniform(0.27, 1 if digs_on_tap else 0.34), UP, at, 0))


def asked_to_leave(player):
    player.wait(31)
    player.press("face")
    return "close"


def opened(*ids):
    return lambda player: (player.press(*ids[:-1]), ids[-1])[1]


def paused(player):
    player.press("timer")


def with_a_toast(player):
    player.app.toast("A message")
    player.settle()


def with_a_shared_board(player):
    player.drop_text((SAMPLES / "v1" / "board-code.txt").read_text())
    return "close"


def with_a_card(player):
    assistance.next_hint(player.current, (0, 0))
    player.settle()
    return "aside" if "aside" in player.screen.group.controls else "hint"


CHANGES = {
    "keep playing": asked_to_leave,
    "paused": paused,
    "back": opened("menu", "back"),
    "a level": opened("menu", "expert"),
    "not now": opened("hint", "close"),
    "show": opened("hint", "show"),
    "the odds": opened("menu", "odds", "show"),
    "the daily board": opened("menu", "daily", "play"),
    "a shared board": with_a_shared_board,
    "a card": with_a_card,
}


def digs(player):
    return [move.cell for move in player.current.recording.moves if move.verb.digs]


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize("size", [(360, 800), (390, 664), (844, 390)], ids=str)
def test_only_a_clean_tap_digs(change, size):
    rng = Random(f"{change} {size}")
    player = Player("expert", size=size, touch=True)
    hand = Hand(player, rng)
    for _ in range(3):
        player.hasty = False
        switching.start(player.current)
        player.settle()
        player.tap(player.camera.cell_at(player.camera.window.center))
        if rng.random() < 0.4:
            player.press("mode")
        id = CHANGES[change](player)
        game = player.game
        before = digs(player)
        at = player.reach(id) if id else hand.on_board()
        player.hasty = True
        player.wait(0.4)
        hand.double_tap(at)
        assert player.screen is player.board_screen
        allowed = before if player.game is game else []
        assert digs(player) == allowed
        for _ in range(5):
            if rng.random() < 0.2:
                player.current.pause()
            rng.choice([hand.slide, hand.cancelled, hand.pinch, hand.resting_finger, hand.harmless_hold])()
            assert digs(player) == allowed
            assert player.screen == player.board_screen


@pytest.mark.parametrize("seed", range(5))
def test_clean_taps_all_dig_however_fast_slow_or_overlapped(seed):
    rng = Random(seed)
    player = Player("expert", size=(390, 844), touch=True, seed=seed)
    player.tap((15, 8))
    player.hasty = True
    hand = Hand(player, rng)
    player.wait(0.4)
    for _ in range(12):
        game = player.game.copy()
        one, two = islice((cell for cell in safe_covered(game) if game.dig(*cell)), 2)
        a = player.where(one)
        b = player.where(two)
        length = rng.uniform(0.065, 0.24)
        gap = rng.uniform(-0.015, 0.1)
        hand.perform(
            (0, DOWN, a, 0), (length, UP, a, 0), (length + gap, DOWN, b, 1), (length + gap + 0.06, UP, b, 1)
        )
        assert str(player.game) == str(game)


def doubled(player, id):
    at = player.reach(id)
    player.hasty = True
    player.wait(0.6)
    Hand(player, Random(1)).double_tap(at)
    player.hasty = False


def test_a_double_tap_goes_no_further_than_the_first():
    player = Player(size=(390, 844), touch=True)
    player.lose()
    doubled(player, "new-game")
    assert player.game.status == "ready"
    assert player.current.scheme.mode == "dig"
    player.press("menu", "lessons", "numbers")
    player.tap((1, 1))
    doubled(player, "next")
    assert player.screen.board.index == 2
    player.press("close", "back", "settings", "controls")
    doubled(player, "long_press_ms-more")
    assert player.app.profile.settings.long_press_ms == 450


def test_a_second_enter_confirms_nothing_and_no_destructive_answer_has_the_focus():
    player = Player()
    player.win(5)
    player.press("menu", "records")
    player.screen.group.focus = "reset"
    player.hasty = True
    player.keys("return", "return")
    assert player.screen.group.focus == "close"
    player.wait(0.4)
    player.keys("return")
    assert player.widget("played").value == "1"


@pytest.mark.parametrize("mode_first", [True, False])
def test_a_tap_that_overlaps_a_switch_of_mode_flags(mode_first):
    player = Player("expert", size=(390, 844), touch=True)
    player.press("mode")
    places = [player.reach("mode"), player.where((3, 3))][:: 1 if mode_first else -1]
    touches = [
        (0, DOWN, places[0], 0),
        (0.05, DOWN, places[1], 1),
        (0.1, UP, places[0], 0),
        (0.15, UP, places[1], 1),
    ]
    Hand(player, Random(1)).perform(*touches)
    assert player.game.symbol(3, 3) == "F"
    assert player.current.scheme.mode == "dig"
