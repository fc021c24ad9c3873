"""The system's file dialogs, with a stand-in for the player's part in them."""

import json
import threading
from pathlib import Path
from queue import Queue

import pytest

from minesweeper.host.desktop import dialogs
from tests.helpers import SAMPLES, rows_of
from tests.player import Player
from tests.window.driver import eventually


@pytest.fixture
def answers(monkeypatch):
    """A dialog stays open until its answer is put here."""
    queue = Queue()

    def dialog(*_, **__):
        assert threading.current_thread() is not threading.main_thread()
        if isinstance(answer := queue.get(timeout=30), Exception):
            raise answer
        return list(map(Path, answer))

    monkeypatch.setattr(dialogs, "ask_to_open", dialog)
    monkeypatch.setattr(dialogs, "ask_to_save", dialog)
    return queue


@pytest.fixture
def player(answers):
    player = Player()
    player.host.exchange.dialog_tool = "zenity"
    player.press("menu", "settings")
    return player


def hear(player, words):
    eventually(lambda: player.settle() or any(words in said for said in player.host.said))


def test_the_game_goes_on_while_a_dialog_is_open_and_a_second_press_opens_no_other(player, answers):
    player.press("import", "import", "back", "back")
    player.hit((4, 4))
    assert player.game.status == "playing"
    answers.put([str(SAMPLES / "v2" / "export.json")])
    answers.put(["never read"])
    hear(player, "Imported")
    assert (len(rows_of(player.app.profile)), answers.qsize()) == (3, 1)


@pytest.mark.parametrize(("typed", "saved"), [("mine.json", "mine.json"), ("mine", "mine-2.json")])
def test_an_export_goes_where_it_is_told_and_replaces_only_what_the_dialog_asked_about(
    player, answers, tmp_path, typed, saved
):
    (tmp_path / "mine.json").write_text("older")
    answers.put([tmp_path / typed])
    player.press("export")
    hear(player, "Saved as")
    assert json.loads((tmp_path / saved).read_text())["format"] == "minesweeper-data"
    assert (tmp_path / "mine.json").read_text().startswith("older") == (typed != saved)


@pytest.mark.parametrize("way", ["no such folder", "the store", "a broken dialog"])
def test_a_file_that_cannot_be_saved_gets_a_message(player, answers, home, way):
    paths = {"no such folder": home / "gone" / "a.json", "the store": home / "minesweeper-3.db"}
    answers.put([paths[way]] if way in paths else OSError("no display"))
    player.press("export")
    hear(player, "Could not save the file")
    assert (home / "minesweeper-3.db").read_bytes().startswith(b"SQLite")
