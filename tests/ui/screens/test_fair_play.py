"""Fair boards, hints in three sizes, and the easy moves, as a player meets them."""

import pytest

from minesweeper import read_code
from minesweeper.base.work import finish
from minesweeper.engine.codes import read_shared
from minesweeper.profile.history.rows import BoardSize, Category
from minesweeper.replay.recording import Kind
from minesweeper.replay.review import review
from minesweeper.solver import probabilities
from tests.player import Player


def guess_on_a_mine(player):
    """Plays soundly until a guess is forced, and then guesses wrong. False if the game was won first."""
    while not player.game.over:
        chance = probabilities(player.game)
        safe = [cell for cell in sorted(chance) if not chance[cell]]
        player.hit(safe[0] if safe else min(cell for cell in player.game.mines if chance[cell] < 1))
        if not safe:
            return True
    return False


@pytest.fixture
def forgiven():
    player = Player("9x9x25", seed=2)
    player.press("menu", "no-guess", "logic-fair", "back")
    player.hit((4, 4))
    player.wait(5)
    assert guess_on_a_mine(player)
    return player


def test_a_forgiven_guess_is_told_survives_a_restart_and_is_counted_in_the_result(forgiven):
    forgiven.wait(0.1)
    assert "forgiven" in forgiven.control("tip").name
    shown, mines = str(forgiven.game), forgiven.game.mines
    player = Player(seed=None, first_number=50)
    assert (str(player.game), player.game.mines) == (shown, mines)
    player.press("timer")
    count = 1
    while guess_on_a_mine(player):
        count += 1
    assert player.game.status == "won"
    assert count > 1
    assert f"{count} guesses forgiven" in player.words()
    assert player.app.profile.records.standing(Category(BoardSize(9, 9, 25), "fair")).best_ms
    assert str(player.current.recording.played_game()) == str(player.game)
    found = finish(review(player.current.recording))
    assert (found.summary.luck, found.summary.needless_guesses) == (1, 0)


def test_what_is_shared_of_a_fair_game_holds_its_final_mines_and_says_so(forgiven):
    while guess_on_a_mine(forgiven):
        pass
    forgiven.press("share", "save-evf")
    code = forgiven.control("copy-code").copies
    challenge = forgiven.control("copy").copies
    assert "final mines of a fair board" in code
    assert read_code(code).mines == read_shared(challenge).board.mines == forgiven.game.mines
    (file,) = forgiven.host.given.values()
    assert int.from_bytes(file[8:10]) == 10
    forgiven.drop_text(challenge)
    assert "final mines of a fair board" in forgiven.words()


def test_a_loss_on_a_fair_board_has_a_proof_and_can_be_taken_back():
    player = Player("9x9x25", seed=2, kind=Kind.FAIR)
    player.hit((4, 4))
    chance = probabilities(player.game)
    assert 0 in chance.values()
    before = str(player.game)
    player.hit(min(cell for cell in player.game.mines if chance[cell] < 0.5))
    assert "A needless guess" in player.words()
    player.press("proof-on", "take-back")
    assert str(player.game) == before
    assert player.current.recording.kind is Kind.FAIR


def test_a_lost_fifty_fifty_leads_to_the_lesson_on_guessing_and_to_a_fair_board():
    player = Player()
    player.set_up("*1.. #1..")
    player.hit((0, 0))
    player.press("lesson")
    assert player.screen.title() == "When you must guess"
    player.press("close", "fair")
    assert (player.current.recording.kind, player.game.status) == (Kind.FAIR, "ready")


def test_a_hint_gives_a_nudge_then_the_reason_and_the_square_last():
    player = Player()
    player.set_up("*#*## 1212* ...11")
    player.press("hint", "show")
    seen = []
    for _ in range(9):
        seen.append({mark.sprite for mark in player.screen.marks()})
        if "proof-on" not in player.screen.group.controls:
            break
        player.press("proof-on")
    assert seen[0] == {"area"}
    assert "number" in seen[1]
    assert ["safe" in marks for marks in seen] == [False] * (len(seen) - 1) + [True]


def test_the_easy_moves_are_made_in_waves_that_trust_no_flag_and_set_no_record():
    player = Player("16x16x40", kind=Kind.EASY)
    player.hit((8, 8))
    wrong = next(cell for cell, risk in sorted(probabilities(player.game).items()) if not risk)
    player.flag(wrong)
    player.choose(easy_moves=True)
    left = []
    for _ in range(100):
        player.wait(0.05)
        left.append(player.game.safe_left)
    assert player.game.status == "won"
    assert len(set(left)) > 3
    assert not player.app.profile.records.standing(Category(BoardSize(16, 16, 40), Kind.EASY)).played
    assert str(player.current.recording.played_game()) == str(player.game)


def test_the_easy_moves_leave_the_daily_board_alone():
    player = Player()
    player.choose(easy_moves=True)
    player.press("menu", "daily", "play")
    player.hit(player.current.start_square)
    player.wait(1)
    assert len(player.current.recording.moves) == 1
    assert not player.current.recording.assisted
