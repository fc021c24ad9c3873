import json
import shutil
import sqlite3
from contextlib import closing

import pygame
import pytest

from minesweeper.host.desktop.storage.data_files import COPY
from minesweeper.host.desktop.storage.database import Database
from minesweeper.host.protocol import WentBack
from minesweeper.profile.history.rows import BoardSize, Category
from minesweeper.profile.profile import Profile
from tests.faults import FULL, UNREADABLE, locked
from tests.helpers import SAMPLES, rows_of, totals
from tests.player import Player

pytestmark = pytest.mark.usefixtures("impatient_store")


def has_sign(player):
    return "unsaved" in player.screen.group.controls


def test_a_sign_stays_on_every_screen_while_anything_is_unsaved_and_offers_the_whole_export(home):
    player = Player()
    player.win(5)
    board = player.camera.rect
    with locked(home):
        player.press("face")
        player.lose(60)
        assert player.camera.rect == board
        player.press("menu")
        assert has_sign(player)
        player.press("back", "unsaved", "export")
    ((name, data),) = player.host.given.items()
    assert name == "minesweeper-2026-03-14.json"
    assert len(json.loads(data)["games"]) == 2
    player.settle()
    assert not has_sign(player)


def test_a_store_that_cannot_be_read_exports_under_another_name_and_comes_back_whole(faults):
    first = Player()
    first.choose(theme="classic")
    first.win(5)
    first.press("face")
    first.click((4, 4))
    before = str(first.game)
    faults.on = lambda path, statement: UNREADABLE
    player = Player(seed=None, first_number=100)
    assert "cannot be read" in player.app.toasts.showing
    player.press("unsaved")
    assert "only your latest play" in player.words()
    player.press("export")
    assert list(player.host.given) == ["minesweeper-latest-play-2026-03-14.json"]
    faults.on = None
    player.settle()
    assert not has_sign(player)
    assert player.app.window.paint.theme.key == "classic"
    assert str(player.game) == before
    assert player.app.profile.history.records.standings


def test_a_long_migration_shows_its_progress_and_cannot_be_left(home, monkeypatch):
    shutil.copytree(SAMPLES / "v2" / "data", home)
    row = {"level": "30x16x99", "kind": "classic", "outcome": "lost", "when": "2026-01-01T10:00:00"}
    rows = [(f"f{id:x}", id, json.dumps(row | {"id": f"f{id:x}", "order": id})) for id in range(6000)]
    with closing(sqlite3.connect(home / "minesweeper.db")) as sql, sql:
        sql.executemany("INSERT INTO games (id, position, text) VALUES (?, ?, ?)", rows)
    # Many short passes, so that the bar is seen to move on a fast machine too.
    monkeypatch.setattr("minesweeper.ui.shell.jobs._SECONDS_BEHIND_A_BAR", 0.002)
    with monkeypatch.context() as frozen:
        frozen.setattr(Player, "settle", lambda player: player.app.run_pass())
        player = Player(seed=None)
        player.host.send(WentBack())
        player.post(pygame.KEYDOWN, key=pygame.K_ESCAPE, mod=0, unicode="")
    assert player.app.window.paint.theme.key == "dark"
    shares = []
    while "Moving your games" in player.words():
        shares.append(player.widget("progress").share())
        player.app.run_pass()
    assert shares == sorted(shares)
    assert shares[0] < shares[-1]
    assert totals(player.app.profile, Category(BoardSize(30, 16, 99), "classic"))[0] == 6000


def test_on_a_full_disk_the_player_chooses_what_goes_and_the_rest_is_saved(home, faults):
    player = Player()
    for play in (player.win, player.lose, player.lose):
        play(5)
        player.press("face")
    player.app.profile.store.check()

    def full_until_the_copy_goes(path, statement):
        if not (home / COPY).exists():
            faults.on = None
        return FULL if faults.on and statement == "COMMIT" else None

    faults.on = full_until_the_copy_goes
    player.win(7)
    assert "the disk is full" in player.app.toasts.showing
    player.press("unsaved", "make-room", "lost")
    assert "Delete 2 replays?" in player.words()
    player.press("close")
    assert has_sign(player)
    player.press("lost")
    player.press("delete")
    assert "everything is saved" in player.words()
    later = Profile(Database(home))
    assert [later.games.has_replay(row.id) for row in rows_of(later)] == [True, False, False, True]


def test_quitting_with_play_that_is_only_in_memory_asks_first_and_offers_a_file(home):
    player = Player()
    with locked(home):
        player.win(5)
        player.post(pygame.QUIT)
        player.post(pygame.QUIT)
        assert player.app.running
        player.press("close")
        assert player.screen is player.board_screen
        player.post(pygame.QUIT)
        player.keys("return")
        assert player.app.running
        assert "Saved as minesweeper-2026-03-14.json" in player.words()
        player.press("quit")
    assert not player.app.running
    assert len(json.loads(*player.host.given.values())["games"]) == 1


def test_quitting_asks_nothing_where_only_a_setting_is_unsaved(home):
    player = Player()
    with locked(home):
        player.choose(sound=False)
        player.post(pygame.QUIT)
    assert not player.app.running
