"""A proof by contradiction is spelt out here: a supposition, followed to the number that it breaks."""

from typing import NamedTuple

from minesweeper.engine.grid import Cell
from minesweeper.solver.advice import Advice, AdviceKind, Pointers
from minesweeper.solver.rules import Deduction, Number

_MOST_STEPS = 16
_MOST_NUMBERS = 14
_DEEPEST = 2  # suppositions inside the first


class _Line(NamedTuple):
    kind: AdviceKind
    number: Number | None
    settles: dict[Cell, bool]  # true for a mine
    depth: int


def working_for(step: Deduction) -> list[Advice]:
    """For a step by arrangements. Empty if it would be too long to follow."""
    is_mine = bool(step.mines)
    start = {(step.mines or step.safe)[0]: not is_mine}
    opening = _Line(AdviceKind.SUPPOSE_SAFE if is_mine else AdviceKind.SUPPOSE_MINE, None, start, 0)
    for spare in range(_DEEPEST + 1 if len(step.readings) <= _MOST_NUMBERS else 0):
        if lines := _refute(step.readings, start, 0, spare):
            return _as_advice([opening, *lines]) if len(lines) < _MOST_STEPS else []
    return []


def _refute(numbers: tuple[Number, ...], supposed: dict[Cell, bool], depth: int, spare: int) -> list[_Line]:
    """The lines to a broken number, with at most `spare` more suppositions. Empty if that finds none."""
    known = dict(supposed)
    lines = []
    while line := _next_line(numbers, known, depth):
        lines.append(line)
        if not line.settles:
            return _only_needed(lines)
        known |= line.settles
    ways = []
    unsettled = {cell for number in numbers for cell in number.unknown} - known.keys() if spare else set()
    for cell in sorted(unsettled):
        if_mine = _refute(numbers, known | {cell: True}, depth + 1, 0)
        if if_mine and (if_safe := _refute(numbers, known | {cell: False}, depth, spare - 1)):
            suppose = _Line(AdviceKind.SUPPOSE_MINE, None, {cell: True}, depth + 1)
            instead = _Line(AdviceKind.INSTEAD_SAFE, None, {cell: False}, depth)
            ways.append(_only_needed([*lines, suppose, *if_mine, instead, *if_safe]))
    return min(ways, key=len, default=[])


def _next_line(numbers: tuple[Number, ...], known: dict[Cell, bool], depth: int) -> _Line | None:
    forced = None
    for number in numbers:
        left = number.unknown - known.keys()
        need = number.need - sum(known.get(cell, False) for cell in number.unknown)
        if not 0 <= need <= len(left):
            return _Line(AdviceKind.TOO_MANY if need < 0 else AdviceKind.TOO_FEW, number, {}, depth)
        if left and need in (0, len(left)) and not forced:
            kind = AdviceKind.THEN_MINES if need else AdviceKind.THEN_SAFE
            forced = _Line(kind, number, dict.fromkeys(sorted(left), bool(need)), depth)
    return forced


def _only_needed(lines: list[_Line]) -> list[_Line]:
    wanted: set[Cell] = set()
    kept = []
    for line in reversed(lines):
        if not (line.number and line.settles) or not wanted.isdisjoint(line.settles):
            kept.append(line)
            wanted |= line.number.unknown if line.number else set()
    return kept[::-1]


def _as_advice(lines: list[_Line]) -> list[Advice]:
    """Each shows all that is supposed so far. What an inner supposition led to goes when it fails."""
    advice = []
    standing: list[_Line] = []
    for line in lines:
        standing = [*(earlier for earlier in standing if earlier.depth <= line.depth), line]
        known = {cell: is_mine for each in standing for cell, is_mine in each.settles.items()}
        number = (line.number.cell,) if line.number else ()
        pointers = Pointers(
            numbers=(number or tuple(line.settles)) if line.settles else (),
            if_mines=tuple(cell for cell in known if known[cell]),
            if_safe=tuple(cell for cell in known if not known[cell]),
            broken=() if line.settles else number,
        )
        advice.append(Advice(line.kind, pointers, is_working=True))
    return advice
