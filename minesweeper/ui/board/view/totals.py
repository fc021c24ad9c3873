"""These sprites show a puzzle's holes, its totals and the regions that they count."""

from collections.abc import Collection, Iterator
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from minesweeper.engine.diagrams import REGIONS
from minesweeper.engine.game import Game
from minesweeper.engine.grid import Cell
from minesweeper.ui.board.view.camera import Camera
from minesweeper.ui.board.view.effects import Placed
from minesweeper.ui.draw import sprites
from minesweeper.ui.draw.paint import Paint, blend
from minesweeper.ui.draw.theme import load_theme

_INK = "#141824"
_SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))
# Each region has an emblem as well as a colour.
_LOOKS = {
    "A": ("#ff9f43", "star"),
    "B": ("#3ddc97", "bolt"),
    "C": ("#ff8ac2", "plus"),
    "D": ("#6fd3ff", "target"),
    ">": ("#fff3dc", "forward"),
    "v": ("#fff3dc", "forward"),
}


@lru_cache(maxsize=4)
def hole_tile(theme: str, size: int) -> Surface:
    """It is hatched, so that it passes for neither an open square nor a covered one."""
    colours = load_theme(theme)
    ground = blend(colours.well, colours.dig, 0.3) if colours.decorated else "#555555"
    hole = Surface((2 * size, 2 * size))
    hole.fill(ground)
    for end in (2 * size * stripe // 3 for stripe in range(7)):
        pygame.draw.line(
            hole, blend(ground, "#000000", 0.35), (end + 4, -4), (-4, end + 4), max(size // 4, 1)
        )
    return pygame.transform.smoothscale(hole, (size, size))


def total_sprites(theme: str, game: Game, camera: Camera, marked: Collection[Cell]) -> Iterator[Placed]:
    """A total that is marked lights its squares. The board must not be turned."""
    size = camera.tile
    for place, total in game.totals.items():
        squares = total.clue.squares
        for x, y in sorted(squares):
            corner = camera.rect_of((x, y)).topleft
            if total.sign in REGIONS:
                borders = tuple((x + dx, y + dy) not in squares for dx, dy in _SIDES)
                yield Placed(_region(total.sign, borders, size), corner)
            if place in marked:
                yield Placed(sprites.mark("area", size), corner)
        left = total.left(game.flags)
        is_done = not left and all(game.symbol(*cell) not in "#?" for cell in squares)
        yield Placed(_label(theme, total.sign, left, is_done, size), camera.rect_of(place).topleft)


@lru_cache(maxsize=64)
def _region(sign: str, borders: tuple[bool, ...], size: int) -> Surface:
    colour, emblem = _LOOKS[sign]
    sprite = Surface((size, size), pygame.SRCALPHA)
    sprite.fill((*pygame.Color(colour)[:3], 60))
    line = max(size // 13, 2)
    for (dx, dy), is_border in zip(_SIDES, borders, strict=True):
        if is_border:
            sprite.fill(
                colour, sprite.get_rect().move(dx * (size - line), dy * (size - line)).clip(sprite.get_rect())
            )
    radius = max(size // 6, 2)
    centre = (size - radius - line // 2, radius + line // 2)
    for part in (sprites.disc(radius, colour), sprites.icon(emblem, radius * 3 // 2, _INK)):
        sprite.blit(part, part.get_rect(center=centre))
    return sprite


@lru_cache(maxsize=64)
def _label(theme: str, sign: str, left: int, is_done: bool, size: int) -> Surface:
    colour, emblem = _LOOKS[sign]
    sprite = Surface((size, size), pygame.SRCALPHA)
    paint = Paint(sprite, load_theme(theme), size / 40)
    paint.box(sprite.get_rect().inflate(-paint.px(4), -paint.px(4)), colour, 8)
    icon = pygame.transform.rotate(sprites.icon(emblem, paint.px(15), _INK), -90 * (sign == "v"))
    figure = Rect(0, 0, paint.px(22), size).move(paint.px(3), 0)
    if sign == "v":
        figure.center = (size // 2, paint.px(16))
    paint.centred(icon, (size / 2, paint.px(31)) if sign == "v" else (paint.px(30), size / 2))
    paint.label(str(left), figure, 23, "#b81730" if left < 0 else _INK, style="display")
    sprite.set_alpha(90 if is_done else 255)
    return sprite
