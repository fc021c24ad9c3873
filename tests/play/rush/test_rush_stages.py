"""Rush's stages, picks and daily run, and what becomes of scores and runs from before them."""

import json
from datetime import date

import pytest

from minesweeper.base.jobs import JobQueue
from minesweeper.controls.actions import Action, Mode, Verb
from minesweeper.engine.codes import SentRun, read_shared
from minesweeper.play.rush import rules
from minesweeper.play.rush.rush import Rush
from minesweeper.profile.games.runs import Pick, Twist, waiting_runs
from minesweeper.profile.profile import Profile
from tests.helpers import SAMPLES, World, dig, exported, imported, new_store, safe_covered

DAY = date(2027, 1, 4)


def rush_in(store=None, world=None, day=None):
    return Rush(Profile(store or new_store()), world or World(), JobQueue(), day)


def clear(rush, boards=1):
    for _ in range(boards):
        for cell in safe_covered(rush.game):
            dig(rush, cell)


def at_choice(pick):
    rush = rush_in()
    clear(rush, 3)
    while pick not in rules.offers(rush.run):
        rush.run.seed += 1
    return rush


def lose(rush):
    for mine in sorted(rush.game.mines)[: rush.run.lives]:
        dig(rush, mine)


def test_the_clock_stops_for_the_choice_which_outlasts_a_restart():
    clear(rush := rush_in(world=(world := World())), 3)
    left = rush.ms_left
    rush.resume()
    world.seconds += 500
    assert not dig(rush, next(safe_covered(rush.game)))
    again = rush_in(rush.profile.store, world)
    assert (again.ms_left, again.run.is_choosing, again.run.twists) == (left, True, rush.run.twists)
    again.choose(pick := rules.offers(again.run)[-1])
    rush.choose(pick)
    assert rush.run.picks == (pick,)
    world.seconds += 2
    assert again.ms_left == left - 2000


def test_each_pick_gives_what_it_says():
    runs = {pick: at_choice(pick) for pick in Pick}
    left = runs[Pick.TIME].ms_left
    for pick, rush in runs.items():
        rush.run.twists = ()
        rush.choose(pick)
        rush.run.charge = 5
        rush.environment.seconds += 10
    assert [rush.ms_left - left for rush in runs.values()] == [20_000, -10_000, -10_000, -10_000]
    assert [rush.run.lives for rush in runs.values()] == [3, 4, 3, 3]
    assert [round(rush.charge, 1) for rush in runs.values()] == [3.4, 3.4, 3.9, 3.4]
    assert [rush.game.mine_count for rush in runs.values()] == [10, 10, 10, 12]
    assert [rules.points_for(rush.run, 1) for rush in runs.values()] == [50, 50, 50, 100]


def test_a_stage_with_no_flags_takes_none_and_leaves_flag_mode():
    rush = at_choice(Pick.LIFE)
    rush.mode = Mode.FLAG
    rush.run.twists = (Twist.NO_FLAGS,)
    rush.choose(Pick.LIFE)
    rush.switch_mode()
    rush.act(Action(Verb.FLAG, min(rush.game.mines)))
    assert (rush.mode, rush.game.flags) == (Mode.DIG, frozenset())


@pytest.mark.parametrize(("is_mine", "is_clean"), [(True, True), (False, False)])
def test_a_wrong_flag_loses_the_bonus_for_a_clean_board(is_mine, is_clean):
    rush = rush_in()
    rush.listeners.append((events := []).append)
    cell = min(rush.game.mines) if is_mine else next(safe_covered(rush.game))
    for _ in range(2):
        rush.act(Action(Verb.FLAG, cell))
    clear(rush)
    assert bool(events[-1].clean_points) == is_clean


def test_twelve_runs_in_a_row_each_have_a_stage_that_none_before_had():
    met = set()
    for runs in range(12):
        stages = {rules.twists_of(rules.seed_after(runs, 7919 * runs), stage) for stage in range(30)}
        assert stages - met
        met |= stages


def story_of_the_day(rush):
    lines = []
    for _ in range(5):
        for _ in range(3):
            lines.append(rush.game.uncovered().replace("\n", " "))
            clear(rush)
        lines.append(" ".join([*rush.run.twists, *rules.offers(rush.run)]))
        rush.choose(rules.offers(rush.run)[0])
    return lines


def test_the_daily_run_is_the_same_for_everyone_and_its_code_opens():
    code, *story = (SAMPLES / "daily-run.txt").read_text().splitlines()
    assert story_of_the_day(rush_in(world=World(77), day=DAY)) == story
    assert read_shared(code) == SentRun(DAY.toordinal(), 4200)


def test_only_the_first_attempt_at_a_daily_run_counts_even_if_it_is_given_up():
    rush = rush_in(day=DAY)
    rush.act(Action(Verb.FLAG, min(rush.game.mines)))
    assert rush.leaving().needs_asking
    rush.start_again()
    assert rush.is_practice
    clear(rush, 2)
    lose(rush)
    imported(other := Profile(new_store()), exported(rush.profile))
    for records in (rush.profile.records, other.records):
        assert [first.boards for first in (*records.daily_runs.values(), *records.high_scores)] == [0]
        assert records.runs == 2


def test_a_daily_run_and_an_ordinary_one_wait_side_by_side():
    store, world = new_store(), World()
    clear(rush_in(store, world), 2)
    clear(rush_in(store, world, DAY))
    assert [rush_in(store, world, day).run.cleared for day in (None, DAY, date(2027, 1, 5))] == [2, 1, 0]


def test_scores_from_the_earlier_rules_stand_apart_and_a_waiting_run_loses_nothing():
    rush = rush_in()
    clear(rush)
    rush.start_again()
    clear(rush, 2)
    export = json.loads(exported(rush.profile))
    del export["games"][0]["rules"]
    export["run"] |= {"cleared": 7, "score": 9000}
    imported(profile := Profile(new_store()), json.dumps(export).encode())
    assert (len(profile.records.earlier_scores), profile.records.high_scores) == (1, [])
    again = rush_in(profile.store)
    assert (str(again.game), again.ms_left, again.run.score) == (str(rush.game), rush.ms_left, 9000)
    again.resume()
    clear(again)
    assert waiting_runs(profile.store)[0].cleared == 8


def test_lives_that_are_left_when_the_time_runs_out_add_to_the_score():
    clear(rush := rush_in())
    rush.run.score = 1000
    rush.environment.seconds += 200
    rush.tick()
    assert rush.profile.records.high_scores[0].score == 1150
