"""One step of a proof, in words."""

from collections.abc import Callable

from minesweeper.solver.rules import Deduction, Rule
from minesweeper.words.language import _, ngettext, sentences


def reason(step: Deduction) -> str:
    return _WRITERS[step.rule](step)


def _satisfied(step: Deduction) -> str:
    shown = step.readings[0].shown
    if not shown:
        return _("A blank touches no mine, so its neighbours are safe.")
    if len(step.safe) == 1:
        text = ngettext(
            "This {number} already touches its mine, so its other covered neighbour is safe.",
            "This {number} already touches its {number} mines, so its other covered neighbour is safe.",
            shown,
        )
    else:
        text = ngettext(
            "This {number} already touches its mine, so its other neighbours are safe.",
            "This {number} already touches its {number} mines, so its other neighbours are safe.",
            shown,
        )
    return text.format(number=shown)


def _just_enough(step: Deduction) -> str:
    (number,) = step.readings
    if len(number.settled) > number.shown - number.need:
        text = ngettext(
            "Safe squares aside, this {number} touches only one covered square, so that is its mine.",
            "Safe squares aside, this {number} touches only {number} covered squares, so each is a mine.",
            number.shown,
        )
    else:
        text = ngettext(
            "This {number} touches only one covered square, so that is its mine.",
            "This {number} touches only {number} covered squares, so each is a mine.",
            number.shown,
        )
    return text.format(number=number.shown)


def _pattern(step: Deduction) -> str:
    """A pattern's explanation, led by its name."""
    if step.rule is Rule.ONE_ONE:
        text = _(
            "One 1 touches just two squares, and both touch the other 1. "
            "They share that mine, so the other's further squares are safe."
        )
    elif step.rule is Rule.ONE_TWO:
        text = sentences(
            _("The shared squares can hold only one mine, so the 2's far square is a mine."),
            _("The 1 must share its mine, so its other squares are safe.") if step.safe else "",
        )
    else:
        text = sentences(
            _("Each 1 can supply only one mine to the 2 beside it, so the 2's far square is a mine."),
            _("That puts the mines by the 1s, and the rest is safe.")
            if step.rule is Rule.ONE_TWO_ONE
            else _("That puts the mines by the 2s, and the rest is safe."),
        )
    if all(number.need == number.shown for number in step.readings):
        name = _("These read {pattern}.")
    else:
        name = _("Without the mines already found, these read {pattern}.")
    return sentences(name.format(pattern=step.rule), text)


def _pair(step: Deduction) -> str:
    high, low = step.readings
    if high.shown == low.shown:
        needs = ngettext(
            "One {high} still needs {need} mine.", "One {high} still needs {need} mines.", high.need
        )
    else:
        needs = ngettext(
            "The {high} still needs {need} mine.", "The {high} still needs {need} mines.", high.need
        )
    if step.mines:
        shares = ngettext(
            "It can share only {shared} with the other number, so its unshared square is a mine.",
            "It can share only {shared} with the other number, so its unshared squares are mines.",
            len(step.mines),
        )
    else:
        shares = _("It has room only in squares that it shares with the other number.")
    rest = ngettext(
        "That satisfies the other number, whose unshared square is safe.",
        "That satisfies the other number, whose unshared squares are safe.",
        len(step.safe),
    )
    text = sentences(needs, shares, rest if step.safe else "")
    return text.format(high=high.shown, need=high.need, shared=low.need)


def _counting(step: Deduction) -> str:
    left, numbers = step.mines_left, len(step.readings)
    if not left:
        return _("Every mine is accounted for, so all the other covered squares are safe.")
    if step.by_trial and step.mines:
        then = _("Every arrangement of just that many puts a mine here.")
    elif step.by_trial:
        then = _("Every arrangement of just that many leaves this square safe.")
    elif not numbers:
        then = _("There are just as many squares, so each one is a mine.")
    elif step.mines:
        then = ngettext(
            "This number needs {need}, so each square it does not touch is a mine.",
            "These numbers need {need}, so each square they do not touch is a mine.",
            numbers,
        )
    else:
        then = ngettext(
            "This number needs {need}, so each square it does not touch is safe.",
            "These numbers need {need}, so each square they do not touch is safe.",
            numbers,
        )
    count = ngettext("{left} mine is left to find.", "{left} mines are left to find.", left)
    return sentences(count, then).format(left=left, need=sum(number.need for number in step.readings))


def _arrangements(step: Deduction) -> str:
    if step.mines:
        return _(
            "Every arrangement that fits these numbers puts a mine here. Try it safe, and one of them breaks."
        )
    return _(
        "Every arrangement that fits these numbers leaves this square safe. "
        "Try it as a mine, and one of them breaks."
    )


_WRITERS: dict[Rule, Callable[[Deduction], str]] = {
    Rule.SATISFIED: _satisfied,
    Rule.JUST_ENOUGH: _just_enough,
    Rule.ONE_ONE: _pattern,
    Rule.ONE_TWO: _pattern,
    Rule.ONE_TWO_ONE: _pattern,
    Rule.ONE_TWO_TWO_ONE: _pattern,
    Rule.PAIR: _pair,
    Rule.COUNT: _counting,
    Rule.ARRANGEMENTS: _arrangements,
}
