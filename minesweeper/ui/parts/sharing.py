"""These buttons copy a text, share a board or send a challenge."""

from minesweeper.engine.codes import FixedBoard
from minesweeper.replay.recording import Recording
from minesweeper.ui.kit.buttons import Button, Item
from minesweeper.ui.kit.screen import Shell
from minesweeper.ui.parts import routes
from minesweeper.words.language import _


def copy_button(shell: Shell, id: str, name: str, words: str, colour: str = "") -> Button:
    button = Button(id, name, lambda: shell.device.copy(words), "share", colour)
    button.copies = words
    return button


def share_item(shell: Shell, board: FixedBoard) -> Item:
    return Item("share", _("Share this board"), lambda: shell.go(routes.SHARE, board), "share")


def challenge_item(shell: Shell, recording: Recording) -> Item:
    """For a game that was won."""
    name = _("Answer the challenge") if recording.race else _("Challenge a friend")
    return Item("challenge", name, lambda: shell.go(routes.CHALLENGE, recording), "race")
