"""Checks a hint as a person would, from its marks and the numbers on the board. It uses no solver."""

from itertools import product

from minesweeper.solver.rules import LineKind


def check_hint(position, steps):
    """A flag counts as a known mine, so the position must have no wrong one."""
    clues = {clue.shown_at: clue for clue in position.clues()}
    known = dict.fromkeys(position.flags, True)
    cases = []  # what is supposed, innermost last
    counted = []
    for step in steps:
        marks = step.pointers
        kind = step.line.kind if step.line else None
        said = step.line.step if step.line else marks
        claims = dict.fromkeys(said.safe, False) | dict.fromkeys(said.mines, True)
        assert len(marks.numbers) <= 4
        if kind is LineKind.SUPPOSE or kind is LineKind.CASE:
            assert len(claims) == 1
            assert bool(cases) == (kind is LineKind.CASE)
            cases.append({"opening": claims, "known": dict(cases[-1]["known"] if cases else known) | claims})
            continue
        if kind is LineKind.INSTEAD or (
            cases and not kind
        ):  # A supposition has failed, so its opposite holds.
            failed = cases.pop()
            assert failed["is_broken"]
            assert claims == {cell: not is_mine for cell, is_mine in failed["opening"].items()}
            assert bool(cases) == bool(kind)
            (cases[-1]["known"] if cases else known).update(claims)
            continue
        facts = cases[-1]["known"] if cases else known
        counted += marks.groups
        deduction = step.line.step if step.line else step.deduction
        if kind is LineKind.GROUPS:
            continue
        if deduction and deduction.bound:
            follows = _by_count(clues, clues[deduction.within and deduction.within.cell], counted, facts)
            counted = []
        else:
            follows = _by_numbers([clues[cell] for cell in marks.numbers], facts)
        if kind is LineKind.BROKEN:
            assert follows is None
            cases[-1]["is_broken"] = True
        else:
            assert claims.items() <= (follows | facts).items()
            facts.update(claims)
    assert not cases


def _ways(clues, facts):
    """Every way to fill the clues' squares. Those that touch the same clues are filled as one."""
    parts = {}
    for cell in {cell for clue in clues for cell in clue.squares} - facts.keys():
        parts.setdefault(tuple(cell in clue.squares for clue in clues), []).append(cell)
    needs = [clue.mines - sum(facts.get(cell, False) for cell in clue.squares) for clue in clues]
    for counts in product(*(range(len(cells) + 1) for cells in parts.values())):
        seen = [
            sum(count for key, count in zip(parts, counts, strict=True) if key[at])
            for at in range(len(clues))
        ]
        if seen == needs:
            yield list(zip(parts.values(), counts, strict=True))


def _by_numbers(clues, facts):
    """What holds however the numbers are met, or None if they cannot be."""
    outcomes = [
        {cell: bool(count) for cells, count in way if count in (0, len(cells)) for cell in cells}
        for way in _ways(clues, facts)
    ]
    return dict(set.intersection(*(set(outcome.items()) for outcome in outcomes))) if outcomes else None


def _by_count(clues, whole, groups, facts):
    rest = set(whole.squares - facts.keys())
    least = most = 0
    for group in groups:
        assert group.squares <= rest
        rest -= group.squares
        number = clues[group.shown_at]
        need = number.mines - sum(facts.get(cell, False) for cell in number.squares)
        elsewhere = len(number.squares - facts.keys() - group.squares)
        assert group.squares <= number.squares
        assert group.mines in (need - elsewhere, need)
        least += need - elsewhere
        most += need
    left = whole.mines - sum(facts.get(cell, False) for cell in whole.squares)
    if not least <= left <= most + len(rest):
        return None
    return dict.fromkeys(rest, left != least) if left in (least, most + len(rest)) else {}
