"""What a hint draws on the board is true of the mines, and agrees with its own steps."""

import pytest

from minesweeper.base.work import finish
from minesweeper.solver import Position
from minesweeper.solver.advice import AdviceKind
from minesweeper.solver.proofs.hints import all_deductions, find_hint
from minesweeper.solver.proofs.showing import in_sizes
from minesweeper.solver.rules import LineKind, Rule
from tests.solver.test_recorded_choices import lucky_game


def check_known_squares(game, steps):
    mines = set()
    safe = set()
    for step in steps:
        marks = step.pointers
        if step.deduction:
            assert set(marks.given) >= mines.intersection(step.deduction.given) - game.flags
            assert set(marks.cleared) >= safe.intersection(step.deduction.given)
        assert set(marks.given) <= mines
        assert set(marks.cleared) <= safe
        mines.update(marks.mines)
        safe.update(marks.safe)
    assert mines <= game.mines
    assert safe.isdisjoint(game.mines)


def check_suppositions(steps):
    for step in steps:
        if step.line:
            kind, line = step.line
            marks = step.pointers
            assert set(marks.if_mines) >= set(line.mines)
            assert set(marks.if_safe) >= set(line.safe)
            assert set(marks.if_mines).isdisjoint(marks.if_safe)
            assert marks.broken == (line.numbers[:1] if kind is LineKind.BROKEN and not line.bound else ())
            assert marks.numbers == (line.numbers or line.safe + line.mines)
            assert marks.exactly_one == ()


def check_pairs_and_counts(game, steps):
    for step in steps:
        told = step.deduction
        if told and not told.working:
            marks = step.pointers
            needs = {number.cell: number.need for number in told.readings}
            reduced = {cell: need for cell, need in needs.items() if str(need) != game.symbol(*cell)}
            assert dict(marks.counts_as) == (reduced if len(needs) > 1 or told.groups else {})
            assert marks.groups == told.groups
            assert marks.shared == told.shared
            assert marks.exactly_one == (told.shared if min(needs.values(), default=0) == 1 else ())
            assert len(game.mines.intersection(marks.exactly_one)) == bool(marks.exactly_one)
        if told and told.rule in (Rule.ONE_ONE, Rule.ONE_TWO):
            (x, y), (other_x, other_y) = told.numbers
            assert abs(x - other_x) + abs(y - other_y) == 1
            assert "-".join(str(number.need) for number in told.readings) == told.rule


def check_sizes(game, steps):
    nudge, *rest = in_sizes(game, steps)
    last = steps[-1].pointers
    centres = [last.guess] if last.guess else last.numbers or last.safe[:1]
    assert (nudge.kind, nudge.about) == (AdviceKind.NUDGE, steps[-1])
    assert set(nudge.pointers.area) == {near for cell in centres for near in game.grid.block(cell)}
    assert rest[-1].pointers == last
    if rest != steps:
        assert [step.kind for step in rest[-2:]] == [AdviceKind.REASON, AdviceKind.ANSWER]
        assert rest[-2].pointers == last._replace(safe=())
        assert rest[:-2] == steps[:-1]


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("level", ["9x8x18", "6x6x10"])
def test_every_mark_of_every_hint_is_true(level, seed):
    for game, _ in lucky_game(level, seed):
        steps = finish(find_hint(Position.of(game), (0, 0)))
        check_known_squares(game, steps)
        check_suppositions(steps)
        check_pairs_and_counts(game, steps)
        check_sizes(game, steps)


@pytest.mark.parametrize("seed", range(12))
def test_every_certain_square_has_a_reason_that_rests_on_earlier_ones(seed):
    for game, odds in lucky_game("6x6x10", seed):
        known = set()
        for step in finish(all_deductions(Position.of(game), odds)):
            assert known >= set(step.given)
            assert not step.is_bare
            known.update(step.safe + step.mines)
        assert known == {*odds.certain(0), *odds.certain(1)}
