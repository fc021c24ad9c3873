"""These texts spell out a count or a supposition, for a board that marks its squares or in words alone."""

from collections.abc import Callable, Collection, Iterable
from typing import NamedTuple

from minesweeper.engine.grid import Cell
from minesweeper.solver.rules import Bound, Deduction, Line, LineKind, Rule
from minesweeper.words.language import _, ngettext, sentences
from minesweeper.words.reasons import drawn_reason, reason

_PLUS = "\u00a0+\u00a0"


class Wording(NamedTuple):
    """This words the steps of a proof on one board. With `own_square`, it names the squares."""

    flags: Collection[Cell]  # as the board shows them, which the mine counter goes by
    own_square: Callable[[Cell], Cell] | None = None

    def step(self, step: Deduction) -> str:
        """It comes after the lines of its working, if it has any."""
        if step.bound:
            return self._count(step, step.bound, ())
        if not (step.working or step.is_bare):
            return reason(step) if self.own_square else drawn_reason(step)
        if step.is_bare:
            text = _("This square is certain, but its proof has too many cases to show.")
        elif self.own_square:
            text = _("So {square} is a mine.") if step.mines else _("So {square} is safe.")
        else:
            text = (
                _("So it cannot be safe: it is a mine.")
                if step.mines
                else _("So it cannot be a mine: it is safe.")
            )
        return text.format(square=self._names(step.safe + step.mines))

    def line(self, line: Line, supposed_mines: Collection[Cell]) -> str:
        kind, step = line
        if step.bound and kind is LineKind.GROUPS:
            return self._groups(step, step.bound)
        if step.bound:
            return self._count(step, step.bound, supposed_mines)
        if kind in (LineKind.SUPPOSE, LineKind.CASE):
            cases = _("There are two cases. Here is the first.") if kind is LineKind.CASE else ""
            return sentences(cases, self._suppose(step))
        if kind is LineKind.INSTEAD:
            return sentences(_("That case fails. Here is the other."), self._suppose(step))
        lead = self._pair(step) if step.rule is Rule.PAIR else self._single(step, kind is LineKind.BROKEN)
        return sentences(lead, *self._settled(step))

    def _names(self, cells: Iterable[Cell]) -> str:
        return " ".join("({},{})".format(*self.own_square(cell)) for cell in cells) if self.own_square else ""

    def _suppose(self, step: Deduction) -> str:
        if self.own_square:
            text = (
                _("Suppose that {square} is a mine.") if step.mines else _("Suppose that {square} is safe.")
            )
            return text.format(square=self._names(step.safe + step.mines))
        if step.mines:
            return _("Suppose that the ringed square is a mine.")
        return _("Suppose that the ringed square is safe.")

    def _single(self, step: Deduction, is_broken: bool) -> str:
        drawn, named, of_total = {
            (False, True): (
                _("Then the ringed number has its mines, and its other squares are safe."),
                _("Then the {number} at {square} has its mines."),
                _("Then the lit total has its mines, and its other squares are safe."),
            ),
            (False, False): (
                _("Then the ringed number needs all its other squares."),
                _("Then the {number} at {square} needs all its other squares."),
                _("Then the lit total needs all its other squares."),
            ),
            (True, True): (
                _("But now the crossed number touches too many mines."),
                _("But now the {number} at {square} touches too many mines."),
                _("But now the lit total has too many mines."),
            ),
            (True, False): (
                _("But now the crossed number has no room for its mines."),
                _("But now the {number} at {square} has no room for its mines."),
                _("But now the lit total has no room for its mines."),
            ),
        }[is_broken, step.rule is Rule.SATISFIED]
        if step.readings[0].is_total:
            return of_total
        text = named if self.own_square else drawn
        return text.format(number=step.readings[0].shown, square=self._names(step.numbers))

    def _pair(self, step: Deduction) -> str:
        named = _("Then read the numbers at {squares} together.").format(squares=self._names(step.numbers))
        return sentences(
            named if self.own_square else _("Then read the ringed numbers together."), reason(step)
        )

    def _settled(self, step: Deduction) -> list[str]:
        lists = {
            _("That would put mines on {squares}."): step.mines,
            _("That would clear {squares}."): step.safe,
        }
        return [text.format(squares=names) for text, cells in lists.items() if (names := self._names(cells))]

    def _groups(self, step: Deduction, bound: Bound) -> str:
        """A group that is all of its number's squares holds exactly what the number needs."""
        exact = [
            group.squares == number.unknown for group, number in zip(step.groups, step.readings, strict=True)
        ]
        mines = [group.mines for group in step.groups]
        if self.own_square:
            limit = _("The {number} at {square} has at most {count} among {squares}.")
            if bound.is_at_least:
                limit = _("The {number} at {square} has at least {count} among {squares}.")
            parts = [
                (_("The {number} at {square} has {count} among {squares}.") if is_exact else limit).format(
                    number=number.shown,
                    square=self._names([number.cell]),
                    count=group.mines,
                    squares=self._names(sorted(group.squares)),
                )
                for group, number, is_exact in zip(step.groups, step.readings, exact, strict=True)
            ]
        else:
            limit = (
                _("The shaded groups hold at least {sum}.")
                if bound.is_at_least
                else _("The shaded groups hold at most {sum}.")
            )
            text = _("The shaded groups hold {sum}.") if all(exact) else limit
            added = f"{_PLUS.join(map(str, mines))} = " if len(mines) > 1 else ""
            parts = [text.format(sum=f"{added}{sum(mines)}")] if mines else []
        if sum(mines) != bound.mines or (self.own_square and len(mines) > 1):
            parts.append(_("All the groups so far make {total}.").format(total=bound.mines))
        return sentences(*parts)

    def _count(self, step: Deduction, bound: Bound, supposed_mines: Collection[Cell]) -> str:
        if step.safe and not step.groups:
            ending = _("No mine is left to find, so all the other covered squares are safe.")
        elif step.safe:
            ending = _("The groups take them all, so every other square is safe.")
        elif step.mines and not step.groups:
            ending = _("Just as many squares are left, so each one is a mine.")
        elif step.mines:
            ending = _("That leaves {count} for just as many other squares, so each one is a mine.")
        elif bound.is_at_least:
            ending = _("So there would be too many mines.")
        else:
            ending = _("That leaves {count}, but the other squares have room for only {room}.")
        ending = ending.format(count=step.mines_left - bound.mines, room=bound.rest)
        counter = self._counter(step, step.counted.intersection(supposed_mines))
        if step.within:
            counter = _("The lit total needs {need} more.").format(need=step.mines_left)
            ending = _("The groups take them all, so its other squares are safe.") if step.safe else ending
        parts = [counter, self._groups(step, bound)]
        return sentences(*(parts[::-1] if bound.is_at_least and step.groups else parts), ending)

    def _counter(self, step: Deduction, supposed: frozenset[Cell]) -> str:
        """From the counter as it reads, to the number that the proof uses."""
        found = step.counted - supposed
        unflagged = len(found.difference(self.flags))
        unproved = len(set(self.flags) - found)
        reads = step.mines_left + unflagged + len(supposed) - unproved
        corrections = {
            ngettext(
                "Take off {count} mine that is found but not flagged.",
                "Take off {count} mines that are found but not flagged.",
                unflagged,
            ): unflagged,
            ngettext(
                "Add {count} for a flag that is not proved.",
                "Add {count} for flags that are not proved.",
                unproved,
            ): unproved,
            _("Take off {count} for what is supposed."): len(supposed),
        }
        parts = [text.format(count=count) for text, count in corrections.items() if count]
        total = _("That makes {left}.").format(left=step.mines_left) if parts else ""
        return sentences(_("The counter reads {counter}.").format(counter=reads), *parts, total)
