"""One run of each that tools/measure/prove_coach.py makes many of."""

import pytest
from prove_coach import run

from minesweeper.engine.level import INTERMEDIATE
from minesweeper.play.learn.diagnosis import Fault
from minesweeper.solver.topics import Topic


@pytest.mark.parametrize("topic", [Topic.ONE_ONE, Topic.ONE_TWO_ONE, Topic.HIDDEN])
def test_stalls_at_a_pattern_are_named_first_and_filed_under_it(topic):
    found = run(INTERMEDIATE, 100, Fault.SLOW, topic)
    assert found.counts
    assert found.named == (Fault.SLOW, topic)
    assert found.filed >= 0.8


@pytest.mark.parametrize("fault", [None, Fault.FAR_TRAVEL, Fault.UNUSED_FLAGS, Fault.NEEDLESS_GUESSES])
def test_a_habit_is_named_first_and_none_is_invented(fault):
    assert run(INTERMEDIATE, 3, fault, None).named == (fault, None)
