import pygame

from tests.helpers import rows_of
from tests.play.test_library import set_of, won_in
from tests.player import Player


def drop(player, *paths):
    player.post(pygame.DROPBEGIN, run=False)
    for path in paths:
        player.post(pygame.DROPFILE, run=False, file=str(path))
    player.post(pygame.DROPCOMPLETE)


def test_one_file_opens_the_viewer_and_several_or_a_folder_fill_the_library(tmp_path):
    folder = tmp_path / "replays"
    folder.mkdir()
    for name, data in {"a.evf": won_in(900), "b.evfs": set_of(won_in(950)), "c.avf": b"cut"}.items():
        (folder / name).write_bytes(data)
    player = Player()
    drop(player, folder / "a.evf")
    assert "review" in player.screen.group.controls
    assert rows_of(player.app.profile) == []
    drop(player, folder / "a.evf", folder / "c.avf")
    assert "1 new game is in your history" in player.words()
    assert "c.avf" in player.words()
    player.keys("escape")
    drop(player, folder)
    assert "Already there: 1" in player.words()
    assert len(rows_of(player.app.profile)) == 2


def test_records_offers_to_remove_it(tmp_path):
    (tmp_path / "set").write_bytes(set_of(won_in(900), won_in(950)))
    player = Player()
    drop(player, tmp_path / "set")
    player.keys("escape")
    player.press("menu", "records", "kind-library")
    assert "2 on this level" in player.words()
    player.press("remove", "remove")
    assert rows_of(player.app.profile) == []
