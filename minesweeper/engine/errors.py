"""These are the error messages for a level, a square or a board code that the rules refuse."""

from minesweeper.base.errors import Refusal, cause


class CodeError(Refusal):
    """The text holds no board that this release can open."""


BAD_WIDTH = cause("the width must be a whole number from 1 to {limit}, not {value!r}")
BAD_HEIGHT = cause("the height must be a whole number from 1 to {limit}, not {value!r}")
BAD_MINE_COUNT = cause(
    "a {width}x{height} board takes 0 to {limit} mines, to leave room for the opening, not {value!r}"
)
BAD_LEVEL = cause("{text!r} is not beginner, intermediate, expert or WxHxM, such as 20x12x45")
OFF_THE_BOARD = cause("square ({x!r}, {y!r}) is off the {width}x{height} board")
NO_SAFE_SQUARE = cause("a board needs at least one safe square")
BAD_MINE_MAP = cause("the mine map does not fit a {width}x{height} board")

CODE_TOO_LONG = cause("That is too long for a board code: the limit is {limit:,} characters.")
NOT_A_CODE = cause("That is not a board code: one starts with {prefix}.")
NEWER_CODE = cause("That board code comes from a newer version of the game. Update to open it.")
CODE_MISTYPED = cause("That board code is damaged: a character is missing or wrong.")
CODE_IMPOSSIBLE = cause("That board code is damaged: no game can be played on its board.")
