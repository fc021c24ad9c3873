import pygame
import pytest
from update_catalogues import TAGS, read

from minesweeper.base.work import finish
from minesweeper.host.desktop.system_fonts import SystemFonts
from minesweeper.replay.importing import open_replay
from minesweeper.ui.draw import text
from minesweeper.words.languages import LANGUAGES
from tests.helpers import need_font_for
from tests.player import Player
from tests.replay.test_files import rmv_file


def test_the_system_chooses_then_the_setting_and_the_flag_wins_for_one_run(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "nl:de_CH")
    player = Player()
    assert player.control("menu").name == "Menü"
    player.press("menu", "settings", "language", "language-ru")
    assert player.widget("title").name == "Язык"
    assert Player(language=LANGUAGES["es"]).control("menu").name == "Menú"
    player = Player()
    assert player.control("menu").name == "Меню"
    player.press("menu", "settings", "language", "language-auto")
    assert player.widget("title").name == "Sprache"


def test_with_no_font_it_says_so_in_english_and_draws_no_boxes(monkeypatch):
    monkeypatch.setattr(SystemFonts, "can_draw", lambda *_: False)
    monkeypatch.setenv("LANGUAGE", "ja_JP")
    player = Player()
    assert player.app.toasts.showing.startswith("Japanese needs a font")
    player.press("menu", "settings", "language")
    assert player.control("language-zh-Hans").name == "Chinese"


@pytest.mark.parametrize(("system", "first"), [("en_US", "2026-03-01"), ("de_DE", "2026-03-02")])
def test_the_calendar_starts_on_the_regions_first_day(system, first, monkeypatch):
    monkeypatch.setenv("LANGUAGE", system)
    player = Player()
    player.press("menu", "daily")
    days = [control for control in player.controls if control.id.startswith("2026")]
    assert min(days, key=lambda day: day.rect.topleft).id == first


def test_japanese_wraps_between_letters_but_never_before_a_stop_or_after_a_bracket():
    need_font_for("日本語")
    Player(language=LANGUAGES["ja"])
    sentence = "この「1-2-1」は、チェックの付いたマスが安全です。次へ。"
    for width in range(100, 300, 7):
        lines = text.wrap(sentence, 20, width)
        assert "".join(lines) == sentence
        assert all(width - 100 < text.width_of(line, 20, "body") <= width for line in lines[:-1])
        assert not [line for line in lines if line[0] in "、。」ェッ" or line[-1] == "「"]
        assert any("1-2-1" in line for line in lines)


def test_a_players_name_shows_in_its_own_script():
    need_font_for("王小明")
    player = Player()
    player.app.watch(finish(open_replay(rmv_file("王小明".encode()))))
    player.wait(5)
    player.keys("right")
    assert "王小明" in player.words()
    drawn = {pygame.image.tobytes(text.render(letter, 30, "black"), "RGBA") for letter in "王小明"}
    assert len(drawn) == 3


def test_what_no_font_can_draw_is_a_question_mark():
    Player()
    assert text.showable("Jürgen Ж \u0378\x07") == "Jürgen Ж ??"


@pytest.mark.parametrize("tag", sorted({*TAGS} - {"ja", "zh-Hans"}))
def test_the_games_own_typefaces_have_every_letter_of_english_and_of(tag, monkeypatch):
    monkeypatch.setattr(SystemFonts, "can_draw", lambda *_: False)
    Player()
    forms = [form for message in read(tag) if message.id for form in (message.id, message.string)]
    letters = "".join({letter for form in forms for letter in "".join(form)})
    assert text.showable(letters) == letters
