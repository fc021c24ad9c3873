"""What can go wrong with a player's data."""

from minesweeper.engine.errors import Refusal, cause


class BackupError(Refusal):
    """A file that cannot be imported."""


NOT_AN_EXPORT = cause("it is not data exported from this game")
NEWER_EXPORT = cause("it comes from a newer version of the game")
DAMAGED_EXPORT = cause("the file is damaged or cut off")

SET_ASIDE = cause('Some of your saved data could not be read. The file is set aside as "{name}".')
NEWER_DATA = cause('A newer version saved "{name}", which this one will neither use nor change.')
CANNOT_SAVE = cause("Saving does not work here ({reason}). Play goes on; Export keeps your data.")
