"""The rules a person uses on one number or a few, each with the sentence that explains it."""

from collections.abc import Iterator, Mapping
from enum import StrEnum
from typing import NamedTuple

from minesweeper.engine.level import Cell


class Rule(StrEnum):
    SATISFIED = "satisfied"
    JUST_ENOUGH = "just-enough"
    PAIR = "pair"
    ONE_ONE = "1-1"
    ONE_TWO = "1-2"
    ONE_TWO_ONE = "1-2-1"
    ONE_TWO_TWO_ONE = "1-2-2-1"
    COUNT = "mine-count"
    ARRANGEMENTS = "arrangements"


class Deduction(NamedTuple):
    rule: Rule
    numbers: tuple[Cell, ...]
    safe: tuple[Cell, ...]
    mines: tuple[Cell, ...]
    given: tuple[Cell, ...]  # covered squares, settled earlier, that it rests on
    reason: str
    shared: tuple[Cell, ...] = ()  # the covered squares that both numbers of a pair touch


class Number(NamedTuple):
    """An open square: `need` more mines lie in `unknown`, once its `settled` neighbours are allowed for."""

    cell: Cell
    shown: int
    need: int
    unknown: frozenset[Cell]
    settled: frozenset[Cell]


def mines_in_words(count: int) -> str:
    return "1 mine" if count == 1 else f"{count} mines"


def deduction(
    rule: Rule, numbers: list[Number], safe: frozenset[Cell], mines: frozenset[Cell], reason: str
) -> Deduction:
    given = {cell for number in numbers for cell in number.settled}
    cells = tuple(number.cell for number in numbers)
    return Deduction(rule, cells, tuple(sorted(safe)), tuple(sorted(mines)), tuple(sorted(given)), reason)


def read_alone(number: Number) -> Deduction | None:
    shown, unknown = number.shown, number.unknown
    if number.need == 0:
        if shown:
            reason = f"This {shown} already touches {'its mine' if shown == 1 else f'its {shown} mines'}, so "
            reason += "its other covered neighbour is" if len(unknown) == 1 else "its other neighbours are"
        else:
            reason = "A blank touches no mine, so its neighbours are"
        return deduction(Rule.SATISFIED, [number], unknown, frozenset(), reason + " safe.")
    if number.need == len(unknown):
        squares = "one covered square" if shown == 1 else f"{shown} covered squares"
        opening = "Safe squares aside, this" if len(number.settled) > shown - number.need else "This"
        ending = "that is its mine" if shown == 1 else "both are mines" if shown == 2 else "all are mines"
        reason = f"{opening} {shown} touches only {squares}, so {ending}."
        return deduction(Rule.JUST_ENOUGH, [number], frozenset(), unknown, reason)
    return None


def read_in_line(first: Number, numbers: Mapping[Cell, Number]) -> Iterator[Deduction]:
    """1-2-1 and 1-2-2-1, running right or down from `first`."""
    if first.need != 1:
        return
    x, y = first.cell
    for dx, dy in ((1, 0), (0, 1)):
        line = [first]
        while len(line) < 4 and (following := numbers.get((x + dx * len(line), y + dy * len(line)))):
            line.append(following)
            if following.need != 2 or len(following.unknown) != 3:
                break
        if len(line) < 3 or line[-1].need != 1:
            continue
        past_first, past_last = line[1].unknown - first.unknown, line[-2].unknown - line[-1].unknown
        mines = past_first | past_last
        if not (len(past_first) == len(past_last) == 1 and len(mines) == 2):
            continue
        if any(len(number.unknown & mines) != number.need for number in line):
            continue
        safe = frozenset().union(*(number.unknown for number in line)) - mines
        rule = Rule.ONE_TWO_ONE if len(line) == 3 else Rule.ONE_TWO_TWO_ONE
        reason = f"{_reads(line)}: each 1 can supply only one mine to the 2 beside it, so the 2's far "
        reason += f"square is a mine. That puts the mines by the {'1s' if len(line) == 3 else '2s'}"
        yield deduction(rule, line, safe, mines, reason + ", and the rest is safe.")


def read_together(low: Number, high: Number) -> Deduction | None:
    """`high` needs so many more mines than `low` that they fill the squares it alone touches."""
    mines, safe = high.unknown - low.unknown, low.unknown - high.unknown
    if high.need - low.need != len(mines) or not (mines or safe):
        return None

    def found(rule: Rule, numbers: list[Number], reason: str) -> Deduction:
        shared = tuple(sorted(low.unknown & high.unknown))
        return deduction(rule, numbers, safe, mines, reason)._replace(shared=shared)

    beside = abs(low.cell[0] - high.cell[0]) + abs(low.cell[1] - high.cell[1]) == 1
    if beside and (low.need, high.need, len(high.unknown)) == (1, 1, 2):
        reason = (
            f"{_reads([high, low])}: one 1 touches just two squares, and both touch the other 1. "
            "They share that mine, so the other's further squares are safe."
        )
        return found(Rule.ONE_ONE, [high, low], reason)
    if beside and (low.need, high.need) == (1, 2):
        reason = (
            f"{_reads([low, high])}: the shared squares can hold only one mine, so the 2's far square is "
            f"a mine{'. The 1 must share its mine, so its other squares are safe' if safe else ''}."
        )
        return found(Rule.ONE_TWO, [low, high], reason)
    same = low.shown == high.shown
    one, other = (f"one {low.shown}", "the other") if same else (f"the {high.shown}", f"the {low.shown}")
    needs = f"{one.capitalize()} needs {mines_in_words(high.need)}{' more' * (high.need < high.shown)}"
    rest = f"That satisfies {other}, whose unshared {'square is' if len(safe) == 1 else 'squares are'} safe."
    if not mines:
        reason = f"{needs}, in squares that it shares with {other}. {rest}"
    else:
        reason = f"{needs}, and can share only {low.need} with {other}, so its unshared "
        reason += "square is a mine." if len(mines) == 1 else "squares are mines."
        reason += f" {rest}" * bool(safe)
    return found(Rule.PAIR, [high, low], reason)


def _reads(line: list[Number]) -> str:
    pattern = "-".join(str(number.need) for number in line)
    if all(number.need == number.shown for number in line):
        return pattern
    return f"Without the mines already found, these read {pattern}"
