from itertools import pairwise

import pytest

from minesweeper.base.work import finish
from minesweeper.controls.actions import Action, Mode, Verb
from minesweeper.controls.schemes import ControlScheme, Gesture
from minesweeper.engine.diagrams import game_from_diagram
from minesweeper.engine.grid import Grid
from minesweeper.play.events import Happened
from minesweeper.play.learn.lesson_in_play import LessonInPlay, Slip
from minesweeper.profile.profile import Profile
from minesweeper.solver import Position, probabilities
from minesweeper.solver.odds.counting import find_odds
from minesweeper.solver.proofs.deduce import Reasoner
from minesweeper.solver.proofs.hints import explain
from minesweeper.solver.rules import Number, Rule, read_alone, read_in_line, read_together
from minesweeper.solver.topics import Topic
from minesweeper.ui.parts.course import all_lessons
from minesweeper.words.lessons import guidance
from tests.helpers import World, cells, new_store, text

LESSONS = pytest.mark.parametrize("lesson", all_lessons().values(), ids=all_lessons())


def sitting_at(lesson, index=0):
    sitting = LessonInPlay(lesson, Profile(new_store()), World())
    sitting.go_to(index)
    return sitting


def number_at(game, cell, mines):
    covered = {near for near in game.grid.block(cell) if game.symbol(*near) in "#F"}
    shown = int(game.symbol(*cell))
    return Number(
        cell, shown, shown - len(covered & mines), frozenset(covered - mines), frozenset(covered & mines)
    )


def deductions_from(sitting):
    """What the solver's rules make of the ringed numbers, given the mines already pointed out."""
    game = sitting.game
    step = sitting.step
    position = Position.of(game)
    odds = finish(find_odds(position))
    if step.rule in (Rule.COUNT, Rule.ARRANGEMENTS):
        return [finish(explain(position, odds, cell))[-1].deduction for cell in step.dig]
    certain = set(odds.certain(1))
    assert certain.issuperset(step.known)
    readings = []
    # A step may go on with a pattern whose first mine the step before it flagged.
    for mines in ({cell for cell in certain if position.flagged(cell)} | set(step.known), set()):
        numbers = {cell: number_at(game, cell, mines) for cell in step.look}
        first = numbers[step.look[0]]
        last = numbers[step.look[-1]]
        readings += [
            read_alone(first),
            *read_in_line(first, numbers),
            read_together(first, last),
            read_together(last, first),
        ]
    return filter(None, readings)


@LESSONS
def test_the_solver_proves_each_answer_by_the_rule_that_is_taught(lesson):
    sitting = sitting_at(lesson)
    proved = 0
    while not sitting.finished:
        game = sitting.game
        step = sitting.step
        place = sitting.index
        if step.rule == "guess":
            chance = probabilities(Position.of(game))
            assert {chance[cell] for cell in step.dig} == {min(chance.values())} != {0} or step.show
            assert game.mines.isdisjoint(step.dig)
        elif step.rule:
            found = [deduction for deduction in deductions_from(sitting) if deduction.rule == step.rule]
            chorded = [
                near for cell in step.chord for near in game.grid.block(cell) if game.symbol(*near) == "#"
            ]
            assert {cell for deduction in found for cell in deduction.safe} >= {
                *step.dig,
                *step.unflag,
                *chorded,
            }
            assert {cell for deduction in found for cell in deduction.mines} >= set(step.flag)
        proved += bool(step.rule)
        for verb, squares in (
            (Verb.FLAG, step.flag + step.unflag),
            (Verb.DIG, step.dig),
            (Verb.CHORD, step.chord),
        ):
            for cell in squares:
                if sitting.index == place:
                    sitting.act(Action(verb, cell))
        if not step.answer:
            sitting.advance()
        assert sitting.index == place + 1
        assert str(sitting_at(lesson, place + 1).game) == str(sitting.game)
    assert proved


@LESSONS
def test_every_picture_is_a_true_position(lesson):
    for step in lesson.steps:
        if step.board:
            assert str(game_from_diagram(step.board)) == text(step.board).replace("*", "#").replace("X", "F")


def test_every_named_rule_leads_to_a_lesson():
    taught = {rule for lesson in all_lessons().values() for rule in lesson.teaches}
    assert taught == {*Rule, "guess"}


@LESSONS
def test_a_board_stays_until_the_result_of_the_last_move_on_it_has_been_seen(lesson):
    assert not any(step.answer and following.board for step, following in pairwise(lesson.steps))


@pytest.mark.parametrize(
    ("name", "place", "mode", "verb", "cell", "words"),
    [
        ("one-two-one", 0, Mode.DIG, Verb.DIG, (0, 1), "That is the mine, and a tap digs it"),
        ("one-two-one", 0, Mode.DIG, Verb.FLAG, (1, 1), "That square is safe. A 1-2-1"),
        ("one-two-one", 0, Mode.DIG, Verb.DIG, (1, 0), "hit a mine. The chance of a mine there is 29%"),
        ("one-two-one", 0, Mode.DIG, Verb.DIG, (1, 1), "Right, but not what this step asks"),
        ("numbers", 3, Mode.DIG, Verb.DIG, (2, 2), "That is a mine. This 1 touches only one"),
        ("one-one", 0, Mode.FLAG, Verb.FLAG, (2, 1), "you are in Flag mode"),
        ("guessing", 0, Mode.DIG, Verb.DIG, (0, 0), "risk is 23%, and there are lower ones"),
        ("guessing", 2, Mode.DIG, Verb.DIG, (1, 0), "just as low, but a corner"),
        ("guessing", 4, Mode.DIG, Verb.DIG, (0, 0), "no worse"),
        ("guessing", 4, Mode.DIG, Verb.DIG, (5, 1), "safe, and can wait"),
    ],
)
def test_a_wrong_move_is_explained_and_undone(name, place, mode, verb, cell, words):
    sitting = sitting_at(all_lessons()[name], place)
    before = str(sitting.game)
    sitting.mode = mode
    assert not sitting.act(Action(verb, cell))
    assert words in guidance(sitting, by_touch=True)
    assert str(sitting.game) == before
    assert sitting.index == place


def settled_by(topics, position, known):
    reasoner = Reasoner(position, known, topics)
    finish(reasoner.start())
    return {cell for step in reasoner.found for cell in step.safe + step.mines}


SIMPLER = {
    "1-1": {Topic.SINGLE},
    **{rule: {Topic.SINGLE, Topic.ONE_ONE} for rule in ("1-2", "1-2-1", "1-2-2-1")},
    "mine-count": set(Topic),
    "guess": set(Topic),
}


@pytest.mark.parametrize(
    "lesson",
    [one for one in all_lessons().values() if SIMPLER.keys() & one.teaches],
    ids=lambda one: one.name,
)
def test_no_board_can_be_settled_by_a_simpler_rule_than_the_one_that_it_teaches(lesson):
    opening = [(index, step) for index, step in enumerate(lesson.steps) if step.board and step.rule]
    assert opening
    for index, step in opening:
        game = sitting_at(lesson, index).game
        settled = settled_by(SIMPLER[step.rule], Position.of(game), game.flags)
        assert settled.isdisjoint(step.answer), step.board


@LESSONS
def test_every_move_that_is_not_the_answer_gets_a_reason(lesson):
    for index, step in enumerate(lesson.steps[:-1]):
        start = sitting_at(lesson, index).game
        for cell in cells(start):
            for gesture in (Gesture.TAP, Gesture.FLAG) if start.symbol(*cell) in "#F" else (Gesture.TAP,):
                sitting = sitting_at(lesson, index)
                action = ControlScheme().action(gesture, cell, start)
                has_target = "#" in [
                    start.symbol(*near) for near in Grid(start.width, start.height).block(cell)
                ]
                if not sitting.act(action) and has_target and not start.over:
                    assert guidance(sitting, by_touch=False) != step.text, (index, action)
                    assert str(sitting.game) == str(start)


@LESSONS
def test_doing_what_remains_leads_through_a_lesson_which_keeps_its_place_and_counts_as_taken(lesson):
    profile = Profile(new_store())
    sitting = LessonInPlay(lesson, profile, World())
    heard = []
    sitting.listeners.append(heard.append)
    while not sitting.finished:
        step = sitting.step
        assert profile.lesson_place(lesson.name) == sitting.index
        assert set(sitting.remaining()) == {*step.dig, *step.flag, *step.unflag, *step.chord}
        if not step.answer:
            sitting.advance()
        while sitting.step is step:
            cell = sitting.remaining()[0]
            verb = Verb.DIG if cell in step.dig else Verb.CHORD if cell in step.chord else Verb.FLAG
            assert sitting.act(Action(verb, cell))
    assert Happened.MODE_SWITCHED not in heard
    assert profile.progress.lessons == Profile(profile.store).progress.lessons == {lesson.name}


def test_in_a_step_on_guessing_a_certain_mine_is_called_one_and_its_flag_is_not_asked_for():
    seen = set()
    lesson = all_lessons()["guessing"]
    for place in (place for place, step in enumerate(lesson.steps) if step.rule == "guess"):
        sitting = sitting_at(lesson, place)
        for cell in sitting.game.flags:
            sitting.game.flag(*cell)
        for cell in (cell for cell, risk in probabilities(Position.of(sitting.game)).items() if risk == 1):
            for verb in (Verb.DIG, Verb.FLAG):
                sitting.act(Action(verb, cell))
                seen.add((verb, sitting.correction.slip))
    assert seen == {(Verb.DIG, Slip.IS_MINE), (Verb.FLAG, Slip.NOT_ASKED)}
