"""These functions turn a chain of deductions into advice: steps of up to four numbers, with their marks."""

from collections.abc import Collection, Iterator, Sequence

from minesweeper.engine.game import Game
from minesweeper.engine.grid import Cell
from minesweeper.solver.advice import Advice, AdviceKind, Pointers
from minesweeper.solver.rules import Deduction, Line, LineKind, Rule

MOST_NUMBERS = 4


def as_advice(flags: Collection[Cell], chain: list[Deduction]) -> list[Advice]:
    evident = [step for step in chain[:-1] if _is_evident(step)]
    evident = evident if len(evident) >= MOST_NUMBERS else []
    advice = list(_known_mines(flags, evident))
    is_mine = {cell: True for step in evident for cell in step.mines}
    for step in (step for step in chain if step not in evident):
        given = tuple(cell for cell in step.given if is_mine.get(cell) and cell not in flags)
        earlier = Pointers(
            given=given, cleared=tuple(cell for cell in step.given if is_mine.get(cell) is False)
        )
        lines, last = spelt_out(step)
        advice += _working(lines, earlier)
        pointers = _pointers(last, earlier)._replace(safe=step.safe, mines=step.mines)
        if step.working:
            pointers = earlier._replace(numbers=lines[-1].step.numbers, safe=step.safe, mines=step.mines)
        advice.append(Advice(AdviceKind.STEP, pointers, last))
        is_mine |= dict.fromkeys(step.safe, False) | dict.fromkeys(step.mines, True)
    return advice


def spelt_out(step: Deduction) -> tuple[list[Line], Deduction]:
    """The lines that lead up to a deduction, and what is left of it to say."""
    lines = []
    for kind, part in step.working:
        before, last = spelt_out(part)
        lines += [*before, Line(kind, last)]
    added = 0
    most = MOST_NUMBERS - bool(step.within)
    while step.bound and len(step.groups) > most:
        groups = step.groups[:most]
        added += sum(group.mines for group in groups)
        part = step._replace(readings=step.readings[:most], groups=groups, safe=(), mines=())
        lines.append(Line(LineKind.GROUPS, part._replace(bound=step.bound._replace(mines=added))))
        step = step._replace(readings=step.readings[most:], groups=step.groups[most:])
    return lines, step


def in_sizes(game: Game, steps: Sequence[Advice]) -> list[Advice]:
    """The same hint for a player who presses on: a nudge, then the reasoning, and the safe squares last."""
    if not steps or steps[-1].kind is AdviceKind.TOO_TANGLED:
        return list(steps)
    first, last = steps[0], steps[-1]
    about = first if first.kind is AdviceKind.WRONG_FLAG else last
    marks = about.pointers
    centres = [marks.guess] if marks.guess else marks.numbers or marks.safe[:1]
    lit = (
        game.totals[cell].clue.squares if cell in game.totals else game.grid.block(cell) for cell in centres
    )
    area = sorted({cell for squares in lit for cell in squares})
    nudge = Advice(AdviceKind.NUDGE, Pointers(area=tuple(area)), about=about)
    if about.kind is not AdviceKind.STEP or not marks.safe or (last.deduction and last.deduction.working):
        return [nudge, *steps]
    reason = last._replace(kind=AdviceKind.REASON, pointers=marks._replace(safe=()))
    return [nudge, *steps[:-1], reason, last._replace(kind=AdviceKind.ANSWER)]


def _is_evident(step: Deduction) -> bool:
    """Whether its number touches only as many covered squares as it shows, which takes no earlier step."""
    if step.rule is not Rule.JUST_ENOUGH:
        return False
    (number,) = step.readings
    return not number.is_total and len(number.unknown | number.settled) == number.shown


def _known_mines(flags: Collection[Cell], evident: list[Deduction]) -> Iterator[Advice]:
    """A count rests on every known mine, which for a player who does not flag would be a hundred steps."""
    around = {step.numbers[0]: {*step.mines, *step.given} for step in evident}
    left = {cell for step in evident for cell in step.mines}
    numbers = []
    while left:
        numbers.append(max(around, key=lambda number: len(around[number] & left)))
        left -= around[numbers[-1]]
    numbers.sort()
    for start in range(0, len(numbers), MOST_NUMBERS):
        some = tuple(numbers[start : start + MOST_NUMBERS])
        mines = sorted({cell for number in some for cell in around[number] if cell not in flags})
        yield Advice(AdviceKind.KNOWN_MINES, Pointers(some, mines=tuple(mines)))


def _pointers(step: Deduction, earlier: Pointers) -> Pointers:
    shows_needs = len(step.readings) > 1 or step.groups
    readings = filter(None, (*step.readings, step.within))
    reduced = [number for number in readings if shows_needs and number.need != number.shown]
    holds_one = step.shared and min(number.need for number in step.readings) == 1
    return earlier._replace(
        numbers=step.numbers + ((step.within.cell,) if step.within else ()),
        shared=step.shared,
        exactly_one=step.shared if holds_one else (),
        counts_as=tuple((number.cell, number.need) for number in reduced),
        groups=step.groups,
    )


def _working(lines: list[Line], earlier: Pointers) -> Iterator[Advice]:
    """Each line shows all that is supposed so far. What a case led to goes when the case fails."""
    cases: list[dict[Cell, bool]] = [{}]
    for line in lines:
        kind, step = line
        if kind is LineKind.CASE:
            cases.append(dict(cases[-1]))
        elif kind is LineKind.INSTEAD:
            cases.pop()
        supposed = cases[-1]
        supposed |= dict.fromkeys(step.safe, False) | dict.fromkeys(step.mines, True)
        marks = _pointers(step, earlier)
        pointers = marks._replace(
            numbers=marks.numbers or step.safe + step.mines,
            exactly_one=(),
            if_mines=tuple(cell for cell in supposed if supposed[cell]),
            if_safe=tuple(cell for cell in supposed if not supposed[cell]),
            broken=step.numbers[:1] if kind is LineKind.BROKEN and not step.bound else (),
        )
        yield Advice(AdviceKind.WORKING, pointers, line=line)
