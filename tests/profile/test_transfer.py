import json
import shutil

import pytest

from minesweeper.base.work import finish
from minesweeper.host.desktop.database import Database
from minesweeper.play.classic import switching
from minesweeper.profile import transfer
from minesweeper.profile.errors import TransferError
from minesweeper.profile.profile import Profile
from minesweeper.profile.transfer import export_data, import_data
from tests.helpers import (
    BEGINNER,
    SAMPLES,
    World,
    best_times,
    carry,
    current_in,
    dig,
    finish_game,
    new_store,
    play_games,
    replay_of,
    rows_of,
    safe_covered,
    totals,
)


@pytest.fixture
def world():
    return World()


@pytest.fixture
def phone(world):
    return current_in(new_store(), world)


@pytest.fixture
def desktop(world):
    return current_in(new_store(), world)


def test_an_import_merges_and_importing_twice_counts_nothing_twice(phone, desktop, world):
    play_games(phone, world, 8, -1)
    play_games(desktop, world, 6)
    phone.profile.choose(theme="dark", sound=False)
    phone.profile.history.set_star(phone.recording.id, True)
    desktop.profile.choose(theme="classic")
    for _ in range(2):
        carry(phone, desktop)
        carry(desktop, phone)
    for profile in (phone.profile, desktop.profile):
        assert best_times(profile) == [6000, 8000]
        assert totals(profile)[:2] == (3, 2)
        assert [replay_of(profile, row.id).ms for row in rows_of(profile)] == [8000, 1000, 6000]
        assert profile.history.stars() == {phone.recording.id}
    assert desktop.profile.settings.theme == "classic"
    assert not desktop.profile.settings.sound


def test_an_import_leaves_the_players_game_level_and_streak_alone(phone, desktop, world):
    play_games(desktop, world, *[5] * 6)
    switching.start(desktop)
    dig(desktop, (4, 4))
    play_games(phone, world, 7)
    phone.profile.choose(level="30x16x99")
    switching.start(phone)
    dig(phone, (4, 4))
    carry(phone, desktop)
    later = current_in(desktop.profile.store, world)
    assert later.recording.id == desktop.recording.id
    assert later.profile.settings.level == "9x9x10"
    assert totals(later.profile)[2] == 7
    assert len(later.profile.games.waiting()) == 2


def test_an_import_from_before_a_reset_brings_back_what_it_holds(phone, world):
    play_games(phone, world, -1, -1, -1)
    before = finish(export_data(phone.profile))
    play_games(phone, world, -1)
    phone.profile.history.reset(BEGINNER)
    play_games(phone, world, 5)
    assert totals(phone.profile)[:2] == (1, 1)
    finish(import_data(phone.profile, before))
    assert totals(phone.profile)[:2] == (4, 1)


def test_an_old_export_does_not_revive_a_finished_game(phone, world):
    dig(phone, (4, 4))
    before = finish(export_data(phone.profile))
    finish_game(phone, world, 40)
    assert finish(import_data(phone.profile, before)) == phone.profile.games.waiting() == []


def test_a_game_carried_to_another_device_and_back_keeps_its_moves(phone, desktop):
    dig(phone, (4, 4))
    switching.switch_to(desktop, *carry(phone, desktop))
    desktop.resume()
    dig(desktop, next(safe_covered(desktop.game)))
    carry(desktop, phone)
    assert len(phone.recording.moves) == 2
    assert str(phone.game) == str(desktop.game)


def test_a_game_finished_on_two_devices_counts_once_and_its_loss_stands(phone, desktop, world):
    dig(phone, (4, 4))
    switching.switch_to(desktop, *carry(phone, desktop))
    desktop.resume()
    finish_game(phone, world, 5, win=False)
    finish_game(desktop, world, 1)
    carry(desktop, phone)
    carry(phone, desktop)
    for profile in (phone.profile, desktop.profile):
        assert totals(profile)[:2] == (1, 0)
        assert best_times(profile) == []
        assert replay_of(profile, phone.recording.id).played_game().status == "lost"


def test_a_copied_data_folder_counts_every_game(phone, world, tmp_path):
    play_games(phone, world, *[-1] * 12)
    copy = current_in(
        Database(
            shutil.copytree(
                phone.profile.store.folder, tmp_path / "copy", ignore=shutil.ignore_patterns("*-copy*")
            )
        ),
        world,
    )
    play_games(phone, world, *[-1] * 5)
    play_games(copy, world, *[-1] * 5)
    carry(copy, phone)
    assert totals(phone.profile)[0] == 22


def test_an_export_leaves_out_ordinary_replays_rather_than_grow_past_an_import(
    phone, desktop, world, monkeypatch
):
    play_games(phone, world, 9, *[-1] * 40)
    whole = len(finish(export_data(phone.profile)))
    monkeypatch.setattr(transfer, "MAX_EXPORT_BYTES", whole - 3000)
    carry(phone, desktop)
    kept = [desktop.profile.games.has_replay(row.id) for row in rows_of(desktop.profile)]
    assert len(kept) == 41
    assert kept[0] is True
    assert kept[1] is False
    assert kept[-1] is True


def test_an_import_that_cannot_be_stored_says_so(phone, world, tmp_path):
    play_games(phone, world, 5)
    (tmp_path / "file").touch()
    with pytest.raises(TransferError, match="cannot be saved here"):
        carry(phone, current_in(Database(tmp_path / "file" / "data"), world))


@pytest.mark.parametrize("version", ["v1", "v2"])
@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data[:-40], "damaged"),
        (lambda data: b'{"hello": 1}', "not data exported"),
        (lambda data: b"\x89PNG\r\n", "not data exported"),
        (lambda data: json.dumps(json.loads(data) | {"version": 3}).encode(), "newer"),
        (lambda data: data.replace(b'"id":"', b'"id":"../'), "damaged"),
        (lambda data: data.replace(b'"mines":"', b'"mines":"00'), "damaged"),
        (lambda data: data + b" " * 64_000_000, "too large"),
    ],
)
def test_a_bad_import_changes_nothing(spoil, cause, version):
    profile = Profile(store := new_store())
    before = store.scan("")
    with pytest.raises(TransferError, match=cause):
        finish(import_data(profile, spoil((SAMPLES / version / "export.json").read_bytes())))
    assert store.scan("") == before
    assert store.last_serial() == 0
