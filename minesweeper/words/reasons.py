"""A reason explains one step of a proof. Each number in it is on the board, or is worked out from those."""

from minesweeper.solver.rules import Deduction, Rule
from minesweeper.words.language import _, ngettext, sentences


def reason(step: Deduction) -> str:
    """For one number, a pair or a pattern. words/working.py has counts and suppositions."""
    match step.rule:
        case Rule.SATISFIED:
            return _satisfied(step)
        case Rule.JUST_ENOUGH:
            return _just_enough(step)
        case Rule.PAIR:
            return _pair(step)
    return sentences(_pattern_name(step), _pattern(step))


def drawn_reason(step: Deduction) -> str:
    """For a board that shows what each number counts as, and shades a group that holds exactly one mine."""
    if step.rule not in (Rule.ONE_ONE, Rule.ONE_TWO, Rule.ONE_TWO_ONE, Rule.ONE_TWO_TWO_ONE):
        return reason(step)
    is_hidden = any(number.need != number.shown for number in step.readings)
    name = _("By the small figures, a {pattern}.") if is_hidden else _("A {pattern}.")
    shaded = _("The shaded squares hold exactly one mine.")
    if step.rule is Rule.ONE_ONE:
        working = sentences(shaded, _("Neither number needs another, so the rest is safe."))
    elif step.rule is Rule.ONE_TWO:
        rest = _("The 1 needs no more, so its other squares are safe.") if step.safe else ""
        working = sentences(shaded, _("So the 2 has its other mine in the marked square."), rest)
    else:
        working = _pattern(step)
    return sentences(name.format(pattern=step.rule), working)


def _satisfied(step: Deduction) -> str:
    shown = step.readings[0].shown
    if step.readings[0].is_total:
        return _("This total has all its mines, so its other squares are safe.")
    if not shown:
        return _("A blank touches no mine, so its neighbours are safe.")
    return ngettext(
        "This {number} already touches its mine, so every other square around it is safe.",
        "This {number} already touches its {number} mines, so every other square around it is safe.",
        shown,
    ).format(number=shown)


def _just_enough(step: Deduction) -> str:
    (number,) = step.readings
    if number.is_total:
        return _("This total needs as many mines as it has squares left, so each is a mine.")
    found = number.shown - number.need
    lead = ""
    if found:
        lead = ngettext(
            "This {number} already touches {found} mine.",
            "This {number} already touches {found} mines.",
            found,
        )
    if found and len(number.settled) > found:
        text = ngettext(
            "Leaving out what was shown safe, only one square is left for the last.",
            "Leaving out what was shown safe, only {need} squares are left for the other {need}.",
            number.need,
        )
    elif found:
        text = ngettext(
            "Only one square is left for the last.",
            "Only {need} squares are left for the other {need}.",
            number.need,
        )
    elif number.settled:
        text = ngettext(
            "Leaving out what was shown safe, this {number} touches only one covered square, "
            "so that is its mine.",
            "Leaving out what was shown safe, this {number} touches only {need} covered squares, "
            "so each is a mine.",
            number.need,
        )
    else:
        text = ngettext(
            "This {number} touches only one covered square, so that is its mine.",
            "This {number} touches only {need} covered squares, so each is a mine.",
            number.need,
        )
    return sentences(lead, text).format(number=number.shown, found=found, need=number.need)


def _pattern_name(step: Deduction) -> str:
    shown = "-".join(str(number.shown) for number in step.readings)
    if shown == step.rule:
        return _("These read {pattern}.").format(pattern=step.rule)
    text = _("Take off the mines already found, and {shown} counts as {pattern}.")
    return text.format(shown=shown, pattern=step.rule)


def _pattern(step: Deduction) -> str:
    """It names no number by its digit, which a hidden pattern would belie."""
    if step.rule is Rule.ONE_ONE:
        return _(
            "The two squares that both numbers touch must hold a mine. "
            "Neither needs another, so their other squares are safe."
        )
    if step.rule is Rule.ONE_TWO:
        return sentences(
            _("The squares that both touch can hold only one mine, so the second is in the square beyond."),
            _("The first is then in the shared squares, so the far side is safe.") if step.safe else "",
        )
    return sentences(
        _(
            "Each end can share only one mine with the number beside it, "
            "so that number's far square is a mine."
        ),
        _("Those mines are all that these numbers need, so the rest is safe.") if step.safe else "",
    )


def _pair(step: Deduction) -> str:
    high, low = step.readings
    if high.is_total or low.is_total:
        needs = _("The number needs {need} more.") if not high.is_total else _("The total needs {need} more.")
        needs = _("One of these totals needs {need} more.") if high.is_total and low.is_total else needs
    elif high.shown == low.shown:
        needs = ngettext(
            "One {high} still needs {need} mine.", "One {high} still needs {need} mines.", high.need
        )
    else:
        needs = ngettext(
            "The {high} still needs {need} mine.", "The {high} still needs {need} mines.", high.need
        )
    if step.mines:
        shares = ngettext(
            "The squares that both touch can hold only {shared}, so its remaining square is a mine.",
            "The squares that both touch can hold only {shared}, so its remaining squares are mines.",
            len(step.mines),
        )
    else:
        shares = _("It has room only in the squares that both touch.")
    rest = _("That is all that the other number needs, so the rest of its squares are safe.")
    if not (step.safe or step.mines):  # The pair is broken.
        shares = _("The squares that both touch can hold only {shared}, and it has too few others.")
    text = sentences(needs, shares, rest if step.safe else "")
    return text.format(high=high.shown, need=high.need, shared=low.need)
