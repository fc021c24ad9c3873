"""Other programs' replays in the history."""

import struct
from datetime import UTC, datetime

import pytest

from minesweeper.base.work import finish
from minesweeper.play.classic import switching
from minesweeper.play.learn.library_import import LibraryImport
from minesweeper.play.learn.recent_games import review_recent_games
from minesweeper.profile.history.reviews import cached_reviews
from minesweeper.profile.library import remove_library
from minesweeper.profile.making_room import deletable_replays
from minesweeper.replay.formats import evf
from minesweeper.replay.recording import Recording
from tests.helpers import (
    World,
    carry,
    current_in,
    dig,
    new_store,
    play_games,
    replay_of,
    rows_of,
    shared_files,
    totals,
)
from tests.replay.test_files import avf_file, rawvf_file, recording_of

NOW = datetime(2026, 3, 14, 12)


def won_in(ms, played_on=None):
    recording = recording_of("#*#", (0, "d", (0, 0)), (ms, "d", (2, 0)))
    recording.played_on = played_on
    return finish(evf.write(recording))


def set_of(*files):
    parts = [b"%d.evf\0%s%s" % (at, struct.pack(">I", len(data)), data) for at, data in enumerate(files)]
    return bytes(3) + b"".join(parts)


def import_to_library(profile, *files, changed=None):
    library_import = LibraryImport(profile, NOW)
    for at, data in enumerate(files):
        finish(library_import.take(f"file{at}", data, changed))
    finish(library_import.finish())
    return library_import


def test_games_keep_their_own_dates_and_touch_no_total(current):
    play_games(current, current.environment, 5, 6)
    import_to_library(current.profile, won_in(900), changed=datetime(2011, 5, 6))
    play_games(current, current.environment, 7)
    first = rows_of(current.profile)[0]
    assert (first.kind, first.when, first.figures.ms) == ("library", datetime(2011, 5, 6), 900)
    assert totals(current.profile) == (3, 3, 3, 3)
    assert [category.kind for category in current.profile.history.records.standings] == ["classic"]


def test_the_same_game_counts_once_in_any_format(current):
    library_import = import_to_library(current.profile, avf_file(), avf_file(b"Bo"), rawvf_file())
    assert (library_import.added, library_import.known) == (1, 2)


def test_a_bad_file_is_named_and_the_rest_go_on(current):
    library_import = import_to_library(
        current.profile, avf_file()[:40], set_of(won_in(900), won_in(950)[:60], won_in(990))
    )
    assert [name for name, _ in library_import.bad] == ["file0", "file1/1.evf"]
    assert library_import.added == 2


def test_a_set_that_is_cut_off_keeps_what_came_before(current):
    library_import = import_to_library(current.profile, set_of(won_in(900), won_in(950))[:-9])
    assert [name for name, _ in library_import.bad] == ["file0"]
    assert library_import.added == 1


def test_they_are_reviewed_only_when_the_coach_wants_them(current):
    import_to_library(current.profile, won_in(900))
    assert cached_reviews(current.profile.store) == {}
    assert [game.summary.ms for game in finish(review_recent_games(current.profile))] == [900]


def test_their_replays_can_be_deleted_apart_from_the_players_own(current):
    play_games(current, current.environment, -1)
    import_to_library(current.profile, won_in(900))
    groups = finish(deletable_replays(current.profile))
    assert [current.profile.history.get(id).kind for id in groups["library"]] == ["library"]


def test_it_travels_in_an_export_can_be_removed_and_can_be_filled_again(current):
    play_games(current, current.environment, 5)
    import_to_library(current.profile, won_in(900))
    other = current_in(new_store(), World(100))
    carry(current, other)
    assert [row.kind for row in rows_of(other.profile)].count("library") == 1
    finish(remove_library(current.profile))
    assert [row.kind for row in rows_of(current.profile)] == ["classic"]
    assert import_to_library(current.profile, won_in(900)).added == 1
    assert len(rows_of(current.profile)) == 2


@pytest.mark.parametrize("path", shared_files("reported/two-games.evfs"))
def test_a_real_set_gives_its_games(current, path):
    import_to_library(current.profile, path.read_bytes())
    found = sorted((row.figures.ms // 1000, row.figures.bbbv) for row in rows_of(current.profile))
    assert found == [(12, 33), (15, 14)]


def own_game_as_evf(current, seconds):
    play_games(current, current.environment, seconds)
    return finish(evf.write(replay_of(current.profile, current.recording.id)))


@pytest.mark.parametrize("seconds", [5, -2])
@pytest.mark.parametrize("has_replay", [True, False])
def test_ones_own_game_that_comes_back_as_a_file_shows_once(current, seconds, has_replay):
    current.environment.date = datetime.fromtimestamp(current.environment.unix_ms() / 1000, UTC).date()
    file = own_game_as_evf(current, seconds)
    if not has_replay:
        current.profile.games.drop_replay(current.recording.id)
    for _ in range(2):
        library_import = import_to_library(current.profile, file)
        assert (library_import.added, library_import.known) == (0, 1)
    assert [row.kind for row in rows_of(current.profile)] == ["classic"]
    assert not current.profile.history.records.library


def test_it_shows_once_too_where_the_file_came_before_the_export(current):
    other = current_in(new_store(), World(100))
    assert import_to_library(other.profile, own_game_as_evf(current, 5)).added == 1
    carry(current, other)
    assert [row.kind for row in rows_of(other.profile)] == ["classic"]


def test_another_game_with_the_same_figures_is_kept(current):
    mirrored = recording_of("*###", (0, "d", (1, 0)), (900, "d", (3, 0)))
    switching.start(current, Recording(4, 1, 1, frozenset({(3, 0)})))
    dig(current, (2, 0))
    current.environment.seconds += 0.9
    dig(current, (0, 0))
    assert import_to_library(current.profile, finish(evf.write(mirrored))).added == 1
    assert len({row.figures for row in rows_of(current.profile)}) == 1
