"""A position that was brought in, and the reading of a proof."""

import pytest

from minesweeper.base.jobs import JobQueue
from minesweeper.play.analysis.editor import Editor
from minesweeper.play.analysis.position import Analysis
from minesweeper.play.proof_steps import ProofSteps
from minesweeper.profile.profile import Profile
from minesweeper.solver.advice import Advice, AdviceKind
from minesweeper.solver.positions.position import Position
from tests.helpers import World, dig, new_store


def looking_at(picture, mines):
    jobs = JobQueue()
    analysis = Analysis(
        "a", Editor(Position(tuple(picture.split()), mines)), Profile(new_store()), World(), jobs
    )
    jobs.finish()
    return analysis, jobs


def test_it_opens_on_the_best_move_and_answers_for_any_covered_square():
    analysis, jobs = looking_at("### 121", 2)
    assert analysis.proof.steps[-1].pointers.safe == ((1, 0),)
    dig(analysis, (0, 0))
    dig(analysis, (1, 1))
    jobs.finish()
    assert (analysis.asked, analysis.risk_asked) == ((0, 0), 1)
    assert (0, 0) in analysis.proof.steps[-1].pointers.mines
    analysis.ask(None)
    assert analysis.risk_asked is None


def test_a_guess_has_a_risk_and_no_proof():
    analysis, jobs = looking_at("## 11", 1)
    assert [step.kind for step in analysis.proof.steps] == [AdviceKind.GUESS]
    dig(analysis, (1, 0))
    jobs.finish()
    assert analysis.risk_asked == 0.5
    assert analysis.proof.step is None


@pytest.mark.parametrize("has_lead", [False, True])
def test_a_walk_stops_at_both_ends(has_lead):
    steps = [Advice(AdviceKind.KNOWN_MINES), Advice(AdviceKind.STEP), Advice(AdviceKind.GUESS)]
    proof = ProofSteps(steps, has_lead)
    seen = [proof.step]
    while not proof.at_end:
        proof.move(1)
        seen.append(proof.step)
    assert seen == [None] * has_lead + steps
    proof.move(-9)
    assert proof.at_start
    assert proof.step == seen[0]
