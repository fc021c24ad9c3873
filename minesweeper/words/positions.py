"""A position that was brought in, in words."""

from minesweeper.solver.advice import percent
from minesweeper.solver.excerpt import Side
from minesweeper.solver.odds import ASSUMED_DENSITY
from minesweeper.words.language import _, ngettext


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
        "{count} square is in doubt. Does the ringed one match the picture?",
        "{count} squares are in doubt. Do the ringed ones match the picture?",
        count,
    ).format(count=count)


def clash_text(count: int) -> str:
    return (
        _("The crossed number is impossible.") if count == 1 else _("The crossed numbers cannot all be true.")
    )


def mended_text(count: int) -> str:
    return _("Squares that look the same changed too: {count}.").format(count=count)
