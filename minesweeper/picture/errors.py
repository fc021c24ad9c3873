"""These are the error messages for a screenshot in which no position can be read."""

from minesweeper.base.errors import cause

TOO_LARGE = cause("the picture has more than {limit} megapixels: crop it to the board")
FILE_TOO_LARGE = cause("the picture's file is larger than {megabytes} MB: crop it to the board")
UNREADABLE = cause("the picture is damaged, or of a kind that cannot be read here: save it as PNG or JPEG")
NO_BOARD = cause("found no Minesweeper board with open numbers in the picture")
OTHER_SIZE = cause("the board in the picture seems to be {width} by {height}: crop the picture to the board")
TINY_SQUARES = cause("so many squares would each be under {pixels} pixels wide")
BAD_SIZE = cause("a size is columns by rows, such as 30x16, each from 1 to {limit}")
