"""These buttons copy or send a text, and lead to the Share screen."""

from minesweeper.replay.recording import Recording
from minesweeper.ui.kit.buttons import Button, Item
from minesweeper.ui.kit.screen import Shell
from minesweeper.ui.parts import routes
from minesweeper.words.language import _


def copy_button(
    shell: Shell, id: str, name: str, words: str, colour: str = "", shares: bool = False
) -> Button:
    """One that `shares` hands the words to the device's share sheet instead."""
    button = Button(id, name, lambda: shell.device.copy(words, shares), "share", colour)
    button.copies = words
    button.shares = shares
    return button


def share_item(shell: Shell, recording: Recording) -> Item:
    return Item("share", _("Share"), lambda: shell.go(routes.SHARE, recording), "share")
