"""Challenging a friend, racing them, and answering."""

import pygame
import pytest

from minesweeper import read_code, write_code
from minesweeper.engine.codes import Challenge, read_shared, write_challenge
from minesweeper.engine.rival import Rival
from tests.helpers import carry, rows_of, safe_covered
from tests.player import RACED, Player


@pytest.fixture
def someone(monkeypatch, home):
    """A player on a device of their own. Only the latest has a window."""

    def make(device, **options):
        monkeypatch.setenv("MINESWEEPER_HOME", str(home / device))
        make.count = getattr(make, "count", 0) + 1000
        return Player(first_number=make.count, **options)

    return make


def copied_challenge(player, name=""):
    if name:
        player.press("name")
        player.post(pygame.TEXTINPUT, text=name)
        player.keys("return")
    player.press("copy")
    return pygame.scrap.get_text()


@pytest.fixture
def challenge(someone):
    """Ana thinks for 20 seconds, and then clears the board at once."""
    ana = someone("ana")
    ana.win(20)
    ana.press("share")
    return copied_challenge(ana, "Ana {0}")


def finish_race(player, seconds):
    player.win(seconds)
    player.wait(2)
    return read_shared(copied_challenge(player))


def test_a_race_shows_the_rival_the_lead_and_the_finish_and_sets_no_best_time(someone, challenge):
    bo = someone("bo")
    bo.drop_text(challenge)
    assert "Race against Ana {0} Time to beat: 20.00 s" in bo.words()
    bo.hit(bo.current.start_square)
    board = bo.camera.rect
    bo.wait(5)
    for _, cell in zip(range(6), safe_covered(bo.game), strict=False):
        bo.hit(cell)
    assert bo.widget("gauge").value == "15.0\xa0s ahead"
    bo.wait(18)
    assert bo.widget("gauge").value == "3.0\xa0s behind"
    assert bo.camera.rect == board
    answer = finish_race(bo, 0)
    assert "You lost the race" in bo.words()
    assert "You · 23.00 s Ana {0} · 20.00 s" in bo.words()
    assert (answer.rival.ms, answer.answers_ms, answer.rival.is_retry) == (23_000, 20_000, False)
    assert not bo.app.profile.history.records.record_ids()
    bo.press("back", "menu", "records", "history")
    assert "3.00 s behind · vs Ana {0}" in bo.words()


def test_the_answer_tells_the_challenger_how_it_went(someone, challenge):
    bo = someone("bo")
    bo.drop_text(challenge)
    finish_race(bo, 12)
    answer = pygame.scrap.get_text()
    ana = someone("ana")
    ana.drop_text(answer)
    assert "They raced a time of 20.00 s, and won by 8.00 s." in ana.words()
    ana.press("play")
    assert "this is a retry" in ana.words()


@pytest.mark.parametrize("way", ["link again", "retry", "take back", "other device"])
def test_only_the_first_attempt_counts(someone, challenge, way):
    bo = someone("bo")
    bo.drop_text(challenge)
    bo.lose(3)
    bo.wait(1)
    if way == "other device":
        first = bo.app
        bo = someone("bo's phone")
        carry(first, bo.app)
    if way in ("link again", "other device"):
        bo.drop_text(challenge)
    else:
        bo.press("details", way.replace(" ", "-"))
    assert finish_race(bo, 1).rival.is_retry
    assert [row.race.is_retry for row in rows_of(bo.app.profile)] == [False, True]


def test_a_race_lasts_through_a_restart_and_leaving_it_asks_and_counts(someone, challenge):
    bo = someone("bo")
    bo.drop_text(challenge)
    bo.hit(bo.current.start_square)
    bo = someone("bo", seed=None)
    assert bo.widget("gauge").name == "vs Ana {0}"
    bo.press("timer", "face", "leave")
    assert [(row.outcome, row.race.rival) for row in rows_of(bo.app.profile)] == [("left", "Ana {0}")]
    assert "gauge" not in {widget.id for widget in bo.screen.group.widgets}


def test_a_daily_result_carries_a_challenge_which_is_the_days_first_attempt(someone):
    ana = someone("ana")
    ana.press("menu", "daily", "play")
    ana.win(50)
    ana.press("menu", "daily", "challenge")
    message = copied_challenge(ana)
    assert message.startswith("Minesweeper daily 2026-03-14: won in 50.00 s\nMC1x")
    bo = someone("bo")
    bo.drop_text(message)
    assert not finish_race(bo, 40).rival.is_retry
    assert bo.app.profile.streak(bo.host.now()).length == 1
    assert not bo.app.profile.history.records.record_ids()
    bo.drop_text(message)
    assert (bo.current.recording.day, bo.current.recording.race.is_retry) == (None, True)


def test_the_gauge_paces_an_ordinary_game_against_the_best_only_if_asked(someone):
    player = someone("ana")
    player.win(20)
    player.press("new-game")
    assert "gauge" not in {widget.id for widget in player.screen.group.widgets}
    player.press("menu", "settings", "controls", "paces_best", "back", "back", "back")
    assert player.widget("gauge").value == "20.00\xa0s"
    player.win(15)
    assert player.widget("gauge").value == "5.0\xa0s ahead"
    player.press("new-game")
    assert player.widget("gauge").value == "15.00\xa0s"


@pytest.mark.parametrize("as_plain_code", [False, True])
def test_a_board_cannot_be_rehearsed_while_its_first_attempt_waits(someone, challenge, as_plain_code):
    bo = someone("bo")
    bo.drop_text(challenge)
    bo.hit(bo.current.start_square)
    attempt = bo.current.recording.id
    bo.press("menu", "daily", "play")
    bo.drop_text(write_code(read_code(challenge)) if as_plain_code else challenge)
    assert (bo.current.recording.id, bo.current.in_progress) == (attempt, True)


def test_a_board_that_was_shared_comes_back_as_a_retry(someone):
    ana = someone("ana")
    ana.win(5)
    ana.press("details", "share", "copy-code")
    board = read_code(pygame.scrap.get_text())
    ana.drop_text(write_challenge(Challenge(board, Rival(9000, (0,) * 19))))
    assert ana.current.recording.race.is_retry


def test_a_race_that_has_not_been_begun_waits_when_another_comes(someone, challenge):
    bo = someone("bo")
    bo.drop_text(challenge)
    bo.drop_text(write_challenge(Challenge(RACED, Rival(9000, (0,) * 19))))
    bo.press("menu", "waiting")
    assert "Race against Ana" in bo.words()
