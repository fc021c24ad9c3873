import json
import shutil
from codecs import BOM_UTF8

import pytest

from minesweeper.host.desktop.storage.database import Database
from minesweeper.play.classic import switching
from minesweeper.profile.errors import TransferError
from minesweeper.profile.profile import Profile
from tests.helpers import (
    BEGINNER,
    SAMPLES,
    best_times,
    carry,
    current_in,
    dig,
    exported,
    finish_game,
    imported,
    new_store,
    play_games,
    replay_of,
    rows_of,
    safe_covered,
    shared_files,
    totals,
)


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
    before = exported(phone.profile)
    play_games(phone, world, -1)
    phone.profile.history.reset(BEGINNER)
    play_games(phone, world, 5)
    assert totals(phone.profile)[:2] == (1, 1)
    imported(phone.profile, before)
    assert totals(phone.profile)[:2] == (4, 1)


def test_an_old_export_does_not_revive_a_finished_game(phone, world):
    dig(phone, (4, 4))
    before = exported(phone.profile)
    finish_game(phone, world, 40)
    assert imported(phone.profile, before).brought == phone.profile.games.waiting() == []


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
        (lambda data: data.replace(b'"mines":"', b'"mines":"' + b"0" * 20_000_000, 1), "too large"),
    ],
)
def test_a_bad_import_changes_nothing(spoil, cause, version):
    profile = Profile(store := new_store())
    before = store.scan("")
    with pytest.raises(TransferError, match=cause):
        imported(profile, spoil((SAMPLES / version / "export.json").read_bytes()))
    assert store.scan("") == before


def spoilt(profile, part, **changes):
    """An export with the first item of one of its parts changed."""
    body = json.loads(exported(profile))
    body[part][0] |= changes
    return json.dumps(body).encode()


@pytest.mark.parametrize(
    "changes",
    [
        {"when": "14/03/2026 12:16"},
        {"when": "0001-01-01T00:00:00"},
        {"when": 1770001003},
        {"daily": "March"},
        {"ms": -1},
        {"ms": "3.2"},
        {"order": 2**53},
        {"bbbv": 82},
        {"outcome": "drawn"},
        {"kind": "\ud800"},
    ],
    ids=lambda changes: next(iter(changes)),
)
def test_a_wrong_value_in_a_row_is_named_and_nothing_is_imported(phone, desktop, world, changes):
    play_games(phone, world, 5, 6)
    with pytest.raises(TransferError, match=f'"{next(iter(changes))}" is wrong, in its part "games 1"'):
        imported(desktop.profile, spoilt(phone.profile, "games", **changes))
    assert rows_of(desktop.profile) == []


@pytest.mark.parametrize(
    "changes",
    [
        {"moves": "\ud800"},
        {"moves": "0d4,4 nonsense "},
        {"moves": "0d4,4 5d9,0 "},
        {"moves": "0d4,4 999999999999999d0,0 "},
        {"track": "999999999999999,1,1 "},
        {"track": "é"},
        {"mines": ""},
        {"mines": "ffc0000000000000000000", "moves": "0d0,0 1d4,4 "},
    ],
    ids=lambda changes: next(iter(changes)),
)
def test_a_replay_that_does_not_fit_its_board_is_left_out_and_counted(phone, desktop, world, changes):
    play_games(phone, world, 5, 6)
    done = imported(desktop.profile, spoilt(phone.profile, "replays", **changes))
    assert done.left_out == 1
    assert sorted(desktop.profile.games.has_replay(row.id) for row in rows_of(desktop.profile)) == [
        False,
        True,
    ]


@pytest.mark.parametrize("path", shared_files("reported/exports/*.json"))
def test_the_reported_exports_come_in_without_their_bad_replay(path, desktop):
    assert imported(desktop.profile, path.read_bytes()).left_out == 1
    assert totals(desktop.profile)[:2] == (2, 1)
    assert desktop.profile.games.replay("00000000000f424a") is None


def test_a_star_that_was_taken_off_stays_off_on_every_device(phone, desktop, world):
    play_games(phone, world, 5)
    phone.profile.history.set_star(phone.recording.id, True)
    starred = exported(phone.profile)
    carry(phone, desktop)
    desktop.profile.history.set_star(phone.recording.id, False)
    imported(desktop.profile, starred)
    carry(desktop, phone)
    assert phone.profile.history.stars() == desktop.profile.history.stars() == set()


def test_help_taken_in_either_copy_counts_and_the_further_copy_stands(phone, desktop):
    dig(phone, (4, 4))
    switching.switch_to(desktop, *carry(phone, desktop))
    desktop.mark_assisted()
    dig(phone, next(safe_covered(phone.game)))
    assert carry(desktop, phone) == []
    assert phone.recording.assisted
    assert len(phone.recording.moves) == 2


def test_an_import_brings_back_a_game_that_was_dropped_and_a_replay_that_was_deleted(phone, world):
    play_games(phone, world, 5)
    won = phone.recording.id
    switching.start(phone)
    dig(phone, (4, 4))
    begun = phone.recording.id
    before = exported(phone.profile)
    switching.start(phone)
    phone.profile.games.drop_replay(won)
    assert not phone.profile.games.has_replay(won)
    assert imported(phone.profile, before).brought == [begun]
    assert phone.profile.games.has_replay(won)


def test_a_fresh_device_takes_the_level_but_never_half_a_pair_of_keys_or_the_windows_size(phone, desktop):
    phone.profile.choose(level="30x16x99", dig_key="q", flag_key="w", window_width=700)
    desktop.profile.choose(flag_key="q")
    carry(phone, desktop)
    settings = desktop.profile.settings
    assert settings.level == "30x16x99"
    assert (settings.dig_key, settings.flag_key) == ("space", "q")
    assert settings.window_width == 0


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda body: body["progress"]["days"].update({"soon": ["won", 1, True]}), r"\bprogress\b"),
        (lambda body: body["games"][0].update(solved=82), "solved"),
    ],
)
def test_a_wrong_value_is_named_with_its_part(phone, desktop, world, damage, words):
    play_games(phone, world, 8)
    damage(body := json.loads(exported(phone.profile)))
    with pytest.raises(TransferError, match=words):
        imported(desktop.profile, json.dumps(body).encode())


def test_an_export_that_is_cut_off_is_called_damaged_even_after_a_byte_order_mark(phone, desktop):
    with pytest.raises(TransferError, match="damaged"):
        imported(desktop.profile, BOM_UTF8 + exported(phone.profile)[:-9])


def test_an_export_from_before_the_drills_imports(phone, desktop, world):
    play_games(phone, world, 8)
    body = json.loads(exported(phone.profile))
    del body["drills"]
    imported(desktop.profile, json.dumps(body).encode())
    assert best_times(desktop.profile) == [8000]
