"""Giving each square its symbol: by shape, by ground, and by which naming lets the numbers all be true."""

from contextlib import suppress
from math import dist, inf

from minesweeper.base.work import Task
from minesweeper.engine.level import Cell
from minesweeper.picture.cover import CoverLook, neighbours
from minesweeper.picture.groups import Group, find_groups
from minesweeper.picture.looks import Square
from minesweeper.solver.budget import Budget
from minesweeper.solver.clash import clashing_numbers
from minesweeper.solver.errors import Contradiction, GaveUp
from minesweeper.solver.excerpt import Excerpt
from minesweeper.solver.odds import find_odds

_CLEAR_LEAD = 0.05  # in cost, of one name over the next that fits
_GOOD_LIKENESS = 0.2
_WORST_LIKENESS = 0.36
_SAME_GROUND = 20  # in levels of 255
_WORTH_TRYING = 0.2
_BROKEN_COST = 0.5  # for a group all of whose numbers would be impossible
_CHECK_BUDGET = 60_000
_MOST_CHECKS = 60
_MOST_GROUPS = 300


class Naming:
    """Squares are counted from the top left of the board."""

    def __init__(self, squares: dict[Cell, Square], width: int, height: int) -> None:
        self._squares = squares
        self._width = width
        self._height = height
        self._groups: list[Group] = []
        self._cover = CoverLook()
        self._checks_left = _MOST_CHECKS
        self.symbols: dict[Cell, str] = {}
        self.doubts: set[Cell] = set()

    def rows(self, changes: dict[Cell, str] | None = None) -> tuple[str, ...]:
        symbols = self.symbols | (changes or {})
        return tuple("".join([symbols[x, y] for x in range(self._width)]) for y in range(self._height))

    def numbers(self) -> list[Cell]:
        return [cell for cell, symbol in self.symbols.items() if symbol.isdigit()]

    def alike(self) -> dict[Cell, int]:
        """A number for each square with a figure or in doubt, which those that look the same share."""
        kinds: list[Group] = []
        alike = dict.fromkeys(self.doubts, -1)
        for group in sorted(self._groups, key=lambda group: -len(group.cells)):
            same = (kind for kind in kinds if kind.likeliest == group.likeliest)
            kind = next(
                (
                    kind
                    for kind in same
                    if group.likeliest == "F" or kind.is_like(group.look, group.figure, 1.7)
                ),
                group,
            )
            if kind is group:
                kinds.append(group)
            alike |= dict.fromkeys(group.cells, kinds.index(kind))
        return alike

    def name_squares(self) -> Task[None]:
        self._groups = yield from find_groups(self._squares)
        self._write_groups()
        if not self._clear_numbers() or len(self._groups) > _MOST_GROUPS + len(self._squares) // 20:
            self.symbols = {}
            return
        yield from self._cover.learn(self._squares, self._clear_numbers())
        for group in self._groups:
            self._weigh_ground(group)
            yield
        self._write_groups()
        yield from self._name_plain_squares()
        own_costs = [group.costs for group in self._groups]
        for _ in range(2):  # the second time, the neighbours have better names
            for group, costs in zip(self._groups, own_costs, strict=True):
                group.costs = costs.copy()
                self._weigh_neighbours(group)
                yield
            self._write_groups()
        yield from self._make_consistent()
        yield from self._find_doubts()

    def _write_groups(self) -> None:
        for group in self._groups:
            self.symbols |= dict.fromkeys(group.cells, group.likeliest)

    def _clear_numbers(self) -> dict[Cell, int]:
        """Those that their shape alone names well."""
        named = ((group, group.likeliest) for group in self._groups if group.likeliest.isdigit())
        return {
            cell: int(digit)
            for group, digit in named
            if group.costs[digit] < max(_GOOD_LIKENESS, group.costs["F"] - 0.12)
            for cell in group.cells
        }

    def _weigh_ground(self, group: Group) -> None:
        """What stands on a covered square is no number, and is a flag unless it is clearly not."""
        openness = sorted(self._cover.openness(self._squares[cell].look) for cell in group.cells[:9])
        cover = min(max((0.7 - openness[len(openness) // 2]) / 0.3, 0), 1)
        costs = group.costs
        for symbol in "12345678*":
            costs[symbol] += 0.4 * cover
        costs["F"] += 0.05 * (1 - cover)
        costs["?"] += 0.15 * (1 - cover)
        if cover > 0.8:
            costs["F"] = min(costs["F"], 0.25 if len(group.cells) > 1 else 0.4)
            costs["#"] = 0.08 if group.figure.is_faint else 0.45

    def _name_plain_squares(self) -> Task[None]:
        """No blank touches a covered square, which settles those whose look is half way."""
        openness = {}
        for cell, square in self._squares.items():
            if not square.figure:
                openness[cell] = self._cover.openness(square.look)
                self.symbols[cell] = "#" if openness[cell] < 0.35 else "."
                yield
        unclear = [cell for cell in openness if 0.35 <= openness[cell] < 0.65]
        for cell in [cell for cell in unclear if self._touches_cover(cell)]:
            self.symbols[cell] = "#"
        for cell in [cell for cell in openness if self.symbols[cell] == "."]:
            if self._touches_cover(cell) or openness[cell] < 0.55:
                self.doubts.add(cell)

    def _touches_cover(self, cell: Cell) -> bool:
        return any(self.symbols.get(near, ".") in "#F?" for near in neighbours(cell))

    def _weigh_neighbours(self, group: Group) -> None:
        """A number needs that many covered neighbours, and seldom has more flags than that beside it."""
        arounds = [[self.symbols.get(near, " ") for near in neighbours(cell)] for cell in group.cells]
        rooms = [sum(symbol in "#F?* " for symbol in around) for around in arounds]
        flags = [around.count("F") for around in arounds]
        for number in range(1, 9):
            broken = sum(room < number for room in rooms) + sum(count > number for count in flags) / 3
            group.costs[str(number)] += _BROKEN_COST * broken / len(arounds)
        if "#" in group.costs and len(group.cells) > 8:  # covered squares may all bear an ornament
            beside = {
                near
                for cell in group.cells
                for near in neighbours(cell)
                if self.symbols.get(near, "").isdigit()
            }
            crowded = sum(self._flags_around(cell) > int(self.symbols[cell]) for cell in beside)
            group.costs["F"] += crowded / (len(beside) or 1)
        by_blanks = sum("." in around for around in arounds) / len(arounds)
        for symbol in "F?*":
            group.costs[symbol] += _BROKEN_COST * by_blanks

    def _flags_around(self, cell: Cell) -> int:
        return sum(self.symbols.get(near) == "F" for near in neighbours(cell))

    def _clash(self, changes: dict[Cell, str] | None = None) -> Task[Cell | None]:
        """A number that cannot be true, whatever lies beyond the picture."""
        self._checks_left -= 1
        excerpt = self._excerpt(changes)
        try:
            with suppress(GaveUp):
                yield from find_odds(excerpt.position(), Budget(_CHECK_BUDGET + 20 * len(self._squares)))
        except Contradiction as contradiction:
            return contradiction.square and excerpt.own_square(contradiction.square)
        return None

    def _excerpt(self, changes: dict[Cell, str] | None) -> Excerpt:
        return Excerpt.as_pictured(self.rows(changes))

    def _rivals(self, within: float) -> list[tuple[float, Group, str]]:
        """Other names for groups, the likeliest first, each with how far it is behind."""
        rivals = [
            (cost - group.costs[group.likeliest], group, symbol)
            for group in self._groups
            for symbol, cost in group.costs.items()
            if symbol != group.likeliest
        ]
        return sorted((rival for rival in rivals if rival[0] < within), key=lambda rival: rival[0])

    def _make_consistent(self) -> Task[None]:
        """Tries another name for one group. Numbers that still clash are in doubt."""
        if not (yield from self._clash()):
            return
        for behind, group, symbol in self._rivals(_WORTH_TRYING)[: _MOST_CHECKS // 2]:
            if not (yield from self._clash(dict.fromkeys(group.cells, symbol))):
                group.costs[group.likeliest] += 1
                self._write_groups()
                self.doubts.update(group.cells if behind > _CLEAR_LEAD else ())
                return
        hidden: dict[Cell, str] = {}
        while broken := (yield from self._clash(hidden)):
            if self._checks_left <= 0:
                self.doubts.update(self.numbers())
                return
            excerpt = self._excerpt(hidden)
            clash = yield from clashing_numbers(excerpt.position(), excerpt.position_square(broken))
            hidden |= dict.fromkeys(map(excerpt.own_square, clash), "#")
        self.doubts.update(hidden)

    def _find_doubts(self) -> Task[None]:
        for group in self._groups:
            is_poor = group.costs[group.likeliest] > _WORST_LIKENESS
            if is_poor or self._is_odd_one_out(group) or self._is_stray_flag(group):
                self.doubts.update(group.cells)
        if not self._cover.is_sure:
            self.doubts.update(cell for cell, symbol in self.symbols.items() if symbol == "#")
        is_consistent = not (yield from self._clash())
        for _, group, symbol in self._rivals(_CLEAR_LEAD):
            can_check = is_consistent and self._checks_left > 0
            if not (can_check and (yield from self._clash(dict.fromkeys(group.cells, symbol)))):
                self.doubts.update(group.cells)

    def _is_odd_one_out(self, group: Group) -> bool:
        """A poor likeness of a number, in another colour than the good likenesses of it."""
        symbol = group.likeliest
        good = [
            each for each in self._groups if each.likeliest == symbol and each.costs[symbol] < _GOOD_LIKENESS
        ]
        colours = [dist(each.figure.colour, group.figure.colour) for each in good]
        return symbol.isdigit() and min(colours, default=0) > 70

    def _is_stray_flag(self, group: Group) -> bool:
        """A lone and poor one, on the same ground as the numbers, is more likely a pointer."""
        if (
            group.likeliest not in "F?*"
            or len(group.cells) > 2
            or group.costs[group.likeliest] < _GOOD_LIKENESS
        ):
            return False
        numbers = (each for each in self._groups if each.likeliest.isdigit())
        nearest = min((dist(each.look, group.look) for each in numbers), default=inf)
        return self._cover.openness(group.look) > 0.7 and nearest < _SAME_GROUND
