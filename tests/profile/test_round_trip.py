"""Whatever the game writes, it reads back."""

import json
import shutil
import tracemalloc
from datetime import UTC, datetime, timedelta
from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minesweeper.base.jobs import JobQueue
from minesweeper.base.work import finish
from minesweeper.controls.actions import Action, Verb
from minesweeper.host.desktop.storage.database import Database
from minesweeper.play.classic import switching
from minesweeper.play.classic.daily import daily_game
from minesweeper.play.classic.loading import new_recording
from minesweeper.play.rush.rush import Rush
from minesweeper.profile.errors import TransferError
from minesweeper.profile.opening import open_profile
from minesweeper.profile.profile import Profile
from minesweeper.profile.progress.drill_log import Tally
from minesweeper.profile.transfer import json_reader
from minesweeper.profile.transfer.export_writing import export_pieces
from minesweeper.profile.transfer.importing import Import
from minesweeper.profile.transfer.json_reader import JsonReader
from minesweeper.solver.topics import Topic
from tests.faults import UNREADABLE
from tests.helpers import (
    BEGINNER,
    SAMPLES,
    World,
    current_in,
    dig,
    exported,
    finish_game,
    imported,
    new_store,
    play_games,
    rows_of,
    totals,
)
from tests.play.test_library import import_to_library, won_in


def set_clock(world, when):
    world.set_time(when)
    world.clock_error += round(when.replace(tzinfo=UTC).timestamp() * 1000) - world.unix_ms()


def daily(current, win=None):
    world = current.environment
    switching.start_beside(current, finish(daily_game(world.date, world.date)))
    if win is None:
        dig(current, current.start_square)
    else:
        finish_game(current, world, 9, win)


def begin(current):
    switching.start_beside(current, new_recording(current.profile, current.environment))
    dig(current, (4, 4))
    current.environment.seconds += 31
    current.point_at(1.5, 2)
    current.act(Action(Verb.CHORD, None))


def run(current, ends):
    rush = Rush(current.profile, current.environment, JobQueue())
    rush.resume()
    rush.act(Action(Verb.FLAG, min(rush.game.mines)))
    current.environment.seconds += 200 if ends else 2
    rush.tick()
    rush.close()


DEEDS = {
    "win": lambda current: play_games(current, current.environment, 5),
    "lose": lambda current: play_games(current, current.environment, -2),
    "begin": begin,
    "help": lambda current: current.mark_assisted(),
    "star": lambda current: current.profile.history.set_star(current.recording.id, True),
    "unstar": lambda current: current.profile.history.set_star(current.recording.id, False),
    "reset": lambda current: current.profile.history.reset(BEGINNER),
    "delete replay": lambda current: current.profile.games.drop_replay(current.recording.id),
    "begin daily": daily,
    "win daily": lambda current: daily(current, True),
    "lose daily": lambda current: daily(current, False),
    "next day": lambda current: set_clock(current.environment, current.environment.now() + timedelta(1)),
    "1969": lambda current: set_clock(current.environment, datetime(1969, 12, 31, 16)),
    "1601": lambda current: set_clock(current.environment, datetime(1601, 1, 1)),
    "9999": lambda current: set_clock(current.environment, datetime(9999, 6, 1)),
    "begin run": lambda current: run(current, ends=False),
    "end run": lambda current: run(current, ends=True),
    "settings": lambda current: current.profile.choose(name="Zoë", window_width=700, volume=30),
    "lesson": lambda current: current.profile.keep_lesson_place("pairs", 2),
    "drill": lambda current: current.profile.drills.add(
        "d", current.environment.date, Topic.PAIR, Tally(2, 1, 9)
    ),
    "library": lambda current: import_to_library(current.profile, won_in(900)),
    **{
        f"import {name}": lambda current, name=name: imported(
            current.profile, (SAMPLES / name / "export.json").read_bytes()
        )
        for name in ("v1", "v2", "v3/release-1.2")
    },
}


@settings(max_examples=120)
@given(st.lists(st.sampled_from(list(DEEDS)), max_size=12))
def test_an_export_that_is_imported_into_nothing_exports_the_same(deeds):
    current = current_in(new_store(), World(10_000))
    for deed in deeds:
        DEEDS[deed](current)
    first = exported(current.profile)
    other = Profile(new_store())
    done = imported(other, first)
    assert (done.left_out, done.not_taken) == (0, [])
    assert json.loads(exported(other)) == json.loads(first)
    assert totals(other) == totals(current.profile)
    current.profile.store.close()
    other.store.close()


def test_a_game_keeps_the_date_that_a_wrong_clock_gave_it():
    current = current_in(new_store(), world := World())
    set_clock(world, datetime(1969, 12, 31, 16))
    play_games(current, world, 5)
    imported(other := Profile(new_store()), exported(current.profile))
    assert rows_of(other)[0].when == datetime(1969, 12, 31, 16)


@pytest.mark.parametrize("version", ["v1", "v3/release-1.2"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_export_that_an_editor_has_sorted_and_indented_gives_the_same(version, encoding):
    data = (SAMPLES / version / "export.json").read_bytes()
    edited = json.dumps(json.loads(data), indent=2, sort_keys=True, ensure_ascii=False)
    profiles = [Profile(new_store()), Profile(new_store())]
    imported(profiles[0], data)
    imported(profiles[1], edited.replace("\n", "\r\n").encode(encoding))
    assert json.loads(exported(profiles[0])) == json.loads(exported(profiles[1]))


@pytest.mark.parametrize(
    ("version", "before", "after", "path"),
    [
        ("v2", "[2,1,0,1,", '["2",1,0,1,', "baseline/categories/9x9x10 classic/by_device/a1"),
        ("v1", "[2,1,0,1,", "[2.5,1,0,1,", "records/ledgers/9x9x10 classic/by_device/a1"),
        ("v2", '"1-2-1"', '"9-9"', "drills/d1/topics/9-9"),
        ("v2", '["numbers"]', '["a b"]', "progress/lessons"),
        ("v2", '"settings":{', '"settings":{"a b":1,', "settings/a b"),
        ("v2", '"settings":', '"medals":[1],"settings":', "medals"),
    ],
)
def test_what_is_not_taken_is_named(version, before, after, path):
    text = (SAMPLES / version / "export.json").read_text()
    assert imported(Profile(new_store()), text.encode()).not_taken == []
    assert imported(Profile(new_store()), text.replace(before, after).encode()).not_taken == [path]


def test_a_store_that_fails_on_the_way_gives_no_file_that_passes_for_whole(home, faults):
    profile = open_profile(Database(shutil.copytree(SAMPLES / "v3" / "data", home)))
    pieces = export_pieces(profile, is_whole=True)
    next(pieces)
    faults.on = lambda path, statement: UNREADABLE
    with pytest.raises(TransferError, match="to its end"):
        list(pieces)


def peak_of(act):
    tracemalloc.start()
    try:
        act()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def test_every_replay_travels_and_memory_does_not_follow_the_files_size(tmp_path):
    current = current_in(new_store(), world := World())
    play_games(current, world, -1)
    body = json.loads(exported(current.profile))
    ids = [f"{number:x}" for number in range(300)]
    body["games"] = [body["games"][0] | {"id": id} for id in ids]
    body["replays"] = [body["replays"][0] | {"id": id, "player": "x" * 40_000} for id in ids]
    (tmp_path / "in").write_text(json.dumps(body))
    profile = Profile(new_store())
    with (tmp_path / "in").open("rb") as source, (tmp_path / "out").open("wb") as target:
        reading = peak_of(lambda: finish(Import(profile, source).run()))
        writing = peak_of(lambda: target.writelines(export_pieces(profile, is_whole=True)))
    assert len(json.loads((tmp_path / "out").read_bytes())["replays"]) == 300
    assert max(reading, writing) < (tmp_path / "in").stat().st_size / 5


@pytest.mark.parametrize(
    ("start", "repeated", "cause"),
    [
        ('{"a":[', "[],", "not data exported"),
        ('{"games":[', "{},", "not data exported"),
        ('{"a":"', "x", "not data exported"),
        ('{"format":"minesweeper-data","version":2,"settings":{"a":[', "0,", "too large"),
        ('{"format":"minesweeper-data","version":2,"games":[', "0,", "damaged"),
        ('{"a":', "[", "damaged"),
    ],
)
def test_a_huge_file_that_is_wrong_is_refused_after_a_small_part_of_it(start, repeated, cause):
    file = BytesIO((start + repeated * (60_000_000 // len(repeated))).encode())
    with pytest.raises(TransferError, match=cause):
        finish(Import(Profile(new_store()), file).run())
    assert file.tell() < 20_000_000


scalars = st.none() | st.booleans() | st.integers(-999, 999) | st.text(max_size=60)
values = st.recursive(scalars, lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner))


@given(values, st.sampled_from([None, 9]), st.booleans())
def test_json_reads_the_same_wherever_the_pieces_are_cut(value, indent, in_ascii):
    data = json.dumps(value, indent=indent, ensure_ascii=in_ascii).encode()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(json_reader, "_AHEAD", 6)
        assert JsonReader(BytesIO(data)).value() == value
