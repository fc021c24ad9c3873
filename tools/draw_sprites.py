"""Draws every sprite sheet and program icon under assets/. usage: python tools/draw_sprites.py"""

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import draw_icons
import pygame
from pen import CLEAR, Colour, Pen, Point, arc, star

from minesweeper.ui.draw import sheets

ASSETS = Path(__file__).resolve().parent.parent / "assets"

_NUMERALS: dict[str, list[list[Point]]] = {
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


def tile(theme: dict[str, Any], pen: Pen, name: str) -> None:
    colours = theme["tiles"]
    if name in "#F?X":
        _covered(theme, pen)
    else:
        ground = colours[{"!": "dug", "*": "mine_ground", sheets.PRESSED: "pressed"}.get(name, "open")]
        pen.box(colours["gap"], (0, 0, 1, 1))
        pen.box(
            ground, *(((0.045, 0.045, 1, 1), 0) if theme["bevel"] else ((0.022, 0.022, 0.978, 0.978), 0.07))
        )
    for stroke in _NUMERALS.get(name, ()):
        pen.line(colours["numbers"][int(name) - 1], stroke, 0.125)
    if name in "FX":
        # It flies to the right: the other way, a small flag reads as a 1.
        pen.shape(colours["cloth"], [(0.37, 0.185), (0.37, 0.555), (0.77, 0.37)], 0.06)
        pen.line(colours["ink"], [(0.345, 0.185), (0.345, 0.72)], 0.07)
        pen.line(colours["ink"], [(0.255, 0.74), (0.5, 0.74)], 0.085)
    if name == "X":
        pen.line(colours["cross"], [(0.17, 0.16), (0.83, 0.79)], 0.085)
        pen.line(colours["cross"], [(0.83, 0.16), (0.17, 0.79)], 0.085)
    if name == "?":
        draw_icons.question_mark(pen, colours["ink"], 0.74)
    if name == "!":
        pen.shape("#ffe066", star((0.5, 0.5), 0.48, 0.31, 10))
    if name in "*!":
        light_ink = name == "*" and pygame.Color(colours["ink"]).r > 128
        ink, shine = (colours["ink"], colours["mine_ground"]) if light_ink else ("#14161f", "#ffffff")
        draw_icons.mine(pen, ink, shine, 0.245 if name == "*" else 0.2)


def _covered(theme: dict[str, Any], pen: Pen) -> None:
    colours = theme["tiles"]
    if theme["bevel"]:
        pen.box(colours["lip"], (0, 0, 1, 1))
        pen.shape("#ffffff", [(0, 0), (1, 0), (0, 1)])
        pen.box(colours["top"], (0.11, 0.11, 0.89, 0.89))
    else:
        pen.box(colours["gap"], (0, 0, 1, 1))
        pen.box(colours["lip"], (0.03, 0.03, 0.97, 0.975), 0.15)
        pen.box(pygame.Color(colours["top"]).lerp("#ffffff", 0.4), (0.03, 0.025, 0.97, 0.6), 0.15)
        pen.shaded_box(colours["top"], colours["bottom"], (0.03, 0.055, 0.97, 0.885), 0.15)


def save_sheet(path: Path, sheet: sheets.Sheet, draw: Callable[[Pen, str], None], ground: Colour) -> None:
    rows = -(-len(sheet.names) // sheet.columns)
    opaque = pygame.Color(ground).a == 255
    size = (sheet.size[0] * sheet.columns, sheet.size[1] * rows)
    surface = pygame.Surface(size, 0, 24) if opaque else pygame.Surface(size, pygame.SRCALPHA)
    for name in sheet.names:
        pen = Pen(sheet.size, ground)
        draw(pen, name)
        surface.blit(
            pen.finished(), sheet.rect_of(name), special_flags=0 if opaque else pygame.BLEND_RGBA_MAX
        )
    pygame.image.save(surface, path)


def program_icon(size: int, full_bleed: bool) -> pygame.Surface:
    """A phone cuts its own shape from a full-bleed icon, so there the mine keeps to the middle."""
    pen = Pen((size, size), "#4f9cf2" if full_bleed else (79, 156, 242, 0))
    if full_bleed:
        pen.shaded_box("#8fcbff", "#3f8ceb", (0, 0, 1, 1), 0)
    else:
        pen.box("#2c6cc4", (0.03, 0.03, 0.97, 0.97), 0.2)
        pen.shaded_box("#8fcbff", "#4f9cf2", (0.03, 0.03, 0.97, 0.92), 0.2)
    draw_icons.mine(pen, draw_icons.INK, "#ffffff", 0.21 if full_bleed else 0.235)
    return pen.finished()


def main() -> None:
    for path in sorted((ASSETS / "themes").glob("*.json")):
        save_sheet(
            path.with_suffix(".png"), sheets.TILES, partial(tile, json.loads(path.read_text())), "black"
        )
    save_sheet(ASSETS / "digits.png", sheets.DIGITS, draw_icons.digit, "#120809")
    save_sheet(ASSETS / "marks.png", sheets.MARKS, draw_icons.mark, CLEAR)
    save_sheet(ASSETS / "faces.png", sheets.FACES, draw_icons.face, CLEAR)
    save_sheet(ASSETS / "icons.png", sheets.ICONS, draw_icons.icon, draw_icons.CLEAR_WHITE)
    for size in (64, 256):
        pygame.image.save(program_icon(size, False), ASSETS / "icons" / f"icon-{size}.png")
    for size in (192, 512):
        pygame.image.save(program_icon(size, True), ASSETS / "web" / f"icon-{size}.png")


if __name__ == "__main__":
    main()
