"""The converter turns pygame's mouse, touch and key events into the game's own plain events."""

import pygame

from minesweeper.controls.events import Finger, Key, KeyUp, Mouse, MouseButton, Phase, Point, Wheel
from minesweeper.host.protocol import News, Unfocused

_BUTTONS = {1: MouseButton.LEFT, 2: MouseButton.MIDDLE, 3: MouseButton.RIGHT}
_FINGERS = {pygame.FINGERDOWN: Phase.DOWN, pygame.FINGERMOTION: Phase.MOVE, pygame.FINGERUP: Phase.UP}
_MOUSE = {pygame.MOUSEBUTTONDOWN: Phase.DOWN, pygame.MOUSEMOTION: Phase.MOVE, pygame.MOUSEBUTTONUP: Phase.UP}
_COMMAND = pygame.KMOD_CTRL | pygame.KMOD_META
_US_NAMES = dict(enumerate("abcdefghijklmnopqrstuvwxyz1234567890", pygame.KSCAN_A)) | {
    pygame.KSCAN_MINUS: "-",
    pygame.KSCAN_EQUALS: "=",
}
_SAME_KEY = {"enter": "return", "[+]": "+", "[-]": "-"}


class InputConverter:
    def __init__(self, control_click: bool, fingers: bool) -> None:
        """On a Mac, Ctrl+click is a right click, and finger events come from the trackpad."""
        self._control_click = control_click
        self._fingers = fingers
        self._left_means = MouseButton.LEFT
        self._pointer: Point = (0, 0)

    def convert(self, event: pygame.event.Event, size: tuple[int, int], ratio: float) -> News | None:
        """`ratio` is surface pixels to one unit of mouse position."""
        if event.type in _MOUSE:
            # SDL repeats the first finger as a mouse, which would make each tap act twice.
            return None if getattr(event, "touch", False) else self._mouse(event, ratio)
        if event.type in _FINGERS and self._fingers:
            return Finger(
                _FINGERS[event.type], (event.x * size[0], event.y * size[1]), event.finger_id & 0xFFFFFFFF
            )
        if event.type == pygame.MOUSEWHEEL:
            dx = getattr(event, "precise_x", event.x)
            dy = getattr(event, "precise_y", event.y)
            mod = pygame.key.get_mods()
            return Wheel(dx, dy, self._pointer, bool(mod & pygame.KMOD_SHIFT), bool(mod & _COMMAND))
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            name = _key_name(event.key)
            if event.type == pygame.KEYUP:
                return KeyUp(name)
            mod = getattr(event, "mod", 0)
            shift = bool(mod & pygame.KMOD_SHIFT)
            command = bool(mod & _COMMAND)
            us_name = _US_NAMES.get(getattr(event, "scancode", 0), "")
            return Key(name, getattr(event, "unicode", ""), shift, command, 0, us_name)
        return Unfocused() if event.type == pygame.WINDOWFOCUSLOST else None

    def _mouse(self, event: pygame.event.Event, ratio: float) -> Mouse | None:
        phase = _MOUSE[event.type]
        self._pointer = (event.pos[0] * ratio, event.pos[1] * ratio)
        if phase is Phase.MOVE:
            return Mouse(phase, self._pointer)
        button = _BUTTONS.get(event.button)
        if button is MouseButton.LEFT:
            if phase is Phase.DOWN:
                control = self._control_click and pygame.key.get_mods() & pygame.KMOD_CTRL
                self._left_means = MouseButton.RIGHT if control else MouseButton.LEFT
            button = self._left_means
        return Mouse(phase, self._pointer, button) if button else None


def _key_name(key: int) -> str:
    # pygame has no name for letters such as é, whose key code is the letter itself.
    name = pygame.key.name(key) or (chr(key) if 32 < key < 0x110000 else "")
    return _SAME_KEY.get(name, name).lower()
