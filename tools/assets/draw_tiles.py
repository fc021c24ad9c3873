"""The squares of the board, in each theme."""

from typing import Any

import draw_icons
import pygame
from pen import Pen, Point, arc, star

from minesweeper.ui.draw.sheets import PRESSED, WON_FLAG

Palette = dict[str, Any]

_ROUND_NUMERALS: dict[str, list[list[Point]]] = {
    "1": [[(0.39, 0.35), (0.52, 0.26), (0.52, 0.74)], [(0.38, 0.74), (0.65, 0.74)]],
    "2": [[*arc((0.5, 0.405), 0.15, 195, 400), (0.36, 0.74), (0.66, 0.74)]],
    "3": [
        arc((0.5, 0.372), 0.12, 205, 450),
        arc((0.495, 0.618), 0.13, -90, 155),
        [(0.46, 0.49), (0.5, 0.49)],
    ],
    "4": [[(0.46, 0.26), (0.33, 0.61), (0.68, 0.61)], [(0.59, 0.44), (0.59, 0.745)]],
    "5": [[(0.63, 0.26), (0.39, 0.26), (0.375, 0.47), *arc((0.495, 0.595), 0.152, 255, 505)]],
    "6": [[(0.55, 0.255), (0.375, 0.515)], arc((0.5, 0.598), 0.15, 0, 360)],
    "7": [[(0.35, 0.26), (0.65, 0.26), (0.45, 0.745)]],
    "8": [arc((0.5, 0.365), 0.117, 0, 360), arc((0.5, 0.615), 0.137, 0, 360)],
}
# Blocks on a grid of sixteen: left, top, right, bottom.
_TOP = (4, 3, 13, 5)
_BOTTOM = (4, 11, 13, 13)
_SQUARE_NUMERALS = {
    "1": [(7, 3, 10, 13), (6, 4, 7, 7), (5, 5, 6, 7), (5, 11, 12, 13)],
    "2": [(4, 3, 12, 5), (10, 4, 13, 8), (5, 7, 12, 9), (4, 8, 7, 13), _BOTTOM],
    "3": [(4, 3, 12, 5), (10, 4, 13, 7), (6, 7, 12, 9), (10, 9, 13, 12), (4, 11, 12, 13)],
    "4": [(4, 3, 7, 10), (4, 8, 13, 10), (9, 3, 12, 13)],
    "5": [_TOP, (4, 3, 7, 9), (4, 7, 12, 9), (10, 8, 13, 12), (4, 11, 12, 13)],
    "6": [(5, 3, 12, 5), (4, 4, 7, 12), (4, 7, 12, 9), (10, 8, 13, 12), (5, 11, 12, 13)],
    "7": [_TOP, (10, 5, 13, 7), (9, 7, 12, 9), (8, 9, 11, 11), (7, 11, 10, 13)],
    "8": [
        (5, 3, 12, 5),
        (5, 7, 12, 9),
        (5, 11, 12, 13),
        *((x, y, x + 3, y + 3) for x in (4, 10) for y in (4, 9)),
    ],
}


def tile(theme: Palette, pen: Pen, name: str) -> None:
    colours = theme["tiles"]
    bevel = theme["bevel"]
    if name == WON_FLAG and theme["colours"]["pattern"] != theme["colours"]["background"]:
        colours = colours | {"top": "#ffc233", "shine": "#ffe99a", "lip": "#c27a0a", "cloth": "#ff3d9a"}
    if name in ("#", "F", "?", WON_FLAG):
        (_bevelled_key if bevel else _key)(colours, pen)
    else:
        ground = {"!": "dug", "*": "mine_ground", "X": "mine_ground", PRESSED: "pressed"}.get(name, "open")
        pen.box(colours["grid"], (0, 0, 1, 1))
        pen.box(colours[ground], (1 / 16, 1 / 16, 1, 1) if bevel else (1 / 48, 1 / 48, 47 / 48, 47 / 48))
    if name.isdigit():
        _numeral(pen, name, colours["numbers"][int(name) - 1], bevel)
    elif name in ("F", WON_FLAG):
        _flag(pen, colours, bevel)
    elif name == "X":
        pen.shape(colours["mine"], [(0.4, 0.08), (0.4, 0.34), (0.66, 0.21)])
        for slope in (-0.3, 0.3):
            pen.line(colours["cross"], [(0.2, 0.52 - slope), (0.8, 0.52 + slope)], 0.11)
    elif name == "?":
        draw_icons.question_mark(
            pen, max(colours["ink"], "#ffffff", key=lambda ink: _apart(ink, colours["top"])), 0.74
        )
    elif name == "!":
        pen.shape("#ffe066", star((0.5, 0.5), 0.48, 0.31, 10))
        draw_icons.mine(pen, "#14161f", "#ffffff", 0.2)
    elif name == "*":
        draw_icons.mine(pen, colours["mine"], "#ffffff" if bevel else colours["mine_ground"])


def _apart(one: str, other: str) -> int:
    return abs(pygame.Color(one).grayscale().r - pygame.Color(other).grayscale().r)


def _numeral(pen: Pen, name: str, colour: str, square: bool) -> None:
    if square:
        for block in _SQUARE_NUMERALS[name]:
            pen.box(colour, [edge / 16 for edge in block])
    else:
        for stroke in _ROUND_NUMERALS[name]:
            pen.line(colour, [(0.5 + (x - 0.5) * 1.12, 0.5 + (y - 0.5) * 1.1) for x, y in stroke], 0.145)


def _flag(pen: Pen, colours: Palette, square: bool) -> None:
    """It flies to the right: the other way, a small flag reads as a 1."""
    if square:
        pen.shape(colours["cloth"], [(0.44, 0.17), (0.44, 0.55), (0.8, 0.36)])
        for block in ((6, 3, 7.3, 11), (5, 10, 9, 11.2), (3.5, 11, 11, 13)):
            pen.box(colours["ink"], [edge / 16 for edge in block])
        return
    pennant = [(0.33, 0.19), (0.33, 0.55), (0.76, 0.37)]
    pen.shape(colours["ink"], pennant, 0.16)
    pen.line(colours["ink"], [(0.3, 0.19), (0.3, 0.74)], 0.11)
    pen.shape(colours["cloth"], pennant, 0.07)


def _key(colours: Palette, pen: Pen) -> None:
    pen.box(colours["gap"], (0, 0, 1, 1))
    pen.box(colours["lip"], (1 / 32, 0.1, 31 / 32, 31 / 32), 0.15)
    pen.box(colours["shine"], (1 / 32, 1 / 32, 31 / 32, 0.6), 0.15)
    pen.box(colours["top"], (1 / 32, 3 / 32, 31 / 32, 27 / 32), 0.15)


def _bevelled_key(colours: Palette, pen: Pen) -> None:
    pen.box(colours["lip"], (0, 0, 1, 1))
    pen.shape(colours["shine"], [(0, 0), (1, 0), (0, 1)])
    pen.box(colours["top"], (1 / 8, 1 / 8, 7 / 8, 7 / 8))
