"""Naming gives each square of a screenshot its likeliest symbol, by its shape, background and neighbours."""

from minesweeper.base.work import Task
from minesweeper.engine.grid import Cell
from minesweeper.picture.symbols.cover import CoverLook, neighbours
from minesweeper.picture.symbols.groups import Group, find_groups
from minesweeper.picture.symbols.looks import Square

GOOD_LIKENESS = 0.2

_BROKEN_COST = 0.5  # for a group all of whose numbers would be impossible
_MOST_GROUPS = 300


class Naming:
    """A naming holds the symbol chosen for each square. Squares are counted from the board's top left."""

    def __init__(self, squares: dict[Cell, Square], width: int, height: int) -> None:
        self.squares = squares
        self.width = width
        self.height = height
        self.groups: list[Group] = []
        self.cover = CoverLook()
        self.symbols: dict[Cell, str] = {}

    def rows(self, changes: dict[Cell, str] | None = None) -> tuple[str, ...]:
        symbols = self.symbols | (changes or {})
        return tuple("".join([symbols[x, y] for x in range(self.width)]) for y in range(self.height))

    def numbers(self) -> list[Cell]:
        return [cell for cell, symbol in self.symbols.items() if symbol.isdigit()]

    def alike(self) -> dict[Cell, int]:
        """A number for each square with a figure, which those that look the same share."""
        kinds: list[Group] = []
        alike: dict[Cell, int] = {}
        for group in sorted(self.groups, key=lambda group: -len(group.cells)):
            same = (kind for kind in kinds if kind.likeliest == group.likeliest)
            is_flag = group.likeliest == "F"
            like = (kind for kind in same if is_flag or kind.is_like(group.look, group.figure, 2))
            kind = next(like, group)
            if kind is group:
                kinds.append(group)
            alike |= dict.fromkeys(group.cells, kinds.index(kind))
        return alike

    def name_squares(self) -> Task[bool]:
        """False if they are too unlike a board's to be worth more work."""
        self.groups = yield from find_groups(self.squares)
        self._write_groups()
        if not self._clear_numbers() or len(self.groups) > _MOST_GROUPS + len(self.squares) // 20:
            self.symbols = dict.fromkeys(self.squares, "#")
            return False
        yield from self.cover.learn(self.squares, self._clear_numbers())
        for group in self.groups:
            self._weigh_ground(group)
            yield
        self._write_groups()
        yield from self._name_plain_squares()
        own_costs = [group.costs for group in self.groups]
        for _ in range(2):  # the second time, the neighbours have better names
            for group, costs in zip(self.groups, own_costs, strict=True):
                group.costs = costs.copy()
                self._weigh_neighbours(group)
                yield
            self._write_groups()
        return True

    def rename(self, group: Group, symbol: str) -> None:
        group.costs[symbol] = group.costs[group.likeliest] - 1e-9
        self._write_groups()

    def _write_groups(self) -> None:
        for group in self.groups:
            self.symbols |= dict.fromkeys(group.cells, group.likeliest)

    def _clear_numbers(self) -> dict[Cell, int]:
        """Those that their shape alone names well."""
        named = ((group, group.likeliest) for group in self.groups if group.likeliest.isdigit())
        return {
            cell: int(digit)
            for group, digit in named
            if group.costs[digit] < max(GOOD_LIKENESS, min(group.costs["F"] - 0.12, 0.45))
            for cell in group.cells
        }

    def _weigh_ground(self, group: Group) -> None:
        """What stands on a covered square is no number, and is a flag unless it is clearly not."""
        openness = sorted(self.cover.openness(self.squares[cell].look) for cell in group.cells[:9])
        cover = min(max((0.7 - openness[len(openness) // 2]) / 0.3, 0), 1)
        costs = group.costs
        for symbol in "12345678":
            costs[symbol] += 0.4 * cover
        costs["*"] += 0.1 * cover
        costs["F"] += 0.05 * (1 - cover)
        costs["?"] += 0.15 * (1 - cover)
        if cover > 0.8:
            is_ornament = group.is_ornament
            costs["F"] = costs["F"] if is_ornament else min(costs["F"], 0.25 if len(group.cells) > 1 else 0.4)
            costs["#"] = 0.25 if is_ornament else 0.45
            if group.figure.is_faint:  # a gloss, unless it has just a flag's shape
                costs["#"] = costs["F"] + 0.01 if group.likenesses["F"] < 0.75 * GOOD_LIKENESS else 0.08

    def _name_plain_squares(self) -> Task[None]:
        """No blank touches a covered square, which settles those whose look is half way."""
        openness = {}
        for cell, square in self.squares.items():
            if not square.figure:
                openness[cell] = self.cover.openness(square.look)
                self.symbols[cell] = "#" if openness[cell] < 0.35 else "."
                yield
        unclear = [cell for cell in openness if 0.35 <= openness[cell] < 0.65]
        for cell in [cell for cell in unclear if self.touches_cover(cell)]:
            self.symbols[cell] = "#"

    def touches_cover(self, cell: Cell) -> bool:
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
            touched = {near for cell in group.cells for near in neighbours(cell)}
            beside = {near for near in touched if self.symbols.get(near, "").isdigit()}
            crowded = sum(self._flags_around(cell) > int(self.symbols[cell]) for cell in beside)
            group.costs["F"] += crowded / (len(beside) or 1)
        by_blanks = sum("." in around for around in arounds) / len(arounds)
        for symbol in "F?*":
            group.costs[symbol] += _BROKEN_COST * by_blanks

    def _flags_around(self, cell: Cell) -> int:
        return sum(self.symbols.get(near) == "F" for near in neighbours(cell))
