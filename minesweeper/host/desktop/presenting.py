"""The presenter updates only the changed parts of a window. SDL can, but pygame.Window flips it whole."""

import ctypes
import sys
from collections.abc import Callable

import pygame


def presenter(window: pygame.Window) -> Callable[[list[pygame.Rect]], None]:
    try:
        # The SDL that pygame has loaded: elsewhere than on Windows, a module of pygame's leads to it.
        sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
        find = sdl.SDL_GetWindowFromID
        update = sdl.SDL_UpdateWindowSurfaceRects
    except (OSError, AttributeError):
        return lambda changed: window.flip()
    find.restype = ctypes.c_void_p
    handle = ctypes.c_void_p(find(window.id))

    def present(changed: list[pygame.Rect]) -> None:
        rects = (ctypes.c_int * (4 * len(changed)))(*[side for rect in changed for side in rect])
        if update(handle, rects, len(changed)):
            window.flip()

    return present
