import json
from datetime import timedelta

from minesweeper.base.jobs import JobQueue
from minesweeper.base.work import finish
from minesweeper.controls.actions import Action, Verb
from minesweeper.play.classic import switching
from minesweeper.profile.games.game_fact import unfinished_game_text
from minesweeper.profile.history.queries import Filter, select, summary_of, winning_values
from minesweeper.profile.history.records import Measure
from minesweeper.profile.making_room import deletable_replays, delete_replays
from minesweeper.profile.profile import Profile
from minesweeper.profile.store.dated import keep_dated
from tests.helpers import (
    BEGINNER,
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


def test_each_game_is_a_row_with_its_figures(current, world):
    switching.start(current)
    dig(current, (4, 4))
    current.act(Action(Verb.FLAG, min(current.game.mines)))
    world.seconds += 31
    switching.start(current)
    play_games(current, world, 5, -2)
    left, won, lost = rows_of(current.profile)
    assert [row.outcome for row in (left, won, lost)] == ["left", "won", "lost"]
    assert left.figures.ms == 31_000
    assert left.figures.left == 1
    assert left.figures.right == 1
    assert not left.figures.no_flags
    assert 0 < left.figures.bbbv_solved < left.figures.bbbv
    assert won.figures.bbbv_solved == won.figures.bbbv
    assert won.figures.no_flags
    assert won.when.date() == world.date


def test_records_are_kept_for_each_measure_and_apart_for_games_without_flags(current, world):
    play_games(current, world, 9)
    switching.start(current)
    dig(current, (4, 4))
    current.act(Action(Verb.FLAG, min(current.game.mines)))
    finish_game(current, world, 1)
    plain, flagged = rows_of(current.profile)
    standing = current.profile.history.records.standing(BEGINNER)
    assert [best.id for best in standing.best(Measure.SPEED)] == [flagged.id, plain.id]
    assert [best.id for best in standing.best(Measure.SPEED, no_flags=True)] == [plain.id]
    assert standing.best(Measure.EFFICIENCY)[0].value == max(
        row.figures.efficiency for row in (plain, flagged)
    )


def test_the_cached_records_equal_those_counted_afresh(current, world):
    play_games(current, world, *[5, 7, -1, 3, 3] * 4)
    keep_dated(current.profile.store, "cache/records", {})
    again = Profile(current.profile.store)
    finish(again.history.recount())
    assert totals(again) == totals(current.profile) == (20, 16, 2, 4)
    assert again.history.records.to_json() == current.profile.history.records.to_json()


def test_setting_the_clock_back_changes_neither_the_order_nor_the_replays(current, world):
    play_games(current, world, -1)
    world.clock_error = -(10**10)
    play_games(current, world, 5, 6)
    assert [replay_of(current.profile, row.id).ms for row in rows_of(current.profile)] == [1000, 5000, 6000]
    assert totals(current.profile)[2] == 2


def test_games_are_filtered_sorted_summed_and_charted(current, world):
    play_games(current, world, 9)
    world.date += timedelta(days=1)
    play_games(current, world, 4, -1, 6)
    history = current.profile.history

    def times(wanted, by=None, count=10):
        return [row.figures.ms // 1000 for row in finish(select(history, wanted, by, count))]

    assert times(Filter()) == [6, 1, 4, 9]
    assert times(Filter(), count=2) == [6, 1]
    assert times(Filter(), Measure.TIME) == [4, 6, 9, 1]
    assert times(Filter(won=False)) == [1]
    assert finish(summary_of(history, world.date)) == (3, 2, 11_000)
    assert finish(winning_values(history, BEGINNER, Measure.TIME)) == [9000, 4000, 6000]


def test_a_bad_value_costs_only_itself_and_what_a_later_release_wrote_is_kept(current, world):
    store = current.profile.store
    dig(current, (4, 4))
    key = f"game/{current.recording.id}"
    for name, value in {"theme": "neon", "long_press_ms": 5, "sound": False, "new": 1}.items():
        keep_dated(store, f"setting/{name}", value)
    store.keep(
        key, unfinished_game_text(json.loads(store.read(key)) | {"mode": "paint", "new": 1, "revision": 9})
    )
    store.keep(
        "game/ff", unfinished_game_text(json.loads(store.read(key)) | {"id": "ff", "kind": "hexagonal"})
    )
    later = current_in(store, world)
    profile = later.profile
    assert profile.settings.theme == "auto"
    assert profile.settings.long_press_ms == 350
    assert not profile.settings.sound
    assert str(later.game) == str(current.game)
    profile.choose(question_marks=True)
    later.resume()
    dig(later, next(safe_covered(later.game)))
    assert json.loads(store.read(key))["new"] == 1
    assert profile.stored_settings().items() >= {"theme": "neon", "new": 1}.items()
    assert "hexagonal" in store.read("game/ff")


def test_a_move_writes_no_more_late_in_a_long_game_than_early(world, monkeypatch):
    current = current_in(new_store(), world, "100x100x2000")
    store = current.profile.store
    written = []
    dig(current, (50, 50))
    keep = store.keep
    monkeypatch.setattr(store, "keep", lambda key, text: (written.append(len(text)), keep(key, text)))
    for cell in safe_covered(current.game):
        if current.game.safe_left > 100:
            dig(current, cell)
    assert len(written) > 2500
    assert max(written) < 800

    jobs = JobQueue()
    again = current_in(store, world, jobs=jobs)
    again.resume()
    assert again.paused
    assert not (bool(dig(again, (0, 0))))  # until it has loaded
    jobs.finish()
    assert again.recording.moves == current.recording.moves
    assert str(again.game) == str(current.game)


def test_records_and_starred_games_are_never_among_the_replays_to_delete(current, world):
    play_games(current, world, -1, *range(5, 16), -2)
    profile = current.profile
    starred, *records, slow, lost = (row.id for row in rows_of(profile))
    profile.history.set_star(starred, True)
    groups = finish(deletable_replays(profile))
    assert list(groups["lost"]) == [lost]
    assert groups.get("won", {}).keys() <= {slow}
    finish(delete_replays(profile, [lost]))
    assert all(map(profile.games.has_replay, (starred, *records)))
    assert not profile.games.has_replay(lost)
    assert totals(profile)[0] == 13
