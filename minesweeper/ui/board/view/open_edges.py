"""Hatching covers the squares beyond a position's open edges, where the board may go on."""

from functools import partial

import pygame
from pygame import Rect, Surface

from minesweeper.solver.positions.position import Position
from minesweeper.ui.board.view.camera import Camera
from minesweeper.ui.draw.paint import Paint, around
from minesweeper.ui.draw.visuals import Visual


def hatching(camera: Camera, position: Position) -> list[Visual]:
    shown = camera.rect_of(position.margin).move_to(
        size=(position.width * camera.tile, position.height * camera.tile)
    )
    strips = filter(None, around(camera.window, shown))
    return [Visual(strip, "hatched", partial(_draw_hatching, strip)) for strip in strips]


def _draw_hatching(strip: Rect, paint: Paint) -> None:
    """Hatched, so that it is never taken for open squares."""
    hatched = Surface(strip.size)
    hatched.fill(paint.theme.background)
    step = max(paint.px(7), 2)
    for x in range(-(strip.x + strip.y) % step, strip.w + strip.h, step):
        pygame.draw.line(hatched, paint.theme.muted, (x, 0), (x - strip.h, strip.h), paint.px(1))
    hatched.set_alpha(165)
    paint.surface.blit(hatched, strip)
