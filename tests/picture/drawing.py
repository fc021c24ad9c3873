"""Plain boards and single squares, drawn to the pixel."""

from io import BytesIO

import pygame
from pygame import Surface

from minesweeper.picture.grid.lattice import Lattice
from minesweeper.picture.grid.squares import Squares

PAGE = (250, 240, 200)
OPEN = (220, 220, 220)
COVER = (90, 130, 190)
LINE = (60, 60, 60)
INKS = {"1": (0, 0, 255), "2": (0, 128, 0), "3": (255, 0, 0)}


def sheet(size, colour=OPEN, *rects, ink="black"):
    surface = Surface(size, 0, 32)
    surface.fill(colour)
    for rect in rects:
        surface.fill(ink, rect)
    return surface


def png(surface):
    pygame.image.save(surface, file := BytesIO(), "picture.png")
    return file.getvalue()


def lettering(text, size, ink):
    """In pygame's own font, cut close."""
    pygame.font.init()
    letters = pygame.font.Font(None, size).render(text, True, ink)
    return letters.subsurface(letters.get_bounding_rect())


def tile(symbol, side=40, ground=None, ink=None):
    """An x is a scribble on an open square. An X is a mine that is crossed out, and a ! one on red."""
    usual = {"#": COVER, "F": COVER, "?": COVER, "!": "red"}.get(symbol, OPEN)
    square = sheet((side, side), ground or usual)
    unit = side / 40
    if symbol in "12345678?":
        letter = lettering(symbol, side, ink or INKS.get(symbol, "black"))
        square.blit(letter, letter.get_rect(center=square.get_rect().center))
    elif symbol == "F":
        cloth = [(x * unit, y * unit) for x, y in ((22, 8), (10, 14), (22, 20))]
        pygame.draw.polygon(square, ink or "red", cloth)
        for part in ((20, 20, 3, 8), (12, 27, 18, 5)):
            square.fill(ink or "black", [length * unit for length in part])
    elif symbol in "*!X":
        pygame.draw.circle(square, ink or "black", square.get_rect().center, 11 * unit)
    elif symbol == "x":
        pygame.draw.line(square, "black", (0, 0), (side / 2, side / 2), round(5 * unit))
    if symbol == "X":
        for top, bottom in ((7, 33), (33, 7)):
            ends = (top * unit, 7 * unit), (bottom * unit, 33 * unit)
            pygame.draw.line(square, "red", *ends, round(3 * unit))
    return square


def board(picture, pitch=24, margin=(31, 37), line=LINE, page=PAGE):
    """On a page, with a line around each square. A _ is a square of page."""
    rows = picture.split()
    size = (len(rows[0]) * pitch + 2 * margin[0], len(rows) * pitch + 2 * margin[1])
    surface = sheet(size, page)
    for y, row in enumerate(rows):
        for x, symbol in enumerate(row):
            if symbol != "_":
                place = surface.blit(tile(symbol, pitch), (margin[0] + x * pitch, margin[1] + y * pitch))
                if line:
                    pygame.draw.rect(surface, line, place, 1)
    return surface


def squares_of(picture, pitch=24, margin=(31, 37), start=(0, 0), **look):
    """On the true lattice, whose square (0, 0) is `start` of the picture."""
    corner = (margin[0] + start[0] * pitch, margin[1] + start[1] * pitch)
    return Squares(board(picture, pitch, margin, **look), Lattice(*corner, pitch, pitch))
