"""These are the error messages for a replay file that cannot be read or written."""

from minesweeper.base.errors import Refusal, cause


class ReplayError(Refusal):
    """A file cannot be opened as a replay, or a game cannot be written as one."""


EMPTY = cause("the file is empty")
TOO_LARGE = cause("the file is too large: the limit is {megabytes} MB")
TOO_MANY_EVENTS = cause("it is too long: the limit is {limit:,} mouse events")
UNKNOWN_FORMAT = cause("it is not an AVF, RMV, EVF, MVF or RAWVF replay, or it is cut off near its start")
UNKNOWN_RMV = cause("it is RMV version {version}, and only 1 and 2 are known")
OTHER_MVF = cause(
    "it is an MVF file from Minesweeper Clone 2006 or 2007, and only those of Clone 0.97 can be read"
)
VARIANT = cause("it is a game variant that this program does not play (mode {mode})")
CUT_OFF = cause("the file is cut off")
NO_BOARD_SECTION = cause("the file is cut off, or has no Board section")
BAD_BOARD_SECTION = cause("its board is cut off, or is not {width} by {height} squares of * and 0")
BAD_HEADER = cause("its header has no usable number for {key}")
BAD_MINE_LIST = cause("its mine list is damaged")
WRONG_MINE_COUNT = cause("its board is damaged: it has {found} mines, not {promised}")
NO_SQUARE_SIZE = cause("its board is damaged: its squares have no size")
UNKNOWN_EVENT = cause("it is damaged: there is no event {code}")
BOARD_OR_METRIC_EVENTS = cause("it is an EVF file with board or metric events, which cannot be read yet")
BAD_CLOCK = cause("its clock is damaged: the game would take more than a week")
NOTHING_DUG = cause("no square is dug in it")
NOTHING_TO_SAVE = cause("a game with no dig cannot be saved as EVF")
TOO_LONG_TO_SAVE = cause("the game is too long for EVF: the limits are a week and {limit:,} mouse events")
NO_SUCH_GAME = cause("there is no such file, and none of your games has that id")
REPLAY_NOT_KEPT = cause("that game's replay is not stored here")
NOT_WON = cause("only a game that was won can be a challenge")
