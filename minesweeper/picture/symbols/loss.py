"""This module recognises a lost game by the mines that its screenshot shows, and finds the dug one."""

from math import dist

from minesweeper.engine.grid import Cell
from minesweeper.picture.symbols.corroboration import Corroboration
from minesweeper.picture.symbols.cover import neighbours
from minesweeper.picture.symbols.looks import ground_of
from minesweeper.picture.symbols.naming import Naming

_OTHER_GROUND = 60  # in levels of 255
_SAME_MINE = 70
_LIKE_OPEN = 30
_MANY = 6


def name_mines(naming: Naming, checked: Corroboration) -> None:
    """The dug mine becomes `!`, and a wrong flag `X`.

    In a game that is not lost, a round figure only marks a covered square.
    """
    symbols = naming.symbols
    rounds = {cell for cell, symbol in symbols.items() if symbol == "*"}
    mines = _commonest_kind(naming, rounds - checked.doubts)
    dug = _dug_mine(naming, checked) if rounds else None
    figures = {cell: square.figure for cell, square in naming.squares.items() if square.figure}
    strange = {cell for cell, figure in figures.items() if cell in checked.doubts or figure.is_round}
    wrong_flags = {cell for cell, figure in figures.items() if figure.is_crossed_out}
    strange -= wrong_flags
    strange -= checked.cut_off.union(cell for cell in mines if checked.chances.get(cell) != 0)
    ticks = [cell for cell, figure in figures.items() if symbols[cell] == "#" and not figure.is_faint]
    is_marked = len(strange) > bool(dug) + 1 + len(mines) // 8 or len(ticks) > 2 + len(mines) // 8
    inks = (figures[cell].colour for cell in mines)
    could_be_ticks = len(mines) < _MANY and any(max(ink) - min(ink) > 100 for ink in inks)
    could_be_a_label = dug is not None and dug not in rounds and not naming.cover.is_proved
    could_be_all = bool(mines) and not (could_be_ticks or is_marked or could_be_a_label)
    shows_all = could_be_all and _accounts_for_every_number(naming, checked.doubts, mines)
    shows_all = shows_all and (dug in rounds or _are_no_helpers_marks(naming, checked, mines))
    is_lost = shows_all or (dug in rounds and len(rounds) == 1)
    for cell in rounds - (mines if is_lost else set()):
        symbols[cell] = "#"
        if is_lost or figures[cell].has_two_colours or naming.cover.openness(naming.squares[cell].look) > 0.5:
            checked.doubts.add(cell)
    if is_lost:
        symbols |= dict.fromkeys(wrong_flags, "X")
        checked.doubts -= wrong_flags - checked.cut_off
    else:
        checked.doubts |= wrong_flags
    if is_lost and dug:
        symbols[dug] = "!"
        checked.doubts.discard(dug)


def _are_no_helpers_marks(naming: Naming, checked: Corroboration, mines: set[Cell]) -> bool:
    """A helper marks covered squares that are provably mines. A loss uncovers them, or shows others too."""
    grounds = [
        group.look[:3] for group in naming.groups if group.likeliest.isdigit() and len(group.cells) > 1
    ]
    uncovered = sum(
        any(dist(naming.squares[cell].look[:3], ground) < _LIKE_OPEN for ground in grounds) for cell in mines
    )
    unproved = sum(checked.chances.get(cell) != 1 for cell in mines)
    return 2 * max(uncovered * naming.cover.is_known, unproved) > len(mines)


def _commonest_kind(naming: Naming, rounds: set[Cell]) -> set[Cell]:
    groups = [group for group in naming.groups if not rounds.isdisjoint(group.cells)]
    if not groups:
        return set()
    colour = max(groups, key=lambda group: len(group.cells)).figure.colour
    kind = (group.cells for group in groups if dist(group.figure.colour, colour) < _SAME_MINE)
    return rounds & set[Cell]().union(*kind)


def _accounts_for_every_number(naming: Naming, doubts: set[Cell], mines: set[Cell]) -> bool:
    """A helper marks only the mines that are certain, where a loss shows them all."""
    symbols = naming.symbols
    met = strained = 0
    for cell in set(naming.numbers()) - doubts:
        around = neighbours(cell)
        shown = sum(near in mines for near in around)
        unknown = sum(
            near in doubts or symbols.get(near, "F") in "F*" for near in around if near not in mines
        )
        if not shown <= int(symbols[cell]) <= shown + unknown:
            return False
        met += shown > 0
        strained += sum(symbols.get(near, "F") in "F*" for near in around) < int(symbols[cell])
    return met > 2 * strained


def _dug_mine(naming: Naming, checked: Corroboration) -> Cell | None:
    """It alone has a fiery ground."""
    fiery = []
    for cell, square in naming.squares.items():
        red, green, blue = ground_of(square.look)
        could_be_a_mine = cell in checked.doubts or naming.symbols[cell] in "*F"
        if could_be_a_mine and red > 150 and red - blue > 110 and red - green > _OTHER_GROUND:
            fiery += [cell] if checked.chances.get(cell) != 0 else []
    return fiery[0] if len(fiery) == 1 else None
