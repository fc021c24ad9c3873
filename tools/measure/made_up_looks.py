"""Screenshots of games in progress, each in a look of its own, then scaled, blurred and compressed."""

from collections.abc import Sequence
from io import BytesIO
from pathlib import Path
from random import Random
from typing import NamedTuple

import pygame
from pygame import Color, Rect, Surface

from minesweeper import Game, Level
from minesweeper.engine.grid import Cell
from minesweeper.ui.draw.text import TYPEFACES

_LEVELS = [Level(9, 9, 10), Level(16, 16, 40), Level(30, 16, 99), Level(10, 14, 28), Level(12, 10, 34)]
_CLASSIC_HUES = (235, 120, 0, 260, 350, 180, 30, 300)
_SIDE = 48  # of a square, before the picture is scaled


class Screenshot(NamedTuple):
    data: bytes
    rows: tuple[str, ...]


def _colour(hue: float, saturation: float, lightness: float) -> Color:
    return Color.from_hsla(hue % 360, saturation, min(max(lightness, 0), 100), 100)


class Look:
    def __init__(self, rng: Random, fonts: Sequence[Path | None]) -> None:
        is_dark = rng.random() < 0.4
        lightness = rng.uniform(10, 24) if is_dark else rng.uniform(74, 94)
        away = 1 if is_dark else -1
        self.style = rng.choice(["bevel", "bevel", "tiles", "tiles", "lines", "chequer", "raised tiles"])
        self.open = _colour(rng.uniform(0, 360), rng.choice([0, 15, 40]), lightness)
        self.covered = _colour(
            rng.uniform(0, 360), rng.choice([0, 30, 60]), lightness + away * rng.uniform(16, 36)
        )
        if self.style == "bevel" and rng.random() < 0.5:
            self.covered = self.open
        self.page = _colour(rng.uniform(0, 360), rng.uniform(0, 50), rng.choice([2, 45, 60, 100]))
        self.line = self.open.lerp("grey50", rng.uniform(0.3, 0.9))
        hues = _CLASSIC_HUES if rng.random() < 0.5 else [rng.uniform(0, 360) for _ in range(8)]
        saturation = rng.choice([0, 70, 90, 100])
        self.inks = [_colour(hue, saturation, 72 if is_dark else 30) for hue in hues]
        self.font = pygame.font.Font(rng.choice(fonts), 100)
        self.digit_height = round(_SIDE * rng.uniform(0.42, 0.68))
        self.gap = rng.choice([1, 2, 3])
        self.radius = rng.choice([0, 6, 14])
        self.flag_points = rng.choice([-1, 1])
        self.flag_has_base = rng.random() < 0.5
        self.flag_colour = rng.choice(
            ["#e02020", "#ffd020", "#101010" if self.covered.grayscale().r > 110 else "white"]
        )

    def square(self, symbol: str, cell: Cell) -> Surface:
        square = Surface((_SIDE, _SIDE), 0, 32)
        self._draw_ground(square, symbol in "#F", sum(cell) % 2)
        if symbol == "F":
            self._draw_flag(square)
        elif symbol.isdigit():
            digit = self.font.render(symbol, True, self.inks[int(symbol) - 1])
            digit = digit.subsurface(digit.get_bounding_rect())
            digit = pygame.transform.smoothscale_by(digit, self.digit_height / digit.get_height())
            square.blit(digit, digit.get_rect(center=square.get_rect().center))
        return square

    def _draw_ground(self, square: Surface, is_covered: bool, parity: int) -> None:
        rect = square.get_rect()
        colour = self.covered if is_covered else self.open
        square.fill(colour)
        if self.style == "chequer":
            square.fill(colour.lerp("white" if colour.grayscale().r < 128 else "black", 0.05 * parity))
        elif self.style == "tiles" or (self.style == "raised tiles" and is_covered):
            square.fill(self.page if self.style == "tiles" else self.open)
            pygame.draw.rect(square, colour, rect.inflate(-2 * self.gap, -2 * self.gap), 0, self.radius)
        elif self.style == "bevel" and is_covered:
            square.fill(colour.lerp("black", 0.4))
            pygame.draw.polygon(square, colour.lerp("white", 0.6), [(0, 0), rect.topright, rect.bottomleft])
            square.fill(colour, rect.inflate(-6 - 2 * self.gap, -6 - 2 * self.gap))
        elif self.style != "raised tiles":
            square.fill(self.line, (0, 0, _SIDE, self.gap))
            square.fill(self.line, (0, 0, self.gap, _SIDE))

    def _draw_flag(self, square: Surface) -> None:
        pole = 24 - self.flag_points * 5
        pennant = [(pole, 11), (pole + self.flag_points * 17, 18), (pole, 25)]
        pygame.draw.polygon(square, self.flag_colour, pennant)
        dark = "#202020" if self.covered.grayscale().r > 90 else "#e0e0e0"
        square.fill(dark, (pole - 1, 11, 3, 26))
        if self.flag_has_base:
            square.fill(dark, (pole - 8, 34, 17, 4))


def game_in_progress(level: Level, rng: Random) -> tuple[str, ...]:
    game = Game(level, rng.randrange(10**9))
    game.dig(rng.randrange(level.width), rng.randrange(level.height))
    flagging = rng.choice([0, 0.4, 1])
    goal = level.width * level.height * rng.uniform(0.2, 0.55)
    cells = [(x, y) for y in range(level.height) for x in range(level.width)]
    while game.safe_left > goal:
        cell = rng.choice(cells)
        beside_number = any(game.symbol(*near).isdigit() for near in level.grid.block(cell))
        if game.symbol(*cell) != "#" or not (beside_number or rng.random() < 0.002):
            continue
        if cell not in game.mines:
            game.dig(*cell)
        elif rng.random() < flagging:
            game.flag(*cell)
    return tuple(str(game).split())


def screenshot(seed: int, fonts: Sequence[Path | None] = (), level: Level | None = None) -> Screenshot:
    pygame.font.init()
    rng = Random(seed)
    look = Look(rng, fonts or [None, *(typeface.path for typeface in TYPEFACES.values())])
    rows = game_in_progress(level or rng.choice(_LEVELS), rng)
    board = Rect(0, 0, len(rows[0]) * _SIDE, len(rows) * _SIDE)
    left, top, right, bottom = (rng.choice([0, 10, 35, 120, 300]) for _ in range(4))
    picture = Surface((left + board.w + right, top + board.h + bottom), 0, 32)
    picture.fill(look.page)
    if top > 100:
        picture.fill(look.covered.lerp("black", 0.3), (0, 0, picture.get_width(), 90))
        picture.blit(
            pygame.transform.smoothscale_by(look.font.render("Mines 042   01:37", True, "white"), 0.4),
            (20, 20),
        )
    for y, row in enumerate(rows):
        for x, symbol in enumerate(row):
            picture.blit(look.square(symbol, (x, y)), (left + x * _SIDE, top + y * _SIDE))

    scale = rng.uniform(16, 56) / _SIDE
    stretch = rng.choice([1, 1, 1, 1, 0.88, 1.15])
    picture = pygame.transform.smoothscale_by(picture, (scale * stretch, scale))
    if scale > 0.55 and rng.random() < 0.4:
        picture = pygame.transform.box_blur(picture, 1)
    pygame.image.save(picture, file := BytesIO(), rng.choice(["shot.png", "shot.jpg"]))
    return Screenshot(file.getvalue(), rows)
