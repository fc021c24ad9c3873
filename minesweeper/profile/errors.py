"""These are the error messages for importing, exporting and migrating a player's data."""

from minesweeper.base.errors import Refusal, cause


class TransferError(Refusal):
    """A file could not be imported or exported."""


NOT_AN_EXPORT = cause("it is not data exported from this game")
NEWER_EXPORT = cause("it comes from a newer version of the game")
DAMAGED_EXPORT = cause("the file is damaged or cut off")
WRONG_VALUE = cause('the value of "{key}" is wrong, in its part "{part}"')
PART_TOO_LARGE = cause("one item in it is too large: the limit for a single game is {megabytes} MB")
OUT_OF_MEMORY = cause("there is not enough memory to read it")
UNREADABLE_EXPORT = cause("it cannot be read ({reason})")
EXPORT_CUT_SHORT = cause("your saved data could not be read to its end, so try again")
IMPORT_NOT_SAVED = cause("it was read, but cannot be saved here ({reason}), so keep the file")

OLD_FILE_UNREAD = cause('The earlier version\'s "{name}" could not be read, and is left as it is.')
OLD_GAMES_UNREAD = cause(
    "Games of the earlier version that could not be read: {count}. Its data is left as it is."
)
DAMAGED_GAME = cause("That game's record is damaged, so it cannot be opened.")
