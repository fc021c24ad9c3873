"""These texts describe a position that the player has typed, pasted or read from a screenshot."""

from minesweeper.solver.advice import Judgement, Verdict, percent
from minesweeper.solver.odds.counting import ASSUMED_DENSITY
from minesweeper.solver.positions.position import Side
from minesweeper.words.advice import verdict_text
from minesweeper.words.language import _, ngettext, sentences


def density_text() -> str:
    return _("The odds assume Expert's density of mines, {share}%.").format(share=percent(ASSUMED_DENSITY))


def side_names() -> dict[Side, str]:
    return {
        Side.TOP: _("Cut off at the top"),
        Side.LEFT: _("Cut off on the left"),
        Side.RIGHT: _("Cut off on the right"),
        Side.BOTTOM: _("Cut off at the bottom"),
    }


def doubts_text(count: int) -> str:
    return ngettext(
        "The circled square is in doubt, so it counts as covered.",
        "The {count} circled squares are in doubt, so they count as covered.",
        count,
    ).format(count=count)


def check_text(count: int) -> str:
    return sentences(
        _("Does the square in the solid circle match the screenshot? If not, press the right one below."),
        _("Left to check: {count}.").format(count=count) if count > 1 else "",
    )


def editing_text(safe: int, by_keyboard: bool) -> str:
    if by_keyboard:
        how = _("Type 1 to 8, 0, F or Space for each square. Enter ends a row.")
    else:
        how = _("Choose a square below, then press or drag where it goes.")
    return sentences(_("Safe squares: {count}.").format(count=safe), how)


def lost_text() -> str:
    return _("This game is lost, so there is no move to make.")


def picture_verdict_text(verdict: Verdict) -> str:
    """A screenshot may show too little of its board for a verdict."""
    if verdict.judgement is Judgement.UNKNOWN and verdict.risk is not None:
        return _("Judging that dig takes the whole board, its total of mines, and no square in doubt.")
    return verdict_text(verdict)


def clash_text(count: int) -> str:
    return (
        _("The crossed number is impossible.") if count == 1 else _("The crossed numbers cannot all be true.")
    )


def mended_text(count: int) -> str:
    return _("Squares that look the same changed too: {count}.").format(count=count)
