"""The drills against par."""

import pytest

from minesweeper.controls.actions import Action, Verb
from minesweeper.play.learn.patches import PatchDrill
from minesweeper.profile.profile import Profile
from minesweeper.profile.progress.drill_log import Skill
from tests.helpers import World, dig, new_store, safe_covered


def solution_of(skill, first_number):
    """As Show plays it, on a drill of its own with the same board."""
    drill = PatchDrill(Profile(new_store()), World(first_number), skill)
    drill.show()
    moves = []
    while not drill.game.over:
        before = drill.game.copy()
        drill.environment.seconds += 1
        drill.tick()
        cell = drill.last_square
        is_flag = drill.game.symbol(*cell) == "F"
        moves.append(
            Action(Verb.CHORD if before.symbol(*cell) != "#" else Verb.FLAG if is_flag else Verb.DIG, cell)
        )
    assert drill.streak == 0
    return moves


@pytest.mark.parametrize("skill", Skill)
@pytest.mark.parametrize("first_number", [1, 20, 300])
def test_par_can_be_made_and_only_the_first_try_counts(skill, first_number):
    profile = Profile(new_store())
    drill = PatchDrill(profile, World(first_number), skill)
    for _ in range(2):
        drill.try_again()
        for action in solution_of(skill, first_number):
            drill.act(action)
        assert drill.game.status == "won"
        assert drill.streak == 1
    assert profile.drills.lately()[skill][:2] == (1, 1)


@pytest.mark.parametrize("flags_everything", [False, True])
def test_digging_every_square_is_over_par_and_each_idle_flag_adds_to_it(flags_everything):
    drill = PatchDrill(Profile(new_store()), World(), Skill.CLICKS)
    flags = sorted(drill.game.mines) if flags_everything else []
    for mine in flags:
        drill.act(Action(Verb.FLAG, mine))
    digs = [dig(drill, cell) for cell in safe_covered(drill.game)]
    assert drill.score == len(digs) + len(flags) > drill.par
    assert drill.streak == 0
