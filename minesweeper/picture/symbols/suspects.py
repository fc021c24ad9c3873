"""Suspects are the squares of a screenshot whose appearance alone does not confirm the symbol read there."""

from collections.abc import Iterator
from itertools import product
from math import dist, inf

from minesweeper.engine.grid import Cell
from minesweeper.picture.edges import along
from minesweeper.picture.symbols.cover import stretches
from minesweeper.picture.symbols.groups import Group, has_usual_hue
from minesweeper.picture.symbols.looks import Look, without_rim
from minesweeper.picture.symbols.naming import GOOD_LIKENESS, Naming
from minesweeper.picture.symbols.shapes import unlikeness

_CLEAR_LEAD = 0.05  # in cost, of one name over the next
_LONE_LEAD = 0.04
_CLEAR_LIKENESS = 0.16
_PLAIN_DIGIT = 0.1
_FEW = 2
_TALLEST_FAINT_DIGIT = 29  # of 40: a taller one is the bevel of a covered square, on a lattice that is out
_WORST_LIKENESS = 0.36
_WORST_MODEL = 0.28
_SAME_INK = 45  # in levels of 255, as are the next four
_SAME_GROUND = 20
_SAME_PLAIN = 9
_LEAST_GAP = 5
BLOT = 36
_SAME_FIGURE = 0.2


def suspect_groups(naming: Naming) -> list[Group]:
    return [group for group in naming.groups if _is_suspect(group, naming)]


def _is_suspect(group: Group, naming: Naming) -> bool:
    symbol = group.likeliest
    cost, next_cost = sorted(group.costs.values())[:2]
    if cost > _WORST_LIKENESS or next_cost - cost < _CLEAR_LEAD:
        return True
    if symbol == "#":
        return group.figure.is_faint and group.likenesses["F"] < GOOD_LIKENESS
    if not symbol.isdigit():
        return _is_odd_mark(group, naming)
    if group.figure.is_faint and group.figure.box.h > _TALLEST_FAINT_DIGIT:
        return True
    is_clear = cost < _CLEAR_LIKENESS and _lead(group, naming) > _LONE_LEAD + cost / 2
    if has_odd_ground(group, naming) and not (is_clear and _is_tinted(naming)):
        return True
    namesakes = [each for each in naming.groups if each.likeliest == symbol]
    model = min(namesakes, key=lambda each: each.costs[symbol] - 0.02 * min(len(each.cells), 5))
    if group is model:
        is_lone = len(group.cells) <= _FEW and not (is_clear and group.figure.is_tidy)
        return is_lone or cost > _WORST_MODEL
    has_its_ink = dist(group.figure.colour, model.figure.colour) < _SAME_INK
    is_its_ink_alone = has_its_ink and all(
        each.likeliest == symbol or dist(group.figure.colour, each.figure.colour) > _SAME_INK
        for each in naming.groups
        if each.likeliest.isdigit()
    )
    unlike = unlikeness(group.shape, model.shape)
    if has_its_ink:
        return not (is_clear or unlike < _SAME_FIGURE or (is_its_ink_alone and cost < 1.3 * GOOD_LIKENESS))
    return not (is_clear and unlike < _SAME_FIGURE)


def overruled_digits(naming: Naming) -> list[Group]:
    """Each has just the shape of one digit, but its ground or its neighbours gave it another name."""
    found = []
    for group in naming.groups:
        symbol, runner_up = sorted(group.likenesses, key=group.likenesses.__getitem__)[:2]
        likeness = group.likenesses[symbol]
        is_plain = likeness < _PLAIN_DIGIT and group.likenesses[runner_up] > likeness + _PLAIN_DIGIT
        is_a_pole = symbol == "1" and group.likeliest == "F" and naming.cover.is_proved
        is_a_pole = is_a_pole and not has_usual_hue("1", group.figure)
        if symbol.isdigit() and is_plain and symbol != group.likeliest and not is_a_pole:
            found.append(group)
    return found


def _lead(group: Group, naming: Naming) -> float:
    """Over the next name, of those that are not plainly another figure's on this board."""
    taken = {
        other.likeliest
        for other in naming.groups
        if len(other.cells) > _FEW
        and other.costs[other.likeliest] < group.costs.get(other.likeliest, 0) - 0.1
        and unlikeness(other.shape, group.shape) > 0.1
    }
    rivals = (cost for symbol, cost in group.costs.items() if symbol not in {*taken, group.likeliest})
    return min(rivals) - group.costs[group.likeliest]


def has_odd_ground(group: Group, naming: Naming) -> bool:
    """Neither covered nor like that of most numbers, as on a label or a card."""
    numbers = _clearest_numbers(naming)
    alike = sum(len(each.cells) for each in numbers if dist(each.look[:3], group.look[:3]) < _SAME_GROUND)
    return naming.cover.openness(group.look) > 0.5 and 3 * alike < sum(len(each.cells) for each in numbers)


def _clearest_numbers(naming: Naming) -> list[Group]:
    """A poor likeness of a digit may be a mark on a covered square, so it does not show the open ground."""
    numbers = [each for each in naming.groups if each.likeliest.isdigit()]
    return [each for each in numbers if each.likenesses[each.likeliest] < _CLEAR_LIKENESS] or numbers


def _is_tinted(naming: Naming) -> bool:
    """Some games give each number a ground of its own."""
    commonest = {
        group.likeliest: group.look for group in sorted(naming.groups, key=lambda each: len(each.cells))
    }
    return "1" in commonest and "2" in commonest and dist(commonest["1"], commonest["2"]) > _SAME_PLAIN


def _is_odd_mark(group: Group, naming: Naming) -> bool:
    """A flag or a mine that is no good likeness of one, nor like those that are, may be a pointer."""
    symbol = group.likeliest
    namesakes = [each for each in naming.groups if each.likeliest == symbol]
    kin = sum(len(each.cells) for each in namesakes if _are_kin(each, group))
    flags = (each for each in naming.groups if each.likeliest == "F")
    if symbol == "?" and any(dist(each.figure.colour, group.figure.colour) < _SAME_INK for each in flags):
        return True
    if kin <= _FEW < sum(len(each.cells) for each in namesakes) - kin:
        return True
    if symbol == "F" and _is_a_stray_flag(group, namesakes, naming):
        return True
    if group.likenesses[symbol] < GOOD_LIKENESS:
        return False
    return kin <= _FEW or (naming.cover.is_known and has_odd_ground(group, naming))


def _is_a_stray_flag(group: Group, flags: list[Group], naming: Naming) -> bool:
    """It is only a fair likeness, and is far from the cover's look or from the ink of the clear flags."""
    cover = naming.cover
    if cover.is_proved:
        is_off_cover = cover.openness(group.look) > 0.7 and any(
            cover.openness(each.look) < 0.35 for each in flags
        )
    else:
        is_off_cover = cover.is_known and cover.openness(group.look) > 2
    clear = (each for each in flags if each.likenesses["F"] < GOOD_LIKENESS / 2)
    likeness = group.likenesses["F"]
    has_other_marks = any(each.likeliest in "#*" and not each.figure.is_faint for each in naming.groups)
    ink_gaps = (dist(each.figure.colour, group.figure.colour) for each in clear)
    ink_gap = min(ink_gaps, default=inf if has_other_marks and likeness > GOOD_LIKENESS else 0)
    return likeness > 0.75 * GOOD_LIKENESS and (is_off_cover or ink_gap > 3 * _SAME_INK)


def _are_kin(one: Group, other: Group) -> bool:
    """A small flag's shape changes with the pixels that it falls on, but its two colours stay."""
    are_painted = one.figure.has_two_colours and other.figure.has_two_colours
    have_one_ink = dist(one.figure.colour, other.figure.colour) < _SAME_INK
    return unlikeness(one.shape, other.shape) < _SAME_FIGURE * (2 if are_painted and have_one_ink else 1)


def is_on_open_ground(look: Look, naming: Naming) -> bool:
    """Like that of a number which is beyond doubt."""
    clear = (group for group in naming.groups if group.likeliest.isdigit() and len(group.cells) > 1)
    return any(
        group.likenesses[group.likeliest] < GOOD_LIKENESS and dist(look, group.look) < _SAME_GROUND
        for group in clear
    )


def suspect_plain_squares(naming: Naming) -> Iterator[Cell]:
    """A plain square needs others that look like it. A blank's ground may instead be that of a number."""
    plain = {cell: square.look for cell, square in naming.squares.items() if not square.figure}
    grounds = [group.look for group in _clearest_numbers(naming)]
    blanks = {cell for cell in plain if naming.symbols[cell] == "."}
    for stretch in stretches(blanks):
        touching = {cell for cell in stretch if naming.touches_cover(cell)}
        for cell in stretch:
            from_numbers = min((dist(plain[cell], ground) for ground in grounds), default=inf)
            has_kin = _LEAST_GAP <= naming.cover.gap < inf and not touching and _has_kin(cell, blanks, naming)
            is_clear = naming.cover.openness(plain[cell]) >= 0.55 and cell not in touching
            if not (is_clear and (from_numbers < _SAME_GROUND or has_kin)):
                yield cell
    covered = plain.keys() - blanks
    is_borne_out = _is_cover_borne_out(naming, covered, bool(blanks))
    yield from (cell for cell in covered if not is_borne_out or naming.cover.openness(plain[cell]) >= 0.35)
    yield from _of_open_colour(naming, covered, grounds)
    yield from _unlike_the_cover(naming, covered)
    yield from _blotted(naming, covered, BLOT)
    if any(group.figure.is_faint and group.likeliest.isdigit() for group in naming.groups):
        yield from _blotted(naming, blanks, 0)


def _of_open_colour(naming: Naming, covered: set[Cell], grounds: list[Look]) -> list[Cell]:
    """Where the cover has a colour of its own, a square with that of the numbers is no part of it."""
    colours = {look[:3] for look in grounds}
    gaps = {
        cell: min((dist(naming.squares[cell].look[:3], each) for each in colours), default=inf)
        for cell in covered
    }
    has_own_colour = 2 * sum(gap > 1.5 * _SAME_GROUND for gap in gaps.values()) > len(gaps)
    return [cell for cell, gap in gaps.items() if has_own_colour and gap < _SAME_PLAIN]


def _blotted(naming: Naming, cells: set[Cell], least: float) -> Iterator[Cell]:
    """A figure may be too faint to make out, and still stir a square where the others are calm."""
    levels = sorted(naming.squares[cell].unevenness for cell in cells)
    usual = levels[len(levels) * 3 // 4] if levels else 0
    return (cell for cell in cells if naming.squares[cell].unevenness > max(2.5 * usual, least))


def _unlike_the_cover(naming: Naming, covered: set[Cell]) -> Iterator[Cell]:
    """The cover's look may change little by little away from the numbers. Where it leaps, the page begins."""
    marked = [cell for cell, symbol in naming.symbols.items() if symbol not in "#."]
    for axis, way in product((0, 1), (1, -1)):
        step = along(axis, way)
        last = max((way * cell[axis] for cell in marked), default=0)
        leaps: dict[int, list[float]] = {}
        for x, y in covered:
            if way * (x, y)[axis] > last and (inner := (x - step[0], y - step[1])) in covered:
                leap = dist(*(without_rim(naming.squares[each].look, step) for each in ((x, y), inner)))
                leaps.setdefault(way * (x, y)[axis], []).append(leap)
        page = min(
            (line for line, found in leaps.items() if min(found) > 0.6 * naming.cover.gap), default=inf
        )
        yield from (cell for cell in covered if way * cell[axis] >= page)


def _is_cover_borne_out(naming: Naming, covered: set[Cell], has_blanks: bool) -> bool:
    """Or else it may be the page beside the board, or blanks that look unlike the numbers."""
    if naming.cover.gap < _LEAST_GAP:
        return False
    flags = (group for group in naming.groups if group.likeliest == "F")
    bears_a_flag = any(
        naming.cover.openness(group.look) < 0.35 and group.likenesses["F"] < GOOD_LIKENESS for group in flags
    )
    columns = {x for (x, _), symbol in naming.symbols.items() if symbol not in "#."}
    rows = {y for (_, y), symbol in naming.symbols.items() if symbol not in "#."}
    lies_among_numbers = any(x in columns and y in rows for x, y in covered)
    is_distinct = lies_among_numbers and has_blanks and naming.cover.gap > _SAME_GROUND
    return naming.cover.is_proved or bears_a_flag or is_distinct


def _has_kin(cell: Cell, others: set[Cell], naming: Naming) -> bool:
    look = naming.squares[cell].look
    looks = (naming.squares[other].look for other in others if other != cell)
    return any(dist(look, other) < _SAME_PLAIN for other in looks)
