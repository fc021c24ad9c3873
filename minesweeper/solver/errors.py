"""These are the solver's errors: a position is impossible, is too hard to count, or cannot be parsed."""

from minesweeper.base.errors import Problem, Refusal, cause


class Contradiction(Refusal):
    """No layout of mines fits the position."""

    @property
    def square(self) -> tuple[int, int] | None:
        """Of a number that cannot be met. None where it is the total that does not fit."""
        match self.facts:
            case {"column": int(column), "row": int(row)}:
                return column - 1, row - 1
        return None


class GaveUp(Problem, RuntimeError):
    """The work passed its budget, so there is no answer."""


TOO_TANGLED = cause("gave up: this position is too tangled to count exactly")
NO_BOARD_FOUND = cause("gave up: found no {width}x{height} board with {mines} mines that needs no guess")
NO_GRADED_BOARD_FOUND = cause(
    "gave up: found no {width}x{height} board with {mines} mines at that level of logic"
)

NOTHING_TO_DIG = cause("there is nothing left to dig: every covered square is a mine")
GAME_OVER = cause("the game is over, so there is no move to make")

IMPOSSIBLE_NUMBER = cause(
    "the position is impossible: no layout of mines fits the {number} in row {row}, column {column}, "
    "and the numbers around it"
)
TOO_FEW_MINES = cause("the position is impossible: its numbers need at least {fewest} mines, not {mines}")
TOO_MANY_MINES = cause("the position is impossible: it has room for at most {most} mines, not {mines}")
IMPOSSIBLE_TOTAL = cause("the position is impossible: no layout of exactly {mines} mines fits its numbers")

BAD_TOTAL = cause("the mine count must be a whole number, 0 or more, not {value!r}")
TEXT_TOO_LONG = cause("the text is too long for a position: the limit is {limit:,} characters")
FILE_TOO_LARGE = cause("the file is too large for a position: the limit is {limit:,} bytes")
GRID_TOO_LARGE = cause("the grid is {width}x{height}, and the limit is {limit} a side")
TOO_MANY_ROWS = cause("the text has too many rows: the limit is {limit} a side")
NO_GRID = cause("there is no grid: write a line for each row, with # ? F . and 0 to 8")
STRANGE_SYMBOL = cause("row {row} (line {line}) has {symbol!r}, which is not # ? F . or 0 to 8")
EMPTY_FIELD = cause("row {row} (line {line}) has an empty field: write . or 0 for a blank")
LONG_FIELD = cause("row {row} (line {line}) has {value!r} for one square: write one of # ? F . and 0 to 8")
NOTHING_COVERED = cause("no square is covered, since . stands for an open blank: write # for covered squares")
SPACES_IN_ROW = cause(
    "row {row} (line {line}) has spaces that may stand for squares: "
    "write . for a blank, and indent all rows alike"
)
UNWRITTEN_BLANKS = cause(
    "the empty space by line {line} may stand for blanks: write . for each blank, or take the space out"
)
LABELS = cause("line {line} seems to have row or column labels: take the labels out")
STRANGE_VALUE = cause(
    "line {line} has {value!r}, but an array holds only 0 to 8, and 10 to 12 for covered squares"
)
WRONG_SIZE = cause("the size on line {line} does not fit the grid, which is {width}x{height}")
NO_TOTAL = cause("the total of mines is needed: give it with --mines, or as a first line such as 30x16x99")
TWO_TOTALS = cause("the text says {stated} mines, but {given} were given")
UNEVEN_ROWS = cause("row {row} (line {line}) has {length} squares, but row 1 has {width}")
UNCLEAR_SQUARE = cause("{symbol} may be a covered square or a blank: write # for covered and . for a blank")
BAD_SIDES = cause("{text!r} is not a list of sides: write any of top,left,right,bottom, or all")
NEWER_LINK = cause("that link needs a newer version of the game")
LINK_CUT_OFF = cause("that link to a position has been cut off or altered")
