"""Draws every sprite sheet and program icon under assets/. usage: python tools/assets/draw_sprites.py"""

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path

import draw_emblems
import draw_icons
import oxipng
import pygame
from draw_tiles import Palette, tile
from pen import CLEAR, Colour, Pen
from PIL import Image

from minesweeper.ui.draw import sheets

ASSETS = Path(__file__).resolve().parents[2] / "assets"
_ZOPFLI = oxipng.Deflaters.zopfli(5)  # it takes minutes, and every visitor downloads less


def drawn(sheet: sheets.Sheet, draw: Callable[[Pen, str], None], ground: Colour) -> pygame.Surface:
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
    return surface


def digits(theme: Palette) -> pygame.Surface:
    colours = theme["colours"]
    ground = pygame.Color(colours["led_ground"])
    lit = pygame.Color(colours["led"])
    sheet = drawn(sheets.DIGITS, partial(draw_icons.digit, lit, ground.lerp(lit, 0.11)), ground)
    if colours["pattern"] != colours["background"]:
        halo = drawn(sheets.DIGITS, partial(draw_icons.digit, "#e0620f", "black"), "black")
        sheet.blit(pygame.transform.gaussian_blur(halo, 11), (0, 0), special_flags=pygame.BLEND_RGB_MAX)
    return sheet


def save_page_wordmark() -> None:
    """The web page shows it while the game loads, and a browser can read a smaller format than pygame can."""
    Image.open(ASSETS / "wordmark.png").save(
        ASSETS / "web" / "wordmark.webp", quality=80, alpha_quality=60, method=6
    )


def main() -> None:
    pictures = {
        "marks": drawn(sheets.MARKS, draw_icons.mark, CLEAR),
        "icons": drawn(sheets.ICONS, draw_icons.icon, draw_icons.CLEAR_WHITE),
        "mascot": drawn(sheets.FACES, draw_emblems.mascot, CLEAR),
        "smiley": drawn(sheets.FACES, draw_emblems.smiley, CLEAR),
        "prizes": drawn(sheets.PRIZES, draw_emblems.prize, CLEAR),
        "wordmark": draw_emblems.wordmark(),
        **{f"icons/icon-{size}": draw_emblems.program_icon(size, False) for size in (64, 256)},
        **{f"web/icon-{size}": draw_emblems.program_icon(size, True) for size in (192, 512)},
    }
    for path in (ASSETS / "themes").glob("*.json"):
        theme = json.loads(path.read_text())
        name = f"themes/{path.stem}"
        pictures[name] = drawn(sheets.TILES, partial(tile, theme), "black")
        pictures[f"{name}-small"] = drawn(sheets.SMALL_TILES, partial(tile, theme), "black")
        pictures[f"{name}-digits"] = digits(theme)
    for name, picture in pictures.items():
        pygame.image.save(picture, path := ASSETS / f"{name}.png")
        # A third smaller. A palette would save more, but pygame cannot scale such a picture smoothly.
        oxipng.optimize(path, level=4, deflate=_ZOPFLI, color_type_reduction=False, bit_depth_reduction=False)
    save_page_wordmark()


if __name__ == "__main__":
    main()
