"""Corroboration checks a screenshot's squares against each other. Any that nothing confirms stay in doubt."""

from itertools import repeat
from math import dist

from minesweeper.base.work import Task
from minesweeper.engine.grid import Cell
from minesweeper.picture.symbols.cover import holds_a_mine, median, neighbours, stretches
from minesweeper.picture.symbols.groups import Group
from minesweeper.picture.symbols.naming import GOOD_LIKENESS, Naming
from minesweeper.picture.symbols.suspects import (
    BLOT,
    has_odd_ground,
    is_on_open_ground,
    overruled_digits,
    suspect_groups,
    suspect_plain_squares,
)
from minesweeper.solver.budget import Budget
from minesweeper.solver.errors import Contradiction, GaveUp
from minesweeper.solver.odds.clash import clashing_numbers
from minesweeper.solver.odds.counting import find_odds
from minesweeper.solver.positions.position import Position

Chances = dict[Cell, float]

_WORTH_TRYING = 0.2  # in cost, behind the likeliest name
_CHECK_BUDGET = 60_000
_MOST_CHECKS = 40
_SMALL_GROUP = 4
_FEW_UNSEEN = 2
_WIDE = 25  # of 40, as are the next two
_SHORTEST_FLAG = 10
_NARROWEST_FLAG = 6
_SAME_GROUND = 20  # in levels of 255, as is the next
_ONLY_A_RIM = 14
_LEAST_LEAP = 8
_UNLIKE_COVER = 0.35


class Corroboration:
    """The check corrects symbols that the numbers prove wrong. It never relies on a square in doubt."""

    def __init__(self, naming: Naming, cut_off: set[Cell]) -> None:
        self.cut_off = cut_off
        self._naming = naming
        self._checks_left = _MOST_CHECKS
        self.clashing: set[Cell] = set()
        self.chances: Chances = {}  # of a mine, for the squares that are covered or in doubt
        self.doubts: set[Cell] = set()

    def run(self) -> Task[None]:
        naming = self._naming
        suspects = suspect_groups(naming)
        self.doubts = {cell for group in suspects for cell in group.cells}
        self.doubts.update(suspect_plain_squares(naming), self.cut_off)
        yield
        yield from self._doubt_what_clashes()
        yield from self._check_marks()
        for group in suspects:
            if self.clashing.isdisjoint(group.cells) and group.likeliest.isdigit():
                yield from self._try_names(group)
        self.doubts.update(self.cut_off)
        self._settle_squares()
        self.doubts.update(self._may_be_blanks(), self._unproved_cover(), self._false_blanks())
        badges = [group for group in naming.groups if _is_a_badge(group)]
        marks = [*badges, *(group for group in naming.groups if group.likeliest == "*")]
        badges += [group for group in naming.groups if _is_one_of(group, marks)]
        self.doubts.update(*(group.cells for group in badges + overruled_digits(naming)))
        for group in suspects + badges:  # a blot among true flags is more likely a pointer or a tint
            if group.likeliest == "F" and self.doubts.issuperset(group.cells) and not _is_like_a_flag(group):
                naming.symbols |= dict.fromkeys(group.cells, "#")

    def _solve(self, changes: dict[Cell, str] | None = None) -> Task[Chances | Cell]:
        """The chances, which are none if they take too long, or a number that cannot be true."""
        self._checks_left -= 1
        position = self._position(changes)
        budget = Budget(_CHECK_BUDGET + 20 * len(self._naming.squares))
        try:
            odds = yield from find_odds(position.padded(), budget)
        except GaveUp:
            return {}
        except Contradiction as contradiction:
            return position.own_square(contradiction.square or (1, 1))
        return {position.own_square(cell): chance for cell, chance in odds.chance.items()}

    def _position(self, changes: dict[Cell, str] | None = None) -> Position:
        return Position.as_pictured(self._naming.rows(dict.fromkeys(self.doubts, "#") | (changes or {})))

    def _doubt_what_clashes(self) -> Task[None]:
        while isinstance(found := (yield from self._solve()), tuple):
            if self._checks_left <= 0:
                self.clashing.update(self._naming.squares)
                self.doubts.update(self.clashing)
                return
            position = self._position()
            clash = yield from clashing_numbers(position.padded(), position.padded_square(found))
            self.clashing.update(map(position.own_square, clash))
            self.clashing.update(self._may_be_to_blame(set(map(position.own_square, clash))))
            self.doubts.update(self.clashing)
        self.chances = found

    def _may_be_to_blame(self, clash: set[Cell]) -> set[Cell]:
        """Whatever is open near a clash and rare, and all that looks like it."""
        near = clash.union(*map(neighbours, clash))
        rare = [
            group
            for group in self._naming.groups
            if group.likeliest.isdigit()
            and not near.isdisjoint(group.cells)
            and (len(group.cells) <= _SMALL_GROUP or group.likenesses[group.likeliest] > GOOD_LIKENESS)
        ]
        blanks = {cell for cell in near if self._naming.symbols.get(cell) == "."}
        return blanks.union(*(group.cells for group in rare))

    def _check_marks(self) -> Task[None]:
        """Flags stand on mines, by and large. What stands on safe squares, or anywhere, is an ornament."""
        naming = self._naming
        for group in naming.groups:
            symbol = group.likeliest
            chances = [self.chances.get(cell) for cell in group.cells]
            is_plainly_so = group.likenesses["F"] < GOOD_LIKENESS if symbol == "F" else group.figure.is_faint
            if symbol == "#" and is_plainly_so and chances.count(1) > max(len(chances) / 2, 2):
                self.doubts.update(group.cells)  # a gloss would not pick out the mines
            if symbol not in "F*#" or is_plainly_so:
                continue
            is_afar = [not self._touches_number(cell) for cell in group.cells]
            is_poor = group.likenesses["F"] > 2 * GOOD_LIKENESS
            is_strewn = symbol != "*" and is_poor and 5 * sum(is_afar) > len(is_afar) > _SMALL_GROUP
            is_on_cover = "#" in group.costs
            if is_strewn or 0 in chances or symbol == "#" or (is_poor and not group.figure.is_tidy):
                self.doubts.update(group.cells)
            if is_on_cover and (is_strewn or 2 * chances.count(0) > len(chances) > 1):
                naming.rename(group, "#")
                self.doubts.difference_update(group.cells)
            elif set(chances) == {1} and group.likenesses.get(symbol, 1) < 2 * GOOD_LIKENESS:
                self.doubts.difference_update(() if has_odd_ground(group, naming) else group.cells)
            yield

    def _touches_number(self, cell: Cell) -> bool:
        return any(self._naming.symbols.get(near, "").isdigit() for near in neighbours(cell))

    def _try_names(self, group: Group) -> Task[None]:
        """A group is sure if it is certainly open, and the numbers allow just one of its likely names."""
        best = group.costs[group.likeliest]
        likely = [symbol for symbol, cost in group.costs.items() if cost < best + _WORTH_TRYING]
        is_safe = all(self.chances.get(cell) == 0 for cell in group.cells)
        could_be_covered = any(not symbol.isdigit() for symbol in likely)
        if not self._looks_like_a_number(group) or self._checks_left < len(likely):
            return
        if could_be_covered and not is_safe:
            return
        possible = {}
        for symbol in filter(str.isdigit, likely):
            found = yield from self._solve(dict.fromkeys(group.cells, symbol))
            if isinstance(found, dict):
                possible[symbol] = found
        if len(possible) == 1 and len(likely) > 1:
            symbol, self.chances = possible.popitem()
            self._naming.rename(group, symbol)
            self.doubts.difference_update(group.cells)

    def _looks_like_a_number(self, group: Group) -> bool:
        """A tick on a covered square can be safe too, and may fit as some number."""
        is_fair = group.likenesses[group.likeliest] < 1.25 * GOOD_LIKENESS
        return is_fair and group.figure.is_tidy and is_on_open_ground(group.look, self._naming)

    def _unproved_cover(self) -> set[Cell]:
        """Covered squares that could as well be blanks or the page, and are unlike those that hold a mine."""
        naming = self._naming
        looks = {cell: square.look for cell, square in naming.squares.items() if not square.figure}
        covered = {cell for cell in looks if naming.symbols[cell] == "#"}
        mines = {cell for cell, chance in self.chances.items() if chance == 1}
        mines.update(cell for cell, symbol in naming.symbols.items() if symbol in "F*")
        beside_mines = mines.union(*map(neighbours, mines))
        step = max(_LEAST_LEAP, naming.cover.gap / 2)
        parts = list(stretches(covered, lambda one, other: dist(looks[one][:3], looks[other][:3]) < step))
        proved = [part for part in parts if not part.isdisjoint(beside_mines)]
        known = {looks[cell] for part in proved for cell in part}
        if not known:
            return set() if self._is_cover_evident(covered) else covered
        found: set[Cell] = set()
        for part in parts:
            if part not in proved:
                sample = sorted(part)[:: len(part) // 9 + 1]
                gap = median(min(map(dist, repeat(looks[cell]), known)) for cell in sample)
                if gap > _UNLIKE_COVER * naming.cover.gap:
                    found |= part
        return found

    def _is_cover_evident(self, covered: set[Cell]) -> bool:
        """Whether there are blanks to tell it from, or a sure number has nowhere else for its mine."""
        symbols = self._naming.symbols
        numbers = {cell: int(symbols[cell]) for cell in self._naming.numbers() if cell not in self.doubts}
        return "." in symbols.values() or any(holds_a_mine(each, numbers) for each in stretches(covered))

    def _has_only_a_rim(self, stretch: set[Cell]) -> bool:
        """Whether it has the colour of the numbers' ground, and no covered square further in is like it."""
        naming = self._naming
        look = naming.squares[min(stretch)].look
        inner = (
            naming.squares[x, y].look
            for (x, y), symbol in naming.symbols.items()
            if symbol in "#F" and 0 < x < naming.width - 1 and 0 < y < naming.height - 1
        )
        grounds = (group.look[:3] for group in naming.groups if group.likeliest.isdigit())
        has_their_colour = any(dist(look[:3], ground) < _LEAST_LEAP for ground in grounds)
        return has_their_colour and all(dist(look, other) > naming.cover.gap / 2 for other in inner)

    def _may_be_blanks(self) -> set[Cell]:
        """Where only a rim tells cover from blank, the page beside the board can lend a blank such a rim."""
        naming = self._naming
        found: set[Cell] = set()
        for stretch in stretches({cell for cell, symbol in naming.symbols.items() if symbol == "#"}):
            if all(x in (0, naming.width - 1) or y in (0, naming.height - 1) for x, y in stretch):
                chances = {self.chances.get(cell) for cell in stretch}
                plain_doubts = (
                    cell for cell in stretch & self.doubts - self.cut_off if not naming.squares[cell].figure
                )
                is_faint = naming.cover.gap < _ONLY_A_RIM and 0 in chances
                if 1 not in chances and (is_faint or any(plain_doubts) or self._has_only_a_rim(stretch)):
                    found |= stretch
        return found

    def _false_blanks(self) -> set[Cell]:
        """Numbers that follow from some blanks, but do not show on open ground, give those blanks away."""
        naming = self._naming
        plain = {cell for cell, square in naming.squares.items() if not square.figure}
        unseen = {
            cell
            for cell in plain.intersection(naming.numbers())
            if not naming.squares[cell].unevenness and is_on_open_ground(naming.squares[cell].look, naming)
        }
        if len(unseen) <= _FEW_UNSEEN:
            return set()
        blanks = {cell for cell in plain if naming.symbols[cell] == "."}
        return unseen.union(*(part for part in stretches(blanks | unseen) if part & unseen))

    def _settle_squares(self) -> None:
        """A mine is covered. The number of an open square follows from neighbours that are all certain."""
        symbols = self._naming.symbols
        for cell in sorted(self.doubts - self.clashing):
            chance = self.chances.get(cell)
            square = self._naming.squares[cell]
            if chance == 1 and not square.figure and square.unevenness < BLOT:
                symbols[cell] = "#"
                self.doubts.remove(cell)
            elif chance == 0 and (symbol := self._open_symbol(cell)):
                symbols[cell] = symbol
                self.doubts.remove(cell)

    def _open_symbol(self, cell: Cell) -> str | None:
        """Of a safe square, if its neighbours prove it. What touches a blank is open, whatever hides it."""
        naming = self._naming
        around = [self.chances.get(near, 0) for near in neighbours(cell)]
        shown = [naming.symbols.get(near, " ") for near in neighbours(cell) if near not in self.doubts]
        read = naming.symbols[cell]
        if set(around) <= {0, 1}:
            follows = ".12345678"[around.count(1)]
            groups = (group for group in naming.groups if cell in group.cells)
            is_as_read = follows == read and any(map(self._looks_like_a_number, groups))
            return follows if "." in shown or is_as_read else None
        is_among_open = len(shown) == len(around) and not naming.touches_cover(cell)
        return "." if read == "." and "." in shown and is_among_open and cell not in self.cut_off else None


def _is_a_badge(group: Group) -> bool:
    """It was taken for a flag since it stands on a mine, but is more like a helper's mark or an ornament."""
    likeness = group.likenesses["F"]
    box = group.figure.box
    is_wide = box.w >= _WIDE and not group.figure.has_two_colours
    is_a_sliver = box.w < _NARROWEST_FLAG and not group.figure.is_tidy
    is_a_speck = box.h < _SHORTEST_FLAG or is_a_sliver
    return group.likeliest == "F" and likeness > GOOD_LIKENESS * (1 if is_wide or is_a_speck else 2)


def _is_one_of(group: Group, marks: list[Group]) -> bool:
    """Whether a flag of one colour has just the ground of marks that outnumber it by two or more."""
    alike = sum(len(mark.cells) for mark in marks if dist(mark.look[:3], group.look[:3]) < _SAME_GROUND)
    is_a_fair_flag = group.figure.has_two_colours or group.likenesses["F"] < 0.75 * GOOD_LIKENESS
    return group.likeliest == "F" and not is_a_fair_flag and alike > len(group.cells) + 1


def _is_like_a_flag(group: Group) -> bool:
    box = group.figure.box
    is_a_block = group.figure.mask.count() > 0.8 * box.w * box.h
    return group.figure.has_two_colours or (group.likenesses["F"] < GOOD_LIKENESS and not is_a_block)
