import json
import shutil

import pytest

from minesweeper.host.disk import DiskStore
from minesweeper.play.current import CurrentGame
from minesweeper.profile import profile as profile_module
from minesweeper.profile.backup import export_data, import_data
from minesweeper.profile.errors import BackupError
from minesweeper.profile.profile import Profile
from minesweeper.profile.progress import Progress
from minesweeper.profile.records import Category, Records, Result
from tests.helpers import SAMPLES, MemoryStore, World, current_in, dig, finish_game, safe_covered, text

BEGINNER = Category(9, 9, 10, "classic")


def best_times(profile, category=BEGINNER):
    return [result.ms for result in profile.records.ledger(category).best]


def play_games(current, world, *seconds):
    """A negative time is a loss."""
    for time in seconds:
        current.start()
        finish_game(current, world, abs(time), win=time > 0)


def assert_holds_the_version_1_sample(profile):
    assert profile.take_notices() == []
    assert (profile.settings.theme, profile.settings.flag_key) == ("dark", "w")
    assert best_times(profile) == [12_340]
    assert profile.records.ledger(BEGINNER).totals[:4] == (2, 1, 0, 1)
    assert profile.replay(profile.records.ledger(BEGINNER).best[0]).played_game().status == "won"
    assert profile.progress.lessons == {"numbers"}
    assert [attempt[:2] for attempt in profile.progress.days.values()] == [("won", 61_000)]
    (game,) = profile.games_in_progress()
    assert (game.ms, game.track) == (4500, [(4000, 24, 40)])
    assert str(game.played_game()) == text((SAMPLES / "v1" / "game-in-progress.txt").read_text())


def test_version_1_files_open_whole(home):
    shutil.copytree(SAMPLES / "v1" / "data", home)
    assert_holds_the_version_1_sample(Profile(DiskStore(home), "1"))


def test_a_version_1_export_opens_whole():
    profile = Profile(MemoryStore(), "1")
    import_data(profile, (SAMPLES / "v1" / "export.json").read_bytes())
    assert_holds_the_version_1_sample(profile)


@pytest.mark.parametrize("name", ["settings", "records", "progress", "game-ab"])
@pytest.mark.parametrize(
    "damage",
    [b"", b'{"version":1,"theme":7,"da', b"\xff\xfe\0", b"[]", b'{"version":1,"theme":7}', b"[" * 10**5],
    ids=range(6),
)
def test_a_damaged_file_is_set_aside_and_the_player_told(home, name, damage):
    home.mkdir()
    (home / f"{name}.damaged-1.json").write_text("from an earlier time")
    (home / f"{name}.json").write_bytes(damage)
    world = World()
    current = current_in(DiskStore(home), world)
    play_games(current, world, 5)
    (notice,) = current.profile.take_notices()
    assert f"{name}.damaged-2" in str(notice)
    assert (home / f"{name}.damaged-2.json").read_bytes() == damage
    assert (home / f"{name}.damaged-1.json").read_text() == "from an earlier time"


def test_files_from_a_newer_version_are_left_alone():
    store, world, newer = MemoryStore(), World(), '{"version":2,"shape":"unknown"}'
    store.texts = dict.fromkeys(["settings", "records", "progress", "game-ab"], newer)
    current = current_in(store, world)
    current.profile.choose(sound=False)
    current.profile.advance(Progress({"numbers"}))
    play_games(current, world, 5, 4)
    assert [store.texts[key] for key in ("settings", "records", "progress", "game-ab")] == [newer] * 4
    assert best_times(current.profile) == [4000, 5000]
    assert ["newer version" in str(notice) for notice in current.profile.take_notices()] == [True] * 4


def test_on_a_full_disk_play_goes_on_it_is_said_once_and_the_results_are_kept_for_later():
    store, world = MemoryStore(room=0), World()
    current = current_in(store, world)
    current.profile.choose(theme="dark")
    play_games(current, world, 5, 7)
    (notice,) = current.profile.take_notices()
    assert "No space left" in str(notice)
    assert current.profile.replay(current.profile.records.recent[0]).ms == 5000
    store.room = 10**9
    current.profile.choose(sound=False)
    play_games(current, world, 9)
    again = Profile(store, "9")
    assert (best_times(again), again.settings.theme) == ([5000, 7000, 9000], "dark")
    assert [again.replay(result).ms for result in again.records.recent] == [5000, 7000, 9000]


@pytest.mark.parametrize(
    "go_on", [lambda current: dig(current, (4, 4)), CurrentGame.close], ids=["a move", "quitting"]
)
def test_what_could_not_be_saved_is_written_once_storage_works_again(go_on):
    store, world = MemoryStore(room=0), World()
    current = current_in(store, world)
    current.profile.choose(theme="dark")
    current.profile.advance(Progress({"numbers"}))
    play_games(current, world, 5)
    current.start()
    store.room = 10**9
    go_on(current)
    again = Profile(store, "9")
    assert (again.settings.theme, again.progress.lessons, best_times(again)) == ("dark", {"numbers"}, [5000])
    assert again.replay(again.records.recent[0]).ms == 5000


def test_only_a_lack_of_room_costs_replays(monkeypatch):
    def refuse(key, value):
        raise PermissionError(13, "Permission denied")

    store, world = MemoryStore(), World()
    current = current_in(store, world)
    play_games(current, world, -1, -2, -3)
    monkeypatch.setattr(store, "write", refuse)
    play_games(current, world, -4)
    assert len(store.find("replay-")) == 3


def test_a_game_that_a_second_window_left_comes_back_when_the_first_quits():
    store, world = MemoryStore(), World()
    first = current_in(store, world, seed=1)
    dig(first, (4, 4))
    first.pause()
    current_in(store, world).start()
    first.close()
    assert str(current_in(store, world).game) == str(first.game)


def test_an_import_from_before_a_reset_adds_to_the_games_since():
    world = World()
    current = current_in(MemoryStore(), world)
    play_games(current, world, -1, -1, -1)
    before = export_data(current.profile)
    current.profile.reset(BEGINNER, world.unix_ms())
    play_games(current, world, 5)
    import_data(current.profile, before)
    assert current.profile.records.ledger(BEGINNER).totals[:2] == (4, 1)


def test_a_game_carried_to_another_device_and_back_keeps_its_moves():
    world = World()
    phone, desktop = current_in(MemoryStore(), world, "expert", seed=1), current_in(MemoryStore(), world)
    dig(phone, (4, 4))
    assert desktop.take_up_imported(import_data(desktop.profile, export_data(phone.profile)))
    desktop.resume()
    dig(desktop, next(safe_covered(desktop.game)))
    world.now += 5
    phone.pause()
    assert phone.take_up_imported(import_data(phone.profile, export_data(desktop.profile)))
    assert (len(phone.recording.moves), str(phone.game)) == (2, str(desktop.game))


def test_a_folder_that_cannot_be_made_stops_nothing(tmp_path):
    (tmp_path / "file").touch()
    world = World()
    current = current_in(DiskStore(tmp_path / "file" / "data"), world)
    play_games(current, world, 5)
    assert (best_times(current.profile), len(current.profile.take_notices())) == ([5000], 1)


def test_two_windows_lose_none_of_each_others_times_settings_or_games(home):
    world = World()
    one, two = (current_in(DiskStore(home), world) for _ in range(2))
    for current, seconds in ((one, 30), (two, 20), (one, 40), (two, -1)):
        play_games(current, world, seconds)
    one.profile.choose(sound=False)
    two.profile.choose(theme="dark")
    for current in (one, two):
        current.start()
        dig(current, (4, 4))
    later = Profile(DiskStore(home), "9")
    assert best_times(later) == [20_000, 30_000, 40_000]
    assert later.records.ledger(BEGINNER).totals[:4] == (4, 3, 0, 3)
    assert (later.settings.sound, later.settings.theme, len(later.games_in_progress())) == (False, "dark", 2)


def test_a_reset_holds_against_another_open_window():
    store, world = MemoryStore(), World()
    one, two = current_in(store, world), current_in(store, world)
    play_games(two, world, 5)
    one.profile.reset(BEGINNER, world.unix_ms())
    play_games(two, world, 9)
    assert best_times(Profile(store, "9")) == [9000]


def test_old_ordinary_replays_go_first_and_best_ones_never(monkeypatch):
    monkeypatch.setattr(profile_module, "REPLAY_ROOM", 12_000)
    store, world = MemoryStore(), World()
    current = current_in(store, world)
    play_games(current, world, *range(1, 11), *[-2] * 40)
    profile = Profile(store, "9")
    assert all(profile.replay(result) for result in profile.records.ledger(BEGINNER).best)
    kept = [bool(profile.replay(result)) for result in profile.records.recent]
    assert kept == sorted(kept)
    assert 1 <= sum(kept) < len(kept)
    assert sum(len(store.texts[key]) for key in store.find("replay-")) <= 12_000


def test_a_full_store_gives_up_ordinary_replays_for_a_new_best():
    store, world = MemoryStore(), World()
    current = current_in(store, world)
    play_games(current, world, 9, *[-2] * 20)
    store.room = sum(map(len, store.texts.values()))
    play_games(current, world, 3)
    profile = Profile(store, "9")
    assert [profile.replay(result).ms for result in profile.records.ledger(BEGINNER).best] == [3000, 9000]
    assert current.profile.take_notices() == []


def test_a_hundred_thousand_games_take_no_more_room_than_a_thousand():
    records, sizes = Records("1"), {}
    for game in range(1, 100_001):
        records.add(
            Result(10**12 + game, f"{game:08x}", BEGINNER, World().date, game % 5 == 0, 9000 + game % 900, 1),
            True,
        )
        if game in (1000, 100_000):
            sizes[game] = len(json.dumps(records.to_json()))
    assert sizes[100_000] < sizes[1000] + 20
    assert records.ledger(BEGINNER).totals[:2] == (100_000, 20_000)


def test_an_import_merges_and_importing_twice_counts_nothing_twice():
    world = World()
    phone, desktop = current_in(MemoryStore(), world), current_in(MemoryStore(), world)
    play_games(phone, world, 8, -1)
    play_games(desktop, world, 6)
    phone.profile.choose(theme="dark", sound=False)
    desktop.profile.choose(theme="classic")
    for _ in range(2):
        import_data(desktop.profile, export_data(phone.profile))
        import_data(phone.profile, export_data(desktop.profile))
    for profile in (phone.profile, desktop.profile):
        assert (best_times(profile), profile.records.ledger(BEGINNER).totals[:2]) == ([6000, 8000], (3, 2))
        assert all(profile.replay(result) for result in profile.records.recent)
    assert (desktop.profile.settings.theme, desktop.profile.settings.sound) == ("classic", False)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data[:-40], "damaged"),
        (lambda data: b'{"hello": 1}', "not data exported"),
        (lambda data: data.replace(b'"version":1', b'"version":2', 1), "newer"),
        (lambda data: data.replace(b'"id":"', b'"id":"../'), "damaged"),
        (lambda data: data.replace(b'"width":9', b'"width":2'), "damaged"),
        (lambda data: data + b" " * 30_000_000, "too large"),
    ],
)
def test_a_bad_import_changes_nothing(spoil, cause):
    store = MemoryStore()
    profile = Profile(store, "1")
    with pytest.raises(BackupError, match=cause):
        import_data(profile, spoil((SAMPLES / "v1" / "export.json").read_bytes()))
    assert (store.texts, profile.records.ledgers, profile.settings.changes()) == ({}, {}, {})
