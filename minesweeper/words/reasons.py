"""A reason explains one step of a proof. Each number in it is on the board, or is worked out from those."""

from collections.abc import Collection

from minesweeper.engine.grid import Cell
from minesweeper.solver.advice import Advice, AdviceKind
from minesweeper.solver.rules import Deduction, Rule
from minesweeper.words.language import _, ngettext, sentences


def reason(step: Deduction, flags: Collection[Cell]) -> str:
    """`flags` are those on the board as it is drawn, which the mine counter goes by."""
    match step.rule:
        case Rule.SATISFIED:
            return _satisfied(step)
        case Rule.JUST_ENOUGH:
            return _just_enough(step)
        case Rule.PAIR:
            return _pair(step)
        case Rule.COUNT:
            return sentences(_mines_left(step, flags), _counting(step))
        case Rule.ARRANGEMENTS:
            return _arrangements(step)
    return sentences(_pattern_name(step), _pattern(step))


def drawn_reason(advice: Advice, step: Deduction, flags: Collection[Cell]) -> str:
    """For a board that shows what each number counts as, and shades a group that holds exactly one mine."""
    if advice.follows_working:
        if step.mines:
            return _("So it cannot be safe: it is a mine.")
        return _("So it cannot be a mine: it is safe.")
    if step.rule not in (Rule.ONE_ONE, Rule.ONE_TWO, Rule.ONE_TWO_ONE, Rule.ONE_TWO_TWO_ONE):
        return reason(step, flags)
    name = _("By the small figures, a {pattern}.") if advice.pointers.counts_as else _("A {pattern}.")
    shaded = _("The shaded squares hold exactly one mine.")
    if step.rule is Rule.ONE_ONE:
        working = sentences(shaded, _("Neither number needs another, so the rest is safe."))
    elif step.rule is Rule.ONE_TWO:
        rest = _("The 1 needs no more, so its other squares are safe.") if step.safe else ""
        working = sentences(shaded, _("So the 2 has its other mine in the marked square."), rest)
    else:
        working = _pattern(step)
    return sentences(name.format(pattern=step.rule), working)


def working_text(kind: AdviceKind) -> str:
    return {
        AdviceKind.SUPPOSE_MINE: _("Suppose that the ringed square is a mine."),
        AdviceKind.SUPPOSE_SAFE: _("Suppose that the ringed square is safe."),
        AdviceKind.THEN_MINES: _("Then the ringed number needs all its other squares."),
        AdviceKind.THEN_SAFE: _("Then the ringed number has its mines, and its other squares are safe."),
        AdviceKind.TOO_MANY: _("But now the crossed number touches too many mines."),
        AdviceKind.TOO_FEW: _("But now the crossed number has no room for its mines."),
        AdviceKind.INSTEAD_SAFE: _("So, still supposing, the ringed square is safe."),
    }[kind]


def _satisfied(step: Deduction) -> str:
    shown = step.readings[0].shown
    if not shown:
        return _("A blank touches no mine, so its neighbours are safe.")
    return ngettext(
        "This {number} already touches its mine, so every other square around it is safe.",
        "This {number} already touches its {number} mines, so every other square around it is safe.",
        shown,
    ).format(number=shown)


def _just_enough(step: Deduction) -> str:
    (number,) = step.readings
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
            "The squares that both touch can hold only {shared}, so its remaining square is a mine.",
            "The squares that both touch can hold only {shared}, so its remaining squares are mines.",
            len(step.mines),
        )
    else:
        shares = _("It has room only in the squares that both touch.")
    rest = _("That is all that the other number needs, so the rest of its squares are safe.")
    text = sentences(needs, shares, rest if step.safe else "")
    return text.format(high=high.shown, need=high.need, shared=low.need)


def _mines_left(step: Deduction, flags: Collection[Cell]) -> str:
    """From the counter as it reads, to the number that the proof uses."""
    unflagged = len(step.counted.difference(flags))
    unproved = len(set(flags) - step.counted)
    parts = [_("The counter reads {counter}.").format(counter=step.mines_left + unflagged - unproved)]
    if unflagged:
        text = ngettext(
            "Take off {count} mine that is found but not flagged.",
            "Take off {count} mines that are found but not flagged.",
            unflagged,
        )
        parts.append(text.format(count=unflagged))
    if unproved:
        text = ngettext(
            "Add {count} for a flag that is not proved.",
            "Add {count} for flags that are not proved.",
            unproved,
        )
        parts.append(text.format(count=unproved))
    if unflagged or unproved:
        parts.append(_("That makes {left}.").format(left=step.mines_left))
    return sentences(*parts)


def _counting(step: Deduction) -> str:
    numbers = len(step.readings)
    if not step.mines_left:
        text = _("No mine is left to find, so all the other covered squares are safe.")
    elif step.by_trial and step.mines:
        text = _("Every way to fit just that many puts a mine here.")
    elif step.by_trial:
        text = _("Every way to fit just that many leaves this square safe.")
    elif not numbers:
        text = _("Just as many squares are left, so each one is a mine.")
    elif step.mines:
        text = ngettext(
            "This number still needs {need}, so each square that it does not touch must be a mine.",
            "These numbers still need {need} in all, so each square that they do not touch must be a mine.",
            numbers,
        )
    else:
        text = ngettext(
            "This number still needs {need}, so each square that it does not touch is safe.",
            "These numbers still need {need} in all, so each square that they do not touch is safe.",
            numbers,
        )
    return text.format(need=sum(number.need for number in step.readings))


def _arrangements(step: Deduction) -> str:
    if step.mines:
        return _("If this square were safe, these numbers could not all be right. So it is a mine.")
    return _("If this square were a mine, these numbers could not all be right. So it is safe.")
