"""The help page's lists of controls are worded here, from the tables that the game itself obeys."""

from typing import NamedTuple

from minesweeper.controls.actions import Mode, Verb
from minesweeper.controls.keys import FIXED_KEYS, FOCUS_KEY, FULL_SCREEN_KEY, SPARE_KEYS, Command
from minesweeper.controls.schemes import ControlScheme, Gesture
from minesweeper.play.classic.tips import Tip
from minesweeper.words.language import _, pgettext


def mode_name(mode: Mode) -> str:
    return pgettext("mode", "Dig") if mode is Mode.DIG else pgettext("mode", "Flag")


def key_name(name: str) -> str:
    names = {"return": _("Enter"), "escape": _("Esc"), "space": _("Space"), "tab": _("Tab")}
    return names.get(name) or name.title()


class HelpRow(NamedTuple):
    how: str
    what: str


def touch_help(scheme: ControlScheme) -> list[HelpRow]:
    return [
        HelpRow(_("Tap"), _on_covered(scheme, Gesture.TAP)),
        HelpRow(_("Tap a number"), _on_number(scheme, Gesture.TAP)),
        HelpRow(_("Touch and hold"), _on_covered(scheme, Gesture.LONG_PRESS)),
        HelpRow(_("Pinch, drag"), _("Zoom, scroll")),
        HelpRow(_("Tap the timer"), _("Pause")),
        HelpRow(_("Tap the face"), _("New game")),
    ]


def mouse_help(scheme: ControlScheme) -> list[HelpRow]:
    return [
        HelpRow(_("Left click"), _on_covered(scheme, Gesture.CLICK)),
        HelpRow(_("Right click"), _on_covered(scheme, Gesture.FLAG)),
        HelpRow(_("Both, or middle"), _on_number(scheme, Gesture.CHORD)),
        HelpRow(_("Click a number"), _on_number(scheme, Gesture.CLICK)),
        HelpRow(_("Middle, after a game"), _("New game")),
        HelpRow(_("Ctrl+wheel"), _("Zoom")),
        HelpRow(_("Shift+wheel"), _("Scroll")),
    ]


def keyboard_help(scheme: ControlScheme, dig_key: str, flag_key: str) -> list[HelpRow]:
    jobs = {
        Command.TAP: _("The same as a tap"),
        Command.MODE: _("Switch between Dig and Flag"),
        Command.HINT: _("Hint; after a game, Details"),
        Command.ODDS: _("Odds"),
        Command.PAUSE: _("Pause, or go back"),
        Command.MENU: _("Menu"),
        Command.HELP: _("This page"),
        Command.NEW_GAME: _("New game"),
        Command.JUMP: _("Go to the next unsolved square"),
        Command.BEGINNER: _("Beginner"),
        Command.INTERMEDIATE: _("Intermediate"),
        Command.EXPERT: _("Expert"),
        Command.RETRY: _("Retry this board"),
        Command.WATCH: _("Watch the game just played"),
        Command.MUTE: _("Sound on or off"),
        Command.DRAFT: _("Draft marks"),
        Command.WIPE: _("Wipe the draft marks"),
        Command.STATUS: _("Screen reader: mines left and time"),
        Command.AROUND: _("Screen reader: the squares around"),
    }
    chords = scheme.binding(Gesture.DIG_KEY).on_number is Verb.CHORD
    digs = _("Dig, or chord a number") if chords else _on_covered(scheme, Gesture.DIG_KEY)
    return [
        HelpRow(_("Arrows"), _("Move; with Shift, by five")),
        HelpRow(key_name(dig_key), digs),
        HelpRow(key_name(flag_key), _on_covered(scheme, Gesture.FLAG)),
        *(
            HelpRow(key_name(name), jobs[command])
            for command, name in (FIXED_KEYS | SPARE_KEYS).items()
            if name not in (dig_key, flag_key)
        ),
        HelpRow(_("Space, after a game"), _("New game")),
        HelpRow(_("+ and −"), _("Zoom")),
        HelpRow(key_name(FULL_SCREEN_KEY), _("Full screen")),
        HelpRow(key_name(FOCUS_KEY), _("Reach the buttons")),
        HelpRow(_("Ctrl+V"), _("Open a copied code, position or screenshot")),
    ]


def gamepad_help(scheme: ControlScheme) -> list[HelpRow]:
    return [
        HelpRow(_("Stick, D-pad"), _("Move")),
        HelpRow("A", _("Dig, chord a number, or press a button")),
        HelpRow("X", _on_covered(scheme, Gesture.FLAG)),
        HelpRow("Y", _("Hint; after a game, Details")),
        HelpRow("B", _("Pause, or go back")),
        HelpRow("LB, RB", _("Reach the buttons")),
        HelpRow("LT, RT", _("Zoom")),
        HelpRow(_("Press a stick"), _("Go to the next unsolved square")),
        HelpRow("START", _("Menu")),
        HelpRow("SELECT", _("New game")),
    ]


def _on_covered(scheme: ControlScheme, gesture: Gesture) -> str:
    in_dig, in_flag = (
        scheme._replace(mode=mode).binding(gesture).on_covered for mode in (Mode.DIG, Mode.FLAG)
    )
    return {
        (Verb.DIG, Verb.DIG): _("Dig"),
        (Verb.FLAG, Verb.FLAG): _("Flag"),
        (Verb.DIG, Verb.FLAG): _("Dig, or flag in Flag mode"),
        (Verb.FLAG, Verb.DIG): _("Flag, or dig in Flag mode"),
    }[in_dig, in_flag]


def _on_number(scheme: ControlScheme, gesture: Gesture) -> str:
    chords = scheme.binding(gesture).on_number is Verb.CHORD
    return _("Chord") if chords else _("Nothing: turned off in Settings")


def tip_text(tip: Tip, by_touch: bool, keys: tuple[str, str] | None) -> str:
    """`keys` are those that dig and flag, for a player at the keyboard."""
    if tip is Tip.PINCH:
        return _("Pinch to zoom, and drag to move around.")
    if keys and tip is Tip.FLAG:
        return _("Sure of a mine? Press {key} to flag it.").format(key=key_name(keys[1]))
    if keys:
        return _("Press {key} on a number that has its flags, to dig around it.").format(
            key=key_name(keys[0])
        )
    if tip is Tip.FLAG:
        return (
            _("Sure of a mine? Hold it to flag it.")
            if by_touch
            else _("Sure of a mine? Right-click to flag it.")
        )
    if by_touch:
        return _("Tap a number that has its flags, to dig around it.")
    return _("Click a number that has its flags, to dig around it.")
