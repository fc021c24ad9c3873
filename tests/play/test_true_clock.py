"""A time is never shorter than that for which the board could be seen, however its window ends."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minesweeper.profile.profile import Profile
from tests.helpers import World, new_store
from tests.play.test_every_board import Classic, Run

TICK_MS = 50
visits = st.lists(st.tuples(st.integers(0, 50), st.sampled_from([0, 0.3, 5, 40_000])), min_size=1, max_size=6)


def time_after(way, visits, end):
    """Each visit shows the board for some ticks, and ends with no frame. Returns the ms counted and seen."""
    world = World()
    store = new_store()
    board = way.open(Profile(store), world)
    way.move(board)
    seen = 0
    for ticks, seconds_away in visits:
        board.resume()
        for _ in range(ticks + 1):
            board.tick()
            world.seconds += TICK_MS / 1000
            seen += TICK_MS
        end(world)
        world.seconds += seconds_away
        way.open(Profile(store), world).refresh()  # a visit in which the board stays hidden adds nothing
        board = way.open(Profile(store), world)
    store.close()
    return board.ms, seen


def set_clock_back(world):
    world.clock_error -= 3_600_000_000


@pytest.mark.parametrize("way", [Classic, Run])
@settings(max_examples=30)
@given(visits)
def test_a_page_that_is_left_counts_just_the_time_that_was_seen(way, visits):
    counted, seen = time_after(way(), visits, World.leave_page)
    assert counted == seen


@pytest.mark.parametrize("way", [Classic, Run])
@pytest.mark.parametrize("meanwhile", [lambda world: None, set_clock_back], ids=["plain", "clock set back"])
@settings(max_examples=30)
@given(visits)
def test_a_kill_counts_against_the_player_by_two_seconds_at_most(way, meanwhile, visits):
    counted, seen = time_after(way(), visits, meanwhile)
    assert seen <= counted <= seen + 2000 * len(visits)
