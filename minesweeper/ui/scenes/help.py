"""The page of rules and controls."""

from minesweeper import __version__
from minesweeper.ui.page import Page
from minesweeper.ui.scenes.settings import key_label
from minesweeper.ui.widgets import Heading, Row, Text, Widget

_RULES = (
    "Dig every square that has no mine. The first dig is always safe.",
    "A number counts the mines that touch it, diagonals too. A blank touches none, and opens its neighbours.",
    "Flag the squares that you know are mines. A flagged square cannot be dug. You need no flags to win.",
    "When a number has that many flags around it, chord it to dig its other neighbours. "
    "A wrong flag sets off a mine.",
)
_TOUCH = {
    "Tap": "Dig, or flag in Flag mode",
    "Tap a number": "Chord",
    "Touch and hold": "Flag, or dig in Flag mode",
    "Pinch, drag": "Zoom, scroll",
    "Tap the timer": "Pause",
    "Tap the face": "New game",
}
_MOUSE = {
    "Left click": "Dig, or flag in Flag mode",
    "Right click": "Flag",
    "Both, or middle": "Chord",
    "Click a number": "Chord, unless turned off",
    "Wheel": "Zoom; with Shift, scroll",
}


class HelpPage(Page):
    title = "Rules and controls"

    def content(self) -> list[Widget]:
        settings = self.app.profile.settings
        keys = {
            "Arrows": "Move; with Shift, by five",
            key_label(settings.dig_key): "Dig, or chord a number",
            key_label(settings.flag_key): "Flag",
            "Enter": "The same as a tap",
            "F": "Switch between Dig and Flag",
            "H": "Hint; after a game, Details",
            "P": "Odds",
            "+ and −": "Zoom",
            "Esc": "Pause, or go back",
            "M, F1": "Menu, this page",
            "F2": "New game",
            "F11": "Full screen",
            "Tab": "Reach the buttons",
            "Ctrl+V": "Open a copied board code",
        }
        tables = {"Mouse": _MOUSE, "Keyboard": keys, "Touch": _TOUCH}
        widgets: list[Widget] = [Heading("Rules"), *(Text(rule, 14) for rule in _RULES)]
        for name in sorted(tables, key=lambda name: (name == "Touch") != self.app.by_touch):
            widgets.append(Heading(name))
            widgets += [
                Row([Text(how, 14, "accent"), Text(what, 14)], [112, 0]) for how, what in tables[name].items()
            ]
        return [*widgets, Heading(f"Version {__version__}")]
